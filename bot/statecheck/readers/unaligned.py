"""psql's unaligned mode, where nothing is quoted: a key may hold the separator or a line break."""

import re
from collections.abc import Sequence

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import (
    BARS,
    LONGEST_ROW,
    ROW_TOO_LONG,
    Unreadable,
    ends_table,
    footer_count,
    is_elision,
    is_prompt,
)
from bot.statecheck.layout import COLUMN_TYPES, Layout, layout_of
from bot.statecheck.readers.fitting import fit_row, rejoin_json
from bot.statecheck.readers.page import Block, header_start, may_be_bare_row
from bot.statecheck.rows import Dump
from bot.statecheck.shapes import infer_layout
from bot.statecheck.values import read_value

_AFTER_FIRST_NAME = re.compile(r"""\w++ *+([^\w\s"'.,;()]{1,3}+)""")
_FIRST_CELL = re.compile(rf" *+([\w:/.-]++) *+([{BARS}])")
_FORMAT = "unaligned table"


def read_unaligned(lines: Sequence[str], start: int) -> Block | None:
    """Read rows under a header."""
    line = lines[start]
    at = header_start(line)
    if at is None or not (match := _AFTER_FIRST_NAME.match(line, at)):
        return None
    return read_unquoted(lines, start, line[at:], match[1])


def read_unquoted(lines: Sequence[str], start: int, header: str, separator: str) -> Block | None:
    columns = [name.strip() for name in header.split(separator)]
    try:
        layout = layout_of(columns)
    except Unreadable:
        if not _starts_row("".join(lines[start + 1 : start + 2]), separator):
            return None  # A sentence that names columns.
        raise
    texts, end = _gather_rows(lines, start + 1, separator, len(columns), layout)
    rows = Packed(
        _stripped(fit_row(t.split(separator), len(columns), separator, layout)) for t in texts
    )
    # A missing footer proves little, since other tools write the same text without one.
    after_prompt = start > 0 and ends_table(lines[start - 1]) and "=" in lines[start - 1]
    is_psql = after_prompt or any(map(is_prompt, lines[end : end + 2]))
    return Block(Dump(_FORMAT, columns, rows), end, has_footer_in_psql=is_psql)


def read_bare_unaligned(lines: Sequence[str], start: int) -> Block | None:
    """Read tuples-only rows. The narrowest shows the columns, and the others have bars in keys."""
    match = _FIRST_CELL.match(lines[start])
    if not match or not may_be_bare_row(match[1], lines[start]):
        return None
    separator = match[2]
    texts, end = _gather_rows(lines, start, separator, None, None)
    if not texts:
        return None
    split = Packed(rejoin_json(text.split(separator), separator) for text in texts)
    width = min(map(len, split))
    narrowest = Dump(_FORMAT, None, Packed(_stripped(row) for row in split if len(row) == width))
    if len(narrowest.rows) == len(split):
        return Block(narrowest, end)
    layout = _layout_of_narrowest(narrowest, is_last=len(split[-1]) == width)
    rows = Packed(_stripped(fit_row(row, width, separator, layout)) for row in split)
    return Block(Dump(_FORMAT, None, rows), end)


def _layout_of_narrowest(dump: Dump, *, is_last: bool) -> Layout:
    """Find the layout, unless the narrowest rows may be narrow because they were cut."""
    doubt = Unreadable("The rows have no header and differ in width, so one may be cut short.")
    layout = infer_layout(dump)
    if is_last and len(dump.rows) == 1:
        for name, at in layout.state.items():
            value = read_value(dump.first_row[at], COLUMN_TYPES[name], dump)
            if layout.kind == "snapshot" or (value and value.type != COLUMN_TYPES[name]):
                raise doubt
    return layout


def _stripped(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells]


def _starts_row(line: str, separator: str) -> bool:
    first, found, _ = line.partition(separator)
    return bool(found) and first.strip().isdecimal()


def _gather_rows(
    lines: Sequence[str], start: int, separator: str, width: int | None, layout: Layout | None
) -> tuple[Packed[str], int]:
    """Join the lines of each row, and return the index of the line after the last."""
    rows: Packed[str] = Packed()
    row = ""
    end = at = start
    separators = 0
    has_keys = layout is None or bool(layout.keys)
    ends_in_key = layout is not None and layout.kind == "snapshot" and has_keys
    while at < len(lines) and not ends_table(line := lines[at]) and not is_elision(line):
        at += 1
        count = line.count(separator)
        unfinished = bool(row) and width is not None and separators < width - 1
        is_row = _starts_row(line, separator) or (
            count > 0 and (not has_keys or (width is None and may_be_bare_row("", line)))
        )
        if is_row and not (unfinished and count < (width or 0) - 1):
            if row:
                rows.append(row)
            row, end, separators = line, at, count
        elif not row or header_start(line) is not None:
            break
        elif unfinished or (width is None and count > 0):
            for each in range(end, at):
                row += "\n" + lines[each]
                if len(row) > LONGEST_ROW:
                    raise Unreadable(ROW_TOO_LONG)
            end, separators = at, separators + count
        elif width and count >= width - 1:
            raise Unreadable("A row does not start with a vnode or a split.", line)
        elif not (ends_in_key or (width is None and line.strip())):
            break
    # Lines after the last row are chat, unless the footer shows that they end its key.
    if ends_in_key and at < len(lines) and footer_count(lines[at]) is not None:
        end = at
    if row:
        rows.append(row)
    return rows, end
