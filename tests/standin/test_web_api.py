"""The Web API, files and faults, as slack_sdk and aiohttp meet them."""

import asyncio

import aiohttp
import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from tests.standin import APP_TOKEN, BOT_TOKEN, Slack, live_markup, text_of

BEARER = {"Authorization": f"Bearer {BOT_TOKEN}"}


@pytest.fixture
async def slack():
    async with Slack(retry_delays=()) as slack:
        yield slack


@pytest.fixture
def client(slack):
    return AsyncWebClient(BOT_TOKEN, base_url=slack.api_url, retry_handlers=[])


async def refusal(call):
    with pytest.raises(SlackApiError) as caught:
        await call
    return caught.value.response["error"]


def section(text, **keys):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text, **keys}}


def rich(*elements):
    paragraph = {"type": "rich_text_section", "elements": list(elements)}
    return {"type": "rich_text", "elements": [paragraph]}


async def test_tokens_and_scopes(slack, client):
    assert "chat:write" in (await client.auth_test()).headers["x-oauth-scopes"]
    assert await refusal(client.auth_test(token="xoxb-wrong")) == "invalid_auth"
    opening = client.apps_connections_open(app_token=BOT_TOKEN)
    assert await refusal(opening) == "not_allowed_token_type"
    channel = slack.channel(shared=True)
    assert await refusal(client.conversations_info(channel=channel.id)) == "missing_scope"
    slack.scopes.add("channels:read")
    assert (await client.conversations_info(channel=channel.id))["channel"]["is_ext_shared"]


async def test_a_socket_url_works_once(client):
    url = (await client.apps_connections_open(app_token=APP_TOKEN))["url"]
    async with aiohttp.ClientSession() as session:
        async with session.ws_connect(url) as socket:
            assert (await socket.receive_json())["type"] == "hello"
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await session.ws_connect(url)


async def test_channels_that_cannot_be_written_to(slack, client):
    archived = slack.channel()
    archived.archived = True
    for channel, error in [
        (archived, "is_archived"),
        (slack.channel(has_bot=False), "not_in_channel"),
        (slack.channel(has_bot=False, private=True), "channel_not_found"),
    ]:
        assert await refusal(client.chat_postMessage(channel=channel.id, text="x")) == error


@pytest.mark.parametrize(
    ("blocks", "error"),
    [
        ([section("")], "invalid_blocks"),
        ([section("x" * 3001)], "invalid_blocks"),
        ([section("x", emoji=True)], "invalid_blocks"),
        ([section("x")] * 51, "invalid_blocks"),
        ([section("x") | {"block_id": "same"}] * 2, "invalid_blocks"),
        ([rich({"type": "text", "text": ""})], "invalid_blocks"),
        ([section("x" * 3000)] * 4, "msg_blocks_too_long"),
    ],
)
async def test_bad_blocks_are_rejected_and_kept(slack, client, blocks, error):
    post = client.chat_postMessage(channel=slack.channel().id, text="x", blocks=blocks)
    assert await refusal(post) == error
    assert [rejection.error for rejection in slack.rejections] == [error]


async def test_a_thread_is_read_in_pages_with_metadata_on_request(slack, client):
    parent = await slack.say(slack.channel(), "parent")
    channel, metadata = parent.channel.id, {"event_type": "card", "event_payload": {"n": 1}}
    for text in "abc":
        await client.chat_postMessage(
            channel=channel, thread_ts=parent.ts, text=text, metadata=metadata
        )
    first, _, last = slack.replies(parent)
    await client.chat_update(channel=channel, ts=last.ts, text="C")
    pages = await client.conversations_replies(
        channel=channel, ts=parent.ts, oldest=first.ts, limit=1, include_all_metadata=True
    )
    replies = [message async for page in pages for message in page["messages"][1:]]
    assert [(m["text"], m["metadata"]) for m in replies] == [("b", metadata), ("C", metadata)]
    bare = await client.conversations_replies(channel=channel, ts=parent.ts)
    assert "metadata" not in bare["messages"][1]


