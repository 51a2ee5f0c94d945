"""Text in, diagnosis out."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from bot.catalog.catalog import Catalog
from bot.catalog.entry import Entry, split_identity
from bot.catalog.history.elsewhere import Elsewhere, find_elsewhere, text_for
from bot.catalog.library import Library
from bot.diagnose.cleaning import clean
from bot.diagnose.matcher import EventMatcher
from bot.diagnose.model import Diagnosis, Finding
from bot.diagnose.near import WORD
from bot.diagnose.paste import HEAD_CHARS, Paste
from bot.diagnose.runs import Clock
from bot.diagnose.search import MAX_KEYWORDS, keywords_of
from bot.diagnose.symptoms import SymptomRouter
from bot.diagnose.tally import Tally
from bot.diagnose.verdict import Surroundings, conclude
from bot.diagnose.versions import named_release
from bot.reading.entries import LogEntry, LogReader
from bot.reading.exports import plain_logs
from bot.reading.files import Text
from bot.reading.lines import QUIET_LEVELS

MAX_SUGGESTIONS = 5
# A text with more distinct entries than this is not tried again with other releases.
MAX_ENTRIES_RETRIED = 100


class Diagnoser:
    def __init__(self, library: Library) -> None:
        self.library = library
        self._signals = library.knowledge.signals
        self._matchers: dict[str, EventMatcher] = {}
        self.symptoms = SymptomRouter(library.knowledge)

    def matcher(self, release: str | None = None) -> EventMatcher:
        catalog = self.library.catalog(release)
        if (
            matcher := self._matchers.get(catalog.release)
        ) is None or matcher.catalog is not catalog:
            matcher = EventMatcher(catalog)
            self._matchers = self._loaded_matchers() | {catalog.release: matcher}
        return matcher

    def unload_other_releases(self) -> None:
        self.library.unload_others(keep=0)
        self._matchers = self._loaded_matchers()

    def _loaded_matchers(self) -> dict[str, EventMatcher]:
        return {r: m for r, m in list(self._matchers.items()) if self.library.is_loaded(r)}

    def warm_up(self) -> None:
        """Does now the loading that would otherwise slow the first answers."""
        self.matcher().near.respell("ready")
        self.diagnose("rea\ndy")
        self.suggest("ready")
        self.look_up("ready")
        self.symptoms.route("ready")

    def diagnose(self, text: str, release: str | None = None) -> Diagnosis:
        unread: list[str] = []
        return self.diagnose_logs(plain_logs([Text([text])], unread), unread, release)

    def diagnose_logs(
        self, logs: Iterable[Text], unread: list[str], release: str | None = None
    ) -> Diagnosis:
        """`release` is one that the asker named; one that the text names goes before it."""
        paste = Paste(self._signals)
        reader = LogReader(
            unread, self._signals.recovered.search, lambda: self.matcher().vocabulary
        )
        entries = paste.study(reader.entries(map(paste.watch, logs)))
        first = list(islice(entries, MAX_ENTRIES_RETRIED + 1))
        named = self._release_in(paste.head) or (release and self.library.resolve(release))
        wanted = named or self.library.team_release
        matcher = self.matcher(wanted)
        used = matcher.catalog.release

        found = self._conclude(matcher, chain(first, entries), reader, paste, named == used)
        if len(first) <= MAX_ENTRIES_RETRIED and not _is_settled(found):
            own = _quality(found)
            for other in self._other_matchers(paste.head, used):
                again = self._conclude(other, first, reader, paste, exact_only=True)
                if _quality(again) <= own or _quality(again) < _quality(found):
                    break
                findings = tuple(_as_seen_from(matcher, finding) for finding in again.findings)
                found = replace(again, findings=findings)
        is_indexed = wanted == used and matcher.catalog.index is not None
        is_assumed = self.library.is_release_assumed and not named
        return replace(
            found,
            release=wanted,
            is_indexed=is_indexed,
            is_release_assumed=is_assumed,
            unread=tuple(unread),
        )

    def look_up(self, identity: str, release: str | None = None) -> Finding | None:
        """An error by the identity under which it was remembered."""
        matcher = holder = self.matcher(release)
        message, cause_key = split_identity(identity)
        if matcher.catalog.find(message) is None:
            holder = self.matcher(
                self.library.other_release_of(message, matcher.catalog.release) or release
            )
        entry, history = holder.catalog.find(message), self.library.history
        if history and not (entry and (entry.record or holder.catalog.locations(entry))):
            found = find_elsewhere(text_for(message, history), matcher.catalog.release, history)
            holder = self._matcher_of(found) if found else holder
        if (entry := holder.catalog.find(message)) is None:
            return None
        finding = _as_seen_from(matcher, holder.finding(entry))
        return finding.but(cause_key=cause_key, is_symptom=finding.is_symptom and not cause_key)

    def look_up_record(self, id: str, release: str | None = None) -> Finding | None:
        matcher = self.matcher(release)
        entry = matcher.catalog.of_record(id) if id in self.library.knowledge.records else None
        return matcher.finding(entry) if entry else None

    def suggest(self, text: str, release: str | None = None) -> list[Finding]:
        """For someone who asked: errors with these keywords, or with similar wording."""
        matcher = self.matcher(release)
        text = clean(text[:HEAD_CHARS])
        search = matcher.keywords
        # One past the limit, so that the search still sees that there are too many.
        typed = keywords_of(text)[: MAX_KEYWORDS + 1]
        keywords = [word if search.knows(word) else matcher.near.respell(word) for word in typed]
        entries = search.search(keywords) + matcher.near.nearest(WORD.findall(text.lower()))
        distinct: dict[str, Entry] = {}
        for entry in entries:
            distinct.setdefault(entry.identity, entry)
        return [matcher.finding(entry) for entry in list(distinct.values())[:MAX_SUGGESTIONS]]

    def _other_matchers(self, text: str, own: str) -> Iterator[EventMatcher]:
        """The history is quick to ask. An index is slow to load, but has the code to show."""
        library = self.library
        history = library.history
        release: str | None = None
        if history and (found := find_elsewhere(text, own, history)):
            yield self._matcher_of(found)
            release = next((each for each in library.indexed if each in found.releases), None)
        if not (history and history.covers(library.versions.values())):
            release = library.other_release_with(text, own)
        if release:
            yield self.matcher(release)

    def _matcher_of(self, found: Elsewhere) -> EventMatcher:
        # No record has its message, or the team's own catalogue would have matched.
        knowledge = replace(self.library.knowledge, records={})
        return EventMatcher(Catalog(found.index.release, knowledge, found.index))

    def _conclude(
        self,
        matcher: EventMatcher,
        entries: Iterable[LogEntry],
        reader: LogReader,
        paste: Paste,
        trust_lines: bool = False,
        exact_only: bool = False,
    ) -> Diagnosis:
        tally = Tally()
        recoveries: list[float] = []
        for entry in entries:
            if entry.level in QUIET_LEVELS and self._signals.recovered.search(entry.text):
                recoveries += chain.from_iterable(entry.times.values())
            else:
                tally.add(entry, matcher.observe(entry, paste.secrets, trust_lines, exact_only))
        clock = Clock(reader.end or 0, sorted(recoveries))
        around = Surroundings(
            paste.head, clock, paste.has_signs, paste.is_resolved, reader.has_routine
        )
        return conclude(tally.series, around, self.library.knowledge)

    def _release_in(self, text: str) -> str | None:
        if named := named_release(text):
            release = self.library.resolve(named.name)
            if named.is_stated or release in self.library.versions:
                return release
        return None


def _is_settled(diagnosis: Diagnosis) -> bool:
    return diagnosis.is_resolved or (
        diagnosis.confident and not diagnosis.findings[0].entry.panic_file
    )


def _quality(diagnosis: Diagnosis) -> tuple[bool, ...]:
    """Another release's reading must be better than the team's own, and not just as good."""
    if not diagnosis.findings:
        return (_is_settled(diagnosis),)
    first = diagnosis.findings[0]
    is_exact = not (first.near or first.entry.panic_file)
    return (
        _is_settled(diagnosis),
        diagnosis.confident,
        is_exact,
        bool(first.record or first.location),
    )


def _as_seen_from(matcher: EventMatcher, finding: Finding) -> Finding:
    catalog = matcher.catalog
    if finding.release == catalog.release:
        return finding
    is_absent = catalog.index is not None and not finding.entry.third_party
    return replace(finding, release=catalog.release, absent_from_release=is_absent)
