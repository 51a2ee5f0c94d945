import re

import pytest

from bot.catalog.catalog import Catalog
from bot.catalog.entry import message_identity
from bot.catalog.files import BUILT_IN
from bot.catalog.importing.importer import Importer, Skipped
from bot.catalog.importing.page import BadPage
from bot.catalog.importing.risk import risk_of
from bot.catalog.knowledge import load_families, load_knowledge, read_record, record_files
from bot.catalog.record import Risk
from tests.catalog.pages import COMMIT, FIELDS, STEPS, TEXT_LAYOUTS, json_page

FAMILIES = load_families()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "team"


@pytest.fixture(scope="module")
def cache_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def add(tmp_path, folder, cache_dir):
    def add(content, replace=False):
        page = tmp_path / "page"
        page.write_bytes(content.encode() if isinstance(content, str) else content)
        outcome = Importer(folder, replace=replace, cache_dir=cache_dir).add(page)
        return outcome if isinstance(outcome, Skipped) else read_record(outcome.file, FAMILIES)

    return add


def test_json_loses_no_field(add):
    record = add(json_page())
    (message,) = record.messages
    assert (record.id, record.area, record.severity) == (FIELDS["slug"], "sink", "critical")
    assert message.template == "widget {} has no spindle left"
    assert (message.sites[0].line, message.sites[0].commit) == (12, COMMIT)
    assert (record.provenance.origin, record.provenance.verified) == ("imported", False)
    assert record.provenance.imported | {
        "documentation": record.meaning,
        "triggerScenarios": record.trigger,
        "commonSituations": record.situations[0],
        "preventionTips": record.prevention,
        "tags": record.tags,
    } == FIELDS | {"envelope": {"datasetVersion": "2026-01-03"}}


@pytest.mark.parametrize("layout", TEXT_LAYOUTS)
@pytest.mark.parametrize("saved", [str, lambda page: "\ufeff" + page.replace("\n", " \r\n")])
def test_a_text_page_loses_no_line(add, folder, layout, saved):
    record = add(saved(TEXT_LAYOUTS[layout]))
    assert (record.id, record.family) == ("widget-has-no-spindle-left", "timeout")
    assert (record.meaning, record.trigger) == ("The widget ran out.", "Spinning.")
    assert record.situations == ["Busy days."]
    assert [step.text for step in record.solutions] == STEPS[::-1]
    written = (folder / f"{record.id}.yaml").read_text()
    headings = (
        r"What it means|When it happens|Prevention|Related errors|Trigger:|Common situations:"
    )
    for line in re.sub(headings, "", TEXT_LAYOUTS[layout]).splitlines():
        assert " ".join(line.split()) in " ".join(written.split())


def test_a_text_page_is_linked_to_what_is_known(add):
    assert add(TEXT_LAYOUTS["plain"]).messages[0].sites == []
    add(json_page(slug="other", errorMessage="another message, pinned in full"))
    record = add(TEXT_LAYOUTS["with a fix"], replace=True)
    assert record.messages[0].sites[0].commit == COMMIT
    assert [related.id for related in record.related] == ["cdc-state-row-count"]
    assert record.example_fix.after == "SPIN 1;"


@pytest.mark.parametrize(
    ("step", "risk"),
    [
        ("Inspect the row and confirm its layout.", Risk.READ_ONLY),
        ("Check the slot, then advance it.", Risk.CHANGES_CLUSTER),
        ("Frobnicate the node.", Risk.CHANGES_CLUSTER),
        ("Check whether dropping it helps.", Risk.DESTRUCTIVE),
        ("Re-create the table.", Risk.DESTRUCTIVE),
        ("Run `CANCEL JOBS 1`.", Risk.DESTRUCTIVE),
        ("Restore from a backup.", Risk.DESTRUCTIVE),
        ("Have the rows deleted.", Risk.DESTRUCTIVE),
        ("SELECT pg_drop_replication_slot('s')", Risk.DESTRUCTIVE),
    ],
)
def test_risk_errs_on_the_side_of_caution(step, risk):
    assert risk_of(step) is risk


def test_a_team_record_is_replaced_only_when_told_to(add, folder):
    first = add(json_page())
    (folder / f"{first.id}.yaml").rename(folder / "renamed.yml")
    same_id = json_page(errorMessage="a different message")
    same_message = json_page(slug="new", errorMessage="Widget {name} has no spindle left.")
    assert add(same_id).reason == f"the team record {first.id} has the same id"
    assert add(same_message).reason == f"the team record {first.id} has the same message"
    assert add(same_message, replace=True).id == first.id
    assert add(same_id, replace=True).messages[0].template == "a different message"
    assert record_files(folder) == [folder / "renamed.yml"]


def test_a_built_in_record_is_replaced_only_when_told_to(add, folder, cache_dir):
    built_in = read_record(record_files(BUILT_IN / "records")[0], FAMILIES)
    same_message = json_page(errorMessage=built_in.messages[0].template)
    assert "built-in record" in add(json_page(slug=built_in.id)).reason
    assert not folder.exists()

    def answering():
        catalog = Catalog("v3.0.3", load_knowledge(folder, cache_dir), None)
        return catalog.find(message_identity(built_in.messages[0].template)).record

    assert add(same_message).provenance.origin == "imported"
    assert answering() == built_in
    assert add(same_message, replace=True) == answering()


def test_a_file_that_has_the_name_is_left_alone(add, folder):
    other = add(json_page(slug="other", errorMessage="another message"))
    taken = (folder / "other.yaml").rename(folder / f"{FIELDS['slug']}.yaml")
    add(json_page())
    assert read_record(taken, FAMILIES) == other
    (folder / "draft.yaml").write_text("id: draft")
    assert "not a valid record" in add(json_page(slug="draft", errorMessage="a third one")).reason


@pytest.mark.parametrize("slug", ["../../outside", "/tmp/outside", "..\\outside", "..", "é" * 300])
def test_an_id_stays_in_the_folder(add, folder, slug):
    record = add(json_page(slug=slug))
    assert record_files(folder.parent) == [folder / f"{record.id}.yaml"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "is empty"),
        ("Dear diary", "not JSON, nor a text page"),
        (json_page()[:-9], "not valid JSON"),
        ("[]", "one JSON object"),
        ("[" * 100_000, "nested too deeply"),
        (json_page(schemaVersion=3), "schemaVersion: must be 2"),
        (json_page(errorMessage=None), "errorMessage"),
        (json_page(errorMessage="{}: {}"), "constant text"),
        (json_page(solutions=[{"step": 1}]), "solutions.0"),
        (json_page(filePath="../secret"), "path"),
        (json_page(documentation="\ud800"), "documentation"),
        (TEXT_LAYOUTS["plain"] * 2, "more than one page"),
        (TEXT_LAYOUTS["plain"].encode() + b"caf\xe9", "save it as UTF-8"),
        (" " * 1_000_001, "over the limit"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_page_says_why_and_writes_nothing(add, folder, content, reason):
    with pytest.raises(BadPage, match=reason):
        add(content)
    assert not folder.exists()
