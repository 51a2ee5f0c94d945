"""What the bot makes of a cluster in each state."""

import pytest

from tests.fake_cluster import FORBIDDEN, SLOT_GONE

SEALED = "ledger shard 7 is sealed and cannot be rotated"
RESET = "get error from control stream, in worker node 3: connection reset by peer"


def verdict(status):
    first = [f.record.id if f.record else f.entry.title for f in status.diagnosis.findings[:1]]
    return status.state, status.playbook, *first


def unchecked(status):
    return {check: seen.said for check, seen in status.checks.items() if seen.is_unchecked}


@pytest.mark.parametrize("release", ["v2.3.0", "v2.5.3", "v2.6.0", "v2.7.4", "v2.8.0", "v3.0.3"])
async def test_healthy_on_every_release(cluster, status, release):
    await cluster.runs(release)
    await cluster.barrier()
    found = await status()
    assert verdict(found) == ("healthy", None)
    assert found.snapshot.release == release
    assert not [result.failure for result in found.snapshot.results.values() if result.failure]
    unit = "2" if release < "v2.8" else "'2s'"
    assert cluster.queries[1] == f"SET statement_timeout = {unit}"
    assert FORBIDDEN not in repr(found.snapshot)


async def test_a_crash_loop_that_reports_running_ends_in_its_cause(cluster, status):
    for seconds_ago in (95, 65, 35, 5):
        await cluster.crash(seconds_ago)
    await cluster.barrier(1)
    await cluster.sink_fails(2, SEALED)
    found = await status()
    assert verdict(found) == ("unhealthy", None, "pg-cdc-slot-missing")
    assert [finding.count for finding in found.diagnosis.findings] == [4]


async def test_a_slow_loop_is_unhealthy_between_its_turns(cluster, status):
    for seconds_ago in (780, 480, 180):
        await cluster.crash(seconds_ago)
    await cluster.barrier()
    assert (await status()).state == "unhealthy"


async def test_a_recovery_that_has_held_is_healthy(cluster, status):
    await cluster.crash(180)
    await cluster.barrier()
    found = await status()
    assert verdict(found) == ("healthy", None, "pg-cdc-slot-missing")
    assert found.diagnosis.findings[0].standing == "recovered"


async def test_a_loop_with_no_cause_in_its_errors_gets_the_playbook(cluster, status):
    await cluster.crash(10, RESET)
    assert verdict(await status())[:2] == ("unhealthy", "recovery-loop")


async def test_a_recovery_that_never_ended_keeps_its_cause(cluster, status):
    await cluster.barrier(7300)
    await cluster.recovery("GLOBAL", "START", 7200, reason=f"failed over: {SLOT_GONE}")
    found = await status()
    assert verdict(found) == ("unhealthy", None, "pg-cdc-slot-missing")
    assert "Still recovering: the cluster" in found.checks["recent-recoveries"].said


@pytest.mark.parametrize(("database", "state"), [(2, "unhealthy"), (99, "healthy")])
async def test_a_database_left_recovering_counts_unless_dropped(cluster, status, database, state):
    await cluster.runs("v2.5.3")
    await cluster.recovery("GLOBAL", "SUCCESS", 7200, recoveringDatabaseIds=[database])
    await cluster.barrier()
    assert (await status()).state == state


async def test_a_stall_with_a_frozen_now_and_only_old_errors(cluster, status):
    await cluster.crash(86400)
    await cluster.barrier(600)
    last_commit = "(SELECT max(timestamp) FROM rw_event_logs)"
    await cluster.sql(f"CREATE FUNCTION now() RETURNS timestamptz RETURN {last_commit}")
    found = await status()
    assert verdict(found) == ("unhealthy", "barrier-stuck")
    assert "10 minutes ago" in found.checks["barrier-age"].said


async def test_an_error_that_is_over_does_not_explain_a_stall(cluster, status):
    await cluster.crash(800)
    await cluster.barrier(300)
    assert verdict(await status())[:2] == ("unhealthy", "barrier-stuck")


async def test_slow_barriers(cluster, status):
    await cluster.barrier(took=45)
    assert verdict(await status()) == ("unhealthy", "barrier-stuck")


