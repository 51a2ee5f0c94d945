"""The Socket Mode connection, with a watchdog: the SDK can retry a dead URL for ever."""

import asyncio
import logging
import time
from contextlib import suppress

import aiohttp
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp

from bot.slack import metrics, network
from bot.slack.runtime.credentials import new_session

log = logging.getLogger(__name__)

PING_SECONDS = 5
CONNECT_SECONDS = 10
# The SDK gets this long to reconnect by itself.
GRACE_SECONDS = 2
MAX_PAUSE_SECONDS = 20


class SocketConnection:
    def __init__(self, app: AsyncApp, app_token: str) -> None:
        self.is_connected = False
        self._app = app
        self._app_token = app_token

    async def run(self) -> None:
        pause = 0.0
        while True:
            started = time.monotonic()
            handler = await self._new_handler()
            try:
                async with asyncio.timeout(CONNECT_SECONDS):
                    await handler.client.connect()  # type: ignore[no-untyped-call]
                log.info("Connected to Slack in Socket Mode")
                await self._watch(handler)
            except TimeoutError:
                pass
            finally:
                self.is_connected = False
                await _close(handler)
            log.warning("The Socket Mode connection is down; building a new one")
            metrics.RECONNECTS.inc()
            lasted = time.monotonic() - started > 2 * CONNECT_SECONDS
            pause = 0 if lasted else min(max(0.5, 2 * pause), MAX_PAUSE_SECONDS)
            await asyncio.sleep(pause)

    async def _new_handler(self) -> AsyncSocketModeHandler:
        """On a session of ours, so that the socket follows the same proxy rules as the rest."""
        handler = AsyncSocketModeHandler(self._app, self._app_token, ping_interval=PING_SECONDS)
        client, trace = handler.client, aiohttp.TraceConfig()
        trace.on_request_exception.append(_log_cause)
        await client.aiohttp_client_session.close()
        client.aiohttp_client_session = session = new_session(trace)
        client.web_client = network.web_client(None, client.web_client.base_url, session)
        client.proxy = None
        return handler

    async def _watch(self, handler: AsyncSocketModeHandler) -> None:
        last_up = time.monotonic()
        while time.monotonic() - last_up < GRACE_SECONDS:
            self.is_connected = await handler.client.is_connected()
            if self.is_connected:
                last_up = time.monotonic()
            await asyncio.sleep(0.25)


async def _log_cause(
    _session: object, _context: object, failed: aiohttp.TraceRequestExceptionParams
) -> None:
    """The SDK swallows the error, and what it logs is withheld."""
    if cause := network.CAUSES.get(network.failure_code(failed.exception)):
        log.warning("Socket Mode cannot connect: %s", cause)


async def _close(handler: AsyncSocketModeHandler) -> None:
    """A stuck socket never answers the closing handshake; a second call then does the rest."""
    for _ in range(2):
        with suppress(TimeoutError, OSError):
            async with asyncio.timeout(1):
                await handler.client.close()  # type: ignore[no-untyped-call]
            return
