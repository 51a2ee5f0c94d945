"""Steps that belong to no one record."""

from bot.catalog.record import RISINGWAVE, Risk, Solution

LIST_DEPENDANTS = Solution(
    risk=Risk.READ_ONLY,
    text="Before you drop it, list what depends on it. Those go too, with their own dependants.",
    runs_on=RISINGWAVE,
    command=(
        "SELECT d.name, d.relation_type FROM rw_catalog.rw_relations o\n"
        "JOIN rw_catalog.rw_depend p ON p.refobjid = o.id\n"
        "JOIN rw_catalog.rw_relations d ON d.id = p.objid WHERE o.name = '<name_to_drop>';"
    ),
)
