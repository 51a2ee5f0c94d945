"""Downloading uploaded files. The bot's token goes to Slack's file hosts and nowhere else."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO

import aiohttp
from yarl import URL

from bot.conversation.message import File
from bot.disk import ScratchFile
from bot.errors import UserError
from bot.reading.files import CHUNK_BYTES, TooLarge
from bot.slack import network
from bot.slack.api import Refused, SlackApi, TryLater
from bot.slack.payloads.messages import file_of

FILE_HOSTS = {"files.slack.com", "files-origin.slack.com"}
MAX_REDIRECTS = 3
# A message may bring many files, and many messages come at once.
IN_MEMORY_BYTES = 256 * 2**10
TIMEOUT = aiohttp.ClientTimeout(total=300, sock_connect=10, sock_read=30)

_REDIRECTS = (301, 302, 303, 307, 308)
_NO_ACCESS = "Slack would not let me download it; I need the files:read scope, and to be invited"


class Downloader:
    def __init__(
        self, api: SlackApi, session: aiohttp.ClientSession, token: str, api_url: str
    ) -> None:
        self._api = api
        self._session = session
        self._headers = {"Authorization": f"Bearer {token}"}
        self._api_origin = _origin(URL(api_url))

    @asynccontextmanager
    async def download(self, file: File, limit: int) -> AsyncIterator[IO[bytes]]:
        """The content, in a file with no name. A `UserError` says why there is none."""
        file = file if file.url or file.is_external else await self._completed(file)
        if file.is_external:
            raise UserError("it is stored outside Slack; upload it instead")
        if not (file.may_be_text or file.is_picture):
            raise UserError("it is not text, a PNG or a JPEG; paste the text or upload the log")
        if not file.url:
            raise UserError("it was deleted, or is hidden from me")
        if file.size > limit:
            raise TooLarge(limit)
        with ScratchFile(IN_MEMORY_BYTES) as copy:
            try:
                await self._fetch(URL(file.url), file, copy, limit)
            except (aiohttp.ClientError, OSError) as error:
                code = network.failure_code(error)
                if code in network.CAUSES and code != "proxy_unreachable":
                    raise UserError(network.CAUSES[code]) from None
                raise TryLater("download", code, None, unsure=False) from None
            yield copy

    def may_receive_token(self, url: URL) -> bool:
        scheme, host, port = _origin(url)
        is_slacks = scheme == "https" and host in FILE_HOSTS and port == 443
        return url.user is None and (is_slacks or _origin(url) == self._api_origin)

    async def _completed(self, stub: File) -> File:
        """In a shared channel, the event has only the file's id."""
        try:
            return file_of((await self._api.call("files.info", file=stub.id))["file"])
        except Refused as refusal:
            raise UserError(f"Slack would not show it to me ({refusal.code})") from None

    async def _fetch(self, url: URL, file: File, copy: IO[bytes], limit: int) -> None:
        for hop in range(MAX_REDIRECTS + 1):
            if not self.may_receive_token(url):
                # A refused token is sent on to the workspace's sign-in page.
                raise UserError(_NO_ACCESS if hop else "it is not on one of Slack's file hosts")
            async with self._session.get(
                url, headers=self._headers, allow_redirects=False, timeout=TIMEOUT
            ) as response:
                if response.status in _REDIRECTS:
                    url = url.join(URL(response.headers.get("Location", "")))
                    continue
                _check(response, file)
                async for chunk in response.content.iter_chunked(CHUNK_BYTES):
                    copy.write(chunk)
                    if copy.tell() > limit:
                        raise TooLarge(limit)
                return
        raise UserError("its download was redirected too many times")


def _origin(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.host, url.port


def _check(response: aiohttp.ClientResponse, file: File) -> None:
    if response.status == 429 or response.status >= 500:
        wait = response.headers.get("Retry-After", "")
        after = int(wait) if wait.isdecimal() else None
        raise TryLater("download", f"http_{response.status}", after, unsure=False)
    if response.status == 407:
        raise UserError(network.CAUSES["proxy_refused"])
    if response.status == 404:
        raise UserError("it was deleted")
    is_sign_in_page = response.content_type == "text/html" and file.mimetype != "text/html"
    if response.status != 200 or is_sign_in_page:
        raise UserError(_NO_ACCESS)
