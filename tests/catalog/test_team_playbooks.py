import re
from pathlib import Path

import pytest
import yaml

from bot.catalog.knowledge import load_knowledge

DOCS = Path(__file__).parents[2] / "docs"


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


PLAYBOOK, EXTENSION = examples("playbooks.md")


@pytest.fixture
def load(tmp_path, source):
    def load(**files):
        (tmp_path / "playbooks").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / "playbooks" / f"{name}.yaml").write_text(text)
        return load_knowledge(tmp_path, source.data)

    return load


def test_the_documented_playbook_loads_and_is_no_record(load):
    knowledge = load(ours=PLAYBOOK)
    assert knowledge.problems == ()
    assert knowledge.team_ids == set()
    entry = knowledge.playbooks["orders-stale"].entry
    assert entry.steps == knowledge.playbooks["barrier-stuck"].check("barrier-age").steps
    assert entry.outcome("fresh").label == "Yes, recent and quick"


def test_the_documented_extension_adds_and_keeps(load, source):
    knowledge = load(ours=EXTENSION)
    assert knowledge.problems == ()
    before, after = source.knowledge.playbooks["sink-lag"], knowledge.playbooks["sink-lag"]
    added = yaml.safe_load(EXTENSION)
    assert after.phrasings == before.phrasings + added["phrasings"]
    assert after.alerts == before.alerts + added["alerts"]
    assert after.references[1:] == before.references
    old, new = (p.check("sink-backlog").outcome("growing").steps for p in (before, after))
    assert new[1].text == added["outcomes"][0]["steps"][0]["text"]
    assert [new[0], *new[2:]] == old


def test_a_record_kept_in_the_folder_still_loads(load):
    knowledge = load(slot=examples("records.md")[0])
    assert knowledge.problems == ()
    assert knowledge.team_ids == {"orders-slot-in-use"}


def test_a_playbook_replaces_the_built_in_one_with_its_id(load):
    knowledge = load(ours=PLAYBOOK.replace("id: orders-stale", "id: slow-query"))
    assert knowledge.playbooks["slow-query"].title == yaml.safe_load(PLAYBOOK)["title"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("summary:", "sumary:", "sumary: Extra inputs"),
        ("title:", "title: [", "not valid YAML"),
        ("label: It is running", "label: " + "x" * 30, "at most 29 characters"),
        ("label: It is running", "label: It is stopped", "the label It is stopped is there twice"),
        ("id: running", "id: stopped", "the outcome stopped is there twice"),
        ("risk: read-only", "risk: interrupts", "a check's steps must be read-only"),
        ("OrdersBoardStale", "lag", "at least 8 letters"),
        ("id: barrier-age", "id: barrier-size", "needs a question, or one of these ids"),
        ("id: fresh", "id: quick", "needs exactly these outcomes: fresh, late"),
        ("{check: exporter}", "{playbook: cdc-lag}", "no outcome leads to the check exporter"),
        ("{check: exporter}", "{check: exporter, record: a}", "exactly one of"),
        ("{playbook: source-idle}", "{check: barrier-age}", "which is no later check"),
        ("{playbook: source-idle}", "{playbook: orders-stale}", "back to its own playbook"),
        ("{playbook: source-idle}", "{playbook: nowhere}", "there is no playbook nowhere"),
        ("{playbook: source-idle}", "{record: nowhere}", "there is no record nowhere"),
    ],
)
def test_a_faulty_playbook_is_named_and_left_out(load, source, old, new, complaint):
    knowledge = load(ours=PLAYBOOK.replace(old, new))
    [problem] = knowledge.problems
    assert "ours.yaml: " in problem
    assert complaint in problem
    assert knowledge.playbooks == source.knowledge.playbooks


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("extends: sink-lag", "extends: sinks", "extends: must be one of"),
        ("check: sink-backlog", "check: queue", "has no check queue, only failing-sinks"),
        ("outcome: growing", "outcome: big", "has no outcome big, only growing, level"),
    ],
)
def test_a_faulty_extension_changes_nothing(load, source, old, new, complaint):
    knowledge = load(ours=EXTENSION.replace(old, new))
    [problem] = knowledge.problems
    assert complaint in problem
    assert knowledge.playbooks == source.knowledge.playbooks


@pytest.mark.parametrize("text", ["", "- a list", "checks: [{id: barrier-age, outcomes: 3}]"])
def test_a_file_of_another_shape_is_one_problem(load, text):
    assert len(load(ours=text).problems) == 1


def test_the_second_file_with_an_id_is_left_out(load):
    [problem] = load(a=PLAYBOOK, b=PLAYBOOK).problems
    assert "b.yaml: id: orders-stale is already taken" in problem


def test_a_link_to_a_playbook_that_was_left_out_is_a_fault_too(load, source):
    broken = PLAYBOOK.replace("source-idle", "nowhere")
    linking = PLAYBOOK.replace("id: orders-stale", "id: other")
    knowledge = load(a=linking.replace("source-idle", "orders-stale"), b=broken)
    assert len(knowledge.problems) == 2
    assert knowledge.playbooks == source.knowledge.playbooks
