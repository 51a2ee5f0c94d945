"""Slack's rate limits, and its refusals that do not mean never."""

import asyncio

import pytest

from bot.slack.delivery import queue, recounter
from bot.slack.delivery.recounter import RECOUNT_SECONDS
from tests.slack.samples import BATCH_REFRESH, FINISHED, ROW_COUNT
from tests.standin.faults import PASSING_ERRORS


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(queue, "MAX_PAUSE_SECONDS", 0)


async def alert(slack, channel, number):
    return await slack.say(channel, BATCH_REFRESH.format(number), alert_bot="app")


async def test_an_error_that_passes_loses_no_post_or_update(slack, bot, channel):
    faults = [
        slack.fail(m, error=error) for m, errors in PASSING_ERRORS.items() for error in errors
    ]
    paste = await slack.say(channel, FINISHED)
    await bot.idle()
    await slack.edit(paste, ROW_COUNT)
    await bot.idle()
    [card] = slack.posts
    assert "row_count" in card.text
    assert all(fault.hits for fault in faults)


async def test_a_response_url_is_tried_again_too(slack, bot, channel):
    slack.fail("response_url", error="rate_limited")
    command = await slack.command(channel, f"/rw-error {FINISHED}")
    await slack.until(lambda: command.responses or slack.calls_to("chat.postEphemeral"))
    assert command.responses


async def test_a_card_that_cannot_be_changed_in_place_is_replaced(slack, bot, channel):
    paste = await slack.say(channel, FINISHED)
    await bot.idle()
    slack.fail("chat.update", error="block_mismatch", times=None)
    await slack.edit(paste, ROW_COUNT)
    await bot.idle()
    [card] = slack.replies(paste)
    assert "row_count" in card.text
    await slack.delete(paste)
    await bot.idle()
    assert card.deleted


async def test_counts_in_many_channels_stay_under_the_workspaces_limit(slack, bot):
    # 50 a minute is 5 in 6 s, on a clock sped up as the bot's is.
    speed = RECOUNT_SECONDS / recounter.RECOUNT_SECONDS
    slack.tier_3 = (5, 6 / speed)
    channels = [slack.channel() for _ in range(4)]
    for number in range(15):
        for channel in channels:
            await alert(slack, channel, number)
        await asyncio.sleep(1 / speed)
    await bot.idle()
    assert ["15 times" in card.text for card in slack.posts] == [True] * 4
    assert [call for call in slack.calls if call.error] == []


async def test_a_count_that_fails_holds_up_no_other_and_is_not_lost(slack, bot, channel):
    fault, other = (
        slack.fail("chat.update", "5xx_before", times=None, channel=channel),
        slack.channel(),
    )
    stuck = await slack.reply_to(await alert(slack, channel, 1))
    await alert(slack, channel, 2)
    await slack.until(lambda: fault.hits)
    card = await slack.reply_to(await alert(slack, other, 1))
    await alert(slack, other, 2)
    await slack.until(lambda: "2 times" in card.text)
    fault.end()
    await bot.idle()
    assert "2 times" in stuck.text
