"""Does each query of RisingWave's catalog work on every release that it is offered for?"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from bot.catalog.knowledge import Knowledge
from bot.catalog.record import RISINGWAVE
from bot.catalog.shared_steps import LIST_DEPENDANTS
from bot.catalog.verify.report import Remark, Report
from bot.catalog.verify.scratch_postgres import Refusal, open_scratch_postgres
from bot.catalog.verify.source import Source
from bot.catalog.verify.system_catalog import SystemCatalog, read_system_catalog
from bot.releases import Release, newest_first
from bot.text import counted, shorten

OLDEST_SUPPORTED = Release("v2.3.0")
OWNER = "catalog queries"

_QUOTED = r"""'[^']*+'|"[^"]*+\""""
_COMMENT = re.compile(rf"({_QUOTED})|--[^\n]*+|/\*.*?\*/", re.DOTALL)
_STATEMENT = re.compile(rf"(?:{_QUOTED}|[^;])++")
_SELECT = re.compile(r"[\s(]*+(?:select|with)\b", re.IGNORECASE)
_USES_CATALOG = re.compile(
    r'\brw_catalog"?\.|\b(?:from|join)\s++"?rw_|\b(?:rw|internal)_\w++\(', re.IGNORECASE
)
_BLANK = r"<[a-z][\w-]*+>"
_BLANK_TABLE = re.compile(rf'\b(from|join)\s++"?{_BLANK}"?', re.IGNORECASE)
_UNDEFINED_TABLE = "42P01"


class Query(NamedTuple):
    owner: str
    """Such as a record's id."""
    sql: str
    """Any command, with blanks such as `<job_id>`. Only its SELECTs of the catalog count."""
    since: str | None = None
    before: str | None = None

    def is_for(self, release: Release) -> bool:
        return release.is_within(self.since, self.before)


def queries_of(knowledge: Knowledge) -> Iterator[Query]:
    steps = {record.id: record.solutions for record in knowledge.records.values()}
    steps |= {playbook.identity: playbook.steps for playbook in knowledge.playbooks.values()}
    if any(step.loses for solutions in steps.values() for step in solutions):
        steps["before a drop"] = [LIST_DEPENDANTS]
    for owner, solutions in steps.items():
        for step in solutions:
            if step.command and (step.runs_on or RISINGWAVE).lower() == RISINGWAVE.lower():
                yield Query(owner, step.command, step.since, step.before)


def check_queries(
    queries: Iterable[tuple[str, str, str | None, str | None]],
    source: Source,
    postgres_url: str | None,
    report: Report,
) -> None:
    """`queries` are (owner, SQL, since, before)."""
    found = [(Query(*query), selects) for query in queries if (selects := _selects(query[1]))]
    if not found:
        return
    if postgres_url is None:
        unchecked = f"{len(found):,} need a scratch PostgreSQL: give --postgres URL"
        report.unchecked.append(Remark(OWNER, unchecked))
        return
    distinct = {sql for _, selects in found for sql in selects}
    with open_scratch_postgres(postgres_url) as postgres:
        catalogs = _supported_catalogs(source, report)
        # Most patches leave the catalog as it was.
        tried = {
            each: postgres.refusals(each.definitions, distinct) for each in set(catalogs.values())
        }
    for query, selects in found if catalogs else ():
        outcomes = {
            release: next(filter(None, map(tried[catalog].get, selects)), None)
            for release, catalog in catalogs.items()
        }
        _judge(query, outcomes, report)
    report.query_releases = list(catalogs)


def _selects(command: str) -> list[str]:
    statements = _STATEMENT.findall(_COMMENT.sub(lambda found: found[1] or " ", command))
    return [_filled(sql) for sql in statements if _SELECT.match(sql) and _USES_CATALOG.search(sql)]


def _filled(sql: str) -> str:
    """NULL fits whatever type `'<since>'` stands for, and 1 fits `<id>` and `'<n> hours'`."""
    sql = _BLANK_TABLE.sub(r"\1 blank", sql)
    return re.sub(_BLANK, "1", re.sub(f"'{_BLANK}'", "NULL", sql, flags=re.I), flags=re.I)


def _supported_catalogs(source: Source, report: Report) -> dict[Release, SystemCatalog]:
    """Oldest first."""
    catalogs = {}
    for tag in reversed(newest_first(source.tags())):
        if tag.is_final and not tag.is_before(OLDEST_SUPPORTED):
            snapshot = source.find(tag)
            if snapshot and (catalog := read_system_catalog(snapshot)).is_whole:
                catalogs[tag] = catalog
            else:
                report.unchecked.append(Remark(OWNER, f"the repository lacks files of {tag}"))
    if not catalogs:
        lack = f"the repository has no release from {OLDEST_SUPPORTED} on to try them on"
        report.unchecked.append(Remark(OWNER, lack))
    return catalogs


def _judge(query: Query, outcomes: dict[Release, Refusal | None], report: Report) -> None:
    quoted = f"`{shorten(' '.join(query.sql.split()), 100)}`"
    offered = [release for release in outcomes if query.is_for(release)]
    failing = {release: refusal for release in offered if (refusal := outcomes[release])}
    if not offered:
        report.unchecked.append(Remark(query.owner, f"{quoted} is for no release that was read"))
    elif not failing:
        report.confirmed_queries += 1
    elif all(map(_lacks_users_table, failing.values())):
        report.unchecked.append(Remark(query.owner, f"{quoted} also reads a table of the user's"))
    else:
        newest = list(failing)[-1]
        report.faults.append(
            Remark(
                query.owner,
                f"{quoted} fails on {counted(len(failing), 'release')}, the newest being {newest} "
                f"({failing[newest].message}); {_right_range(query, outcomes)}",
            )
        )


def _lacks_users_table(refusal: Refusal) -> bool:
    """A missing alias, as in `SELECT t.id FROM rw_tables`, has the same code."""
    is_missing = refusal.sqlstate == _UNDEFINED_TABLE and refusal.message.startswith("relation ")
    return is_missing and not re.search(r'["\.]rw_', refusal.message)


def _right_range(query: Query, outcomes: dict[Release, Refusal | None]) -> str:
    releases = list(outcomes)
    runs = [list(run) for fails, run in groupby(releases, lambda r: bool(outcomes[r])) if not fails]
    if not runs:
        return "it works on no release"
    run = max(reversed(runs), key=lambda run: sum(map(query.is_for, run)))
    after = releases.index(run[-1]) + 1
    bounds = [f"`since: {run[0]}`"] if run[0] != releases[0] else []
    bounds += [f"`before: {releases[after]}`"] if after < len(releases) else []
    return f"it works with {' and '.join(bounds)}"
