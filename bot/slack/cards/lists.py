"""Cards that list errors, and help."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.answer import Answer
from bot.diagnose import wording
from bot.diagnose.model import Finding
from bot.slack.cards import blocks
from bot.slack.cards.actions import Action, ErrorRef
from bot.slack.cards.blocks import Card, Json, escape

MAX_RELATED = 10
MAX_SUMMARY_ERRORS = 20

_HELP = (
    "Paste a RisingWave error or upload a log, and I explain it. `/rw-error` does that privately, "
    "and `/rw-check` checks a dump of backfill state rows.\n"
    "In a thread, mention me with *why*, *what do I do*, *source*, *related*, *check*, *summary* "
    "or *we run v2.5.3*."
)


@dataclass(frozen=True)
class TimelineItem:
    finding: Finding
    message_ts: str
    url: str | None
    count: int


def help_card(lead: str = "") -> Card:
    return blocks.card("help", "How to use rwbot", [blocks.section(f"{lead} {_HELP}".strip())])


def unknown_card(answer: Answer, thread_ts: str | None, is_keywords: bool = False) -> Card:
    diagnosis, said = answer.diagnosis, "I don't know this one."
    unknown = diagnosis.first_unknown
    choices = [_choice(finding, "", thread_ts) for finding in answer.suggestions]
    if choices and is_keywords and not unknown:
        return blocks.card(
            "search", "Matching errors", [blocks.section("These errors match:"), *choices]
        )
    unindexed = f"{diagnosis.release} is not indexed, so I may not know all its messages."
    return blocks.card(
        "unknown",
        said,
        [
            blocks.section(said),
            blocks.literal(unknown.innermost, quoted=True)
            if unknown and unknown.innermost
            else None,
            blocks.quiet(wording.unknown_context(unknown)) if unknown else None,
            blocks.section("These are the nearest I have:") if choices else None,
            *choices,
            blocks.quiet("" if diagnosis.is_indexed else unindexed),
            blocks.quiet(" ".join(diagnosis.unread)),
        ],
    )


def related_card(
    finding: Finding,
    related: list[tuple[Finding, str]],
    thread_ts: str | None,
    in_thread: bool = True,
) -> Card:
    title = wording.title(finding.entry)
    if not related:
        return blocks.notice("related", f"I know of no errors related to “{title}”.")
    choices = [_choice(other, how, thread_ts, in_thread) for other, how in related[:MAX_RELATED]]
    heading = blocks.section(f"*Related to* {escape(title)}")
    return blocks.card("related", f"Related to {title}", [heading, *choices])


def timeline_card(items: list[TimelineItem]) -> Card:
    lines = [_timeline_line(n, item) for n, item in enumerate(items[:MAX_SUMMARY_ERRORS], 1)]
    more = len(items) - MAX_SUMMARY_ERRORS
    return blocks.card(
        "thread-summary",
        "Errors in this thread",
        [
            blocks.section("*Errors in this thread*, in order"),
            *map(blocks.section, lines),
            blocks.small(f"… and {more} more.") if more > 0 else None,
        ],
    )


def _choice(finding: Finding, how: str, thread_ts: str | None, in_thread: bool = False) -> Json:
    remark = how or wording.context(finding)
    text = escape(wording.title(finding.entry)) + (f"\n_{escape(remark)}_" if remark else "")
    value = ErrorRef.to(finding, thread_ts).model_copy(update={"opens_in_thread": in_thread}).pack()
    return blocks.section(text, blocks.button("Open", Action.OPEN_ERROR, value))


def _timeline_line(number: int, item: TimelineItem) -> str:
    finding = item.finding
    when = f"{datetime.fromtimestamp(float(item.message_ts), UTC):%Y-%m-%d %H:%M} UTC"
    parts = [
        blocks.link(item.url, when) if item.url else when,
        f"*{escape(wording.title(finding.entry))}*",
    ]
    if item.count > 1:
        parts.append(f"×{item.count}")
    if finding.is_symptom:
        parts.append("follows from another failure")
    if location := finding.location:
        parts.append(blocks.link(location.url, f"{location.label} at {location.release}"))
    meaning = finding.record.meaning.partition(". ")[0].rstrip(".") + "." if finding.record else ""
    return f"{number}. {' · '.join(parts)}\n{escape(meaning)}".strip()
