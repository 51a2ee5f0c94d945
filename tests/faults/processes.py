"""The bot in processes of its own, and what its database still owes."""

import asyncio
import json
import os
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

import psycopg

from tests.probing import get
from tests.standin import free_port

ROOT = Path(__file__).parents[2]
LAUNCHER = (sys.executable, str(Path(__file__).with_name("launcher.py")))
UNCHANGED = (sys.executable, "-m", "bot", "serve")

# First among the changes, since the queue works out its own waits from it when it is imported.
SHORT_LEASE = "bot.store.jobs.LEASE_SECONDS=4"
SHORT_TIMEOUT = "bot.slack.api.TIMEOUT_SECONDS=2"
LONG_TIMEOUT = "bot.slack.api.TIMEOUT_SECONDS=120"
SHORT_DRAIN = "bot.slack.runtime.server.DRAIN_SECONDS=0.5"
QUICK_WATCHDOG = (
    "bot.slack.runtime.socket.PING_SECONDS=1",
    "bot.slack.runtime.socket.CONNECT_SECONDS=1.5",
    "bot.slack.runtime.socket.GRACE_SECONDS=0.3",
)
_ALWAYS = (
    "bot.slack.delivery.queue.UNSURE_PAUSE_SECONDS=0.5",
    "bot.slack.delivery.recounter.RECOUNT_SECONDS=0.5",
)
_OWED = "SELECT count(*) FROM jobs WHERE due_at IS NOT NULL"


class Process:
    def __init__(self, slack, command, settings, log_file):
        self._slack = slack
        self.settings = settings
        self.log_file = log_file
        with log_file.open("wb") as log:
            self.popen = subprocess.Popen(
                command, env=os.environ | settings, stdout=log, stderr=log, start_new_session=True
            )

    @property
    def output(self):
        return self.log_file.read_text()

    def logged(self, words=""):
        """The entries that have these words. Every line must be JSON."""
        entries = [json.loads(line) for line in self.output.split("\n")[:-1]]
        return [entry for entry in entries if words in entry["message"]]

    async def get(self, path, **headers):
        return await get(self.settings["PORT"], path, **headers)

    async def ready(self):
        async def is_ready():
            assert self.popen.poll() is None, self.output
            return (await self.get("/readyz"))[0] == 200

        await self._slack.until(is_ready)
        return self

    async def exited(self):
        await self._slack.until(lambda: self.popen.poll() is not None)
        return self.popen.returncode

    async def stop(self, how=signal.SIGTERM):
        self.popen.send_signal(how)
        return await self.exited()


class Processes:
    def __init__(self, slack, folder):
        self._slack, self._folder = slack, folder
        self.all = []
        # Set it before starting any, to share a PostgreSQL database.
        self.postgres_url = None

    def launch(self, *changes, mode="socket", command=None, like=None, **settings):
        """`like` is an earlier process, whose place this one takes."""
        if like:
            settings = like.settings | settings
        else:
            database = {"DATABASE_URL": self.postgres_url} if self.postgres_url else {}
            own = {"PORT": str(free_port()), "PYTHONPATH": str(ROOT)}
            settings = own | database | self._slack.environment(mode) | settings
        command = command or (*LAUNCHER, *changes, *_ALWAYS)
        log_file = self._folder / f"bot-{len(self.all)}.log"
        self.all.append(Process(self._slack, command, settings, log_file))
        return self.all[-1]

    async def start(self, *changes, **how):
        return await self.launch(*changes, **how).ready()

    async def idle(self):
        """Until nothing is owed, after which nothing more can be posted."""

        async def owes_nothing():
            return await self._owed() == 0

        if any(process.popen.poll() is None for process in self.all):
            await self._slack.settled()
        await self._slack.until(owes_nothing)

    async def assert_each_answered_once(self, *pastes):
        await self.idle()
        answers = Counter(post.thread_ts for post in self._slack.posts)
        counts = [answers.pop(paste.ts, 0) for paste in pastes]
        assert set(counts) == {1}, f"cards for each paste: {counts}"
        assert not answers, f"cards for other messages: {answers}"

    def kill_all(self):
        for process in self.all:
            if process.popen.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.popen.pid, signal.SIGKILL)
                process.popen.wait()
            print(process.output)  # Shown if the test failed.

    async def _owed(self):
        await asyncio.sleep(0.05)
        if not self.postgres_url:
            return await asyncio.to_thread(self._owed_in_sqlite)
        async with await psycopg.AsyncConnection.connect(self.postgres_url) as connection:
            return (await (await connection.execute(_OWED)).fetchone())[0]

    def _owed_in_sqlite(self):
        with closing(sqlite3.connect(self._folder / "data/rwbot.db", timeout=30)) as connection:
            return connection.execute(_OWED).fetchone()[0]
