"""Await trees, reports, job lists, pods and screenshots in Slack."""

import gzip

import pytest

from bot.reading import pictures
from tests.outputs import samples as s
from tests.slack.samples import BATCH_REFRESH, GOOD_DUMP
from tests.standin import live_markup

WELL = s.get_pods("risingwave-meta-0   1/1   Running   0   12d")
DYING = s.get_pods("risingwave-compute-1   0/1   CrashLoopBackOff   4 (20s ago)   12d")
GRAPH = "Barrier Latency\nRecovery Triggered\n03:00   03:10   03:20"

needs_tesseract = pytest.mark.skipif(not pictures.can_read(), reason="Tesseract is not installed")


@pytest.fixture
def picture(slack):
    return lambda text: [slack.file(s.screenshot(text), "image.png", mimetype="image/png")]


async def test_an_uploaded_dump_is_answered_unasked_and_once(slack, bot, channel, card_for):
    dump = [slack.file(gzip.compress(s.STUCK_SINK.encode()), "dump.txt.gz")]
    card = await card_for(files=dump)
    assert "Sink in orders_out has held the barrier for 5 minutes" in card.text
    assert s.SECRET not in repr(vars(card))
    thread = channel.messages[card.thread_ts]
    await slack.say(channel, f"```{s.STUCK_SINK.replace('300.', '420.')}```", thread=thread)
    await slack.until(lambda: "2 times" in card.text)
    await slack.say(channel, s.STUCK_SINK.replace("orders_out", "audit_out"), thread=thread)
    await bot.idle()
    assert ["audit_out" in reply.text for reply in slack.replies(thread)] == [False, True]


async def test_the_summary_says_what_the_output_showed(slack, channel, card_for):
    card = await card_for(files=[slack.file(s.STUCK_SINK, "dump.txt")])
    summary = await card_for("summary", mention=True, thread=channel.messages[card.thread_ts])
    assert "orders_out" in summary.text


async def test_the_playbook_starts_where_the_output_leaves_off(slack, bot, channel, card_for):
    card = await card_for(f"```{DYING}```")
    await slack.click(card, "Start")
    thread = channel.messages[card.thread_ts]
    (playbook,) = await slack.until(lambda: slack.replies(thread)[1:])
    assert "kubectl describe pod risingwave-compute-1" in playbook.text
    assert "CrashLoopBackOff" in card.text


async def test_a_question_under_the_card_gets_its_playbook(channel, card_for):
    card = await card_for(s.show_jobs("0.00% (0/812)"))
    asked = await card_for("what do I do", mention=True, thread=channel.messages[card.thread_ts])
    assert "A CREATE does not finish" in asked.text


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (s.HEALTHY_DUMP, "Nothing is stuck"),
        (s.report(), "Nothing is failing"),
        (WELL, "look healthy"),
        (s.show_jobs("40.00% (4/10)"), "revenue is being created"),
    ],
    ids=["dump", "report", "pods", "jobs"],
)
async def test_healthy_output_is_answered_only_when_asked(
    slack, bot, channel, card_for, text, verdict
):
    said = await slack.say(channel, f"```{text}```")
    await bot.idle()
    assert slack.replies(said) == []
    assert verdict in (await card_for("what does this say?", mention=True, thread=said)).text
    upload = [slack.file(text.encode(), "out.txt")]
    assert verdict in (await card_for("can you check this", mention=True, files=upload)).text


async def test_a_jobs_name_stays_text(card_for):
    ddl = 'CREATE MATERIALIZED VIEW "<!channel> *x*" AS SELECT 1'
    dump = s.tree(7, ddl, s.BUSY).replace("<", "&lt;").replace(">", "&gt;")
    card = await card_for(dump)
    assert "HashAgg in" in card.text
    assert not live_markup(card.payload)


@needs_tesseract
async def test_a_screenshot_of_an_error_is_answered_and_never_fills_a_command(
    channel, card_for, picture
):
    card = await card_for(files=picture(BATCH_REFRESH.format(77)))
    assert "job 77 has no snapshot" in card.text
    assert "Read from a picture" in card.text
    steps = await card_for("what do I do", mention=True, thread=channel.messages[card.thread_ts])
    assert all("job_id" in shown.text and "id = 77" not in shown.text for shown in (card, steps))


@needs_tesseract
async def test_a_graph_gets_silence_and_spoils_no_answer(slack, bot, channel, card_for, picture):
    said = await slack.say(channel, files=picture(GRAPH))
    await bot.idle()
    assert slack.replies(said) == []
    asked = await card_for("the sink is behind", mention=True, files=picture(GRAPH))
    assert "A sink is behind" in asked.text
    checked = await card_for(f"check\n```{GOOD_DUMP}```", mention=True, files=picture(GRAPH))
    assert checked.text == (await card_for(f"check\n```{GOOD_DUMP}```", mention=True)).text
    assert "no error in the picture" in (await card_for(mention=True, files=picture(GRAPH))).text


async def test_without_tesseract_only_an_asker_hears_of_it(
    slack, bot, channel, card_for, picture, monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", str(tmp_path))
    said = await slack.say(channel, files=picture(BATCH_REFRESH.format(77)))
    await bot.idle()
    assert slack.replies(said) == []
    for question, answer in (("what is this?", "could not read"), ("the sink is behind", "🧭")):
        card = await card_for(question, mention=True, files=picture(GRAPH))
        assert answer in card.text
        assert card.text.count("tesseract-ocr") == 1


async def test_line_ends_of_any_kind(slack, card_for):
    card = await card_for(files=[slack.file(s.STUCK_SINK.replace("\n", "\r"), "dump.txt")])
    assert "Sink in orders_out" in card.text
