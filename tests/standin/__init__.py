"""A Slack on loopback that speaks the real protocols and rejects what Slack rejects.

    async with Slack(retry_delays=(0, 0.1, 0.5)) as slack:
        start_the_bot(slack.environment("socket"))  # or "http"; in this loop or another process
        await slack.connected()
        paste = await slack.say(slack.channel(), "```ERROR: ...```")
        card = await slack.reply_to(paste)
        click = await slack.click(card, "Details")
        modal = await slack.until(lambda: click.view)
        assert "Prevention" in modal.text and not slack.rejections

Setting up (inside a running loop; proxy variables are cleared until the block ends)
    Slack(scopes=DEFAULT_SCOPES, ack_seconds=3, retry_delays=(0, 60, 300))
    environment(mode)    the bot's variables. Each "http" call adds a replica with its own PORT;
                         start a bot again with the same variables
    channel(name, private=, shared=, has_bot=, members=), dm(user, has_bot=); channel.archived
    file(content, name, mimetype=, size=, stub=, external=, redirect="slack"|"elsewhere"|"loop",
         seconds_per_chunk=, forbidden=, deleted=)
    Attributes to change: scopes, trigger_seconds, response_url_seconds, replies_page_size,
    home_teams (by user, for outsiders), mention_first,
    courier.ack_seconds, courier.retry_delays, courier.request_urls

Talking (awaited; only `redeliver` waits for the bot)
    say(channel, text, user=, thread=, mention=, files=, attachments=, blocks=, table=,
        alert_bot="webhook"|"app", subtype=) -> Message
    edit(message, text), delete(message), unfurl(message), redeliver(message), open_home(user)

Interacting (awaited until acknowledged; each gives an Interaction)
    command(channel, "/rw-error text"), shortcut(message, callback_id),
    click(message_or_view, label), submit(view, {label_or_id: value}, files=)
    Interaction: acked, ack, responses (response_url bodies), messages (what the ack and
    response_url showed), view (opened with its trigger)

Waiting and looking
    until(predicate) -> its value, connected(replicas), settled(), reply_to(message)
    replies(message), posts (all the bot ever posted), ephemerals, views, calls, calls_to(method),
    deliveries, ack_latencies, downloads (url, at_slack, carried_token)
    rejections           what the bot sent that was malformed. Refusals that depend on the
                         workspace, such as not_in_channel, are only in `calls`
    Message and View: text, buttons, payload (as sent), earlier (payloads before edits).
    Message: ts, thread_ts, deleted, only_for, posted_at, deliveries. View: is_open, errors
    text_of(x), live_markup(x), buttons_of(x) take these, raw payloads, or lists of either.
    check_message(payload) and check_view(payload) raise Malformed, and need no server

Faults
    fail(method, kind, times=1, channel=None, retry_after=1) -> Fault, with hits and end()
        method: a Web API method, "response_url" or "download". times=None lasts until end()
        kind: "429", "5xx_before", "5xx_after", "hang_before", "hang_after", "drop_after"
    fail(method, error="restricted_action"); faults.PASSING_ERRORS lists those that pass
    revoked_tokens.add(BOT_TOKEN)
    tier_3 = (50, 60)    calls and seconds, for each such method over all channels. It is off at
                         first, because tests run faster than people type
    await courier.ssl_check(url) sends Slack's unsigned test of a certificate
    connections[0].drop(), .freeze(), await .disconnect(reason); sockets.refuse_handshakes = n
    await courier.post(url, delivery, secret=, age=) sends a badly signed or stale request
"""

from .blockkit import Malformed, check_message, check_view
from .model import (
    ALICE,
    APP_TOKEN,
    BOB,
    BOT_ID,
    BOT_TOKEN,
    BOT_USER,
    DEFAULT_SCOPES,
    SIGNING_SECRET,
    TEAM,
    Delivery,
)
from .reading import buttons_of, live_markup, text_of
from .server import Slack, free_port

__all__ = [
    "ALICE",
    "APP_TOKEN",
    "BOB",
    "BOT_ID",
    "BOT_TOKEN",
    "BOT_USER",
    "DEFAULT_SCOPES",
    "SIGNING_SECRET",
    "TEAM",
    "Delivery",
    "Malformed",
    "Slack",
    "buttons_of",
    "check_message",
    "check_view",
    "free_port",
    "live_markup",
    "text_of",
]
