import logging
import os
import shutil
import uuid
from types import SimpleNamespace

import psycopg
import pytest

from bot.catalog.git import open_repository
from bot.catalog.index import IndexFolder
from bot.catalog.indexing import build_index
from bot.catalog.knowledge import load_knowledge
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.settings import Settings
from tests.fake_cluster import fake_cluster
from tests.fake_source import make_repository

POSTGRES = os.environ.get("RWBOT_TEST_POSTGRES")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the developer's settings or data, or can reach Slack or GitHub."""
    for setting in Settings.model_fields.values():
        monkeypatch.delenv(setting.alias, raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RWBOT_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("RWBOT_SOURCE", str(tmp_path / "no-source"))
    monkeypatch.setenv("RWBOT_HOST", "127.0.0.1")
    monkeypatch.setenv("SLACK_API_URL", "http://127.0.0.1:1/api/")


@pytest.fixture(scope="session")
def source(tmp_path_factory):
    """The fake repository, and a data folder with both its releases indexed."""
    folder, data = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("indexed")
    commits = make_repository(folder)
    with open_repository(str(folder)) as repository:
        for release in commits:
            IndexFolder(data).save(build_index(repository, release)[0])
    return SimpleNamespace(
        folder=folder, commits=commits, data=data, knowledge=load_knowledge(cache_dir=data)
    )


@pytest.fixture
def indexed(source, tmp_path):
    """Gives the test's own data folder the fake repository's indexes."""
    return shutil.copytree(source.data, tmp_path / "data", dirs_exist_ok=True)


@pytest.fixture(scope="session")
def diagnoser(source):
    return Diagnoser(Library(source.knowledge, IndexFolder(source.data), "v3.0.3"))


@pytest.fixture
async def postgres_url():
    """A new, empty database on the server that RWBOT_TEST_POSTGRES names."""
    if not POSTGRES:
        pytest.skip("RWBOT_TEST_POSTGRES is not set")
    name = f"rwbot_{uuid.uuid4().hex}"
    admin = await psycopg.AsyncConnection.connect(POSTGRES, autocommit=True)
    await admin.execute(f"CREATE DATABASE {name}")
    yield f"{POSTGRES.rpartition('/')[0]}/{name}"
    await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await admin.close()


@pytest.fixture(autouse=True)
def own_log_handlers(monkeypatch):
    """A test that sets up logging would leave a handler on its own closed stream."""
    root, level = logging.getLogger(), logging.getLogger().level
    monkeypatch.setattr(root, "handlers", root.handlers[:])
    yield
    root.setLevel(level)


@pytest.fixture
async def cluster(postgres_url):
    async with fake_cluster(postgres_url) as fake:
        yield fake
