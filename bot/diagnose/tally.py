"""Gathering each error's occurrences, as the entries stream past."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.diagnose.confidence import Evidence
from bot.diagnose.matcher import Observation
from bot.diagnose.model import Finding
from bot.diagnose.roles import Role
from bot.reading.entries import LogEntry

# Past this many causes under one message, the rest are counted together.
MAX_CAUSES = 50
MAX_UNKNOWN_ERRORS = 50
MAX_SAMPLES = 20


class Sample(NamedTuple):
    observation: Observation
    # The first and last times of its entry's repeats, or 0.
    first: float
    last: float


@dataclass(eq=False)
class Series:
    """One error in one role. A missing topic may refuse a statement, and also stop a source."""

    role: Role
    # The latest distinct entries, in the order of the text.
    samples: list[Sample] = field(default_factory=list)
    times: dict[str, list[float]] = field(default_factory=dict)
    count: int = 0
    evidence: Evidence = Evidence.WEAK

    @property
    def is_known(self) -> bool:
        return isinstance(self.samples[0].observation.error, Finding)


class Tally:
    def __init__(self) -> None:
        self._series: dict[tuple[str, Role], Series] = {}
        self._causes: dict[str, set[str]] = {}

    @property
    def series(self) -> list[Series]:
        """In the order of the text."""
        return list(self._series.values())

    def add(self, entry: LogEntry, observations: list[Observation]) -> None:
        first = min((min(times) for times in entry.times.values() if times), default=0)
        seen: set[Series] = set()
        for observation in observations:
            name, observation = self._named(observation)
            series = self._series.setdefault((name, observation.role), Series(observation.role))
            series.count += entry.count
            series.evidence = max(series.evidence, observation.evidence)
            if series in seen:
                continue
            seen.add(series)
            for pod, times in entry.times.items():
                series.times.setdefault(pod, []).extend(times)
            series.samples.append(Sample(observation, first, entry.time or 0))
            if len(series.samples) > MAX_SAMPLES:
                series.samples.remove(min(reversed(series.samples), key=lambda s: s.last))

    def _named(self, observation: Observation) -> tuple[str, Observation]:
        error = observation.error
        if not isinstance(error, Finding):
            return self._within("", error.key, MAX_UNKNOWN_ERRORS), observation
        if error.cause_key and not self._within(error.entry.identity, error.cause_key, MAX_CAUSES):
            error = replace(error, cause_key="")
            observation = observation._replace(error=error)
        return error.identity, observation

    def _within(self, message: str, cause: str, limit: int) -> str:
        known = self._causes.setdefault(message, set())
        if len(known) < limit:
            known.add(cause)
        return cause if cause in known else ""
