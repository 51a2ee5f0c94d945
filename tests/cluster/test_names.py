"""From an error's ids to names, and to what a drop would take along."""

import pytest

from bot.diagnose.model import Subject
from bot.evidence.cluster.names import Name, Wanted, look_up
from tests.fake_cluster import ago


async def test_a_source_and_all_that_depends_on_it(client):
    found = await look_up(client, Wanted(subject=Subject("source", "12", ""), dependants=True))
    assert found.names == (Name("source 12", "pg_orders"),)
    # Not `ledger`, which is only written to by the sink.
    assert found.dependants == ("orders", "revenue", "to_ledger", "object 19")


@pytest.mark.parametrize("subject", [Subject("source", "21", ""), Subject("source", "", "clicks")])
async def test_a_connectors_source_stands_for_its_table(client, subject):
    found = await look_up(client, Wanted(subject=subject, dependants=True))
    assert (found.dropped, found.dependants) == ("clicks", ("top_pages",))


async def test_a_state_table_on_an_old_release(cluster, client):
    await cluster.runs("v2.3.0")
    found = await look_up(client, Wanted(ids=("table 16", "job 999")))
    assert found.names == (Name("table 16", "revenue", is_part=True),)


async def test_a_paste_from_another_cluster_gets_no_dependants(client):
    found = await look_up(client, Wanted(subject=Subject("source", "12", "users"), dependants=True))
    assert (found.contradicts, found.dropped, found.dependants) == ("users", "", ())


@pytest.mark.parametrize(
    ("logged", "is_named"), [(60, True), (600, False), (-3600, False), (None, False)]
)
async def test_an_actor_only_if_no_recovery_followed(cluster, client, logged, is_named):
    await cluster.crash(300)
    found = await look_up(client, Wanted(ids=("actor 4127",), seen_at=logged and ago(logged)))
    assert (found and found.names) == ((Name("actor 4127", "revenue", True),) if is_named else None)


async def test_an_empty_event_log_does_not_vouch_for_an_actor(cluster, client):
    await cluster.sql("DELETE FROM rw_event_logs")
    assert await look_up(client, Wanted(ids=("actor 4127",), seen_at=ago(60))) is None


async def test_unread_dependants_are_not_taken_for_none(cluster, client):
    cluster.drops_on = "rw_depend"
    found = await look_up(client, Wanted(ids=("job 13",), dependants=True))
    assert found.dropped == "orders"
    assert found.failure
