"""What part an error plays in an incident, as far as its own entry shows."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.catalog import template
from bot.catalog.record import Area, Record
from bot.catalog.signals import Mark, Signals
from bot.diagnose.body import Body
from bot.diagnose.model import Finding
from bot.diagnose.rules import Choice

# Errors of these families say that something is missing or slow, and seldom why.
_VAGUE_FAMILIES = ("connectivity", "timeout", "recovery")
_CLUSTER_AREAS = (Area.OBJECT_STORE, Area.META_STORE, Area.STORAGE, Area.BARRIER, Area.CLUSTER)


class Role(StrEnum):
    FAILURE = "failure"
    CONSEQUENCE = "consequence"
    REFUSAL = "refusal"
    WARNING = "warning"
    HARMLESS = "harmless"


class Scope(NamedTuple):
    """What an error affects."""

    # It stops streaming jobs, or a whole node.
    is_outage: bool = False
    is_connector: bool = False
    is_vague: bool = False
    # Such as `kafka`.
    systems: frozenset[str] = frozenset()


@dataclass(slots=True)
class Logged:
    # None for an error that is not known.
    finding: Finding | None
    body: Body
    # Those in its module and in the words of its chain.
    marks: set[str]

    @property
    def record(self) -> Record | None:
        return self.finding.record if self.finding else None

    @property
    def stops_work(self) -> bool:
        return Mark.OUTAGE in self.marks or Mark.STUCK in self.marks

    def scope(self, signals: Signals) -> Scope:
        is_crash, is_connector = self.body.panic is not None, Mark.CONNECTOR in self.marks
        named = self.marks.union(self.record.tags if self.record else ()) if is_connector else set()
        return Scope(
            is_crash or Mark.OUTAGE in self.marks,
            is_connector,
            not is_crash and (self.finding is None or self.finding.family.id in _VAGUE_FAMILIES),
            frozenset(named.intersection(signals.systems)),
        )


ROLE: Choice[Logged, Role] = Choice(Role.FAILURE, "It is a failure of its own.")


@ROLE.gives(Role.FAILURE)
def crash(logged: Logged) -> bool:
    """A panic is a failure, whatever its words."""
    return logged.body.panic is not None


@ROLE.gives(Role.HARMLESS)
def harmless(logged: Logged) -> bool:
    """No job is affected by a probe that hangs up, or by telemetry that cannot be sent."""
    return Mark.HARMLESS in logged.marks


@ROLE.gives(Role.REFUSAL)
def refused_statement(logged: Logged) -> bool:
    """It answers one statement, and does not pass on a failure of the cluster's."""
    record = logged.record
    if Mark.STATEMENT not in logged.marks:
        return False
    is_the_clusters = (
        record and record.area in _CLUSTER_AREAS and Mark.CONNECTOR not in logged.marks
    )
    return not (is_the_clusters or Mark.OUTAGE in logged.marks)


@ROLE.gives(Role.CONSEQUENCE)
def node_out_of_reach(logged: Logged) -> bool:
    """A connection that breaks between RisingWave's nodes shows that one of them has failed."""
    finding = logged.finding
    if (
        finding is None
        or finding.family.id not in _VAGUE_FAMILIES
        or Mark.CONNECTOR in logged.marks
    ):
        return False
    return finding.record is not None and finding.record.area in (Area.CLUSTER, Area.BARRIER)


@ROLE.gives(Role.WARNING)
def work_goes_on(logged: Logged) -> bool:
    """Its record says that work goes on, as after a column padded with NULL."""
    record = logged.record
    return record is not None and record.severity == "warning" and not logged.stops_work


@ROLE.gives(Role.CONSEQUENCE)
def symptom(logged: Logged) -> bool:
    """It only follows from another failure."""
    if logged.finding is None:
        return Mark.CONSEQUENCE in logged.marks
    return logged.finding.is_symptom


@ROLE.gives(Role.HARMLESS)
def remark(logged: Logged) -> bool:
    """A warning such as `handle multiple version updates in batch` names no failure."""
    return unwritten_warning(logged) and not template.names_a_failure(logged.body.text)


@ROLE.gives(Role.WARNING)
def unwritten_warning(logged: Logged) -> bool:
    """It is logged as a warning, and no record says that it is more."""
    return logged.body.level == "WARN" and logged.record is None and not logged.stops_work
