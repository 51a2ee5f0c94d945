"""From a message to a card in its thread."""

import gzip
import json

import pytest

from tests.slack.samples import BATCH_REFRESH, FINISHED, KEY, LOGGED_ROW, ROW_COUNT, SEALED
from tests.standin import live_markup

PIN = "6469eb736d691e8e9b8a419a57edd6429ca77417"


@pytest.mark.parametrize("mode", ["socket", "http"])
async def test_a_paste_gets_one_card_however_often_it_is_delivered(
    slack, stopped_bot, channel, mode
):
    await stopped_bot.start(mode)
    paste = await slack.say(channel, f"seen this?\n```{BATCH_REFRESH.format(42)}```", mention=True)
    card = await slack.reply_to(paste)
    await slack.redeliver(paste)
    await slack.redeliver(paste, new_event_id=True)
    await stopped_bot.idle()

    assert slack.posts == [card]
    assert card.thread_ts == paste.ts
    for part in ("batch refresh job 42 has", "Meaning", "Trigger", "Solutions"):
        assert part in card.text
    assert f"/blob/{PIN}/src/meta/src/barrier/rpc.rs#L744" in json.dumps(card.payload)
    assert "this message is not in v3.0.3" in card.text
    assert not card.payload.get("reply_broadcast")


async def test_the_link_is_at_the_teams_release(card_for, source):
    card = await card_for(FINISHED)
    assert f"{source.commits['v3.0.3']}/src/stream/src/executor/backfill/cdc/state.rs#L2" in str(
        card.payload
    )
    assert "cdc/state.rs:2 at v3.0.3 · also in cdc/state_v2.rs:4" in card.text


async def test_a_near_match_says_so(card_for):
    card = await card_for("Executor error: invalid backfil state: backfill_finshed")
    assert "invalid backfill state: backfill_finished" in card.text
    assert "Near match" in card.text


async def test_an_error_without_a_record_shows_its_source_and_invents_nothing(card_for):
    card = await card_for(SEALED.format("north-7"))
    assert "no written answer" in card.text
    assert "if self.is_sealed(shard)" in card.text
    assert "Ledger::rotate" in card.text
    assert "General advice" in card.text
    assert "Meaning" not in card.text
    [search] = [link for link in live_markup(card) if "/issues?q=" in link]
    assert "sealed" in search
    assert "north" not in search


async def test_talk_gets_silence(slack, bot, channel):
    for text in ("the backfill on orders is at 60%", "is the backfill state ok now?", "+1"):
        await slack.say(channel, text)
    await slack.say(channel, FINISHED, subtype="channel_topic")
    await slack.say(channel, files=[slack.file("all is well\n")])
    await slack.say(channel, files=[slack.file(b"\x89PNG", "graph.png", mimetype="image/png")])
    await bot.idle()
    assert slack.posts == []


async def test_whoever_asks_gets_an_answer(slack, card_for):
    assert "I don't know this one" in (await card_for("ERROR: flux is unwell", mention=True)).text
    assert "I don't know this one" in (await card_for("flux is unwell", slack.dm())).text
    nearest = await card_for("invalid backfill state: something_else", mention=True)
    assert "invalid backfill state: row_count" in nearest.text


@pytest.mark.parametrize(
    "content",
    [
        {"attachments": [{"title": "[FIRING]", "fallback": "[FIRING]", "text": FINISHED}]},
        {"attachments": [{"fields": [{"title": "error", "value": FINISHED}]}]},
        {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": f"```{FINISHED}```"}}]},
    ],
)
async def test_alert_bots_are_read(card_for, content):
    assert "backfill_finished" in (await card_for("", alert_bot="app", **content)).text


@pytest.mark.parametrize("traits", [{}, {"stub": True}, {"redirect": "slack"}])
async def test_an_uploaded_log_gets_one_summary(slack, card_for, traits):
    entry = "2026-03-14T03:0{}:00Z ERROR risingwave_stream::task: actor exit with error error={}\n"
    closed = "exchange channel from local upstream actor 7 closed unexpectedly"
    log = entry.format(1, closed) + entry.format(2, ROW_COUNT) + entry.format(5, ROW_COUNT)
    card = await card_for(files=[slack.file(gzip.compress(log.encode()), "log.gz", **traits)])
    assert "Also in this log" in card.text
    assert card.text.index("row_count") < card.text.index("exchange channel")
    assert "2 times, 2026-03-14 03:02:00 to 03:05:00" in card.text
    assert "follows from another failure" in card.text


async def test_a_file_that_cannot_be_read_is_explained_only_to_someone_who_asked(
    slack, bot, card_for, channel
):
    causes = [
        ({"forbidden": True}, "files:read"),
        ({"external": True}, "outside Slack"),
        ({"redirect": "elsewhere"}, "would not let me download"),
        ({"size": 101 * 2**20}, "100 MB"),
        ({"mimetype": "video/mp4"}, "not text, a PNG or a JPEG"),
        ({"deleted": True}, "could not read"),
    ]
    for traits, cause in causes:
        assert cause in (await card_for(mention=True, files=[slack.file(FINISHED, **traits)])).text
        await slack.say(channel, files=[slack.file(FINISHED, **traits)])
    await bot.idle()
    assert len(slack.posts) == len(causes)
    assert [d for d in slack.downloads if not d.at_slack] == []


async def test_pasted_text_can_neither_ping_nor_link_nor_leak(slack, bot, card_for):
    value = "<!channel> @here <https://evil.example|x> password=hunter2"
    card = await card_for(BATCH_REFRESH.format(value.replace("<", "&lt;")), alert_bot="webhook")
    assert "here" in card.text
    assert all(link.startswith("<https://github.com/risingwavelabs/") for link in live_markup(card))
    assert "hunter2" not in json.dumps(card.payload)
    assert b"hunter2" not in bot.database.read_bytes()


async def test_nothing_pasted_stays_in_the_database(bot, card_for):
    await card_for(f"my very own words {SEALED.format('north-7')}")
    stored = bot.database.read_bytes()
    assert b"my very own words" not in stored
    assert b"north-7" not in stored


async def test_a_logged_state_row_is_checked_unasked(card_for):
    card = await card_for(f"{LOGGED_ROW}\n{FINISHED}")
    assert "`backfill_finished` is NULL" in card.text
    assert KEY not in json.dumps(card.payload)


async def test_refused_blocks_are_sent_again_as_text(slack, card_for):
    slack.fail("chat.postMessage", error="invalid_blocks")
    card = await card_for(FINISHED)
    assert not card.payload.get("blocks")
    assert "Meaning" in card.text
    assert "github.com/risingwavelabs" in card.payload["text"]


async def test_unprompted_replies_can_be_limited_or_turned_off(slack, stopped_bot, channel):
    other = slack.channel("random")
    for settings, expected in (
        ({"RWBOT_UNPROMPTED_CHANNELS": channel.id}, [channel, other]),
        ({"RWBOT_UNPROMPTED": "false"}, [other]),
    ):
        await stopped_bot.start(**settings)
        before = len(slack.posts)
        for where, mention in ((channel, False), (other, False), (other, True)):
            await slack.say(where, FINISHED, mention=mention)
            await stopped_bot.idle()
        assert [post.channel for post in slack.posts[before:]] == expected
        await stopped_bot.stop()
