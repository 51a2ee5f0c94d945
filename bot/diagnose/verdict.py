"""Drawing the findings, in order and with their reasons, from all that a text showed."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import NamedTuple

from bot import secrets
from bot.catalog.knowledge import Knowledge
from bot.diagnose import confidence, ranking
from bot.diagnose.confidence import Evidence
from bot.diagnose.facts import facts_of
from bot.diagnose.model import Diagnosis, Facts, Finding, Standing, Unknown
from bot.diagnose.roles import Role
from bot.diagnose.rules import Reason
from bot.diagnose.runs import Clock, Run, runs_of
from bot.diagnose.tally import Series
from bot.diagnose.timeline import Trouble, find_troubles
from bot.text import shorten

MAX_PODS = 10

_NOTHING_KNOWN = Reason("nothing-known", "No known error is in the text.")


class Surroundings(NamedTuple):
    """What a text showed besides its errors."""

    head: str
    clock: Clock
    has_signs: bool
    is_resolved: bool
    has_routine_lines: bool


def conclude(all_series: list[Series], around: Surroundings, knowledge: Knowledge) -> Diagnosis:
    needed = Evidence.NEEDS_SIGNS if around.has_signs else Evidence.ENOUGH
    if any(series.evidence >= needed for series in all_series):
        # Beside a sure error, a doubtful match is more likely to be chat.
        all_series = [s for s in all_series if s.evidence >= needed or not s.is_known]
    runs = [run for series in all_series for run in runs_of(series, around.clock)]
    ranked = ranking.TROUBLES.sorted(find_troubles(runs, around.clock, knowledge))

    placed = [(run, trouble) for trouble in ranked for run in trouble.runs]
    by_identity: dict[str, list[tuple[Run, Trouble]]] = defaultdict(list)
    for run, trouble in placed:
        if run.finding:
            by_identity[run.finding.identity].append((run, trouble))
    errors = (run.observation.error for run, _ in placed)
    diagnosis = partial(
        Diagnosis,
        unrecognised=sum(series.count for series in all_series if not series.is_known),
        first_unknown=next((error for error in errors if isinstance(error, Unknown)), None),
        is_resolved=around.is_resolved,
    )
    if not by_identity:
        return diagnosis(why=(("speak", _NOTHING_KNOWN),))

    run, trouble = next(iter(by_identity.values()))[0]
    speaks, why_speak = confidence.SPEAKS.decide(
        confidence.Headline(
            run.series.evidence,
            around.has_signs,
            around.is_resolved,
            trouble is not ranked[0]
            and ranking.more_than_a_blip(ranked[0])
            and not ranking.failed_lately(trouble),
            is_healthy=run.role is Role.HARMLESS and around.has_routine_lines,
        )
    )
    return diagnosis(
        findings=tuple(
            _finding(places, speaks, around.head, knowledge) for places in by_identity.values()
        ),
        doubt=ranking.doubt_about(ranked),
        why=(*_why(run, trouble, ranked), ("speak", why_speak)),
    )


def _finding(
    places: list[tuple[Run, Trouble]], confident: bool, head: str, knowledge: Knowledge
) -> Finding:
    """An error is shown as it stands in the most pressing of its troubles."""
    run, trouble = places[0]
    assert run.finding
    all_series = {other.series for other, _ in places}
    times = [time for series in all_series for own in series.times.values() for time in own]
    standing = ranking.standing_of(run, trouble)
    is_over = standing in (Standing.ENDED, Standing.RECOVERED)
    pods = tuple(shorten(secrets.mask(pod), 63) for pod in run.pods[:MAX_PODS])
    facts = Facts()
    if record := run.finding.record:
        own = [sample.observation.body for sample in run.samples]
        others = [other.observation.body for other in trouble.runs[:MAX_PODS] if other is not run]
        facts = facts_of(record, own, others, "".join(pods[:1]), head, knowledge.signals)
    return run.finding.but(
        facts=facts,
        confident=confident,
        count=sum(series.count for series in all_series),
        first_seen=_utc(min(times)) if times else None,
        last_seen=_utc(max(times)) if times else None,
        standing=standing,
        over_for=timedelta(seconds=trouble.clock.end - trouble.end) if is_over else None,
        pods=pods,
        subject=run.subject,
    )


def _why(run: Run, trouble: Trouble, ranked: list[Trouble]) -> list[tuple[str, Reason]]:
    root, role, evidence = run.observation.why
    links = [("link", reason) for reason in dict.fromkeys(trouble.links.values())]
    rivals = ranked[ranked.index(trouble) + 1 :]
    wins = dict.fromkeys(ranking.TROUBLES.why(trouble, rival) for rival in rivals)
    return [root, role, *links, *(("rank", reason) for reason in wins), evidence]


def _utc(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)
