import pytest

from bot.evidence.await_tree import Cause
from tests.outputs import samples as s
from tests.outputs.samples import FORMS, SECRET, playbook_of, tree

IDLE_SINK = s.FULL_SINK + "  Merge {id}00000001 [!!! 300.000s]\n"
OLD_SINK = """
Sink {id}00000002 [!!! 300.000s]
  Consume Log: sink_id: 9 actor_id: 7, executor_id: 30064771074 [!!! 9000.000s]
    Wait Response Stream [!!! 300.000s]
"""
BLOCKED = "dispatch_chunk [!!! 300.000s]\n  RemoteOutput (actor 9) [!!! 300.000s]"


def under(operator, span):
    return f"{operator} {{id}}00000002 [!!! 300.000s]\n  {span} [!!! 299.000s]"


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_every_form_names_the_holder_apart_from_those_that_wait(sift, form):
    trees = [tree(1, "orders", s.WAITING), *(tree(n, s.VIEW_DDL, s.BUSY) for n in (17, 18))]
    output, left = sift(form(trees))
    (holder,) = output.trees.holders
    assert (holder.job, holder.hold.operator, holder.actors) == ("revenue", "HashAgg", (17, 18))
    assert (holder.hold.cause, holder.seconds) == (Cause.OWN_WORK, 299)
    assert (output.trees.actors, output.trees.waiting, output.is_trouble) == (3, 1, True)
    assert SECRET not in repr(output)
    assert not left.strip()


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_healthy_dump_is_no_trouble(sift, form):
    # An idle sink's writer is old in a healthy cluster too.
    output, _ = sift(form([tree(1, "a", s.FLOWING, "0.400s"), tree(2, "b", OLD_SINK, "0.400s")]))
    assert (output.trees.actors, output.trees.holders, output.trees.waiting) == (2, (), 0)
    assert (output.is_trouble, playbook_of(output)) == (False, None)


@pytest.mark.parametrize(
    ("spans", "cause", "operator", "playbook"),
    [
        (s.FLUSHING, Cause.STORAGE_WRITE, "Materialize", "write-stall"),
        (under("HashJoin", "store_get"), Cause.STORAGE_READ, "HashJoin", "backpressure"),
        (under("TopN", "wait_pending_fetch_block"), Cause.STORAGE_READ, "TopN", "backpressure"),
        (under("Project", "udf_call(geocode)"), Cause.UDF, "Project", "backpressure"),
        (s.FULL_SINK, Cause.SINK, "Sink", "sink-lag"),
        (OLD_SINK, Cause.SINK, "Sink", "sink-lag"),
        (s.FULL_SINK + "  in_mem_send_item_chunk [0.1s]", Cause.SINK, "Sink", "sink-lag"),
        (s.FULL_SINK + "  store_flush [!!! 299.0s]", Cause.STORAGE_WRITE, "Sink", "write-stall"),
        (
            under("Sink", "BackfillExecutor (actor 7, executor 2)"),
            Cause.UNKNOWN,
            "Backfill",
            "barrier-stuck",
        ),
    ],
)
def test_what_the_holder_waits_on(sift, spans, cause, operator, playbook):
    output, _ = sift(tree(7, "job", spans))
    assert output.trees.holders[0].hold[:2] == (cause, operator)
    assert playbook_of(output) == playbook


@pytest.mark.parametrize(
    "spans",
    [
        s.WAITING,
        IDLE_SINK,
        BLOCKED,
        under("Source", "receive_barrier"),
        under("Dml", "Source 700002716"),
        under("HashJoin", "hash_join_barrier_align"),
    ],
)
def test_an_actor_that_awaits_another_is_never_blamed(sift, spans):
    output, _ = sift(tree(7, "job", spans) + "[Detached 4]\n  store_get [!!! 300.000s]\n")
    assert (output.trees.holders, output.trees.waiting) == ((), 1)
    assert (output.is_trouble, playbook_of(output)) == (True, "barrier-stuck")


