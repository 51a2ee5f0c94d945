"""The things in a workspace, and the records that tests look at."""

import time
from dataclasses import dataclass, field

from .reading import buttons_of, text_of

TEAM = "T0STANDIN"
APP = "A0RWBOT"
BOT_USER = "U0RWBOT"
BOT_ID = "B0RWBOT"
ALERT_BOT_ID = "B0ALERTS"
ALERT_BOT_USER = "U0ALERTS"
ALICE = "U0ALICE"
BOB = "U0BOB"
BOT_TOKEN = "xoxb-0000-standin-bot"
APP_TOKEN = "xapp-1-standin-app"
SIGNING_SECRET = "standin-signing-secret"
DEFAULT_SCOPES = (
    "app_mentions:read",
    "channels:history",
    "chat:write",
    "commands",
    "files:read",
    "groups:history",
    "im:history",
)
# What Slack shows of a message. The rest of a payload is instructions, such as `parse`.
CONTENT = ("text", "blocks", "attachments")
_SCOPE_PREFIX = {"channel": "channels", "group": "groups", "im": "im"}


@dataclass(eq=False)
class Channel:
    id: str
    name: str
    type: str = "channel"  # As in an event's channel_type: channel, group or im.
    shared: bool = False
    has_bot: bool = True
    archived: bool = False
    members: set | None = None  # None: everyone.
    messages: dict = field(default_factory=dict, repr=False)

    def scope(self, ability):
        return f"{_SCOPE_PREFIX[self.type]}:{ability}"


class Shown:
    """Something with a payload that a person can look at."""

    @property
    def text(self):
        return text_of(self.payload)

    @property
    def buttons(self):
        return buttons_of(self.payload)


@dataclass(eq=False)
class Message(Shown):
    channel: Channel
    ts: str
    payload: dict
    author: dict  # The fields that say who sent it: user, bot_id, subtype and so on.
    thread_ts: str | None = None
    only_for: str | None = None  # The user who sees an ephemeral message.
    files: list = field(default_factory=list)
    edited: dict | None = None
    deleted: bool = False
    earlier: list = field(default_factory=list, repr=False)  # Payloads that edits replaced.
    thread: list = field(default_factory=list, repr=False)
    deliveries: list = field(default_factory=list, repr=False)
    posted_at: float = field(default_factory=time.monotonic, repr=False)

    @property
    def from_bot(self):
        return self.author.get("bot_id") == BOT_ID

    @property
    def live_thread(self):
        return [reply for reply in self.thread if not reply.deleted]

    @property
    def is_tombstone(self):
        return self.deleted and bool(self.live_thread)

    def as_json(self, *, metadata=True):
        shown = {"type": "message", "ts": self.ts}
        if replies := self.live_thread:
            shown |= {"thread_ts": self.ts, "reply_count": len(replies)}
        if self.is_tombstone:
            gone = {"subtype": "tombstone", "text": "This message was deleted.", "hidden": True}
            return shown | gone | {"user": "USLACKBOT"}
        keys = (*CONTENT, "metadata") if metadata else CONTENT
        shown |= {"text": "", "team": TEAM} | self.author
        shown |= {key: self.payload[key] for key in keys if self.payload.get(key)}
        if self.files:
            shown["files"] = [file.in_event() for file in self.files]
        if self.thread_ts:
            shown["thread_ts"] = self.thread_ts
        if self.edited:
            shown["edited"] = self.edited
        return shown


@dataclass(eq=False)
class View(Shown):
    id: str
    user: str
    payload: dict
    is_open: bool = True
    errors: dict = field(default_factory=dict)
    earlier: list = field(default_factory=list, repr=False)

    @property
    def hash(self):
        return f"{self.id}.{len(self.earlier)}"

    def as_json(self):
        defaults = {"private_metadata": "", "callback_id": "", "state": {"values": {}}}
        ids = {"id": self.id, "root_view_id": self.id, "hash": self.hash, "team_id": TEAM}
        return defaults | self.payload | ids | {"app_id": APP, "bot_id": BOT_ID}


@dataclass(eq=False)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    url: str
    permalink: str
    user: str = ALICE
    mimetype: str = "text/plain"
    size: int | None = None  # What Slack claims, if not the truth.
    stub: bool = False  # Slack Connect: events carry only the id.
    external: bool = False  # Its URL is a third party's.
    redirect: str | None = None  # "slack", "elsewhere" or "loop".
    seconds_per_chunk: float = 0  # A slow body, in ten chunks.
    forbidden: bool = False  # Even the right token gets the login page.
    deleted: bool = False
    plain_text: str | None = None  # An email's.
    channels: list = field(default_factory=list, repr=False)

    def in_event(self):
        if self.deleted:
            return {"id": self.id, "mode": "tombstone"}
        if self.stub:
            return {"id": self.id, "mode": "file_access", "file_access": "check_file_info"}
        return self.as_json()

    def as_json(self):
        shown = {
            "id": self.id,
            "name": self.name,
            "title": self.name,
            "user": self.user,
            "mimetype": self.mimetype,
            "filetype": "text" if self.mimetype.startswith("text/") else "binary",
            "size": len(self.content) if self.size is None else self.size,
            "mode": "external" if self.external else "hosted",
            "is_external": self.external,
            "file_access": "visible",
            "permalink": self.permalink,
            "url_private": self.url,
        }
        shown |= {"plain_text": self.plain_text} if self.plain_text else {}
        for kind, key in (("channel", "channels"), ("group", "groups"), ("im", "ims")):
            shown[key] = [channel.id for channel in self.channels if channel.type == kind]
        return shown if self.external else shown | {"url_private_download": f"{self.url}?download"}


@dataclass(eq=False)
class Delivery:
    """One event, command or interaction on its way to the bot."""

    kind: str  # As in a Socket Mode envelope: events_api, slash_commands or interactive.
    payload: dict
    attempts: int = 0
    failures: list = field(default_factory=list)  # Slack's retry reasons.
    acked: bool = False
    ack: dict | None = None
    ack_seconds: float | None = None
    finished: bool = False


@dataclass(eq=False)
class Interaction:
    """A command, shortcut, click or submission, and all that came of it."""

    user: str
    channel: Channel | None
    trigger_id: str
    response_url: str
    clicked: Message | None = None
    delivery: Delivery | None = field(default=None, repr=False)
    trigger_used: bool = False
    response_url_uses: int = 0
    responses: list = field(default_factory=list)  # Accepted response_url bodies.
    messages: list = field(default_factory=list)  # Made or replaced by the ack or response_url.
    view: View | None = None  # Opened with its trigger.
    started_at: float = field(default_factory=time.monotonic, repr=False)

    @property
    def acked(self):
        return self.delivery.acked

    @property
    def ack(self):
        return self.delivery.ack


@dataclass
class Call:
    method: str
    arguments: dict
    error: str | None = None
    at: float = field(default_factory=time.monotonic, repr=False)


@dataclass
class Rejection:
    where: str
    error: str
    problems: list
    payload: dict = field(repr=False)


@dataclass
class Download:
    url: str
    at_slack: bool
    carried_token: bool
