"""Checking the Slack settings before anything depends on them."""

from dataclasses import dataclass
from typing import Any

import aiohttp
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.errors import UserError
from bot.settings import Settings
from bot.slack.api import (
    TIMEOUT_SECONDS,
    TOKEN_FAULTS,
    Refused,
    SlackApi,
    SlackError,
    retry_briefly,
)
from bot.slack.identity import Identity
from bot.slack.network import CAUSES, ProxiedRequest

# What each scope is for. The manifest asks for exactly these.
SCOPES = {
    "app_mentions:read": "hear mentions",
    "channels:history": "read public channels",
    "channels:read": "tell public channels from shared ones",
    "chat:write": "reply",
    "commands": "offer commands and shortcuts",
    "files:read": "read uploaded logs and dumps",
    "groups:history": "read private channels",
    "groups:read": "tell private channels from shared ones",
    "im:history": "read DMs",
}


@dataclass(frozen=True)
class SignedIn:
    me: Identity
    missing_scopes: list[str]


def new_session(*traces: aiohttp.TraceConfig) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        # The queue bounds how many calls there are; a cap here would let slow ones block the rest.
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        request_class=ProxiedRequest,
        trace_configs=list(traces),
    )


def bot_token(settings: Settings) -> str:
    if settings.slack_bot_token is None:
        raise UserError(
            "SLACK_BOT_TOKEN is not set. Copy the app's xoxb- token from OAuth & Permissions."
        )
    return _usable("SLACK_BOT_TOKEN", settings.slack_bot_token.get_secret_value())


def app_token(settings: Settings) -> str | None:
    """None in HTTP mode."""
    if settings.slack_app_token:
        return _usable("SLACK_APP_TOKEN", settings.slack_app_token.get_secret_value())
    if settings.slack_signing_secret is None:
        raise UserError(
            "Set SLACK_APP_TOKEN (xapp-) for Socket Mode, or SLACK_SIGNING_SECRET for HTTP mode. "
            "Both are on the app's Basic Information page."
        )
    return None


async def sign_in(api: SlackApi) -> SignedIn:
    mend = "Install the app again and copy its xoxb- token from OAuth & Permissions."
    response = await _first_call(api, "SLACK_BOT_TOKEN", mend, "auth.test")
    if not response.get("bot_id"):
        raise UserError(f"SLACK_BOT_TOKEN is not a bot's token. {mend}")
    me = Identity(
        response["user_id"], response["bot_id"], response["team_id"], response.get("url") or ""
    )
    granted = {name.lower(): value for name, value in response.headers.items()}.get(
        "x-oauth-scopes"
    )
    have = {scope.strip() for scope in granted.split(",")} if granted is not None else set(SCOPES)
    return SignedIn(me, [scope for scope in SCOPES if scope not in have])


async def check_app_token(api: SlackApi, token: str) -> None:
    mend = "Create an app-level token with connections:write under Basic Information."
    await _first_call(api, "SLACK_APP_TOKEN", mend, "apps.connections.open", app_token=token)


def _usable(setting: str, token: str) -> str:
    token = token.strip()
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise UserError(f"{setting} has a space or a strange character in it. Copy it again.")
    return token


async def _first_call(
    api: SlackApi, setting: str, mend: str, method: str, **arguments: Any
) -> AsyncSlackResponse:
    async def attempt() -> AsyncSlackResponse:
        try:
            return await api.call(method, **arguments)
        except SlackError as failure:
            if isinstance(failure, Refused) or failure.code in TOKEN_FAULTS:
                raise UserError(f"Slack refused {setting} ({failure.code}). {mend}") from None
            # A proxy that starts beside the bot may need a moment. The other causes will stay.
            if failure.code in CAUSES and failure.code != "proxy_unreachable":
                raise _unreachable(setting, failure) from None
            raise

    try:
        return await retry_briefly(attempt)
    except SlackError as failure:
        raise _unreachable(setting, failure) from None


def _unreachable(setting: str, failure: SlackError) -> UserError:
    cause = CAUSES.get(failure.code, "check the network, and SLACK_API_URL if it is set")
    return UserError(f"Cannot reach Slack to check {setting} ({failure.code}): {cause}.")
