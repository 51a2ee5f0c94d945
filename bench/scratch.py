"""Throwaway data for the benchmarks, so that they touch nothing of a real bot's."""

import shutil
import sys
import tempfile
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from bot.catalog.index import IndexFolder
from bot.settings import load_settings

POSTGRES_HELP = "a PostgreSQL server on which a scratch database may be created"


@asynccontextmanager
async def scratch_settings(postgres: str | None) -> AsyncIterator[dict[str, str]]:
    """Variables for a new data folder with your release's index, and an empty database."""
    settings = load_settings()
    release = settings.rw_version
    index = IndexFolder(settings.data_dir).load(release)
    if index is None:
        sys.exit(f"Run `rwbot index {release}` first.")
    folder = Path(tempfile.mkdtemp(prefix="rwbot-bench-"))
    try:
        IndexFolder(folder).save(index)
        # With a source that does not exist, the bot's background work fetches nothing.
        variables = {
            "RWBOT_DATA_DIR": str(folder),
            "RWBOT_RW_VERSION": release,
            "RWBOT_SOURCE": str(folder / "no-source"),
        }
        if postgres is None:
            yield variables | {"DATABASE_URL": f"sqlite:///{folder}/rwbot.db"}
        else:
            async with _database_on(postgres) as url:
                yield variables | {"DATABASE_URL": url}
    finally:
        shutil.rmtree(folder)


@asynccontextmanager
async def _database_on(server: str) -> AsyncIterator[str]:
    name = f"rwbot_bench_{uuid.uuid4().hex}"
    admin = await psycopg.AsyncConnection.connect(server, autocommit=True)
    await admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
    finally:
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await admin.close()
