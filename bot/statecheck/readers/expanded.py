"""State tables in psql's expanded mode, aligned or not."""

import re
from collections.abc import Sequence
from itertools import chain

from bot.reading.tables.cells import join_pieces
from bot.reading.tables.expanded import (
    RECORD_HEADING,
    Records,
    Style,
    read_records,
    style_of,
)
from bot.reading.tables.grid import BAR
from bot.reading.tables.packed import Packed
from bot.reading.tables.page import (
    BARS,
    LONGEST_ROW,
    Unreadable,
    ends_table,
    is_elision,
    next_text,
)
from bot.statecheck.layout import COUNT, EPOCH_FLAG, ID_COLUMNS, STATE_COLUMN, mentions_state
from bot.statecheck.readers.completeness import empty_line_at, runs_into_text
from bot.statecheck.readers.json_rows import holds_json_rows, unpack_json_column
from bot.statecheck.readers.page import EXPANDED, Block
from bot.statecheck.rows import Dump

_FIRST_FIELD = re.compile(rf" *+[{BARS}]? *+(?:{'|'.join(ID_COLUMNS)})(?: *+([{BARS},;\t])| )")


def read_expanded(lines: Sequence[str], start: int) -> Block | None:
    numbered = RECORD_HEADING.search(lines[start]) is not None
    first = start + 1 if numbered else start
    if not numbered and not _starts_bare_record(lines[start]):
        return None
    if first == len(lines) or not lines[first].strip():
        raise Unreadable("The dump stops at the start of a record.")
    field, bar = _FIRST_FIELD.match(lines[first]), BAR.search(lines[first])
    style = style_of(lines[first], field[1] if field else bar[0] if bar else None)
    if style.aligned:
        records, end = read_records(lines, start, style, longest=LONGEST_ROW)
    else:
        records, end = _read_unaligned(lines, start, style)
    if not records.count:
        return None
    columns = records.first_names
    values = (join_pieces(record.pieces[0]) + "\n" for record in records if record.pieces)
    if len(columns) == 1 and holds_json_rows(first_value := next(values)):
        dump = unpack_json_column(chain([first_value], values))
        return Block(dump, end, printed_rows=records.count)
    if not mentions_state(columns) or (len(columns) < 2 and not numbered):
        return Block(None, end)
    rows: Packed[list[str]] = Packed()
    for number, record in enumerate(records, 1):
        if record.names != columns:
            raise Unreadable(f"Record {number} is cut short, or has other columns than the first.")
        rows.append([join_pieces(pieces) for pieces in record.pieces])
    # One record cut after these columns would pass for a whole record of a narrower table.
    could_go_on = columns[-1] == EPOCH_FLAG or (columns[0], columns[-1]) == ("split_id", COUNT)
    in_doubt = could_go_on and len(rows) == 1 and not empty_line_at(lines, end)
    may_be_cut = not style.framed and (in_doubt or (style.aligned and runs_into_text(lines, end)))
    return Block(Dump(EXPANDED, columns, rows, may_be_cut=may_be_cut), end)


def _starts_bare_record(line: str) -> bool:
    field = _FIRST_FIELD.match(line)
    if not field or STATE_COLUMN.search(line):
        return False
    return line[field.end() :].strip(BARS + " ").replace("-", "").isalnum()


def _read_unaligned(lines: Sequence[str], start: int, style: Style) -> tuple[Records, int]:
    """Nothing marks a key's later lines here, so only the state columns are told apart."""
    records = Records(LONGEST_ROW)
    first_name = lines[start].partition(style.separator or " ")[0].strip()
    end = start
    while end < len(lines) and not ends_table(lines[end]) and not is_elision(lines[end]):
        parsed = style.parse(lines[end])
        if parsed and parsed[0] == first_name:
            records.begin()
        if not records.count:
            break
        record = records.current
        in_key = bool(record.names) and (
            not STATE_COLUMN.match(record.names[-1]) or record.pieces[-1][0].count('"') % 2 == 1
        )
        if not lines[end].strip():
            following = next_text(lines, end)
            if following == len(lines) or not (style.parse(lines[following]) or in_key):
                break
            end = following
            continue
        if parsed and (STATE_COLUMN.match(parsed[0]) or _expects(records, parsed[0])):
            records.add(parsed[0], _unquoted(parsed[1], style))
        elif in_key:
            records.add("", " " + lines[end])
        else:
            break
        end += 1
    return records, end


def _expects(records: Records, name: str) -> bool:
    """Whether a line that starts with `name` opens a column, rather than continuing a key."""
    if records.count == 1:
        return name.replace(" ", "_").isidentifier()
    known, at = records.first_names, len(records.current.names)
    return known[at : at + 1] == [name]


def _unquoted(value: str, style: Style) -> str:
    if style.separator in (",", ";") and len(value) > 1 and value[0] == value[-1] == '"':
        return value[1:-1].replace('""', '"')
    return value
