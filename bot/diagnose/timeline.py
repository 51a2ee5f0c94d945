"""Grouping runs of errors into troubles: a cause, with what followed from it."""

from dataclasses import dataclass, field

from bot.catalog.knowledge import Knowledge
from bot.catalog.record import Relation
from bot.diagnose.roles import Role
from bot.diagnose.rules import Choice, Reason
from bot.diagnose.runs import HOUR, MINUTE, Clock, Run

# Errors this close have one cause, whatever they are about.
SAME_INSTANT = 5
# A peer may report a dead node before its restart, which dates the panic, is logged.
MAX_LEAD = MINUTE
SAME_ONSET = 2 * MINUTE
WARNING_REACH = 10 * MINUTE
# Only so many of the latest troubles are tried as a run's cause.
MAX_CANDIDATES = 20

# Warnings that can end in a node's death, which it cannot log itself.
_FATAL_FAMILIES = ("out-of-memory", "resource-limit")


@dataclass(eq=False)
class Trouble:
    clock: Clock
    # Its cause first, as far as the log shows one.
    runs: list[Run]
    # Why each of the other runs belongs to it.
    links: dict[Run, Reason] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._measure()

    def add(self, run: Run, reason: Reason, is_its_cause: bool) -> None:
        self.links[self.lead if is_its_cause else run] = reason
        self.runs.insert(0 if is_its_cause else len(self.runs), run)
        self._measure()

    def _measure(self) -> None:
        self.last = max(self.runs, key=lambda run: run.end + run.silence)
        self.end = max(run.end for run in self.runs)

    @property
    def lead(self) -> Run:
        return self.runs[0]

    @property
    def start(self) -> float:
        return self.lead.start

    @property
    def is_outage(self) -> bool:
        return any(run.scope.is_outage for run in self.runs)

    @property
    def is_failure(self) -> bool:
        return self.runs[-1].role in (Role.FAILURE, Role.CONSEQUENCE)

    @property
    def has_cause(self) -> bool:
        return self.lead.role is not Role.CONSEQUENCE

    @property
    def is_live(self) -> bool:
        return not self.is_over_at(self.clock.end)

    @property
    def is_chronic(self) -> bool:
        """It has gone on for hours with no sign that anything stopped for it."""
        stops_work = self.is_failure and (self.is_outage or self.lead.scope.is_connector)
        return self.end - self.start > HOUR and len(self.runs) == 1 and not stops_work

    def has_recovered_by(self, time: float) -> bool:
        return self.is_outage and self.clock.recovered_between(self.end, time, self.last.usual_gap)

    def is_over_at(self, time: float) -> bool:
        return time > self.last.end + self.last.silence or self.has_recovered_by(time)


@dataclass(frozen=True)
class Meeting:
    """A run, and a trouble that it may belong to."""

    trouble: Trouble
    run: Run
    knowledge: Knowledge

    @property
    def delay(self) -> float:
        return self.run.start - self.trouble.start

    @property
    def only_reacts(self) -> bool:
        return self.run.role is Role.CONSEQUENCE or self.run.scope.is_vague


BELONGS: Choice[Meeting, bool] = Choice(False, "Nothing ties them.")


@BELONGS.gives(False)
def began_before_it(m: Meeting) -> bool:
    """It was there before the trouble began."""
    return m.delay < -(MAX_LEAD if m.run.role is Role.CONSEQUENCE else SAME_INSTANT)


@BELONGS.gives(False)
def recovered_first(m: Meeting) -> bool:
    """The cluster had recovered from the trouble."""
    return m.trouble.has_recovered_by(m.run.start)


@BELONGS.gives(False)
def ended_first(m: Meeting) -> bool:
    """The trouble had ended. One line, such as a failed login, may take an hour to show effects."""
    trouble = m.trouble
    is_lone = len(trouble.runs) == 1 and not trouble.lead.is_repeated and trouble.has_cause
    may_be_its_effect = m.run.role is Role.CONSEQUENCE or (m.only_reacts and same_system(m))
    return trouble.is_over_at(m.run.start) and not (
        is_lone and may_be_its_effect and m.delay < HOUR
    )


