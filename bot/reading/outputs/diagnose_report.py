"""Meta's diagnose report. Only the parts named here are read, so no definition gets further."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bot.reading.exports.documents import SAMPLE_CHARS
from bot.reading.exports.event_log import describe_event
from bot.reading.exports.fields import Line
from bot.reading.lines import time_in

# The report lists ten of a kind at most.
MAX_EVENTS = 200

_OPENING = re.compile(r"^[ `]*+report created at: 2", re.MULTILINE)
_COMPLETIONS = "barrier_complete"
_EVENT_TABLES = {
    "latest barrier completions": _COMPLETIONS,
    "latest barrier collection failures": "collect_barrier_fail",
    "latest barrier injection failures": "inject_barrier_fail",
    "latest worker node panics": "worker_node_panic",
    "latest create stream job failures": "create_stream_job_fail",
    "latest dirty stream job clear-ups": "dirty_stream_job_clear",
}
_RELEASE = re.compile(r"version: .{0,40}?RisingWave-(\d{1,2}\.\d{1,2}\.\d{1,2}(?:-rc\.\d)?)")
_DURATION = re.compile(r'"duration_?[sS]ec": ?(\d{1,9}(?:\.\d+)?)')


@dataclass
class Report:
    created: float | None = None
    # Such as v2.5.0.
    release: str = ""
    has_actors: bool = True
    # The compaction groups whose writes are stopped.
    stalled_groups: list[str] = field(default_factory=list)
    # When the latest barrier completed, and how long it had taken.
    last_barrier: tuple[float, float] | None = None
    # When a barrier last failed, or a node last panicked.
    last_failure: float = 0
    has_events: bool = False
    events: list[Line] = field(default_factory=list)

    def log(self) -> list[Line]:
        """Its events, as a log that ends when the report was made."""
        events = sorted(self.events, key=lambda line: line.time)
        # A failure after which no barrier completed is not over, however long ago it was.
        if self.created and self.last_barrier and self.last_barrier[0] > self.last_failure:
            events.append(Line("INFO rw_event_logs::report: event", self.created))
        return [Line(f"RisingWave {self.release}"), *events] if self.release else events


def report_start(head: str) -> int | None:
    opening = (
        _OPENING.search(head, 0, SAMPLE_CHARS)
        if "report created at" in head[:SAMPLE_CHARS]
        else None
    )
    return opening.start() if opening else None


def read_report(lines: Iterable[str], report: Report) -> Iterator[str]:
    """Fills in `report`, and gives the lines of its await trees."""
    kind, is_in_trees = "", False
    for line in lines:
        # Before v2.8.0 the trees come before the events.
        if line.rstrip() in _EVENT_TABLES:
            kind, is_in_trees, report.has_events = _EVENT_TABLES[line.rstrip()], False, True
        elif is_in_trees or line.startswith("--- "):
            is_in_trees = True
            yield line
        elif not line.startswith(("|", "+")):
            kind = ""
            _read_fact(line.strip(" `"), report)
        elif kind and (time := time_in(line[:60])) and len(report.events) < MAX_EVENTS:
            text, pod = describe_event(kind, line)
            report.events.append(Line(text, time, pod))
            if kind.endswith(("barrier_fail", "panic")) and not text.startswith("INFO"):
                report.last_failure = max(report.last_failure, time)
            elif kind == _COMPLETIONS:
                took = _DURATION.search(line)
                barrier = time, float(took[1]) if took else 0
                report.last_barrier = max(barrier, report.last_barrier or barrier)


def _read_fact(line: str, report: Report) -> None:
    if line.startswith("report created at: "):
        report.created = time_in(line)
    elif release := _RELEASE.match(line):
        report.release = f"v{release[1]}"
    elif line == "number of actor: 0":
        report.has_actors = False
    elif line.startswith("back pressured compaction groups: "):
        report.stalled_groups = re.findall(r"\d{1,20}", line[:2000])
