"""Questions in a thread, as a tired person asks them."""

import asyncio
import threading

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.evidence import state_row
from tests.slack.samples import BATCH_REFRESH, FINISHED, LOGGED_ROW, ROW_COUNT, SEALED

ENTRY = "2026-03-1{}T03:0{}:00Z ERROR risingwave_stream::task: actor exit with error error={}\n"
LOG = (
    ENTRY.format(2, 0, SEALED.format("north-7"))
    + ENTRY.format(4, 2, BATCH_REFRESH.format(42))
    + ENTRY.format(4, 5, BATCH_REFRESH.format(42))
)


@pytest.fixture
async def upload(slack, bot, channel):
    upload = await slack.say(channel, files=[slack.file(LOG)])
    await slack.reply_to(upload)
    await bot.idle()
    return upload


@pytest.fixture
def ask(card_for, upload):
    async def ask(question):
        return await card_for(question, mention=True, thread=upload)

    return ask


async def test_the_answer_comes_first_and_other_errors_open(slack, upload):
    [card] = slack.replies(upload)
    order = ["job 42", "Critical", "Meaning", "Solutions", "Trigger", "north-7", "rpc.rs"]
    assert sorted(order, key=card.text.index) == order
    await slack.click(card, "Open")
    opened = await slack.reply_to(card)
    assert opened.text.startswith("🟠 ledger shard north-7")
    assert "stopped 2 days before the log's end" in opened.text


async def test_follow_ups_keep_an_uploads_values_without_reading_it_again(slack, ask):
    assert "id = 42" in (await ask("what do I do")).text
    assert "north-7 is sealed" in (await ask("and the second one?")).text
    assert "if self.is_sealed" in (await ask("show the source of #2")).text
    assert len(slack.downloads) == 1


async def test_what_next_walks_the_steps_and_then_escalates(ask):
    assert "Next, step 2 of" in (await ask("that didn't work, what next")).text
    assert "Next, step 3 of" in (await ask("still failing")).text
    last = await ask("step 9 did not help")
    assert "That was my last step" in last.text
    assert "To escalate" in last.text


async def test_will_we_lose_data(ask):
    said = (await ask("will we lose data?")).text
    assert "loses this" in said
    assert "I cannot tell" in said


async def test_an_unknown_question_gets_one_line_with_buttons_and_is_counted(slack, bot, ask):
    menu = await ask("who is on call for the zebra team?")
    assert menu.buttons == ["Why", "What to do", "Source", "Summary"]
    await slack.click(menu, "What to do")
    assert "id = 42" in (await slack.reply_to(menu)).text
    report = (await asyncio.to_thread(CliRunner().invoke, app, ["report"])).output
    assert "1  question not understood" in report
    assert b"zebra" not in bot.database.read_bytes()


async def test_the_summary_serves_a_post_mortem(slack, ask, upload, opened):
    [card] = slack.replies(upload)
    await slack.submit(await opened(slack.click(card, "This fixed it")), {"note": "Dropped job"})
    await slack.until(lambda: slack.ephemerals)
    summary = (await ask("summary")).text
    assert summary.startswith("Likeliest root  batch refresh job 42")
    assert "2 times, 2026-03-14 03:02:00 to 03:05:00" in summary
    assert "north-7" in summary
    assert "Dropped job" in summary


async def test_a_wrong_match_offers_the_next_candidates(slack, upload, shown):
    offered = await shown(slack.click(slack.replies(upload)[0], "Wrong match"))
    assert "Is it one of these?\nledger shard north-7" in offered.text


async def test_a_look_up_finds_the_notes_that_its_caller_may_see(
    slack, card_for, channel, opened, shown
):
    for room, note in (
        (channel, "Bounced the zebra pod"),
        (slack.channel(private=True), "Zebra hush"),
    ):
        before = len(slack.ephemerals)
        form = await opened(slack.click(await card_for(ROW_COUNT, room), "This fixed it"))
        await slack.submit(form, {"note": note})
        await slack.until(lambda before=before: slack.ephemerals[before:])
    for where in (slack.channel(), slack.dm(has_bot=False)):
        found = (await shown(slack.command(where, "/rw-error zebra"))).text
        assert "Bounced the zebra pod" in found
        assert "hush" not in found
    shared = await shown(slack.command(slack.channel(shared=True), "/rw-error zebra"))
    assert "Bounced" not in shared.text


@pytest.mark.parametrize("fault", ["raises", "hangs"])
async def test_evidence_that_fails_leaves_the_card_standing(card_for, monkeypatch, fault):
    done = threading.Event()
    monkeypatch.setattr(state_row, "SECONDS", 0.05)
    monkeypatch.setattr(
        state_row.LoggedRows, "check", lambda *_: done.wait() if fault == "hangs" else 1 / 0
    )
    card = await card_for(f"{LOGGED_ROW}\n{FINISHED}")
    done.set()
    assert "Solutions" in card.text
    assert "I could not check the logged state row" in card.text


async def test_buttons_of_the_first_release_still_work(slack, card_for, opened, shown):
    card = await card_for(FINISHED)
    details = card.payload["blocks"][-1]["elements"][0]
    details["value"] = (
        '{"identity":"record:cdc-state-row-count","release":"v3.0.3","site":["a.rs",2]}'
    )
    assert "row_count" in (await opened(slack.click(card, "Details"))).text
    details["value"] = '{"identity":"record:long-gone","release":"v3.0.3"}'
    assert "too old" in (await shown(slack.click(card, "Details"))).text
