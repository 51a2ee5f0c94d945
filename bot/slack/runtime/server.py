"""Starting the bot, and stopping it without losing work."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from slack_bolt.async_app import AsyncApp

from bot.conversation.analysis import Analyst
from bot.errors import UserError
from bot.evidence.cluster import open_cluster
from bot.settings import Settings
from bot.slack.api import SlackApi
from bot.slack.channels import Channels
from bot.slack.delivery.intake import Intake
from bot.slack.delivery.queue import Queue, cancel_all
from bot.slack.delivery.responder import Responder
from bot.slack.downloads import Downloader
from bot.slack.indexer import Indexer
from bot.slack.listeners import build_app
from bot.slack.listeners.background import BackgroundTasks
from bot.slack.runtime import credentials, upkeep
from bot.slack.runtime.logs import configure_logging
from bot.slack.runtime.socket import SocketConnection
from bot.slack.runtime.web import build_web_app
from bot.slack.services import Services
from bot.store import open_store

log = logging.getLogger(__name__)

DEFAULT_HTTP_PORT = 3000
DRAIN_SECONDS = 15
# Hosts kill a process 30 s after asking it to stop.
STOP_SECONDS = 23


def run(settings: Settings) -> None:
    configure_logging(settings.log_level)
    # The settings are read. Bolt would read these too, and turns to OAuth if it sees a client id.
    for name in [name for name in os.environ if name.startswith("SLACK_")]:
        del os.environ[name]
    # While a thread reads a large log, the event loop waits this long at each step.
    sys.setswitchinterval(0.0005)

    async def until_signalled() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()

        def begin_stopping() -> None:
            if stop.is_set():
                return
            stop.set()
            # Whatever hangs, the work is saved, and is taken up again when its lease ends.
            signal.signal(signal.SIGALRM, lambda *_: os._exit(0))
            signal.alarm(STOP_SECONDS)

        for name in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(name, begin_stopping)
        await serve(settings, stop)

    try:
        asyncio.run(until_signalled())
    except UserError:
        raise
    except Exception:
        # Python's own report would print the exception's words, which may quote a paste.
        log.exception("Stopped by a fault")
        sys.exit(1)


async def serve(settings: Settings, stop: asyncio.Event) -> None:
    token, app_token = credentials.bot_token(settings), credentials.app_token(settings)
    async with _open_services(settings, token, app_token) as services, AsyncExitStack() as stack:
        upkeep.log_what_is_loaded(services)
        queue, tasks = Queue(services.store.jobs), BackgroundTasks(services)
        responder = Responder(services, queue)
        stack.push_async_callback(responder.close)
        app = build_app(services, Intake(services, queue), tasks)
        socket = SocketConnection(app, app_token) if app_token else None

        def is_receiving() -> bool:
            return not stop.is_set() and (socket is None or socket.is_connected)

        if settings.port or socket is None:
            await stack.enter_async_context(
                _listen(services, None if socket else app, is_receiving)
            )
        async with asyncio.TaskGroup() as group:
            group.create_task(queue.run(responder.handle, responder.apologise))
            others = [
                upkeep.keep_release_indexed(services),
                upkeep.keep_history_fresh(services),
                upkeep.load_new_indexes(services),
                upkeep.expire_old_sightings(services),
            ]
            background = [group.create_task(other) for other in others]
            receiving = [group.create_task(socket.run())] if socket else []
            await stop.wait()
            log.info("Stopping: finishing the work in hand")
            group.create_task(cancel_all(background))
            # First, so that nothing is acknowledged that the drain does not see.
            await cancel_all(receiving)
            await asyncio.gather(queue.drain(DRAIN_SECONDS), tasks.drain(DRAIN_SECONDS))
    log.info("Stopped")


@asynccontextmanager
async def _open_services(
    settings: Settings, token: str, app_token: str | None
) -> AsyncIterator[Services]:
    cluster = open_cluster(settings)
    async with credentials.new_session() as session:
        api = SlackApi(token, settings.slack_api_url, session)
        signed_in = await credentials.sign_in(api)
        if app_token:
            await credentials.check_app_token(api, app_token)
        for scope in signed_in.missing_scopes:
            log.warning("The app lacks %s, which it needs to %s", scope, credentials.SCOPES[scope])
        async with open_store(settings) as store:
            downloader = Downloader(api, session, token, settings.slack_api_url)
            channels = Channels(api, probes_dms=cluster is not None)
            analyst = Analyst(upkeep.load_diagnoser(settings))
            indexer = Indexer(settings, analyst)
            yield Services(
                settings, signed_in.me, api, channels, downloader, store, analyst, indexer, cluster
            )


@asynccontextmanager
async def _listen(
    services: Services, slack_app: AsyncApp | None, is_receiving: Callable[[], bool]
) -> AsyncIterator[None]:
    host, port = services.settings.host, services.settings.port or DEFAULT_HTTP_PORT
    web_app = build_web_app(services, slack_app, is_receiving)
    runner = web.AppRunner(web_app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise UserError(f"PORT: cannot listen on {host}:{port}: {error.strerror}") from None
        log.info("Listening on %s:%d%s", host, port, " for /slack/events" if slack_app else "")
        yield
    finally:
        await runner.cleanup()
