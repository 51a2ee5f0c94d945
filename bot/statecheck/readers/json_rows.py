"""JSON and JSON Lines: objects, arrays of them, or either under one key as DBeaver exports."""

import csv
import re

from bot.reading.tables.page import Unreadable, ends_table
from bot.statecheck.layout import COLUMN_TYPES, ID_COLUMNS, mentions_state
from bot.statecheck.readers.page import Block, queried_table
from bot.statecheck.rows import BIGINT, BOOL, JSON_DECODER, JSONB, VARCHAR, Cell, Dump, Typed
from bot.statecheck.values import I64

_OPENING = re.compile(r'[^{\["|│,;\t]*+("?[{\[])\s*+(?:[{"]|$)')
_NEXT_VALUE = re.compile(r'[\s,]*+(?=\{\s*+(?:"|$)|\[\s*+(?:\{|$))')
_STATE_KEY = re.compile(rf'"(?:{"|".join((*ID_COLUMNS, *COLUMN_TYPES))})""? ?:')
_COLUMN_LABEL = re.compile(r" *+(?:to_|row_to_)?jsonb?\w*+ *+[|│,\t]")
_CSV_QUOTED = re.compile(r'"[{\[]')
_NEWLINE_MARK = re.compile(r"[+↵]$", re.MULTILINE)
_CUT = "The JSON is cut short or malformed."


def read_json(lines: list[str], start: int) -> Block | None:
    first = _undecorated(lines[start])
    opening = _OPENING.match(first)
    if not opening or not _has_state_key_near(lines, start):
        return None
    stop = start + 1
    while stop < len(lines) and not ends_table(lines[stop]):
        stop += 1
    text = "\n".join([first[opening.start(1) :], *map(_undecorated, lines[start + 1 : stop])])
    if _CSV_QUOTED.match(text):
        text = _from_csv(text)
    # Under tuples-only, psql still marks the line breaks inside a value.
    text = _NEWLINE_MARK.sub("", _unwrapped(text))
    values, at = _decode_all(text)
    dump = _dump_of(values, from_sql=False)
    rest = text[at:]
    if _STATE_KEY.search(rest):
        raise Unreadable("The JSON rows are interrupted by other text.", rest)
    return Block(dump, stop - rest.count("\n"), printed_rows=len(values))


def holds_json_rows(cells: list[str]) -> bool:
    return bool(cells) and cells[0].startswith(("{", "[")) and bool(_STATE_KEY.search(cells[0]))


def unpack_json_column(cells: list[str]) -> Dump | None:
    """Read the result of a query such as `SELECT to_jsonb(t) FROM ... t`."""
    text = "\n".join(cells)
    values, at = _decode_all(text)
    if text[at:].strip():
        raise Unreadable(_CUT, text[at:])
    return _dump_of(values, from_sql=True)


def _has_state_key_near(lines: list[str], start: int) -> bool:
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


def _from_csv(text: str) -> str:
    try:
        records = csv.reader(text.split("\n"), strict=True)
        return "\n".join(",".join(record) for record in records)
    except csv.Error:
        raise Unreadable(_CUT, text) from None


def _unwrapped(text: str) -> str:
    return text.replace(".\n.", "").replace("…\n…", "")


def _decode_all(text: str) -> tuple[list[object], int]:
    values, at = [], 0
    while following := _NEXT_VALUE.match(text, at):
        try:
            value, at = JSON_DECODER.raw_decode(text, following.end())
        except (ValueError, RecursionError):
            raise Unreadable(_CUT, text[following.end() :]) from None
        values.append(value)
    if not values or text[at:].lstrip().startswith((",", "]")):
        raise Unreadable(_CUT)
    return values, at


def _dump_of(values: list[object], *, from_sql: bool) -> Dump | None:
    objects: list[object] = []
    table_name = None
    for value in values:
        if isinstance(value, dict) and not mentions_state(list(value)):
            wrapped = [(k, v) for k, v in value.items() if isinstance(v, list | dict)]
            if len(wrapped) == 1:
                table_name, value = queried_table(wrapped[0][0]), wrapped[0][1]
        objects += value if isinstance(value, list) else [value]
    if not objects or not isinstance(first := objects[0], dict) or not mentions_state(list(first)):
        return None
    # A tool that quotes every value, or the vnode, has thrown the types away.
    as_text = all(value is None or isinstance(value, str) for value in first.values())
    as_text |= isinstance(first.get("vnode"), str)
    rows = []
    for number, row in enumerate(objects, 1):
        if not isinstance(row, dict) or row.keys() != first.keys():
            raise Unreadable(f"JSON row {number} does not have the same fields as the first.")
        rows.append([_cell(row[name], as_text=as_text, from_sql=from_sql) for name in first])
    closed = all(isinstance(value, list) for value in values)
    return Dump("JSON", list(first), rows, table_name=table_name, counted=closed)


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
