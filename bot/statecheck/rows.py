"""The row model that every reader produces."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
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
    """Something proves that no row is missing: a footer or a closing line."""
    lacks_footer: bool = False
    """psql would have printed a row count or an empty line after it, and neither is there."""
    filtered: bool = False
    """The query had a WHERE, LIMIT or OFFSET."""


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
