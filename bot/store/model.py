"""What goes into the store and comes out of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ChannelVisibility:
    """A channel or DM, and who may see what. The defaults are for one that nothing is known of."""

    channel: str
    # What happens here may show elsewhere.
    is_public: bool = False
    # What happened in public channels may show here.
    sees_others: bool = False
    # It is known not to be shared with any other workspace.
    is_workspace_only: bool = False


@dataclass(frozen=True)
class Sighting:
    identity: str
    template: str
    release: str
    ids: tuple[str, ...]
    thread_ts: str
    message_ts: str
    reply_ts: str | None = None
    # Hashes of its names and its place, which tell a repeat from news.
    variant: str | None = None


@dataclass(frozen=True)
class Reply:
    """The bot's answer to one message."""

    message_ts: str
    thread_ts: str
    reply_ts: str
    # The headline's, if the answer is an error card.
    identity: str | None = None
    to_alert: bool = False
    withdrawn: bool = False


@dataclass(frozen=True)
class SightingCount:
    identity: str
    channel: str
    public: bool
    template: str
    total: int
    last_seen: float


@dataclass(frozen=True)
class SeenBefore:
    count: int
    # Of the latest.
    channel: str
    thread_ts: str
    seen_at: float


@dataclass(frozen=True)
class Note:
    id: int
    identity: str
    channel: str
    public: bool
    author: str
    author_name: str
    text: str
    written_at: float


@dataclass(frozen=True)
class WrongMatch:
    channel: str
    reply_ts: str
    identity: str
    template: str
    public: bool
    thread_ts: str | None
    reported_at: float
