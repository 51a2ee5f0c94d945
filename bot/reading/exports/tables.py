"""Exports in rows and columns: CSV, psql's tables, and Grafana's text download."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.reading.exports.documents import SAMPLE_CHARS, split_lines
from bot.reading.exports.fields import LINE_FIELDS, Line, is_log_header, line_of, plain_name
from bot.reading.files import MAX_LOG_BYTES
from bot.reading.lines import TIMESTAMP, time_in
from bot.reading.tables.cells import join_pieces
from bot.reading.tables.expanded import RECORD_HEADING, read_records, style_of
from bot.reading.tables.grid import BAR, column_names, grid_of, is_rule, read_rows
from bot.reading.tables.page import Unreadable

# A query, a title or chat may stand above the header.
MAX_LINES_ABOVE = 30

_SEPARATED_NAMES = re.compile(r"""[\w@". ()-]{1,80}+([,;\t|])[\w@". ,;\t|()-]{1,4000}+\r?$""")
_STAMPED = re.compile(rf"(?:\d{{13}}\t)?({TIMESTAMP})\t")

csv.field_size_limit(MAX_LOG_BYTES)

Rows = list[dict[str, str]]


def read_table(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    lines = _first_lines(head)
    is_table = BAR.search(head, 0, SAMPLE_CHARS) and any(
        RECORD_HEADING.search(line) or _is_header(lines, at) for at, line in enumerate(lines)
    )
    return _read_tables(list(split_lines(chunks))) if is_table else None


def read_csv(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    for at, line in enumerate(_first_lines(head)):
        if found := _SEPARATED_NAMES.match(line):
            names = next(csv.reader([line.rstrip("\r")], delimiter=found[1]))
            if is_log_header(names):
                return _read_separated(split_lines(chunks), at, names, found[1])
    return None


def read_stamped(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    if "\t" not in head or sum(bool(_STAMPED.match(line)) for line in _first_lines(head)) < 2:
        return None
    return _read_stamped(split_lines(chunks))


def _first_lines(head: str) -> list[str]:
    return head[:SAMPLE_CHARS].split("\n", MAX_LINES_ABOVE)[:MAX_LINES_ABOVE]


def _is_header(lines: list[str], at: int) -> bool:
    is_underlined = at + 1 < len(lines) and is_rule(lines[at + 1].rstrip())
    return is_underlined and is_log_header(BAR.split(lines[at]))


def _read_tables(lines: list[str]) -> Iterator[Line]:
    """What is no table, or a damaged one, is read as text."""
    at = 0
    while at < len(lines):
        rows: Rows = []
        end = at + 1
        with suppress(Unreadable):
            if RECORD_HEADING.search(lines[at]) and end < len(lines):
                rows, end = _expanded_rows(lines, at)
            elif _is_header(lines, at):
                rows, end = _aligned_rows(lines, at)
        end = max(end, at + 1)
        if rows and is_log_header(rows[0]):
            yield from filter(None, map(line_of, rows))
        else:
            yield from map(Line, lines[at:end])
        at = end


def _expanded_rows(lines: list[str], start: int) -> tuple[Rows, int]:
    bar = BAR.search(lines[start + 1])
    style = style_of(lines[start + 1], bar[0] if bar else None)
    records, end = read_records(lines, start, style, numbered_from_one=False)
    return [dict(zip(r.names, map(join_pieces, r.pieces), strict=True)) for r in records], end


def _aligned_rows(lines: list[str], start: int) -> tuple[Rows, int]:
    grid = grid_of(lines[start + 1].rstrip(), lines[start])
    names = column_names(lines[start], grid)
    rows, end, _ = read_rows(
        lines, start + 2, grid, len(names), lambda pieces: _fitted(pieces, names, grid.bar or "")
    )
    return [dict(zip(names, row, strict=True)) for row in rows], end


def _fitted(pieces: list[str], names: list[str], separator: str) -> list[str]:
    """Spare separators are taken to be in the log line."""
    spare = len(pieces) - len(names)
    if spare <= 0:
        return pieces + [""] * -spare
    at = next((n for n, name in enumerate(names) if plain_name(name) in LINE_FIELDS), 0)
    return [*pieces[:at], separator.join(pieces[at : at + spare + 1]), *pieces[at + spare + 1 :]]


def _read_separated(
    lines: Iterator[str], header_at: int, names: list[str], separator: str
) -> Iterator[Line]:
    yield from [Line(next(lines)) for _ in range(header_at + 1)][:-1]
    # psql's unaligned mode quotes nothing.
    quote = None if separator == "|" else '"'
    ended = (line.replace("\r", " ") + "\n" for line in lines)
    for cells in csv.reader(ended, delimiter=separator, quotechar=quote):
        row = dict(zip(names, _fitted(cells, names, separator), strict=True))
        yield line_of(row) or Line(separator.join(filter(None, cells)))


def _read_stamped(lines: Iterable[str]) -> Iterator[Line]:
    held = Line("")
    for line in lines:
        if stamp := _STAMPED.match(line):
            yield held
            held = Line(line[stamp.end() :], time_in(stamp[1]) or 0)
        elif len(held.text) < SAMPLE_CHARS:
            held = held._replace(text=f"{held.text}\n{line}")
        else:
            yield held
            held = held._replace(text=line)
    yield held
