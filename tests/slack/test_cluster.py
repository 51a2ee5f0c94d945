"""The live cluster in Slack: its status, the facts that cards gain, and who may see them."""

import asyncio

import pytest

from bot.evidence.cluster import client, connection
from bot.slack.runtime import upkeep
from tests.fake_cluster import PASSWORD, SLOT_GONE, ago
from tests.standin import ALICE, live_markup, text_of

PASTE = f"ERROR risingwave_stream::source: {SLOT_GONE} source_id=12"
STUCK = "barrier latency is at 25 minutes, where do I start?"
LATE = "No: old, slow or no rows"
OUTSIDER = "U0GUEST"


@pytest.fixture
async def bot(stopped_bot, cluster):
    await stopped_bot.start(RWBOT_CLUSTER_URL=cluster.url, RWBOT_RW_VERSION="v3.0.3")
    return stopped_bot


@pytest.fixture
async def slow_cluster(cluster):
    """It answers when the test lets it."""
    await cluster.sql("BEGIN; LOCK rw_streaming_jobs")
    return lambda: cluster.sql("COMMIT")


@pytest.mark.parametrize("question", ["status", "is RisingWave OK?", "cluster health please"])
async def test_a_mention_asks_the_cluster(cluster, card_for, question):
    await cluster.barrier()
    card = await card_for(question, mention=True)
    assert "RisingWave is healthy" in card.text
    assert cluster.name in card.text


@pytest.mark.parametrize(
    "said", ["exit status 137", "is the sink ok?", "what does status 503 mean"]
)
async def test_other_questions_do_not(card_for, said):
    assert "RisingWave is healthy" not in (await card_for(said, mention=True)).text


async def test_a_crash_loop_ends_in_its_cause(slack, cluster, channel, card_for):
    for seconds_ago in (65, 35, 5):
        await cluster.crash(seconds_ago, f"source_id=12: {SLOT_GONE}")
    card = await card_for("status", mention=True)
    assert "unhealthy" in card.text
    assert "pg_replication_slots" in card.text
    await slack.until(lambda: "Dropping pg_orders" in card.text)
    assert "unhealthy" in card.text
    steps = await card_for("what do I do", mention=True, thread=channel.messages[card.thread_ts])
    assert "pg_replication_slots" in steps.text


async def test_a_stall_ends_in_its_playbook_and_the_status_stays(slack, cluster, channel, card_for):
    await cluster.barrier(900)
    card = await card_for("status", mention=True)
    assert "Barriers are slow or stuck" in card.text
    await slack.click(card, card.buttons[0])
    await slack.until(lambda: len(slack.replies(channel.messages[card.thread_ts])) == 2)
    assert "15 minutes ago" in card.text


async def test_the_command_is_private_until_shared(slack, bot, cluster, channel, shown):
    await cluster.barrier()
    await cluster.creates("<!channel> <https://example.com|x>")
    card = await shown(slack.command(channel, "/rw-status"))
    assert (card.only_for, slack.posts) == (ALICE, [])
    await slack.click(card, "Share")
    await slack.until(lambda: card.deleted)
    [shared] = slack.posts
    assert "example.com" in shared.text
    assert not live_markup(shared)


async def test_without_the_setting(slack, stopped_bot, channel, shown):
    await stopped_bot.start()
    assert "RWBOT_CLUSTER_URL" in (await shown(slack.command(channel, "/rw-status"))).text


async def test_a_refused_login_is_shown_without_the_password(
    slack, stopped_bot, cluster, channel, shown, caplog
):
    await stopped_bot.start(RWBOT_CLUSTER_URL=cluster.url.replace(PASSWORD, "wr0ng-word"))
    card = await shown(slack.command(channel, "/rw-status"))
    assert "cannot tell" in card.text
    assert "Invalid password" in card.text
    assert "Invalid password" in caplog.text
    assert "wr0ng" not in f"{card.payload} {caplog.text}"


