"""A full disk, a revoked token, a clock set back: each is noticed, and nobody is left waiting."""

import asyncio
import errno
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy.exc import DataError, OperationalError

from bot import disk
from bot.errors import UserError
from bot.reading.files import CHUNK_BYTES
from bot.settings import load_settings
from bot.slack.delivery import queue, responder
from bot.slack.runtime import readiness
from bot.store import jobs
from tests.probing import get
from tests.slack.samples import FINISHED
from tests.slack.test_operating import doctor
from tests.standin import BOT_TOKEN, free_port

needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture
def full_folders(monkeypatch):
    """Add a folder to fill it, or None for the temporary one."""
    full, real = set(), tempfile.TemporaryFile

    def temporary_file(*arguments, dir=None, **how):
        return Path("/dev/full").open("w+b") if dir in full else real(*arguments, dir=dir, **how)

    monkeypatch.delenv("TMPDIR", raising=False)
    monkeypatch.setattr(tempfile, "TemporaryFile", temporary_file)
    return full


@pytest.fixture
async def readyz(slack, stopped_bot, monkeypatch):
    """Starts the bot, and gives a way to wait for a status and read its reason."""
    monkeypatch.setattr(readiness, "READY_SECONDS", 30)
    await stopped_bot.start(PORT=(port := free_port()))

    async def readyz(status):
        async def reason():
            got, text = await get(port, "/readyz")
            return got == status and text

        return await slack.until(reason)

    await readyz(200)
    return readyz


@needs_dev_full
@pytest.mark.parametrize("name", ["data", "temporary"])
async def test_a_full_folder_fails_readyz_and_doctor(readyz, full_folders, indexed, name):
    full_folders.add(indexed if name == "data" else None)
    assert f"the {name} folder is full" in await readyz(503)
    status, faults = await doctor()
    assert (status, list(faults)) == (1, ["Disk"])
    full_folders.clear()
    await readyz(200)


def test_a_data_folder_may_be_read_only_if_the_database_is_elsewhere(tmp_path):
    (tmp_path / "file").touch()
    disk.check_data_folder(tmp_path / "file/data", may_be_read_only=True)
    with pytest.raises(UserError, match="read-only"):
        disk.check_data_folder(tmp_path / "file/data", may_be_read_only=False)


async def test_a_database_that_takes_no_writes_fails_readyz_and_doctor(readyz, stopped_bot):
    trigger = "CREATE TRIGGER full BEFORE INSERT ON jobs BEGIN SELECT RAISE(FAIL, 'no room'); END"
    await asyncio.to_thread(stopped_bot.rows, trigger)
    assert "cannot be written to" in await readyz(503)
    assert await doctor() == (1, {"Database": "cannot be written to: no room"})


async def test_a_revoked_token_fails_readyz_and_doctor_but_an_outage_does_not(
    slack, monkeypatch, stopped_bot
):
    monkeypatch.setattr(readiness, "TOKEN_CHECK_SECONDS", 0)
    monkeypatch.setattr(readiness, "READY_SECONDS", 30)
    await stopped_bot.start("http")
    port = load_settings().port
    outage = slack.fail("auth.test", "5xx_before")
    assert await get(port, "/readyz") == (200, "ready\n")
    assert outage.hits
    slack.revoked_tokens.add(BOT_TOKEN)
    assert await get(port, "/readyz") == (503, "Slack refuses SLACK_BOT_TOKEN (token_revoked)\n")
    assert "token_revoked" in (await doctor())[1]["Bot token and scopes"]
    slack.revoked_tokens.clear()
    assert (await get(port, "/readyz"))[0] == 200


@needs_dev_full
async def test_with_the_temporary_folder_full_a_mention_gets_the_reason(
    slack, card_for, full_folders
):
    full_folders.add(None)
    card = await card_for(files=[slack.file("x" * 5 * CHUNK_BYTES)], mention=True)
    assert "the temporary folder is full" in card.text


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(errno.EMFILE, "Too many open files"), "Sorry"),
        (TimeoutError(), "Sorry"),
        (DataError("INSERT", None, ValueError("NUL")), "Sorry"),
        (OperationalError("SELECT", None, OSError()), "backfill_finished"),
    ],
)
async def test_only_an_outage_of_the_database_is_waited_out(card_for, monkeypatch, error, said):
    failures, handle = [error] * queue.MAX_ATTEMPTS_ON_A_BUG, responder.Responder._answer

    async def fail_at_first(*arguments):
        if failures:
            raise failures.pop()
        await handle(*arguments)

    monkeypatch.setattr(queue, "MAX_PAUSE_SECONDS", 0)
    monkeypatch.setattr(responder.Responder, "_answer", fail_at_first)
    assert said in (await card_for(FINISHED, mention=True)).text


async def test_setting_the_clock_back_stalls_no_reply(slack, bot, channel, monkeypatch):
    slack.fail("chat.postMessage", "429", retry_after=2)
    paste = await slack.say(channel, FINISHED)
    postponed = "SELECT 1 FROM jobs WHERE attempts > 0 AND owner IS NULL"
    await slack.until(lambda: asyncio.to_thread(bot.rows, postponed))
    monkeypatch.setattr(jobs, "time", SimpleNamespace(time=lambda: time.time() - 3600))
    await bot.idle()
    assert len(slack.replies(paste)) == 1
