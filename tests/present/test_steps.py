"""Steps fit the reader's case and release, and their commands are filled safely."""

import json

import pytest

from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import load_knowledge
from bot.catalog.library import Library
from bot.catalog.record import Solution
from bot.catalog.shared_steps import SAVE_DEFINITION
from bot.catalog.template import filled
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Facts
from bot.present import wording
from bot.present.blanks import filled_command
from bot.present.sections import Strong
from bot.present.steps import applicable, steps_for
from tests.catalog.tiny_source import record_fields

ERROR = "the gate {gate} will not open for us"
STEPS = [
    {"text": "any", "command": "SELECT <fragment_id>, '<gate>';", "runs_on": "RisingWave"},
    {"text": "sinks", "when": {"role": ["sink"]}},
    {"text": "kafka", "when": {"connector": ["kafka"]}},
    {"text": "meta", "when": {"node": ["meta"]}},
    {"text": "probe", "when": {"says": ["Liveness probe"]}},
    {"text": "no probe", "unless": {"says": ["liveness probe"]}},
    {"text": "new", "since": "v2.7.0"},
    {"text": "old", "before": "v2.7.0"},
    {"text": "describe", "command": "kubectl describe pod <pod>", "runs_on": "shell"},
]
LINE = "2026-03-14T03:02:11Z ERROR {}: the gate north will not open for us {}"


@pytest.fixture
def team(tmp_path, source):
    def team(**files):
        (tmp_path / "team").mkdir(exist_ok=True)
        for name, fields in files.items():
            (tmp_path / "team" / f"{name}.yaml").write_text(json.dumps(fields))
        knowledge = load_knowledge(tmp_path / "team", cache_dir=source.data)
        return Diagnoser(Library(knowledge, IndexFolder(source.data), "v3.0.3"))

    return team


@pytest.fixture
def steps(team):
    solutions = [{"risk": "read-only"} | step for step in STEPS]
    diagnoser = team(gate=record_fields("0" * 40, ERROR) | {"solutions": solutions})

    def steps(text, release="v3.0.3"):
        shown = steps_for(diagnoser.diagnose(text).findings[0], release)
        return {step.line[-1]: step for step in shown}

    return steps


def test_steps_for_another_case_are_left_out(steps):
    text = "[pod/rw-compute-0/c] " + LINE.format("risingwave_stream::source", "error=Pulsar error")
    assert list(steps(text)) == ["any", "no probe", "new", "describe"]


def test_a_step_says_its_case_only_where_the_paste_does_not_show_it(steps):
    assert steps(ERROR)["sinks"].line[0] == Strong("For a sink:")
    shown = steps(LINE.format("risingwave_meta::sink", "error=Kafka error"))
    assert [shown[name].line for name in ("sinks", "kafka", "meta")] == [
        ("sinks",),
        ("kafka",),
        ("meta",),
    ]


def test_the_case_may_show_only_in_what_followed(steps):
    followed = "2026-03-14T03:02:12Z ERROR risingwave_stream::source: actor exit with error "
    followed += "error=exchange channel from local upstream actor 7 closed unexpectedly"
    assert "sinks" not in steps(f"{LINE.format('librdkafka', '')}\n{followed}")


def test_words_in_the_paste_choose_steps_and_nothing_pasted_is_asked_for(steps):
    shown = steps("Last State: Terminated\nLiveness probe failed\nthe gate a will not open for us")
    assert ("probe" in shown, "no probe" in shown, "describe" in shown) == (True, False, False)


@pytest.mark.parametrize(
    ("release", "step"), [("v2.6.3", "old"), ("v2.7.0", "new"), ("main", "new")]
)
def test_steps_fit_the_release(steps, release, step):
    assert {"old", "new"} & set(steps(ERROR, release)) == {step}


