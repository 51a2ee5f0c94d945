"""Rust's `OwnedRow([...])`, as the CDC log line and `risectl table scan` print it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import Unreadable, ends_table, next_text
from bot.statecheck.layout import HIDDEN_COLUMN, mentions_state
from bot.statecheck.readers.page import Block, queried_table
from bot.statecheck.report import Kind
from bot.statecheck.rows import BOOL, JSONB, NOT_JSON, VARCHAR, Cell, Dump, Typed, load_json

LOG_MARKER = "restored cdc backfill state:"
OPENING = "OwnedRow(["

_STRING_BODY = r'(?:[^"\\]++|\\.)*+'
_STRING = f'"{_STRING_BODY}"'
_SIMPLE_DATUM = re.compile(
    r"None"
    r"|Some\((?P<integer>Int16|Int32|Int64)\((?P<digits>-?[0-9]{1,19})\)\)"
    r"|Some\(Bool\((?P<flag>true|false)\)\)"
    rf"|Some\(Utf8\((?P<text>{_STRING})\)\)"
    rf'|Some\(Jsonb\(JsonbVal\((?P<json>(?:[^"()]++|{_STRING}|\([^"()]*+\))*+)\)\)\)'
)
_OTHER_DATUM = re.compile(r"Some\(([A-Z][a-z]{2,11}[0-9]{0,3})\(")
_NESTING = re.compile(rf'"{_STRING_BODY}"?|[()]')
_NUMBER = re.compile(rf"({_STRING})|Number\(([^()]*+)\)")
_RUST_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]{1,6})\}|(.))")
_COMMA = re.compile(r",\s*+")
_JSON_STRING_REST = re.compile(_STRING_BODY)
_CATALOG_NAME = re.compile(rf"\s*+name: ({_STRING}),")
_MOST_ESCAPE_LAYERS = 3
_MOST_GROUPS = 64
_MOST_NAMES = 1000


def read_log(lines: Iterable[str]) -> list[Dump]:
    """Read every logged row. Neighbours of one shape share a dump, which keeps the log's order.
    If the shapes keep taking turns, later rows join the last dump of their shape."""
    groups: list[tuple[Kind | None, Packed[list[Cell]]]] = []
    latest: dict[tuple[object, ...], Packed[list[Cell]]] = {}
    for line in lines:
        before, *entries = line.split(LOG_MARKER)
        for entry in entries:
            row = parse_row(_unescaped(entry).lstrip())
            kind = _logged_kind(before)
            shape = (kind, len(row), row[0].type if row and isinstance(row[0], Typed) else None)
            rows = latest.get(shape)
            if rows is None or (rows is not groups[-1][1] and len(groups) < _MOST_GROUPS):
                if len(groups) == 2 * _MOST_GROUPS:
                    raise Unreadable("The log has rows of too many shapes. Send a part of it.")
                rows = latest[shape] = Packed()
                groups.append((kind, rows))
            rows.append(row)
            before = entry
    return [
        Dump("log line", None, rows, typed=True, logged=True, kind=kind) for kind, rows in groups
    ]


def _logged_kind(prefix: str) -> Kind | None:
    target = prefix.rstrip().removesuffix(":")
    if target.endswith("cdc::state_v2"):
        return "cdc-parallel"
    return "cdc" if target.endswith("cdc::state") else None


def _unescaped(entry: str) -> str:
    """Undo the quoting of JSON logs, which collectors may have applied more than once."""
    for _ in range(_MOST_ESCAPE_LAYERS):
        quote = entry.find('"')
        if quote < 1 or entry[quote - 1] != "\\":
            break
        rest = _JSON_STRING_REST.match(entry)
        text = load_json(f'"{rest[0] if rest else ""}"')
        if not isinstance(text, str):
            break
        entry = text
    is_csv_field = '({""' in entry or re.match(r'[^"]*+""[0-9]', entry)
    return entry.replace('""', '"') if is_csv_field else entry


def read_scan(lines: Sequence[str], start: int) -> Block | None:
    """Read risectl's rows, and its catalog if that was kept."""
    names: list[str] = []
    at = start
    if lines[start].strip() == "TableCatalog {":
        while at < len(lines) and lines[at].strip() != "Rows:" and OPENING not in lines[at]:
            if (name := _CATALOG_NAME.match(lines[at])) and len(names) < _MOST_NAMES:
                names.append(name[1][1:-1])
            at += 1
        if at == len(lines):
            raise Unreadable("risectl's output is cut short before its rows.")
        at += OPENING not in lines[at]
    elif not _starts_row(lines[start]):
        return None
    rows: Packed[list[Cell]] = Packed()
    end = at
    while (at := next_text(lines, end)) < len(lines) and _starts_row(lines[at]):
        rows.append(parse_row(lines[at][lines[at].find(OPENING[0]) :]))
        end = at + 1
    table_name = queried_table(names[0]) if names else None
    columns = [name for name in names[1:] if name != HIDDEN_COLUMN]
    if all(_ends_with_timestamp(row) for row in rows):
        rows = Packed(row[:-1] for row in rows)
    has_header = mentions_state(columns) and all(len(row) == len(columns) for row in rows)
    if not rows and not has_header:
        raise Unreadable("risectl printed no rows of a backfill state table.")
    dump = Dump("risectl scan", columns if has_header else None, rows, typed=True)
    # Only a prompt after the output shows that a scan with no rows was not cut.
    prompted = at < len(lines) and (ends_table(lines[at]) or lines[at].lstrip().startswith("$"))
    return Block(replace(dump, table_name=table_name, counted=not rows and prompted), end)


