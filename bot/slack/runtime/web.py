"""The HTTP routes: Slack's events in HTTP mode, and health and metrics in both modes."""

import hmac
import logging
from collections.abc import Callable
from functools import cache

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp
from slack_sdk.signature import SignatureVerifier

from bot.slack.runtime.readiness import Readiness
from bot.slack.services import Services

log = logging.getLogger(__name__)

MAX_REQUEST_BYTES = 4 * 1024 * 1024


def build_web_app(
    services: Services, slack_app: AsyncApp | None, is_receiving: Callable[[], bool]
) -> web.Application:
    """`slack_app` is None in Socket Mode, where there is no route for events."""
    settings, readiness = services.settings, Readiness(services)

    async def healthz(request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def readyz(request: web.Request) -> web.Response:
        if not is_receiving():
            return web.Response(status=503, text="not connected to Slack\n")
        if fault := await readiness.fault():
            return web.Response(status=503, text=f"{fault}\n")
        return web.Response(text="ready\n")

    async def metrics(request: web.Request) -> web.Response:
        if settings.metrics_token is None:
            return web.Response(status=403, text="set RWBOT_METRICS_TOKEN to serve metrics\n")
        expected = f"Bearer {settings.metrics_token.get_secret_value()}".encode()
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if not hmac.compare_digest(given, expected):
            return web.Response(status=401, headers={"WWW-Authenticate": "Bearer"})
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    @cache
    def warn_once() -> None:
        """Anyone can send such a request, and must not be able to fill the log."""
        log.warning("Refused a request. If Slack sent it, check SLACK_SIGNING_SECRET and the clock")

    async def events(request: web.Request) -> web.Response:
        assert slack_app and settings.slack_signing_secret
        if await _is_ssl_check(request):
            return web.Response()
        if not await _is_from_slack(request, settings.slack_signing_secret.get_secret_value()):
            warn_once()
            return web.Response(status=401, text="bad signature\n")
        if not is_receiving():
            return web.Response(status=503, text="stopping\n")
        return await to_aiohttp_response(
            await slack_app.async_dispatch(await to_bolt_request(request))
        )

    app = web.Application(client_max_size=MAX_REQUEST_BYTES)
    app.add_routes(
        [web.get("/healthz", healthz), web.get("/readyz", readyz), web.get("/metrics", metrics)]
    )
    if slack_app:
        app.add_routes([web.post("/slack/events", events)])
    return app


async def _is_ssl_check(request: web.Request) -> bool:
    """Slack tests a command's certificate now and then, with a form that it does not sign."""
    is_form = request.content_type == "application/x-www-form-urlencoded"
    return is_form and b"ssl_check=1" in (await request.read()).split(b"&")


async def _is_from_slack(request: web.Request, secret: str) -> bool:
    try:
        return SignatureVerifier(secret.strip()).is_valid_request(
            await request.read(), dict(request.headers)
        )
    except (ValueError, TypeError, OverflowError):
        return False  # A timestamp that is no number, or a body or signature that is no text.
