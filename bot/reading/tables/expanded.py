"""psql's expanded mode: one line for each column, in any border or line style."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from bot.reading.tables.cells import MARKS, off_screen, on_screen
from bot.reading.tables.grid import is_rule
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import BARS, ROW_TOO_LONG, Unreadable, ends_table, is_elision

RECORD_HEADING = re.compile(r"(?:[-─═]\[ RECORD|\* Record) ([0-9]{1,9})\b")
_LATER_RECORD = re.compile(r" *+[+\u2500-\u257f]??" + RECORD_HEADING.pattern)
_OLD_ASCII_PIECE = re.compile(r" ++[:;]")


@dataclass
class Record:
    names: list[str] = field(default_factory=list)
    pieces: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True)
class Style:
    separator: str | None
    """None if only spaces separate a name from its value."""
    framed: bool
    aligned: bool
    value_at: int

    def parse(self, line: str) -> tuple[str, str] | None:
        """Return the name, which is empty on a continuation line, and the value with margins."""
        if self.separator is None:
            line = on_screen(line)
            return off_screen(line[: self.value_at]).strip(), line[self.value_at :] or " "
        if self.framed:
            line = line.strip()
            if not line.startswith(self.separator):
                return None
            if not line.endswith(self.separator) or len(line) == 1:
                raise Unreadable("A line is cut short: its right border is missing.", line)
            line = line[1:-1]
        if self.aligned and (old := _OLD_ASCII_PIECE.match(line)):
            return "", line[old.end() :]
        name, separator, value = line.partition(self.separator)
        return (name.strip(), value) if separator else None


def style_of(line: str, separator: str | None) -> Style:
    """`line` is the first field, and `separator` what follows its name."""
    framed = line.lstrip().startswith(tuple(BARS))
    name_and_gap = re.match(r" *+\S*+ *+", line)
    value_at = name_and_gap.end() - 1 if name_and_gap else 0
    aligned = separator is None or (separator in BARS and f" {separator}" in line)
    return Style(separator, framed, aligned, value_at)


class Records:
    """Records as they are read. Only the last, `current`, is kept unpacked."""

    def __init__(self, longest: float) -> None:
        self.current = Record()
        self.count = 0
        self.first_names: list[str] = []
        self._done: Packed[Record] = Packed()
        self._size, self._longest = 0, longest

    def begin(self) -> None:
        if self.count:
            self._done.append(self.current)
        self.current, self._size = Record(), 0
        self.count += 1
        if self.count == 1:
            self.first_names = self.current.names

    def add(self, name: str, value: str) -> None:
        """A line without a name continues the last field."""
        if name:
            self.current.names.append(name)
            self.current.pieces.append([value])
        elif self.current.pieces:
            self.current.pieces[-1].append(value)
        self._size += len(name) + len(value) + 1
        if self._size > self._longest:
            raise Unreadable(ROW_TOO_LONG)

    def __iter__(self) -> Iterator[Record]:
        return chain(self._done, [self.current] if self.count else [])


def read_records(
    lines: Sequence[str],
    start: int,
    style: Style,
    numbered_from_one: bool = True,
    longest: float = math.inf,
) -> tuple[Records, int]:
    records = Records(longest)
    if not RECORD_HEADING.search(lines[start]):
        records.begin()
    end, closed = start, False
    for end in range(start, len(lines) + 1):
        line = lines[end] if end < len(lines) else ""
        record = records.current
        marked = bool(record.pieces) and record.pieces[-1][-1].endswith(MARKS)
        if number := RECORD_HEADING.search(line) if end == start else _LATER_RECORD.match(line):
            if numbered_from_one and int(number[1]) != records.count + 1:
                raise Unreadable(f"Record {records.count + 1} is missing.")
            records.begin()
            continue
        if is_rule(line) or (line.isspace() and not marked):
            closed = True
            continue
        if not line or ends_table(line) or (is_elision(line) and not marked):
            break
        if (parsed := style.parse(line)) is None:
            break
        name, value = parsed
        if record.names and name == record.names[0]:
            records.begin()
        elif closed or (name and records.count > 1 and record.names == records.first_names):
            break
        closed = False
        records.add(name, value)
    if style.framed and not closed:
        raise Unreadable("The table is cut short: its bottom border is missing.")
    return records, end
