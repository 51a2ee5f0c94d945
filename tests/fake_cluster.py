"""PostgreSQL dressed as RisingWave: `rw_catalog` tables, behind a relay with its login and faults.

It shows that the bot does what it should with such rows. It cannot show that RisingWave has them.
"""

import asyncio
import re
import struct
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta

import psycopg
from psycopg.types.json import Jsonb
from yarl import URL

from bot.releases import Release

PASSWORD = "hunter2-s3cret"
# What the columns and events that must never be read hold.
FORBIDDEN = "never-read-this"
SLOT_GONE = "No replication slot found with name: orders_slot"

_ASKS_FOR_ENCRYPTION = (80877103, 80877104)
_CANCEL = 80877102
_TABLES = f"""
    CREATE SCHEMA rw_catalog;
    SET search_path = rw_catalog;
    CREATE TABLE rw_event_logs (unique_id varchar, timestamp timestamptz, event_type varchar,
        info jsonb);
    CREATE TABLE rw_databases (id int, name varchar);
    CREATE TABLE rw_streaming_jobs (id int, name varchar, status varchar, database_id int);
    CREATE TABLE rw_worker_nodes (id int, host varchar, type varchar, state varchar,
        started_at timestamptz, is_iceberg_compactor bool);
    CREATE TABLE rw_hummock_compaction_group_configs (id bigint, active_write_limit jsonb);
    CREATE TABLE rw_rate_limit (table_id int, rate_limit int);
    CREATE TABLE rw_ddl_progress (ddl_id bigint, progress varchar,
        ddl_statement varchar DEFAULT '{FORBIDDEN}');
    CREATE TABLE rw_sources (id int, name varchar, associated_table_id int,
        definition varchar DEFAULT '{FORBIDDEN}');
    CREATE TABLE rw_fragments (fragment_id int, table_id int, state_table_ids int[],
        flags varchar[], node varchar DEFAULT '{FORBIDDEN}');
    CREATE TABLE rw_actors (actor_id int, fragment_id int);
    CREATE TABLE rw_depend (objid int, refobjid int);
    CREATE FUNCTION rw_recovery_status() RETURNS varchar RETURN 'RUNNING';

    INSERT INTO rw_databases VALUES (1, 'dev'), (2, 'sales');
    INSERT INTO rw_hummock_compaction_group_configs VALUES (2, NULL), (3, NULL);
    INSERT INTO rw_worker_nodes SELECT row_number() OVER (), host || '-0.rw.svc',
        'WORKER_TYPE_' || type, 'RUNNING', now() - interval '3 days', false
        FROM (VALUES ('meta', 'META'), ('frontend', 'FRONTEND'), ('compute', 'COMPUTE_NODE'),
            ('compactor', 'COMPACTOR')) AS nodes (host, type);

    -- pg_orders -> orders -> revenue -> to_ledger, a sink into the table ledger. 19 is a view.
    INSERT INTO rw_sources VALUES (12, 'pg_orders', NULL), (21, 'clicks', 20);
    INSERT INTO rw_streaming_jobs SELECT *, 'CREATED', 1 FROM (VALUES (12, 'pg_orders'),
        (13, 'orders'), (15, 'revenue'), (17, 'to_ledger'), (18, 'ledger'), (20, 'clicks'),
        (22, 'top_pages')) AS jobs;
    INSERT INTO rw_depend VALUES (13, 12), (15, 13), (17, 15), (18, 17), (19, 15), (22, 20);
    INSERT INTO rw_fragments VALUES (1, 15, '{{15,16}}', '{{MVIEW}}'), (2, 17, '{{}}', '{{SINK}}');
    INSERT INTO rw_actors VALUES (4127, 1);
"""


def ago(seconds):
    return datetime.now(UTC) - timedelta(seconds=seconds)


@asynccontextmanager
async def fake_cluster(postgres_url):
    """A v3.0.3 that started three days ago, and has logged no barrier yet."""
    async with await psycopg.AsyncConnection.connect(postgres_url, autocommit=True) as admin:
        await admin.execute(_TABLES)
        # Named after it, `pg_catalog` no longer hides the stand-ins for version() and now().
        await admin.execute(
            f"ALTER DATABASE {admin.info.dbname} SET search_path = rw_catalog, pg_catalog"
        )
        cluster = FakeCluster(admin, URL(postgres_url))
        await cluster.runs("v3.0.3")
        start = {"metaNodeStart": {"opts": FORBIDDEN}}
        await cluster.event("META_NODE_START", 3 * 86400, start)
        await cluster.recovery("GLOBAL", "START", 3 * 86400, reason="bootstrap")
        await cluster.recovery("GLOBAL", "SUCCESS", 3 * 86400 - 5, reason="bootstrap")
        async with await asyncio.start_server(cluster.serve, "127.0.0.1", 0) as server:
            port = server.sockets[0].getsockname()[1]
            cluster.name = f"127.0.0.1:{port}"
            url = cluster.target.with_host("127.0.0.1").with_port(port)
            cluster.url = str(url.with_password(PASSWORD).with_query(None))
            yield cluster
            for writer in cluster.open:
                writer.transport.abort()


