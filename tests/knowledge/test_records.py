"""What can be checked of the built-in records with no repository. Each test lists all offenders."""

import re
from collections import defaultdict

import pytest

from bot.catalog import template
from bot.catalog.files import BUILT_IN, read_yaml
from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import load_knowledge, record_files
from bot.catalog.library import Library
from bot.catalog.record import Risk
from bot.catalog.verify.queries import OLDEST_SUPPORTED, Query
from bot.diagnose.diagnoser import Diagnoser
from bot.releases import Release

LEAST_RECORDS = 500
# Shorter sentences, such as "Drop and recreate the sink.", are the plainest way to say a step.
LONG_SENTENCE_WORDS = 8

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@pytest.fixture(scope="module")
def knowledge():
    return load_knowledge()


@pytest.fixture(scope="module")
def records(knowledge):
    return list(knowledge.records.values())


def shared(pairs):
    """Of (thing, owner) pairs, the things that have several owners."""
    owners = defaultdict(set)
    for thing, owner in pairs:
        owners[thing].add(owner)
    return {thing: sorted(ids) for thing, ids in owners.items() if len(ids) > 1}


def long_sentences(record):
    steps = [text for step in record.solutions for text in (step.text, step.loses) if text]
    for text in (record.meaning, record.trigger, *record.situations, *steps, *record.prevention):
        for sentence in _SENTENCE_END.split(text):
            if len(words := sentence.lower().rstrip(".").split()) >= LONG_SENTENCE_WORDS:
                yield " ".join(words)


def test_every_file_is_valid_and_in_its_place(knowledge, records):
    assert knowledge.problems == ()
    folder = BUILT_IN / "records"
    expected = {folder / record.area / f"{record.id}.yaml" for record in records}
    assert set(record_files(folder)) == expected
    assert len(records) >= LEAST_RECORDS


def test_tags_are_from_the_list(records):
    tags = read_yaml(BUILT_IN / "tags.yaml")
    assert [(r.id, tag) for r in records for tag in r.tags if tag not in tags] == []


def test_links_lead_to_other_records(knowledge, records):
    links = [(record.id, related.id) for record in records for related in record.related]
    assert [(a, b) for a, b in links if a == b or b not in knowledge.records] == []


def test_each_template_has_one_owner(knowledge, records):
    owned = [(message.template, record.id) for record in records for message in record.messages]
    owned += [(wrapper, "wrappers.yaml") for wrapper in knowledge.wrappers]
    assert shared((template.key(text), owner) for text, owner in owned) == {}


def test_no_prose_is_repeated(records):
    assert shared((text, record.id) for record in records for text in long_sentences(record)) == {}


def test_each_record_has_a_site_or_a_reference(records):
    unsourced = [r for r in records if not r.references and not any(m.sites for m in r.messages)]
    assert [record.id for record in unsourced] == []


def test_no_first_step_is_destructive(records):
    assert [r.id for r in records if r.solutions[0].risk is Risk.DESTRUCTIVE] == []


def test_every_release_has_a_harmless_first_step(records):
    lacking = []
    for record in records:
        bounds = {tag for step in record.solutions for tag in (step.since, step.before) if tag}
        for release in map(Release, {OLDEST_SUPPORTED, *bounds}):
            steps = [
                s for s in record.solutions if Query("", "", s.since, s.before).is_for(release)
            ]
            if not steps or steps[0].risk is Risk.DESTRUCTIVE:
                lacking.append((record.id, release))
    assert lacking == []


def test_one_command_has_one_risk(records):
    order, least = list(Risk), read_yaml(BUILT_IN / "risks.yaml")
    steps = [(record.id, step) for record in records for step in record.solutions if step.command]
    too_mild = [
        (id, step.command)
        for id, step in steps
        for rule in least
        # The words in a quoted value or a privilege do nothing.
        if re.search(rule["command"], re.sub(r"'[^']*'|(?<=\bGRANT\b)[^;]*", "", step.command))
        and order.index(step.risk) < order.index(rule["risk"])
    ]
    assert too_mild == []
    assert shared((step.command, step.risk) for _, step in steps) == {}


def test_each_command_says_where_it_runs(records):
    assert [
        r.id for r in records for step in r.solutions if step.command and not step.runs_on
    ] == []


def test_cases_name_known_connectors(knowledge, records):
    named = {name for record in records for case in record.cases for name in case.connector}
    assert named - set(knowledge.signals.connectors) == set()


def test_each_example_finds_its_own_record(knowledge, records, tmp_path):
    diagnoser = Diagnoser(Library(knowledge, IndexFolder(tmp_path), "v3.0.3"))

    def finds_itself(record):
        findings = diagnoser.diagnose(record.example or "").findings
        best = findings[0] if findings else None
        return best and best.record is record and best.confident and not best.near

    assert [record.id for record in records if not finds_itself(record)] == []
