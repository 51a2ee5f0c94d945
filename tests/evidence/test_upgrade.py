from dataclasses import replace

import pytest

from bot.catalog.git import open_repository
from bot.catalog.history.build import update_history
from bot.catalog.history.reader import current_history
from bot.catalog.index import IndexFolder
from bot.catalog.indexing import build_index
from bot.catalog.library import Library
from bot.catalog.record import KnownBug
from bot.diagnose.diagnoser import Diagnoser
from bot.evidence.upgrade import Evidence, changes_between, upgrade_for
from tests.history_source import LEDGER, make_story

UNBALANCED = f"thread 'main' panicked at {LEDGER}:4:9:\nthe ledger is out of balance"
UNWRAPPED = f"thread 'main' panicked at {LEDGER}:8:9:\ncalled `Option::unwrap()` on a `None` value"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, data = tmp_path_factory.mktemp("story"), tmp_path_factory.mktemp("data")
    make_story(folder)
    with open_repository(str(folder)) as repository:
        IndexFolder(data).save(build_index(repository, "v1.0.0")[0])
    update_history(str(folder), data)
    return data


@pytest.fixture
def history(data):
    return current_history(data)


@pytest.fixture(scope="module")
def find(data, source):
    diagnoser = Diagnoser(Library(source.knowledge, IndexFolder(data), "v1.0.0"))
    return lambda text: diagnoser.diagnose(f"ERROR: {text}").findings[0]


@pytest.fixture
def ask(find, history):
    return lambda text, release="v1.0.0": upgrade_for(find(text), release, history, text)


def listed(upgrade):
    return [(change.pr, change.release) for change in upgrade.changes]


def with_known_bug(finding, source, fixed_in):
    bugs = [KnownBug(issue=99, fixed_in=fixed_in)]
    record = next(iter(source.knowledge.records.values())).model_copy(update={"known_bugs": bugs})
    return finding.but(entry=replace(finding.entry, record=record))


@pytest.mark.parametrize(
    ("text", "pr", "name"),
    [
        ("function cbrt(integer) does not exist", 103, "cbrt"),
        ("table or source not found: pg_range", 104, "pg_range"),
        ("Invalid column: relispartition", 104, "relispartition"),
        ("SELECT owner FROM pg_class;\nBind error: Invalid column: owner", 104, "owner"),
        ('unrecognized configuration parameter "LOCK_TIMEOUT"', 105, "lock_timeout"),
        ('Unknown fields in the WITH clause: {"pigeon.loft": "3"}', 106, "pigeon.loft"),
    ],
)
def test_a_missing_name_that_was_added_is_certain(ask, text, pr, name):
    upgrade = ask(text)
    assert (upgrade.certain, upgrade.evidence, upgrade.name) == (True, Evidence.NAME_ADDED, name)
    assert listed(upgrade) == [(pr, "v1.1.0")]
    assert ask(text, "v1.1.0") is None


@pytest.mark.parametrize(
    "text",
    [
        "function cbrtt(integer) does not exist",  # A typo.
        "function pow(text) does not exist",  # It is there already.
        "function erf(integer) does not exist",  # Added, and reverted before a release.
        "table or source not found: orders",
        "Invalid column: owner",  # Of the user's own table.
        "wrong password for the spool room",  # Removed, but the operator's own.
    ],
)
def test_no_advice(ask, text):
    assert ask(text) is None


def test_a_removed_message_is_certain_but_not_a_moved_or_reworded_one(ask):
    assert ask("cannot wind a spool of tangled thread").to_json() == {
        "certain": True,
        "changes": [
            {
                "pr": 107,
                "release": "v1.1.0",
                "title": "feat: untangle first",
                "url": "https://github.com/risingwavelabs/risingwave/pull/107",
            }
        ],
        "evidence": "message-removed",
        "issue": None,
    }
    for text in ("cannot cut the spool while it turns", "cannot dye a spool in two colours"):
        upgrade = ask(text)
        assert upgrade is None or upgrade.evidence is not Evidence.MESSAGE_REMOVED


def test_a_message_that_a_refactoring_dropped_is_only_possible(ask):
    upgrade = ask("cannot slide 7 beads along the abacus")
    assert (upgrade.certain, listed(upgrade)) == (False, [(111, "v1.1.0")])


def test_a_panic_gets_its_functions_change_and_the_backport_names_the_original(ask):
    upgrade = ask(UNBALANCED)
    assert (upgrade.certain, upgrade.evidence) == (False, Evidence.FUNCTION_CHANGED)
    [change] = upgrade.changes
    assert (change.pr, change.releases, change.is_own_line) == (101, ("v1.0.2", "v1.1.0"), True)
    assert ask(UNBALANCED, "v1.0.2") is None


def test_a_panics_line_gives_its_function_and_a_change_may_be_unreleased(ask):
    assert listed(ask(UNWRAPPED)) == [(130, None)]


def test_a_change_to_the_same_file_counts_only_with_the_pastes_rare_words(ask):
    assert (102, "v1.1.0") in listed(ask(f"{UNBALANCED}: counted twice"))


def test_a_near_match_is_never_certain(find, history):
    finding = find("cannot wind a spool of tangled thread").but(near=True)
    assert upgrade_for(finding, "v1.0.0", history).certain is False


def test_a_release_that_the_history_lacks_gets_nothing(ask):
    assert ask(UNBALANCED, "v0.9.0") is None


def test_a_known_bug_needs_no_history(find, source):
    finding = with_known_bug(find(UNBALANCED), source, "v1.1.0")
    upgrade = upgrade_for(finding, "v1.0.0", None)
    assert (upgrade.certain, upgrade.issue, listed(upgrade)) == (True, 99, [(None, "v1.1.0")])
    fixed = upgrade_for(finding, "v1.1.0", None)
    assert (fixed.certain, fixed.changes, fixed.already_fixed_in) == (False, (), "v1.1.0")
    assert upgrade_for(finding, "some-branch", None) is None


def test_the_history_adds_a_known_bugs_pull_request_and_its_backport(find, source, history):
    finding = with_known_bug(find(UNBALANCED), source, "v1.0.2")
    assert listed(upgrade_for(finding, "v1.0.0", history)) == [(101, "v1.0.2")]
    assert upgrade_for(finding, "v1.1.0", history).already_fixed_in == "v1.0.2"


def test_changes_between_two_releases(find, history):
    def between(old, new):
        changes = changes_between(find(UNBALANCED), old, new, history)
        return changes and [change.pr for change in changes]

    assert between("v1.0.1", "v1.1.0") == [101]
    assert between("v1.0.2", "v1.1.0") == ()
    assert between("v0.9.0", "v1.1.0") is None
