"""What the bot remembers of an error, as sections."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.present import wording
from bot.present.buttons import Action, Button
from bot.present.sections import Link, Pasted, Section, aside, paragraph
from bot.text import counted


@dataclass(frozen=True)
class FixNote:
    id: int
    author: str
    written_at: float
    text: str


@dataclass(frozen=True)
class Earlier:
    """An earlier error in the same thread."""

    title: str
    url: str | None
    connections: list[str]


@dataclass(frozen=True)
class Memory:
    """As far as this channel may see."""

    notes: tuple[FixNote, ...] = ()
    # Written for its message alone, with no cause.
    older_notes: tuple[FixNote, ...] = ()
    times_seen: int = 0
    # True if the count is of its message with any cause.
    is_any_cause: bool = False
    last_seen_at: float = 0
    last_seen_url: str | None = None
    earlier: Earlier | None = None


def notes(fixes: Iterable[FixNote], lead: str = "What fixed it for") -> Iterator[Section | None]:
    for note in fixes:
        said = Pasted(f"{lead} {note.author} on {wording.day(note.written_at)}:\n{note.text}")
        yield paragraph(said, button=Button("Edit", Action.EDIT_NOTE, str(note.id)))


def older_notes(memory: Memory) -> Iterator[Section | None]:
    return notes(memory.older_notes, "A note on this message, whose cause may differ, by")


def seen_before(memory: Memory) -> Section | None:
    if not memory.times_seen:
        return None
    lead = "This message, with any cause, was seen before" if memory.is_any_cause else "Seen before"
    day, url = wording.day(memory.last_seen_at), memory.last_seen_url
    return aside(
        f"{lead}: {counted(memory.times_seen, 'time')}, last on ", Link(url, day) if url else day
    )


def earlier_in_thread(memory: Memory) -> Section | None:
    earlier = memory.earlier
    if earlier is None:
        return None
    how = "; ".join(earlier.connections) or "I know of no link between them"
    name = Link(earlier.url, earlier.title) if earlier.url else earlier.title
    return paragraph(name, f"\n{how[0].upper()}{how[1:]}.", label="Earlier in this thread")
