"""A database of each released format opens whole. Never edit the files in `formats/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import func, select

from bot.settings import load_settings
from bot.slack.delivery.tasks import TASK
from bot.store import open_store, schema
from bot.store.model import ChannelVisibility, Reply, SeenBefore
from tests.store.test_database import differences_from_schema

FORMATS = Path(__file__).with_name("formats")
ERROR = "record:cdc-state-backfill-finished"
THREAD = "1700000000.000100"
CARD = Reply(THREAD, THREAD, "1700000001.000100", ERROR)
ELSEWHERE = ChannelVisibility("C2", is_public=True, sees_others=True)


@pytest.fixture
async def format_1(settings):
    dialect = "postgresql" if settings.database_url else "sqlite"
    script = "".join(
        (FORMATS / f"0001-{part}.sql").read_text("utf-8") for part in (dialect, "rows")
    )
    if settings.database_url:
        with psycopg.connect(settings.database_url.get_secret_value()) as connection:
            connection.execute(script)
    else:
        settings.data_dir.mkdir()
        with closing(sqlite3.connect(settings.data_dir / "rwbot.db")) as connection:
            connection.executescript(script)
    async with open_store(settings) as store:
        yield store


async def test_format_1_becomes_the_present_schema_and_loses_no_row(format_1):
    rows = {"jobs": 4, "notes": 2}
    rows |= dict.fromkeys(["replies", "sightings", "tallies", "threads", "wrong_matches"], 1)
    assert await differences_from_schema(format_1) == []
    async with format_1.engine.connect() as connection:
        for name, count in rows.items():
            table = schema.metadata.tables[name]
            assert await connection.scalar(select(func.count()).select_from(table)) == count


async def test_the_history_in_format_1_is_read(format_1, diagnoser):
    assert await format_1.replies.to_message("C1", THREAD) == CARD
    assert await format_1.replies.release_of_thread("C1", THREAD) == "v2.5.3"
    [sighting] = await format_1.sightings.in_thread("C1", THREAD)
    assert sighting.ids == ("actor 4127", "job 7")
    assert ERROR in diagnoser.look_up(sighting.identity).entry.aliases
    tallies = await format_1.sightings.tallies([ERROR], ELSEWHERE)
    seen = await format_1.sightings.seen_before(tallies, "C2", None)
    assert seen == SeenBefore(1, "C1", THREAD, 1700000001)
    [wrong] = await format_1.replies.public_wrong_matches()
    assert wrong.reply_ts == "1700000151.000100"

    await format_1.notes.add(ERROR, ELSEWHERE, "U3", "cy", "A new one")
    notes = await format_1.notes.about([ERROR], ELSEWHERE)
    assert [(n.author_name, n.text) for n in notes] == [
        ("cy", "A new one"),
        ("ada", "Rolled back ✓"),
    ]


async def test_the_work_pending_in_format_1_is_taken_up(format_1):
    assert not await format_1.jobs.add(f"message:C1:{THREAD}", "lane", "")
    jobs = sorted(await format_1.jobs.claim(10), key=lambda job: job.id)
    answer, forget, recount = (TASK.validate_json(job.payload) for job in jobs)
    assert [job.unsure for job in jobs] == [True, False, False]
    assert answer.message.asked
    assert answer.message.text.endswith("invalid backfill state: row_count")
    assert [file.name for file in answer.message.files_to_read] == ["compute.log"]
    assert (forget.channel, forget.ts) == ("C1", "1700000200.000100")
    assert recount.card == CARD


async def test_format_2_becomes_the_present_schema_and_keeps_what_it_added(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "rwbot.db")) as connection:
        connection.executescript((FORMATS / "0002-sqlite.sql").read_text("utf-8"))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/rwbot.db")
    async with open_store(load_settings()) as store:
        assert await differences_from_schema(store) == []
        assert await store.questions.public_unanswered() == [("C1", "unknown", 1)]
        variants = await store.sightings.variants_on("C1", THREAD, CARD.reply_ts)
        assert list(variants) == ["production:0a1b2c3d4e5f:5f4e3d2c1b0a"]
