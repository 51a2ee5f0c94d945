"""Routing is judged by shares of model-written cases. Speaking unasked must be right in each."""

from pathlib import Path

import pytest

from bot.catalog.files import read_yaml
from bot.catalog.knowledge import load_knowledge
from bot.diagnose.symptoms import MAX_CHARS, Route, SymptomRouter

CASES = read_yaml(Path(__file__).with_name("symptoms.yaml"))


def cases(kind):
    return [(text, ids.split()) for ids, texts in CASES[kind].items() for text in texts]


@pytest.fixture(scope="module")
def knowledge(source):
    return source.knowledge


@pytest.fixture(scope="module")
def router(knowledge):
    return SymptomRouter(knowledge)


def ids(route):
    return [playbook.id for playbook in route.playbooks]


def best(router, text):
    return next(iter(ids(router.route(text))), "none")


@pytest.mark.parametrize("has_playbook", [True, False])
def test_most_questions_get_the_right_playbook_or_none(router, has_playbook):
    asked = [(text, ok) for text, ok in cases("questions") if (ok != ["none"]) == has_playbook]
    missed = [(text, got) for text, ok in asked if (got := best(router, text)) not in ok]
    assert len(missed) <= len(asked) / 10, missed


def test_no_question_is_answered_unasked(router):
    for text, _ in cases("questions"):
        assert not router.route(text).is_alert, text
        assert router.route(text, alerts_only=True) == Route(), text


@pytest.mark.parametrize(("text", "right"), cases("alerts"))
def test_an_alert_is_answered_only_if_it_fires_and_is_ours(router, text, right):
    route = router.route(text, alerts_only=True)
    assert best(router, text) in right
    assert route == router.route(text)
    assert route.is_alert == (right != ["none"])


def test_each_alert_name_finds_its_playbook(router, knowledge):
    for playbook in knowledge.playbooks.values():
        for name in playbook.alerts:
            assert router.route(f"[FIRING:1] {name}") == Route((playbook,), is_alert=True), name


def test_two_are_offered_only_when_both_fit(router):
    assert sorted(ids(router.route("cdc table is stuck"))) == ["cdc-lag", "cdc-snapshot-stuck"]
    assert ids(router.route("the watermark is stuck")) == ["windows-not-emitting"]


def test_asking_how_needs_a_trouble(router):
    assert best(router, "how do I add a watermark") == "none"
    assert best(router, "how do I fix a stuck watermark") == "windows-not-emitting"


def test_another_systems_trouble_gets_none(router):
    assert best(router, "flink checkpoints are not completing") == "none"
    assert best(router, "cassandra sink is behind") == "sink-lag"


def test_a_slip_of_the_finger_is_read_as_meant(router):
    assert best(router, "snik is behind") == "sink-lag"


@pytest.mark.parametrize("text", ["", " \n", "???", "[FIRING:1]", "障害です", "\ud83d"])
def test_a_text_with_no_known_words_gets_none(router, text):
    assert router.route(text) == Route()


def test_only_the_start_of_a_long_text_is_read(router):
    assert router.route(" " * MAX_CHARS + "barriers are stuck") == Route()


def test_a_teams_words_and_alert_names_are_routed(router, source, tmp_path):
    question, alert = "the leaderboard shows no winners", "[FIRING:1] LeaderboardFrozen (eu)"
    assert router.route(question) == router.route(alert) == Route()
    (tmp_path / "playbooks").mkdir()
    (tmp_path / "playbooks" / "ours.yaml").write_text(
        "{extends: sink-lag, phrasings: [leaderboard has no winners], alerts: [Leaderboard frozen]}"
    )
    ours = SymptomRouter(load_knowledge(tmp_path, source.data))
    assert ids(ours.route(question)) == ids(ours.route(alert, alerts_only=True)) == ["sink-lag"]


@pytest.mark.parametrize(
    "text",
    [
        "cachetool: error: startup failed: storage is slow to read",
        "2026-08-16T03:31:01Z  INFO risingwave_meta::barrier: checkpoint is pending",
        "ALTER MATERIALIZED VIEW orders SET PARALLELISM = 8;",
        "$ make\nwaiting for the sink to catch up",
    ],
)
def test_a_programs_output_is_no_symptom(router, text):
    assert router.route(text) == Route()


def test_a_symptom_beside_a_statement_is_routed(router):
    text = "kafka lag keeps growing\n```CREATE MATERIALIZED VIEW v AS SELECT 1;```"
    assert router.route(text).playbooks[0].id == "kafka-lag"


def test_what_is_said_to_be_well_does_not_choose_the_playbook(router):
    text = "all views frozen since ten, no restarts, no recoveries, and the sinks look fine"
    assert router.route(text).playbooks[0].id == "barrier-stuck"


def test_an_alert_that_does_not_name_risingwave_is_routed_only_for_an_asker(router):
    alert = "[FIRING:1] BackfillStuck\nthe index has been at 40% for two hours"
    assert router.route(alert, alerts_only=True) == Route()
    assert router.route(alert).playbooks[0].id == "create-stuck"
    assert not router.route(alert).is_alert
