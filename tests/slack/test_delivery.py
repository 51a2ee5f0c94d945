"""Events out of order, a full queue, and callers who must hear back."""

import pytest

from bot.conversation.analysis import Analyst
from bot.slack.delivery import queue
from bot.slack.listeners import background
from tests.slack.samples import BATCH_REFRESH, FINISHED, ROW_COUNT


async def test_a_message_that_comes_after_its_deletion_gets_no_card(slack, bot, channel):
    parent = await slack.say(channel, "is anything wrong?")
    await slack.settled()
    [socket] = slack.connections
    socket.freeze()
    paste = await slack.say(channel, FINISHED, thread=parent)
    await slack.until(lambda: paste.deliveries[0].attempts)
    socket.frozen = False
    await slack.delete(paste)
    await bot.idle()
    assert paste.deliveries[0].attempts > 1
    assert slack.posts == []


async def test_an_edit_that_takes_the_file_away_waits_for_the_first_answer(slack, bot, channel):
    stalled = slack.fail("download", "hang_before")
    paste = await slack.say(channel, files=[slack.file(ROW_COUNT)])
    await slack.until(lambda: stalled.hits)
    paste.files.clear()
    await slack.edit(paste, FINISHED)
    await slack.settled()
    await slack.reply_to(other := await slack.say(channel, FINISHED))
    stalled.end()
    await bot.idle()
    assert [post.thread_ts for post in slack.posts] == [other.ts, paste.ts]
    assert "invalid backfill state: backfill_finished" in slack.posts[1].text


@pytest.mark.parametrize("mimetype", ["image/png", "text/plain"])
async def test_alerts_with_files_share_a_card_too(slack, bot, channel, mimetype):
    for number in range(5):
        file = slack.file("all is well\n", mimetype=mimetype)
        await slack.say(channel, BATCH_REFRESH.format(number), alert_bot="app", files=[file])
    await bot.idle()
    [card] = slack.posts
    assert "5 times" in card.text


async def test_a_repeat_does_not_hide_a_card_that_went_as_text(slack, bot, card_for, channel):
    slack.fail("chat.postMessage", error="invalid_blocks")
    card = await card_for(FINISHED, alert_bot="app")
    await slack.say(channel, FINISHED, alert_bot="app")
    await bot.idle()
    assert slack.posts == [card]
    assert not card.payload.get("blocks")


async def test_a_full_queue_leaves_events_to_slack_and_still_empties(
    slack, bot, channel, monkeypatch, caplog
):
    slack.courier.retry_delays = [0.2] * 200
    stalled = slack.fail("chat.postMessage", "hang_before")
    for _ in range(3):
        await slack.say(channel, FINISHED, alert_bot="app")
    await slack.settled()
    monkeypatch.setattr(queue, "MAX_WAITING", 1)
    paste = await slack.say(channel, ROW_COUNT)
    await slack.until(lambda: "not acknowledged" in caplog.text)
    stalled.end()
    await bot.idle()
    storm, late = slack.posts
    assert "3 times" in storm.text
    assert late.thread_ts == paste.ts
    assert "failed" not in " ".join(caplog.messages)


async def test_a_paste_cut_in_the_middle_of_an_emoji_is_answered(card_for):
    assert "Meaning" in (await card_for(f"{FINISHED}\n\ud83d", alert_bot="app")).text


@pytest.mark.parametrize("kind", ["429", "5xx_before", "error"])
async def test_a_command_is_answered_when_its_response_url_fails(slack, bot, channel, kind):
    slack.fail("response_url", kind, error="used_url" if kind == "error" else None)
    await slack.command(channel, f"/rw-error {FINISHED}")
    [answer] = await slack.until(lambda: slack.ephemerals)
    assert "Meaning" in answer.text


async def test_a_caller_hears_of_a_fault_or_of_too_much_work(
    slack, bot, channel, shown, monkeypatch
):
    monkeypatch.setattr(Analyst, "explain", None)
    assert "failed on my side" in (await shown(slack.command(channel, "/rw-error x"))).text
    slack.fail("views.open", "5xx_before")
    assert "Please try again" in (await shown(slack.command(channel, "/rw-check"))).text
    monkeypatch.setattr(background, "MAX_IN_PROGRESS", 0)
    assert "too much to do" in (await shown(slack.command(channel, "/rw-error x"))).text
