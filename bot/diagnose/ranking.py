"""Putting the trouble that matters now first, and saying how each error stands."""

from bot.diagnose.model import Doubt, Standing
from bot.diagnose.roles import Role
from bot.diagnose.rules import Order
from bot.diagnose.runs import HOUR, Run
from bot.diagnose.timeline import Trouble

TROUBLES: Order[Trouble] = Order()


@TROUBLES.prefers
def still_failing(trouble: Trouble) -> bool:
    """It is still failing at the log's end."""
    return trouble.is_failure and trouble.is_live and not trouble.is_chronic


@TROUBLES.prefers
def failed_lately(trouble: Trouble) -> bool:
    """It failed in the log's last hour."""
    is_late = trouble.clock.end - trouble.end < HOUR
    return still_failing(trouble) or (trouble.is_failure and is_late and not trouble.is_chronic)


@TROUBLES.prefers
def keeps_warning(trouble: Trouble) -> bool:
    """It goes on to the log's end, and every failure is long over."""
    lead = trouble.lead
    is_lesser = lead.role in (Role.WARNING, Role.FAILURE) and not failed_lately(trouble)
    return is_lesser and trouble.is_live and lead.is_repeated


@TROUBLES.prefers
def graver(trouble: Trouble) -> int:
    """A failure comes before a refused statement, that before a warning, and noise last."""
    role = Role.FAILURE if trouble.is_failure else trouble.lead.role
    return [Role.HARMLESS, Role.WARNING, Role.REFUSAL, Role.FAILURE].index(role)


@TROUBLES.prefers
def more_than_a_blip(trouble: Trouble) -> bool:
    """It repeats, or is an outage with a cause, and the other was logged once."""
    is_lasting = any(run.is_repeated for run in trouble.runs)
    return failed_lately(trouble) and (is_lasting or (trouble.is_outage and trouble.has_cause))


@TROUBLES.prefers
def stops_the_cluster(trouble: Trouble) -> bool:
    """It stops a node or all streaming, and the other one does not."""
    return more_than_a_blip(trouble) and trouble.is_outage


@TROUBLES.prefers
def has_a_known_cause(trouble: Trouble) -> bool:
    """Its cause is in the log, and is known."""
    return failed_lately(trouble) and trouble.has_cause and trouble.lead.series.is_known


@TROUBLES.prefers
def latest(trouble: Trouble) -> float:
    """It began last, so it is what changed. Of those that are over, it ended last."""
    return trouble.start if still_failing(trouble) else trouble.end


def standing_of(run: Run, trouble: Trouble) -> Standing | None:
    """None for a failure in a text with no times."""
    if run.role is Role.HARMLESS:
        return Standing.HARMLESS
    if run.role is Role.REFUSAL:
        return Standing.REFUSED
    if not trouble.is_failure:
        return Standing.CHRONIC if trouble.is_chronic else Standing.WARNING
    if trouble.has_recovered_by(trouble.clock.end):
        return Standing.RECOVERED
    if not trouble.is_live:
        return Standing.ENDED
    if trouble.is_chronic:
        return Standing.CHRONIC
    if run.role is Role.CONSEQUENCE:
        return Standing.CONSEQUENCE
    if not trouble.clock.end:
        return None
    if run is not trouble.lead:
        return Standing.CONSEQUENCE if run.scope.is_vague else Standing.ACCOMPANYING
    return Standing.LIVE


def doubt_about(ranked: list[Trouble]) -> Doubt | None:
    """What the log leaves open."""
    first, clock = ranked[0], ranked[0].clock
    failures = [run for trouble in ranked for run in trouble.runs if run.role is Role.FAILURE]
    if not first.is_failure:
        return None
    if not clock.end:
        return Doubt.NO_TIMES if sum(run.series.is_known for run in failures) > 1 else None
    if not first.lead.series.is_known:
        return Doubt.UNKNOWN_CAUSE
    if not first.is_live:
        return Doubt.NOTHING_LIVE
    if first.lead.role is Role.WARNING:
        return Doubt.ONLY_A_WARNING
    if any(still_failing(other) and other.has_cause for other in ranked[1:]):
        return Doubt.SEVERAL_LIVE
    return None
