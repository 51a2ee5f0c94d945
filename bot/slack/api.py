"""Calls to Slack, with each failure sorted into one that may pass and one that will not."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.slack import metrics, network
from bot.slack.blocks import Json, Post

T = TypeVar("T")

TIMEOUT_SECONDS = 10
MAX_THREAD_PAGES = 10
# How long someone who pressed a button is kept waiting on one call.
PATIENCE_SECONDS = 15

_SERVER_FAULTS = {"internal_error", "fatal_error", "service_unavailable", "request_timeout"}
# These come with HTTP 200, yet pass: a workspace or channel is being moved, for example.
_PASSING_FAULTS = {
    "org_login_required",
    "team_added_to_org",
    "update_failed",
    "external_channel_migrating",
}
_RATE_LIMITS = {"ratelimited", "rate_limited"}
# A restart with a new token mends these, so the work is kept.
TOKEN_FAULTS = {"invalid_auth", "token_revoked", "token_expired", "account_inactive", "not_authed"}
_BLOCK_FAULTS = {"invalid_blocks", "invalid_blocks_format", "msg_blocks_too_long"}
_SAYS_NOT_OK = re.compile(rb'"ok":\s*false')
_ERROR_CODE = re.compile(rb'"error":\s*"([a-z_]{1,60})"')
_NO_MARKUP = {"parse": "none", "link_names": False}
_NO_UNFURLS = {"unfurl_links": False, "unfurl_media": False}


class SlackError(Exception):
    def __init__(self, method: str, code: str) -> None:
        super().__init__(f"{method}: {code}")
        self.method = method
        self.code = code


class Refused(SlackError):
    """Trying again would get the same answer."""


class TryLater(SlackError):
    def __init__(self, method: str, code: str, after: float | None, unsure: bool) -> None:
        super().__init__(method, code)
        self.after = after
        # True if the call may have taken effect.
        self.unsure = unsure


class SlackApi:
    def __init__(self, token: str, base_url: str, session: aiohttp.ClientSession) -> None:
        self._client = network.web_client(token, base_url, session)
        self._session = session
        self._paused_until: dict[tuple[str, str], float] = {}
        # Why Slack refuses the token, until it takes it again.
        self.token_fault: str | None = None

    async def call(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        # Posts are limited by channel, and other methods over the whole workspace.
        limit = (method, arguments["channel"] if method == "chat.postMessage" else "")
        if (wait := self._paused_until.get(limit, 0) - time.monotonic()) > 0:
            raise TryLater(method, "ratelimited", wait, unsure=False)
        try:
            response: AsyncSlackResponse = await getattr(self._client, method.replace(".", "_"))(
                **arguments
            )
        except (SlackApiError, aiohttp.ClientError, OSError) as error:
            failure = _classify_error(method, error)
            metrics.SLACK_ERRORS.labels(method, failure.code).inc()
            if isinstance(failure, TryLater) and failure.after:
                self._pause(limit, failure.after)
            if failure.code in TOKEN_FAULTS:
                self.token_fault = failure.code
            raise failure from None
        self.token_fault = None
        return response

    async def post(self, channel: str, thread_ts: str | None, card: Post, **extra: Any) -> Json:
        where = {"channel": channel, "thread_ts": thread_ts}
        return await self._send("chat.postMessage", card, **where, **_NO_UNFURLS, **extra)

    async def post_ephemeral(
        self, channel: str, thread_ts: str | None, user: str, card: Post
    ) -> None:
        await self._send(
            "chat.postEphemeral", card, channel=channel, thread_ts=thread_ts, user=user
        )

    async def update(self, channel: str, ts: str, card: Post) -> None:
        await self._send("chat.update", card, channel=channel, ts=ts)

    async def update_or_delete(self, channel: str, ts: str, card: Post) -> bool:
        """False if the message is gone, and the card is still to be posted."""
        try:
            await self.update(channel, ts, card)
        except Refused as refusal:
            # Rich text cannot give way to other blocks, and a wrong card must not stay.
            if refusal.code == "block_mismatch":
                await self.delete(channel, ts)
            elif refusal.code != "message_not_found":
                raise
            return False
        return True

    async def delete(self, channel: str, ts: str) -> None:
        try:
            await self.call("chat.delete", channel=channel, ts=ts)
        except Refused as refusal:
            if refusal.code != "message_not_found":
                raise

    async def thread(
        self, channel: str, thread_ts: str, since: str | None = None, until: str | None = None
    ) -> list[Json]:
        """A thread's messages, oldest first. Empty if the thread is gone."""
        messages: dict[str, Json] = {}
        cursor = None
        for _ in range(MAX_THREAD_PAGES):
            try:
                page = await self.call(
                    "conversations.replies",
                    channel=channel,
                    ts=thread_ts,
                    oldest=since,
                    latest=until,
                    inclusive=True,
                    include_all_metadata=True,
                    limit=200,
                    cursor=cursor,
                )
            except Refused as refusal:
                if refusal.code == "thread_not_found":
                    break
                raise
            messages |= {message["ts"]: message for message in page["messages"]}
            if not (cursor := (page.get("response_metadata") or {}).get("next_cursor")):
                break
        return list(messages.values())

    async def respond(self, response_url: str, body: Json) -> None:
        method = "response_url"
        try:
            async with self._session.post(response_url, json=body, allow_redirects=False) as reply:
                said = await reply.read()
                if reply.status == 200 and not _SAYS_NOT_OK.search(said):
                    return
                named = _ERROR_CODE.search(said)
                code = named[1].decode() if named else f"http_{reply.status}"
                failure = _passing(method, reply.status, code, reply.headers.get("Retry-After"))
                failure = failure or Refused(method, code)
        except (aiohttp.ClientError, OSError) as error:
            failure = _classify_error(method, error)
        metrics.SLACK_ERRORS.labels(method, failure.code).inc()
        raise failure

    def _pause(self, limit: tuple[str, str], seconds: float) -> None:
        now = time.monotonic()
        self._paused_until = {key: end for key, end in self._paused_until.items() if end > now}
        self._paused_until[limit] = max(now + seconds, self._paused_until.get(limit, 0))

    async def _send(self, method: str, card: Post, **arguments: Any) -> Json:
        try:
            sent = await self.call(
                method, text=card.text, blocks=card.blocks, **_NO_MARKUP, **arguments
            )
        except Refused as refusal:
            if refusal.code not in _BLOCK_FAULTS:
                raise
            sent = await self.call(method, text=card.plain(), blocks=[], **_NO_MARKUP, **arguments)
        assert isinstance(sent.data, dict)
        return sent.data


