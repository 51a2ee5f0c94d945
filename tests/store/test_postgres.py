"""PostgreSQL's URLs as hosts and other drivers write them, and a server that hangs."""

import asyncio

import psycopg
import pytest
from sqlalchemy import make_url, text

from bot.errors import UserError
from bot.settings import load_settings
from bot.store import open_store, postgres
from bot.store.database import DATABASE_ERRORS
from tests.faults.relay import Relay


@pytest.fixture
def store_at(monkeypatch):
    def store_at(url):
        monkeypatch.setenv("DATABASE_URL", url)
        return open_store(load_settings())

    return store_at


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgres://a:p%40ss w+rd%25@db/my%20db", {"password": "p@ss w+rd%", "dbname": "my db"}),
        ("postgres://a:p/s#s?@db/bot", {"password": "p/s#s?", "host": "db"}),
        ("postgres://a@[::1]:5433/bot", {"host": "::1", "port": "5433"}),
        ("postgres://a@one,two/bot", {"host": "one,two"}),
        ("postgres://a@%2Frun%2Fpg/bot", {"host": "/run/pg"}),
        ("postgres:///bot?host=/cloudsql/a:b:c", {"host": "/cloudsql/a:b:c"}),
        ("postgres:///?host=one:1,two:2&database=b", {"port": "1,2", "dbname": "b"}),
        ("postgres://a@db/bot?user=b&dbname=c", {"user": "a", "dbname": "bot"}),
        ("postgres://db/bot?sslmode=disable&sslmode=verify_full", {"sslmode": "verify-full"}),
        ("postgres://db/bot?ssl=true", {"sslmode": "require", "connect_timeout": 10}),
        ("postgres://db/bot?connect_timeout=3", {"connect_timeout": "3"}),
    ],
)
def test_each_part_of_a_url_reaches_libpq(url, expected):
    options = postgres.connection_options(make_url(url))
    assert {name: options.get(name) for name in expected} == expected


@pytest.mark.parametrize("server", ["postgres_url", "pooled_url"])
@pytest.mark.parametrize(
    ("scheme", "query"),
    [
        ("postgres", ""),
        ("postgresql", "?sslmode=prefer&channel_binding=require"),
        ("postgresql+asyncpg", "?application_name=rwbot&TimeZone=UTC"),
        ("postgresql+psycopg", "?connect_timeout=5&keepalives_idle=30&gssencmode=disable"),
    ],
)
def test_urls_are_taken_as_hosts_hand_them_out(request, store_at, server, scheme, query):
    async def start(url):
        async with store_at(f"{scheme}://{url.partition('://')[2]}{query}") as store:
            return await store.jobs.add("key", "lane", "")

    assert asyncio.run(start(request.getfixturevalue(server)))


async def test_any_other_option_is_a_setting_of_the_server(store_at, postgres_url):
    query = "?search_path=none,%20public&options=-c%20work_mem%3D5MB"
    async with store_at(postgres_url + query) as store, store.engine.connect() as connection:
        assert await connection.scalar(text("SHOW search_path")) == "none, public"
        assert await connection.scalar(text("SHOW work_mem")) == "5MB"
    with pytest.raises(UserError, match="sslmod"):
        async with store_at(f"{postgres_url}?sslmod=require"):
            pass


async def test_a_server_that_hangs_is_given_up_on_and_used_again(
    store_at, postgres_url, monkeypatch
):
    monkeypatch.setattr(postgres, "CONNECT_SECONDS", 2)
    async with Relay(postgres_url) as relay, store_at(relay.url) as store, asyncio.timeout(60):
        with monkeypatch.context() as patch:
            patch.setattr(postgres, "ANSWER_SECONDS", 0.5)
            async with store.engine.connect() as connection:
                relay.freeze()
                with pytest.raises(DATABASE_ERRORS, match="did not answer in time"):
                    await connection.scalar(text("SELECT 1"))
            with pytest.raises(DATABASE_ERRORS, match="timeout"):
                await store.jobs.depth()
        relay.mend()
        assert await store.jobs.depth() == 0


async def test_a_query_that_is_given_up_on_leaves_the_server(store_at, postgres_url):
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'jobs'::regclass"
    async with store_at(postgres_url) as store, asyncio.timeout(60):
        with psycopg.connect(postgres_url) as other:
            other.execute("LOCK TABLE jobs")
            query = asyncio.create_task(store.jobs.depth())
            while not other.execute(waiting).fetchall():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            query.cancel()
            while other.execute(waiting).fetchall():  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            await asyncio.wait([query])
        assert query.cancelled()
        assert await store.jobs.depth() == 0


async def test_a_read_only_server_opens_but_fails_the_test_of_writing(store_at, postgres_url):
    async with store_at(postgres_url):
        pass
    async with store_at(f"{postgres_url}?default_transaction_read_only=on") as store:
        with pytest.raises(DATABASE_ERRORS, match="read-only"):
            await store.jobs.check_writable()
