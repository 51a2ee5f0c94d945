"""The event log: barriers, failures and recoveries. Meta keeps the last ten of each kind."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from bot.evidence.cluster.snapshot import CouldNotCheck, Snapshot
from bot.evidence.cluster.statements import EVENTS, Event
from bot.reading.exports.event_log import describe_event
from bot.reading.files import Text

RECENT = timedelta(minutes=15)


@dataclass(frozen=True)
class EventLog:
    read_at: datetime
    # Oldest first.
    events: tuple[Event, ...]

    @classmethod
    def of(cls, snapshot: Snapshot) -> "EventLog":
        # Every start of meta logs a recovery, so an empty log is not a quiet one.
        if not (events := snapshot.rows(EVENTS)):
            raise CouldNotCheck("the event log is empty, as when event_log_enabled is false")
        return cls(snapshot.results[EVENTS].at, events)

    def age(self, event: Event) -> timedelta:
        return self.read_at - event.at

    def recent(self, events: Iterable[Event]) -> list[Event]:
        return [event for event in events if self.age(event) < RECENT]

    def of_kind(self, part: str) -> list[Event]:
        return [event for event in self.events if part in event.kind]

    @property
    def barriers(self) -> list[Event]:
        return self.of_kind("BARRIER_COMPLETE")

    @property
    def failures(self) -> list[Event]:
        """Those that stopped streaming, and that are recent or have had no barrier since."""
        flowed_at = self.barriers[-1].at if self.barriers else None
        return [
            event
            for event in filter(_is_failure, self.events)
            if self.age(event) < RECENT or flowed_at is None or event.at > flowed_at
        ]

    @property
    def recovering(self) -> set[int | None]:
        """The databases whose last recovery has not succeeded. None stands for the whole cluster.

        `rw_recovery_status()` and `rw_recovery_info` can both say RUNNING meanwhile.
        """
        unfinished: set[int | None] = set()
        for event in self.of_kind("RECOVERY"):
            if event.kind == "GLOBAL_RECOVERY_SUCCESS":
                unfinished = set(fields_of(event).get("recoveringDatabaseIds", ()))
            elif event.kind.startswith("GLOBAL"):
                unfinished = {None}
            elif event.kind.endswith("SUCCESS"):
                unfinished.discard(database_of(event))
            else:
                unfinished.add(database_of(event))
        return unfinished

    def as_logs(self, errors: Iterable[Event]) -> list[Text]:
        """For the diagnosis, with the successes that tell it which errors are over."""
        lines: dict[str, list[str]] = {}
        events = [*errors, *self.recent([*self.of_kind("_SUCCESS"), *self.barriers])]
        for event in sorted(events, key=lambda event: event.at):
            text, pod = describe_event(event.kind, event.info)
            stamp = f"{event.at.astimezone(UTC):%Y-%m-%dT%H:%M:%S.%f}Z"
            lines.setdefault(pod, []).append(f"{stamp} {text}\n")
        return [Text(["".join(own)], pod) for pod, own in lines.items()]


def fields_of(event: Event) -> dict[str, Any]:
    """What is inside `{"sinkFail": {...}}`, or `{"recovery": {"globalStart": {...}}}`."""
    fields: Any = event.info
    for _ in range(2 if "RECOVERY" in event.kind else 1):
        inner = fields.values() if isinstance(fields, dict) else ()
        fields = next((value for value in inner if isinstance(value, dict)), {})
    return dict(fields)


def database_of(event: Event) -> int:
    """Protobuf's JSON leaves out a zero. Barriers have had the field since v2.8.4."""
    return int(fields_of(event).get("databaseId", 0))


def _is_failure(event: Event) -> bool:
    if event.kind == "GLOBAL_RECOVERY_START":
        return fields_of(event).get("reason") not in ("bootstrap", "adhoc recovery")
    return not event.kind.endswith(("_COMPLETE", "_SUCCESS", "SINK_FAIL"))