class FakeCluster:
    def __init__(self, admin, target):
        self.sql = admin.execute
        self.target = target
        # What the bot did.
        self.queries, self.logins, self.cancels, self.open, self.most_open = [], 0, 0, set(), 0
        # Patterns of the queries that get no answer, or a closed connection. "login" is one too.
        self.hangs_on = self.drops_on = None

    async def runs(self, release):
        self.release = Release(release)
        await self.reports(f"PostgreSQL 13.14.0-RisingWave-{release[1:]} (unknown)")
        if self.release.is_before("v2.8.0"):
            await self.sql("ALTER TABLE rw_worker_nodes DROP is_iceberg_compactor")
        if self.release.is_before("v2.6.0"):
            await self.sql("ALTER TABLE rw_streaming_jobs DROP database_id")
            await self.sql("ALTER TABLE rw_streaming_jobs RENAME id TO job")

    async def reports(self, version):
        await self.sql(f"CREATE OR REPLACE FUNCTION version() RETURNS text RETURN '{version}'")

    async def event(self, kind, seconds_ago, info):
        row = ago(seconds_ago), kind, Jsonb(info)
        await self.sql("INSERT INTO rw_event_logs VALUES ('', %s, %s, %s)", row)

    async def barrier(self, seconds_ago=1, took=0.2, database=1):
        fields = {"durationSec": took, "command": "barrier"}
        fields |= {} if self.release.is_before("v2.8.4") else {"databaseId": database}
        await self.event("BARRIER_COMPLETE", seconds_ago, {"barrierComplete": fields})

    async def recovery(self, scope, stage, seconds_ago, **fields):
        info = {"recovery": {scope.lower() + stage.title(): fields}}
        await self.event(f"{scope}_RECOVERY_{stage}", seconds_ago, info)

    async def crash(self, seconds_ago, error=SLOT_GONE, database=1):
        """One turn of a loop, which ends in a success."""
        await self.event(
            "COLLECT_BARRIER_FAIL", seconds_ago, {"collectBarrierFail": {"error": error}}
        )
        await self.recovery("DATABASE", "START", seconds_ago - 1, databaseId=database)
        await self.recovery("DATABASE", "SUCCESS", seconds_ago - 2, databaseId=database)

    async def sink_fails(self, seconds_ago, error, name="to_ledger"):
        fields = {"sinkId": 17, "sinkName": name, "connector": "kafka", "error": error}
        await self.event("SINK_FAIL", seconds_ago, {"sinkFail": fields})

    async def creates(self, name, rate_limit=None):
        await self.sql("INSERT INTO rw_streaming_jobs VALUES (30, %s, 'CREATING', 1)", [name])
        await self.sql("INSERT INTO rw_ddl_progress VALUES (30, '12.50% (1/8)')")
        if rate_limit is not None:
            await self.sql("INSERT INTO rw_rate_limit VALUES (30, %s)", [rate_limit])

    async def serve(self, from_bot, to_bot):
        self.open.add(to_bot)
        with suppress(OSError, asyncio.IncompleteReadError):
            if startup := await self._log_in(from_bot, to_bot):
                self.most_open = max(self.most_open, len(self.open))
                await self._relay(startup, from_bot, to_bot)
        self.open.discard(to_bot)
        to_bot.close()

    async def _log_in(self, from_bot, to_bot):
        while (code := _code(startup := await _sized(from_bot))) in _ASKS_FOR_ENCRYPTION:
            to_bot.write(b"N")
        if code == _CANCEL:
            self.cancels += 1
            return None
        self.logins += 1
        if self.hangs_on == "login":
            await from_bot.read()
            return None
        to_bot.write(_message(b"R", struct.pack("!I", 3)))
        await from_bot.readexactly(1)
        if (password := (await _sized(from_bot))[4:-1].decode()) != PASSWORD:
            # RisingWave does not echo it, but a proxy might.
            to_bot.write(_error(f"Invalid password {password}"))
            return None
        return startup

    async def _relay(self, startup, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self.target.host, self.target.port)
        answering = asyncio.create_task(_copy(from_server, to_bot))
        to_server.write(startup)
        try:
            while (kind := await from_bot.readexactly(1)) != b"X":
                assert kind == b"Q", "only simple queries work on every release"
                self.queries.append(query := (await _sized(from_bot))[4:-1].decode())
                if self.drops_on and re.search(self.drops_on, query):
                    return
                if not (self.hangs_on and re.search(self.hangs_on, query)):
                    to_server.write(_message(b"Q", self._for_postgres(query).encode() + b"\0"))
        finally:
            answering.cancel()
            to_server.close()

    def _for_postgres(self, query):
        """Before v2.8.0 the timeout is a number of seconds, and a unit is refused."""
        if query.startswith("SET") and self.release.is_before("v2.8.0"):
            return re.sub(r"= (.*)", r"= '\1s'", query)
        return query


async def _sized(reader):
    size = await reader.readexactly(4)
    return size + await reader.readexactly(int.from_bytes(size) - 4)


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


def _code(startup):
    return int.from_bytes(startup[4:8])


def _message(kind, body):
    return kind + struct.pack("!I", len(body) + 4) + body


def _error(text):
    return _message(b"E", f"SERROR\0CXX000\0M{text}\0\0".encode())
