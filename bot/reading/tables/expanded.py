"""psql's expanded mode: one line for each column, in any border or line style."""

import re
from dataclasses import dataclass, field

from bot.reading.tables.cells import MARKS, off_screen, on_screen
from bot.reading.tables.grid import is_rule
from bot.reading.tables.page import BARS, Unreadable, ends_table, is_elision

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


def read_records(
    lines: list[str], start: int, style: Style, numbered_from_one: bool = True
) -> tuple[list[Record], int]:
    records = [] if RECORD_HEADING.search(lines[start]) else [Record()]
    end, closed = start, False
    for end in range(start, len(lines) + 1):
        line = lines[end] if end < len(lines) else ""
        record = records[-1] if records else Record()
        marked = bool(record.pieces) and record.pieces[-1][-1].endswith(MARKS)
        if number := RECORD_HEADING.search(line) if end == start else _LATER_RECORD.match(line):
            if numbered_from_one and int(number[1]) != len(records) + 1:
                raise Unreadable(f"Record {len(records) + 1} is missing.")
            records.append(Record())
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
            records.append(record := Record())
        elif closed or (name and len(records) > 1 and record.names == records[0].names):
            break
        closed = False
        if name:
            record.names.append(name)
            record.pieces.append([value])
        elif record.pieces:
            record.pieces[-1].append(value)
    if style.framed and not closed:
        raise Unreadable("The table is cut short: its bottom border is missing.")
    return records, end
