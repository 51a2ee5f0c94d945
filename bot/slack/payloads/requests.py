"""Commands, shortcuts, clicks and submitted forms."""

import json
from dataclasses import dataclass
from typing import Self, TypeVar

from pydantic import BaseModel, ValidationError

from bot.conversation.message import File, Message
from bot.errors import UserError
from bot.present.buttons import ErrorRef, PlaybookRef, Ref
from bot.slack.blocks import Json
from bot.slack.identity import Identity
from bot.slack.payloads.messages import file_of, message_of
from bot.text import from_slack

R = TypeVar("R", bound=Ref)

TOO_OLD = "That card is too old for me. Paste the error again for a new one."


class Caller(BaseModel, frozen=True):
    """Whoever made a request, and where. An open form holds one, so new fields need defaults."""

    user: str
    name: str
    channel: str
    # The thread that a public answer goes in, which may not have begun yet.
    thread_ts: str | None = None
    # Slack shows a private answer in a thread only if that thread has begun.
    has_thread: bool = False
    response_url: str | None = None
    # From another workspace.
    is_outsider: bool = False

    def in_thread(self, thread_ts: str | None) -> Self:
        return self.model_copy(update={"thread_ts": self.thread_ts or thread_ts})

    def for_form(self, **data: object) -> str:
        """A form's submission has no channel or `response_url`, so the form carries them."""
        return json.dumps({"caller": self.model_dump(), **data})


@dataclass(frozen=True)
class Request:
    caller: Caller
    # Opens a form, within three seconds.
    trigger_id: str


@dataclass(frozen=True)
class Command(Request):
    text: str

    @classmethod
    def of(cls, body: Json, me: Identity) -> Self:
        caller = Caller(
            user=body["user_id"],
            name=body.get("user_name") or body["user_id"],
            channel=body["channel_id"],
            response_url=body.get("response_url"),
            is_outsider=me.is_foreign(body.get("team_id")),
        )
        return cls(caller, body.get("trigger_id", ""), from_slack(body.get("text") or "").strip())


@dataclass(frozen=True)
class Shortcut(Request):
    message: Message

    @classmethod
    def of(cls, body: Json, me: Identity) -> Self:
        caller, raw = _caller_in(body, me), {"ts": body.get("message_ts")} | body["message"]
        return cls(caller, body.get("trigger_id", ""), message_of(raw, caller.channel, me))


@dataclass(frozen=True)
class Click(Request):
    action: str
    value: str
    # The message with the button. Slack does not send back one that only the caller sees.
    message: Message | None
    message_ts: str
    is_private: bool
    view_id: str | None
    blocks: list[Json]

    @classmethod
    def of(cls, body: Json, me: Identity) -> Self:
        caller, [action], container = (
            _caller_in(body, me),
            body["actions"],
            body.get("container") or {},
        )
        message = message_of(body["message"], caller.channel, me) if body.get("message") else None
        return cls(
            caller,
            body.get("trigger_id", ""),
            action["action_id"].partition(":")[0],
            action.get("value", ""),
            message,
            message.ts if message else container.get("message_ts", ""),
            bool(container.get("is_ephemeral")),
            (body.get("view") or {}).get("id"),
            (body.get("message") or {}).get("blocks") or [],
        )

    @property
    def error(self) -> ErrorRef:
        return self._ref(ErrorRef)

    @property
    def playbook(self) -> PlaybookRef:
        return self._ref(PlaybookRef)

    def _ref(self, kind: type[R]) -> R:
        try:
            return kind.model_validate_json(self.value)
        except ValidationError:
            raise UserError(TOO_OLD) from None


@dataclass(frozen=True)
class Submission(Request):
    # What the form was opened with.
    data: Json
    # By field.
    texts: dict[str, str]
    files: list[File]

    @classmethod
    def of(cls, body: Json, me: Identity) -> Self:
        fields = {
            name: inputs.get(name) or {} for name, inputs in body["view"]["state"]["values"].items()
        }
        return cls(
            _caller_in(body, me),
            body.get("trigger_id", ""),
            json.loads(body["view"]["private_metadata"]),
            {name: field.get("value") or "" for name, field in fields.items()},
            [file_of(file) for field in fields.values() for file in field.get("files") or []],
        )


def _caller_in(body: Json, me: Identity) -> Caller:
    if "view" in body:
        return Caller(**json.loads(body["view"]["private_metadata"])["caller"])
    user, message = body["user"], body.get("message") or {}
    thread_ts = message.get("thread_ts") or (body.get("container") or {}).get("thread_ts")
    return Caller(
        user=user["id"],
        name=user.get("username") or user.get("name") or user["id"],
        channel=(body.get("channel") or {}).get("id") or user["id"],
        thread_ts=thread_ts or message.get("ts"),
        has_thread=bool(thread_ts),
        response_url=body.get("response_url"),
        is_outsider=me.is_foreign(user.get("team_id")),
    )
