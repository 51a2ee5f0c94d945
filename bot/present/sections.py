"""What a card is made of. A plain `str` is our own prose, in which `backticks` mark code."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.present.buttons import Button


class Pasted(str):
    """Text from a paste or from a person. It is never taken for markup."""

    __slots__ = ()


@dataclass(frozen=True)
class Link:
    url: str
    label: str


@dataclass(frozen=True)
class Strong:
    text: str


Span = str | Link | Strong
Line = tuple[Span, ...]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    line: Line
    label: str = ""
    button: Button | None = None


@dataclass(frozen=True)
class Aside:
    """Small print."""

    line: Line
    # It stays when a card must be shortened.
    is_essential: bool = False


@dataclass(frozen=True)
class Quote:
    text: Pasted


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Bullets:
    title: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Step:
    number: int
    line: Line
    command: str | None = None
    # Printed above it.
    title: str = ""


@dataclass(frozen=True)
class Buttons:
    buttons: tuple[Button, ...]


Section = Heading | Paragraph | Aside | Quote | Code | Bullets | Step | Buttons


@dataclass(frozen=True)
class Card:
    # For metrics.
    kind: str
    # For notifications. It holds nothing from a paste.
    title: str
    sections: tuple[Section, ...]


def card(kind: str, title: str, *sections: Section | None) -> Card:
    return Card(kind, title, tuple(filter(None, sections)))


def with_aside(shown: Card, text: str) -> Card:
    """Unless the card says that already."""
    lines = [s.line for s in shown.sections if isinstance(s, Aside | Paragraph)]
    if any(text in span for line in lines for span in line if isinstance(span, str)):
        return shown
    at = len(shown.sections) - isinstance(shown.sections[-1], Buttons)
    before, after = shown.sections[:at], shown.sections[at:]
    return card(shown.kind, shown.title, *before, aside(Pasted(text)), *after)


def notice(kind: str, text: str) -> Card:
    return card(kind, text, paragraph(text))


# Each of these gives None for nothing to say, which leaves the line out.


def paragraph(*line: Span, label: str = "", button: Button | None = None) -> Paragraph | None:
    return Paragraph(tuple(filter(None, line)), label, button) if any(line) else None


def aside(*line: Span) -> Aside | None:
    return Aside(tuple(filter(None, line))) if any(line) else None


def quote(text: str) -> Quote | None:
    return Quote(Pasted(text)) if text else None


def code(text: str | None) -> Code | None:
    return Code(text) if text else None


def bullets(title: str, items: Iterable[str | Line]) -> Bullets | None:
    lines = tuple(item if isinstance(item, tuple) else (item,) for item in items)
    return Bullets(title, lines) if lines else None


def buttons(*all_buttons: Button | None) -> Buttons | None:
    return Buttons(tuple(filter(None, all_buttons))) if any(all_buttons) else None


def joined(spans: Iterable[Span], separator: str) -> list[Span]:
    line: list[Span] = []
    for span in spans:
        line += [separator, span] if line else [span]
    return line
