"""The steps that fit the reader's case and release."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.catalog.record import RISINGWAVE, Case, Risk, Solution
from bot.catalog.shared_steps import ALTER_DAMAGES_SINCE, LIST_DEPENDANTS, SAVE_DEFINITION
from bot.diagnose.model import Facts, Finding
from bot.present.blanks import filled_command
from bot.present.sections import Line, Span, Step, Strong
from bot.releases import Release

_RISK_LABELS = {
    Risk.CHANGES_CLUSTER: "Makes a change",
    Risk.INTERRUPTS: "Pauses or restarts work",
    Risk.DESTRUCTIVE: "⚠ Destructive",
}
_PLACES = {RISINGWAVE: "In RisingWave", "shell": "In a shell", "config": "In the config file"}
_CASES = {"connector": "{}", "role": "a {}", "node": "a {} node"}
_SPELLINGS = (
    "BigQuery",
    "ClickHouse",
    "DynamoDB",
    "MongoDB",
    "MQTT",
    "MySQL",
    "NATS",
    "SQL Server",
    "StarRocks",
)
_DROP = re.compile(r"\bDROP (?:SOURCE|TABLE|MATERIALIZED VIEW|VIEW|INDEX)\b")
# `Drop and recreate the source`, but not `drop the column` or `drop the sink`, which has none.
_SAYS_DROP = re.compile(r"(?i)\b(?:drop|re-?create)\b[^.;]{0,40}?\b(?:source|table|view|job)s?\b")
_ALTER_CONNECTOR = re.compile(r"\bALTER (?:SOURCE|TABLE) \S+ CONNECTOR WITH")
_SHOWN_BY = {
    "rw_event_logs": "event-log",
    "kubectl describe pod": "pod-description",
    "restored cdc backfill state": "state-row",
}


def solutions_for(finding: Finding, release: str) -> list[Solution]:
    return applicable(finding.record.solutions if finding.record else [], finding.facts, release)


def drops_something(finding: Finding, release: str) -> bool:
    return any(map(_drops_an_object, solutions_for(finding, release)))


def applicable(steps: Iterable[Solution], facts: Facts, release: str) -> list[Solution]:
    """With the precautions that they need."""
    fitting = [_with_warning(step, release) for step in steps if fits(step, facts, release)]
    drop = next((number for number, step in enumerate(fitting) if _drops_an_object(step)), None)
    if drop is not None and not any("rw_depend" in (step.command or "") for step in fitting):
        fitting.insert(drop, LIST_DEPENDANTS)
    return fitting


def steps_for(finding: Finding, release: str) -> list[Step]:
    subject = finding.subject
    values = {"pod": finding.pods[0]} if finding.pods else {}
    if subject:
        kind = subject.kind
        values |= {f"{kind}_id": subject.id, f"{kind}_name": subject.name, kind: subject.name}
    values |= dict(finding.facts.fields) | finding.named_values
    # A misread digit would name another object.
    trusted = {} if finding.from_picture else values
    return numbered(solutions_for(finding, release), finding.facts, trusted)


def numbered(
    solutions: Sequence[Solution], facts: Facts, values: Mapping[str, str], title: str = "Solutions"
) -> list[Step]:
    return [
        Step(number, _line(step, facts), filled_command(step, values), title * (number == 1))
        for number, step in enumerate(solutions, 1)
    ]


def fits(step: Solution, facts: Facts, release: str) -> bool:
    if not Release(release).is_within(step.since, step.before):
        return False
    if any(
        mark in (step.command or step.text) and kind in facts.pasted
        for mark, kind in _SHOWN_BY.items()
    ):
        return False
    if step.unless and all(
        shown and shown <= wanted for shown, wanted in _pairs(step.unless, facts)
    ):
        return False
    return not step.when or all(
        shown & wanted or not (shown or name == "says")
        for name, (shown, wanted) in zip(_given(step.when), _pairs(step.when, facts), strict=True)
    )


def _given(case: Case) -> list[str]:
    return [name for name, items in case if items]


def _pairs(case: Case, facts: Facts) -> Iterable[tuple[frozenset[str], frozenset[str]]]:
    """For each field of the case: what the paste shows, and what the case lists."""
    for name in _given(case):
        wanted = frozenset(item.lower() for item in getattr(case, name))
        yield (facts.says & wanted if name == "says" else getattr(facts, name)), wanted


def _line(step: Solution, facts: Facts) -> Line:
    lead = [_RISK_LABELS.get(step.risk), _open_case(step.when, facts)]
    if step.command and step.runs_on:
        lead.append(_PLACES.get(step.runs_on, f"On {step.runs_on}"))
    said = " · ".join(filter(None, lead))
    line: list[Span] = [Strong(f"{said}:"), " "] if said else []
    return (*line, step.text, *((" ", Strong("Lost:"), f" {step.loses}") if step.loses else ()))


def _open_case(case: Case | None, facts: Facts) -> str:
    """Such as `For a sink`, where the paste does not show that it is one."""
    open_cases = [
        form.format(" or ".join(map(_product if name == "connector" else str, items)))
        for name, form in _CASES.items()
        if case and (items := getattr(case, name))
        if not (getattr(facts, name) and getattr(facts, name) <= set(items))
    ]
    return f"For {', '.join(open_cases)}" if open_cases else ""


def _product(connector: str) -> str:
    return next(
        (name for name in _SPELLINGS if name.lower().replace(" ", "-") == connector),
        connector.title(),
    )


def _drops_an_object(step: Solution) -> bool:
    if step.risk is not Risk.DESTRUCTIVE or step.runs_on not in (None, RISINGWAVE):
        return False
    return bool(_DROP.search(step.command) if step.command else _SAYS_DROP.search(step.text))


def _with_warning(step: Solution, release: str) -> Solution:
    if Release(release).is_before(ALTER_DAMAGES_SINCE) or not _ALTER_CONNECTOR.search(
        step.command or ""
    ):
        return step
    return step.model_copy(update={"text": f"{step.text} {SAVE_DEFINITION}"})
