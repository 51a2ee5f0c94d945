"""Which of RisingWave's pods are in trouble."""

from dataclasses import dataclass
from enum import StrEnum

from bot.reading.outputs.kubectl import Pod

# A restart before this is history, and a pod younger than that may still be starting.
RECENT_SECONDS = 3600
STARTING_SECONDS = 300

_DIED = ("CrashLoopBackOff", "Error", "Evicted", "ContainerStatusUnknown")
_PASSING = ("Running", "Pending", "ContainerCreating", "PodInitializing", "Init:0", "Init:1")


class Ailment(StrEnum):
    OUT_OF_MEMORY = "out-of-memory"
    DYING = "dying"
    RESTARTED = "restarted"
    NOT_RUNNING = "not-running"


@dataclass(frozen=True)
class Pods:
    count: int
    # The worst first.
    ailing: tuple[tuple[Pod, Ailment], ...]

    @classmethod
    def of(cls, pods: list[Pod]) -> "Pods":
        judged = [(pod, ailment) for pod in pods if (ailment := _ailment(pod))]
        judged.sort(key=lambda pair: (list(Ailment).index(pair[1]), -pair[0].restarts))
        # `get pods --watch` lists a pod at each change.
        worst: dict[str, tuple[Pod, Ailment]] = {}
        for pod, ailment in judged:
            worst.setdefault(pod.name, (pod, ailment))
        return cls(len({pod.name for pod in pods}), tuple(worst.values()))


def _ailment(pod: Pod) -> Ailment | None:
    if "OOMKilled" in (pod.status, pod.last_reason):
        return Ailment.OUT_OF_MEMORY
    if pod.status in _DIED:
        return Ailment.DYING
    if pod.status in ("Terminating", "Completed", "Succeeded"):
        return None
    if pod.last_reason not in ("", "Completed") or _restarted_lately(pod):
        return Ailment.RESTARTED
    is_starting = (pod.age or STARTING_SECONDS) < STARTING_SECONDS
    if (pod.is_ready and pod.status == "Running") or (
        is_starting and pod.status.startswith(_PASSING)
    ):
        return None
    return Ailment.NOT_RUNNING


def _restarted_lately(pod: Pod) -> bool:
    since = pod.age if pod.since_restart is None else pod.since_restart
    if not pod.restarts or since is None or since > RECENT_SECONDS:
        return False
    # A new cluster's nodes restart once or twice while they wait for meta.
    return pod.restarts > 2 or (pod.age or 0) - since > STARTING_SECONDS
