"""Text in, report out."""

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import Unreadable
from bot.statecheck import wording
from bot.statecheck.cautions import find_notes, find_warnings
from bot.statecheck.coverage import partial_view, why_not_cleared
from bot.statecheck.layout import KINDS_BY_TABLE_TYPE, table_type
from bot.statecheck.problems import BadRow, group_problems, quoted
from bot.statecheck.progress import position_lines, progress_lines
from bot.statecheck.readers import read_dumps
from bot.statecheck.readers.lines import to_lines
from bot.statecheck.readers.owned_row import LOG_MARKER, read_log
from bot.statecheck.readers.page import queried_table
from bot.statecheck.release import Rules, rules_for
from bot.statecheck.report import Failure, Kind, StateReport
from bot.statecheck.rows import Dump
from bot.statecheck.rules import first_fault
from bot.statecheck.table import Table, decode_table

MAX_DUMP_BYTES = 20 * 1024 * 1024
TOO_LARGE = "The dump is larger than 20 MB."

_SLICE = 100_000
_TOO_DEEP = "A JSON value is nested too deeply."


def check(text: str, release: str) -> StateReport:
    """Judge a dump in any known format. Only an unknown release raises."""
    rules = rules_for(release)
    if _is_too_large(text):
        return _unreadable(Unreadable(TOO_LARGE), rules)
    try:
        return _judge(read_dumps(text), rules)
    except Unreadable as fault:
        name_is_wrong = "does not exist" in text or "not found" in text
        return _unreadable(fault, rules, None if name_is_wrong else queried_table(text[:_SLICE]))
    except RecursionError:
        return _unreadable(Unreadable(_TOO_DEEP), rules)


def check_logged_rows(text: str, release: str) -> StateReport | None:
    """Judge only the rows that RisingWave logged while restoring, if `text` has any."""
    if f"{LOG_MARKER} OwnedRow(" not in text:
        return None
    rules = rules_for(release)
    if _is_too_large(text):
        return _unreadable(Unreadable(TOO_LARGE), rules)
    try:
        return _judge(read_log(to_lines(text)), rules)
    except Unreadable as fault:
        return _unreadable(fault, rules)
    except RecursionError:
        return _unreadable(Unreadable(_TOO_DEEP), rules)


def refusal(cause: str, release: str) -> StateReport:
    """Report a dump that never reached the readers, such as a missing or oversized file."""
    return _unreadable(Unreadable(cause), rules_for(release))


def _is_too_large(text: str) -> bool:
    slices = (text[at : at + _SLICE] for at in range(0, len(text), _SLICE))
    return sum(len(piece.encode(errors="replace")) for piece in slices) > MAX_DUMP_BYTES


def _unreadable(fault: Unreadable, rules: Rules, table_name: str | None = None) -> StateReport:
    is_state_table = table_type(table_name) in KINDS_BY_TABLE_TYPE
    return StateReport(
        verdict="unreadable",
        headline="This dump cannot be checked",
        release=rules.name,
        cause=fault.cause,
        excerpt=wording.shortened(fault.excerpt) if fault.excerpt else None,
        sql=wording.dump_sql(table_name if is_state_table else None),
        advice=wording.ADVICE_WHEN_UNREADABLE,
    )


def _judge(dumps: list[Dump], rules: Rules) -> StateReport:
    tables = [decode_table(dump) for dump in dumps]
    by_kind: dict[Kind, list[Table]] = {}
    for table in tables:
        by_kind.setdefault(table.kind, []).append(table)
    if len(by_kind) > 1 and not all(dump.logged for dump in dumps):
        raise Unreadable("The text holds different kinds of state table. Send one at a time.")
    bad_rows = _find_bad_rows(tables, rules)
    if not bad_rows and (cause := next(filter(None, map(why_not_cleared, tables)), None)):
        raise Unreadable(cause)
    kind = bad_rows[0].kind if bad_rows else tables[0].kind
    rows_read = sum(len(table.states) for table in tables)
    healthy = [] if bad_rows else [(group, partial_view(group)) for group in by_kind.values()]
    partial = next((view for _, view in healthy if view), None)
    return StateReport(
        verdict="invalid" if bad_rows else "ok",
        headline=_headline(kind, len(bad_rows), rows_read, partial, rules),
        release=rules.name,
        table=kind,
        format=dumps[0].format,
        rows_read=rows_read,
        failures=Packed(Failure(row.number, row.fault.column, row.fault.error) for row in bad_rows),
        problems=group_problems(bad_rows, rules),
        progress=tuple(
            line for group, view in healthy for line in progress_lines(group, is_partial=bool(view))
        ),
        positions=tuple(line for group, _ in healthy for line in position_lines(group)),
        warnings=tuple(find_warnings(tables, bad_rows, rules)),
        notes=tuple(find_notes(tables, bad_rows, rules)),
        advice=wording.advice_when_invalid(kind) if bad_rows else wording.ADVICE_WHEN_OK,
    )


def _find_bad_rows(tables: list[Table], rules: Rules) -> Packed[BadRow]:
    states = ((table.kind, state) for table in tables for state in table.states)
    return Packed(
        BadRow(number, kind, fault, quoted(state[fault.column]))
        for number, (kind, state) in enumerate(states, 1)
        if (fault := first_fault(kind, state, rules))
    )


def _headline(kind: Kind, failing: int, rows: int, partial: str | None, rules: Rules) -> str:
    state = f"{wording.TITLES[kind]} state"
    if partial:
        return f"Recovery in {rules.name} would accept the {state} shown: {partial}"
    if not failing:
        return f"Recovery in {rules.name} would accept this {state}"
    share = "this row" if rows == 1 else f"{failing:,} of {rows:,} rows"
    return f"Recovery in {rules.name} would refuse {share} of {state}"
