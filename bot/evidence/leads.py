"""Where diagnostic output leads: a playbook, and those of its checks that the output answers."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.diagnose.walk import Pick
from bot.evidence.await_tree import AwaitTrees, Cause
from bot.evidence.jobs import CreatingJobs
from bot.evidence.pods import Ailment, Pods
from bot.evidence.report import ReportFacts

# What goes wrong while a node of each role is away. For the others, it is recovery.
_WITHOUT = {
    "frontend": "cannot-connect",
    "standalone": "cannot-connect",
    "compactor": "write-stall",
}
_SLOW_OPERATOR = {Cause.STORAGE_READ: "storage", Cause.UDF: "udf", Cause.OWN_WORK: "other"}


@dataclass(frozen=True)
class Lead:
    # The part of the output that it comes from.
    source: ReportFacts | AwaitTrees | Pods | CreatingJobs
    playbook: str
    is_trouble: bool = True
    # The job or pod at fault, which tells a repeat from news.
    culprit: str = ""
    picks: tuple[Pick, ...] = ()
    # For the blanks in the playbook's commands.
    names: dict[str, str] = field(default_factory=dict)


def leads_of(
    report: ReportFacts | None,
    trees: AwaitTrees | None,
    pods: Pods | None,
    jobs: CreatingJobs | None,
) -> Iterator[Lead]:
    """Causes before their effects: a dead node stops barriers, and those stop a CREATE."""
    if pods and pods.ailing:
        yield _of_pods(pods)
    if report and report.is_failing:
        yield Lead(report, "recovery-loop")
    if report and report.stalled_groups:
        yield Lead(report, "write-stall", picks=(Pick("write-stall", "stalled"),))
    if trees and (trees.holders or trees.waiting):
        yield _of_trees(trees)
    if report and report.are_barriers_late:
        yield Lead(report, "barrier-stuck", picks=(Pick("barrier-age", "late"),))
    if jobs and jobs.jobs:
        job = jobs.jobs[0][0]
        playbook = "cdc-snapshot-stuck" if job.kind == "CDC table" else "create-stuck"
        blank = {"view": "view", "CDC table": "table"}.get(job.kind)
        names = {blank: job.name} if blank else {}
        yield Lead(jobs, playbook, jobs.is_trouble, job.name, names=names)


def _of_pods(pods: Pods) -> Lead:
    pod, ailment = pods.ailing[0]
    names = {"pod": pod.name, f"{pod.role}_pod": pod.name}
    if ailment is Ailment.NOT_RUNNING:
        return Lead(pods, _WITHOUT.get(pod.role, "recovery-loop"), True, pod.role, names=names)
    picks = [Pick("restarted-nodes", "some")]
    if ailment is Ailment.OUT_OF_MEMORY:
        streams = pod.role in ("compute", "standalone")
        picks.append(Pick("last-exit", "compute-oom" if streams else "other-oom"))
    return Lead(pods, "node-oom", True, pod.role, tuple(picks), names)


def _of_trees(trees: AwaitTrees) -> Lead:
    if not trees.holders:
        return Lead(trees, "backpressure" if trees.is_moving else "barrier-stuck", trees.is_trouble)
    job, (cause, operator, _) = trees.holders[0].job, trees.holders[0].hold
    if cause is Cause.SINK:
        return Lead(trees, "sink-lag", True, job, names={"sink": job})
    if cause in (Cause.STORAGE_WRITE, Cause.UPLOAD):
        return Lead(trees, "write-stall")
    if cause is Cause.UNKNOWN:
        return Lead(trees, "barrier-stuck", trees.is_trouble, job)
    outcome = "join" if cause is Cause.OWN_WORK and "Join" in operator else _SLOW_OPERATOR[cause]
    picks = Pick("blocked-fragments", "unknown"), Pick("slow-operator", outcome)
    return Lead(trees, "backpressure", True, job, picks)
