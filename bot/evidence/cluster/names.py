"""What an error's ids stand for, and what depends on that."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from bot.diagnose.model import Finding, Subject
from bot.evidence.cluster import statements as sql
from bot.evidence.cluster.checks import quoted
from bot.evidence.cluster.events import EventLog
from bot.evidence.cluster.snapshot import CouldNotCheck, Snapshot

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster


@dataclass(frozen=True)
class Wanted:
    """What to look up for one card."""

    subject: Subject | None = None
    # Such as "actor 4127".
    ids: tuple[str, ...] = ()
    # When those were logged.
    seen_at: datetime | None = None
    # The card has a step that drops something.
    dependants: bool = False

    @classmethod
    def of(cls, finding: Finding, dependants: bool) -> "Wanted | None":
        # With no time, nothing shows that an actor's id has not been drawn again since.
        ids = tuple(id for id in finding.ids if finding.first_seen or not id.startswith("actor"))
        subject = finding.subject
        # Nothing goes with a sink, and saying so could be read as being about its table.
        dependants = dependants and not (subject and subject.kind == "sink")
        if not (ids or (subject and (dependants or not subject.name))):
            return None
        seen_at = finding.first_seen and finding.first_seen.replace(tzinfo=UTC)
        return cls(subject, ids, seen_at, dependants)

    @property
    def references(self) -> list[tuple[str, int]]:
        """The subject first."""
        own = [f"{self.subject.kind} {self.subject.id}"] if self.subject else []
        pairs = (text.partition(" ") for text in dict.fromkeys([*own, *self.ids]))
        return [(kind, int(id)) for kind, _, id in pairs if id.isdecimal()]


@dataclass(frozen=True)
class Name:
    # Such as "actor 4127".
    id: str
    name: str
    # An actor or a state table is part of the job that is named.
    is_part: bool = False


@dataclass(frozen=True)
class Names:
    cluster: str
    at: datetime
    names: tuple[Name, ...] = ()
    # The paste has this name for the first id, so it is probably from another cluster.
    contradicts: str = ""
    # What would be dropped, with all that depends on it, however indirectly.
    dropped: str = ""
    dependants: tuple[str, ...] = ()
    # Why the dependants are not known.
    failure: str = ""


async def look_up(cluster: "Cluster", wanted: Wanted) -> Names | None:
    """None if the cluster adds nothing."""
    kinds = {kind for kind, _ in wanted.references}
    needed: list[sql.Statement[Any]] = [sql.JOBS, sql.SOURCES]
    needed += [sql.FRAGMENTS] if wanted.dependants or kinds & {"actor", "table"} else []
    needed += [sql.DEPENDENCIES] if wanted.dependants else []
    needed += [sql.ACTORS, sql.EVENTS] if "actor" in kinds else []
    return _names(await cluster.read(*needed), wanted)


def _names(snapshot: Snapshot, wanted: Wanted) -> Names | None:
    # Jobs, sources and tables draw their ids from one sequence.
    known = {row.id: row.name for row in snapshot.rows_if_any(sql.SOURCES)}
    known |= {row.id: row.name for row in snapshot.rows_if_any(sql.JOBS)}
    found: dict[int, Name] = {}
    for kind, id in wanted.references:
        owner = id if kind != "actor" and id in known else _job_of(snapshot, kind, id, wanted)
        if owner is not None and owner in known:
            is_part = kind == "actor" or owner != id
            found.setdefault(owner, Name(f"{kind} {id}", quoted(known[owner]), is_part))
    subject, target = wanted.subject, next(iter(found)) if len(found) == 1 else None
    if subject:
        target = _id_of(subject, known, snapshot)
        if target in found and subject.name:
            own = found.pop(target)
            # A log's field is read only as far as its first space.
            if subject.name not in (own.name, own.name.partition(" ")[0]):
                return Names(snapshot.cluster, snapshot.at, (own,), contradicts=subject.name)
    names = Names(snapshot.cluster, snapshot.at, tuple(found.values()))
    if not wanted.dependants or target is None or target not in known:
        return names if found else None
    names = replace(names, dropped=quoted(known[target]))
    try:
        ids = _dependants(snapshot, target)
    except CouldNotCheck as reason:
        return replace(names, failure=str(reason))
    # A user with no grants is not told the name of a plain view or a subscription.
    return replace(names, dependants=tuple(quoted(known.get(id, f"object {id}")) for id in ids))


def _id_of(subject: Subject, known: dict[int, str], snapshot: Snapshot) -> int | None:
    if subject.id.isdecimal():
        return int(subject.id)
    # A table with a connector has a source of the same name.
    hidden = {source.id for source in snapshot.rows_if_any(sql.SOURCES) if source.table_id}
    ids = [id for id, name in known.items() if name == subject.name and id not in hidden]
    return ids[0] if len(ids) == 1 else None


def _job_of(snapshot: Snapshot, kind: str, id: int, wanted: Wanted) -> int | None:
    if kind == "table":
        fragments = snapshot.rows_if_any(sql.FRAGMENTS)
        return next((each.job_id for each in fragments if id in each.state_table_ids), None)
    if kind == "actor" and _no_recovery_since(wanted.seen_at, snapshot):
        own = {actor.fragment_id for actor in snapshot.rows_if_any(sql.ACTORS) if actor.id == id}
        return next((f.job_id for f in snapshot.rows_if_any(sql.FRAGMENTS) if f.id in own), None)
    return None


def _no_recovery_since(time: datetime | None, snapshot: Snapshot) -> bool:
    """Each recovery draws new actor ids, so an older id may now be another job's."""
    with suppress(CouldNotCheck):
        events = EventLog.of(snapshot)
        recoveries = events.of_kind("RECOVERY")
        # A time in the future was logged in another zone, and says nothing.
        return bool(time and recoveries and recoveries[-1].at < time <= events.read_at)
    return False


def _dependants(snapshot: Snapshot, id: int) -> list[int]:
    """The nearest first."""
    users: dict[int, list[int]] = {}
    for dependency in snapshot.rows(sql.DEPENDENCIES):
        users.setdefault(dependency.on_id, []).append(dependency.dependant_id)
    # The catalog has a table depend on a sink into it, but the table outlives the sink.
    sinks = {each.job_id for each in snapshot.rows(sql.FRAGMENTS) if "SINK" in each.flags}
    # A connector's source goes only with its table.
    tables = [s.table_id for s in snapshot.rows(sql.SOURCES) if s.id == id and s.table_id]
    reached = [id, *tables]
    for current in reached:
        if current not in sinks:
            reached += sorted(set(users.get(current, ())) - set(reached))
    return reached[1 + len(tables) :]
