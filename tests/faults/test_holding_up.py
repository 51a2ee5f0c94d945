"""What is slow keeps only its own reply waiting."""

from bot.slack.delivery.queue import MAX_RUNNING
from tests.slack.samples import FINISHED, ROW_COUNT


async def test_slow_files_delay_no_paste(slack, bots, channel):
    await bots.start()
    stalled = slack.fail("download", "hang_before", channel=channel, times=None)
    first = await slack.say(channel, files=[slack.file(ROW_COUNT)])
    await slack.until(lambda: stalled.hits)
    quick = await slack.say(slack.channel(), files=[slack.file(ROW_COUNT)])
    await slack.reply_to(quick)

    more = [await slack.say(channel, files=[slack.file(ROW_COUNT)]) for _ in range(MAX_RUNNING)]
    await slack.settled()
    paste = await slack.say(channel, FINISHED)
    await slack.reply_to(paste)
    assert [post.thread_ts for post in slack.posts] == [quick.ts, paste.ts]
    stalled.end()
    await bots.assert_each_answered_once(first, quick, paste, *more)


async def test_a_rate_limited_channel_delays_no_other(slack, bots, channel):
    await bots.start()
    limit = slack.fail("chat.postMessage", "429", channel=channel, times=None)
    waiting = [await slack.say(channel, FINISHED) for _ in range(MAX_RUNNING + 1)]
    await slack.settled()
    await slack.until(lambda: limit.hits)
    paste = await slack.say(slack.channel(), FINISHED)
    assert [await slack.reply_to(paste)] == slack.posts
    limit.end()
    await bots.assert_each_answered_once(paste, *waiting)


async def test_no_card_is_composed_for_a_channel_while_it_is_rate_limited(slack, bots, channel):
    bot = await bots.start()
    slack.fail("chat.postMessage", "429", retry_after=600)
    await slack.say(channel, FINISHED)
    await slack.until(lambda: bot.logged("ratelimited"))
    await slack.say(channel, files=[slack.file(ROW_COUNT)])
    await slack.settled()
    elsewhere = await slack.say(slack.channel(), files=[slack.file(ROW_COUNT)])
    assert [await slack.reply_to(elsewhere)] == slack.posts
    assert len(slack.downloads) == 1


async def test_a_large_log_holds_up_no_other_reply(slack, bots, channel, tmp_path):
    # The log's reading stays under way until this file exists, so no clock decides the order.
    gate = tmp_path / "gate"
    bot = await bots.start(RWBOT_TEST_LOG_GATE=str(gate))
    line = f"2026-03-14T03:02:11Z ERROR risingwave_stream::task: actor exit error={ROW_COUNT}\n"
    upload = await slack.say(channel, files=[slack.file(line * 20_000)])
    await slack.until(lambda: bot.logged("at the gate"))
    paste = await slack.say(channel, FINISHED)
    assert [await slack.reply_to(paste)] == slack.posts
    gate.touch()
    assert "20,000 times" in (await slack.reply_to(upload)).text
    await bots.assert_each_answered_once(upload, paste)
