"""Healthy or not, and the error or the playbook that explains it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis, Standing
from bot.evidence.cluster.checks import Observation, observe
from bot.evidence.cluster.events import EventLog
from bot.evidence.cluster.snapshot import Snapshot

# Each check with the playbook for its fault. A cause comes before what it would also set off.
_PLAYBOOKS = {
    "recent-recoveries": "recovery-loop",
    "restarted-nodes": "node-oom",
    "write-stall": "write-stall",
    "barrier-age": "barrier-stuck",
    "failing-sinks": "sink-lag",
    "rate-limit": "create-stuck",
    "creating-jobs": "create-stuck",
}


class State(StrEnum):
    HEALTHY = "healthy"
    UNHEALTHY = "unhealthy"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Status:
    snapshot: Snapshot
    checks: dict[str, Observation]
    # Of the event log's recent errors, which may be over.
    diagnosis: Diagnosis

    @property
    def faults(self) -> list[str]:
        return [check for check, seen in self.checks.items() if seen.is_fault]

    @property
    def state(self) -> State:
        if self.faults:
            return State.UNHEALTHY
        return State.UNKNOWN if self.checks["barrier-age"].is_unchecked else State.HEALTHY

    @property
    def has_cause(self) -> bool:
        """True if the first finding explains the first fault. `connection reset` would not."""
        if self.faults[:1] not in (["recent-recoveries"], ["failing-sinks"]):
            return False
        return any(
            first.confident and not first.is_symptom and first.standing is not Standing.CONSEQUENCE
            for first in self.diagnosis.findings[:1]
        )

    @property
    def playbook(self) -> str | None:
        return _PLAYBOOKS[self.faults[0]] if self.faults and not self.has_cause else None

    def to_json(self) -> dict[str, Any]:
        return {
            "state": self.state,
            "findings": [finding.to_json() for finding in self.diagnosis.findings],
            "playbook": self.playbook,
            "cluster": self.snapshot.cluster,
            "release": self.snapshot.release,
            "checked_at": self.snapshot.at.isoformat(),
            "checks": {
                check: {"checked": not seen.is_unchecked, "fault": seen.is_fault, "said": seen.said}
                for check, seen in self.checks.items()
            },
        }


def judge(snapshot: Snapshot, diagnoser: Diagnoser) -> Status:
    """`snapshot` is a reading of `FOR_STATUS`."""
    checks = {check: observe(check, snapshot) for check in _PLAYBOOKS}
    diagnosis = Diagnosis(diagnoser.library.team_release)
    recoveries, sinks = checks["recent-recoveries"], checks["failing-sinks"]
    if "some" in (recoveries.outcome, sinks.outcome):
        events = EventLog.of(snapshot)
        # Only the first fault's: a sink that fails beside a crash loop is not the loop's cause.
        errors = events.failures if recoveries.is_fault or not sinks.is_fault else []
        errors += [] if recoveries.is_fault else events.recent(events.of_kind("SINK_FAIL"))
        diagnosis = diagnoser.diagnose_logs(events.as_logs(errors), [])
    return Status(snapshot, checks, diagnosis)