async def test_a_reply_to_a_deleted_parent_lands_in_the_channel(slack, client):
    parent = await slack.say(slack.channel(), "parent")
    await slack.delete(parent)
    await client.chat_postMessage(channel=parent.channel.id, thread_ts=parent.ts, text="late")
    assert slack.posts[0].thread_ts is None
    reading = client.conversations_replies(channel=parent.channel.id, ts=parent.ts)
    assert await refusal(reading) == "thread_not_found"


@pytest.mark.parametrize(
    ("kind", "posts"), [("429", 0), ("5xx_before", 0), ("5xx_after", 1), ("drop_after", 1)]
)
async def test_a_fault_strikes_once_in_its_channel(slack, client, kind, posts):
    channel = slack.channel()
    slack.fail("chat.postMessage", kind, channel=channel)
    await client.chat_postMessage(channel=slack.channel().id, text="elsewhere")
    with pytest.raises((SlackApiError, aiohttp.ClientError)):
        await client.chat_postMessage(channel=channel.id, text="struck")
    assert len(channel.messages) == posts
    await client.chat_postMessage(channel=channel.id, text="spared")


async def test_a_hanging_post_has_taken_effect(slack, client):
    fault = slack.fail("chat.postMessage", "hang_after")
    post = asyncio.create_task(client.chat_postMessage(channel=slack.channel().id, text="x"))
    await slack.until(lambda: slack.posts)
    assert not post.done()
    fault.end()
    await post


async def test_a_download_needs_the_token(slack, client):
    file = slack.file("the log", stub=True, redirect="slack", seconds_per_chunk=0.001)
    assert "url_private" not in file.in_event()
    url = (await client.files_info(file=file.id))["file"]["url_private_download"]
    async with aiohttp.ClientSession() as session:
        login = await session.get(url)
        assert (login.status, login.content_type) == (200, "text/html")
        assert await (await session.get(url, headers=BEARER)).text() == "the log"
        await session.get(slack.file("theirs", external=True).url, headers=BEARER)
    assert [(d.at_slack, d.carried_token) for d in slack.downloads] == [
        *[(True, False)] * 2,
        *[(True, True)] * 2,
        (False, True),
    ]


def test_live_markup_and_visible_text():
    message = {
        "text": "see a.com &lt;!here&gt;",
        "blocks": [
            section("<!channel> @here"),
            section("@here b.com &lt;@U1&gt; <https://c.test|c>", verbatim=True),
            rich({"type": "text", "text": "<!here> "}, {"type": "user", "user_id": "U2"}),
        ],
    }
    assert live_markup(message) == ["a.com", "<!channel>", "@here", "<https://c.test|c>", "<@U2>"]
    assert "a.com" not in live_markup(message | {"parse": "none"})
    assert text_of(message) == "<!channel> @here\n@here b.com <@U1> c\n<!here> <@U2>"


async def test_rich_text_gives_way_only_to_rich_text(slack, client):
    card = {"channel": slack.channel().id, "text": "x"}
    blocks = [rich({"type": "text", "text": "x"})]
    card["ts"] = (await client.chat_postMessage(**card, blocks=blocks))["ts"]
    assert await refusal(client.chat_update(**card, blocks=[section("y")])) == "block_mismatch"
    assert (await client.chat_update(**card, blocks=[section("y"), *blocks]))["ok"]


async def test_a_tier_3_method_has_one_allowance_for_all_channels(slack, client):
    slack.tier_3 = (2, 60)
    messages = [await slack.say(slack.channel(), "x") for _ in range(3)]
    reads = [client.conversations_replies(channel=m.channel.id, ts=m.ts) for m in messages]
    assert (await reads[0])["ok"]
    assert (await reads[1])["ok"]
    assert await refusal(reads[2]) == "ratelimited"
