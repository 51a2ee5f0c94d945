"""Sections as terminal text."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator

import typer

from bot.cli.terminal import printable
from bot.present.sections import (
    Aside,
    Bullets,
    Buttons,
    Code,
    Heading,
    Line,
    Link,
    Paragraph,
    Quote,
    Section,
    Step,
    Strong,
)
from bot.text import encodable

MAX_WIDTH = 100
LABEL_WIDTH = 11


def show(sections: Iterable[Section | None]) -> None:
    previous = None
    for section in filter(None, sections):
        if lines := list(_lines(section)):
            if previous and _starts_a_group(section, previous):
                typer.echo()
            text = encodable(printable("\n".join(lines)))
            typer.secho(text, bold=isinstance(section, Heading) or None)
            previous = section


def _starts_a_group(section: Section, previous: Section) -> bool:
    match section, previous:
        case (Step(title=""), Step()) | (Code() | Quote(), _) | (Aside(), Heading() | Aside()):
            return False
        case Paragraph(label=""), Paragraph(label="") | Code() | Heading():
            return False
    return True


def _lines(section: Section) -> Iterator[str]:
    match section:
        case Heading(text):
            yield text
        case Paragraph(line, label):
            yield from _wrapped(f"{label:{LABEL_WIDTH - 2}}  " if label else "", line)
        case Aside(line):
            yield from _wrapped("", line)
        case Quote(text):
            yield from _wrapped("  > ", (text,))
        case Code(text):
            yield textwrap.indent(text, "    ")
        case Bullets(title, lines):
            yield title
            for line in lines:
                yield from _wrapped("  - " if len(lines) > 1 else "  ", line)
        case Buttons(buttons):
            yield from (f"{button.label}\n{button.url}" for button in buttons if button.url)
        case Step(number, line, command, title):
            yield from [title] if title else ()
            yield from _wrapped(f"  {number}. ", line)
            yield from [textwrap.indent(command, " " * 7)] if command else ()


def _wrapped(lead: str, line: Line) -> Iterator[str]:
    """Each link's address follows on a line of its own, where it can be clicked."""
    indent = " " * min(len(lead), LABEL_WIDTH)
    text = "".join(
        s.label if isinstance(s, Link) else s.text if isinstance(s, Strong) else s for s in line
    )
    for number, part in enumerate(text.split("\n")):
        yield from textwrap.wrap(
            part,
            min(MAX_WIDTH, shutil.get_terminal_size((MAX_WIDTH, 24)).columns),
            initial_indent=indent if number else lead,
            subsequent_indent=indent,
            break_long_words=False,
            break_on_hyphens=False,
        )
    yield from (indent + span.url for span in line if isinstance(span, Link))
