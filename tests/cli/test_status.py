"""The live cluster in the terminal."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.fake_cluster import SLOT_GONE


@pytest.fixture
def run(rwbot, cluster, indexed, monkeypatch):
    """In a thread, since this event loop serves the cluster."""
    monkeypatch.setenv("RWBOT_CLUSTER_URL", cluster.url)
    return lambda *arguments: asyncio.to_thread(rwbot, *arguments)


async def test_each_state_has_its_exit_status(run, cluster):
    async def status():
        done = await run("status", "--json")
        found = json.loads(done.out)
        records = [finding["record"] for finding in found["findings"]]
        return done.status, found["state"], found["playbook"], records

    assert await status() == (2, "unknown", None, [])
    await cluster.barrier(600)
    assert await status() == (1, "unhealthy", "barrier-stuck", [])
    assert "Barriers are slow or stuck" in (await run("status")).out
    await cluster.barrier()
    assert await status() == (0, "healthy", None, [])
    await cluster.crash(5, f"Actor 4127 exited unexpectedly: source_id=12: {SLOT_GONE}")
    assert await status() == (1, "unhealthy", None, ["pg-cdc-slot-missing"])
    said = (await run("status")).out
    assert "source 12 is pg_orders" in said
    assert "actor 4127 is" not in said


async def test_explain_takes_the_clusters_release_unless_one_is_set(run, cluster, monkeypatch):
    await cluster.runs("v2.5.3")
    assert json.loads((await run("explain", "--json", SLOT_GONE)).out)["release"] == "v2.5.3"
    monkeypatch.setenv("RWBOT_RW_VERSION", "v3.0.3")
    assert json.loads((await run("explain", "--json", SLOT_GONE)).out)["release"] == "v3.0.3"
    assert cluster.logins == 1


async def test_explain_answers_when_the_cluster_does_not(run, cluster):
    cluster.hangs_on = "login"
    done = await run("explain", SLOT_GONE)
    assert (done.status, "did not say its release" in done.err) == (0, True)


async def test_explain_goes_through_a_playbook(run, cluster):
    await cluster.barrier()
    await cluster.creates("big_join", rate_limit=0)
    assert "big_join is paused" in (await run("explain", "create-stuck")).out


async def test_doctor_tries_every_statement(run, cluster):
    await cluster.sql("DROP TABLE rw_actors")
    said = (await run("doctor")).out
    assert f"FAIL  Cluster: {cluster.name} runs v3.0.3" in said
    assert 'rw_actors: relation "rw_catalog.rw_actors" does not exist' in said
    assert said.count(": works") == 12


def test_status_with_no_cluster(rwbot):
    done = rwbot("status")
    assert (done.status, "RWBOT_CLUSTER_URL is not set" in done.err) == (2, True)


def test_without_the_setting_explain_loads_no_driver():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "explain", SLOT_GONE]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "bot.answer" in done.stderr
    assert "psycopg" not in done.stderr
