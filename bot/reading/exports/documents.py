"""Exports in JSON: one document of any size, or one row to a line."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any

import ijson

from bot.reading.exports.fields import Line, line_of
from bot.text import counted

SAMPLE_CHARS = 64_000

_DOCUMENT = re.compile(r'^[ \t]*+(?=\{\s*+"|\[\s*+[{\[])', re.MULTILINE)
# Rows are a few levels down at most, as in Loki's `data.result[].values[]`.
_MAX_EVENTS_BEFORE_ROWS = 2000
_LOKI_LINES = ".values.item"
JSON_FAULTS = (ijson.JSONError, UnicodeError, ArithmeticError, ValueError)


def read_json_lines(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    start = _DOCUMENT.search(head, 0, SAMPLE_CHARS)
    first = head[start.end() : start.end() + SAMPLE_CHARS].partition("\n")[0] if start else ""
    if not _row_in(first):
        return None
    return (_row_in(line) or Line(line) for line in split_lines(chunks))


def read_json(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    start = _DOCUMENT.search(head, 0, SAMPLE_CHARS)
    path = start and _path_to_rows(head[start.end() : start.end() + SAMPLE_CHARS])
    if not (start and path):
        return None
    document = chain([head[start.end() :]], islice(chunks, 1, None))
    return chain([Line(head[: start.end()])], _read_document(document, path, unread))


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    for chunk in chunks:
        yield from chunk.replace("\r\n", "\n").removesuffix("\n").split("\n")


def _row_in(line: str) -> Line | None:
    if not line.lstrip().startswith("{"):
        return None
    with suppress(ValueError, RecursionError):
        row = json.loads(line.rstrip(", \r"))
        # RisingWave's own JSON lines are a plain log already.
        if isinstance(row, dict) and not {"level", "fields"} <= row.keys():
            return line_of(row)
    return None


def _path_to_rows(sample: str) -> str | None:
    """The first list of objects, if it holds log lines."""
    data = sample.encode(errors="replace")
    path: str | None = None
    with suppress(*JSON_FAULTS):
        for prefix, event, _ in islice(ijson.parse(data, buf_size=64), _MAX_EVENTS_BEFORE_ROWS):
            if path is None and event.startswith("start_") and prefix.split(".")[-1] == "item":
                path = prefix
            if path and prefix == path + _LOKI_LINES:
                return path + _LOKI_LINES
            if path and prefix == path and event.startswith("end_"):
                return path if _line_in(next(ijson.items(data, path, buf_size=64))) else None
    return None


def _read_document(chunks: Iterable[str], path: str, unread: list[str]) -> Iterator[Line]:
    if path.endswith(_LOKI_LINES):
        rows = _loki_rows(parsed(chunks, ijson.parse_coro), path.removesuffix(_LOKI_LINES))
    else:
        rows = parsed(chunks, partial(ijson.items_coro, prefix=path))
    read = empty = 0
    try:
        for line in map(_line_in, rows):
            read, empty = read + bool(line), empty + (not line)
            if line:
                yield line
    except JSON_FAULTS:
        unread.append(f"The JSON breaks off after {counted(read, 'line')}; I read no further.")
    if empty:
        unread.append(f"I found no log line in {counted(empty, 'row')} of the export.")


def parsed(chunks: Iterable[str], parser_for: Callable[..., Any]) -> Iterator[Any]:
    """What was parsed before a fault is given before the fault is raised."""
    found = ijson.sendable_list()
    parser = parser_for(found, multiple_values=True)
    try:
        for chunk in chunks:
            parser.send(chunk.encode(errors="replace"))
            yield from found
            found.clear()
        parser.close()
    except JSON_FAULTS:
        yield from found
        raise
    yield from found


def _loki_rows(events: Iterable[tuple[str, str, Any]], stream: str) -> Iterator[dict[str, Any]]:
    """Line by line, since one stream may be the whole file, or be cut short."""
    labels: dict[str, Any] = {}
    pair: list[Any] = []
    label, row, cell = f"{stream}.stream.", stream + _LOKI_LINES, f"{stream}{_LOKI_LINES}.item"
    for prefix, _, value in events:
        if prefix == cell:
            pair.append(value)
            if len(pair) == 2:
                yield labels | {"ts": pair[0], "line": pair[1]}
        elif prefix == row:
            pair = []
        elif prefix == stream and value is None:
            labels = {}
        elif prefix.startswith(label):
            labels[prefix.removeprefix(label)] = value


def _line_in(row: Any) -> Line | None:
    if isinstance(row, list):  # A result of CloudWatch Logs Insights.
        row = {str(cell.get("field")): cell.get("value") for cell in row if isinstance(cell, dict)}
    return line_of(row) if isinstance(row, dict) else None
