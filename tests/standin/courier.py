"""Gets payloads to the bot, over a socket or by signed HTTP, and retries as Slack does."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from urllib.parse import urlencode

import aiohttp

from .model import SIGNING_SECRET, Delivery

_FORM = "application/x-www-form-urlencoded"


class _HttpError(Exception):
    def __init__(self, *, may_retry):
        self.may_retry = may_retry


class Courier:
    def __init__(self, sockets, ack_seconds, retry_delays):
        self.ack_seconds = ack_seconds
        self.retry_delays = retry_delays
        self.request_urls = []
        self.deliveries = []
        self.under_way = set()
        self._sockets = sockets
        self._turn = itertools.count()
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def close(self):
        for task in self.under_way:
            task.cancel()
        await asyncio.gather(*self.under_way, return_exceptions=True)
        await self._session.close()

    def dispatch(self, delivery, retry_number=0):
        """Start delivering an event, with retries."""
        task = asyncio.create_task(self.deliver(delivery, retry_number))
        self.under_way.add(task)
        task.add_done_callback(self.under_way.discard)
        return delivery

    async def deliver(self, delivery, retry_number=0):
        """Return once the bot has acknowledged or Slack has given up. Only events are retried."""
        self.deliveries.append(delivery)
        retries = self.retry_delays[retry_number:] if delivery.kind == "events_api" else ()
        for number, delay in enumerate((0, *retries), retry_number):
            if delay:
                await asyncio.sleep(delay)
            try:
                await self._attempt(delivery, number)
                break
            except TimeoutError:
                delivery.failures.append(self._timeout_reason)
            except (ConnectionError, aiohttp.ClientError):
                delivery.failures.append("connection_failed")
            except _HttpError as error:
                delivery.failures.append("http_error")
                if not error.may_retry:
                    break
        delivery.finished = True

    async def post(self, url, delivery, *, secret=SIGNING_SECRET, age=0, headers=None):
        """One signed request. The response comes back with its body read."""
        body, content_type = _encode(delivery)
        timestamp = str(int(time.time() - age))
        digest = hmac.new(secret.encode(), f"v0:{timestamp}:{body}".encode(), hashlib.sha256)
        signed = {
            "content-type": content_type,
            "x-slack-request-timestamp": timestamp,
            "x-slack-signature": f"v0={digest.hexdigest()}",
        }
        async with self._session.post(url, data=body, headers=signed | (headers or {})) as response:
            await response.read()
            return response

    async def ssl_check(self, url):
        """The status that Slack's unsigned test of a command's certificate gets."""
        async with self._session.post(url, data={"ssl_check": "1", "token": "legacy"}) as response:
            return response.status

    async def answers_challenge(self, url):
        challenge = Delivery("events_api", {"type": "url_verification", "challenge": "3eZbrw1a"})
        try:
            async with asyncio.timeout(self.ack_seconds):
                response = await self.post(url, challenge)
        except (aiohttp.ClientError, TimeoutError):
            return False
        return response.ok and "3eZbrw1a" in await response.text()

    @property
    def _timeout_reason(self):
        return "http_timeout" if self.request_urls else "timeout"

    async def _attempt(self, delivery, number):
        reason = (delivery.failures or [self._timeout_reason])[-1] if number else ""
        send = self._send_by_http if self.request_urls else self._sockets.send
        delivery.attempts += 1
        started = time.monotonic()
        async with asyncio.timeout(self.ack_seconds):
            delivery.ack = await send(delivery, number, reason)
        delivery.ack_seconds = time.monotonic() - started
        delivery.acked = True

    async def _send_by_http(self, delivery, number, reason):
        url = self.request_urls[next(self._turn) % len(self.request_urls)]
        retry = {"x-slack-retry-num": str(number), "x-slack-retry-reason": reason}
        response = await self.post(url, delivery, headers=retry if number else None)
        if not 200 <= response.status < 300:
            raise _HttpError(may_retry=response.headers.get("x-slack-no-retry") != "1")
        if not (text := await response.text()):
            return None
        return json.loads(text) if response.content_type == "application/json" else {"text": text}


def _encode(delivery):
    if delivery.kind == "slash_commands":
        return urlencode(delivery.payload), _FORM
    if delivery.kind == "interactive":
        return urlencode({"payload": json.dumps(delivery.payload)}), _FORM
    return json.dumps(delivery.payload), "application/json"
