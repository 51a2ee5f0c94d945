"""One question each, answered from a snapshot. Ids, outcomes and limits are the playbooks' own."""

import logging
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from bot.diagnose.runs import MIN_RECOVERY, MIN_SILENCE
from bot.evidence.cluster import statements as sql
from bot.evidence.cluster.events import EventLog, database_of, fields_of
from bot.evidence.cluster.snapshot import CouldNotCheck, Snapshot
from bot.secrets import mask
from bot.text import counted, first_few, shorten

log = logging.getLogger(__name__)

MAX_BARRIER_AGE = timedelta(minutes=1)
MAX_BARRIER_SECONDS = 10
RECENT_START = timedelta(hours=1)
# So many recoveries in a quarter of an hour are a loop, even between two of its turns.
LOOP = 3


@dataclass(frozen=True)
class Observation:
    # It quotes the cluster, so it is treated as pasted text. If `is_unchecked`, it is the reason.
    said: str
    # None if what was seen does not settle the playbook's question.
    outcome: str | None = None
    # It makes the cluster unhealthy.
    is_fault: bool = False
    is_unchecked: bool = False


def barrier_age(snapshot: Snapshot) -> Observation:
    events = EventLog.of(snapshot)
    if not events.barriers:
        raise CouldNotCheck("no barrier is in the event log: no job runs, or none has got through")
    newest, jobs = events.barriers[-1], snapshot.rows_if_any(sql.JOBS)
    if events.age(newest) < -MAX_BARRIER_AGE:
        raise CouldNotCheck(f"the cluster's clock is {_span(-events.age(newest))} ahead of mine")
    latest = {database_of(barrier): barrier for barrier in events.barriers}
    late = [database for database, barrier in latest.items() if _is_late(barrier, events)]
    # A database whose last job was dropped has no more barriers, and is not stuck.
    busy = {job.database_id for job in jobs if job.status != "INITIAL"} - {None}
    barrier = next((latest[database] for database in late if database in busy), newest)
    where = f" in {_database(snapshot, database_of(barrier))}" if len(latest) > 1 else ""
    said = f"The last one{where} completed {_span(events.age(barrier))} ago"
    said += f", and took {_seconds(barrier):.1f} s."
    if events.age(newest) > MAX_BARRIER_AGE and not (jobs or snapshot.results[sql.JOBS].failure):
        raise CouldNotCheck(f"no streaming job is listed, so none is due. {said.rstrip('.')}")
    if _is_late(barrier, events):
        return Observation(said, "late", is_fault=True)
    if late:
        # Without the jobs, nothing shows that those databases are idle.
        snapshot.rows(sql.JOBS)
    if 0 in latest and len(busy or snapshot.rows_if_any(sql.DATABASES)) > 1:
        return Observation(f"{said} This release does not say in which database.")
    if 0 not in latest and (unseen := sorted(filter(None, busy - latest.keys()))):
        raise CouldNotCheck(f"{_database(snapshot, unseen[0])} has jobs, but no barrier is logged")
    return Observation(said, "fresh")


def recent_recoveries(snapshot: Snapshot) -> Observation:
    events = EventLog.of(snapshot)
    failures, starts = events.failures, events.recent(events.of_kind("RECOVERY_START"))
    existing = {database.id for database in snapshot.rows_if_any(sql.DATABASES)}
    recovering = sorted(
        "the cluster" if scope is None else _database(snapshot, scope)
        for scope in events.recovering
        if scope is None or scope in existing or not existing
    )
    if not (failures or starts or recovering):
        return Observation("None in the last 15 minutes.", "none")
    said = [f"At least {len(starts)} in the last 15 minutes."] if starts else []
    said += [f"Still recovering: {first_few(recovering)}."] if recovering else []
    if not failures:
        said.append("No failure is logged, so meta started or someone asked for it.")
        return Observation(" ".join(said), "some", is_fault=bool(recovering))
    quiet = events.age(failures[-1])
    said.append(f"The last failure was {_span(quiet)} ago.")
    # A crash loop reports success at each turn, so a recovery counts only once it has held.
    must_hold = timedelta(seconds=MIN_RECOVERY)
    if len(starts) >= LOOP:
        must_hold = max(must_hold, 2 * (starts[-1].at - starts[0].at) / (len(starts) - 1))
    has_flowed = bool(events.barriers) and events.barriers[-1].at > failures[-1].at
    is_idle = not (snapshot.rows_if_any(sql.JOBS) or snapshot.results[sql.JOBS].failure)
    is_over = not recovering and quiet > must_hold and (has_flowed or is_idle)
    return Observation(" ".join(said), "some", is_fault=not is_over)


def restarted_nodes(snapshot: Snapshot) -> Observation:
    """The catalog does not say how many there should be, so the count is shown."""
    nodes, now = _nodes(snapshot), snapshot.results[sql.NODES].at
    kinds = Counter(_kind(node) for node in nodes if node.state == "RUNNING")
    news = [f"no {kind} node is running" for kind in ("compute", "compactor") if not kinds[kind]]
    for node in nodes:
        if node.state != "RUNNING":
            news.append(f"{_host(node)} is {node.state.lower()}")
        elif node.started_at and now - node.started_at < RECENT_START:
            news.append(f"{_host(node)} started {_span(now - node.started_at)} ago")
    said = ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items())) or "none"
    if not news:
        return Observation(f"Running: {said}. None started in the last hour.", "none")
    return Observation(f"Running: {said}; {first_few(news)}.", "some", not kinds["compute"])