def test_blanks_are_filled_from_the_whole_entry(steps):
    shown = steps("[pod/rw-meta-0/c] " + LINE.format("a{fragment_id=30}: risingwave_meta::b", ""))
    assert shown["any"].command == "SELECT 30, 'north';"
    assert shown["any"].line[0] == Strong("In RisingWave:")
    assert shown["describe"].command == "kubectl describe pod rw-meta-0"


@pytest.mark.parametrize(
    ("command", "runs_on", "value", "expected"),
    [
        ("ALTER TABLE <t> x", "the upstream PostgreSQL", "Orders", 'ALTER TABLE "Orders" x'),
        ("ALTER TABLE <t> x", "RisingWave", "shop.order", 'ALTER TABLE shop."order" x'),
        ("ALTER TABLE <t> x", "the upstream MySQL", "my-orders", "ALTER TABLE `my-orders` x"),
        ("ALTER TABLE <t> x", "the target SQL Server", "Orders", "ALTER TABLE [Orders] x"),
        ("SELECT '<t>', \"<t>\"", None, "Orders", "SELECT 'Orders', \"Orders\""),
        ("kcat -t <t>", "shell", "Orders", "kcat -t Orders"),
        ("SELECT <t>", None, "1;DROP", "SELECT <t>"),
        ("SELECT <t>", None, "a--b", "SELECT <t>"),
        ("rm <t>", "shell", "-rf", "rm <t>"),
    ],
)
def test_values_are_quoted_for_their_target(command, runs_on, value, expected):
    step = Solution(risk="read-only", text="x", command=command, runs_on=runs_on)
    assert filled_command(step, {"t": value}) == expected


def test_a_destructive_command_is_never_filled_and_comes_after_its_dependants(team):
    drop = {"risk": "destructive", "text": "x", "command": "DROP TABLE <gate>;", "loses": "All."}
    diagnoser = team(gate=record_fields("0" * 40, ERROR) | {"solutions": [drop]})
    finding = diagnoser.diagnose(ERROR.format(gate="north")).findings[0]
    dependants, dropping = steps_for(finding, "v3.0.3")
    assert "rw_depend" in dependants.command
    assert dropping.command == "DROP TABLE <gate>;"


def test_a_team_adds_to_a_built_in_record(team):
    extension = {
        "extends": "kafka-topic-not-found",
        "references": [{"title": "Runbook", "url": "https://wiki.example/kafka"}],
        "solutions": [{"risk": "read-only", "text": "Ask the platform team."}],
    }
    diagnoser = team(kafka=extension, typo=extension | {"extends": "no-such"})
    finding = diagnoser.diagnose("Connector error: topic orders not found").findings[0]
    first, *others = steps_for(finding, "v3.0.3")
    assert first.line == ("Ask the platform team.",)
    assert others
    assert [link.title for link in finding.entry.team_links] == ["Runbook"]
    assert "there is no record no-such" in diagnoser.library.knowledge.problems[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('S3Error { code: "SlowDown', "S3Error: SlowDown"),
        (
            'failed: Error { code: "Gone", message: "It left.", id: "7" }',
            "failed: Error: Gone: It left.",
        ),
        (
            'registry said {"error_code":40401,"message":"No subject."}',
            "registry said: No subject.",
        ),
        ('topic a not found", "sinkId": 4}}', "topic a not found"),
        ("expected {1, 2} or [3]", "expected {1, 2} or [3]"),
    ],
)
def test_headlines_have_no_debris(text, expected):
    assert wording.without_debris(text) == expected


@pytest.mark.parametrize(("release", "is_warned"), [("v2.7.2", False), ("v2.7.3", True)])
def test_the_definition_is_saved_before_a_connector_is_altered(release, is_warned):
    command = "ALTER SOURCE <source> CONNECTOR WITH (password = '<new>');"
    alter = Solution(risk="changes-cluster", text="Alter it.", command=command)
    [shown] = applicable([alter], Facts(), release)
    assert (SAVE_DEFINITION in shown.text) == is_warned


def test_a_phrase_keeps_the_space_before_it():
    assert filled("{name} exists{suffix}", ["t", "but is new"]) == "t exists but is new"
