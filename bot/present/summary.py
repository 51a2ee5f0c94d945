"""A thread's summary, as a post-mortem needs it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.diagnose.model import Finding
from bot.present import memory, wording
from bot.present.memory import FixNote
from bot.present.sections import Card, Link, Pasted, Section, Span, Strong, aside, card, paragraph

MAX_ERRORS = 12


@dataclass(frozen=True)
class SummaryItem:
    # With the count and the times of all its messages.
    finding: Finding
    posted_at: float
    url: str | None
    notes: tuple[FixNote, ...]


def summary_card(items: list[SummaryItem], root: Finding | None) -> Card:
    more = len(items[MAX_ERRORS:])
    unknown = "None of these: each only follows from another failure."
    return card(
        "thread-summary",
        "Errors in this thread",
        paragraph(Pasted(wording.headline(root)) if root else unknown, label="Likeliest root"),
        paragraph(root.record.meaning) if root and root.record else None,
        paragraph(Strong("Errors in this thread"), ", in order. A log's times are in UTC."),
        *(section for n, item in enumerate(items[:MAX_ERRORS], 1) for section in _item(n, item)),
        aside(f"… and {more} more.") if more else None,
    )


def _item(number: int, item: SummaryItem) -> Iterator[Section | None]:
    finding = item.finding
    facts = filter(None, [wording.occurrences(finding), wording.context(finding)])
    said = Pasted(f"{wording.headline(finding, 140)}\n{' · '.join(facts)} · ")
    posted = f"posted {datetime.fromtimestamp(item.posted_at, UTC):%Y-%m-%d %H:%M} UTC"
    line: list[Span] = [said, Link(item.url, posted) if item.url else posted]
    if location := finding.location:
        line += [" · ", Link(location.url, f"{location.label} at {location.release}")]
    yield paragraph(*line, label=f"{number}.")
    yield from memory.notes(item.notes)
