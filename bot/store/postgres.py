"""Connecting to PostgreSQL, directly or through a pooler such as PgBouncer."""

import asyncio
import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import psycopg
from psycopg import waiting
from psycopg.abc import RV, PQGen
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

CONNECT_SECONDS = 10
ANSWER_SECONDS = 30
CANCEL_SECONDS = 0.5

_LIBPQ_OPTIONS = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
_OTHER_NAMES = {"database": "dbname", "ssl": "sslmode"}
_OTHER_SSL_MODES = {"true": "require", "verify_ca": "verify-ca", "verify_full": "verify-full"}
# Hosts hand out `channel_binding=require`, which a pooler may not meet; libpq still prefers it.
# No table has a date, and older PgBouncers would refuse the other two as `options`.
_IGNORED = {"channel_binding", "datestyle", "timezone"}


class _Connection(psycopg.AsyncConnection[Any]):
    """Gives up on a server that hangs. libpq has no such limit, once it is connected."""

    async def wait(self, gen: PQGen[RV], interval: float = 0.1, timeout: float | None = None) -> RV:  # noqa: ASYNC109
        try:
            async with asyncio.timeout(timeout or ANSWER_SECONDS):
                return await waiting.wait_async(gen, self.pgconn.socket, interval=interval)
        except TimeoutError:
            await self._abandon()
            raise psycopg.OperationalError("the server did not answer in time") from None
        except asyncio.CancelledError:
            # psycopg itself would wait ten seconds more, which is half of a lease.
            await self._abandon()
            raise

    async def _abandon(self) -> None:
        try:
            # Or a query that waits for a lock would keep its place on the server.
            with suppress(psycopg.Error):
                await self.cancel_safe(timeout=CANCEL_SECONDS)
        finally:
            await self.close()


def postgres_engine(url: URL) -> AsyncEngine:
    async def connect() -> _Connection:
        # Behind a pooler, the next transaction may run where a statement was never prepared.
        return await _Connection.connect(prepare_threshold=None, **connection_options(url))

    return create_async_engine(
        "postgresql+psycopg://",
        async_creator=connect,
        pool_size=5,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        # Without it, an insert cannot tell whether it added a row.
        execution_options={"preserve_rowcount": True},
    )


def connection_options(url: URL) -> dict[str, Any]:
    """For libpq. It would refuse some of these URLs, such as `...?search_path=bot`."""
    query = {
        _OTHER_NAMES.get(name, name): values[-1]
        for name, values in url.normalized_query.items()
        if name.lower() not in _IGNORED
    }
    options: dict[str, Any] = {"connect_timeout": CONNECT_SECONDS}
    for name, value in query.items():
        if name in _LIBPQ_OPTIONS:
            options[name] = _OTHER_SSL_MODES.get(value, value) if name == "sslmode" else value
    if settings := [f"{name}={query[name]}" for name in query if name not in _LIBPQ_OPTIONS]:
        flags = ("-c " + re.sub(r"[\\\s]", r"\\\g<0>", setting) for setting in settings)
        options["options"] = " ".join([options.get("options", ""), *flags]).strip()

    parts = urlsplit(url.set(drivername="postgresql").render_as_string())
    hosts = parts.netloc.rpartition("@")[2]
    # `?host=db:5433` has a port in it, and `?host=::1` has none.
    if not hosts and re.search(r"[^:]:\d+(,|$)", options.get("host", "")):
        hosts = quote(options["host"], safe=":,[]")
    named = {"user": url.username, "password": url.password, "dbname": unquote(parts.path[1:])}
    options |= conninfo_to_dict(f"postgresql://{hosts}")
    options |= {name: value for name, value in named.items() if value}
    return options | {"client_encoding": "utf8"}
