"""Messages and the events about them."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from pydantic import ValidationError

from bot.conversation.message import File, Message
from bot.present.buttons import Action, ErrorRef, PlaybookRef, Ref
from bot.slack.blocks import Json
from bot.slack.identity import Identity
from bot.slack.payloads.content import files_of, text_of

R = TypeVar("R", bound=Ref)

# As many as Slack lets a message have.
MAX_FILES = 10
SLACKBOT = "USLACKBOT"

_SOMEONE_SPEAKING = {None, "bot_message", "file_share", "thread_broadcast", "me_message"}


@dataclass(frozen=True)
class Posted:
    message: Message


@dataclass(frozen=True)
class Edited:
    message: Message
    # Tells this edit from the message's others.
    event_ts: str


@dataclass(frozen=True)
class Deleted:
    # As it was, if Slack says.
    message: Message


def event_of(body: Json, me: Identity) -> Posted | Edited | Deleted | None:
    """None for an event that changes nothing."""
    event = body["event"]
    subtype, previous = event.get("subtype"), event.get("previous_message") or {}

    def message(raw: Json) -> Message:
        return message_of(raw, event["channel"], me, body)

    if subtype == "message_deleted":
        return Deleted(message(previous | {"ts": event["deleted_ts"]}))
    if subtype == "message_changed":
        now = message(event["message"])
        before = message(previous | {"ts": now.ts})
        if event["message"].get("subtype") == "tombstone":
            return Deleted(before)
        # A link preview, or a reply count.
        if now.is_own or (previous and now.says_the_same_as(before)):
            return None
        return Edited(now, event.get("event_ts") or event["ts"])
    # An edit sends its mention again, besides its `message_changed`.
    is_echo = me.wrote(event) or (event["type"] == "app_mention" and "edited" in event)
    return Posted(message(event)) if subtype in _SOMEONE_SPEAKING and not is_echo else None


def message_of(raw: Json, channel: str, me: Identity, body: Json | None = None) -> Message:
    """`body` is the event's envelope, if it came as an event."""
    body = body or {}
    channel_type = body.get("event", {}).get("channel_type")
    is_dm = channel_type == "im" or channel.startswith("D")
    from_bot = (
        bool(raw.get("bot_id"))
        or raw.get("subtype") == "bot_message"
        or raw.get("user") == SLACKBOT
    )
    is_mention = any(f"<@{me.user_id}{end}" in (raw.get("text") or "") for end in ">|")
    own = raw if me.wrote(raw) else {}
    headline = _refs_on(own, Action.DETAILS, ErrorRef)
    return Message(
        channel=channel,
        ts=raw["ts"],
        thread_ts=raw.get("thread_ts") or raw["ts"],
        text=text_of(raw),
        files=[file_of(file) for file in files_of(raw)[:MAX_FILES]],
        from_bot=from_bot,
        # Two bots that always answer could keep each other talking.
        asked=(is_dm or is_mention) and not from_bot,
        is_dm=is_dm,
        said_private=channel_type in ("group", "im", "mpim"),
        said_shared=bool(body.get("is_ext_shared_channel")),
        from_outsider=me.is_foreign(*map(raw.get, ("user_team", "source_team", "team"))),
        is_own=me.wrote(raw),
        errors=(*headline, *_refs_on(own, Action.OPEN_ERROR, ErrorRef)),
        is_error_card=bool(headline),
        playbook=next(iter(_refs_on(own, Action.NOTE_PLAYBOOK, PlaybookRef)), None),
    )


def file_of(file: Json) -> File:
    return File(
        id=file.get("id") or "",
        name=file.get("name") or "the file",
        size=file.get("size") or 0,
        url=file.get("url_private_download") or file.get("url_private"),
        mimetype=file.get("mimetype") or "",
        is_external=bool(file.get("is_external")) or file.get("mode") == "external",
    )


def has_marker(raw: Json, marker: str) -> bool:
    """It is in two places: Slack may drop metadata, and a plain-text reply has no blocks."""
    in_metadata = ((raw.get("metadata") or {}).get("event_payload") or {}).get("marker") == marker
    return in_metadata or any(block.get("block_id") == marker for block in raw.get("blocks") or [])


def _refs_on(raw: Json, action: Action, kind: type[R]) -> list[R]:
    refs = []
    for block in raw.get("blocks") or []:
        is_row = block["type"] == "actions"
        for button in block["elements"] if is_row else [block.get("accessory") or {}]:
            if button.get("action_id") == action:
                with suppress(ValidationError):
                    refs.append(kind.model_validate_json(button["value"]))
    return refs
