"""The bot adds no load to a sick cluster, reads nothing secret, and keeps its password."""

import asyncio
import logging
import re

import pytest

from bot.errors import UserError
from bot.evidence.cluster import client as sharing
from bot.evidence.cluster import connection, statements
from bot.evidence.cluster.address import Address
from bot.evidence.cluster.client import Cluster
from bot.evidence.cluster.statements import FOR_STATUS, SELECTS
from tests.fake_cluster import FORBIDDEN, PASSWORD


@pytest.fixture
def short_deadlines(monkeypatch):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 0.7)
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 1.5)


def failures(snapshot):
    return {s.name: result.failure for s, result in snapshot.results.items() if result.failure}


def test_every_statement_selects_named_columns_of_one_catalog_table():
    for _, sql, _, _ in statements.by_release():
        form = r'SELECT [\w", ]+ FROM rw_catalog\.\w+(?: WHERE [\w\',() ]+?)?(?: ORDER BY "\w+")?'
        assert re.fullmatch(form, sql)
        assert (sql.count("SELECT"), sql.count("rw_catalog")) == (1, 1)


async def test_no_definition_option_or_plan_is_read(cluster, client):
    await cluster.creates("big_join")
    for kind in ("CREATE_STREAM_JOB_FAIL", "DIRTY_STREAM_JOB_CLEAR", "AUTO_SCHEMA_CHANGE_FAIL"):
        await cluster.event(kind, 5, {"event": {"definition": FORBIDDEN}})
    snapshot = await client.read(*SELECTS)
    assert not failures(snapshot)
    assert FORBIDDEN not in repr(snapshot)
    assert cluster.queries == [s.sql_for(cluster.release) for s in snapshot.results]


async def test_a_storm_of_questions_is_one_reading(cluster, client):
    await asyncio.gather(*(client.read(*FOR_STATUS) for _ in range(200)))
    await client.read(statements.JOBS)
    assert (cluster.logins, len(cluster.queries)) == (1, 2 + len(FOR_STATUS))


async def test_results_are_shared_only_briefly(cluster, client, monkeypatch):
    monkeypatch.setattr(sharing, "SHARE_SECONDS", 0)
    await client.read(statements.JOBS)
    await cluster.creates("big_join")
    assert "big_join" in repr(await client.read(statements.JOBS))


async def test_different_questions_take_turns_on_one_connection(cluster, client):
    await asyncio.gather(*map(client.read, SELECTS))
    assert cluster.most_open == 1


@pytest.mark.parametrize("table", ["rw_event_logs", "rw_ddl_progress"])
async def test_a_hung_query_is_left_and_not_cancelled(cluster, client, short_deadlines, table):
    cluster.hangs_on = table
    assert failures(await client.read(*FOR_STATUS)) == {table: "no answer within 0.7 seconds"}
    await asyncio.sleep(0.1)
    assert (cluster.cancels, cluster.most_open, cluster.open) == (0, 1, set())


async def test_a_hung_query_is_not_sent_again_at_once(
    cluster, client, short_deadlines, monkeypatch
):
    monkeypatch.setattr(sharing, "SHARE_SECONDS", 0)
    cluster.hangs_on = "rw_ddl_progress"
    for _ in range(3):
        assert list(failures(await client.read(*FOR_STATUS))) == ["rw_ddl_progress"]
    assert sum("rw_ddl_progress" in query for query in cluster.queries) == 1


async def test_the_server_ends_a_slow_query_itself(cluster, client, monkeypatch):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 30)
    await cluster.runs("v2.7.4")
    await cluster.sql("BEGIN; LOCK rw_databases")
    assert "timeout" in failures(await client.read(*FOR_STATUS))["rw_databases"]
    assert cluster.logins == 1


async def test_when_everything_hangs_the_rest_is_not_tried(
    cluster, client, short_deadlines, monkeypatch
):
    monkeypatch.setattr(sharing, "READ_SECONDS", 1)
    cluster.hangs_on = "rw_catalog"
    snapshot = await client.read(*FOR_STATUS)
    assert (snapshot.release, len(failures(snapshot))) == ("v3.0.3", len(FOR_STATUS))
    assert cluster.logins <= 2


async def test_a_dropped_connection_costs_one_check(cluster, client):
    cluster.drops_on = "rw_worker_nodes"
    assert list(failures(await client.read(*FOR_STATUS))) == ["rw_worker_nodes"]


@pytest.mark.parametrize("hang", ["login", "version", "SET"])
async def test_a_frontend_that_hangs_is_tried_once(cluster, client, short_deadlines, hang):
    cluster.hangs_on = hang
    for snapshot in await asyncio.gather(*map(client.read, SELECTS)):
        assert all(" within " in result.failure for result in snapshot.results.values())
    await asyncio.sleep(0.1)
    assert (cluster.logins, cluster.cancels, cluster.open) == (1, 0, set())


async def test_an_asker_who_gives_up_leaves_nothing_open(cluster, client):
    cluster.hangs_on = "rw_event_logs"
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(client.read(*FOR_STATUS), 0.5)
    cluster.hangs_on = None
    assert not failures(await client.read(*FOR_STATUS))
    assert (cluster.cancels, cluster.most_open) == (0, 1)


async def test_a_refused_login_says_why_without_the_password(cluster, caplog):
    caplog.set_level(logging.DEBUG)
    address = Address.parse(cluster.url.replace(PASSWORD, "wr0ng%2Fword"))
    snapshot = await Cluster(address).read(*FOR_STATUS)
    assert failures(snapshot)["rw_event_logs"].startswith("could not connect: Invalid password")
    assert "wr0ng" not in f"{snapshot} {address} {caplog.text}"


@pytest.mark.parametrize(
    "url",
    [
        "host=db password=s3cret",
        "mysql://me:s3cret@db/dev",
        "postgres://me:s3cret/x@db/dev",
        "postgres://me:12/s3cret@db/dev",
        "postgres://me:p@s3cret/x@db/dev",
        "postgres://me:p@s3cret#x@db/dev",
        "postgres://me:[s3cret@db/dev",
        "postgres://me:s3cret@a,b/dev",
        "postgres://me@db/dev?s3cret=1",
        "postgres://db/dev",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(UserError, match="RWBOT_CLUSTER_URL") as refusal:
        Address.parse(url)
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("postgres://me:p@ss@rw.prod", "rw.prod:4566"),
        ("postgresql://me@[::1]:5/x", "[::1]:5"),
        ("postgres://me@cloud/dev?options=--tenant%3Dabc&sslmode=verify-full", "abc at cloud:4566"),
        ("postgres://abc;me:p@cloud/dev", "abc at cloud:4566"),
    ],
)
def test_a_cluster_is_named_by_its_address(url, name):
    assert Address.parse(url).name == name
