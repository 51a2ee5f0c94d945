"""Cutting an error's occurrences into runs, between which it had stopped."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from bot.diagnose.matcher import Observation
from bot.diagnose.model import Finding, Subject
from bot.diagnose.roles import Role, Scope
from bot.diagnose.tally import Sample, Series

MINUTE, HOUR = 60, 3600
# Lines this close are one moment, as when many actors report one failure.
MOMENT = 2
# An error has stopped when it has been silent for this long, and for three of its usual gaps.
MIN_SILENCE = 5 * MINUTE
# A crash loop reports success at each turn, so a recovery counts only if it holds for this long.
MIN_RECOVERY = 2 * MINUTE
# The usual gap is the longest that comes this often, so that bursts every hour have a rhythm too.
REPEATS_FOR_A_RHYTHM = 3
# Earlier runs cannot matter now, and are dropped.
MAX_RUNS = 5


class Clock(NamedTuple):
    """What a log shows besides its errors. A text with no times is one moment, at 0."""

    end: float
    # When streaming was seen to work again, in order.
    recoveries: list[float]

    def recovered_between(self, start: float, end: float, usual_gap: float) -> bool:
        at = bisect_right(self.recoveries, start)
        held = end - self.recoveries[at] if at < len(self.recoveries) else 0
        return held > max(MIN_RECOVERY, 3 * usual_gap)


@dataclass(eq=False)
class Run:
    series: Series
    start: float
    end: float
    usual_gap: float
    is_repeated: bool

    @property
    def role(self) -> Role:
        return self.series.role

    @cached_property
    def silence(self) -> float:
        return max(MIN_SILENCE, 3 * self.usual_gap)

    @cached_property
    def samples(self) -> list[Sample]:
        """The one logged first leads, since the others pass it on."""
        all_samples = self.series.samples
        own = [s for s in all_samples if s.first <= self.end and self.start <= s.last]
        return sorted(own or all_samples, key=lambda sample: max(sample.first, self.start))

    @property
    def observation(self) -> Observation:
        return self.samples[0].observation

    @property
    def finding(self) -> Finding | None:
        error = self.observation.error
        return error if isinstance(error, Finding) else None

    @cached_property
    def scope(self) -> Scope:
        scopes = [sample.observation.scope for sample in self.samples]
        return Scope(
            any(scope.is_outage for scope in scopes),
            any(scope.is_connector for scope in scopes),
            scopes[0].is_vague,
            frozenset().union(*(scope.systems for scope in scopes)),
        )

    @cached_property
    def subject(self) -> Subject | None:
        errors = (sample.observation.error for sample in self.samples)
        named = [error.subject for error in errors if isinstance(error, Finding) and error.subject]
        return max(named, key=lambda subject: bool(subject.name), default=None)

    @property
    def pods(self) -> list[str]:
        """The one that logged it first leads."""
        first = {
            pod: min((time for time in times if self.start <= time <= self.end), default=0)
            for pod, times in self.series.times.items()
        }
        named = [pod for pod in first if pod and (first[pod] or not self.series.times[pod])]
        return sorted(named, key=first.__getitem__)


def runs_of(series: Series, clock: Clock) -> list[Run]:
    times = sorted(time for times in series.times.values() for time in times) or [clock.end]
    gaps = [gap for earlier, later in pairwise(times) if (gap := later - earlier) < 3 * HOUR]
    usual = sorted(gaps)[-REPEATS_FOR_A_RHYTHM] if len(gaps) >= REPEATS_FOR_A_RHYTHM else 0
    # Barriers complete while a sink retries, so a recovery says nothing of a connector.
    is_outage = any(sample.observation.scope.is_outage for sample in series.samples)
    bounds = [[times[0], times[0]]]
    for earlier, later in pairwise(times):
        has_stopped = later - earlier > max(MIN_SILENCE, 3 * usual)
        if has_stopped or (is_outage and clock.recovered_between(earlier, later, usual)):
            bounds.append([later, later])
        bounds[-1][1] = later
    return [
        Run(series, start, end, usual, end - start > MOMENT) for start, end in bounds[-MAX_RUNS:]
    ]