async def test_a_card_is_posted_first_and_keeps_its_count(slack, bot, channel, slow_cluster):
    alert = await slack.say(channel, PASTE, alert_bot="app")
    card = await slack.reply_to(alert)
    await slack.say(channel, PASTE, alert_bot="app")
    await slack.until(lambda: "2 times" in card.text)
    assert "pg_orders" not in card.text
    marker = card.payload["blocks"][0]["block_id"]
    await slow_cluster()
    await slack.until(lambda: "source 12 is pg_orders" in card.text)
    assert "orders, revenue, to_ledger" in card.text
    assert ("2 times" in card.text, card.payload["blocks"][0]["block_id"]) == (True, marker)
    await slack.say(channel, PASTE, alert_bot="app")
    await slack.until(lambda: "3 times" in card.text)
    await slack.redeliver(alert)
    await bot.idle()
    assert ("pg_orders" in card.text, slack.posts) == (True, [card])


async def test_an_actor_in_a_log_is_named(slack, card_for):
    line = f"{ago(30):%Y-%m-%dT%H:%M:%S}Z ERROR risingwave_stream::task: actor_id=4127 {SLOT_GONE}"
    card = await card_for(line)
    await slack.until(lambda: "actor 4127 is part of revenue" in card.text)


async def test_late_facts_do_not_undo_an_edit(slack, bot, channel, slow_cluster):
    paste = await slack.say(channel, PASTE)
    card = await slack.reply_to(paste)
    await slack.edit(paste, "ERROR: invalid backfill state: backfill_finished")
    await slack.until(lambda: "backfill_finished" in card.text)
    await slow_cluster()
    await slack.until(lambda: slack.calls_to("conversations.replies"))
    await asyncio.sleep(0.3)
    assert "backfill_finished" in card.text


async def test_a_private_card_is_followed_by_its_facts(slack, bot, channel):
    done = await slack.command(channel, f"/rw-error {PASTE}")
    await slack.until(lambda: len(done.messages) == 2)
    card, facts = done.messages
    assert ("pg_orders" in card.text, "pg_orders" in facts.text) == (False, True)
    assert (facts.only_for, facts.buttons) == (ALICE, [])
    await slack.click(card, "Share")
    await slack.until(lambda: "pg_orders" in text_of(slack.posts))


async def test_a_playbook_answers_its_own_checks_and_can_go_back(slack, cluster, card_for):
    await cluster.barrier()
    await cluster.creates("big_join", rate_limit=0)
    card = await card_for("my CREATE MATERIALIZED VIEW never finishes", mention=True)
    await slack.until(lambda: "big_join is paused" in card.text)
    assert "backfill_rate_limit = 1000" in card.text
    assert f"On {cluster.name} at " in card.text
    await slack.click(card, "Back")
    await slack.until(lambda: "No limit" in card.buttons and "big_join is paused" in card.text)


async def test_a_playbook_leaves_to_the_reader_what_it_cannot_settle(slack, cluster, card_for):
    await cluster.sql("DELETE FROM rw_event_logs")
    card = await card_for(STUCK, mention=True)
    await slack.until(lambda: "could not check: the event log is empty" in card.text)
    await slack.click(card, LATE)
    await slack.until(lambda: "None that recent" in card.buttons)
    await slack.click(card, "None that recent")
    await slack.until(lambda: "No writes are blocked" in card.text)
    assert "Going on with" in card.text


@pytest.mark.parametrize("is_private", [False, True])
async def test_a_late_answer_does_not_undo_a_press(
    slack, bot, cluster, channel, shown, monkeypatch, is_private
):
    monkeypatch.setattr(connection, "ANSWER_SECONDS", 1.5)
    await cluster.barrier(900)
    cluster.hangs_on = "rw_ddl_progress"
    if is_private:
        card = await shown(slack.command(channel, f"/rw-error {STUCK}"))
    else:
        card = await slack.reply_to(await slack.say(channel, STUCK, mention=True))
    for label, then in ((LATE, "None that recent"), ("Yes", "Back")):
        before = card.text
        await slack.click(card, label)
        await slack.until(lambda: card.text != before and then in card.buttons)  # noqa: B023
    await asyncio.sleep(2.5)
    assert "What do the failures say?" in card.text


