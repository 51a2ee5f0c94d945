"""Precautions that belong to no one record."""

from bot.catalog.record import RISINGWAVE, Risk, Solution

LIST_DEPENDANTS = Solution(
    risk=Risk.READ_ONLY,
    text="A later step drops an object, so list what depends on it. Those would go too.",
    runs_on=RISINGWAVE,
    command=(
        "SELECT d.name, d.relation_type FROM rw_catalog.rw_relations o\n"
        "JOIN rw_catalog.rw_depend p ON p.refobjid = o.id\n"
        "JOIN rw_catalog.rw_relations d ON d.id = p.objid WHERE o.name = '<name_to_drop>';"
    ),
)


# `ALTER SOURCE ... CONNECTOR WITH` doubles the definition's quotes, and turns secrets into strings.
ALTER_DAMAGES_SINCE = "v2.7.3"
SAVE_DEFINITION = (
    "Save its `SHOW CREATE` first: this can damage quotes and secrets in its definition."
)
