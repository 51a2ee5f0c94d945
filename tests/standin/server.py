"""The stand-in as tests hold it: its two servers, and ways to wait and to look."""

import asyncio
import inspect
import os
import socket
import time

from aiohttp import web

from .courier import Courier
from .downloads import Downloads
from .faults import Faults
from .interactions import Interacting
from .model import APP_TOKEN, BOT_TOKEN, DEFAULT_SCOPES, SIGNING_SECRET
from .people import Talking
from .responses import Responses
from .sockets import Sockets
from .webapi import WebApi
from .workspace import Workspace

LOOPBACK = "127.0.0.1"
PROXY_VARIABLES = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")
DEADLINE_SECONDS = 60
_POLL_SECONDS = 0.01


class Slack(Talking, Interacting, Workspace):
    def __init__(self, *, scopes=DEFAULT_SCOPES, ack_seconds=3, retry_delays=(0, 60, 300)):
        self.sockets = Sockets()
        super().__init__(Courier(self.sockets, ack_seconds, retry_delays), scopes)
        self._faults = Faults()
        self._runners = []
        self._proxies = {}
        self.responses = Responses(self, self._faults)
        self.fail = self._faults.add

    async def __aenter__(self):
        # Or even loopback requests would go to the developer's proxy.
        self._proxies = {name: os.environ.pop(name) for name in PROXY_VARIABLES & os.environ.keys()}
        downloads = Downloads(self, self._faults)
        self.url = await self._serve(
            web.route("*", "/api/{method}", WebApi(self, self.sockets, self._faults).handle),
            web.get("/link", self.sockets.handle),
            web.post("/response/{trigger_id}", self.responses.handle),
            web.get("/files-pri/{file_id}/{name:.*}", downloads.from_slack),
            web.get("/login", downloads.login_page),
        )
        self.elsewhere_url = await self._serve(
            web.get("/files-pri/{file_id}/{name:.*}", downloads.from_elsewhere)
        )
        return self

    async def __aexit__(self, *_):
        self._faults.end_all()
        await self.courier.close()
        for connection in self.connections:
            connection.drop()
        for runner in self._runners:
            await runner.cleanup()
        os.environ.update(self._proxies)

    async def _serve(self, *routes):
        app = web.Application()
        app.add_routes(routes)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        self._runners.append(runner)
        await web.TCPSite(runner, LOOPBACK, 0).start()
        return f"http://{LOOPBACK}:{runner.addresses[0][1]}"

    @property
    def api_url(self):
        return f"{self.url}/api/"

    @property
    def connections(self):
        return list(self.sockets.connections)

    @property
    def deliveries(self):
        return self.courier.deliveries

    @property
    def ack_latencies(self):
        return [delivery.ack_seconds for delivery in self.deliveries if delivery.acked]

    def environment(self, mode="socket"):
        """Settings for one bot. Each "http" call adds a replica, on a PORT of its own."""
        settings = {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_API_URL": self.api_url}
        if mode == "socket":
            return settings | {"SLACK_APP_TOKEN": APP_TOKEN}
        assert mode == "http", 'the mode is "socket" or "http"'
        port = free_port()
        self.courier.request_urls.append(f"http://{LOOPBACK}:{port}/slack/events")
        return settings | {"SLACK_SIGNING_SECRET": SIGNING_SECRET, "PORT": str(port)}

    async def until(self, predicate, seconds=DEADLINE_SECONDS):
        """The first true value of `predicate()`, which may be a coroutine function."""
        deadline = time.monotonic() + seconds
        while True:
            value = predicate()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            if time.monotonic() > deadline:
                calls = [(call.method, call.error) for call in self.calls[-10:]]
                raise AssertionError(
                    f"not true in {seconds} s. Rejections: {self.rejections}. Last calls: {calls}"
                )
            await asyncio.sleep(_POLL_SECONDS)

    async def connected(self, replicas=1):
        """Wait until this many sockets are open, or request URLs answer Slack's challenge."""

        async def enough():
            urls = self.courier.request_urls
            answering = [url for url in urls if await self.courier.answers_challenge(url)]
            return len(answering) + sum(not each.frozen for each in self.connections) >= replicas

        await self.until(enough)

    async def settled(self):
        """Wait until every event is acknowledged or given up. The bot may still be working."""
        await self.until(lambda: not self.courier.under_way)

    def replies(self, message):
        """The bot's messages that stand in this message's thread."""
        parent = message.channel.messages[message.thread_ts or message.ts]
        return [reply for reply in parent.live_thread if reply.from_bot]

    async def reply_to(self, message):
        """Wait for the bot's first message in the thread after this one."""
        later = await self.until(lambda: [r for r in self.replies(message) if r.ts > message.ts])
        return later[0]

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]


def free_port():
    """It is left in TIME_WAIT, so a server can bind it but no parallel test is handed it."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]
