"""The parsers of messages and questions, on plain data."""

import pytest
from yarl import URL

from bot.conversation import intents
from bot.conversation.intents import Intent
from bot.slack.downloads import Downloader
from bot.slack.payloads.content import text_of


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("why?", Intent.WHY),
        ("wyh did this happen", Intent.WHY),
        ("what does it mean", Intent.WHY),
        ("ok so what should we check next?", Intent.STEPS),
        ("how do we fxi it", Intent.STEPS),
        ("any workaroud?", Intent.STEPS),
        ("source", Intent.SOURCE),
        ("where does this come from?", Intent.SOURCE),
        ("why is the source stuck", Intent.WHY),
        ("show simlar errors", Intent.RELATED),
        ("write it up for the post-mortem", Intent.SUMMARY),
        ("chekc", Intent.CHECK),
        ("help", Intent.HELP),
        ("none of this fixed it, what do I do now?", Intent.STEPS),
        ("why is the database not connected?", Intent.WHY),
        ("thanks!", Intent.THANKS),
        ("why can't it recover?", Intent.WHY),
        ("what code raises this", Intent.SOURCE),
        ("how do I check the state row", Intent.CHECK),
        ("six of them went down", None),
        ("the sink is cheap", None),
    ],
)
def test_intents(text, intent):
    assert intents.intent_of(text) is intent


@pytest.mark.parametrize(
    ("text", "release"),
    [
        ("fyi, we run 2.5.3.", "v2.5.3"),
        ("check 6469eb736d\na|b", "6469eb736d"),
        ("check\nid,version\n1,2.5.3", None),
        ("check, we run v2.5\na|b|c", "v2.5"),
        ("check\n```a|b|c```\nwe run v2.5.3", "v2.5.3"),
        ("2.5.3 a|b|c", "v2.5.3"),
        ("we run v2.5.3, not v3.0.3", "v2.5.3"),
        ("we upgraded to v3.0.3 from v2.5.3", "v3.0.3"),
        ("we upgraded from 2.5.3 to 3.0.3", "v3.0.3"),
        ("this never happened on v2.5.3", None),
        ("check this mysql 8.0.36 table", None),
        ("we run kafka 3.6.1", None),
        ("Debezium v2.5.3", None),
        ("it took 2.5 seconds", None),
        ("should we upgrade to v3.1.0?", None),
        ("would v3.1.0 fix it?", None),
        ("the sink is StarRocks v3.2.1, why?", None),
        ("we upgraded to 3.6.1 on the Kafka side", None),
        ("our job is running 3.5 hours", None),
        ("we run v2.5.3, should we upgrade to v3.0.3?", "v2.5.3"),
        ("we run postgres CDC on v2.5.3", "v2.5.3"),
        ("image: risingwavelabs/risingwave:v2.5.3", "v2.5.3"),
        ("host 10.2.5.3 is down", None),
    ],
)
def test_releases(text, release):
    assert intents.release_in(text) == release


def rich_text(*elements):
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


def test_a_persons_text_is_read_once_and_as_typed():
    message = {
        "text": "<@U1> a &lt; b &amp;amp; <http://a.com|a.com>",
        "blocks": [rich_text({"type": "text", "text": "the same again"})],
        "attachments": [{"from_url": "http://a.com", "text": "a preview"}],
    }
    assert text_of(message) == " a < b &amp; a.com"


def test_a_bots_blocks_are_read_with_its_text():
    line = [{"type": "text", "text": "a.rs"}, {"type": "emoji", "name": "100"}]
    message = {"bot_id": "B1", "text": "Alert", "blocks": [rich_text(*line)]}
    assert text_of(message).split() == ["Alert", "a.rs:100:"]


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://files.slack.com/files-pri/T1/a.log", True),
        ("https://files-origin.slack.com/a", True),
        ("http://127.0.0.1:9/a", True),
        ("http://127.0.0.1:10/a", False),
        ("http://files.slack.com/a", False),
        ("https://files.slack.com:8443/a", False),
        ("https://files.slack.com.example/a", False),
        ("https://files.slack.com@example.com/a", False),
    ],
)
def test_which_hosts_may_have_the_token(url, allowed):
    downloader = Downloader(None, None, "token", "http://127.0.0.1:9/api/")
    assert downloader.may_receive_token(URL(url)) is allowed
