"""Steps that belong to no one record."""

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


SAVE_DEFINITION = Solution(
    risk=Risk.READ_ONLY,
    text=(
        "Save the output of `SHOW CREATE SOURCE` or `SHOW CREATE TABLE` first. Altering the "
        "connector rewrites the definition, and can damage its quotes and references to secrets."
    ),
    since="v2.7.3",
)
