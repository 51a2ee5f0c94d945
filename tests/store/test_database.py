"""Opening a database: its URL, its migrations, and what is said when it cannot be used."""

import asyncio
import stat
import sys
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from bot.errors import UserError
from bot.settings import load_settings
from bot.store import open_store, schema
from tests.standin import free_port


async def start(settings=None):
    async with open_store(settings or load_settings()) as store:
        return store.engine.dialect.name, await store.jobs.add("key", "lane", "")


async def refusal(settings=None):
    with pytest.raises(UserError) as raised:
        await start(settings)
    return str(raised.value)


async def differences_from_schema(store):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async with store.engine.connect() as connection:
        return await connection.run_sync(differences)


async def test_the_migrations_make_what_the_schema_describes(store):
    assert await differences_from_schema(store) == []


async def test_first_starts_can_come_together(settings):
    # Alembic keeps its state in globals, so each start needs a process of its own.
    script = (
        "import asyncio; from tests.store.test_database import start;"
        "print(flush=True); input(); print(asyncio.run(start())[1])"
    )
    pipe = asyncio.subprocess.PIPE
    starts = [
        await asyncio.create_subprocess_exec(
            sys.executable, "-c", script, stdin=pipe, stdout=pipe, cwd=Path(__file__).parents[2]
        )
        for _ in range(3)
    ]
    for process in starts:
        await process.stdout.readline()
    said = await asyncio.gather(*(process.communicate(b"\n") for process in starts))
    assert sorted(out.strip() for out, _ in said) == [b"False", b"False", b"True"]


async def test_the_default_is_a_private_file_in_the_data_folder(tmp_path):
    assert await start() == ("sqlite", True)
    assert await start() == ("sqlite", False)
    assert stat.S_IMODE((tmp_path / "data/rwbot.db").stat().st_mode) == 0o600


async def test_a_url_can_name_a_file(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/new/bot.db")
    await start()
    assert (tmp_path / "new/bot.db").stat().st_size


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("hunter2", "must be postgres://"),
        ("mysql://bot:hunter2@127.0.0.1/bot", "must be postgres://"),
        ("postgres://bot:hunter2@127.0.0.1:port/bot", "must be postgres://"),
        ("postgres://bot:hunter2@127.0.0.1:99999/bot", "must be postgres://"),
        ("sqlite:///:memory:", "must be postgres://"),
        ("postgres://bot:hunter2@127.0.0.1:{port}/bot", "cannot open the database"),
        ("postgres://bot:hunter2@127.0.0.1:{port}/bot?sslmode=perhaps", "sslmode"),
        ("postgres://bot:hunter2@127.0.0.1:{port}/bot?connect_timeout=soon", "connect_timeout"),
    ],
)
async def test_a_bad_url_is_named_without_its_password(monkeypatch, url, said):
    monkeypatch.setenv("DATABASE_URL", url.format(port=free_port()))
    reason = await refusal()
    assert reason.startswith("DATABASE_URL: ")
    assert said in reason
    assert "hunter2" not in reason


async def test_a_database_that_the_server_lacks_is_named(monkeypatch, postgres_url):
    monkeypatch.setenv("DATABASE_URL", f"{postgres_url}_typo")
    assert '_typo" does not exist' in await refusal()


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "data/rwbot.db"
    file.parent.mkdir()
    file.write_text("my notes\n" * 100)
    assert await refusal() == "RWBOT_DATA_DIR: cannot open the database: file is not a database"
    assert file.read_text() == "my notes\n" * 100


async def test_a_newer_database_is_refused(settings, store):
    async with store.engine.begin() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "Upgrade rwbot" in await refusal(settings)
