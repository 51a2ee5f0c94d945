"""From a question or an alert with no error in it to the playbooks that fit."""

import re
from dataclasses import dataclass
from functools import cached_property

from bot.catalog.knowledge import Knowledge
from bot.catalog.playbook import Playbook
from bot.catalog.symptom_marks import load_symptom_marks
from bot.diagnose.own_words import own_words
from bot.diagnose.terms import TermReader, spaced
from bot.diagnose.tfidf import TfIdf

# A question or an alert says what it is about early on.
MAX_CHARS = 2000
# How near a question must be to a playbook if it names nothing of RisingWave's (`the ticket backlog
# is growing`), if it names such a thing, and if it names a trouble too (`the sink is behind`).
LEAST_SCORES = (0.47, 0.23, 0.14)
LEAST_SCORE_OF_AN_ALERT = 0.29
# A second playbook is offered if it scores this share of the first.
CLOSE_SECOND = 0.85

_URL = re.compile(r"https?://[^\s|>]+")


@dataclass(frozen=True)
class Route:
    # None, one, or two that fit about equally. The best comes first.
    playbooks: tuple[Playbook, ...] = ()
    # A firing alert, plainly about RisingWave, that has a playbook. It is answered unasked.
    is_alert: bool = False
    # It names a thing and its trouble, as `the sink is behind` does and `why is it failing` not.
    stands_alone: bool = False


class SymptomRouter:
    """Keep one as long as its knowledge: the first text that it scores builds an index."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._playbooks = list(knowledge.playbooks.values())
        self._resolved = knowledge.signals.resolved
        self._marks = load_symptom_marks()
        self._groups = [[p.title, *p.phrasings, *p.alerts] for p in self._playbooks]
        self._groups += self._marks.no_playbook
        senders = "|".join(map(re.escape, self._marks.senders))
        # Emoji, markup and a sender's name, as in `:fire: *[Grafana] [FIRING:1] ...`.
        self._before_title = re.compile(
            rf"(?::[\w+-]+:|\[?(?i:{senders})\b|<https?://[^\s|]+\||[^\w\[#])*+"
        )

    def route(self, text: str, *, alerts_only: bool = False) -> Route:
        """`alerts_only` is for a message that asks the bot nothing. Chat then costs little."""
        text = text[:MAX_CHARS]
        title = self._before_title.sub("", text, count=1)
        is_resolved = self._resolved.match(title)
        has_title = is_resolved or self._marks.firing.match(title)
        if not has_title or self._marks.not_an_alert.search(text):
            return Route() if alerts_only else self._for_question(_URL.sub(" ", own_words(text)))
        if is_resolved or self._marks.not_firing.search(text):
            return Route()
        if playbooks := self._for_alert(_URL.sub(" ", text)):
            return Route(playbooks, is_alert=True)
        if alerts_only or not self._marks.own_things.search(text):
            return Route()
        return self._for_question(_URL.sub(" ", own_words(title)))

    def _for_alert(self, text: str) -> tuple[Playbook, ...]:
        ours, other = self._marks.risingwave.search(text), self._marks.other_systems.search(text)
        # `FlinkBackpressureHigh job=feed-risingwave` is about the system that it names first.
        if other and not (ours and ours.start() < other.start()):
            return ()
        if named := self._by_alert_name(text):
            return (named,)
        if ours is None:
            return ()
        wording = self._marks.labels.sub(" ", text).strip()
        # A long description can drown a title that says enough.
        for part in (wording, wording.partition("\n")[0]):
            if playbooks := self._nearest(self._reader.terms(part), LEAST_SCORE_OF_AN_ALERT):
                return playbooks
        return ()

    def _for_question(self, text: str) -> Route:
        if named := [playbook for playbook in self._playbooks if playbook.id == text.strip()]:
            return Route(tuple(named), stands_alone=True)
        if self._marks.no_trouble.search(text):
            return Route()
        terms = self._reader.terms(self._marks.is_well.sub(" ", text))
        is_ours = " rw " in spaced(text) or self._marks.risingwave.search(text) is not None
        has_subject = is_ours or any(
            t.startswith(self._marks.subjects) for t in self._reader.terms(text)
        )
        has_trouble = any(term.startswith(self._marks.trouble) for term in terms)
        if self._marks.other_systems.search(text) and not is_ours:
            return Route()
        if self._marks.learning.search(text) and not has_trouble:
            return Route()
        nearest = self._nearest(terms, LEAST_SCORES[has_subject + (has_subject and has_trouble)])
        return Route(nearest, stands_alone=bool(nearest) and has_subject and has_trouble)

    def _by_alert_name(self, text: str) -> Playbook | None:
        """The first name in the text decides, and of two that start together, the longer."""
        words = spaced(text)
        found = [name for name in self._alert_names if name in words]
        first = min(found, key=lambda name: (words.index(name), -len(name)), default="")
        return self._alert_names.get(first)

    def _nearest(self, terms: list[str], least: float) -> tuple[Playbook, ...]:
        scores, count = self._index.scores(terms), len(self._playbooks)
        least = max(least, CLOSE_SECOND * max(scores), *scores[count:])
        ranked = sorted(range(count), key=lambda order: -scores[order])
        return tuple(self._playbooks[order] for order in ranked[:2] if scores[order] >= least)

    @cached_property
    def _alert_names(self) -> dict[str, Playbook]:
        return {spaced(name): playbook for playbook in self._playbooks for name in playbook.alerts}

    @cached_property
    def _reader(self) -> TermReader:
        return TermReader(self._marks, (text for group in self._groups for text in group))

    @cached_property
    def _index(self) -> TfIdf:
        return TfIdf([[self._reader.terms(text) for text in group] for group in self._groups])