@pytest.mark.parametrize(
    ("has_job", "seconds_ago", "state"),
    [(True, 600, "unhealthy"), (False, 600, "healthy"), (True, None, "unknown")],
)
async def test_one_database_cannot_vouch_for_another(cluster, status, has_job, seconds_ago, state):
    await cluster.barrier()
    if seconds_ago:
        await cluster.barrier(seconds_ago, database=2)
    if has_job:
        await cluster.sql("INSERT INTO rw_streaming_jobs VALUES (40, 'leads', 'CREATED', 2)")
    assert (await status()).state == state


async def test_a_write_stall_comes_before_the_barriers_that_it_holds(cluster, status):
    await cluster.barrier(600)
    await cluster.sql(
        """UPDATE rw_hummock_compaction_group_configs
        SET active_write_limit = '{"reason": "too many L0 sub levels"}' WHERE id = 2"""
    )
    found = await status()
    assert verdict(found) == ("unhealthy", "write-stall")
    assert "too many L0" in found.checks["write-stall"].said


@pytest.mark.parametrize(
    ("limit", "expected"), [(0, ("unhealthy", "create-stuck")), (500, ("healthy", None))]
)
async def test_a_paused_create(cluster, status, limit, expected):
    await cluster.barrier()
    await cluster.creates("big_join", limit)
    found = await status()
    assert verdict(found) == expected
    assert found.checks["creating-jobs"].said == "big_join (12.50% (1/8))."


async def test_a_running_job_may_be_paused_on_purpose(cluster, status):
    await cluster.barrier()
    await cluster.sql("INSERT INTO rw_rate_limit VALUES (12, 0), (12, 0)")
    found = await status()
    assert (found.state, found.checks["rate-limit"].said) == ("healthy", "pg_orders is paused (0).")


async def test_a_failing_sink_beside_fresh_barriers_and_its_secret(cluster, status):
    await cluster.barrier()
    await cluster.sink_fails(20, f"{SEALED}: postgres://app:pa55w0rd@db/x")
    found = await status()
    assert (found.state, found.has_cause) == ("unhealthy", True)
    assert found.diagnosis.findings[0].subject.name == "to_ledger"
    assert "pa55w0rd" not in str(found.to_json())


async def test_restarted_and_missing_nodes(cluster, status):
    await cluster.barrier(20)
    await cluster.sql("UPDATE rw_worker_nodes SET started_at = now() WHERE host LIKE 'front%'")
    await cluster.sql("DELETE FROM rw_worker_nodes WHERE host LIKE 'compute%'")
    found = await status()
    assert verdict(found) == ("unhealthy", "node-oom")
    assert "no compute node is running, frontend-0 started" in found.checks["restarted-nodes"].said


async def test_an_empty_event_log_proves_nothing(cluster, status):
    await cluster.sql("DELETE FROM rw_event_logs")
    found = await status()
    assert verdict(found) == ("unknown", None)
    assert set(unchecked(found)) == {"barrier-age", "recent-recoveries", "failing-sinks"}


async def test_with_no_job_an_old_barrier_is_no_stall(cluster, status):
    await cluster.barrier(600)
    await cluster.sql("DELETE FROM rw_streaming_jobs")
    assert verdict(await status()) == ("unknown", None)


async def test_a_barrier_from_the_future_is_not_fresh(cluster, status):
    await cluster.barrier(-3600)
    found = await status()
    assert found.state == "unknown"
    assert "clock" in unchecked(found)["barrier-age"]


async def test_rows_of_another_form_end_only_their_own_check(cluster, status):
    await cluster.barrier()
    await cluster.sql("UPDATE rw_hummock_compaction_group_configs SET active_write_limit = '[1]'")
    await cluster.sql("DROP TABLE rw_rate_limit")
    assert set(unchecked(await status())) == {"write-stall", "rate-limit"}


@pytest.mark.parametrize(
    ("version", "reason"),
    [("PostgreSQL 13.14.0-RisingWave-2.2.6 (x)", "v2.2.6"), ("PostgreSQL 15.4", "not RisingWave")],
)
async def test_another_server_is_asked_nothing_more(cluster, status, version, reason):
    await cluster.barrier()
    await cluster.reports(version)
    found = await status()
    assert found.state == "unknown"
    assert reason in unchecked(found)["barrier-age"]
    assert cluster.queries == ["SELECT version()"]
