"""The state of the workspace. Every change to a message is announced as Slack announces it."""

import copy
import itertools
import time

from .blockkit import Refused, check_view
from .model import (
    APP,
    BOT_ID,
    BOT_USER,
    DEFAULT_SCOPES,
    TEAM,
    Delivery,
    Message,
    Rejection,
    View,
)

THE_BOT = {
    "user": BOT_USER,
    "bot_id": BOT_ID,
    "app_id": APP,
    "bot_profile": {"id": BOT_ID, "app_id": APP, "name": "rwbot", "team_id": TEAM},
}


class Workspace:
    def __init__(self, courier, scopes=DEFAULT_SCOPES):
        self.courier = courier
        self.scopes = set(scopes)
        self.url = self.elsewhere_url = None
        self.trigger_seconds = 3
        self.response_url_seconds = 30 * 60
        self.replies_page_size = 1000
        self.mention_first = False
        self.tier_3 = None
        self.revoked_tokens = set()
        self.home_teams = {}
        self.channels = {}
        self.files = {}
        self.interactions = {}
        self.posts = []
        self.ephemerals = []
        self.views = []
        self.calls = []
        self.rejections = []
        self.downloads = []
        self._serial = itertools.count(1)
        self._last_microsecond = 0

    def new_id(self, prefix):
        return f"{prefix}{next(self._serial):08d}"

    def new_ts(self):
        self._last_microsecond = max(self._last_microsecond + 1, time.time_ns() // 1000)
        seconds, fraction = divmod(self._last_microsecond, 1_000_000)
        return f"{seconds}.{fraction:06d}"

    def require(self, scope):
        if scope not in self.scopes:
            raise Refused("missing_scope", needed=scope, provided=",".join(sorted(self.scopes)))

    def reject(self, where, malformed, payload):
        self.rejections.append(Rejection(where, malformed.error, malformed.problems, payload))

    def post(self, channel, payload, author, thread_ts=None, files=()):
        message = Message(channel, self.new_ts(), with_ids(payload), author, files=list(files))
        parent = channel.messages.get(thread_ts)
        if parent and parent.thread_ts:
            parent = channel.messages[parent.thread_ts]
        # A reply to a parent that is gone lands in the channel, with no error.
        if parent and (not parent.deleted or parent.is_tombstone):
            message.thread_ts = parent.ts
            parent.thread.append(message)
        channel.messages[message.ts] = message
        for file in files:
            file.channels.append(channel)
        if message.from_bot:
            self.posts.append(message)
        self._announce(message, message.as_json() | {"event_ts": message.ts}, may_mention=True)
        return message

    def whisper(self, channel, user, payload, thread_ts=None):
        message = Message(channel, self.new_ts(), with_ids(payload), THE_BOT, thread_ts, user)
        self.ephemerals.append(message)
        return message

    def change(self, message, payload, *, by_author=True):
        previous = message.as_json()
        message.earlier.append(message.payload)
        message.payload = with_ids(payload)
        if by_author:
            message.edited = {"user": message.author.get("user", BOT_USER), "ts": self.new_ts()}
        event = self._hidden_event("message_changed", previous, message=message.as_json())
        self._announce(message, event, may_mention=by_author)

    def remove(self, message):
        previous = message.as_json()
        message.deleted = True
        if message.is_tombstone:
            event = self._hidden_event("message_changed", previous, message=message.as_json())
        else:
            event = self._hidden_event("message_deleted", previous, deleted_ts=message.ts)
        self._announce(message, event)

    def open_view(self, user, payload):
        self._check_view(payload)
        self.views.append(View(self.new_id("V"), user, with_ids(payload)))
        return self.views[-1]

    def update_view(self, view, payload):
        self._check_view(payload)
        view.earlier.append(view.payload)
        view.payload = with_ids(payload)

    def send_event(self, event, *, shared=False):
        bot = {"enterprise_id": None, "team_id": TEAM, "user_id": BOT_USER, "is_bot": True}
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP,
            "event": copy.deepcopy(event),
            "event_id": self.new_id("Ev"),
            "event_time": int(time.time()),
            "authorizations": [bot | {"is_enterprise_install": False}],
            "is_ext_shared_channel": shared,
        }
        return self.courier.dispatch(Delivery("events_api", payload))

    def _check_view(self, payload):
        check_view(payload)
        if any(b.get("element", {}).get("type") == "file_input" for b in payload["blocks"]):
            self.require("files:read")

    def _hidden_event(self, subtype, previous, **fields):
        ts = self.new_ts()
        event = {"type": "message", "subtype": subtype, "hidden": True, "ts": ts, "event_ts": ts}
        return event | {"previous_message": previous} | fields

    def _announce(self, message, event, *, may_mention=False):
        channel = message.channel
        if message.only_for or not channel.has_bot:
            return
        events = []
        if channel.scope("history") in self.scopes:
            events.append(event | {"channel": channel.id, "channel_type": channel.type})
        if may_mention and self._mentions_bot(message):
            mention = {"type": "app_mention", "channel": channel.id, "event_ts": event["event_ts"]}
            events.append(message.as_json() | mention)
            events[-1].pop("subtype", None)
        for each in reversed(events) if self.mention_first else events:
            message.deliveries.append(self.send_event(each, shared=channel.shared))

    def _mentions_bot(self, message):
        return (
            f"<@{BOT_USER}>" in (message.payload.get("text") or "")
            and message.channel.type != "im"
            and "app_mentions:read" in self.scopes
        )


def with_ids(payload):
    """A copy in which, as in Slack, every block and control has an id."""
    payload = copy.deepcopy(payload)
    for number, block in enumerate(payload.get("blocks") or []):
        block.setdefault("block_id", f"auto{number}")
        for position, control in enumerate(controls_of(block)):
            control.setdefault("action_id", f"auto{number}.{position}")
    return payload


def controls_of(block):
    if block["type"] == "actions":
        return block["elements"]
    return [block[key] for key in ("accessory", "element") if key in block]