@BELONGS.gives(False)
def another_source_or_sink(m: Meeting) -> bool:
    """They are about different sources or sinks."""
    own, its = m.run.subject, m.trouble.lead.subject
    return bool(own and its and not own.is_same(its) and m.run.role is Role.FAILURE)


@BELONGS.gives(True)
def recorded_consequence(m: Meeting) -> bool:
    """The records say that the one causes the other."""
    return any(_causes(run, m.run, m.knowledge) for run in m.trouble.runs)


@BELONGS.gives(True)
def same_instant(m: Meeting) -> bool:
    """They began within seconds of each other."""
    return abs(m.delay) <= SAME_INSTANT


@BELONGS.gives(True)
def same_system(m: Meeting) -> bool:
    """It shows an outside system to be failing, after an error of that system's which says why."""
    lead, run = m.trouble.lead, m.run
    is_same_subject = run.subject and lead.subject and run.subject.is_same(lead.subject)
    is_related = bool(is_same_subject or run.scope.systems & lead.scope.systems)
    return is_related and (m.only_reacts or m.delay <= SAME_ONSET)


@BELONGS.gives(True)
def same_outage(m: Meeting) -> bool:
    """It is the cluster's reaction to a failure that stopped it, or began with that failure."""
    lead = m.trouble.lead
    if m.run.scope.is_connector and m.run.role is Role.FAILURE:
        return False
    if m.only_reacts:
        is_new = m.delay <= WARNING_REACH and not lead.scope.is_connector
        return is_new or (m.trouble.is_outage and (m.trouble.has_cause or m.delay <= HOUR))
    return lead.scope.is_outage and m.delay <= SAME_ONSET


def find_troubles(runs: list[Run], clock: Clock, knowledge: Knowledge) -> list[Trouble]:
    """Runs are placed from the most telling to the least, so that a cause is there for its effects.

    That holds even where an effect is logged a moment before its cause.
    """
    troubles: list[Trouble] = []
    lesser = [run for run in runs if run.role not in (Role.FAILURE, Role.CONSEQUENCE)]
    for run in sorted((run for run in runs if run not in lesser), key=_telling_first):
        latest = sorted(troubles, key=lambda trouble: -trouble.start)
        candidates = [trouble for trouble in latest if trouble.start < run.end + HOUR]
        for trouble in candidates[:MAX_CANDIDATES]:
            belongs, reason = BELONGS.decide(Meeting(trouble, run, knowledge))
            if belongs:
                is_its_cause = run.role is Role.FAILURE and _causes(run, trouble.lead, knowledge)
                trouble.add(run, reason, is_its_cause)
                break
        else:
            troubles.append(_new_trouble(run, lesser, clock))
    return troubles + [Trouble(clock, [run]) for run in lesser]


def _telling_first(run: Run) -> tuple[bool, bool, bool, float]:
    return run.role is Role.CONSEQUENCE, run.scope.is_vague, not run.series.is_known, run.start


def _new_trouble(run: Run, lesser: list[Run], clock: Clock) -> Trouble:
    """A node that is killed logs nothing, so a fresh warning just before may be all there is."""
    for warning in sorted(lesser, key=lambda other: -other.start):
        is_fresh = 0 < run.start - warning.start <= WARNING_REACH
        may_be_fatal = warning.finding and warning.finding.family.id in _FATAL_FAMILIES
        is_unexplained = run.role is Role.CONSEQUENCE and not run.scope.is_connector
        if is_unexplained and is_fresh and may_be_fatal and warning.role is Role.WARNING:
            lesser.remove(warning)
            return Trouble(clock, [warning, run], {run: _AFTER_A_WARNING})
    return Trouble(clock, [run])


_AFTER_A_WARNING = Reason("after-a-warning", "A node went silent just after this new warning.")


def _causes(cause: Run, effect: Run, knowledge: Knowledge) -> bool:
    one, other = (run.finding and run.finding.record for run in (cause, effect))
    return bool(one and other and knowledge.links[one.id].get(other.id) is Relation.CAUSES)
