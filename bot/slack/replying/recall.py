"""An error's card with what the bot remembers of it, as far as the channel may see."""

import asyncio
import logging
from dataclasses import dataclass, replace

from bot.answer import Answer
from bot.diagnose import relations, wording
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis, Finding
from bot.slack.cards.blocks import Card
from bot.slack.cards.error import Earlier, Recalled, error_card
from bot.slack.services import Services
from bot.store.database import DATABASE_ERRORS
from bot.store.model import Place

log = logging.getLogger(__name__)

MAX_NOTES_SHOWN = 2
# Each other channel is asked about again, in case it has since turned private.
MAX_OTHER_CHANNELS = 25


@dataclass(frozen=True)
class ThreadError:
    message_ts: str
    finding: Finding
    # False for the lesser errors of a log.
    is_headline: bool = True


def known_error(finding: Finding, diagnoser: Diagnoser) -> Answer:
    """The answer for an error that is already identified."""
    is_indexed = finding.release in diagnoser.library.versions
    return Answer(Diagnosis(finding.release, (finding,), is_indexed))


def related_to(finding: Finding, diagnoser: Diagnoser) -> list[tuple[Finding, str]]:
    matcher = diagnoser.matcher(finding.release)
    return [(matcher.finding(n.entry), n.how) for n in relations.related(finding, matcher)]


async def card_for(
    services: Services,
    answer: Answer,
    place: Place,
    thread_ts: str | None,
    *,
    earlier: list[ThreadError] | None = None,
    private: bool = False,
    shared_by: str = "",
) -> Card:
    finding = answer.diagnosis.findings[0]
    link = _closest(services, finding, earlier or [], place.channel, thread_ts)
    recalled = replace(await recall(services, finding, place, thread_ts), earlier=link)
    return error_card(
        answer,
        recalled,
        related_count=len(related_to(finding, services.diagnoser)),
        thread_ts=thread_ts,
        private=private,
        shared_by=shared_by,
    )


async def recall(
    services: Services, finding: Finding, place: Place, thread_ts: str | None
) -> Recalled:
    try:
        return await _from_store(services, finding, place, thread_ts)
    except DATABASE_ERRORS:
        log.warning("The database is out of reach, so this card has no history")
        return Recalled()


async def _from_store(
    services: Services, finding: Finding, place: Place, thread_ts: str | None
) -> Recalled:
    store, identities = services.store, finding.aliases | finding.entry.aliases
    notes = await store.notes.about(identities, place)
    tallies = await store.sightings.tallies(identities, place)
    sources = dict.fromkeys([*(note.channel for note in notes), *(t.channel for t in tallies)])
    others = [channel for channel in sources if channel != place.channel][:MAX_OTHER_CHANNELS]
    places = await asyncio.gather(*map(services.channels.place, others))
    visible = {place.channel, *(other.channel for other in places if other.is_public)}

    notes = [note for note in notes if note.channel in visible]
    own = [note for note in notes if note.identity in finding.aliases]
    older = [note for note in notes if note.identity not in finding.aliases]
    recalled = Recalled(own[:MAX_NOTES_SHOWN], older[:MAX_NOTES_SHOWN])
    for aliases in (finding.aliases, finding.entry.aliases - finding.aliases):
        counted = [t for t in tallies if t.channel in visible and t.identity in aliases]
        if counted and (
            seen := await store.sightings.seen_before(counted, place.channel, thread_ts)
        ):
            return replace(
                recalled,
                times_seen=seen.count,
                is_any_cause=aliases != finding.aliases,
                last_seen_at=seen.seen_at,
                last_seen_url=services.me.permalink(seen.channel, seen.thread_ts),
            )
    return recalled


def _closest(
    services: Services,
    finding: Finding,
    earlier: list[ThreadError],
    channel: str,
    thread_ts: str | None,
) -> Earlier | None:
    others = [error for error in earlier if error.finding.identity != finding.identity]
    knowledge = services.diagnoser.library.knowledge
    ties = [(error, relations.connections(finding, error.finding, knowledge)) for error in others]
    ties = [(error, reasons) for error, reasons in ties if reasons or error.is_headline]
    if not ties:
        return None
    error, reasons = ties[relations.strongest(reasons for _, reasons in ties)]
    url = services.me.permalink(channel, error.message_ts, thread_ts)
    return Earlier(wording.title(error.finding.entry), url, reasons)
