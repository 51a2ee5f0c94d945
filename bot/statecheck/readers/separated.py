"""CSV and TSV, where a cell that holds the separator is quoted or escaped."""

import csv
import re
from collections.abc import Iterator, Sequence

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import (
    LONGEST_ROW,
    Unreadable,
    ends_table,
    footer_count,
    is_elision,
    next_text,
)
from bot.statecheck.layout import layout_of
from bot.statecheck.readers.fitting import fit_row, rejoin_json
from bot.statecheck.readers.page import Block, header_start, may_be_bare_row, without_chat
from bot.statecheck.readers.unaligned import read_unquoted
from bot.statecheck.rows import Dump

_AFTER_FIRST_NAME = re.compile(r"""["']?\w++["']? *+([\t,;])""")
# The end rules out chat such as "3, maybe 4" and "1,024 rows".
_FIRST_CELL = re.compile(r' *+"?([\w:/.-]++)"?(\t|[,;](?!(?:[0-9]{3})? [a-z]{2}))')
_OPEN_QUOTE = "A quoted field never closes, or has text after its closing quote."


def read_separated(lines: Sequence[str], start: int) -> Block | None:
    """Read rows under a header."""
    line = lines[start]
    at = header_start(line)
    if at is None:
        return None
    match = _AFTER_FIRST_NAME.match(line, at)
    separator = match[1] if match else line[:at][-1:]
    if separator not in ("\t", ",", ";"):
        return None
    header = line if line[:at].endswith(separator) else line[at:]
    try:
        names = next(csv.reader([header], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return None
    columns = [without_chat(name.strip()) for name in names]
    while not columns[-1]:
        columns.pop()
    try:
        layout_of(columns)
    except Unreadable:
        if ", " in header or separator not in "".join(lines[start + 1 : start + 2]):
            return None  # A sentence or a query that names columns.
        raise
    if separator in "".join(lines[start + 1 : start + 2]) and _is_psql_unaligned(
        lines, start, separator
    ):
        return read_unquoted(lines, start, header, separator)
    records, end = _read_records(lines, start + 1, separator, len(columns))
    if not records and line[:at].strip():
        return None  # A query that lists the columns.
    rows = Packed(_fit(record, len(columns), separator) for record in records if record != names)
    return Block(Dump(_format(separator), columns, rows), end)


def read_bare_separated(lines: Sequence[str], start: int) -> Block | None:
    """Read rows that have no header."""
    match = _FIRST_CELL.match(lines[start])
    if not match or not may_be_bare_row(match[1], lines[start]):
        return None
    separator = match[2]
    records, end = _read_records(lines, start, separator, None)
    rows = Packed([cell.strip() for cell in rejoin_json(row, separator)] for row in records)
    return Block(Dump(_format(separator), None, rows), end) if rows else None


def _is_psql_unaligned(lines: Sequence[str], start: int, separator: str) -> bool:
    """With `-A -F,` psql quotes nothing, and unlike with `--csv` it counts the rows."""
    for line in (lines[at] for at in range(start, len(lines))):
        if ends_table(line) or f'{separator}"{{""' in line or line.startswith('"'):
            return footer_count(line) is not None
    return False


def _format(separator: str) -> str:
    return "TSV" if separator == "\t" else "CSV"


def _fit(record: list[str], width: int, separator: str) -> list[str]:
    if len(record) > width:
        record = rejoin_json(record, separator)
        if not "".join(record[width:]).strip():  # A spreadsheet's unused columns.
            record = record[:width]
    return [cell.strip() for cell in fit_row(record, width, separator, None)]


def _read_records(
    lines: Sequence[str], start: int, separator: str, width: int | None
) -> tuple[Packed[list[str]], int]:
    records: Packed[list[str]] = Packed()
    end = start
    while (at := next_text(lines, end)) < len(lines):
        line = lines[at]
        if separator not in line or ends_table(line) or is_elision(line):
            break
        if not _is_row(line, separator, width):
            break
        record, end = _read_record(lines, at, separator, width)
        if "".join(record).strip():
            records.append(record)
    return records, end


def _is_row(line: str, separator: str, width: int | None) -> bool:
    """Chat has commas too, but with a space after them or several words before them."""
    first, _, rest = line.partition(separator)
    if separator == "\t" or first.strip(" \"'").isdecimal():
        return True
    if width and line.replace(", ", "").count(separator) >= width - 1:
        return True
    return " " not in first.strip() and not rest.startswith(" ")


def _read_record(
    lines: Sequence[str], start: int, separator: str, width: int | None
) -> tuple[list[str], int]:
    line = lines[start]
    plain = line.split(separator)
    if '"' not in line:
        return plain, start + 1
    # COPY and copied grids do not quote, so there a key may start with a quote of its own.
    is_unquoted_tsv = separator == "\t" and len(plain) == (width or len(plain))
    reader = csv.reader(
        _lines_from(lines, start), delimiter=separator, strict=True, skipinitialspace=True
    )
    if separator == "\t" and '\t{"' in line and is_unquoted_tsv:
        return plain, start + 1
    try:
        record = next(reader)
    except csv.Error:
        if is_unquoted_tsv:
            return plain, start + 1
        raise Unreadable(_OPEN_QUOTE, line) from None
    if (
        is_unquoted_tsv
        and reader.line_num > 1
        and lines[start + 1].count("\t") >= len(plain) - 1 > 1
    ):
        return plain, start + 1
    return record, start + reader.line_num


def _lines_from(lines: Sequence[str], start: int) -> Iterator[str]:
    size = 0
    for at in range(start, len(lines)):
        yield lines[at] + "\n"
        if (size := size + len(lines[at]) + 1) > LONGEST_ROW:
            return
