"""A dump with its kind known and its state columns decoded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import repeat

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import Unreadable
from bot.statecheck.layout import (
    COLUMN_TYPES,
    FLAG,
    KINDS_BY_TABLE_TYPE,
    Layout,
    layout_of,
    table_type,
)
from bot.statecheck.report import Kind
from bot.statecheck.rows import JSONB, Cell, Dump, Row, Typed
from bot.statecheck.shapes import infer_layout
from bot.statecheck.values import Value, is_null, read_value, whole_number

State = dict[str, Value]

_VNODES = range(2**15)
_IDS_AT_ONCE = 200_000


@dataclass(frozen=True)
class Table:
    dump: Dump
    layout: Layout
    ids: Sequence[int | str]
    states: Sequence[State]

    @property
    def kind(self) -> Kind:
        return self.layout.kind

    def count_distinct_ids(self) -> int:
        """In a few passes if there are many, since a set of a million takes 150 MB."""
        passes = len(self.ids) // _IDS_AT_ONCE + 1
        shares = ({id for id in self.ids if hash(id) % passes == n} for n in range(passes))
        return sum(map(len, shares))

    def key_rows(self) -> Iterable[Row]:
        """The rows, for `keys`. Unpacking them is slow, so it is skipped if they have none."""
        return self.dump.rows if self.layout.keys else repeat((), len(self.states))

    def keys(self, row: Row) -> list[str | None]:
        cells = (row[at] for at in self.layout.keys)
        return [None if is_null(cell, self.dump.null_marker) else _text(cell) for cell in cells]


def decode_table(dump: Dump) -> Table:
    if dump.columns is None and len({len(row) for row in dump.rows}) > 1:
        raise Unreadable("The rows do not all have the same number of columns.")
    layout = _find_layout(dump)
    if not dump.typed and dump.null_marker is None and _prints_null_as_json_does(dump, layout):
        dump = replace(dump, null_marker="null")
    columns = [(name, at, COLUMN_TYPES[name]) for name, at in layout.state.items()]
    ids: Packed[int | str] = Packed()

    def states() -> Iterator[State]:
        for number, row in enumerate(dump.rows, 1):
            try:
                ids.append(_read_id(row[layout.id], layout.kind))
                yield {name: read_value(row[at], wanted, dump) for name, at, wanted in columns}
            except Unreadable as fault:
                raise Unreadable(f"Row {number}: {fault.cause}", fault.excerpt) from None

    return Table(dump, layout, ids, Packed(states()))


def _find_layout(dump: Dump) -> Layout:
    named_type = table_type(dump.table_name)
    if dump.columns is None and named_type and named_type not in KINDS_BY_TABLE_TYPE:
        raise Unreadable("Going by its name, this internal table holds no backfill progress.")
    layout = infer_layout(dump) if dump.columns is None else layout_of(dump.columns)
    if layout.kind == "arrangement" and named_type == "localityproviderprogress":
        return replace(layout, kind="locality")
    return layout


def _prints_null_as_json_does(dump: Dump, layout: Layout) -> bool:
    """Whether `null` is the client's word for SQL NULL: it shows outside the jsonb columns, or
    the flag's spelling shows a client other than psql."""
    flag = layout.state.get(FLAG)
    others = [at for name, at in layout.state.items() if COLUMN_TYPES[name] != JSONB]
    others += layout.keys
    return any(
        (flag is not None and row[flag] in ("true", "false"))
        or ("null" in row and any(row[at] == "null" for at in others))
        for row in dump.rows
    )


def _read_id(cell: Cell, kind: Kind) -> int | str:
    number = whole_number(cell)
    if number is not None and (kind in ("cdc", "cdc-parallel", "source") or number in _VNODES):
        return number
    if cell and (kind == "source" or (kind == "cdc" and isinstance(cell, Typed))):
        return _text(cell)
    raise Unreadable("Its first column is not a vnode, split or partition.", _text(cell))


def _text(cell: Cell) -> str:
    return str(cell.value) if isinstance(cell, Typed) else cell or ""
