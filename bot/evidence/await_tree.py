"""Which actors in an await-tree dump hold the barrier, and which only wait for it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.reading.outputs.await_trees import Gap, Part, Remaining, Span, Tree, Upload

# RisingWave's own analyzer calls a slow span a bottleneck if it is this much older than its
# children's mean: rows keep coming in, and nothing has gone out.
BOTTLENECK_RATIO = 5
# Actors also wait when barriers are merely set far apart, so waiting alone is trouble only now.
LONG_WAIT_SECONDS = 60


class Cause(StrEnum):
    # Changes cannot be written out: `store_flush`.
    STORAGE_WRITE = "storage-write"
    STORAGE_READ = "storage-read"
    # A checkpoint's files, after every actor has passed its barrier.
    UPLOAD = "upload"
    SINK = "sink"
    UDF = "udf"
    OWN_WORK = "own-work"
    # It awaits neither its input nor its output, and the tree does not say what else.
    UNKNOWN = "unknown"


_STORAGE = re.compile(r"store_|.*fetch_block|hummock_|state_table_commit")
_STORAGE_WRITE = re.compile(r"store_(?:try_)?flush|store_sync|hummock_require|state_table_commit")
# It waits for a checkpoint, so it is a victim wherever another actor holds that up.
_AWAITS_COMMIT = "store_wait_epoch"
# `HashAgg 1100000005`, or in early releases `HashAggExecutor 1100000005 (actor 17, executor 5)`.
_OPERATOR = re.compile(r"([A-Z]\w*?)(?:Executor)?(?: [0-9A-F]{9,16}\b|(?<=Executor) |\(.*\) \w+$)")
# The half of a sink that writes to its target. It lives as long as the actor.
_SINK_WRITER = re.compile(r"consume_log|Consume Log")
_SINK_BUFFER = re.compile(r"in_mem_|Wait For Barrier Truncation")
_ONLY_WAITS = re.compile(
    r"""
      Merge|Receiver|Upstream|\w*(?:Input|Output)\b|dispatch_  # another actor
    | Source|Now|Values|Dml|\w*(?:List|Fetch|Scan)\b           # rows, or the next barrier
    | (?i:.*barrier)|Subtask
    """,
    re.VERBOSE,
)


class Hold(NamedTuple):
    cause: Cause
    operator: str
    # The span that shows the cause, if that is not the operator's own.
    span: str


@dataclass(frozen=True)
class Holder:
    """The actors of one job that are held up in the same place."""

    job: str
    hold: Hold
    actors: tuple[int, ...]
    seconds: float


@dataclass(frozen=True)
class AwaitTrees:
    actors: int
    # The likeliest first.
    holders: tuple[Holder, ...]
    # Actors that have had no barrier for ten seconds, and hold none up.
    waiting: int
    longest_wait: float
    # The jobs that the oldest barrier has yet to pass.
    late_jobs: tuple[str, ...]
    # Some of their actors still move rows.
    is_moving: bool
    silent_workers: tuple[str, ...]
    unreadable: int

    @property
    def is_trouble(self) -> bool:
        is_held = bool(self.holders) and self.holders[0].hold.cause is not Cause.UNKNOWN
        return is_held or self.longest_wait >= LONG_WAIT_SECONDS


class _Late(NamedTuple):
    actor: int
    job: str
    seconds: float
    is_moving: bool


class TreeTally:
    """Judges each tree as it comes, and keeps a few numbers of it."""

    def __init__(self) -> None:
        self._actors = self._unreadable = 0
        self._held: dict[tuple[str, Hold], dict[int, float]] = defaultdict(dict)
        self._late: list[_Late] = []
        self._remaining: set[int] = set()
        self._silent_workers: list[str] = []

    def add(self, part: Part) -> None:
        match part:
            case Tree():
                self._add_tree(part)
            case Upload(seconds):
                uploads = self._held["", Hold(Cause.UPLOAD, "", "sync_epoch")]
                uploads[0] = max(seconds, uploads.get(0, 0))
            case Remaining(actors):
                self._remaining.update(actors)
            case Gap(""):
                self._unreadable += 1
            case Gap(worker):
                self._silent_workers.append(worker)

    def result(self) -> AwaitTrees:
        holders = [
            Holder(job, hold, tuple(sorted(filter(None, ages))), max(ages.values()))
            for (job, hold), ages in self._held.items()
        ]
        holders.sort(key=self._likeliest_first)
        # A guess is no use beside an actor that is plainly stuck.
        holders = [holder for holder in holders if not _is_a_guess(holder.hold)] or holders
        guessed = sum(map(len, self._held.values())) - sum(len(h.actors) or 1 for h in holders)
        longest = max((late.seconds for late in self._late), default=0)
        oldest = [late for late in self._late if late.actor in self._remaining] or [
            late for late in self._late if late.seconds > longest - 1
        ]
        return AwaitTrees(
            self._actors,
            tuple(holders),
            len(self._late) + max(0, guessed),
            max([longest, *(holder.seconds for holder in holders)]),
            tuple(dict.fromkeys(late.job for late in oldest if late.job)),
            any(late.is_moving for late in oldest),
            tuple(self._silent_workers),
            self._unreadable,
        )

    def _add_tree(self, tree: Tree) -> None:
        epoch = next((span for span in tree.spans if span.name.startswith("Epoch")), None)
        if epoch is None:
            self._unreadable += not tree.spans
            self._actors += bool(tree.spans)
            return
        self._actors += 1
        # An actor that has just passed a barrier holds none, however old a span inside it is.
        if not epoch.is_slow:
            return
        if found := min(_holds(epoch), key=_plainest_first, default=None):
            self._held[tree.job, found[0]][tree.actor] = min(found[1], epoch.seconds)
        else:
            is_moving = not any(span.is_slow for span in epoch.children)
            self._late.append(_Late(tree.actor, tree.job, epoch.seconds, is_moving))

    def _likeliest_first(self, holder: Holder) -> tuple[bool, float]:
        is_past_oldest = bool(holder.actors) and self._remaining.isdisjoint(holder.actors)
        return bool(self._remaining) and is_past_oldest, -holder.seconds


def _holds(epoch: Span) -> Iterator[tuple[Hold, float]]:
    """Each place in a tree that is held up, and for how long."""
    todo = [(span, "") for span in epoch.children]
    while todo:
        span, operator = todo.pop()
        if _SINK_WRITER.match(span.name):
            continue
        named = _OPERATOR.match(span.name)
        operator = named[1] if named else operator
        cause = _cause_of(span, operator if named else "") if span.is_slow else None
        if cause:
            # Without the ids in `udf_call(f)` or `state_table_commit table_id=5`.
            own = "" if named else re.split(r"[(:]| \w+=", span.name)[0].strip()[:60]
            yield Hold(cause, operator[:60], own), span.seconds
        todo += [(child, operator) for child in span.children]


def _cause_of(span: Span, operator: str) -> Cause | None:
    name, children = span.name, span.children
    if _STORAGE.match(name):
        return Cause.STORAGE_WRITE if _STORAGE_WRITE.match(name) else Cause.STORAGE_READ
    if name.startswith("udf_call"):
        return Cause.UDF
    # A sink that waits for rows awaits its input too. One that awaits only its writer is full.
    if operator == "Sink" and children and all(map(_is_sinks_own, children)):
        return Cause.SINK
    if children:
        mean = sum(child.seconds for child in children) / len(children)
        return Cause.OWN_WORK if mean * BOTTLENECK_RATIO < span.seconds else None
    return None if _ONLY_WAITS.match(name) else Cause.UNKNOWN


def _is_sinks_own(span: Span) -> bool:
    return bool(_SINK_WRITER.match(span.name) or _SINK_BUFFER.match(span.name))


def _is_a_guess(hold: Hold) -> bool:
    return hold.cause is Cause.UNKNOWN or hold.span == _AWAITS_COMMIT


def _plainest_first(found: tuple[Hold, float]) -> tuple[bool, int, float]:
    hold, seconds = found
    return _is_a_guess(hold), list(Cause).index(hold.cause), -seconds
