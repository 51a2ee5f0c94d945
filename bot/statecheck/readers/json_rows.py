"""JSON and JSON Lines: objects, arrays of them, or either under one key as DBeaver exports."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

from bot.reading.tables.cells import NEWLINE_MARKS, WRAP_MARKS
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import Unreadable, ends_table
from bot.statecheck.layout import COLUMN_TYPES, ID_COLUMNS, mentions_state
from bot.statecheck.readers.json_stream import CUT, JsonStream
from bot.statecheck.readers.page import Block, queried_table
from bot.statecheck.rows import BIGINT, BOOL, JSONB, VARCHAR, Cell, Dump, Typed
from bot.statecheck.values import I64

_OPENING = re.compile(r'[^{\["|│,;\t]*+("?[{\[])\s*+(?:[{"]|$)')
_STATE_KEY = re.compile(rf'"(?:{"|".join((*ID_COLUMNS, *COLUMN_TYPES))})""? ?:')
_COLUMN_LABEL = re.compile(r" *+(?:to_|row_to_)?jsonb?\w*+ *+[|│,\t]")
_CSV_QUOTED = re.compile(r'"[{\[]')


def read_json(lines: Sequence[str], start: int) -> Block | None:
    first = _undecorated(lines[start])
    opening = _OPENING.match(first)
    if not opening or not _has_state_key_near(lines, start):
        return None
    stop = start + 1
    while stop < len(lines) and not ends_table(lines[stop]):
        stop += 1
    first = first[opening.start(1) :]
    body: Iterable[str] = chain([first], (_undecorated(lines[at]) for at in range(start + 1, stop)))
    if _CSV_QUOTED.match(first):
        body = _from_csv(body)
    stream = JsonStream(_unwrapped(body))
    dump, count = _dump_of(stream.values(), from_sql=False)
    for rest in stream.rest():
        if _STATE_KEY.search(rest):
            raise Unreadable("The JSON rows are interrupted by other text.", rest)
        stop -= rest.count("\n")
    return Block(dump, stop, printed_rows=count)


def holds_json_rows(cell: str) -> bool:
    return cell.lstrip().startswith(("{", "[")) and bool(_STATE_KEY.search(cell))


def unpack_json_column(pieces: Iterable[str]) -> Dump | None:
    """Read the result of a query such as `SELECT to_jsonb(t) FROM ... t`."""
    stream = JsonStream(pieces)
    dump, _ = _dump_of(stream.values(), from_sql=True)
    if rest := next(filter(str.strip, stream.rest()), None):
        raise Unreadable(CUT, rest)
    return dump


def _has_state_key_near(lines: Sequence[str], start: int) -> bool:
    """Tell rows from other JSON, such as a log, before any of it is decoded."""
    if '"fields":' in lines[start] and '"message":' in lines[start]:
        return False
    reach = 1 if lines[start].rstrip().endswith(("}", '}"')) else 12
    return any(_STATE_KEY.search(line, 0, 10_000) for line in lines[start : start + reach])


def _undecorated(line: str) -> str:
    """Drop what psql puts around a lone column: its name in expanded mode, or a frame."""
    if line.startswith(("|", "│")) and line.endswith(line[0]):
        line = line[1:-1]
    label = _COLUMN_LABEL.match(line)
    return line[label.end() :] if label else line


def _from_csv(lines: Iterable[str]) -> Iterator[str]:
    """Each value is one quoted field, which may span lines and be too long for `csv`."""
    is_open = False
    for line in lines:
        if not is_open and not line.startswith('"'):
            yield line
            continue
        line = line if is_open else line[1:]
        is_open = line.count('"') % 2 == 0
        yield (line if is_open else line.removesuffix('"')).replace('""', '"')


def _unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """Under tuples-only, psql still marks where it wraps a value, and the line breaks in it."""
    is_continued = False
    for line, following in pairwise(chain(lines, [None])):
        assert line is not None
        line = line[is_continued:]
        is_continued = line.endswith(WRAP_MARKS) and (following or "").startswith(line[-1])
        if is_continued or line.endswith(NEWLINE_MARKS):
            line = line[:-1]
        yield line if is_continued or following is None else line + "\n"


def _dump_of(values: Iterable[object], *, from_sql: bool) -> tuple[Dump | None, int]:
    """Also returns the number of values, where an array is one."""
    rows: Packed[list[Cell]] = Packed()
    first: dict[str, object] | None = None
    table_name, closed, count, is_state, as_text = None, True, 0, False, False
    for value in values:
        count += 1
        closed &= isinstance(value, list | Iterator)
        if isinstance(value, dict) and not mentions_state(list(value)):
            wrapped = [(k, v) for k, v in value.items() if isinstance(v, list | dict | Iterator)]
            if len(wrapped) == 1:
                table_name, value = queried_table(wrapped[0][0]), wrapped[0][1]
        for row in value if isinstance(value, list | Iterator) else [value]:
            if first is None:
                first = row if isinstance(row, dict) else {}
                is_state, as_text = mentions_state(list(first)), _has_lost_types(first)
            if not is_state:
                continue
            if not isinstance(row, dict) or row.keys() != first.keys():
                number = len(rows) + 1
                raise Unreadable(f"JSON row {number} does not have the same fields as the first.")
            rows.append([_cell(row[name], as_text=as_text, from_sql=from_sql) for name in first])
    if not count:
        raise Unreadable(CUT)
    dump = Dump("JSON", list(first or ()), rows, table_name=table_name, counted=closed)
    return dump if is_state else None, count


def _has_lost_types(row: dict[str, object]) -> bool:
    """True for a tool that quotes every value, or the vnode."""
    all_text = all(value is None or isinstance(value, str) for value in row.values())
    return all_text or isinstance(row.get("vnode"), str)


def _cell(value: object, *, as_text: bool, from_sql: bool) -> Cell:
    if value is None:
        return None
    if isinstance(value, str):
        # Exporters write a jsonb value as a string of its text; SQL's own functions do not.
        is_json_text = value.startswith(("{", '"')) or value == "Finished"
        if value == "Finished" or (not from_sql and (as_text or is_json_text)):
            return value
        return Typed(VARCHAR, value)
    if isinstance(value, bool):
        return Typed(BOOL, value)
    if isinstance(value, int | float):
        return Typed(BIGINT if type(value) is int and value in I64 else "Decimal", value)
    return Typed(JSONB, value)