def test_a_short_wait_with_no_holder_may_be_a_long_barrier_interval(sift):
    output, _ = sift(tree(7, "job", s.WAITING.replace("300.", "20."), "!!! 20.000s"))
    assert (output.trees.waiting, output.is_trouble) == (1, False)


def test_rows_that_still_move_are_backpressure(sift):
    output, _ = sift(tree(7, "joined", "dispatch_chunk [2.000ms]"))
    assert (output.trees.late_jobs, playbook_of(output)) == (("joined",), "backpressure")


def test_waiting_for_a_commit_is_not_blamed_beside_what_holds_the_commit_up(sift):
    victim = tree(1, "new", under("StreamScan", "store_wait_epoch").replace("299", "300"))
    output, _ = sift(s.risectl([victim, tree(2, "busy", s.BUSY)]))
    assert [holder.job for holder in output.trees.holders] == ["busy"]
    assert output.trees.waiting == 1


def test_the_actors_that_the_oldest_barrier_waits_for_come_first(sift):
    state = (
        "--- Barrier Worker States ---\n>> Worker 1\n"
        "> Epoch 1: Issued [Checkpoint]. Remaining actors: [2, ]\n"
        "> Epoch 2: Issued [Checkpoint]. Remaining actors: [1, ...and 1 actors in prev epoch]\n"
    )
    output, _ = sift(s.risectl([tree(1, "a", s.FULL_SINK), tree(2, "b", s.BUSY)]) + state)
    assert [holder.job for holder in output.trees.holders] == ["b", "a"]


def test_a_slow_upload_shows_although_actors_flow(sift):
    upload = "[Barrier 83]\nAwaitEpochCompleted [95.0s]\n  sync_epoch (epoch 83) [!!! 95.000s]\n"
    output, _ = sift(s.HEALTHY_DUMP + upload)
    assert (output.trees.holders[0].hold.cause, output.is_trouble) == (Cause.UPLOAD, True)


def test_what_is_missing_from_a_dump_is_counted(sift):
    errors = "--- Stack Trace Errors ---\n>> Worker 3\ntransport error\n\n"
    output, _ = sift(errors + FORMS["risectl JSON"]([tree(n, "a", s.BUSY) for n in (1, 2)])[:-50])
    assert (output.trees.silent_workers, output.trees.unreadable) == (("3",), 1)
    output, _ = sift(s.response([tree(n, "a", s.BUSY) for n in (1, 2)])[:-50])
    assert (output.trees.actors, output.trees.unreadable) == (1, 1)


def test_a_response_may_be_cut_into_pieces_anywhere(sift):
    text = s.response([tree(n, "a", s.BUSY) for n in range(1, 40)])
    output, _ = sift(*(text[at : at + 997] for at in range(0, len(text), 997)))
    assert len(output.trees.holders[0].actors) == 39


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" " * 2, ""),
        lambda text: text.replace("`", ""),
        lambda text: f"```{text.strip()}```",
        lambda text: text.replace("FROM orders", f"FROM 'a\n{SECRET}\nb'"),
    ],
    ids=["CRLF", "no indentation", "no backticks", "fenced", "line breaks in DDL"],
)
def test_a_tree_survives_pasting(sift, mangle):
    output, left = sift(mangle(tree(7, s.VIEW_DDL, s.BUSY)))
    assert (output.trees.holders[0].job, playbook_of(output)) == ("revenue", "backpressure")
    assert SECRET not in left


def test_words_and_errors_around_a_dump_are_left_but_its_other_sections_are_not(sift):
    dump = s.STUCK_SINK + "[JVM (Worker 1)]\njava.lang.Exception: a thread's stack\n"
    _, left = sift(f"any idea?\n```\n{dump}```\nERROR: the sink is closed\n")
    assert left.split("\n") == ["any idea?", "ERROR: the sink is closed", ""]


@pytest.mark.parametrize(
    "text", ["Epoch 3 [12/50] loss=0.3", 'INFO actor{otel.name="Epoch 83"}: done', "Actor 7: hi"]
)
def test_other_text_passes_untouched(sift, text):
    assert sift(text) == (None, text)
