"""Signs that a dump is cut short, or that part of it went unread."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from bot.reading.tables.grid import is_rule
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import (
    BARS,
    FENCE,
    Unreadable,
    footer_count,
    is_elision,
    is_prompt,
    next_text,
)
from bot.statecheck.layout import COLUMN_TYPES, STATE_COLUMN
from bot.statecheck.readers.page import EXPANDED, Block
from bot.statecheck.rows import Dump

_ROW_FRAGMENT = re.compile(
    r"""\s*+(?:[|│]|"?[0-9]++"?\s*+(?:$|[|│])|Some\(|\((?:[0-9]++ ?[a-z]*+)?$|[{\["]++$)"""
)
_RECORD_OPENINGS = ("-[ RECORD", "─[ RECORD", "+-[ RECORD", "├─[ RECORD", "* Record")
_UNREAD_FIELD = re.compile(rf"[|│ ]*+(?:{STATE_COLUMN.pattern})(?:_[0-9])?(?: *+[|│\t]|,(?! )|  )")
_LOG_LINE = re.compile(r' (?:INFO|WARN|ERROR) |"message":')
_NUMBERED_CELL = re.compile(r"[0-9] {0,40}+[|│\t,;](?![0-9]{3})")
ROWS_APART = "Some rows stand apart from the rest, so part of the dump may be missing."
_UNKNOWN_HEADER = "The line above the rows is not a state table's header."


def check_start(lines_above: list[str], dump: Dump) -> None:
    if lines_above and is_elision(lines_above[-1]):
        raise Unreadable("Rows are left out at the start of the dump.")
    if dump.columns is None and not dump.typed:
        _refuse_unread_rows(lines_above[-2:], dump, _UNKNOWN_HEADER)


def check_leftovers(lines: Packed[str], first_after: int, dump: Dump) -> None:
    """Fields of a record, or a row count, that no reader took show that one stopped early."""
    for line in lines:
        if dump.format == EXPANDED and _UNREAD_FIELD.match(line):
            raise Unreadable("Part of a record stands apart from the rest of the dump.", line)
    _refuse_unread_rows(islice(lines, first_after, None), dump, ROWS_APART)
    after = islice(lines, first_after, None)
    if not dump.counted and (footer := next(filter(footer_count, after), None)):
        raise Unreadable(ROWS_APART, footer)


def _refuse_unread_rows(lines: Iterable[str], dump: Dump, cause: str) -> None:
    """A line that no reader took, with as many cells as a row, may be the one that matters."""
    width = len(dump.first_row) or 3
    for line in lines:
        is_command = is_prompt(line) or line.lstrip().startswith("$")
        cells = max(map(line.replace(", ", " ").count, f"{BARS}\t,;")) + 1
        # One separator is too little to tell a row from chat, unless a number is before it.
        is_like_row = cells >= width and (cells > 2 or _NUMBERED_CELL.search(line))
        if is_like_row and not (is_command or is_rule(line) or _LOG_LINE.search(line)):
            raise Unreadable(cause, line)


def check_ending(block: Block, dump: Dump, lines: Sequence[str], *, footer_is_off: bool) -> None:
    following = next_text(lines, block.end)
    line = lines[following] if following < len(lines) else ""
    promised = footer_count(line)
    printed = len(dump.rows) if block.printed_rows is None else block.printed_rows
    if promised is not None and promised != printed:
        raise Unreadable(f"The footer counts {promised:,} rows, but the dump shows {printed:,}.")
    if promised is not None:
        dump.counted, dump.has_row_count, dump.may_be_cut = True, True, False
        return
    if is_elision(line) or (following == block.end and _is_fragment(line, dump)):
        raise Unreadable("The dump is cut short, or rows are left out of it.", line)
    if not dump.rows and not dump.counted:
        raise Unreadable("The dump has a header but no rows, and no (0 rows) to confirm that.")
    if block.has_footer_in_psql and not footer_is_off:
        # A file written with the footer off ends in an empty line. If a prompt or chat follows,
        # a pager's first screen is likelier.
        dump.may_be_cut = bool(line) or not empty_line_at(lines, block.end)


def empty_line_at(lines: Sequence[str], at: int) -> bool:
    """The final newline is not one."""
    return at < len(lines) - 1 and not lines[at]


def runs_into_text(lines: Sequence[str], end: int) -> bool:
    """Whether a prompt or chat stands where psql would have left an empty line."""
    return (
        end < len(lines) and lines[end].strip() not in ("", FENCE) and bool(lines[end - 1].strip())
    )


def _is_fragment(line: str, dump: Dump) -> bool:
    """Whether the line right after a table is the start of one more row, record or footer."""
    word = line.strip()
    names = (*COLUMN_TYPES, *(dump.columns or ())) if dump.format == EXPANDED else ()
    return bool(word) and (
        _ROW_FRAGMENT.match(line) is not None
        or any(name.startswith(word) for name in names)
        or any(opening.startswith(word) for opening in _RECORD_OPENINGS)
    )
