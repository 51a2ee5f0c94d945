"""History, fix notes and wrong matches, and who may see them."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.slack import channels
from tests.slack.samples import FINISHED, SEALED
from tests.standin import BOB, live_markup


@pytest.fixture
def add_note(slack, opened):
    async def add_note(card, text):
        before = len(slack.ephemerals)
        await slack.submit(await opened(slack.click(card, "This fixed it")), {"note": text})
        await slack.until(lambda: slack.ephemerals[before:])

    return add_note


async def test_history_and_notes_survive_a_restart(slack, bot, card_for, add_note):
    first = await card_for(FINISHED)
    assert "Seen before" not in first.text
    await add_note(first, "Rolled back. <!channel> password=hunter2")
    await bot.stop()
    await bot.start()

    later = await card_for(FINISHED, slack.channel("other"))
    assert "Seen before: 1 time" in later.text
    assert f"/archives/{first.channel.id}/p{first.thread_ts.replace('.', '')}" in str(later.payload)
    assert later.text.index("Rolled back") < later.text.index("Solutions")
    assert "alice" in later.text
    assert "hunter2" not in later.text
    assert all(link.startswith("<http") for link in live_markup(later))


async def test_only_its_author_can_edit_or_remove_a_note(slack, card_for, add_note, opened, shown):
    await add_note(await card_for(FINISHED), "first try")
    card = await card_for(FINISHED)
    assert "Only its author" in (await shown(slack.click(card, "Edit", user=BOB))).text

    await add_note(card, "second try")
    card = await card_for(FINISHED)
    assert "second try" in card.text
    paste = card.channel.messages[card.thread_ts]
    assert "second try" in (await card_for("what do I do", mention=True, thread=paste)).text
    assert "first try" not in card.text

    form = await opened(slack.click(card, "Edit"))
    await slack.click(form, "Remove")
    await slack.until(lambda: "Removed" in form.text)
    assert "second try" not in (await card_for(FINISHED)).text


@pytest.mark.parametrize("kind", ["private", "dm", "unknown", "turned private"])
async def test_what_happens_in_private_stays_there(slack, card_for, add_note, monkeypatch, kind):
    monkeypatch.setattr(channels, "CACHE_SECONDS", 0)
    room = slack.dm() if kind == "dm" else slack.channel("room", private=kind == "private")
    if kind == "unknown":
        slack.fail("conversations.info", error="missing_scope", times=None, channel=room)
    await add_note(await card_for(FINISHED, room), "secret fix")
    if kind == "turned private":
        room.type = "group"

    here = await card_for(FINISHED, room)
    assert "secret fix" in here.text
    assert "Seen before: 1 time" in here.text
    elsewhere = await card_for(FINISHED)
    assert "secret fix" not in elsewhere.text
    assert "Seen before" not in elsewhere.text


async def test_a_shared_channel_sees_no_other_channel(slack, card_for, add_note, shown):
    await add_note(await card_for(FINISHED), "internal fix")
    assert "internal fix" in (await card_for(FINISHED, slack.channel(private=True))).text
    shared = slack.channel("vendor", shared=True)
    for card in (
        await shown(slack.command(shared, f"/rw-error {FINISHED}")),
        await card_for(FINISHED, shared),
    ):
        assert "internal fix" not in card.text
        assert "Seen before" not in card.text


async def test_a_wrong_match_is_withdrawn_and_reported(slack, bot, card_for, channel, shown):
    await card_for(SEALED.format(1))
    await card_for(SEALED.format(2))
    await card_for(SEALED.format(3), slack.channel(private=True))
    card = await card_for(FINISHED)
    await slack.click(card, "Wrong match")
    await slack.until(lambda: card.deleted)
    await slack.say(channel, FINISHED, thread=channel.messages[card.thread_ts])
    await bot.idle()
    assert slack.replies(card) == []

    report = (await asyncio.to_thread(CliRunner().invoke, app, ["report"])).output
    unwritten, wrong = report.split("Wrong matches")
    assert "2  ledger shard … is sealed" in unwritten
    assert "backfill_finished" in wrong


async def test_history_follows_an_error_when_it_gains_a_record(bot, card_for, add_note, tmp_path):
    await add_note(await card_for(SEALED.format(1)), "unsealed it")
    record = {
        "id": "sealed",
        "area": "other",
        "severity": "error",
        "family": "conflict",
        "messages": [{"template": "ledger shard {shard} is sealed and cannot be rotated"}],
        "meaning": "The shard is closed.",
        "trigger": "Rotating it.",
        "solutions": [{"risk": "read-only", "text": "Wait."}],
        "provenance": {"origin": "team-written"},
    }
    (tmp_path / "team").mkdir()
    (tmp_path / "team" / "sealed.yaml").write_text(json.dumps(record))
    await bot.stop()
    await bot.start(RWBOT_KNOWLEDGE_DIR=tmp_path / "team")

    card = await card_for(SEALED.format(2))
    for part in ("The shard is closed", "your team's records", "unsealed it", "Seen before: 1"):
        assert part in card.text
