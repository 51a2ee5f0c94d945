"""Background work: building and loading indexes and the history, and expiring old sightings."""

import asyncio
import gc
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import bot
from bot.catalog.history.reader import current_history
from bot.catalog.index import IndexFolder
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.errors import UserError
from bot.settings import Settings
from bot.slack.services import Services
from bot.store.database import DATABASE_ERRORS
from bot.text import decode

log = logging.getLogger(__name__)

WATCH_SECONDS = 2
FIRST_RETRY_SECONDS = 10
MAX_RETRY_SECONDS = 900
EXPIRY_SECONDS = 3600
HISTORY_WATCH_SECONDS = 20
HISTORY_MAX_AGE_SECONDS = 24 * 3600
INDEXER_SECONDS = 3600
INDEXER_STOP_SECONDS = 3


def load_diagnoser(settings: Settings) -> Diagnoser:
    diagnoser = Diagnoser(Library.open(settings))
    diagnoser.warm_up()
    return diagnoser


def log_what_is_loaded(services: Services) -> None:
    library = services.diagnoser.library
    for problem in library.knowledge.problems:
        log.warning("Skipped a record: %s", problem)
    indexed = ", ".join(library.indexed) or "none"
    log.info("Loaded %d records; indexed releases: %s", len(library.knowledge.records), indexed)


async def build_missing_index(services: Services) -> None:
    settings, pause = services.settings, FIRST_RETRY_SECONDS
    release = settings.rw_version
    while not _has_index(services, release):
        log.info("Indexing %s; answering from the records meanwhile", release)
        failure = await run_indexer(settings, "--only", "messages")
        if failure is None:
            return
        log.warning("Could not index %s (%s). Trying again in %d s", release, failure, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, MAX_RETRY_SECONDS)


async def keep_history_fresh(services: Services) -> None:
    """Daily, and after each new index. Answers use the new file as soon as it is there."""
    settings, pause = services.settings, HISTORY_WATCH_SECONDS
    while True:
        await asyncio.sleep(pause)
        if not _is_history_due(settings.data_dir):
            continue
        if failure := await run_indexer(settings, "--only", "history"):
            pause = min(2 * pause, MAX_RETRY_SECONDS)
            log.warning("Could not read the history (%s). Trying again in %d s", failure, pause)
        else:
            pause = HISTORY_WATCH_SECONDS
            log.info("The release history is up to date")


async def load_new_indexes(services: Services) -> None:
    """Whether built above or by `rwbot index`, an index is used without a restart."""
    folder = IndexFolder(services.settings.data_dir)
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        try:
            if folder.versions() != services.diagnoser.library.versions:
                services.analyst.use(await asyncio.to_thread(load_diagnoser, services.settings))
                log_what_is_loaded(services)
                gc.collect()
        except (OSError, UserError) as error:
            log.warning("Could not load the new index (%s); keeping what was loaded", error)
            await asyncio.sleep(FIRST_RETRY_SECONDS)


async def expire_old_sightings(services: Services) -> None:
    while True:
        try:
            await services.store.expire(services.settings.retention_days)
        except DATABASE_ERRORS:
            log.warning("Could not expire old sightings", exc_info=True)
        await asyncio.sleep(EXPIRY_SECONDS)


def _has_index(services: Services, release: str) -> bool:
    library = services.diagnoser.library
    catalog = library.catalog(release)
    return catalog.release == library.resolve(release) and catalog.index is not None


def _is_history_due(data_dir: Path) -> bool:
    try:
        indexed = IndexFolder(data_dir).versions().values()
    except OSError:
        return False
    history = current_history(data_dir)
    if not indexed or history is None:
        return bool(indexed)
    is_old = abs(time.time() - history.built_at) > HISTORY_MAX_AGE_SECONDS
    return is_old or not set(indexed) <= history.index_versions


async def run_indexer(settings: Settings, *arguments: str) -> str | None:
    """Why it failed, if it did. In its own process, it neither slows replies nor keeps memory."""
    try:
        return await _run_indexer(settings, arguments)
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
