"""Upgrade advice in Slack, and releases that are indexed because somebody named them."""

import asyncio
from urllib.parse import unquote_plus

import pytest

from bot.catalog.index import IndexFolder
from bot.cli.index import index
from bot.slack import indexer
from bot.slack.runtime import upkeep
from tests.history_source import LEDGER, make_story
from tests.slack.samples import FINISHED

UNBALANCED = f"thread 'main' panicked at {LEDGER}:4:9:\nthe ledger is out of balance"
UNWRAPPED = f"thread 'main' panicked at {LEDGER}:8:9:\ncalled `Option::unwrap()` on a `None` value"


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return make_story(tmp_path_factory.mktemp("story")).directory


@pytest.fixture
def start(stopped_bot, story, tmp_path, monkeypatch):
    """The bot of a team on one of the story's releases, with its history."""
    monkeypatch.setattr(upkeep, "WATCH_SECONDS", 0.05)
    data = tmp_path / "story-data"

    async def start(release, *others):
        settings = {"RWBOT_SOURCE": story, "RWBOT_DATA_DIR": data, "RWBOT_RW_VERSION": release}
        for name, value in settings.items():
            monkeypatch.setenv(name, str(value))
        await asyncio.to_thread(index, [release, *others])
        stopped_bot.database = data / "rwbot.db"
        await stopped_bot.start()
        return IndexFolder(data)

    return start


@pytest.fixture
def say(slack, channel):
    async def say(text, **how):
        return await slack.reply_to(await slack.say(channel, text, **how))

    return say


async def test_certain_evidence_is_one_line(start, say):
    await start("v1.0.0")
    card = await say("ERROR: function cbrt(integer) does not exist", mention=True)
    assert "`cbrt` was added in v1.1.0 by" in card.text
    assert "You run v1.0.0" in card.text


async def test_weaker_evidence_is_worded_as_possible(start, say):
    await start("v1.0.0")
    said = (await say(UNBALANCED)).text
    assert "may be fixed" in said
    assert "in v1.0.2 (a patch of your line)" in said
    assert "merged, but in no release yet" in (await say(UNWRAPPED, mention=True)).text


async def test_a_release_that_nobody_stated_is_said_to_be_assumed(stopped_bot, say, monkeypatch):
    monkeypatch.delenv("RWBOT_RW_VERSION", raising=False)
    await stopped_bot.start()
    assert "I assumed v3.0.3" in (await say(FINISHED)).text
    assert "assumed" not in (await say(f"we run v3.0.3\n{FINISHED}")).text


async def test_an_operators_own_error_gets_no_advice(start, say, channel):
    await start("v1.0.0")
    card = await say("ERROR: wrong password for the spool room", mention=True)
    assert "Upgrade" not in card.text
    assert "Report upstream" not in card.buttons
    asked = await say("is this a known bug?", mention=True, thread=channel.messages[card.thread_ts])
    assert "no release will mend it" in asked.text


@pytest.mark.parametrize("question", ["is this a known bug?", "which version fixes it"])
async def test_asking_for_the_fix(start, say, channel, question):
    await start("v1.0.0")
    thread = channel.messages[(await say(UNBALANCED)).thread_ts]
    assert "#101" in (await say(question, mention=True, thread=thread)).text


async def test_the_report_has_nothing_from_the_paste(start, say):
    await start("v1.0.0")
    card = await say(f"zanzibar is down\n{UNBALANCED} for zanzibar")
    [url] = [button["url"] for button in card.payload["blocks"][-1]["elements"] if "url" in button]
    assert all(part in unquote_plus(url) for part in ("v1.0.0", "out of balance", f"{LEDGER}#L4"))
    assert "zanzibar" not in url


async def test_a_named_release_is_indexed_and_the_card_updated(slack, start, say):
    folder = await start("v1.1.0")
    card = await say(f"we run v1.0.0\n{UNBALANCED}")
    await slack.until(lambda: "#101" in card.text, 60)
    assert "ledger.rs:4 at v1.0.0" in card.text
    assert "indexing" not in card.text
    assert set(folder.versions()) == {"v1.0.0", "v1.1.0"}


async def test_a_tag_that_the_source_lacks_is_tried_once(slack, start, say):
    folder = await start("v1.1.0")
    card = await say(f"we run v1.0.9\n{UNBALANCED}")
    await slack.until(lambda: "indexing" not in card.text, 60)
    assert "indexing" not in (await say(f"we run v1.0.9\n{UNWRAPPED}", mention=True)).text
    assert set(folder.versions()) == {"v1.1.0"}


async def test_only_so_many_named_releases_are_kept(slack, start, say, monkeypatch):
    monkeypatch.setattr(indexer, "MAX_NAMED_KEPT", 1)
    folder = await start("v1.1.0", "v1.0.0")
    for release in ("v1.0.1", "v1.0.2"):
        await say(f"we run {release}\n{UNBALANCED}")
        await slack.until(lambda release=release: release in folder.versions(), 60)
    await slack.until(lambda: set(folder.versions()) == {"v1.0.0", "v1.0.2", "v1.1.0"})


async def test_the_changes_between_two_releases(slack, start, say, channel):
    await start("v1.1.0")
    thread = channel.messages[(await say(UNBALANCED)).thread_ts]
    card = await say("it began when we went from v1.0.0 to v1.1.0", mention=True, thread=thread)
    await slack.until(lambda: "#101" in card.text, 60)
    assert "#102" not in card.text


async def test_a_message_that_only_the_history_has(slack, start, say, opened):
    folder = await start("v1.1.0", "v1.0.0")
    folder.cache_for("v1.0.0").with_suffix(".json").unlink()
    await asyncio.sleep(0.3)
    card = await say("ERROR: cannot slide 3 beads along the abacus", mention=True)
    assert "releases up to v1.0.2, and not in v1.1.0" in card.text
    assert "abacus.rs" in (await opened(slack.click(card, "Details"))).text
