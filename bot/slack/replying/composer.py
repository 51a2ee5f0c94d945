"""What to say to a message, if anything."""

import logging
import re
from dataclasses import replace

from bot.answer import Answer
from bot.diagnose.model import Finding, Standing
from bot.diagnose.paste import HEAD_CHARS
from bot.diagnose.repeats import Variant, card_to_count_on
from bot.diagnose.versions import named_release
from bot.slack.cards import blocks, lists
from bot.slack.cards.blocks import Card
from bot.slack.reading import intents
from bot.slack.replying import followups
from bot.slack.replying import thread as threads
from bot.slack.replying.analysis import Analysis
from bot.slack.replying.request import Draft, Repeat, Request, Resolved
from bot.slack.replying.thread import Thread
from bot.statecheck import MAX_DUMP_BYTES, StateReport
from bot.store.model import Reply

log = logging.getLogger(__name__)

_NAMED_LIKE_A_LOG = re.compile(r"log|\.gz$", re.IGNORECASE)


async def compose(request: Request) -> Draft | Repeat | Resolved | None:
    message, replies = request.message, request.services.store.replies
    if message.in_thread:
        request.release = await replies.release_of_thread(message.channel, message.thread_ts)
    return await (_when_asked(request) if message.asked else _unasked(request))


def with_unread_files(card: Card, found: Analysis) -> Card:
    """An error's card says by itself what was not read."""
    if not found.unread or found.answer.diagnosis.findings:
        return card
    return blocks.card(
        "unreadable", "I could not read the file.", [blocks.literal("\n".join(found.unread))]
    )


async def _unasked(request: Request) -> Draft | Repeat | Resolved | None:
    answer = (await request.explain()).answer
    diagnosis, message = answer.diagnosis, request.message
    if not diagnosis.confident:
        log.debug("Silent on %s by the rule %s", message.ts, diagnosis.why[-1][1].rule)
        return Resolved() if diagnosis.is_resolved else None
    thread = await threads.remembered(request.services, message, request.release)
    variant = _variant(request, diagnosis.findings[0])
    if standing := await _card_for(request, diagnosis.findings[0], variant):
        listed = await request.services.store.sightings.of_message(
            message.channel, standing.message_ts
        )
        seen = {error.finding.identity for error in thread.errors} | {s.identity for s in listed}
        news = [
            finding
            for finding in diagnosis.findings[1 : threads.MAX_ERRORS_PER_MESSAGE]
            if not (
                finding.identity in seen
                or finding.is_symptom
                or finding.standing not in (None, Standing.LIVE)
                or await _cards_for(request, finding)
            )
        ]
        # A person who adds the state row is doing what the first card asked.
        if not news and (answer.row_check is None or message.from_bot or standing.withdrawn):
            log.debug("Silent on %s by the rule repeat", message.ts)
            return Repeat(standing, diagnosis.findings, variant)
        if news:
            answer = replace(answer, diagnosis=replace(diagnosis, findings=tuple(news), doubt=None))
    return await _error_draft(request, answer, thread)


def _variant(request: Request, finding: Finding) -> Variant:
    """A person's words around a paste differ each time, but an alert's say where it is from."""
    return Variant.of(finding, request.message.text if request.message.from_bot else "")


async def _cards_for(request: Request, finding: Finding) -> list[Reply]:
    """Other messages' cards for this error here, the latest first."""
    message, replies = request.message, request.services.store.replies
    if message.from_bot and not message.in_thread:
        cards = await replies.cards_for_alert(message.channel, finding.aliases)
    else:
        cards = await replies.cards_in_thread(message.channel, message.thread_ts, finding.aliases)
    return [card for card in cards if card.message_ts != message.ts]


async def _card_for(request: Request, finding: Finding, variant: Variant) -> Reply | None:
    """The card that already stands for this error with these names."""
    cards, sightings = await _cards_for(request, finding), request.services.store.sightings
    if withdrawn := next((card for card in cards if card.withdrawn), None):
        return withdrawn
    channel = request.message.channel
    packed = [await sightings.variants_on(channel, card.thread_ts, card.reply_ts) for card in cards]
    number = card_to_count_on(variant, (set(map(Variant.unpack, each)) for each in packed))
    return None if number is None else cards[number]


async def _when_asked(request: Request) -> Draft:
    message = request.message
    may_be_dump = bool(message.files) or intents.has_rows(message.text)
    has_content = may_be_dump or "\n" in message.text.strip()
    wants_check = has_content and intents.asks_for_check(message.text)
    checked = await request.check(message) if wants_check else None
    if checked and _is_surely_a_dump(request, checked):
        return Draft(await request.report_card(checked))

    found = await request.explain()
    diagnosis = found.answer.diagnosis
    if diagnosis.confident:
        return await _explained(request, found)
    if checked is None and may_be_dump and not found.unread:
        checked = await request.check(message)
    is_an_error = bool(diagnosis.findings or diagnosis.unrecognised)
    is_a_dump = checked and (
        checked.verdict != "unreadable" or found.looks_like_dump or wants_check
    )
    if checked and is_a_dump and (not is_an_error or _is_surely_a_dump(request, checked)):
        return Draft(await request.report_card(checked))
    is_own_words = not (message.files_to_read or intents.looks_pasted(message.text))
    if is_own_words and (card := await followups.answer(request, found)):
        return Draft(card)
    if diagnosis.findings:
        return await _explained(request, found)
    return Draft(with_unread_files(lists.unknown_card(found.answer, message.thread_ts), found))


def _is_surely_a_dump(request: Request, checked: StateReport) -> bool:
    """People also say "check" of a log, whose errors matter more than a state row in it."""
    if checked.verdict != "unreadable":
        return checked.format != "log line"
    return any(
        file.size > MAX_DUMP_BYTES and not _NAMED_LIKE_A_LOG.search(file.name)
        for file in request.message.files_to_read
    )


async def _explained(request: Request, found: Analysis) -> Draft:
    return await _error_draft(request, found.answer, await request.read_thread())


async def _error_draft(request: Request, answer: Answer, thread: Thread) -> Draft:
    named = named_release(request.message.text[:HEAD_CHARS])
    if named and named.is_stated:
        await request.adopt_release(answer.diagnosis.release)
    findings = answer.diagnosis.findings
    return Draft(await request.error_card(answer, thread), findings, _variant(request, findings[0]))
