"""Failing rows, grouped and put into words."""

import json
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from bot.statecheck.layout import COLUMN_TYPES, HIGH, LOW, PROGRESS
from bot.statecheck.links import link_to
from bot.statecheck.release import Rules
from bot.statecheck.report import Kind, Problem
from bot.statecheck.rows import BIGINT, BOOL, JSONB, Typed
from bot.statecheck.rules import Fault
from bot.statecheck.values import TEXT, Value
from bot.statecheck.wording import row_ranges, shortened

_SQL_TYPES = {
    "Bool": "boolean",
    "Int16": "smallint",
    "Int32": "integer",
    "Int64": "bigint",
    "Utf8": "varchar",
    "Jsonb": "jsonb",
    "Float32": "real",
    "Float64": "double precision",
}
_OFFSET_SHAPE = "a MySql, Postgres or SqlServer offset in jsonb"
_ABORTS = "which aborts the compute node's process."


class BadRow(NamedTuple):
    number: int
    kind: Kind
    fault: Fault
    value: Value
    """As `quoted` gives it."""


def group_problems(bad_rows: Sequence[BadRow], rules: Rules) -> tuple[Problem, ...]:
    groups: dict[tuple[Fault, str], tuple[BadRow, array[int]]] = {}
    for row in bad_rows:
        groups.setdefault((row.fault, _found(row)), (row, array("i")))[1].append(row.number)
    return tuple(_problem(*group, found, rules) for (_, found), group in groups.items())


def _problem(first: BadRow, numbers: Sequence[int], found: str, rules: Rules) -> Problem:
    _, kind, fault, value = first
    return Problem(
        rows=row_ranges(numbers),
        count=len(numbers),
        column=fault.column,
        found=found,
        expected=_expected(kind, fault.column, rules),
        error=fault.error,
        panics=fault.panics,
        outcome=_outcome(fault, value),
        link=link_to(fault.site, rules),
        explain_text=fault.error or fault.panic_text,
        found_value=None if value is None else str(value.value),
    )


def _found(row: BadRow) -> str:
    if row.value is None:
        return "NULL"
    if fault := row.fault.json_fault:
        return f"JSON in which {fault}" if fault.startswith("`") else f"JSON that {fault}"
    if row.value.type == TEXT:
        return "text of another type"
    return f"a value of type {_SQL_TYPES.get(row.value.type, row.value.type.lower())}"


def quoted(value: Value) -> Value:
    """The value's type, and its text in short."""
    if value is None:
        return None
    is_json = value.type in (JSONB, BOOL)
    text = json.dumps(value.value, ensure_ascii=False) if is_json else str(value.value)
    return Typed(value.type, shortened(text))


def _expected(kind: Kind, column: str, rules: Rules) -> str:
    if column == PROGRESS:
        if rules.wraps_source_state:
            return "a jsonb object with `state` and `num_consumed_rows`"
        return "a bare Finished, Backfilling or SourceCachingUp state in jsonb"
    wanted = {BOOL: "a boolean", BIGINT: "a bigint", JSONB: _OFFSET_SHAPE}[COLUMN_TYPES[column]]
    if kind == "locality" or column in (LOW, HIGH):
        return f"{wanted}, or NULL"
    if wanted == _OFFSET_SHAPE and rules.allows_null_offset:
        return f"{wanted}, or NULL on a finished row"
    return wanted


def _outcome(fault: Fault, value: Value) -> str:
    if fault.error:
        return f'The actor fails with "{fault.error}".'
    if not fault.panics:
        return "The actor fails with the JSON decoder's error."
    if fault.json_fault:
        return f"RisingWave panics on decoding it, {_ABORTS}"
    return f"RisingWave panics on {'the NULL' if value is None else 'the wrong type'}, {_ABORTS}"
