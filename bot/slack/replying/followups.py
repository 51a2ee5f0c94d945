"""Answers to questions about a thread's errors."""

from collections import Counter
from dataclasses import replace

from bot.diagnose.model import Diagnosis, Finding
from bot.slack.cards import blocks, details, lists, report
from bot.slack.cards.blocks import Card
from bot.slack.reading import intents
from bot.slack.reading.intents import Intent
from bot.slack.reading.message import Message
from bot.slack.replying import recall
from bot.slack.replying.analysis import Analysis
from bot.slack.replying.recall import ThreadError
from bot.slack.replying.request import Request
from bot.slack.replying.thread import Thread
from bot.slack.services import Services

MAX_DUMPS_TRIED = 5

_WELCOME = "You're welcome. “This fixed it” on the card saves the fix for the next person."


async def answer(request: Request, found: Analysis) -> Card | None:
    """For a mention in someone's own words. None if they are better taken as an error."""
    text = request.message.text
    intent = intents.intent_of(text)
    if release := intents.release_in(text):
        await request.adopt_release(request.services.diagnoser.library.resolve(release))
        if intent is None:
            return _acknowledge_release(request, await request.read_thread())
    if intent is Intent.HELP:
        return lists.help_card()
    if intent is Intent.THANKS:
        return blocks.notice("help", _WELCOME)
    thread = await request.read_thread()
    if intent is Intent.CHECK and not found.unread:
        return await _check_latest_dump(request, thread)
    subject = thread.subject(text)
    is_a_question = intent is not None or "?" in text
    findings = found.answer.diagnosis.findings
    if findings and (not (subject and is_a_question) or _is_quoted(findings[0], text, thread)):
        return None
    if intent in (None, Intent.WHY, Intent.STEPS) and _follows_an_unknown_paste(thread):
        return blocks.notice("unknown", "I don't know the error in the message above.")
    if subject is None:
        if found.answer.suggestions or found.unread:
            return None
        unknown = "I see no error here that I know." if intent else "I don't know this one."
        return lists.help_card(unknown if text.strip() else "")
    if intent is None and found.unread:
        return None
    return await _about(request, intent, subject, thread)


async def _about(
    request: Request, intent: Intent | None, subject: ThreadError, thread: Thread
) -> Card:
    services, thread_ts, finding = request.services, request.message.thread_ts, subject.finding
    # Under a paste that got no card, any vague question asks for that card.
    if intent in (None, Intent.WHY) and not thread.has_card:
        # The card belongs to the question and stays if the paste is deleted, so it quotes nothing.
        bare = replace(finding, values=(), chain=(), detail="", subject=None, pods=())
        return await request.error_card(recall.known_error(bare, services.diagnoser), Thread())
    match intent:
        case Intent.WHY | Intent.STEPS:
            recalled = await recall.recall(services, finding, request.place, thread_ts)
            card = details.why_card if intent is Intent.WHY else details.steps_card
            return card(finding, recalled)
        case Intent.SOURCE:
            return details.source_card(finding)
        case Intent.RELATED:
            related = recall.related_to(finding, services.diagnoser)
            return lists.related_card(finding, related, thread_ts)
        case Intent.SUMMARY:
            return _timeline(services, request.message, thread.errors)
    return lists.help_card()


def _is_quoted(finding: Finding, question: str, thread: Thread) -> bool:
    """True if a question quotes a new error, and does not just happen to use an error's words."""
    is_new = all(error.finding.identity != finding.identity for error in thread.errors)
    is_output = not finding.near and (any(finding.values) or finding.entry.third_party is not None)
    return is_new and ("`" in question or is_output)


def _follows_an_unknown_paste(thread: Thread) -> bool:
    if not thread.messages:
        return False
    above = thread.messages[-1]
    is_known = any(error.message_ts == above.ts for error in thread.errors)
    return not is_known and intents.looks_like_error(above.text)


async def _check_latest_dump(request: Request, thread: Thread) -> Card:
    dumps = [m for m in thread.messages if m.files_to_read or intents.has_rows(m.text)]
    for dump in reversed(dumps[-MAX_DUMPS_TRIED:]):
        checked = await request.check(dump)
        # An earlier, healthy dump must not answer for a later one that is damaged.
        is_meant = dump.files_to_read or intents.looks_like_dump(dump.text)
        is_meant = is_meant or ("\n" in dump.text and not intents.looks_like_error(dump.text))
        if is_meant or checked.verdict != "unreadable":
            return await request.report_card(checked)
    return report.check_prompt(request.message.thread_ts, request.rules_release)


def _acknowledge_release(request: Request, thread: Thread) -> Card:
    release = request.release or ""
    is_indexed = release in request.services.diagnoser.library.versions
    said = f"Links and checks in this thread now use {release}."
    if not is_indexed:
        said = (
            f"Checks in this thread now use {release}, but it is not indexed, so I cannot link to "
            "it. Whoever runs me can add it with `rwbot index`."
        )
    if subject := thread.subject():
        finding = subject.finding
        return details.source_card(finding, said, Diagnosis(release, (finding,), is_indexed))
    return blocks.notice("follow-up", said)


def _timeline(services: Services, message: Message, errors: list[ThreadError]) -> Card:
    counts: Counter[str] = Counter()
    first: dict[str, ThreadError] = {}
    for error in errors:
        counts[error.finding.identity] += error.finding.count
        first.setdefault(error.finding.identity, error)
    return lists.timeline_card(
        [
            lists.TimelineItem(
                error.finding,
                error.message_ts,
                services.me.permalink(message.channel, error.message_ts, message.thread_ts),
                counts[identity],
            )
            for identity, error in first.items()
        ]
    )
