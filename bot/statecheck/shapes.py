"""Telling the kind of a table that has no header from its values."""

from itertools import islice

from bot.reading.tables.page import Unreadable
from bot.statecheck.layout import (
    COLUMN_TYPES,
    EPOCH,
    KINDS_BY_TABLE_TYPE,
    PROGRESS,
    SCHEMAS,
    Layout,
    Schema,
    table_type,
)
from bot.statecheck.report import Kind
from bot.statecheck.rows import BIGINT, JSONB, SMALLINT, VARCHAR, Dump, Row, Typed
from bot.statecheck.values import read_value, whole_number

_SAMPLE_ROWS = 64
_ID_TYPES = {"cdc": VARCHAR, "source": VARCHAR, "cdc-parallel": BIGINT}
_SOURCE_WORDS = ("state", "num_consumed_rows", "target_offset", "Backfilling", "SourceCachingUp")
# An epoch is milliseconds since April 2021, shifted left by 16 bits: this is 2023 to 2056.
_PLAUSIBLE_EPOCHS = range(2**52, 2**56)

_AMBIGUOUS = "Without a header, these rows could belong to more than one kind of table."


def infer_layout(dump: Dump) -> Layout:
    """Choose the layout that the values fit best. Every row must have the same width."""
    expected = _expected_kinds(dump)
    scored = [
        (_score(layout, dump, expected), layout)
        for schema in SCHEMAS
        if (not expected or schema.kind in expected)
        and (layout := schema.laid_over(len(dump.first_row)))
        and (dump.kind or _ids_fit(schema, dump, named=bool(expected)))
    ]
    if len(scored) == 1 and dump.typed and expected:
        return scored[0][1]
    best = max((score for score, _ in scored), default=-1)
    # NULLs prove nothing, but a smallint in front of them does.
    first = dump.first_row[0]
    has_vnode = isinstance(first, Typed) and first.type == SMALLINT
    if best < 0 or (best == 0 and not has_vnode):
        raise Unreadable(
            "These rows have no header, and are cut short or do not look like backfill state."
        )
    winners = [layout for score, layout in scored if score == best]
    if len(winners) > 1:
        raise Unreadable(_AMBIGUOUS)
    return winners[0]


def _expected_kinds(dump: Dump) -> tuple[Kind, ...]:
    if dump.kind:
        return (dump.kind,)
    if dump.logged:
        return ("cdc", "cdc-parallel")
    kinds = KINDS_BY_TABLE_TYPE.get(table_type(dump.table_name) or "", ())
    return ("arrangement",) if kinds == ("locality",) else kinds


def _ids_fit(schema: Schema, dump: Dump, *, named: bool) -> bool:
    first = dump.first_row[0]
    if dump.typed:
        return isinstance(first, Typed) and first.type == _ID_TYPES.get(schema.kind, SMALLINT)
    if schema.kind == "source":
        return True
    ids = [whole_number(row[0]) for row in dump.rows]
    if None in ids:
        return False
    if named or schema.kind == "snapshot" or JSONB in _types(schema):
        return True
    # A number, a flag and a count could be many things, such as the start of a CDC row.
    # Vnodes count from 0, and splits from 1.
    return 0 in ids if schema.kind == "arrangement" else len(ids) > 1 and ids[0] == 1 not in ids[1:]


def _types(schema: Schema) -> set[str]:
    return {COLUMN_TYPES[name] for name in (*schema.leading, *schema.trailing)}


def _score(layout: Layout, dump: Dump, expected: tuple[Kind, ...]) -> float:
    sample = islice(dump.rows, _SAMPLE_ROWS)
    return sum(_fit(row, name, layout, dump, expected) for row in sample for name in layout.state)


def _fit(row: Row, name: str, layout: Layout, dump: Dump, expected: tuple[Kind, ...]) -> float:
    """How strongly one cell speaks for the layout, or against it."""
    wanted = COLUMN_TYPES[name]
    try:
        value = read_value(row[layout.state[name]], wanted, dump)
    except Unreadable:  # Said again, with its cause, if this layout wins.
        return 0.5
    if value is None:
        return 0
    if value.type != wanted:
        return -0.75
    if name == EPOCH:
        # Without this, a snapshot row reads as an arrangement row with two numbers as its key.
        return 2 if (whole_number(value) or 0) in _PLAUSIBLE_EPOCHS else -1
    if name == PROGRESS:
        return 2 if expected or _is_source_state(value.value) else 0
    if wanted == JSONB:
        return 2 if isinstance(value.value, dict) else 0 if value.value is None else -0.75
    return 1


def _is_source_state(value: object) -> bool:
    if isinstance(value, dict):
        return any(word in value for word in _SOURCE_WORDS)
    return value == "Finished"
