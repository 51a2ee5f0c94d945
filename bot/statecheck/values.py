"""What a printed cell means, given the type that its column should have."""

import re

from bot.reading.tables.page import Unreadable
from bot.statecheck.rows import BIGINT, BOOL, JSONB, NOT_JSON, VARCHAR, Cell, Dump, Typed, load_json

Value = Typed | None

TEXT = "text"
"""The type of printed text that is not what its column should hold."""
I64 = range(-(2**63), 2**63)
U64 = range(2**64)

_NULL_WORDS = ("null", "nil", "none")
_NULL_MARKERS = frozenset(
    {"", "\\n", "∅", "ø", "⦰", "¤", "␀", "<na>"}
    | {form.format(word) for word in _NULL_WORDS for form in ("{}", "({})", "[{}]", "<{}>")}
    | {"«null»", "*null*", "_null_", "~null~", "<<null>>", "[[null]]", "(∅)", "[∅]"}
)
_CUT_NULL_MARKERS = frozenset(
    marker[:end] for marker in ("null", "(null)", "[null]", "<null>") for end in range(2, 6)
) | {"(", "[", "<", "\\"}
# psql's spelling, most tools', DBeaver's check boxes, and Excel's in other languages.
_TRUE = ("t", "true", "[v]", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar")
_FALSE = ("f", "false", "[ ]", "falsch", "faux", "falso", "onwaar")
_BOOLEANS = dict.fromkeys(_TRUE, Typed(BOOL, True)) | dict.fromkeys(_FALSE, Typed(BOOL, False))

_INTEGER = re.compile(r"-?[0-9]{1,19}")
_GROUPED = re.compile(r"-?[1-9][0-9]{0,2}([,.'’ \u202f])[0-9]{3}(?:\1[0-9]{3}){0,5}")
_ROUNDED = re.compile(r"-?[0-9](?:[.,][0-9]{1,20})?E\+[0-9]{1,3}")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+("?)', re.DOTALL)
_ELLIPSES = ("...", "…")


def is_null(cell: Cell, marker: str | None) -> bool:
    return cell is None or (
        isinstance(cell, str) and (cell == marker or cell.lower() in _NULL_MARKERS)
    )


def read_value(cell: Cell, wanted: str, dump: Dump) -> Value:
    if not isinstance(cell, str):
        return cell
    if cell == dump.null_marker:
        return None
    if wanted == BOOL:
        value = _BOOLEANS.get(cell.lower())
    elif wanted == BIGINT:
        value = _read_integer(cell)
    else:
        value = _read_json(cell)
    if value or is_null(cell, None):
        return value
    if cell.lower() in _CUT_NULL_MARKERS:
        raise Unreadable("A value is cut short.", cell)
    return Typed(TEXT, cell)


def whole_number(cell: Cell) -> int | None:
    if isinstance(cell, Typed):
        if cell.type == VARCHAR:
            return whole_number(str(cell.value))
        return cell.value if type(cell.value) is int else None
    if cell and _INTEGER.fullmatch(cell):
        return int(cell)
    if cell and _GROUPED.fullmatch(cell):
        return int(re.sub(r"[^0-9-]", "", cell))
    return None


def _read_integer(cell: str) -> Value:
    number = whole_number(cell)
    if number is None:
        if _ROUNDED.fullmatch(cell):
            raise Unreadable("A spreadsheet has rounded a number in a state column.", cell)
        if cell.endswith(_ELLIPSES) or cell.startswith("###"):
            raise Unreadable("A number in a state column is cut short.", cell)
        return None
    if cell.count(".") == 1:
        raise Unreadable("A dot in a number could mark either thousands or a fraction.", cell)
    return Typed(BIGINT, number) if number in I64 else None


def _read_json(cell: str) -> Value:
    if not cell:
        return None
    value = load_json(cell)
    if value is NOT_JSON and "\\\\" in cell:  # COPY doubles backslashes.
        value = load_json(cell.replace("\\\\", "\\"))
    if value is not NOT_JSON:
        return Typed(JSONB, value)
    if cell == "Finished":  # Its quotes look like CSV's, and are lost with them.
        return Typed(JSONB, cell)
    if is_null(cell, None):
        return None
    if cell.endswith(_ELLIPSES) or is_unfinished_json(cell):
        raise Unreadable("A JSON value is cut short.", cell)
    if cell[0] == "{" and (cell[-1] != "}" or any(mark in cell for mark in ("“", '{""', '{\\"'))):
        raise Unreadable("A JSON value was changed in copying, or runs into other text.", cell)
    return None


def is_unfinished_json(text: str) -> bool:
    """Whether `text` starts like JSON and leaves a string or a bracket open."""
    if not text.startswith(("{", "[", '"')):
        return False
    pieces = _JSON_STRING.split(text)
    outside = "".join(pieces[::2])
    opened = outside.count("{") + outside.count("[")
    return not all(pieces[1::2]) or opened > outside.count("}") + outside.count("]")
