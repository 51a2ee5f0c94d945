"""What counts as the same error again, and what is news."""

import asyncio
import logging
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.catalog.entry import message_identity
from bot.diagnose.diagnoser import Diagnoser
from tests.slack.samples import FINISHED, ROW_COUNT

LOCKED = "Executor error: Sink error: Pigeon error: db error: ERROR: the loft is locked"
DENIED = "Executor error: Sink error: Pigeon error: db error: ERROR: permission denied for table {}"


def alert(cluster="staging", topic="orders", number=1, state="FIRING"):
    return (
        f"[{state}:{number}] RisingWaveErrors {cluster} pod=risingwave-compute-{number}\n"
        f"2026-03-14T03:02:{number:02}.{number}Z ERROR risingwave_stream::task: actor exit with "
        f"error actor_id={4100 + number} epoch={9 * number} error=topic {topic} not found\n"
        f"https://grafana.example/silence?from={number}f{number}"
    )


@pytest.fixture
def fire(slack, bot, channel):
    async def fire(*texts):
        for text in texts:
            await slack.say(channel, text, alert_bot="webhook")
        await bot.idle()
        return len(slack.posts)

    return fire


async def test_only_ids_that_churn_make_a_repeat(fire):
    assert await fire(*(alert(number=number) for number in range(1, 9))) == 1
    assert await fire(alert("prod-1")) == 2
    assert await fire(alert("prod-2")) == 3
    assert await fire(alert(topic="orders_2")) == 4
    assert await fire(alert("prod-1", number=5)) == 4


async def test_a_storm_over_many_names_ends_up_on_few_cards_and_hides_no_other_cluster(slack, fire):
    assert await fire(*(alert(topic=f"t_{number}") for number in range(20))) == 3
    assert "18 different names" in slack.posts[-1].text
    assert await fire(*(alert(f"dev-{number}") for number in range(20))) == 5
    assert await fire(alert("production")) == 6


async def test_a_resolved_alert_gets_no_card_and_takes_none_away(slack, bot, channel, fire):
    assert await fire(alert(state="RESOLVED")) == 0
    firing = await slack.say(channel, alert(), alert_bot="app")
    card = await slack.reply_to(firing)
    await slack.edit(firing, alert(state="RESOLVED"))
    await bot.idle()
    assert not card.deleted


async def test_each_cause_has_its_own_card_and_notes(slack, card_for, opened):
    card = await card_for(DENIED.format("payments"))
    form = await opened(slack.click(card, "This fixed it"))
    await slack.submit(form, {"note": "Granted INSERT"})
    await slack.until(lambda: slack.ephemerals)
    assert "Granted INSERT" in (await card_for(DENIED.format("orders"))).text
    other = await card_for(LOCKED)
    assert "Granted INSERT" not in other.text
    assert "Seen before" not in other.text


@pytest.mark.parametrize("cause", [LOCKED, "Sink error: Pigeon error: the bird flew off"])
async def test_a_note_kept_under_the_bare_message_is_shown_but_does_not_lead(
    bot, card_for, channel, cause
):
    identity = message_identity("Pigeon error: {}")

    def keep_note():
        with closing(sqlite3.connect(bot.database)) as database, database:
            row = (identity, channel.id, True, "U1", "ada", "Granted INSERT", 1e9)
            database.execute("INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)

    # On the loop, it would wait for a lock that only the loop can release.
    await asyncio.to_thread(keep_note)
    text = (await card_for(cause)).text
    assert "whose cause may differ" in text
    assert text.index("Granted INSERT") > max(text.find("General advice"), text.find("Trigger"))


async def test_a_paste_is_diagnosed_once_and_off_the_event_loop(card_for, channel, monkeypatch):
    threads, diagnose = [], Diagnoser.diagnose_logs

    def watched(*arguments):
        threads.append(threading.current_thread())
        return diagnose(*arguments)

    monkeypatch.setattr(Diagnoser, "diagnose_logs", watched)
    card = await card_for(FINISHED)
    await card_for(ROW_COUNT, mention=True, thread=channel.messages[card.thread_ts])
    assert len(threads) == 2
    assert threading.main_thread() not in threads


async def test_the_debug_log_names_the_rule_behind_a_silence(slack, bot, channel, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    await slack.say(channel, "Connection refused (os error 111)")
    await bot.idle()
    assert "by the rule no-sign-of-risingwave" in caplog.text
