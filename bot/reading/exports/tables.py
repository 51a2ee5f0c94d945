"""Exports in rows and columns: CSV, psql's tables, and Grafana's text download."""

import csv
import re
from collections.abc import Iterable, Iterator

from bot.reading.exports.documents import SAMPLE_CHARS, split_lines
from bot.reading.exports.fields import LINE_FIELDS, Line, is_log_header, line_of, plain_name
from bot.reading.files import MAX_LOG_BYTES
from bot.reading.lines import TIMESTAMP, time_in
from bot.reading.tables.expanded import RECORD_HEADING
from bot.reading.tables.grid import BAR
from bot.reading.tables.rows import fitted, is_header, tables_and_text

# A query, a title or chat may stand above the header.
MAX_LINES_ABOVE = 30

_SEPARATED_NAMES = re.compile(r"""[\w@". ()-]{1,80}+([,;\t|])[\w@". ,;\t|()-]{1,4000}+\r?$""")
_STAMPED = re.compile(rf"(?:\d{{13}}\t)?({TIMESTAMP})\t")

csv.field_size_limit(MAX_LOG_BYTES)


def read_table(head: str, chunks: Iterable[str], unread: list[str]) -> Iterator[Line] | None:
    lines = _first_lines(head)
    is_table = BAR.search(head, 0, SAMPLE_CHARS) and any(
        RECORD_HEADING.search(line) or is_header(lines, at, is_log_header)
        for at, line in enumerate(lines)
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


def _read_tables(lines: list[str]) -> Iterator[Line]:
    for part in tables_and_text(lines, is_log_header, _is_line_field):
        yield from filter(None, map(line_of, part)) if isinstance(part, list) else [Line(part)]


def _is_line_field(name: str) -> bool:
    return plain_name(name) in LINE_FIELDS


def _read_separated(
    lines: Iterator[str], header_at: int, names: list[str], separator: str
) -> Iterator[Line]:
    yield from [Line(next(lines)) for _ in range(header_at + 1)][:-1]
    # psql's unaligned mode quotes nothing.
    quote = None if separator == "|" else '"'
    ended = (line.replace("\r", " ") + "\n" for line in lines)
    for cells in csv.reader(ended, delimiter=separator, quotechar=quote):
        row = dict(zip(names, fitted(cells, names, separator, _is_line_field), strict=True))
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
