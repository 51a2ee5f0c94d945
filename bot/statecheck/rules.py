"""RisingWave's own checks on a state row, in its own order."""

from collections.abc import Callable
from typing import NamedTuple

from bot.statecheck.layout import (
    COLUMN_TYPES,
    COUNT,
    EPOCH,
    EPOCH_FLAG,
    FLAG,
    HIGH,
    LOW,
    OFFSET,
    PROGRESS,
)
from bot.statecheck.release import Rules
from bot.statecheck.report import Kind
from bot.statecheck.rows import JSONB
from bot.statecheck.serde import offset_fault, progress_fault
from bot.statecheck.table import State
from bot.statecheck.values import TEXT

_INVALID = "invalid backfill state: "
_SCHEMA_ERROR = "progress table column not matched with upstream table schema"
_SNAPSHOT_PATTERNS = {
    EPOCH: "Int64(epoch)",
    COUNT: "Int64(row_count)",
    EPOCH_FLAG: "Bool(is_finished)",
}


class Fault(NamedTuple):
    column: str
    site: str
    """The check's name in `sites.SITES`."""
    error: str | None = None
    panics: bool = False
    panic_text: str | None = None
    """Set where the panic's text is RisingWave's, not Rust's."""
    json_fault: str | None = None


def first_fault(kind: Kind, state: State, rules: Rules) -> Fault | None:
    return _RULES[kind](state, rules)


def is_finished(state: State) -> bool:
    flag = state.get(FLAG) or state.get(EPOCH_FLAG)
    return flag is not None and flag.value is True


def _has_wrong_type(state: State, column: str) -> bool:
    value = state[column]
    return value is not None and value.type != COLUMN_TYPES[column]


def _required(kind: Kind, state: State, column: str) -> Fault | None:
    if state[column] is None or _has_wrong_type(state, column):
        return Fault(column, f"{kind}.{column}", _INVALID + column)
    return None


def _offset(kind: Kind, state: State, column: str, rules: Rules) -> Fault | None:
    """Check an offset that may be NULL."""
    value = state.get(column)
    if value is None:
        return None
    if value.type != JSONB:
        return Fault(column, f"{kind}.{column}", _INVALID + column)
    if fault := offset_fault(value.value, rules):
        return Fault(column, f"{kind}.{column}.decode", panics=True, json_fault=fault)
    return None


def _converted(kind: Kind, state: State, column: str) -> Fault | None:
    """Check a value that is cast without a test. Text does not show which type it really has."""
    value = state[column]
    if value is None or not _has_wrong_type(state, column):
        return None
    actual = "Utf8" if value.type == TEXT else value.type
    # Locality backfill converts borrowed values, whose type has another name.
    scalar = "ScalarRefImpl" if kind == "locality" else "ScalarImpl"
    text = f"cannot convert {scalar}::{actual} to concrete type {COLUMN_TYPES[column]}"
    return Fault(column, f"{kind}.{column}", panics=True, panic_text=text)


def _cdc(state: State, rules: Rules) -> Fault | None:
    scalars = _required("cdc", state, COUNT) or _required("cdc", state, FLAG)
    offset = _offset("cdc", state, OFFSET, rules)
    if not rules.allows_null_offset:
        return _required("cdc", state, OFFSET) or offset or scalars
    if not scalars and state[OFFSET] is None and not is_finished(state):
        return Fault(OFFSET, "cdc.cdc_offset.null", _INVALID + "unfinished row has null cdc_offset")
    return scalars or offset


def _parallel(state: State, rules: Rules) -> Fault | None:
    return (
        _required("cdc-parallel", state, FLAG)
        or _required("cdc-parallel", state, COUNT)
        or _offset("cdc-parallel", state, LOW, rules)
        or _offset("cdc-parallel", state, HIGH, rules)
    )


def _arrangement(state: State, rules: Rules) -> Fault | None:
    if state[COUNT] is None:
        return Fault(COUNT, "arrangement.row_count", panics=True)
    if fault := _converted("arrangement", state, COUNT):
        return fault
    if state[FLAG] is None:
        return Fault(FLAG, "arrangement.backfill_finished.null", panics=True)
    return _converted("arrangement", state, FLAG)


def _snapshot(state: State, rules: Rules) -> Fault | None:
    for column in _SNAPSHOT_PATTERNS:
        if _has_wrong_type(state, column):
            return Fault(column, "snapshot.schema", _SCHEMA_ERROR)
    for column, pattern in _SNAPSHOT_PATTERNS.items():
        if state[column] is None:
            text = f"enum variant mismatch: `Some(ScalarImpl::{pattern})` is required"
            return Fault(column, f"snapshot.{column}", panics=True, panic_text=text)
    return None


def _source(state: State, rules: Rules) -> Fault | None:
    value = state[PROGRESS]
    if value is None or value.type != JSONB:
        return Fault(PROGRESS, "source.backfill_progress", panics=True)
    if fault := progress_fault(value.value, rules):
        return Fault(PROGRESS, "source.backfill_progress.decode", json_fault=fault)
    return None


def _locality(state: State, rules: Rules) -> Fault | None:
    return _converted("locality", state, FLAG) or _converted("locality", state, COUNT)


_RULES: dict[Kind, Callable[[State, Rules], Fault | None]] = {
    "cdc": _cdc,
    "cdc-parallel": _parallel,
    "arrangement": _arrangement,
    "snapshot": _snapshot,
    "source": _source,
    "locality": _locality,
}
