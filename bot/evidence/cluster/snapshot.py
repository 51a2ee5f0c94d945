"""The rows of one reading of the cluster, or why there are none."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from bot.evidence.cluster.statements import VERSION, Statement
from bot.releases import Release

Row = TypeVar("Row")


class CouldNotCheck(Exception):
    """Its text is the reason, with secrets masked."""


@dataclass(frozen=True)
class Result:
    # By the bot's clock. RisingWave's `now()` is its last commit, and stops when barriers do.
    at: datetime
    rows: tuple[Any, ...] = ()
    failure: str = ""


@dataclass(frozen=True)
class Snapshot:
    cluster: str
    results: Mapping[Statement[Any], Result]

    @property
    def release(self) -> Release | None:
        """None if the cluster was not reached."""
        return next(map(Release, self.rows_if_any(VERSION)), None)

    @property
    def at(self) -> datetime:
        return max(result.at for result in self.results.values())

    def rows(self, statement: Statement[Row]) -> tuple[Row, ...]:
        result = self.results[statement]
        if result.failure:
            raise CouldNotCheck(result.failure)
        return result.rows

    def rows_if_any(self, statement: Statement[Row]) -> tuple[Row, ...]:
        """For rows that only add detail, so that nothing is concluded from their absence."""
        return self.results[statement].rows
