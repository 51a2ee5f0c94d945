import time
from types import SimpleNamespace

import pytest

from bot import store as store_package
from bot.settings import load_settings
from bot.store import jobs, notes, open_store, replies, sightings
from tests.store.pgbouncer import pgbouncer


@pytest.fixture
def pooled_url(postgres_url, tmp_path):
    """The same database, behind a PgBouncer in transaction mode."""
    with pgbouncer(postgres_url, tmp_path) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql", "pgbouncer"])
def settings(request, monkeypatch):
    """For a database that does not exist yet, or is empty."""
    if fixture := {"postgresql": "postgres_url", "pgbouncer": "pooled_url"}.get(request.param):
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue(fixture))
    return load_settings()


@pytest.fixture
async def store(settings):
    async with open_store(settings) as store:
        yield store


@pytest.fixture
async def replica(settings, store):
    """The same database, as another process has it."""
    async with open_store(settings) as replica:
        yield replica


@pytest.fixture
def clock(monkeypatch):
    """The store's time, which moves only when a test adds to `now`."""
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    for module in (store_package, jobs, notes, replies, sightings):
        monkeypatch.setattr(module, "time", clock)
    return clock
