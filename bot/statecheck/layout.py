"""The six kinds of state table, and how column names tell them apart."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.reading.tables.page import Unreadable
from bot.statecheck.report import Kind
from bot.statecheck.rows import BIGINT, BOOL, JSONB

FLAG, COUNT, OFFSET = "backfill_finished", "row_count", "cdc_offset"
LOW, HIGH = "cdc_offset_low", "cdc_offset_high"
EPOCH, EPOCH_FLAG, PROGRESS = "epoch", "is_epoch_finished", "backfill_progress"
HIDDEN_COLUMN = "_rw_timestamp"

ID_COLUMNS = ("split_id", "vnode", "partition_id")
COLUMN_TYPES = {
    FLAG: BOOL,
    EPOCH_FLAG: BOOL,
    COUNT: BIGINT,
    EPOCH: BIGINT,
    OFFSET: JSONB,
    LOW: JSONB,
    HIGH: JSONB,
    PROGRESS: JSONB,
}
STATE_COLUMN = re.compile("|".join(COLUMN_TYPES), re.IGNORECASE)

# The `<type>` in `__internal_<job>_<fragment>_<type>_<table id>`.
KINDS_BY_TABLE_TYPE: dict[str, tuple[Kind, ...]] = {
    "streamcdcscan": ("cdc", "cdc-parallel"),
    "streamscan": ("arrangement", "snapshot"),
    "sourcebackfill": ("source",),
    "localityproviderprogress": ("locality",),
}


@dataclass(frozen=True)
class Layout:
    """Where the columns of one dump are."""

    kind: Kind
    id: int
    state: dict[str, int]
    keys: tuple[int, ...]
    reordered: bool = False


class Schema(NamedTuple):
    """A kind's columns: the id, then `leading`, the keys if it has any, and `trailing`."""

    kind: Kind
    id: str
    leading: tuple[str, ...]
    trailing: tuple[str, ...]
    fewest_keys: int | None

    def laid_over(self, width: int, first: int = 0) -> Layout | None:
        keys = range(first + 1 + len(self.leading), width - len(self.trailing))
        spare = keys.stop - keys.start
        if spare != 0 if self.fewest_keys is None else spare < self.fewest_keys:
            return None
        state = {name: at for at, name in enumerate(self.leading, first + 1)}
        state |= {name: at for at, name in enumerate(self.trailing, keys.stop)}
        return Layout(self.kind, first, state, tuple(keys))


SCHEMAS = (
    Schema("cdc-parallel", "split_id", (FLAG, COUNT, LOW, HIGH), (), None),
    Schema("cdc-parallel", "split_id", (FLAG, COUNT), (), None),
    Schema("cdc", "split_id", (), (FLAG, COUNT, OFFSET), 0),
    Schema("snapshot", "vnode", (EPOCH, COUNT, EPOCH_FLAG), (), 0),
    Schema("arrangement", "vnode", (), (FLAG, COUNT), 0),
    Schema("source", "partition_id", (PROGRESS,), (), None),
)
_MOST_COLUMNS = 128
_ROW_NUMBER_COLUMNS = ("", "#")


def table_type(table_name: str | None) -> str | None:
    return table_name.rsplit("_", 2)[1] if table_name else None


def plain_name(column: str) -> str:
    return column.strip(" \t\"'`*").lower()


def mentions_state(columns: Sequence[str]) -> bool:
    """Whether these could be a state table's columns, or some of them."""
    telling = {*ID_COLUMNS, *COLUMN_TYPES} - {COUNT, EPOCH}
    return any(plain_name(column) in telling for column in columns)


def layout_of(columns: Sequence[str]) -> Layout:
    """Go by position, as recovery does, and by name only if the order was lost."""
    if len(columns) > _MOST_COLUMNS:
        raise Unreadable("This table has too many columns to be a backfill state table.")
    names = [plain_name(column) for column in columns]
    if names and names[-1] == HIDDEN_COLUMN:
        names.pop()
    if layout := _by_position(names) or _by_name(names):
        return layout
    if "offset_info" in names:
        raise Unreadable("This is a source's offset table, which holds no backfill state.")
    raise Unreadable(_what_is_missing(names), ", ".join(columns))


def _by_position(names: list[str]) -> Layout | None:
    first = int(len(names) > 1 and names[0] in _ROW_NUMBER_COLUMNS)
    for schema in SCHEMAS:
        layout = schema.laid_over(len(names), first)
        if (
            layout
            and names[first] == schema.id
            and all(_is_called(names[at], name, schema) for name, at in layout.state.items())
        ):
            return layout
    return None


def _is_called(column: str, name: str, schema: Schema) -> bool:
    """Of two columns with one name the later gets a suffix, so only trailing ones can have it."""
    stem, _, suffix = column.rpartition("_")
    return column == name or (name in schema.trailing and stem == name and suffix.isdecimal())


def _by_name(names: list[str]) -> Layout | None:
    places = {name: at for at, name in enumerate(names) if name != HIDDEN_COLUMN}
    for schema in SCHEMAS:
        wanted = (*schema.leading, *schema.trailing)
        if not all(name in places for name in (schema.id, *wanted)):
            continue
        state = {name: places[name] for name in schema.leading}
        state |= {name: places[_last_namesake(name, places)] for name in schema.trailing}
        keys = sorted(set(places.values()) - {places[schema.id], *state.values()})
        if not keys or schema.fewest_keys is not None:
            return Layout(schema.kind, places[schema.id], state, tuple(keys), reordered=True)
    return None


def _last_namesake(name: str, places: dict[str, int]) -> str:
    clashes = 0
    while f"{name}_{clashes}" in places:
        clashes += 1
    return f"{name}_{clashes - 1}" if clashes else name


def _what_is_missing(names: list[str]) -> str:
    def columns(schema: Schema) -> tuple[str, ...]:
        return (schema.id, *schema.leading, *schema.trailing)

    def closeness(schema: Schema) -> tuple[int, bool]:
        return sum(name in names for name in columns(schema)), schema.fewest_keys is not None

    nearest = max(SCHEMAS, key=closeness)
    missing = [name for name in columns(nearest) if name not in names]
    if not missing or closeness(nearest)[0] < 2:
        return "These are not the columns of a backfill state table."
    return f"The dump is cut short or leaves out columns: it has no {' or '.join(missing)}."
