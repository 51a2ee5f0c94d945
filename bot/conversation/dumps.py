"""Whether to check a message as a dump of state, and whether the check is then the answer."""

import re

from bot.conversation import intents
from bot.conversation.analysis import Analysis
from bot.conversation.message import Message, Wish
from bot.statecheck import MAX_DUMP_BYTES, StateReport

DUMP_START_CHARS = 4000
_NAMED_LIKE_A_LOG = re.compile(r"log|await|diagnos|\.(?:gz|zst|zip|tgz)$", re.IGNORECASE)


def asks_for_check(message: Message) -> bool:
    if message.wish or not message.asked:
        return message.wish is Wish.CHECK
    has_content = may_be_a_dump(message) or "\n" in message.text.strip()
    return has_content and intents.asks_for_check(message.text)


def may_be_a_dump(message: Message) -> bool:
    return (
        message.asked and not message.wish and bool(message.files or intents.has_rows(message.text))
    )


def is_surely_a_dump(message: Message, report: StateReport) -> bool:
    """People also say "check" of a log, whose errors matter more than a state row in it."""
    if message.wish is Wish.CHECK:
        return True
    if report.verdict != "unreadable":
        return report.format != "log line"
    files = message.files_to_read
    return any(f.size > MAX_DUMP_BYTES and not _NAMED_LIKE_A_LOG.search(f.name) for f in files)


def is_about_the_dump(message: Message, seen: Analysis) -> bool:
    assert seen.report
    diagnosis = seen.answer.diagnosis
    is_sure = is_surely_a_dump(message, seen.report)
    if diagnosis.findings or diagnosis.unrecognised:
        return is_sure and (asks_for_check(message) or seen.report.verdict != "unreadable")
    start = seen.answer.head[: len(message.text) + DUMP_START_CHARS]
    return (
        seen.report.verdict != "unreadable"
        or asks_for_check(message)
        or intents.looks_like_dump(start)
    )
