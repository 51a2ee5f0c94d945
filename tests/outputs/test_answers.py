"""Diagnostic output and pictures, from the text to the answer."""

import pytest

from bot.answer import answer, for_an_asker
from bot.errors import UserError
from bot.present.error import Audience, error_card
from bot.present.memory import Memory
from bot.present.output import output_card, playbook_ref
from bot.reading.files import Text
from tests.outputs import samples as s
from tests.slack.samples import BATCH_REFRESH, ROW_COUNT

FAILURE = f"Actor 12 exited unexpectedly: {ROW_COUNT}"
GRAPH = "Recovery Triggered\nErrors\nSource Throughput (rows/s)\n03:00 03:10 03:20"
WELL = "risingwave-meta-0   1/1   Running   0   12d"


@pytest.fixture
def ask(diagnoser):
    def ask(*texts):
        texts = [Text([text]) if isinstance(text, str) else text for text in texts]
        return for_an_asker(answer(diagnoser, texts, []), diagnoser)

    return ask


def picture(text):
    return Text([text], is_picture=True)


def said(found):
    card = output_card(found) if found.is_about_output else error_card(found, Memory(), Audience())
    assert s.SECRET not in repr(card) + repr(found.to_json())
    return repr(card)


@pytest.mark.parametrize("trees_first", [False, True])
def test_a_report_is_one_card_under_its_current_failure(ask, trees_first):
    failures = [("03:29:00", FAILURE), ("01:00:00", BATCH_REFRESH.format(7))]
    trees = s.risectl([s.tree(7, s.SINK_DDL, s.FULL_SINK)], s.as_json)
    found = ask(s.report("03:10:00", failures, "2,3", trees, trees_first))
    assert (found.diagnosis.release, found.diagnosis.confident) == ("v2.8.0", True)
    assert "row_count" in found.finding.entry.title
    assert all(text in said(found) for text in ("v2.8.0", "groups 2, 3", "Sink in orders_out"))


def test_a_reports_old_failure_is_listed_but_is_no_trouble(ask):
    found = ask(s.report(failures=[("01:00:00", FAILURE)]))
    assert (found.is_about_output, found.shows_trouble, found.playbook) == (True, False, None)
    assert "Nothing is failing" in said(found)
    assert "stopped 2 hours before" in said(found)


def test_a_failure_with_no_barrier_since_is_current_however_old(ask):
    assert ask(s.report("00:59:00", [("01:00:00", FAILURE)])).diagnosis.confident
    unknown = ask(s.report("00:59:00", [("01:00:00", "the flux gate is shut")]))
    assert (unknown.shows_trouble, unknown.playbook.id) == (True, "recovery-loop")
    assert "flux gate" in said(unknown)


@pytest.mark.parametrize(
    ("report", "playbook"),
    [
        (s.report(stalled="2", failures=[("01:00:00", FAILURE)]), "write-stall"),
        (s.report("03:05:00"), "barrier-stuck"),
        (s.report("03:05:00", trees=s.risectl([s.tree(7, "mv", s.BUSY)])), "backpressure"),
        (s.report("03:05:00").replace("number of actor: 8", "number of actor: 0"), None),
    ],
    ids=["stall", "late", "late, with its holder", "no jobs"],
)
def test_where_a_report_leads(ask, report, playbook):
    assert ask(report).to_json()["playbook"] == playbook


@pytest.mark.parametrize(
    "text",
    [
        s.report().partition("latest")[0],
        "--- Stack Trace Errors ---\n>> Worker 3\ntimeout\n" + s.HEALTHY_DUMP,
        "--- Actor Traces ---\n",
    ],
)
def test_output_with_a_part_missing_gets_no_all_clear(ask, text):
    assert "part of this is missing" in said(ask(text))


@pytest.mark.parametrize(
    "text",
    [
        s.tree(7, "mv", s.BUSY),
        s.tree(7, "mv", s.BUSY.replace("HashAgg", "HashJoin")),
        s.tree(7, "mv", s.FLUSHING.replace("store_flush", "store_get")),
        s.tree(7, "mv", s.FLUSHING.replace("store_flush", "udf_call(f)")),
        s.report(stalled="2"),
        s.report("03:05:00"),
        s.get_pods("rw-compute-0   0/1   OOMKilled   3   2d"),
        s.get_pods("rw-compactor-0   0/1   OOMKilled   3   2d"),
    ],
)
def test_the_checks_that_output_answers_are_in_the_playbooks(ask, text):
    found = ask(text)
    assert playbook_ref(found).picks == found.output.lead.picks != ()


def test_an_error_comes_before_the_output_beside_it(ask):
    found = ask(f"{FAILURE}\n```\n{s.STUCK_SINK}```")
    assert not found.is_about_output
    assert "Sink in orders_out" in said(found)


def test_healthy_pods_lead_nowhere_unless_the_question_does(ask):
    pods = s.get_pods(WELL, "loki-compactor-0   0/1   OOMKilled   3 (20s ago)   2d")
    assert (ask(pods).playbook, ask(pods).shows_trouble) == (None, False)
    assert ask(f"the sink is behind\n{pods}").playbook.id == "sink-lag"


def test_other_programs_pods_get_nothing(ask):
    found = ask(s.get_pods("loki-compactor-0   0/1   OOMKilled   3 (20s ago)   2d"))
    assert (found.diagnosis.findings, found.output, found.playbook) == ((), None, None)


def test_a_picture_fills_no_command(ask):
    assert "id = 77" in said(ask(BATCH_REFRESH.format(77)))
    shown = said(ask("", picture(BATCH_REFRESH.format(77))))
    assert "Read from a picture" in shown
    assert "id = 77" not in shown
    pods = s.get_pods("rw-compute-0   0/1   Error   3   2d")
    assert playbook_ref(ask(pods)).names["pod"] == "rw-compute-0"
    assert playbook_ref(ask(picture(pods))).names == {}


def test_a_picture_gets_no_all_clear(ask):
    assert ask(picture(s.get_pods(WELL))).output is None


def test_a_graph_does_not_spoil_the_question_beside_it(ask):
    doubtful = picture(s.show_jobs("40.00% (4/10)"))
    assert ask("what is this?", doubtful).is_from_picture
    found = ask("the sink is behind", picture(GRAPH), doubtful)
    assert (found.playbook.id, found.is_from_picture) == ("sink-lag", False)


def test_a_picture_is_not_even_read_beside_an_answer(ask):
    unread = Text(map(pytest.fail, ["it was read"]), is_picture=True)
    assert ask(unread, s.STUCK_SINK).playbook.id == "sink-lag"


def test_one_bad_picture_does_not_hide_the_next(ask):
    def fails():
        raise UserError("it is damaged")
        yield

    found = ask(Text(fails(), is_picture=True), picture(GRAPH), picture(FAILURE))
    assert found.diagnosis.confident
    assert found.diagnosis.unread == ("I could not read a file: it is damaged.",)
