"""How far a healthy backfill has come."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.statecheck.layout import COUNT, EPOCH, HIGH, LOW, OFFSET, PROGRESS
from bot.statecheck.rules import is_finished
from bot.statecheck.table import State, Table
from bot.statecheck.wording import shortened
from bot.text import counted

_UNITS = {"cdc": "table", "cdc-parallel": "split", "source": "partition"}
_MOST_POSITIONS = 3


class SourceProgress(NamedTuple):
    stage: str
    offset: str | None
    rows: int | None
    target: str | None


def source_progress(state: State) -> SourceProgress:
    """Take apart a progress value that is known to decode, in any release's form."""
    value = state[PROGRESS]
    stage, rows, target = value.value if value else None, None, None
    if isinstance(stage, list):
        stage, rows, target = stage
    elif isinstance(stage, dict) and "state" in stage:
        stage, rows, target = stage["state"], stage["num_consumed_rows"], stage.get("target_offset")
    name, offset = next(iter(stage.items())) if isinstance(stage, dict) else (stage, None)
    return SourceProgress(str(name), offset, rows, target)


def number_in(state: State, column: str) -> int:
    value = state.get(column)
    return value.value if value and isinstance(value.value, int) else 0


def unit_of(table: Table) -> str:
    return _UNITS.get(table.kind, "vnode")


def progress_lines(tables: list[Table], *, is_partial: bool) -> list[str]:
    """Sum up tables of one kind."""
    first, total = tables[0], sum(len(table.states) for table in tables)
    if not total:
        return ["No rows: the backfill has saved no progress, and starts from the beginning."]
    states = (state for table in tables for state in table.states)
    units = counted(total, unit_of(first))
    # "200 of 200 finished" would read as the whole backfill.
    share = (
        f"Among the {units} shown, {{:,}} finished" if is_partial else f"{{:,}} of {units} finished"
    )
    if first.kind == "source":
        return [_source_line(map(source_progress, states), share)]
    finished = rows = 0
    epochs: list[int] = []
    for state in states:
        finished += is_finished(state)
        rows += number_in(state, COUNT)
        epochs.append(number_in(state, EPOCH))
        epochs = [min(epochs), max(epochs)]
    read = f"{counted(rows, 'row')} read"
    if first.kind == "cdc" and total == 1:
        return [f"The backfill {'has finished' if finished else 'is in progress'}; {read}."]
    lines = [f"{share.format(finished)}; {read}."]
    if first.kind == "snapshot":
        low, high = epochs
        span = f"epoch {low}" if low == high else f"epochs {low} to {high}"
        lines.append(f"At {span}. Finished means finished with that epoch, not with the backfill.")
    return lines


def _source_line(partitions: Iterable[SourceProgress], share: str) -> str:
    stages: Counter[str] = Counter()
    rows = None
    for partition in partitions:
        stages[partition.stage] += 1
        if partition.rows is not None:
            rows = (rows or 0) + partition.rows
    line = share.format(stages["Finished"])
    if waiting := stages["SourceCachingUp"]:
        line += f", {waiting:,} waiting for the source to catch up"
    return f"{line}." if rows is None else f"{line}; {counted(rows, 'row')} read."


def position_lines(tables: list[Table]) -> list[str]:
    """Say where the first few rows stand. These lines hold keys."""
    lines: list[str] = []
    for table in tables:
        for row, row_id, state in zip(table.key_rows(), table.ids, table.states, strict=True):
            if table.kind == "source":
                parts = _source_position(source_progress(state))
            else:
                parts = [] if is_finished(state) else _key_position(table, table.keys(row))
                parts += _upstream_position(table, state)
            if parts:
                name = f"{unit_of(table).capitalize()} {shortened(str(row_id))}"
                lines.append(f"{name}: {'; '.join(parts)}")
            if len(lines) == _MOST_POSITIONS:
                return lines
    return lines


def _key_position(table: Table, keys: list[str | None]) -> list[str]:
    if all(key is None for key in keys):
        return []
    values = ["NULL" if key is None else key for key in keys]
    if columns := table.dump.columns:
        values = [f"{columns[at]} = {v}" for at, v in zip(table.layout.keys, values, strict=True)]
    return [f"at key {shortened(', '.join(values))}"]


def _upstream_position(table: Table, state: State) -> list[str]:
    offset = state.get(OFFSET) or state.get(HIGH) or state.get(LOW)
    if offset is None or offset.value is None or (table.kind != "cdc" and is_finished(state)):
        return []
    return [f"upstream offset {shortened(json.dumps(offset.value, ensure_ascii=False))}"]


def _source_position(partition: SourceProgress) -> list[str]:
    if partition.offset is None:
        return []
    target = f" of {partition.target}" if partition.target else ""
    return [shortened(f"at offset {partition.offset}{target}")]
