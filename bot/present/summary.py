"""A thread's summary, as a post-mortem needs it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.diagnose.model import Finding
from bot.present import memory, wording
from bot.present.memory import FixNote
from bot.present.playbook import Progress, trail
from bot.present.sections import Card, Link, Pasted, Section, Span, Strong, aside, card, paragraph

MAX_ERRORS = 12
MAX_PLAYBOOKS = 3


@dataclass(frozen=True)
class SummaryItem:
    # With the count and the times of all its messages.
    finding: Finding
    posted_at: float
    url: str | None
    notes: tuple[FixNote, ...]


def summary_card(items: list[SummaryItem], root: Finding | None, walks: list[Progress]) -> Card:
    return card(
        "thread-summary",
        "Summary of this thread",
        *(_errors(items, root) if items else ()),
        *(section for progress in walks[:MAX_PLAYBOOKS] for section in _playbook(progress)),
    )


def _errors(items: list[SummaryItem], root: Finding | None) -> Iterator[Section | None]:
    unknown = "None of these: each only follows from another failure."
    yield paragraph(Pasted(wording.headline(root)) if root else unknown, label="Likeliest root")
    yield paragraph(root.record.meaning) if root and root.record else None
    yield paragraph(Strong("Errors in this thread"), ", in order. A log's times are in UTC.")
    for number, item in enumerate(items[:MAX_ERRORS], 1):
        yield from _item(number, item)
    yield aside(f"… and {len(items) - MAX_ERRORS} more.") if items[MAX_ERRORS:] else None


def _playbook(progress: Progress) -> Iterator[Section | None]:
    walk = progress.walk
    found = walk.turns[-1].outcome.meaning if walk.turns else "No check was answered."
    yield paragraph(
        "\n".join(filter(None, [walk.start.title, trail(walk), found])), label="Playbook"
    )
    yield paragraph(Pasted(progress.ref.shown), label="The output showed")
    yield from memory.notes(progress.memory.notes[:1])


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