def _starts_row(line: str) -> bool:
    text = line.strip().removeprefix("Rows:").lstrip()
    return text.startswith(OPENING) or (bool(text) and OPENING.startswith(text))


def _ends_with_timestamp(row: list[Cell]) -> bool:
    """From v2.1.3 a scan includes the hidden `_rw_timestamp`, which is not stored."""
    return bool(row) and isinstance(row[-1], Typed) and row[-1].type == "Timestamptz"


def parse_row(text: str) -> list[Cell]:
    """Parse the row that `text` starts with."""
    cells: list[Cell] = []
    at = len(OPENING)
    while text.startswith(OPENING) and (datum := _parse_datum(text, at)):
        cell, at = datum
        cells.append(cell)
        if text.startswith("])", at):
            if OPENING in text[at:]:
                raise Unreadable("Two rows share a line: the line breaks were lost.", text)
            return cells
        if not (comma := _COMMA.match(text, at)):
            break
        at = comma.end()
    raise Unreadable("An OwnedRow is cut short, folded over lines or malformed.", text)


def _parse_datum(text: str, at: int) -> tuple[Cell, int] | None:
    match = _SIMPLE_DATUM.match(text, at)
    if match is None:
        return _parse_other(text, at)
    cell: Typed | None = None
    if match["integer"]:
        cell = Typed(match["integer"], int(match["digits"]))
    elif match["flag"]:
        cell = Typed(BOOL, match["flag"] == "true")
    elif match["text"]:
        cell = Typed(VARCHAR, load_json(_json_escapes(match["text"])))
    elif match["json"]:
        plain = "".join(filter(None, _NUMBER.split(match["json"])))
        cell = Typed(JSONB, load_json(_json_escapes(plain)))
    return None if cell and cell.value is NOT_JSON else (cell, match.end())


def _parse_other(text: str, at: int) -> tuple[Cell, int] | None:
    """Skip over a type that no state column has, keeping its text."""
    opening = _OTHER_DATUM.match(text, at)
    if opening is None or opening[1] in (BOOL, JSONB, "Int64"):
        return None
    depth = 2
    for token in _NESTING.finditer(text, opening.end()):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 0:
            return Typed(opening[1], text[opening.end() : token.end() - 2]), token.end()
    return None


def _json_escapes(text: str) -> str:
    return _RUST_ESCAPE.sub(_json_escape, text) if "\\" in text else text


def _json_escape(match: re.Match[str]) -> str:
    if match[1]:
        return chr(min(int(match[1], 16), 0x10FFFF))
    return {"0": "\0", "'": "'"}.get(match[2], match[0])
