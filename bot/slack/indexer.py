"""Running `rwbot index`, and doing so for a release that somebody names."""

import asyncio
import logging
import os
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import bot
from bot.catalog.index import IndexFolder
from bot.conversation.analysis import Analyst
from bot.releases import Release
from bot.settings import Settings
from bot.text import decode

log = logging.getLogger(__name__)

INDEXER_SECONDS = 3600
INDEXER_STOP_SECONDS = 3
# Anyone can name a release, so these bound the disk and the fetches that talk can cost.
MAX_NAMED_KEPT = 8
MAX_TRIES_AN_HOUR = 12
LOAD_SECONDS = 30


class Indexer:
    def __init__(self, settings: Settings, analyst: Analyst) -> None:
        self._settings = settings
        self._analyst = analyst
        self._folder = IndexFolder(settings.data_dir)
        self._one_at_a_time = asyncio.Lock()
        self._tried_at: dict[str, float] = {}

    def would_add(self, release: str) -> bool:
        library = self._analyst.diagnoser.library
        name = library.resolve(release)
        self._tried_at = {r: at for r, at in self._tried_at.items() if time.monotonic() - at < 3600}
        is_new = name not in (*library.versions, *self._tried_at, library.team_release)
        return (
            (name.is_tag or name == name.line)
            and is_new
            and len(self._tried_at) < MAX_TRIES_AN_HOUR
        )

    async def add(self, releases: Sequence[str]) -> None:
        for release in releases:
            async with self._one_at_a_time:
                if self.would_add(release):
                    await self._add(Release(release))

    async def extend_history(self, releases: Sequence[str]) -> bool:
        """True if the history lacked one of these indexed releases, and now has it."""
        async with self._one_at_a_time:
            library = self._analyst.diagnoser.library
            history, versions = library.history, library.versions
            indexed = [versions[r] for r in map(library.resolve, releases) if r in versions]
            is_covered = not indexed or (history and history.covers(indexed))
            if is_covered or await self._run("--only", "history"):
                return False
        self._analyst.forget_answers()
        return True

    async def run(self, *arguments: str) -> str | None:
        """Why it failed, if it did. As a process, it neither slows replies nor keeps memory."""
        async with self._one_at_a_time:
            return await self._run(*arguments)

    async def _add(self, release: Release) -> None:
        failure = await self._run("--only", "messages", release)
        self._tried_at[release] = time.monotonic()
        if failure:
            log.info("Could not index %s, which was named (%s)", release, failure)
            return
        with suppress(OSError):
            tag = release.among(self._folder.versions()) or release
            self._folder.keep_on_demand(
                tag, MAX_NAMED_KEPT, self._analyst.diagnoser.library.team_release
            )
        with suppress(TimeoutError):
            async with asyncio.timeout(LOAD_SECONDS):
                while not release.among(self._analyst.diagnoser.library.versions):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)

    async def _run(self, *arguments: str) -> str | None:
        try:
            return await _run_indexer(self._settings, arguments)
        except OSError as error:
            return f"the indexer did not start: {error.strerror}"


async def _run_indexer(settings: Settings, arguments: tuple[str, ...]) -> str | None:
    # Under the Procfile, `bot` is not installed, and is found only where this process found it.
    search_path = [str(Path(bot.__file__).parents[1]), os.environ.get("PYTHONPATH")]
    indexer = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "bot", "index", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ
        | {
            "PYTHONPATH": os.pathsep.join(filter(None, search_path)),
            "RWBOT_RW_VERSION": settings.rw_version,
            "RWBOT_SOURCE": settings.source,
            "RWBOT_DATA_DIR": str(settings.data_dir),
        },
        start_new_session=True,
    )
    try:
        _, errors = await asyncio.wait_for(indexer.communicate(), INDEXER_SECONDS)
    except TimeoutError:
        await _stop(indexer)
        return "it took too long"
    except asyncio.CancelledError:
        await _stop(indexer)
        raise
    if indexer.returncode == 0:
        return None
    return decode(errors).strip().rpartition("\n")[2].removeprefix("rwbot: ") or "it was killed"


async def _stop(indexer: asyncio.subprocess.Process) -> None:
    """On SIGINT it removes what it fetched, but it does not hear one while a server is silent."""
    with suppress(ProcessLookupError):
        indexer.send_signal(signal.SIGINT)
        try:
            await asyncio.wait_for(indexer.wait(), INDEXER_STOP_SECONDS)
        except TimeoutError:
            indexer.kill()
    await indexer.wait()