def compactors(snapshot: Snapshot) -> Observation:
    now = snapshot.results[sql.NODES].at
    own = [n for n in _nodes(snapshot) if _kind(n) == "compactor" and not n.is_for_iceberg]
    if not own:
        return Observation("No compactor is listed.", "none")
    if steady := [n for n in own if not n.started_at or now - n.started_at >= RECENT_START]:
        return Observation(f"Running: {first_few(map(_host, steady))}.", "running")
    return Observation(f"Started in the last hour: {first_few(map(_host, own))}.")


def write_stall(snapshot: Snapshot) -> Observation:
    stalls = [
        f"compaction group {stall.group_id} ({quoted(stall.limit.get('reason', 'no reason'))})"
        for stall in snapshot.rows(sql.WRITE_LIMITS)
    ]
    if not stalls:
        return Observation("No writes are blocked.", "none")
    return Observation(f"Writes are blocked in {first_few(stalls)}.", "stalled", is_fault=True)


def failing_sinks(snapshot: Snapshot) -> Observation:
    events = EventLog.of(snapshot)
    failures = events.recent(events.of_kind("SINK_FAIL"))
    if not failures:
        return Observation("No failure in the last 15 minutes.", "none")
    last = {quoted(fields_of(e).get("sinkName", "a sink")): events.age(e) for e in failures}
    said = first_few(f"{sink} failed {_span(age)} ago" for sink, age in last.items())
    is_failing = min(last.values()) < timedelta(seconds=MIN_SILENCE)
    return Observation(f"{said}.", "some", is_fault=is_failing)


def rate_limit(snapshot: Snapshot) -> Observation:
    """Playbooks ask this of the reader's job, and which one that is the bot cannot tell."""
    limits = sorted(set(snapshot.rows(sql.RATE_LIMITS)), key=lambda row: row[::-1])
    if not limits:
        return Observation("None is set.", "none")
    said = first_few(
        f"{_job(snapshot, job)} is " + (f"limited to {rate:,} rows/s" if rate else "paused (0)")
        for job, rate in limits
    )
    # A running job may be paused on purpose, but a CREATE that is paused never returns.
    paused = {limit.job_id for limit in limits if limit.rows_per_second == 0}
    return Observation(f"{said}.", is_fault=bool(paused & _creating(snapshot).keys()))


def creating_jobs(snapshot: Snapshot) -> Observation:
    creating = _creating(snapshot)
    if not (creating or snapshot.rows(sql.PROGRESS)):
        return Observation("None.", "none")
    said = first_few(f"{_job(snapshot, job)} ({progress})" for job, progress in creating.items())
    return Observation(f"{said}.", "some")


CHECKS: dict[str, Callable[[Snapshot], Observation]] = {
    "barrier-age": barrier_age,
    "recent-recoveries": recent_recoveries,
    "restarted-nodes": restarted_nodes,
    "compactors": compactors,
    "write-stall": write_stall,
    "failing-sinks": failing_sinks,
    "rate-limit": rate_limit,
    "creating-jobs": creating_jobs,
}


def observe(check: str, snapshot: Snapshot) -> Observation:
    try:
        return CHECKS[check](snapshot)
    except CouldNotCheck as reason:
        return Observation(str(reason), is_unchecked=True)
    except (TypeError, ValueError, AttributeError) as error:
        # A later release may change a column's type. The error's own text could quote a row.
        log.warning("The check %s raised %s", check, type(error).__name__)
        return Observation("its rows are not in the form that I know", is_unchecked=True)


def quoted(text: str) -> str:
    return shorten(" ".join(mask(text).split()), 100)


def _is_late(barrier: sql.Event, events: EventLog) -> bool:
    return events.age(barrier) > MAX_BARRIER_AGE or _seconds(barrier) >= MAX_BARRIER_SECONDS


def _seconds(barrier: sql.Event) -> float:
    return float(fields_of(barrier).get("durationSec", 0))


def _creating(snapshot: Snapshot) -> dict[int, str]:
    """Each job with its progress. Either table will do if the other hangs."""
    jobs = snapshot.rows_if_any(sql.JOBS)
    creating = {job.id: "progress unknown" for job in jobs if job.status == "CREATING"}
    return creating | {job: quoted(text) for job, text in snapshot.rows_if_any(sql.PROGRESS)}


def _nodes(snapshot: Snapshot) -> tuple[sql.Node, ...]:
    if not (nodes := snapshot.rows(sql.NODES)):
        raise CouldNotCheck("no node is listed, not even the frontend that answered")
    return nodes


def _kind(node: sql.Node) -> str:
    return node.kind.removeprefix("WORKER_TYPE_").removesuffix("_NODE").lower()


def _host(node: sql.Node) -> str:
    """`compute-0`, for `compute-0.risingwave.svc`. An address says too little on its own."""
    host = node.host or f"worker {node.id}"
    return quoted(f"{_kind(node)} {host}" if host[0].isdecimal() else host.partition(".")[0])


def _job(snapshot: Snapshot, id: int) -> str:
    names = (job.name for job in snapshot.rows_if_any(sql.JOBS) if job.id == id)
    return quoted(next(names, f"job {id}"))


def _database(snapshot: Snapshot, id: int) -> str:
    names = (row.name for row in snapshot.rows_if_any(sql.DATABASES) if row.id == id)
    return f"database {quoted(next(names, str(id)))}"


def _span(time: timedelta) -> str:
    seconds = max(0, round(time.total_seconds()))
    for unit, length in (("day", 86400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * length:
            return counted(seconds // length, unit)
    return counted(seconds, "second")
