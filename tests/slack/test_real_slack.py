"""Shapes that Slack really sends, and text that must not be stored."""

import pytest

from tests.slack.samples import FINISHED, ROW_COUNT


def quoted(text):
    section = {"type": "rich_text_section", "elements": [{"type": "text", "text": text}]}
    return [{"message": {"blocks": [{"type": "rich_text", "elements": [section]}]}}]


@pytest.mark.parametrize("kind", ["is_share", "is_msg_unfurl"])
async def test_a_forwarded_or_linked_message_is_read_from_the_event(slack, card_for, kind):
    link = {"from_url": "https://standin.example/archives/C1/p1", kind: True}
    in_blocks = await card_for("look", attachments=[link | {"message_blocks": quoted(FINISHED)}])
    assert "backfill_finished" in in_blocks.text
    in_a_file = await card_for(
        "", attachments=[link | {"files": [slack.file(ROW_COUNT).as_json()]}]
    )
    assert "row_count" in in_a_file.text
    assert slack.calls_to("conversations.replies") == []


async def test_an_email_is_read_without_its_html(slack, card_for):
    email = slack.file("<p>html</p>", "Alert", mimetype="text/html", plain_text=FINISHED)
    assert "backfill_finished" in (await card_for(files=[email], alert_bot="app")).text
    assert slack.downloads == []


@pytest.mark.parametrize(
    "block",
    [
        {"type": "alert", "text": {"type": "mrkdwn", "text": FINISHED}},
        {"type": "card", "body": {"type": "mrkdwn", "text": FINISHED}},
        {
            "type": "carousel",
            "elements": [{"type": "card", "body": {"type": "mrkdwn", "text": FINISHED}}],
        },
    ],
)
async def test_newer_blocks_are_read(card_for, block):
    assert "backfill_finished" in (await card_for("", alert_bot="app", blocks=[block])).text


async def test_any_address_loses_slacks_brackets(card_for):
    card = await card_for(
        "Ledger error: ledger shard <s3://a/b> is sealed and cannot be rotated", alert_bot="app"
    )
    assert "shard s3://a/b is" in card.text


async def test_slackbots_notices_get_no_answer(slack, bot):
    await slack.say(slack.dm(), "You have been removed from #incidents", user="USLACKBOT")
    await bot.idle()
    assert slack.posts == []


async def test_a_shortcuts_answer_is_visible_with_or_without_a_thread(slack, bot, shown):
    room = slack.channel(has_bot=False)
    parent = await slack.say(room, FINISHED)
    private = await shown(slack.shortcut(parent, "explain_error"))
    assert private.thread_ts is None
    assert (await shown(slack.click(private, "Share"))).thread_ts == parent.ts
    reply = await slack.say(room, ROW_COUNT, thread=parent)
    assert (await shown(slack.shortcut(reply, "explain_error"))).thread_ts == parent.ts


async def test_a_command_in_a_dm_sees_history_with_no_further_scope(slack, card_for, shown):
    await card_for(FINISHED)
    assert "Seen before" in (await shown(slack.command(slack.dm(), f"/rw-error {FINISHED}"))).text


async def test_a_waiting_job_holds_no_text_and_is_read_again_after_a_restart(slack, bot, channel):
    held_up = slack.fail("chat.postMessage", "429", times=None)
    file = slack.file(ROW_COUNT, "hunter2.log")
    paste = await slack.say(channel, "a zebra with no mark: hunter2", mention=True, files=[file])
    await slack.until(lambda: held_up.hits)
    await bot.stop()
    assert b"hunter2" not in bot.database.read_bytes()
    held_up.end()
    await bot.start()
    assert "row_count" in (await slack.reply_to(paste)).text
    await bot.idle()
    assert len(slack.posts) == 1


async def test_whoever_asked_hears_if_the_message_cannot_be_read_again(slack, bot, channel):
    held_up = slack.fail("chat.postMessage", "429", times=None)
    paste = await slack.say(channel, FINISHED, mention=True)
    await slack.until(lambda: held_up.hits)
    await bot.stop()
    held_up.end()
    slack.fail("conversations.replies", error="missing_scope", times=None)
    await bot.start()
    assert "Please ask again" in (await slack.reply_to(paste)).text
