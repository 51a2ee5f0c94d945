"""Reading the cluster on behalf of everyone who asks, so that a storm of alerts adds no load."""

import asyncio
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from bot.evidence.cluster.address import Address
from bot.evidence.cluster.connection import Connection, TimedOut
from bot.evidence.cluster.snapshot import CouldNotCheck, Result, Snapshot
from bot.evidence.cluster.statements import TIMEOUT, VERSION, Statement
from bot.releases import Release

SHARE_SECONDS = 5.0
# A query that hung may still be running there, so it is not sent again at once.
REST_SECONDS = 30.0
# When meta is down every table hangs, and each would cost a deadline and a new connection.
READ_SECONDS = 7.0


class Cluster:
    def __init__(self, address: Address) -> None:
        self.name = address.name
        # As last seen.
        self.release: Release | None = None
        self._connection = Connection(address)
        self._turn = asyncio.Lock()
        self._results: dict[Statement[Any], Result] = {}
        self._expiry: dict[Statement[Any], float] = {}

    async def read(self, *statements: Statement[Any]) -> Snapshot:
        """Never raises: a statement that failed has its reason in the snapshot."""
        wanted, asked_at = (VERSION, TIMEOUT, *statements), time.monotonic()
        if self._stale(wanted, asked_at):
            async with self._turn:
                # Whoever had the turn before may have read the same, or failed to connect.
                if not self._stale([VERSION], asked_at) and self._results[VERSION].failure:
                    return Snapshot(self.name, dict.fromkeys(wanted, self._results[VERSION]))
                if self._stale(wanted, asked_at):
                    await self._refresh(self._stale(statements, asked_at))
        return Snapshot(self.name, {statement: self._results[statement] for statement in wanted})

    def _stale(self, wanted: Sequence[Statement[Any]], now: float) -> list[Statement[Any]]:
        return [statement for statement in wanted if self._expiry.get(statement, 0) <= now]

    async def _refresh(self, statements: list[Statement[Any]]) -> None:
        give_up_at = time.monotonic() + READ_SECONDS
        left, failure = [VERSION, TIMEOUT, *statements], "not tried, since other queries hung"
        try:
            await self._connect()
            left = statements
            while left and time.monotonic() < give_up_at:
                if not self._connection.is_open:
                    await self._connect()
                await self._run(left.pop(0))
        except CouldNotCheck as error:
            failure = str(error)
        finally:
            await self._connection.close()
        for statement in left:
            self._keep(statement, failure=failure)

    async def _connect(self) -> None:
        await self._connection.open()
        self.release = self._connection.release
        self._keep(VERSION, (self.release,))
        # If it is refused, the bot's own deadline still holds.
        await self._run(TIMEOUT)
        if not self._connection.is_open:
            raise CouldNotCheck(self._results[TIMEOUT].failure)

    async def _run(self, statement: Statement[Any]) -> None:
        try:
            self._keep(statement, await self._connection.run(statement))
        except CouldNotCheck as error:
            self._keep(statement, failure=str(error), hung=isinstance(error, TimedOut))

    def _keep(
        self,
        statement: Statement[Any],
        rows: tuple[Any, ...] = (),
        failure: str = "",
        hung: bool = False,
    ) -> None:
        self._results[statement] = Result(datetime.now(UTC), rows, failure)
        self._expiry[statement] = time.monotonic() + (REST_SECONDS if hung else SHARE_SECONDS)
