import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.settings import load_settings
from bot.slack.delivery import recounter
from bot.slack.runtime.credentials import SCOPES
from bot.slack.runtime.server import serve
from tests.standin import Slack


class Bot:
    """The real app, in the test's own event loop."""

    def __init__(self, slack, monkeypatch, data):
        self.database = data / "rwbot.db"
        self._slack, self._monkeypatch = slack, monkeypatch
        self._task = None

    async def start(self, mode="socket", **settings):
        for name, value in (self._slack.environment(mode) | settings).items():
            self._monkeypatch.setenv(name, str(value))
        self._stop = asyncio.Event()
        self._task = asyncio.create_task(serve(load_settings(), self._stop))
        connected = asyncio.create_task(self._slack.connected())
        done, _ = await asyncio.wait([self._task, connected], return_when=asyncio.FIRST_COMPLETED)
        connected.cancel()
        done.pop().result()

    async def stop(self):
        task, self._task = self._task, None
        if task and not task.done():
            self._stop.set()
            await task
            await self._slack.until(lambda: not self._slack.connections)

    def rows(self, query):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(query).fetchall()

    async def idle(self):
        """Waits until all that was said has been dealt with, so that silence can be asserted."""
        await self._slack.settled()
        waiting = "SELECT 1 FROM jobs WHERE due_at IS NOT NULL"
        await self._slack.until(lambda: asyncio.to_thread(lambda: not self.rows(waiting)))


@pytest.fixture
async def slack():
    async with Slack(scopes=tuple(SCOPES), retry_delays=(0, 0.2, 1, 3)) as slack:
        yield slack
        assert slack.rejections == []


@pytest.fixture
async def stopped_bot(slack, indexed, monkeypatch):
    monkeypatch.setattr(recounter, "RECOUNT_SECONDS", 0.2)
    bot = Bot(slack, monkeypatch, indexed)
    yield bot
    await bot.stop()


@pytest.fixture
async def bot(stopped_bot):
    await stopped_bot.start()
    return stopped_bot


@pytest.fixture
def channel(slack):
    return slack.channel()


@pytest.fixture
def card_for(slack, bot, channel):
    """Says something, and gives the bot's reply."""

    async def card_for(text="", where=channel, **how):
        reply = await slack.reply_to(await slack.say(where, text, **how))
        await bot.idle()
        return reply

    return card_for


@pytest.fixture
def shown(slack):
    """What an interaction's user is shown in answer."""

    async def shown(interaction):
        done = await interaction
        return (await slack.until(lambda: done.messages))[0]

    return shown


@pytest.fixture
def opened(slack):
    async def opened(interaction):
        done = await interaction
        return await slack.until(lambda: done.view)

    return opened
