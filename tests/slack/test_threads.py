"""Follow-ups, repeats, edits and deletions."""

import pytest

from tests.slack.samples import BATCH_REFRESH, FINISHED, ROW_COUNT, SEALED


@pytest.fixture
async def incident(slack, bot, channel):
    paste = await slack.say(channel, f"Actor 41 exited unexpectedly: {FINISHED}")
    await slack.reply_to(paste)
    await bot.idle()
    return paste


async def test_a_second_error_says_how_it_relates_and_claims_no_more(card_for, incident):
    linked = await card_for(ROW_COUNT, thread=incident)
    assert "*Earlier in this thread*  invalid backfill state: backfill_finished" in linked.text
    assert "same check" in linked.text
    assert "no link between them" in (await card_for(SEALED.format(3), thread=incident)).text
    same_actor = f"Actor 41 exited unexpectedly: {BATCH_REFRESH.format(9)}"
    assert "Both name actor 41" in (await card_for(same_actor, thread=incident)).text


async def test_a_repeat_updates_the_count_and_its_deletion_does_too(slack, bot, channel, incident):
    repeat = await slack.say(channel, FINISHED, thread=incident)
    await slack.say(channel, "still looking", thread=incident)
    await bot.idle()
    [card] = slack.replies(incident)
    assert "Seen *2 times* here" in card.text

    await slack.delete(repeat)
    await bot.idle()
    assert "2 times" not in card.text
    assert not card.deleted


async def test_an_alert_storm_gets_one_card_but_people_get_their_own(slack, bot, card_for, channel):
    for job in range(50):
        await slack.say(channel, BATCH_REFRESH.format(job), alert_bot="webhook")
    await bot.idle()
    [card] = slack.posts
    assert "Seen *50 times* here" in card.text
    assert "Seen before: 50 times" in (await card_for(BATCH_REFRESH.format(7))).text


async def test_questions_are_about_the_threads_error(card_for, incident, source):
    for question, expected in (
        ("why is this happening?", "Common situations"),
        ("wat do i do", "Destructive"),
        ("show me the sorce", "flag.ok_or_else"),
        ("anything realted?", "Related to"),
        ("what's for lunch", "What to do"),
    ):
        assert expected in (await card_for(question, mention=True, thread=incident)).text


async def test_naming_a_release_moves_the_threads_links(card_for, incident, source):
    old = source.commits["v2.5.3"]
    assert old in str((await card_for("we run v2.5.3", mention=True, thread=incident)).payload)
    assert old in str((await card_for(SEALED.format(1), thread=incident)).payload)
    assert "not indexed" in (await card_for("we're on 2.4.1", mention=True, thread=incident)).text


async def test_a_thread_from_before_the_bot_is_read_first(slack, card_for):
    room = slack.channel(has_bot=False)
    parent = await slack.say(room, ROW_COUNT)
    await slack.say(room, "hmm", thread=parent)
    await slack.say(room, thread=parent, files=[slack.file(SEALED.format(2))])
    await slack.say(room, ROW_COUNT, thread=parent)
    room.has_bot = True

    summary = await card_for("sumary please", room, mention=True, thread=parent)
    assert summary.text.index("row_count") < summary.text.index("is sealed")
    assert "2 times" in summary.text
    assert f"/archives/{room.id}/p{parent.ts.replace('.', '')}" in str(summary.payload)


async def test_a_card_follows_edits(slack, bot, incident):
    [card] = slack.replies(incident)
    await slack.unfurl(incident, text=ROW_COUNT)
    await bot.idle()
    assert card.earlier == []

    await slack.edit(incident, ROW_COUNT)
    await bot.idle()
    assert slack.replies(incident) == [card]
    assert card.text.startswith("🔴 invalid backfill state: row_count")
    assert bot.rows("SELECT template FROM sightings") == [("invalid backfill state: row_count",)]

    await slack.edit(incident, "never mind")
    await bot.idle()
    assert card.deleted

    await slack.edit(incident, FINISHED)
    assert "backfill_finished" in (await slack.reply_to(incident)).text


async def test_deleting_a_paste_removes_its_card_and_its_traces(slack, bot, incident):
    [card] = slack.replies(incident)
    await slack.delete(incident)
    await bot.idle()
    assert card.deleted
    for table in ("sightings", "tallies", "replies"):
        assert bot.rows(f"SELECT * FROM {table}") == []


async def test_a_paste_deleted_before_its_reply_leaves_nothing_in_the_channel(slack, bot, channel):
    for kind in ("429", "5xx_before"):
        held_up = slack.fail("chat.postMessage", kind)
        paste = await slack.say(channel, FINISHED)
        await slack.until(lambda held_up=held_up: held_up.hits)
        await slack.delete(paste)
    await bot.idle()
    assert [post for post in slack.posts if not post.deleted] == []


async def test_a_question_may_name_an_error_and_never_becomes_one(slack, card_for, incident):
    await card_for(ROW_COUNT, thread=incident)
    await card_for(SEALED.format(1), thread=incident)
    assert (
        "row_count"
        in (await card_for("why the row_count one?", mention=True, thread=incident)).text
    )
    await card_for("table not found?", mention=True, thread=incident)
    screenshot = slack.file(b"\x89PNG", "a.png", mimetype="image/png")
    asked = await card_for("hey\nwhy?", mention=True, thread=incident, files=[screenshot])
    assert "is sealed" in asked.text


async def test_a_vague_mention_under_an_unanswered_paste_gets_its_card(
    slack, bot, card_for, channel
):
    paste = await slack.say(channel, "Connection refused (os error 111)")
    await bot.idle()
    assert slack.replies(paste) == []
    assert "Solutions" in (await card_for("", mention=True, thread=paste)).text


async def test_a_new_error_is_not_lost_behind_a_repeat(card_for, incident):
    card = await card_for(f"{FINISHED}\n{SEALED.format(8)}", thread=incident)
    assert card.text.startswith("🟠 ledger shard 8")


async def test_a_deleted_pastes_card_passes_to_its_repeat(slack, bot, channel):
    first = await slack.say(channel, BATCH_REFRESH.format(1), alert_bot="webhook")
    second = await slack.say(channel, BATCH_REFRESH.format(2), alert_bot="webhook")
    await bot.idle()
    await slack.delete(first)
    assert "job 2 " in (await slack.reply_to(second)).text
    assert slack.replies(first) == []


async def test_a_release_named_in_a_paste_holds_for_the_thread(slack, card_for, channel, source):
    card = await card_for(f"we run v2.5.3\n{FINISHED}")
    later = await card_for(SEALED.format(1), thread=channel.messages[card.thread_ts])
    assert source.commits["v2.5.3"] in str(later.payload)


async def test_a_question_about_a_new_error_is_not_answered_with_the_old_one(
    slack, card_for, channel, incident
):
    quoted = "why do I now get Connection refused (os error 111)?"
    assert "Connection refused" in (await card_for(quoted, mention=True, thread=incident)).text
    await slack.say(channel, "FATAL: the moon is in the way", thread=incident)
    assert "don't know" in (await card_for("what is this?", mention=True, thread=incident)).text