async def test_the_release_is_the_clusters_unless_it_is_set(
    slack, stopped_bot, cluster, channel, source, monkeypatch
):
    monkeypatch.setattr(upkeep, "WATCH_SECONDS", 0.05)
    monkeypatch.setattr(upkeep, "RELEASE_SECONDS", 0.05)
    monkeypatch.setattr(client, "SHARE_SECONDS", 0)
    loaded, load = [], upkeep.log_what_is_loaded

    def note(services):
        loaded.append(services.diagnoser.library.team_release)
        load(services)

    async def card():
        paste = await slack.say(
            channel, "ledger shard 7 is sealed and cannot be rotated", mention=True
        )
        return (await slack.reply_to(paste)).text

    monkeypatch.setattr(upkeep, "log_what_is_loaded", note)
    old = min(source.commits)
    await stopped_bot.start(RWBOT_CLUSTER_URL=cluster.url)
    await cluster.runs(old)
    await slack.until(lambda: old in loaded)
    assert old in await card()
    await stopped_bot.stop()
    await stopped_bot.start(RWBOT_RW_VERSION="v3.0.3")
    await slack.reply_to(await slack.say(channel, "status", mention=True))
    await asyncio.sleep(0.3)
    assert old not in await card()


# Who may see them.


async def ask_in_every_way(slack, bot, where):
    for text, mention in ((PASTE, False), (STUCK, True), ("status", True)):
        await slack.reply_to(await slack.say(where, text, mention=mention))
    for line in (f"/rw-error {PASTE}", "/rw-status"):
        done = await slack.command(where, line)
        await slack.until(lambda done=done: done.messages)
    await bot.idle()
    await asyncio.sleep(0.2)
    return text_of([*slack.posts, *slack.ephemerals])


async def test_not_in_a_shared_channel(slack, bot, cluster):
    assert "not shared" in await ask_in_every_way(slack, bot, slack.channel(shared=True))
    assert cluster.logins == 0


async def test_not_in_a_channel_of_unknown_status(slack, bot, cluster, channel):
    slack.fail("conversations.info", error="missing_scope", times=None)
    assert "not shared" in await ask_in_every_way(slack, bot, channel)
    assert cluster.logins == 0


async def test_only_in_the_chosen_channels(slack, stopped_bot, cluster, channel):
    chosen = slack.channel("ops")
    await stopped_bot.start(RWBOT_CLUSTER_URL=cluster.url, RWBOT_CLUSTER_CHANNELS=chosen.id)
    for other in (channel, slack.dm()):
        assert cluster.name not in await ask_in_every_way(slack, stopped_bot, other)
    assert cluster.name in await ask_in_every_way(slack, stopped_bot, chosen)


async def test_in_the_bots_own_dm_and_no_other(slack, bot, cluster, shown):
    assert cluster.name in (await shown(slack.command(slack.dm(), "/rw-status"))).text
    assert (
        cluster.name not in (await shown(slack.command(slack.dm(has_bot=False), "/rw-status"))).text
    )


async def test_not_to_someone_from_another_workspace(slack, bot, cluster, channel, card_for, shown):
    slack.home_teams[OUTSIDER] = "T0OTHER"
    reply = await card_for("status", where=slack.dm(OUTSIDER), user=OUTSIDER)
    private = await shown(slack.command(channel, "/rw-status", user=OUTSIDER))
    assert "only to people from this workspace" in reply.text
    assert private.text == reply.text
    assert cluster.logins == 0
    card = await card_for(STUCK, mention=True)
    await slack.until(lambda: cluster.name in card.text)
    await slack.click(card, LATE, user=OUTSIDER)
    await slack.until(lambda: LATE not in card.buttons)
    await asyncio.sleep(0.3)
    assert cluster.name not in card.text


async def test_share_asks_again_who_may_see(slack, bot, cluster, channel, shown, card_for):
    card = await shown(slack.command(channel, "/rw-status"))
    channel.shared = True
    await card_for("help", mention=True)
    assert "not shared" in (await shown(slack.click(card, "Share"))).text
    assert cluster.name not in text_of(slack.posts)
