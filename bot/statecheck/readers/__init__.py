"""Finds the dumps in a text, and makes sure that no part of one goes unread.

A reader takes the lines and an index, and returns None unless its format starts there.
"""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import FENCE, Unreadable, footer_count, next_text
from bot.statecheck.readers import page
from bot.statecheck.readers.aligned import read_aligned, read_bare_aligned
from bot.statecheck.readers.completeness import (
    ROWS_APART,
    check_ending,
    check_leftovers,
    check_start,
)
from bot.statecheck.readers.expanded import read_expanded
from bot.statecheck.readers.json_rows import read_json
from bot.statecheck.readers.lines import to_lines
from bot.statecheck.readers.markdown import read_markdown
from bot.statecheck.readers.owned_row import LOG_MARKER, OPENING, read_log, read_scan
from bot.statecheck.readers.page import Block
from bot.statecheck.readers.separated import read_bare_separated, read_separated
from bot.statecheck.readers.unaligned import read_bare_unaligned, read_unaligned
from bot.statecheck.rows import Dump

_READERS: tuple[Callable[[Sequence[str], int], Block | None], ...] = (
    read_scan,
    read_markdown,
    read_expanded,
    read_aligned,
    read_json,
    read_separated,
    read_unaligned,
    read_bare_aligned,
    read_bare_unaligned,
    read_bare_separated,
)
# Each table is read from where it starts, so this bound keeps the work linear.
_MOST_TABLES = 32
# The query and settings of a table are sought in this many lines, of this length, above it.
_LINES_ABOVE, _LINE_START = 200, 2000


def read_dumps(text: str) -> list[Dump]:
    lines = to_lines(text)
    logged = read_log(line for line in lines if LOG_MARKER in line)
    if logged:
        lines = Packed("" if LOG_MARKER in line else line for line in lines)
    dumps, other_tables = _read_tables(lines)
    # A row with chat in front counts only if nothing better is there: errors quote rows too.
    if not logged and all(dump.typed for dump in dumps) and any(map(_has_chat_before_row, lines)):
        dumps, _ = _read_tables(Packed(line[max(line.find(OPENING), 0) :] for line in lines))
    if len(dumps) > 1 and any(dump.columns is None for dump in dumps):
        raise Unreadable(ROWS_APART)
    if not dumps and not logged:
        raise _why_nothing(lines, other_tables)
    return logged + dumps


def _has_chat_before_row(line: str) -> bool:
    return line.lstrip().find(OPENING) > 0


def _read_tables(lines: Sequence[str]) -> tuple[list[Dump], int]:
    """Return the dumps, and the number of other tables."""
    dumps: list[Dump] = []
    around: Packed[str] = Packed()
    above: deque[str] = deque(maxlen=_LINES_ABOVE)
    at = tables = first_after = 0
    null_marker = None
    while (at := next_text(lines, at)) < len(lines):
        block = next((found for read in _READERS if (found := read(lines, at))), None)
        if block is None:
            around.append(lines[at])
            above.append(lines[at][:_LINE_START])
            at += 1
            continue
        if (tables := tables + 1) > _MOST_TABLES:
            raise Unreadable("The text holds too many tables. Send one at a time.")
        if dump := block.dump:
            before = "\n".join(above)
            null_marker = page.declared_null_marker(before) or null_marker
            dump.null_marker = null_marker or dump.null_marker
            dump.table_name = dump.table_name or page.queried_table(before)
            dump.query = page.last_query(before)
            check_start(list(above), dump)
            check_ending(block, dump, lines, footer_is_off=page.turns_footer_off(before))
            first_after = first_after if dumps else len(around)
            dumps.append(dump)
        at = _after_footer(lines, max(block.end, at + 1))
        above.clear()
    if dumps:
        check_leftovers(around, first_after, dumps[0])
    if len(dumps) == tables == 1 and dumps[0].table_name is None:
        chat = (line[:_LINE_START] for line in islice(around, 2 * _LINES_ABOVE))
        dumps[0].table_name = page.queried_table("\n".join(chat))
    return dumps, tables - len(dumps)


def _after_footer(lines: Sequence[str], end: int) -> int:
    at = next_text(lines, end)
    return at + 1 if at < len(lines) and footer_count(lines[at]) is not None else end


def _why_nothing(lines: Sequence[str], other_tables: int) -> Unreadable:
    texts = Packed(line.strip() for line in lines if line.strip() and line != FENCE)
    if not texts:
        return Unreadable("The dump is empty.")
    if error := next((line for line in texts if line.startswith(("ERROR:", "psql: error"))), None):
        return Unreadable("The query failed, so there are no rows to check.", error)
    if any(footer_count(line) == 0 for line in texts):
        return Unreadable("The result has no rows, and no header that shows a state table.")
    if other_tables or any(footer_count(line) for line in texts):
        return Unreadable("This is not a backfill state table.")
    if any(page.header_start(line) is not None for line in texts):
        return Unreadable("The header is cut short, or no rows can be read under it.")
    return Unreadable("No state rows were found: no table, JSON rows or OwnedRow line.")
