"""Warnings about what recovery accepts but is suspicious, and notes on the check's limits."""

from array import array
from collections.abc import Iterator, Sequence

from bot.releases import Release
from bot.statecheck.coverage import DEFAULT_VNODE_COUNT
from bot.statecheck.layout import COLUMN_TYPES, COUNT, EPOCH, FLAG, HIGH, LOW, OFFSET
from bot.statecheck.problems import BadRow
from bot.statecheck.progress import number_in, source_progress, unit_of
from bot.statecheck.release import NEWEST, NULL_OFFSET_NAME, Rules, rules_for
from bot.statecheck.report import Kind
from bot.statecheck.rows import JSONB, VARCHAR, Row, Typed
from bot.statecheck.rules import first_fault, is_finished
from bot.statecheck.table import State, Table
from bot.statecheck.values import I64, TEXT
from bot.statecheck.wording import TITLES, row_ranges
from bot.text import counted

_INTRODUCED = {"cdc-parallel": (2, 6, 0), "snapshot": (2, 3, 0), "locality": (2, 7, 0)}
# One release from each span in which a kind's rules stay the same.
_RULE_SPANS: dict[Kind, dict[str, str]] = {
    "cdc": {
        "v2.5.3": "v2.0 to v2.5",
        "v2.6.0": f"v2.6.0 to {Release.tag(NEWEST)}",
        NULL_OFFSET_NAME: f"commit {NULL_OFFSET_NAME} (and probably later releases)",
    },
    "source": {"v2.0.7": "v2.0", "v2.1.0": "v2.1.0 and later"},
}
_JSON_NULL = Typed(JSONB, None)


def find_warnings(tables: list[Table], bad_rows: Sequence[BadRow], rules: Rules) -> list[str]:
    failing = (row.number for row in bad_rows)
    next_failing = next(failing, None)
    oddities: dict[str, array[int]] = {}
    warnings: list[str] = []
    number = 0
    for table in tables:
        warnings += _table_warnings(table, rules)
        for row, state in zip(table.key_rows(), table.states, strict=True):
            number += 1
            if number == next_failing:
                next_failing = next(failing, None)
                continue
            for oddity in _oddities(table, row, state):
                oddities.setdefault(oddity, array("i")).append(number)
    warnings += [f"{row_ranges(rows).capitalize()}: {text}" for text, rows in oddities.items()]
    return list(dict.fromkeys(warnings))


def _table_warnings(table: Table, rules: Rules) -> Iterator[str]:
    dump = table.dump
    if rules.version < (since := _INTRODUCED.get(table.kind, rules.version)):
        yield (
            f"{rules.name} has no {TITLES[table.kind]} state, so check the release. "
            f"The rules of {Release.tag(since)} were used."
        )
    if dump.query.is_filtered:
        yield "The query has a WHERE, LIMIT or OFFSET. The rows that it left out were not checked."
    if table.layout.reordered and dump.format != "JSON":
        yield "The columns are not in the table's own order, so they were matched by name."
    if dump.logged:
        return
    distinct = table.count_distinct_ids()
    if distinct < len(table.ids):
        yield f"A {unit_of(table)} appears more than once, which one table cannot hold."
    if table.kind == "cdc" and distinct > 1:
        yield "Recovery reads only the row whose split_id is the CDC table's id."
    if unit_of(table) == "vnode" and (gaps := int(max(table.ids, default=-1)) + 1 - distinct):
        yield f"No row for {counted(gaps, 'vnode')} below the highest: not started, or left out."


def _oddities(table: Table, row: Row, state: State) -> Iterator[str]:
    if table.kind == "source":
        partition = source_progress(state)
        if not (_is_offset(partition.offset) and _is_offset(partition.target)):
            yield "an offset is not a 64-bit integer. It loads, but comparing it later panics."
        return
    if number_in(state, COUNT) < 0 or number_in(state, EPOCH) < 0:
        yield "a count or epoch is negative."
    if table.kind == "locality" and (state[FLAG] is None or state[COUNT] is None):
        yield "a NULL flag or count is read as false or 0."
    elif table.kind == "snapshot" and is_finished(state):
        if any(key is not None for key in table.keys(row)):
            yield "finished, yet a key is saved. Release builds log this; debug builds panic."
    elif table.kind in ("cdc", "cdc-parallel"):
        yield from _offset_oddities(state)


def _is_offset(text: str | None) -> bool:
    try:
        return text is None or int(text) in I64
    except ValueError:
        return False


