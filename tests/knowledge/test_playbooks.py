"""What can be checked of the built-in playbooks with no repository."""

import re

import pytest

from bot.catalog.files import BUILT_IN, read_yaml
from bot.catalog.knowledge import load_knowledge
from bot.catalog.playbook import shared_checks
from bot.catalog.record import Risk
from bot.catalog.team_playbooks import dead_end
from bot.diagnose.model import Facts
from bot.diagnose.walk import Pick, walk
from bot.present.steps import applicable

IDS = """barrier-stuck recovery-loop create-stuck node-oom source-idle kafka-lag cdc-snapshot-stuck
cdc-lag sink-lag write-stall backpressure storage-growth windows-not-emitting slow-query
cannot-connect"""


@pytest.fixture(scope="module")
def knowledge(source):
    return source.knowledge


@pytest.fixture(scope="module")
def checks(knowledge):
    return [check for playbook in knowledge.playbooks.values() for check in playbook.checks]


@pytest.fixture(scope="module")
def commands(checks):
    owners = [owner for check in checks for owner in (check, *check.outcomes)]
    return [step for owner in owners for step in owner.steps if step.command]


def test_every_file_is_valid_and_named_for_its_id(knowledge):
    assert knowledge.problems == ()
    files = {file.stem for file in (BUILT_IN / "playbooks").iterdir()}
    assert set(knowledge.playbooks) == files == set(IDS.split())


def test_the_cache_gives_the_same_playbooks_without_parsing(knowledge, source, monkeypatch):
    monkeypatch.setattr("bot.catalog.knowledge.parse_playbook", None)
    assert load_knowledge(cache_dir=source.data).playbooks == knowledge.playbooks


def test_paths_are_short(knowledge):
    assert [p.id for p in knowledge.playbooks.values() if not 2 <= len(p.checks) <= 4] == []


def test_links_lead_somewhere(knowledge):
    faults = [dead_end(id, knowledge.playbooks, knowledge.records) for id in knowledge.playbooks]
    assert list(filter(None, faults)) == []


def endings(playbooks, start, picks=()):
    here = walk(playbooks, start, picks)
    if here.check is None:
        yield here.turns[-1].outcome
    for outcome in here.check.outcomes if here.check else ():
        yield from endings(playbooks, start, (*picks, Pick(here.check.id, outcome.id)))


def test_no_path_comes_back_to_a_playbook(knowledge):
    """A walk stops at such a link, which would leave the reader with nothing to do."""
    last = [end for id in knowledge.playbooks for end in endings(knowledge.playbooks, id)]
    assert {end.meaning for end in last if end.leads_to and end.leads_to.playbook} == set()


def test_an_idle_source_with_late_barriers_is_checked_for_recoveries(knowledge):
    here = walk(knowledge.playbooks, "source-idle", [Pick("barrier-age", "late")])
    assert here.check.id == "recent-recoveries"


def test_a_check_id_means_one_question(checks):
    asked = {(c.id, c.question, frozenset(o.id for o in c.outcomes)) for c in checks}
    assert len(asked) == len({check.id for check in checks})
    assert set(shared_checks()) <= {check.id for check in checks}


def test_no_phrasing_or_alert_name_is_in_two_playbooks(knowledge):
    texts = [text.lower() for p in knowledge.playbooks.values() for text in p.phrasings + p.alerts]
    assert [text for text in texts if texts.count(text) > 1] == []


@pytest.mark.parametrize("release", ["v2.3.0", "v2.5.3", "v2.6.0", "v2.8.0", "v3.0.3", "main"])
def test_each_release_has_a_way_to_run_each_check(checks, release):
    assert [check.id for check in checks if not applicable(check.steps, Facts(), release)] == []


@pytest.mark.parametrize(("release", "column"), [("v2.5.3", "j.job"), ("v2.6.0", "j.id")])
def test_a_release_gets_only_its_own_alternative(knowledge, release, column):
    [step] = applicable(knowledge.playbooks["sink-lag"].check("rate-limit").steps, Facts(), release)
    assert column in step.command


def test_commands_claim_no_less_than_their_risk(commands):
    understated = [
        (step.command, rule["because"])
        for step in commands
        for rule in read_yaml(BUILT_IN / "risks.yaml")
        if re.search(rule["command"], re.sub(r"'[^']*'", "", step.command))
        and list(Risk).index(step.risk) < list(Risk).index(rule["risk"])
    ]
    assert understated == []


def test_commands_say_where_they_run_and_name_their_columns(commands):
    assert [step.command for step in commands if not step.runs_on] == []
    assert [step.command for step in commands if "SELECT *" in step.command] == []
