"""The errors that came before a message in its thread."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.catalog import template
from bot.diagnose import wording
from bot.diagnose.model import Finding
from bot.diagnose.repeats import Variant
from bot.diagnose.search import keywords_of
from bot.slack.api import Refused
from bot.slack.cards.actions import ErrorRef
from bot.slack.cards.blocks import Json
from bot.slack.reading import intents
from bot.slack.reading.message import Message
from bot.slack.replying import analysis
from bot.slack.replying.recall import ThreadError
from bot.slack.services import Services
from bot.store.model import Place, Sighting

MAX_ERRORS_PER_MESSAGE = 8
MAX_FILES_READ = 3

ByMessage = dict[str, list[ThreadError]]


@dataclass
class Thread:
    errors: list[ThreadError] = field(default_factory=list)
    # What people and other bots said. Empty unless the thread was read from Slack.
    messages: list[Message] = field(default_factory=list)

    # True if the bot has put an error's card in it.
    has_card: bool = False

    def subject(self, question: str = "") -> ThreadError | None:
        """The error that a question names, or else the last that is not a mere consequence."""
        asked = intents.subject_words(question)
        named = {
            error.finding.identity: error
            for error in self.errors
            if asked & set(keywords_of(template.unnamed(error.finding.entry.template)))
        }
        headlines = [error for error in self.errors if error.is_headline]
        causes = [error for error in headlines if not error.finding.is_symptom]
        choices = list(named.values()) if len(named) == 1 else causes or headlines
        return choices[-1] if choices else None


def sightings_of(
    findings: Sequence[Finding],
    message_ts: str,
    thread_ts: str,
    reply_ts: str | None = None,
    variant: Variant | None = None,
) -> list[Sighting]:
    return [
        Sighting(
            finding.identity,
            wording.title(finding.entry),
            finding.release,
            tuple(finding.ids),
            thread_ts,
            message_ts,
            reply_ts if number == 0 else None,
            variant.pack() if variant and number == 0 else None,
        )
        for number, finding in enumerate(findings[:MAX_ERRORS_PER_MESSAGE])
    ]


async def remembered(services: Services, message: Message, release: str | None) -> Thread:
    """From the store alone."""
    if not message.in_thread:
        return Thread()
    seen = await services.store.sightings.in_thread(message.channel, message.thread_ts)
    earlier = [sighting for sighting in seen if sighting.message_ts < message.ts]
    return Thread(_errors_of(services, earlier, release), has_card=any(s.reply_ts for s in earlier))


async def read(services: Services, message: Message, place: Place, release: str | None) -> Thread:
    """From Slack too, which has the values, and whatever was said before the bot came."""
    thread = await remembered(services, message, release)
    if not message.in_thread:
        return thread
    try:
        raw = await services.api.thread(message.channel, message.thread_ts)
    except Refused:
        return thread
    thread.messages = [
        Message.from_slack(other, message.channel, services.me.user_id)
        for other in raw
        if other["ts"] < message.ts and not services.me.wrote(other)
    ]
    thread.has_card |= any(services.me.wrote(other) and ErrorRef.on_card(other) for other in raw)
    stored: ByMessage = {}
    for error in thread.errors:
        stored.setdefault(error.message_ts, []).append(error)
    sure, unsure = await _diagnose_each(services, thread.messages, stored, release)
    unseen = [
        sighting
        for ts, errors in sure.items()
        if ts not in stored
        for sighting in sightings_of([error.finding for error in errors], ts, message.thread_ts)
    ]
    await services.store.replies.record_unanswered(place, unseen)
    # Someone who asks under a doubtful paste means that paste.
    pasted = {
        m.ts: unsure[m.ts]
        for m in thread.messages
        if m.ts in unsure and intents.looks_pasted(m.text)
    }
    known = (_on_parent_card(services, raw, release) | pasted | stored | sure) or unsure
    thread.errors = [error for ts in sorted(known) for error in known[ts]]
    return thread


async def _diagnose_each(
    services: Services, messages: list[Message], stored: ByMessage, release: str | None
) -> tuple[ByMessage, ByMessage]:
    """The confident diagnoses, and the others. A file that was read before is not read again."""
    sure: ByMessage = {}
    unsure: ByMessage = {}
    messages = [m for m in messages if not (m.files_to_read and m.ts in stored)]
    with_files = [m.ts for m in messages if m.files_to_read][-MAX_FILES_READ:]
    for message in messages:
        files = message.files_to_read if message.ts in with_files else []
        found = await analysis.explain(services, message.text, files, asked=False, release=release)
        diagnosis = found.answer.diagnosis
        findings = diagnosis.findings[:MAX_ERRORS_PER_MESSAGE]
        if findings and not await _was_withdrawn(services, message):
            errors = [ThreadError(message.ts, f, f is findings[0]) for f in findings]
            (sure if diagnosis.confident else unsure)[message.ts] = errors
    return sure, unsure


def _on_parent_card(services: Services, raw: list[Json], release: str | None) -> ByMessage:
    """A thread may start with a card that someone shared."""
    ref = ErrorRef.on_card(raw[0]) if raw and services.me.wrote(raw[0]) else None
    finding = ref and services.diagnoser.look_up(ref.identity, release or ref.release)
    return {raw[0]["ts"]: [ThreadError(raw[0]["ts"], finding)]} if finding else {}


async def _was_withdrawn(services: Services, message: Message) -> bool:
    reply = await services.store.replies.to_message(message.channel, message.ts)
    return reply is not None and reply.withdrawn


def _errors_of(services: Services, seen: list[Sighting], release: str | None) -> list[ThreadError]:
    errors: list[ThreadError] = []
    for sighting in seen:
        if finding := services.diagnoser.look_up(sighting.identity, release or sighting.release):
            finding = replace(finding, ids=sighting.ids)
            is_first = not errors or errors[-1].message_ts != sighting.message_ts
            errors.append(ThreadError(sighting.message_ts, finding, is_first))
    return errors