def _offset_oddities(state: State) -> Iterator[str]:
    low, high = state.get(LOW), state.get(HIGH)
    if _JSON_NULL in (state.get(OFFSET), low, high):
        yield (
            "an offset is the JSON value null, which RisingWave accepts but never writes. "
            "If your client prints SQL NULL as null, dump the table again with psql."
        )
    elif LOW in state and is_finished(state) and not (low and high):
        yield "finished, yet an offset is NULL."
    elif low and high:
        (low_database, low_place), (high_database, high_place) = _place(low), _place(high)
        if low_database != high_database:
            yield "the low and high offsets are for different databases."
        elif low_place and high_place and low_place > high_place:
            yield "the low offset is above the high one."


def _place(offset: Typed) -> tuple[str, tuple[object, ...]]:
    """Return the database of an offset that decodes, and what orders such offsets."""
    assert isinstance(offset.value, dict)
    ((database, fields),) = offset.value.items()
    order = {"MySql": ("filename", "position"), "Postgres": ("lsn",)}.get(database, ("change_lsn",))
    return database, tuple(fields[name] for name in order) if isinstance(fields, dict) else ()


def find_notes(tables: list[Table], bad_rows: Sequence[BadRow], rules: Rules) -> list[str]:
    notes = [rules.assumption] if rules.assumption else []
    kinds = dict.fromkeys(table.kind for table in tables)
    if rules.name == NULL_OFFSET_NAME and list(kinds) != ["cdc"]:
        notes.append(
            f"Of {NULL_OFFSET_NAME}, only the plain CDC check was read. "
            f"The rules of {Release.tag(NEWEST)} are assumed for this table."
        )
    if len(kinds) == 1:
        notes += _other_verdicts(tables, accepted=not bad_rows)
    if bad_rows:
        notes += _notes_on_failures(tables, bad_rows)
    elif not all(table.dump.counted or table.dump.logged for table in tables):
        notes.append("The dump has no row count, so rows missing from its end would not show.")
    if not bad_rows and any(map(_lacks_vnodes, tables)):
        notes.append(
            f"A job has {DEFAULT_VNODE_COUNT} vnodes by default. It has fewer rows if it is a "
            "singleton, has a lower max parallelism or has not begun them all; "
            "or else the export was capped."
        )
    if not all(table.dump.typed for table in tables):
        notes.append(
            "A text dump hides column types: a varchar that holds t or 900 looks healthy. "
            "The CDC log line and risectl table scan show them."
        )
    return notes


def _lacks_vnodes(table: Table) -> bool:
    return unit_of(table) == "vnode" and 0 < len(table.ids) < DEFAULT_VNODE_COUNT


def _other_verdicts(tables: list[Table], *, accepted: bool) -> Iterator[str]:
    kind = tables[0].kind
    differing = []
    for name, span in _RULE_SPANS.get(kind, {}).items():
        other = rules_for(name)
        faults = (first_fault(kind, state, other) for table in tables for state in table.states)
        if any(faults) == accepted:
            differing.append(span)
    if differing:
        verb = "refuse" if accepted else "accept"
        yield f"The verdict depends on the release: {', and '.join(differing)} would {verb} this."


def _notes_on_failures(tables: list[Table], bad_rows: Sequence[BadRow]) -> Iterator[str]:
    kind, dump = bad_rows[0].kind, tables[0].dump
    nulls = {row.fault.column for row in bad_rows if row.value is None}
    types = {row.value.type for row in bad_rows if row.value}
    if kind == "arrangement" and nulls:
        others = "no-shuffle jobs" if dump.table_name else "no-shuffle jobs and locality backfill"
        yield (
            f"Arrangement backfill is assumed. Legacy {others} have the same columns, "
            "and read a NULL flag as false and a NULL count as 0."
        )
    if kind == "cdc-parallel":
        yield "An actor stops reading at its first unfinished split, so it may never reach a row."
    if (dump.format == "JSON" or dump.null_marker == "null") and any(
        COLUMN_TYPES[column] == JSONB for column in nulls
    ):
        yield "SQL NULL and JSON null look alike in this dump, and null was taken as SQL NULL."
    if TEXT in types:
        yield (
            "If your client or spreadsheet rewrote the value, or prints NULL that way, "
            "dump the table again with plain psql."
        )
    if dump.format == "JSON" and VARCHAR in types:
        yield "Some tools export numbers as JSON strings. If yours does, use psql instead."
    if any(table.dump.may_be_cut for table in tables) and kind != "cdc":
        yield "The dump has no row count, so more rows may fail than are shown."
