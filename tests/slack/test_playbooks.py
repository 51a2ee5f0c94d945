"""Playbooks in Slack: found from a question or an alert, and walked with buttons."""

import pytest

from tests.slack.samples import BATCH_REFRESH

STUCK = "barrier latency is at 25 minutes, where do I start?"
ALERT = "[FIRING:1] RisingWaveBarrierLatencyHigh cluster={} value={}"
LATE = "No: old, slow or no rows"


@pytest.fixture
def press(slack):
    async def press(card, *labels):
        for label in labels:
            before = card.text
            await slack.click(card, label)
            await slack.until(lambda before=before: card.text != before)

    return press


async def test_one_card_moves_on_and_back(slack, bot, channel, card_for, press):
    card = await card_for(STUCK, mention=True)
    assert "Did a barrier complete" in card.text
    assert "failure or a recovery" not in card.text
    await press(card, LATE)
    assert "failure or a recovery" in card.text
    assert "BARRIER_COMPLETE" not in card.text
    await press(card, "Back")
    assert LATE in card.buttons
    assert len(slack.replies(channel.messages[card.thread_ts])) == 1


async def test_it_survives_a_restart_and_asks_no_question_twice(bot, card_for, press):
    card = await card_for(STUCK, mention=True)
    await press(card, LATE)
    await bot.stop()
    await bot.start()
    await press(card, "None that recent", "Yes, there are rows")
    assert "Going on with" in card.text
    assert "Yes, there are rows" not in card.buttons


async def test_the_summary_has_the_path_and_the_fix_note(slack, channel, card_for, press, opened):
    card = await card_for(STUCK, mention=True)
    await press(card, LATE)
    form = await opened(slack.click(card, "This fixed it"))
    await slack.submit(form, {"note": "Added two compactors"})
    await slack.until(lambda: slack.ephemerals)
    summary = await card_for("summary", mention=True, thread=channel.messages[card.thread_ts])
    assert LATE in summary.text
    assert "Added two compactors" in summary.text
    assert "Added two compactors" in (await card_for(STUCK, mention=True)).text


async def test_talk_gets_silence_even_if_it_quotes_an_alert(slack, bot, channel):
    said = [await slack.say(channel, text) for text in (STUCK, ALERT.format("prod", 9))]
    await bot.idle()
    assert [slack.replies(message) for message in said] == [[], []]


async def test_an_alert_gets_its_playbook_once(slack, bot, channel, card_for, press):
    card = await card_for(ALERT.format("staging", 61), alert_bot="app")
    again = await slack.say(channel, ALERT.format("staging", 95), alert_bot="app")
    await slack.until(lambda: "2 times" in card.text)
    assert slack.replies(again) == []
    await press(card, LATE)
    assert "2 times" in card.text
    assert "Barriers" in (await card_for(ALERT.format("prod", 61), alert_bot="app")).text


async def test_an_error_in_an_alert_comes_first(card_for):
    card = await card_for(f"{ALERT.format('prod', 9)}\n{BATCH_REFRESH.format(7)}", alert_bot="app")
    assert "Details" in card.buttons


async def test_a_wrong_playbook_is_withdrawn_and_stays_quiet(slack, bot, channel, card_for, shown):
    card = await card_for(ALERT.format("prod", 61), alert_bot="app")
    others = await shown(slack.click(card, "Wrong playbook"))
    assert others.buttons.count("Start") == 14
    again = await slack.say(channel, ALERT.format("prod", 70), alert_bot="app")
    await bot.idle()
    assert slack.replies(again) == []


async def test_where_none_fits_the_list_is_offered(slack, card_for, shown):
    card = await card_for("the zebra team's numbers look odd to marketing", mention=True)
    listed = await shown(slack.click(card, "List the playbooks"))
    assert listed.buttons.count("Start") == 15
    await slack.click(listed, "Start")
    assert "This fixed it" in (await slack.reply_to(card)).buttons


async def test_a_command_walks_privately_and_shares(slack, bot, channel, shown, press):
    card = await shown(slack.command(channel, f"/rw-error {STUCK}"))
    await press(card, LATE)
    shared = await shown(slack.click(card, "Share"))
    assert "failure or a recovery" in shared.text
    assert "Share" not in shared.buttons


async def test_a_new_symptom_under_an_error_gets_its_playbook(channel, card_for):
    thread = channel.messages[(await card_for(BATCH_REFRESH.format(7))).thread_ts]
    assert (
        "🧭" in (await card_for("why is the kafka lag growing?", mention=True, thread=thread)).text
    )
    assert "🧭" not in (await card_for("why is it failing?", mention=True, thread=thread)).text
