"""What the chat and queries around a dump say of it."""

import re
from typing import NamedTuple

from bot.statecheck.layout import COLUMN_TYPES, ID_COLUMNS, STATE_COLUMN
from bot.statecheck.rows import Dump, Query

EXPANDED = "expanded records"

_TABLE_NAME = r"((?:__)?internal_\w{1,400}+)"
_MENTIONED_TABLE = re.compile(_TABLE_NAME)
_QUERIED_TABLE = re.compile(
    r'\b(?:from|table|copy|scan|name:)\s++(?:"?\w{1,80}+"?\.){0,2}"?' + _TABLE_NAME, re.IGNORECASE
)
_NAME_ENDING = re.compile(r"_[a-z]+_[0-9]+$")
# After psql's prompt for a query's later lines, `dev->`, there is a space too.
_FILTER = re.compile(r"[^;]{0,200}?\s(?:where|limit|offset|fetch\s++(?:first|next))\s", re.I)
_SELECT_LIST = re.compile(r"\bselect\b((?:(?!\bselect\b)[^;]){1,1000}?)\bfrom\b", re.I)
_WORD = re.compile(r"\w++")
_COMPUTED = re.compile(r"\(|\b(?:as|case)\b", re.IGNORECASE)
_WHOLE_TABLE = re.compile(rf'\b(?:table|copy)\s++(?:"?\w++"?\.){{0,2}}"?{_TABLE_NAME}', re.I)
_NULL_MARKER = re.compile(
    r"""Null display is "(.{0,40})"\.|(?:\\pset\s+null\s+|(?:-P\s*|--pset[= ])['"]?null=)"""
    r"""(?:'([^'\n]{0,40})'|"([^"\n]{0,40})"|([^\s'"]{1,40}))"""
)
_SOURCE_STATE = re.compile(r'"(?:num_consumed_rows|Backfilling|SourceCachingUp|Finished)"')
_FOOTER_OFF = re.compile(r"footer(?:[ =]off| is off)")
_FIRST_COLUMN = re.compile(rf"""["']?\b(?:{"|".join(ID_COLUMNS)})\b""", re.IGNORECASE)


class Block(NamedTuple):
    """What a reader found: a table, and the index of the line after it."""

    dump: Dump | None
    """None for a table that has nothing to do with backfill state."""
    end: int
    has_footer_in_psql: bool = False
    printed_rows: int | None = None
    """What a footer should say, if not the number of state rows."""


def header_start(line: str) -> int | None:
    """Return where a state table's header begins in `line`, which may have chat in front."""
    first = _FIRST_COLUMN.search(line)
    return first.start() if first and STATE_COLUMN.search(line) else None


def may_be_bare_row(first_cell: str, line: str) -> bool:
    """Rows start with a number, except that a partition may have any name."""
    return first_cell.isdecimal() or _SOURCE_STATE.search(line) is not None


def without_chat(first_column: str) -> str:
    last_word = first_column.rpartition(" ")[2]
    return last_word if last_word in ID_COLUMNS else first_column


def queried_table(text: str) -> str | None:
    """Return the internal table that `text` queries last, or else the only one that it names."""
    if "internal_" not in text:
        return None
    names = _QUERIED_TABLE.findall(text)[-1:] or list(set(_MENTIONED_TABLE.findall(text)))
    if len(names) != 1 or not _NAME_ENDING.search(names[0]):
        return None
    return "__" + str(names[0]).lstrip("_")


def last_query(text: str) -> Query:
    selects = list(_SELECT_LIST.finditer(text))
    tables = [*selects[-1:], *list(_QUERIED_TABLE.finditer(text))[-1:]]
    is_filtered = any(_FILTER.match(text, table.end()) for table in tables)
    if not selects:
        return Query(is_filtered, selects_all=_WHOLE_TABLE.search(text) is not None)
    listed = selects[-1][1].lower()
    named = frozenset(_WORD.findall(listed)).intersection(COLUMN_TYPES)
    # As in `coalesce(row_count, 0) AS row_count`, `0 AS row_count` and `* EXCEPT (cdc_offset)`.
    items = (item for item in listed.split(",") if STATE_COLUMN.search(item))
    changes_values = bool(named) and (any(map(_COMPUTED.search, items)) or "except" in listed)
    return Query(
        is_filtered, not named and ("*" in listed or "json" in listed), named, changes_values
    )


def declared_null_marker(text: str) -> str | None:
    settings = _NULL_MARKER.findall(text)
    return "".join(settings[-1]).strip() if settings else None


def turns_footer_off(text: str) -> bool:
    return _FOOTER_OFF.search(text) is not None
