"""`/rw-error`, the shortcut, and a card's buttons."""

from bot.conversation import replies
from tests.slack.samples import BATCH_REFRESH, FINISHED, SEALED
from tests.standin import ALICE


async def test_a_look_up_is_private_and_can_be_shared_where_the_bot_is_no_member(slack, bot, shown):
    elsewhere = slack.channel(has_bot=False)
    private = await shown(slack.command(elsewhere, f"/rw-error {BATCH_REFRESH.format(42)}"))
    assert private.only_for == ALICE

    shared = await shown(slack.click(private, "Share"))
    assert shared.only_for is None
    assert "batch refresh job 42" in shared.text
    assert "Shared by" in shared.text
    assert "Share" not in shared.buttons
    await slack.until(lambda: private.deleted)


async def test_keywords_list_errors_that_open_privately(slack, bot, channel, shown):
    listed = await shown(slack.command(channel, "/rw-error ledger seald"))
    assert "is sealed and cannot be rotated" in listed.text
    card = await shown(slack.click(listed, "Open"))
    assert card.only_for == ALICE
    assert "Share" in card.buttons


async def test_an_empty_command_gets_help(slack, bot, channel, shown):
    assert "keywords" in (await shown(slack.command(channel, "/rw-error"))).text


async def test_the_shortcut_always_answers(slack, bot, shown):
    elsewhere = slack.channel(has_bot=False)
    for text, expected in ((FINISHED, "Meaning"), ("lunch?", "I don't know this one")):
        message = await slack.say(elsewhere, text)
        assert expected in (await shown(slack.shortcut(message, "explain_error"))).text


async def test_details_show_the_rest_of_the_record(slack, card_for, opened, shown):
    card = await card_for(FINISHED)
    modal = await opened(slack.click(card, "Details"))
    for part in ("Common situations", "Prevention", "Background", "Model-written"):
        assert part in modal.text

    slack.fail("views.open", error="expired_trigger_id")
    assert "Prevention" in (await shown(slack.click(card, "Details"))).text


async def test_related_errors_open_in_the_thread(slack, card_for, shown):
    card = await card_for(SEALED.format(3))
    listed = await shown(slack.click(card, "Related"))
    assert "ledger has no room for another segment file (same function)" in listed.text

    listed.payload["blocks"] = listed.payload["blocks"][:2]
    await slack.click(listed, "Open")
    opened = await slack.reply_to(card)
    assert opened.thread_ts == card.thread_ts
    assert "ledger has no room" in opened.text


async def test_a_caller_hears_back_when_the_bot_fails(slack, bot, channel, shown, monkeypatch):
    monkeypatch.setattr(replies, "for_an_asker", lambda *_, **__: 1 / 0)
    assert "Sorry" in (await shown(slack.command(channel, f"/rw-error {FINISHED}"))).text


async def test_a_caller_hears_back_when_the_response_url_fails(slack, bot, channel):
    slack.fail("response_url", error="expired_url", times=None)
    await slack.command(channel, f"/rw-error {FINISHED}")
    [card] = await slack.until(lambda: slack.ephemerals)
    assert "Meaning" in card.text


async def test_a_shared_summary_is_what_was_previewed_and_can_be_asked_about(
    slack, card_for, channel, shown
):
    private = await shown(slack.command(channel, f"/rw-error {FINISHED}\n{SEALED.format(1)}"))
    shared = await shown(slack.click(private, "Share"))
    assert "Also in this log" in shared.text
    assert "Common situations" in (await card_for("why", mention=True, thread=shared)).text


async def test_an_unknown_root_is_quoted_with_its_chain(card_for):
    card = await card_for(
        "Failed to run the query: Ledger error: frobnicator gave up", mention=True
    )
    assert "I don't know this one.\nfrobnicator gave up" in card.text
    assert "Failed to run the query › Ledger error" in card.text
