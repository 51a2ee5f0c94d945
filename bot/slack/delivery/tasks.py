"""The kinds of queued work, and how each is saved."""

import hashlib
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.conversation.message import Message
from bot.store.model import Reply

FILE_LANES = "file:"


class AnswerMessage(BaseModel, frozen=True):
    kind: Literal["answer"] = "answer"
    message: Message
    is_edit: bool = False
    # False in the database, which holds no text. The message must then be read from Slack again.
    is_whole: bool = True


class ForgetMessage(BaseModel, frozen=True):
    kind: Literal["forget"] = "forget"
    channel: str
    ts: str


class RecountCard(BaseModel, frozen=True):
    kind: Literal["recount"] = "recount"
    channel: str
    card: Reply


class IndexReleases(BaseModel, frozen=True):
    """And then answer the message again."""

    kind: Literal["index"] = "index"
    releases: tuple[str, ...]
    # With no text.
    message: Message


Task = AnswerMessage | ForgetMessage | RecountCard | IndexReleases
TASK: TypeAdapter[Task] = TypeAdapter(Annotated[Task, Field(discriminator="kind")])


def message_key(channel: str, ts: str) -> str:
    """The same for a redelivery, and for a mention, which Slack sends as two events."""
    return f"message:{channel}:{ts}"


def marker(channel: str, ts: str) -> str:
    """Put on a reply, to know it again in the thread."""
    return "rwbot-" + hashlib.sha256(message_key(channel, ts).encode()).hexdigest()[:24]


def lane_of(message: Message) -> str:
    """Jobs in a lane run one at a time, in order. Lanes do not wait for each other."""
    # An alert's repeats must see the card that the first one got.
    if message.from_bot and not message.in_thread:
        return f"{FILE_LANES if message.readable_files else ''}alerts:{message.channel}"
    if message.readable_files:
        return f"{FILE_LANES}{message.channel}:{message.ts}"
    return f"thread:{message.channel}:{message.thread_ts}"
