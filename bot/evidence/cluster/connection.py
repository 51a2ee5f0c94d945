"""One connection to RisingWave, with a deadline that closes it."""

import asyncio
import re
from typing import Any

import psycopg
from psycopg import waiting
from psycopg.abc import RV, PQGen

from bot.evidence.cluster.address import Address
from bot.evidence.cluster.snapshot import CouldNotCheck
from bot.evidence.cluster.statements import OLDEST_RELEASE, SERVER_SECONDS, VERSION, Statement
from bot.releases import Release
from bot.secrets import mask
from bot.text import shorten

CONNECT_SECONDS = 4.0
# A little more than the server's own limit, which ends a query and keeps the connection.
ANSWER_SECONDS = SERVER_SECONDS + 0.5
MAX_REASON_CHARS = 240

# PostgreSQL 13.14.0-RisingWave-3.0.3 (6469eb736d)
_VERSION = re.compile(r"RisingWave-(\d{1,4}\.\d{1,4}\.\d{1,4}(?:-[\w.]{1,30})?)", re.ASCII)
# What libpq and RisingWave put before the reason.
_PREAMBLE = re.compile(
    r"^(?:connection (?:failed|is bad): )?(?:connection to server at .*? failed: )?"
    r"(?:(?:FATAL|ERROR): )?(?:Failed to run the query Caused by[^:]*: )?"
)


class TimedOut(CouldNotCheck):
    pass


class _NeverCancels(psycopg.AsyncConnection[Any]):
    """psycopg would send a cancel request, and wait for it.

    RisingWave gives a user with a password no key to cancel with, and a request with the empty
    key would cancel the frontend's first session, whoever's it is.
    """

    async def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:  # noqa: ASYNC109
        return await waiting.wait_async(gen, self.pgconn.socket, interval=interval)


class Connection:
    def __init__(self, address: Address) -> None:
        self._address = address
        self._open: _NeverCancels | None = None
        self.release = OLDEST_RELEASE

    @property
    def is_open(self) -> bool:
        return self._open is not None and not self._open.closed

    async def open(self) -> None:
        """Logs in and learns the release. Anything but a supported RisingWave is refused."""
        options: dict[str, Any] = self._address.options
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                # So it sends only the bot's SQL, as simple queries: no BEGIN, and no DEALLOCATE.
                self._open = await _NeverCancels.connect(
                    autocommit=True,
                    prepare_threshold=None,
                    cursor_factory=psycopg.AsyncClientCursor,
                    application_name="rwbot",
                    client_encoding="utf8",
                    **options,
                )
        except TimeoutError:
            raise TimedOut(f"no connection within {CONNECT_SECONDS:g} seconds") from None
        except (psycopg.Error, UnicodeError) as error:
            raise CouldNotCheck(f"could not connect: {self._reason(error)}") from None
        self.release = _release_in("".join(await self.run(VERSION)))

    async def run(self, statement: Statement[Any]) -> tuple[Any, ...]:
        assert self._open
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                cursor = await self._open.execute(statement.sql_for(self.release).encode())
                rows = await cursor.fetchall() if cursor.description else []
        except TimeoutError:
            await self.close()
            raise TimedOut(f"no answer within {ANSWER_SECONDS:g} seconds") from None
        except psycopg.Error as error:
            # RisingWave gives nearly every error the same SQLSTATE.
            is_timeout = re.search(r"timeout|timed out", str(error), re.IGNORECASE)
            raise (TimedOut if is_timeout else CouldNotCheck)(self._reason(error)) from None
        return tuple(statement.row(*row) for row in rows)

    async def close(self) -> None:
        if self._open:
            await self._open.close()

    def _reason(self, error: Exception) -> str:
        said = getattr(getattr(error, "diag", None), "message_primary", None) or str(error)
        said = mask(said, list(filter(None, [self._address.options.get("password")])))
        # libpq adds a hint on a line of its own, and then each other attempt.
        said = re.split(r"\n\t|\nMultiple connection|\nconnection to server", said)[0]
        return shorten(_PREAMBLE.sub("", " ".join(said.split())), MAX_REASON_CHARS) or "it failed"


def _release_in(version: str) -> Release:
    found = _VERSION.search(version)
    if found is None:
        raise CouldNotCheck("the server at RWBOT_CLUSTER_URL is not RisingWave")
    release = Release.parse(found[1])
    if release.is_before(OLDEST_RELEASE):
        raise CouldNotCheck(f"it runs {release}, and I can read {OLDEST_RELEASE} and later")
    return release