async def retry_briefly(attempt: Callable[[], Awaitable[T]], repeatable: bool = True) -> T:
    """Retries for a few seconds. What is not `repeatable` is retried only if it surely failed."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    pause = 0.5
    while True:
        try:
            return await attempt()
        except TryLater as failure:
            pause = failure.after or pause * 2
            if (failure.unsure and not repeatable) or time.monotonic() + pause > deadline:
                raise
            await asyncio.sleep(pause)


def _classify_error(method: str, error: Exception) -> SlackError:
    if not isinstance(error, SlackApiError):
        code = network.failure_code(error)
        never_sent = isinstance(error, aiohttp.ClientConnectorError) or code in network.CAUSES
        return TryLater(method, code, None, unsure=not never_sent)
    response = error.response
    data = getattr(response, "data", None)
    code = str(data.get("error")) if isinstance(data, dict) else ""
    status = getattr(response, "status_code", 500)
    headers = {name.lower(): value for name, value in response.headers.items()}
    if failure := _passing(method, status, code, headers.get("retry-after")):
        return failure
    if code in TOKEN_FAULTS:
        return TryLater(method, code, None, unsure=False)
    if not re.fullmatch(r"[a-z_]{1,60}", code):
        return TryLater(method, "server_error", None, unsure=True)
    return Refused(method, code)


def _passing(method: str, status: int, code: str, retry_after: str | None) -> SlackError | None:
    if status == 429 or code in _RATE_LIMITS:
        seconds = int(retry_after) if retry_after and retry_after.isdecimal() else None
        return TryLater(method, "ratelimited", seconds, unsure=False)
    if status == 407:
        return TryLater(method, "proxy_refused", None, unsure=False)
    if code in _PASSING_FAULTS:
        return TryLater(method, code, None, unsure=False)
    if status >= 500 or code in _SERVER_FAULTS:
        return TryLater(method, "server_error", None, unsure=True)
    return None
