"""Runs the cases in `cases/`, and proves that each rule has one that fails without it.

A case has a `text`, or a `log` whose lines are `[pod] HH:MM:SS[ xCOUNT/SECONDS] rest`. Times may
run past 24 hours, and `$name` stands for an item of `cases/lines.yaml`. All its other fields are
expectations: see `observed`.
"""

import re
from datetime import datetime, timedelta
from pathlib import Path
from string import Template

import pytest

from bot.catalog.files import read_yaml
from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import load_knowledge
from bot.catalog.library import Library
from bot.diagnose import confidence, context, near, ranking, roles, roots, timeline
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.rules import Choice, Order
from bot.present import sites, wording

FOLDER = Path(__file__).with_name("cases")
LINES = read_yaml(FOLDER / "lines.yaml")
CASES = [
    case
    for file in sorted(FOLDER.glob("*.yaml"))
    if file.stem != "lines"
    for case in read_yaml(file)
]
RULES = [
    pytest.param(book, rule, id=(rule[0] if isinstance(book, Choice) else rule).reason.rule)
    for module in (confidence, context, near, ranking, roles, roots, timeline)
    for book in vars(module).values()
    if isinstance(book, Choice | Order)
    for rule in book.rules
]
_LINE = re.compile(r"(?:\[(\S+)\] )?(?:(\d+):(\d\d):([\d.]+)(?: x(\d+)/(\d+))? )?(.*)", re.DOTALL)


@pytest.fixture(scope="module")
def diagnoser(source):
    knowledge = load_knowledge(FOLDER / "team", cache_dir=source.data)
    assert knowledge.problems == ()
    return Diagnoser(Library(knowledge, IndexFolder(source.data), "v3.0.3"))


def text_of(case):
    lines = []
    for line in case.get("log", ()):
        pod, hours, minutes, seconds, count, gap, rest = _LINE.fullmatch(line).groups()
        prefix = f"[pod/{pod}/main] " if pod else ""
        for repeat in range(int(count or 1)):
            stamp = ""
            if hours:
                since = int(hours) * 3600 + int(minutes) * 60 + float(seconds)
                time = datetime(2026, 3, 14) + timedelta(seconds=since + repeat * int(gap or 0))
                stamp = f"{time:%Y-%m-%dT%H:%M:%S.%f}Z "
            said = stamp + Template(rest).substitute(LINES)
            lines += [prefix + each for each in said.split("\n")]
    return Template(case.get("text", "\n".join(lines))).safe_substitute(LINES)


def observed(diagnosis):
    first = diagnosis.findings[0] if diagnosis.findings else None
    return {
        "headline": first and wording.headline(first),
        "record": first and first.record and first.record.id,
        "speaks": diagnosis.confident,
        "standings": [finding.standing for finding in diagnosis.findings],
        "doubt": diagnosis.doubt,
        "release": diagnosis.release,
        "distinct": len(diagnosis.findings),
        "pods": first and list(first.pods),
        "says": first
        and " ".join(
            [
                wording.context(first),
                *map(str, getattr(sites.source_line(first, diagnosis), "line", ())),
            ]
        ),
        "symptom": first and first.is_symptom,
    }


def faults_in(case, diagnoser):
    got = observed(diagnoser.diagnose(text_of(case)))
    wanted = {key: value for key, value in case.items() if key not in ("name", "text", "log")}
    is_part = {
        key for key in ("headline", "says") if got[key] and (wanted.get(key) or "\0") in got[key]
    }
    return {key: got[key] for key in wanted if key not in is_part and got[key] != wanted[key]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(diagnoser, case):
    assert faults_in(case, diagnoser) == {}


@pytest.mark.parametrize("case", [c for c in CASES if "log" in c], ids=lambda case: case["name"])
def test_the_order_of_a_logs_lines_does_not_matter(diagnoser, case):
    if all(re.match(r"(\[\S+\] )?\d", line) for line in case["log"]):
        lines = text_of(case).split("\n")
        case = case | {"text": "\n".join(reversed(lines))}
    assert not faults_in(case, diagnoser), diagnoser.diagnose(text_of(case)).why


@pytest.mark.parametrize(("book", "rule"), RULES)
def test_some_case_fails_without_the_rule(diagnoser, monkeypatch, book, rule):
    passing = [case for case in CASES if not faults_in(case, diagnoser)]
    monkeypatch.setattr(book, "rules", [other for other in book.rules if other is not rule])
    assert any(faults_in(case, diagnoser) for case in passing)
