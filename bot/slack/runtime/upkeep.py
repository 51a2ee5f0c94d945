"""Background work: building and loading indexes and the history, and expiring old sightings."""

import asyncio
import logging
import time
from pathlib import Path

from bot.catalog.history.reader import current_history
from bot.catalog.index import IndexFolder
from bot.catalog.library import Library
from bot.diagnose.diagnoser import Diagnoser
from bot.errors import UserError
from bot.evidence.cluster import cluster_release
from bot.evidence.cluster.statements import VERSION
from bot.memory import release_freed_memory
from bot.settings import Settings
from bot.slack.services import Services
from bot.store.database import DATABASE_ERRORS

log = logging.getLogger(__name__)

WATCH_SECONDS = 2
FIRST_RETRY_SECONDS = 10
MAX_RETRY_SECONDS = 900
RELEASE_SECONDS = 300
EXPIRY_SECONDS = 3600
HISTORY_WATCH_SECONDS = 20
HISTORY_MAX_AGE_SECONDS = 24 * 3600


def load_diagnoser(settings: Settings, release: str | None = None) -> Diagnoser:
    diagnoser = Diagnoser(Library.open(settings, release))
    diagnoser.warm_up()
    return diagnoser


def log_what_is_loaded(services: Services) -> None:
    library = services.diagnoser.library
    for problem in library.knowledge.problems:
        log.warning("Skipped a record: %s", problem)
    indexed = ", ".join(library.indexed) or "none"
    log.info("Loaded %d records; indexed releases: %s", len(library.knowledge.records), indexed)


async def keep_release_indexed(services: Services) -> None:
    """A release that is taken from the cluster changes with each upgrade."""
    await build_missing_index(services)
    while services.settings.follows_cluster:
        await asyncio.sleep(RELEASE_SECONDS)
        await build_missing_index(services)


async def build_missing_index(services: Services) -> None:
    pause = FIRST_RETRY_SECONDS
    while not _has_index(services, release := await _ask_release(services)):
        log.info("Indexing %s; answering from the records meanwhile", release)
        failure = await services.indexer.run("--only", "messages", release)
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
        if failure := await services.indexer.run("--only", "history"):
            pause = min(2 * pause, MAX_RETRY_SECONDS)
            log.warning("Could not read the history (%s). Trying again in %d s", failure, pause)
        else:
            pause = HISTORY_WATCH_SECONDS
            services.analyst.forget_answers()
            log.info("The release history is up to date")


async def load_new_indexes(services: Services) -> None:
    """Whether built above or by `rwbot index`, an index is used without a restart."""
    folder = IndexFolder(services.settings.data_dir)
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        try:
            library = services.diagnoser.library
            release = cluster_release(services.settings, services.cluster)
            is_news = release and (release != library.team_release or library.is_release_assumed)
            if is_news or folder.versions() != library.versions:
                loaded = await asyncio.to_thread(load_diagnoser, services.settings, release)
                services.analyst.use(loaded)
                log_what_is_loaded(services)
                release_freed_memory()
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


async def _ask_release(services: Services) -> str:
    if services.cluster and services.settings.follows_cluster:
        failure = (await services.cluster.read()).results[VERSION].failure
        if failure:
            log.warning("Could not ask %s its release: %s", services.cluster.name, failure)
    return services.team_release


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
    return is_old or not history.covers(indexed)
