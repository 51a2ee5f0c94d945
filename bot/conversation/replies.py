"""From a message to its reply: gather what `route` needs, and carry out what it decides."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from bot.answer import Answer, for_an_asker
from bot.conversation import decisions, intents, live, routing, unasked
from bot.conversation.analysis import Analysis, Analyst, Downloads
from bot.conversation.cards import Cards
from bot.conversation.chat import Chat
from bot.conversation.dumps import asks_for_check, is_surely_a_dump, may_be_a_dump
from bot.conversation.message import Message
from bot.conversation.reading import ThreadReader
from bot.conversation.recall import Recall
from bot.conversation.sightings import sightings_in
from bot.conversation.thread import Thread
from bot.diagnose.model import Diagnosis, Finding
from bot.diagnose.own_words import looks_like_error
from bot.diagnose.paste import HEAD_CHARS
from bot.diagnose.search import keywords_of
from bot.diagnose.versions import named_release
from bot.evidence.cluster import team_release
from bot.present import followups, lists, state_report
from bot.present.error import Audience
from bot.present.output import output_card
from bot.present.playbook import PLAYBOOK_CHANGED
from bot.present.sections import Card, notice, with_aside
from bot.settings import Settings
from bot.statecheck import StateReport
from bot.store import Store
from bot.store.model import ChannelVisibility, Reply, Sighting

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster

log = logging.getLogger(__name__)

_UNANSWERED = ("unknown", "unanswered")


@dataclass(frozen=True)
class Draft:
    card: Card
    # The errors to remember. The first is the card's headline.
    sightings: list[Sighting] = field(default_factory=list)
    # For a state check, which a Share button carries without its key values.
    report: StateReport | None = None
    # Releases that were named and are not indexed. With them, the card can be made better.
    to_index: tuple[str, ...] = ()

    @property
    def identity(self) -> str | None:
        return self.sightings[0].identity if self.sightings else None


@dataclass(frozen=True)
class Repeat:
    """Nothing new: the message is only counted on a card that is already there."""

    card: Reply
    sightings: list[Sighting]


@dataclass(frozen=True)
class Replier:
    chat: Chat
    store: Store
    analyst: Analyst
    settings: Settings
    would_index: Callable[[str], bool]
    cluster: "Cluster | None" = None

    def cards(self, here: ChannelVisibility, thread_ts: str | None, is_outsider: bool) -> Cards:
        refusal = live.refusal(self.settings, here, is_outsider)
        recall = Recall(self.chat, self.store, here)
        return Cards(self.analyst, recall, thread_ts, None if refusal else self.cluster, refusal)

    async def may_reply(self, message: Message) -> bool:
        """Quick enough to ask before an event is acknowledged. Files are not read."""
        rule = "settings"
        if message.asked or (
            self.settings.may_speak_in(message.channel) and message.readable_files
        ):
            return True
        if self.settings.may_speak_in(message.channel):
            answer = await self.analyst.explain_text(
                message.text, await self._thread_release(message)
            )
            if unasked.speaks_unasked(message, answer):
                return True
            rule = answer.diagnosis.why[-1][1].rule
        log.debug("Silent on %s by the rule %s", message.ts, rule)
        return False

    async def reply(
        self, message: Message, here: ChannelVisibility
    ) -> Draft | Repeat | decisions.Silence:
        if not (message.asked or self.settings.may_speak_in(message.channel)):
            return decisions.Silence("settings")
        named = await self._thread_release(message)
        seen = await self._analyse(message, named)
        named = await self._adopt_release(message, seen.answer) or named
        reader = ThreadReader(self.chat, self.store, self.analyst, message, named)
        if message.wish or not (message.asked or unasked.speaks_unasked(message, seen.answer)):
            thread = Thread(named)
        elif message.asked:
            thread = await reader.for_a_question(here)
        else:
            thread = await reader.for_a_paste(unasked.aliases_in(seen.answer))

        match decision := routing.route(message, seen, thread, self.cluster is not None):
            case decisions.Silence():
                log.debug("Silent on %s by the rule %s", message.ts, decision.rule)
                return decision
            case decisions.CountRepeat():
                log.debug("Silent on %s by the rule repeat", message.ts)
                return Repeat(decision.card, sightings_in(message, seen.answer))
        cards = self.cards(here, message.thread_ts or None, message.from_outsider)
        draft = await self._draft(decision, message, seen.answer, thread, cards)
        if message.asked and message.pictures:
            # Whatever was answered, the asker should know that their picture played no part.
            for sentence in seen.answer.diagnosis.unread:
                noted = live.wrapped(draft.card, partial(with_aside, text=sentence))
                draft = replace(draft, card=noted)
        if draft.card.kind in _UNANSWERED:
            await self.store.questions.count_unanswered(here, message.ts, draft.card.kind)
        if to_index := tuple(filter(self.would_index, _releases_needed(decision, seen, thread))):
            said = f"I am indexing {' and '.join(to_index)}, and will update this."
            noted = live.wrapped(draft.card, partial(with_aside, text=said))
            return replace(draft, card=noted, to_index=to_index)
        return draft

    def release_for(self, message: Message, named_in_thread: str | None) -> str:
        """The message's own words come first, then its thread, then the settings."""
        return (
            message.release
            or intents.release_in(message.text)
            or named_in_thread
            or team_release(self.settings, self.cluster)
        )

    async def _thread_release(self, message: Message) -> str | None:
        if not message.in_thread:
            return None
        return await self.store.replies.release_of_thread(message.channel, message.thread_ts)

    async def _analyse(self, message: Message, named: str | None) -> Analysis:
        analyst, release, report = self.analyst, self.release_for(message, named), None
        async with Downloads(self.chat) as downloads:
            if asks_for_check(message):
                report = await analyst.check(message, downloads, release)
                if is_surely_a_dump(message, report):
                    return Analysis(Answer(Diagnosis(release)), report)
            files = message.files if message.asked else message.readable_files
            seen = await analyst.explain(message.text, files, downloads, named)
            is_settled = seen.answer.diagnosis.confident or seen.answer.output or seen.refusals
            if report is None and may_be_a_dump(message) and not is_settled:
                report = await analyst.check(message, downloads, release)
        answer = seen.answer
        if message.asked:
            answer = await analyst.compute(lambda: for_an_asker(seen.answer, analyst.diagnoser))
        return Analysis(answer, report, seen.refusals)

    async def _adopt_release(self, message: Message, answer: Answer) -> str | None:
        """`we run v2.5.3`, beside a paste or said to the bot, holds for the rest of the thread."""
        if message.wish:
            return None
        if answer.diagnosis.confident:
            named = named_release(message.text[:HEAD_CHARS])
            release = answer.diagnosis.release if named and named.is_stated else None
        elif message.asked and not intents.looks_pasted(message.text):
            said = (
                intents.release_in(message.text) or (intents.upgrade_in(message.text) or [None])[-1]
            )
            release = said and self.analyst.diagnoser.library.resolve(said)
        else:
            return None
        if release:
            await self.store.replies.set_release_of_thread(
                message.channel, message.thread_ts, release
            )
        return release

    async def _draft(
        self,
        decision: decisions.Decision,
        message: Message,
        found: Answer,
        thread: Thread,
        cards: Cards,
    ) -> Draft:
        match decision:
            case decisions.Explain(answer):
                card = await cards.error(answer, Audience(is_private=bool(message.wish)), thread)
                return Draft(card, sightings_in(message, answer))
            case decisions.ShowOutput(answer):
                seen = sightings_in(message, answer) if answer.playbook else []
                return Draft(output_card(answer), seen)
            case decisions.ShowPlaybook(ref):
                if (progress := await cards.progress(ref)) is None:
                    return Draft(notice("playbook", PLAYBOOK_CHANGED))
                card = cards.playbook(progress, is_private=bool(message.wish))
                return Draft(card, sightings_in(message, found) if found.playbooks else [])
            case decisions.ShowStatus():
                return Draft(await cards.status(is_private=bool(message.wish)))
            case decisions.Summarise():
                return Draft(await cards.summary(thread))
            case decisions.ShowReport(report):
                return await _report(report, message, cards)
            case decisions.CheckEarlier(messages):
                return await self._check_earlier(messages, message, thread, cards)
            case decisions.FollowUp(finding, intent, steps_tried):
                answer = await cards.answer_about(
                    [finding.but(count=max(1, finding.count))],
                    thread.release or self._release_of(finding),
                )
                return Draft(await cards.follow_up(answer, intent, thread, steps_tried))
            case decisions.ListChanges(finding, old, new):
                return Draft(await cards.changes(finding, old, new))
            case decisions.NameRelease(finding):
                return Draft(await self._release_card(thread.release or "", finding, cards))
        assert isinstance(decision, decisions.Say)
        if not routing.is_keywords(message):
            return Draft(decision.card)
        notes = await cards.notes_with(keywords_of(message.text), found.diagnosis.release)
        return Draft(lists.with_notes(decision.card, notes))

    def _release_of(self, finding: Finding) -> str:
        """A finding has its catalogue's release, which may stand in for the team's."""
        library = self.analyst.diagnoser.library
        return (
            library.team_release
            if finding.release == library.catalog().release
            else finding.release
        )

    async def _check_earlier(
        self, dumps: list[Message], message: Message, thread: Thread, cards: Cards
    ) -> Draft:
        release = self.release_for(message, thread.release)
        for dump in dumps:
            async with Downloads(self.chat) as downloads:
                report = await self.analyst.check(dump, downloads, release)
            # An earlier, healthy dump must not answer for a later one that is damaged.
            is_meant = dump.files_to_read or intents.looks_like_dump(dump.text)
            is_meant = is_meant or ("\n" in dump.text and not looks_like_error(dump.text))
            if is_meant or report.verdict != "unreadable":
                return await _report(report, message, cards)
        return Draft(state_report.check_prompt(release))

    async def _release_card(self, release: str, finding: Finding | None, cards: Cards) -> Card:
        said = f"Links and checks in this thread now use {release}."
        if release not in self.analyst.diagnoser.library.versions:
            said = f"Checks in this thread now use {release}. It is not indexed, so links do not."
        if finding is None:
            return notice("follow-up", said)
        return followups.release_card(await cards.answer_about([finding], release), said)


async def _report(report: StateReport, message: Message, cards: Cards) -> Draft:
    is_private = message.is_dm or message.wish is not None
    return Draft(await cards.report(report if is_private else report.without_keys()), report=report)


def _releases_needed(decision: decisions.Decision, seen: Analysis, thread: Thread) -> list[str]:
    diagnosis = seen.answer.diagnosis
    match decision:
        case decisions.ListChanges(_, old, new):
            return [new, old]
        case decisions.Explain() | decisions.FollowUp() | decisions.NameRelease():
            return [thread.release or diagnosis.release]
    return [diagnosis.release] if diagnosis.first_unknown else []
