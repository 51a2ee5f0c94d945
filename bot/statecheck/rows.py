"""The row model that every reader produces."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from bot.statecheck.report import Kind


class Typed(NamedTuple):
    """A value whose type is known, under RisingWave's name for that type."""

    type: str
    value: object


BOOL, SMALLINT, BIGINT, VARCHAR, JSONB = "Bool", "Int16", "Int64", "Utf8", "Jsonb"

Cell = str | Typed | None
"""Printed text, whose meaning depends on its column; a typed value; or SQL NULL."""
Row = Sequence[Cell]


class Query(NamedTuple):
    """What the query above a dump, if there is one, asked for."""

    is_filtered: bool = False
    """It has a WHERE, LIMIT or OFFSET."""
    selects_all: bool = False
    state_columns: frozenset[str] = frozenset()
    """Those that it names."""
    changes_values: bool = False


@dataclass
class Dump:
    """One table, as read and not yet judged."""

    format: str
    columns: Sequence[str] | None
    rows: Sequence[Row]
    typed: bool = False
    """The cells show RisingWave's real types."""
    logged: bool = False
    kind: Kind | None = None
    """Set where the text around the rows proves it."""
    table_name: str | None = None
    null_marker: str | None = None
    """What psql was told to print for NULL, or what the format prints."""
    counted: bool = False
    """Something proves that the output was not cut: a footer or a closing line."""
    has_row_count: bool = False
    may_be_cut: bool = False
    """psql would have printed a row count or an empty line after it, which is not there."""
    query: Query = field(default_factory=Query)

    @property
    def first_row(self) -> Row:
        return next(iter(self.rows), ())


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError("NaN and Infinity are not JSON")


JSON_DECODER = json.JSONDecoder(parse_constant=_refuse_constant, strict=False)
NOT_JSON = object()


def load_json(text: str) -> object:
    """Return the value of `text`, or `NOT_JSON`."""
    try:
        return JSON_DECODER.decode(text)
    except (ValueError, RecursionError):
        return NOT_JSON
