"""Diagnostic output in words."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from bot.evidence.await_tree import AwaitTrees, Cause, Holder
from bot.evidence.jobs import CreatingJobs, Progress
from bot.evidence.outputs import Output
from bot.evidence.pods import Ailment, Pods
from bot.evidence.report import ReportFacts
from bot.present import wording
from bot.reading.outputs.job_lists import Job
from bot.reading.outputs.kubectl import Pod
from bot.text import counted

MAX_LISTED = 4

# What a holder is doing, and what that means.
_CAUSES = {
    Cause.STORAGE_WRITE: (
        "waits to write to storage",
        "Storage is not taking writes. Compaction has fallen behind, or uploads to the object "
        "store are too slow to free the write buffer. The job itself is probably not at fault.",
    ),
    Cause.STORAGE_READ: (
        "waits to read from storage",
        "The state that it needs is not cached, and storage is slow to deliver it.",
    ),
    Cause.UPLOAD: (
        "waits for the object store",
        "The actors have passed this barrier, but its checkpoint is not yet written out.",
    ),
    Cause.SINK: (
        "waits for the sink's target",
        "The sink takes no more rows until its target accepts those that it was sent. Look at the "
        "target first, for locks, load and quotas.",
    ),
    Cause.UDF: ("waits for a user-defined function", "One call has not returned in all that time."),
    Cause.OWN_WORK: (
        "is busy with its own work",
        "Rows keep reaching this operator, and the barrier is queued behind them. It waits on "
        "neither storage nor a sink.",
    ),
    Cause.UNKNOWN: (
        "waits on something that the dump does not show",
        "It awaits neither its input nor its output, so it is the likeliest holder. If the paste "
        "was cut short, send the whole dump.",
    ),
}
_AILMENTS = {
    Ailment.OUT_OF_MEMORY: ("was killed for lack of memory", "It went over its memory limit."),
    Ailment.DYING: ("has died", "Its description says why, or else the end of its last log."),
    Ailment.RESTARTED: ("has restarted", "It runs again, but whatever stopped it may come back."),
    Ailment.NOT_RUNNING: (
        "is not ready",
        "The events at the end of `kubectl describe pod` say what it lacks, such as room on a "
        "machine, its image, or an answer to its probe.",
    ),
}
_PROGRESS = {
    Progress.UNCHANGED: ("has not moved between the two lists", "It is paused or blocked."),
    Progress.NOT_STARTED: (
        "shows no progress",
        "Unless it has only just begun, it is paused, or barriers are not reaching it.",
    ),
    Progress.PAST_ESTIMATE: (
        "has outrun its estimate",
        "`99.99%` means that there are more rows than estimated, not that it is nearly done.",
    ),
    Progress.UNDER_WAY: (
        "is being created",
        "One list cannot tell slow from stuck. Paste two together, taken a minute apart.",
    ),
    Progress.ADVANCING: ("is advancing", "Its progress changed between the two lists."),
}
_REPORTS = {
    "recovery-loop": ("Barriers are failing", "Each failure sets off a recovery."),
    "write-stall": (
        "Writes to storage are stopped",
        "Compaction is too far behind, and jobs that write wait until it catches up.",
    ),
    "barrier-stuck": ("Barriers are late", "Views are stale, and most DDL waits."),
}


def headline(output: Output) -> str:
    return _verdict(output)[0]


def meaning(output: Output) -> str:
    return _verdict(output)[1]


def has_gaps(output: Output) -> bool:
    """Then it cannot show that all is well."""
    trees, report = output.trees, output.report
    is_partial = trees and (trees.silent_workers or trees.unreadable or not trees.actors)
    return bool(is_partial or (report and not report.has_events))


def parts(output: Output) -> Iterator[tuple[str, list[str]]]:
    """A label and lines for each kind of output."""
    if output.report:
        yield "Report", _report(output.report, output.trees is not None)
    if trees := output.trees:
        yield "Holding", _first(list(map(_holder, trees.holders)))
        yield "Actors", _actors(trees)
    if pods := output.pods:
        well = pods.count - len(pods.ailing)
        rest = f"Running or starting: {counted(well, 'RisingWave pod')}." if well else ""
        yield "Pods", [*_first([_pod(pod) for pod, _ in pods.ailing]), rest]
    if output.jobs:
        yield "Creating", _first([_job(job) for job, _ in output.jobs.jobs])


def _verdict(output: Output) -> tuple[str, str]:
    lead = output.lead
    match lead.source if lead else None:
        case Pods(ailing=[(pod, ailment), *_]):
            return f"{pod.name} {_AILMENTS[ailment][0]}", _AILMENTS[ailment][1]
        case CreatingJobs(jobs=[(job, progress), *_]):
            return f"{job.name or f'Job {job.id}'} {_PROGRESS[progress][0]}", _PROGRESS[progress][1]
        case AwaitTrees() as trees:
            return _verdict_on_trees(trees)
        case ReportFacts() if lead:
            return _REPORTS[lead.playbook]
    if has_gaps(output):
        return "I see nothing stuck, but part of this is missing", ""
    if output.report:
        return "Nothing is failing or stuck in this report", ""
    if output.trees:
        return "Nothing is stuck in this dump", ""
    return "RisingWave's pods look healthy" if output.pods else "No job is being created", ""


def _verdict_on_trees(trees: AwaitTrees) -> tuple[str, str]:
    if not trees.holders:
        why = (
            "Rows still move, but too many are queued before the barrier, as after a join with "
            "very many matches."
            if trees.is_moving
            else "Every late actor here waits for another. The holder may be on a node that is not "
            "in the dump, meta may be sending no barriers, or they may be set this far apart."
        )
        return f"Actors have waited {_time(trees.longest_wait)} for a barrier", why
    holder = trees.holders[0]
    cause, time = holder.hold.cause, _time(holder.seconds)
    if cause is Cause.UPLOAD:
        return f"A checkpoint has been uploading for {time}", _CAUSES[cause][1]
    holds = "may have held" if cause is Cause.UNKNOWN else "has held"
    return f"{_place(holder)} {holds} the barrier for {time}", _CAUSES[cause][1]


def _place(holder: Holder) -> str:
    if holder.hold.cause is Cause.UPLOAD:
        return "A checkpoint"
    return (holder.hold.operator or "An actor") + (f" in {holder.job}" if holder.job else "")


def _holder(holder: Holder) -> str:
    span = f" ({holder.hold.span})" if holder.hold.span else ""
    actors = f"actor{'s' * (len(holder.actors) > 1)} {_some(list(map(str, holder.actors)))}"
    facts = ", ".join(filter(None, [_time(holder.seconds), actors if holder.actors else ""]))
    return f"{_place(holder)} {_CAUSES[holder.hold.cause][0]}{span}: {facts}."


def _actors(trees: AwaitTrees) -> list[str]:
    said = [f"{trees.actors:,} read."]
    if trees.waiting:
        said.append(f"Only waiting for it: {trees.waiting:,}." * bool(trees.holders))
        if trees.late_jobs and not trees.holders:
            said.append(f"The oldest barrier has yet to pass {_some(trees.late_jobs)}.")
    elif trees.actors and not trees.holders:
        said.append("Each passed a barrier in the last 10 seconds.")
    if workers := trees.silent_workers:
        said.append(f"No answer from worker {_some(workers)}, whose actors are missing.")
    if trees.unreadable:
        said.append(f"Damaged or cut short: {counted(trees.unreadable, 'tree')}.")
    return [" ".join(filter(None, said))]


def _report(report: ReportFacts, has_trees: bool) -> list[str]:
    made = f"made {report.created:%Y-%m-%d %H:%M:%S} UTC" if report.created else ""
    lines = [", ".join(filter(None, [f"RisingWave {report.release}".strip(), made])) + "."]
    if report.barrier_age is not None:
        age, took = _time(report.barrier_age), _time(report.barrier_seconds or 0)
        lines.append(f"The last barrier completed {age} before that, and took {took}.")
    if groups := report.stalled_groups:
        lines.append(f"Write stall in compaction group{'s' * (len(groups) > 1)} {_some(groups)}.")
    lines.append("No write stall." if report.has_events and not groups else "")
    missing = [("event tables", report.has_events), ("await trees", has_trees)]
    return lines + [f"It has no {name}." for name, is_there in missing if not is_there]


def _pod(pod: Pod) -> str:
    said = [pod.status + (", not ready" if pod.status == "Running" and not pod.is_ready else "")]
    if pod.restarts:
        ago = f" (the last {_time(pod.since_restart)} ago)" if pod.since_restart else ""
        said.append(counted(pod.restarts, "restart") + ago)
    if pod.last_reason:
        when = f" on {pod.last_ended}" if pod.last_ended else ""
        code = f" (exit code {pod.last_exit_code})" if pod.last_exit_code else ""
        said.append(f"last ended by {pod.last_reason}{code}{when}")
    return f"{pod.name}: {', '.join(said)}."


def _job(job: Job) -> str:
    name = f"{job.name} (job {job.id})" if job.name and job.id else job.name or f"Job {job.id}"
    return f"{name}: {job.progress or 'progress unknown'}"


def _first(lines: list[str]) -> list[str]:
    more = len(lines) - MAX_LISTED
    return [*lines[:MAX_LISTED], f"… and {more:,} more." if more > 0 else ""]


def _some(items: Sequence[str]) -> str:
    more = len(items) - MAX_LISTED
    return ", ".join(items[:MAX_LISTED]) + (f" and {more:,} more" if more > 0 else "")


def _time(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    return wording.span(timedelta(seconds=min(seconds, 1e10)))
