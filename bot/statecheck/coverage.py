"""Whether a dump without a fault shows enough to be cleared, and how much of its table it shows."""

from bot.statecheck.layout import LOW
from bot.statecheck.progress import unit_of
from bot.statecheck.table import Table
from bot.text import counted

DEFAULT_VNODE_COUNT = 256

_ROWS_ARE_FINE = "What it does show is fine."


def why_not_cleared(table: Table) -> str | None:
    dump, query = table.dump, table.dump.query
    if dump.may_be_cut and table.kind != "cdc" and not _has_every_vnode(table):
        return (
            "The dump ends without psql's row count, such as (256 rows), or its empty last line, "
            f"so a pager or a paste may have cut it short. {_ROWS_ARE_FINE}"
        )
    if query.is_filtered and not dump.rows:
        return "The query has a WHERE, LIMIT or OFFSET that left out every row."
    if query.changes_values:
        return "The query computes, renames or leaves out state columns. Use SELECT *."
    if missing := _columns_left_out(table):
        return f"The dump leaves out columns: it has no {missing}. Use SELECT *. {_ROWS_ARE_FINE}"
    return None


def _columns_left_out(table: Table) -> str | None:
    dump, query = table.dump, table.dump.query
    if dump.typed or query.selects_all:
        return None
    missing = [name for name in table.layout.state if name not in query.state_columns]
    if dump.columns is None and query.state_columns and missing:
        return " or ".join(missing)
    # No release makes a CDC table without offsets, though builds before v2.6.0 did.
    if table.kind == "cdc-parallel" and LOW not in table.layout.state:
        return "cdc_offset, or cdc_offset_low and cdc_offset_high"
    # `1|t|500|{...}` may as well be a parallel table's row without its high offset.
    if table.kind == "cdc" and dump.columns is None and not table.layout.keys:
        return None if query.state_columns else "key column or second offset"
    return None


def _has_every_vnode(table: Table) -> bool:
    return unit_of(table) == "vnode" and set(table.ids) == set(range(DEFAULT_VNODE_COUNT))


def partial_view(tables: list[Table]) -> str | None:
    """For tables of one kind: how much was checked, unless that is surely all."""
    unit, rows = unit_of(tables[0]), sum(len(table.ids) for table in tables)
    if tables[0].kind == "cdc" or not rows:
        return None
    if unit == "vnode":
        groups = [set(table.ids) for table in tables]
        # Dumps that share no vnode are taken as pages of one table.
        if len(merged := set().union(*groups)) == rows:
            groups = [merged]
        seen = sum(map(len, groups))
        expected = sum(max(DEFAULT_VNODE_COUNT, int(max(ids, default=0)) + 1) for ids in groups)
        if seen < expected:
            return f"{seen:,} of the expected {expected:,} vnodes checked"
        if expected == DEFAULT_VNODE_COUNT * len(groups):
            return None
    # A closing border or bracket is no proof: exports are often capped, at 200 or 1,000 rows.
    if all(table.dump.has_row_count and not table.dump.query.is_filtered for table in tables):
        return None
    return f"{counted(rows, unit)} checked, and there may be more"
