"""All the SQL that the bot ever sends to a cluster. None of it has a blank to fill.

No setting makes a RisingWave connection read-only, so this list is the only guard. Each SELECT
names its columns, because their neighbours hold DDL, options and plans, with any passwords.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Generic, NamedTuple, TypeVar

from bot.releases import Release

Row = TypeVar("Row", covariant=True)

OLDEST_RELEASE = Release("v2.3.0")
SERVER_SECONDS = 2


class Event(NamedTuple):
    at: datetime
    kind: str
    info: dict[str, Any]


class Database(NamedTuple):
    id: int
    name: str


class Job(NamedTuple):
    id: int
    name: str
    status: str
    database_id: int | None = None


class Node(NamedTuple):
    id: int
    host: str | None
    kind: str
    state: str
    started_at: datetime | None
    is_for_iceberg: bool | None = None


class WriteLimit(NamedTuple):
    group_id: int
    limit: dict[str, Any]


class RateLimit(NamedTuple):
    job_id: int
    rows_per_second: int


class Progress(NamedTuple):
    job_id: int
    text: str


class Source(NamedTuple):
    id: int
    name: str
    table_id: int | None


class Fragment(NamedTuple):
    id: int
    job_id: int
    state_table_ids: list[int]
    flags: list[str]


class Actor(NamedTuple):
    id: int
    fragment_id: int


class Dependency(NamedTuple):
    dependant_id: int
    on_id: int


@dataclass(frozen=True, eq=False)
class Statement(Generic[Row]):
    name: str
    row: Callable[..., Row]
    sql: str
    # The release from which it is written another way, and that way.
    changed: tuple[str, str] | None = None

    def sql_for(self, release: Release) -> str:
        if self.changed and not release.is_before(self.changed[0]):
            return self.changed[1]
        return self.sql


VERSION = Statement("version()", str, "SELECT version()")
# A bare number meant seconds, and now means milliseconds.
TIMEOUT = Statement(
    "statement_timeout",
    str,
    f"SET statement_timeout = {SERVER_SECONDS}",
    ("v2.8.0", f"SET statement_timeout = '{SERVER_SECONDS}s'"),
)

# The other kinds of event hold DDL, or meta's options.
EVENTS = Statement(
    "rw_event_logs",
    Event,
    'SELECT "timestamp", event_type, info FROM rw_catalog.rw_event_logs WHERE event_type IN ('
    "'BARRIER_COMPLETE', 'COLLECT_BARRIER_FAIL', 'INJECT_BARRIER_FAIL', 'WORKER_NODE_PANIC', "
    "'SINK_FAIL', 'GLOBAL_RECOVERY_START', 'GLOBAL_RECOVERY_SUCCESS', 'GLOBAL_RECOVERY_FAILURE', "
    "'DATABASE_RECOVERY_START', 'DATABASE_RECOVERY_SUCCESS', 'DATABASE_RECOVERY_FAILURE') "
    'ORDER BY "timestamp"',
)
DATABASES = Statement("rw_databases", Database, "SELECT id, name FROM rw_catalog.rw_databases")
# `rw_relations` would show a user with no grants nothing, and not say so.
JOBS = Statement(
    "rw_streaming_jobs",
    Job,
    "SELECT job, name, status FROM rw_catalog.rw_streaming_jobs",
    ("v2.6.0", "SELECT id, name, status, database_id FROM rw_catalog.rw_streaming_jobs"),
)
NODES = Statement(
    "rw_worker_nodes",
    Node,
    "SELECT id, host, type, state, started_at FROM rw_catalog.rw_worker_nodes",
    (
        "v2.8.0",
        "SELECT id, host, type, state, started_at, is_iceberg_compactor "
        "FROM rw_catalog.rw_worker_nodes",
    ),
)
WRITE_LIMITS = Statement(
    "rw_hummock_compaction_group_configs",
    WriteLimit,
    "SELECT id, active_write_limit FROM rw_catalog.rw_hummock_compaction_group_configs "
    "WHERE active_write_limit IS NOT NULL",
)
RATE_LIMITS = Statement(
    "rw_rate_limit", RateLimit, "SELECT table_id, rate_limit FROM rw_catalog.rw_rate_limit"
)
PROGRESS = Statement(
    "rw_ddl_progress", Progress, "SELECT ddl_id, progress FROM rw_catalog.rw_ddl_progress"
)
SOURCES = Statement(
    "rw_sources", Source, "SELECT id, name, associated_table_id FROM rw_catalog.rw_sources"
)
FRAGMENTS = Statement(
    "rw_fragments",
    Fragment,
    "SELECT fragment_id, table_id, state_table_ids, flags FROM rw_catalog.rw_fragments",
)
ACTORS = Statement("rw_actors", Actor, "SELECT actor_id, fragment_id FROM rw_catalog.rw_actors")
DEPENDENCIES = Statement(
    "rw_depend", Dependency, "SELECT objid, refobjid FROM rw_catalog.rw_depend"
)

# PROGRESS is last, because before v2.8.0 it hangs for as long as a recovery lasts.
FOR_STATUS = (EVENTS, DATABASES, JOBS, NODES, WRITE_LIMITS, RATE_LIMITS, PROGRESS)
SELECTS = (SOURCES, FRAGMENTS, ACTORS, DEPENDENCIES, *FOR_STATUS)


def by_release() -> Iterator[tuple[str, str, str | None, str | None]]:
    """For `knowledge verify`: each form's owner, its SQL, and its `since` and `before`."""
    for statement in SELECTS:
        owner = f"the bot's own query of {statement.name}"
        release, later = statement.changed or (None, None)
        yield owner, statement.sql, None, release
        if later:
            yield owner, later, release, None
