"""What a diagnose report shows besides its failures and its await trees."""

from dataclasses import dataclass
from datetime import UTC, datetime

from bot.reading.outputs.diagnose_report import Report

# Barriers come every second by default.
LATE_SECONDS = 60


@dataclass(frozen=True)
class ReportFacts:
    created: datetime | None
    release: str
    stalled_groups: tuple[str, ...]
    # How long before the report the latest barrier completed, and how long it had taken.
    barrier_age: float | None
    barrier_seconds: float | None
    # No barrier has completed since the last one that failed, or since a node panicked.
    is_failing: bool
    # False if it was cut off above its event tables.
    has_events: bool

    @classmethod
    def of(cls, report: Report) -> "ReportFacts":
        created = report.created
        # With no jobs there are no barriers.
        last = report.last_barrier if report.has_actors else None
        return cls(
            datetime.fromtimestamp(created, UTC) if created else None,
            report.release,
            tuple(report.stalled_groups),
            max(0, created - last[0]) if created and last else None,
            last[1] if last else None,
            report.has_actors and report.last_failure > (last[0] if last else 0),
            report.has_events,
        )

    @property
    def are_barriers_late(self) -> bool:
        return max(self.barrier_age or 0, self.barrier_seconds or 0) >= LATE_SECONDS
