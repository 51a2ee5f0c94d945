"""Slack's Web API."""

import json
import math
import re
import time

from aiohttp import web

from .blockkit import Malformed, Refused, check_message
from .model import APP_TOKEN, BOT_ID, BOT_TOKEN, BOT_USER, TEAM, Call
from .workspace import THE_BOT

_JSON_ARGUMENTS = ("blocks", "attachments", "metadata", "view")
_KEPT_BY_AN_UPDATE = ("attachments", "metadata")
_EVENT_TYPE = re.compile(r"[\w-]+", re.ASCII)
_TIER_3 = ("chat.update", "chat.delete", "conversations.replies", "conversations.info")


class WebApi:
    def __init__(self, workspace, sockets, faults):
        self._workspace = workspace
        self._faults = faults
        self._methods = {
            "auth.test": (None, self._auth_test),
            "apps.connections.open": (None, lambda _: {"url": sockets.issue_url(workspace.url)}),
            "chat.postMessage": ("chat:write", self._post_message),
            "chat.update": ("chat:write", self._update),
            "chat.delete": ("chat:write", self._delete),
            "chat.postEphemeral": ("chat:write", self._post_ephemeral),
            "chat.getPermalink": (None, self._permalink),
            "conversations.replies": (None, self._replies),
            "conversations.info": (None, self._channel_info),
            "files.info": ("files:read", self._file_info),
            "views.open": (None, self._open_view),
            "views.update": (None, self._update_view),
            "views.publish": (None, self._publish_view),
        }

    async def handle(self, request):
        arguments = dict(request.query)
        if request.content_type == "application/json" and request.can_read_body:
            arguments |= await request.json()
        else:
            arguments |= await request.post()
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        token = token or arguments.pop("token", "")
        call = Call(request.match_info["method"], arguments)
        self._workspace.calls.append(call)
        return await self._faults.around(
            request, call, arguments.get("channel"), lambda: self._answer(call, token)
        )

    def _seconds_over_limit(self, call):
        """Each method has one allowance for the whole workspace."""
        if not self._workspace.tier_3 or call.method not in _TIER_3:
            return 0
        allowed, seconds = self._workspace.tier_3
        times = [
            other.at
            for other in self._workspace.calls
            if other.method == call.method and other is not call and other.error != "ratelimited"
        ]
        return max(0, times[-allowed] + seconds - call.at) if len(times) >= allowed else 0

    def _answer(self, call, token):
        if wait := self._seconds_over_limit(call):
            call.error = "ratelimited"
            body, headers = (
                {"ok": False, "error": call.error},
                {"Retry-After": str(math.ceil(wait))},
            )
            return web.json_response(body, status=429, headers=headers)
        try:
            if call.method not in self._methods:
                raise Malformed("unknown_method")
            _check_token(call.method, token)
            if token in self._workspace.revoked_tokens:
                raise Refused("token_revoked")
            scope, method = self._methods[call.method]
            if scope:
                self._workspace.require(scope)
            _parse_json_arguments(call.arguments)
            body = {"ok": True} | method(call.arguments)
        except Refused as refusal:
            if isinstance(refusal, Malformed):
                self._workspace.reject(call.method, refusal, call.arguments)
            call.error = refusal.error
            body = {"ok": False, "error": refusal.error} | refusal.fields
        scopes = {"x-oauth-scopes": ",".join(sorted(self._workspace.scopes))}
        return web.json_response(body, headers=scopes if token == BOT_TOKEN else None)

    def _auth_test(self, _):
        names = {"url": f"{self._workspace.url}/", "team": "Stand-in", "user": "rwbot"}
        ids = {"team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT_ID}
        return names | ids | {"is_enterprise_install": False}

    def _visible_channel(self, arguments):
        channel = self._workspace.channels.get(arguments.get("channel"))
        if channel is None or (not channel.has_bot and channel.type != "channel"):
            raise Refused("channel_not_found")
        return channel

    def _joined_channel(self, arguments):
        channel = self._visible_channel(arguments)
        if not channel.has_bot:
            raise Refused("not_in_channel")
        return channel

    def _writable_channel(self, arguments):
        channel = self._joined_channel(arguments)
        if channel.archived:
            raise Refused("is_archived")
        return channel

    def _own_message(self, arguments, error):
        message = _message(self._writable_channel(arguments), arguments.get("ts"))
        if not message.from_bot:
            raise Refused(error)
        return message

    def _post_message(self, arguments):
        check_message(arguments)
        channel = self._writable_channel(arguments)
        payload, warnings = _without_bad_metadata(arguments)
        message = self._workspace.post(channel, payload, THE_BOT, arguments.get("thread_ts"))
        return {"channel": channel.id, "ts": message.ts, "message": message.as_json()} | warnings

    def _update(self, arguments):
        check_message(arguments, longest_text=4000)
        message = self._own_message(arguments, "cant_update_message")
        if _has_rich_text(message.payload) and not _has_rich_text(arguments):
            raise Refused("block_mismatch")
        kept = {key: message.payload[key] for key in _KEPT_BY_AN_UPDATE if key in message.payload}
        payload, warnings = _without_bad_metadata(arguments)
        self._workspace.change(message, kept | payload)
        where = {"channel": message.channel.id, "ts": message.ts}
        return where | {"message": message.as_json()} | warnings

    def _delete(self, arguments):
        message = self._own_message(arguments, "cant_delete_message")
        self._workspace.remove(message)
        return {"channel": message.channel.id, "ts": message.ts}

    def _post_ephemeral(self, arguments):
        check_message(arguments)
        channel, user = self._writable_channel(arguments), arguments.get("user")
        if not user or (channel.members is not None and user not in channel.members):
            raise Refused("user_not_in_channel")
        thread_ts = arguments.get("thread_ts")
        parent = channel.messages.get(thread_ts)
        if thread_ts and not (parent and parent.live_thread):
            # Slack says ok, but shows it only in a thread that already exists.
            return {"message_ts": self._workspace.new_ts()}
        return {"message_ts": self._workspace.whisper(channel, user, arguments, thread_ts).ts}

    def _permalink(self, arguments):
        channel = self._visible_channel(arguments)
        message = _message(channel, arguments.get("message_ts"))
        link = f"{self._workspace.url}/archives/{channel.id}/p{message.ts.replace('.', '')}"
        if message.thread_ts:
            link += f"?thread_ts={message.thread_ts}&cid={channel.id}"
        return {"channel": channel.id, "permalink": link}

    def _replies(self, arguments):
        channel = self._joined_channel(arguments)
        self._workspace.require(channel.scope("history"))
        parent = channel.messages.get(arguments.get("ts"))
        if parent is None or (parent.deleted and not parent.is_tombstone):
            raise Refused("thread_not_found")
        replies = [reply for reply in parent.live_thread if _in_range(reply.ts, arguments)]
        cursor = arguments.get("cursor") or "next_ts:0"
        if not re.fullmatch(r"next_ts:[\d.]+", cursor):
            raise Malformed("invalid_cursor")
        rest = [reply for reply in replies if reply.ts >= cursor.removeprefix("next_ts:")]
        size = min(int(arguments.get("limit") or 1000), self._workspace.replies_page_size)
        metadata = _is_true(arguments.get("include_all_metadata"))
        # The parent heads every page, whatever the range.
        page = [message.as_json(metadata=metadata) for message in (parent, *rest[:size])]
        body = {"messages": page, "has_more": len(rest) > size}
        if body["has_more"]:
            body["response_metadata"] = {"next_cursor": f"next_ts:{rest[size].ts}"}
        return body

    def _channel_info(self, arguments):
        channel = self._visible_channel(arguments)
        self._workspace.require(channel.scope("read"))
        shown = {
            "id": channel.id,
            "name": channel.name,
            "is_channel": channel.type != "im",
            "is_im": channel.type == "im",
            "is_private": channel.type != "channel",
            "is_archived": channel.archived,
            "is_member": channel.has_bot,
            "is_shared": channel.shared,
            "is_ext_shared": channel.shared,
        }
        return {"channel": shown}

    def _file_info(self, arguments):
        file = self._workspace.files.get(arguments.get("file"))
        if file is None:
            raise Refused("file_not_found")
        if file.deleted:
            raise Refused("file_deleted")
        if file.channels and not any(channel.has_bot for channel in file.channels):
            raise Refused("not_visible")
        return {"file": file.as_json()}

    def _open_view(self, arguments):
        interaction = self._workspace.interactions.get(arguments.get("trigger_id"))
        if interaction is None:
            raise Malformed("invalid_trigger_id")
        if interaction.trigger_used:
            raise Malformed("exchanged_trigger_id")
        if time.monotonic() - interaction.started_at > self._workspace.trigger_seconds:
            raise Refused("expired_trigger_id")
        interaction.view = self._workspace.open_view(interaction.user, arguments.get("view"))
        interaction.trigger_used = True
        return {"view": interaction.view.as_json()}

    def _update_view(self, arguments):
        view = next((v for v in self._workspace.views if v.id == arguments.get("view_id")), None)
        if view is None or not view.is_open:
            raise Refused("not_found")
        if arguments.get("hash") not in (None, view.hash):
            raise Refused("hash_conflict")
        self._workspace.update_view(view, arguments.get("view"))
        return {"view": view.as_json()}

    def _publish_view(self, arguments):
        view = self._workspace.open_view(arguments.get("user_id"), arguments.get("view"))
        return {"view": view.as_json()}


def _check_token(method, token):
    if not token:
        raise Refused("not_authed")
    if token not in (BOT_TOKEN, APP_TOKEN):
        raise Refused("invalid_auth")
    if (token == APP_TOKEN) != (method == "apps.connections.open"):
        raise Refused("not_allowed_token_type")


def _parse_json_arguments(arguments):
    for name in _JSON_ARGUMENTS:
        if isinstance(arguments.get(name), str):
            try:
                arguments[name] = json.loads(arguments[name])
            except ValueError:
                raise Malformed("invalid_arguments", [f"{name} is not JSON"]) from None


def _without_bad_metadata(arguments):
    metadata = arguments.get("metadata")
    if not metadata or (
        _EVENT_TYPE.fullmatch(metadata.get("event_type", ""))
        and isinstance(metadata.get("event_payload"), dict)
    ):
        return arguments, {}
    rest = {key: value for key, value in arguments.items() if key != "metadata"}
    return rest, {"warning": "invalid_metadata_format"}


def _has_rich_text(payload):
    return any(block["type"] == "rich_text" for block in payload.get("blocks") or ())


def _message(channel, ts):
    message = channel.messages.get(ts)
    if message is None or message.deleted:
        raise Refused("message_not_found")
    return message


def _in_range(ts, arguments):
    moment = float(ts)
    oldest, latest = float(arguments.get("oldest") or 0), float(arguments.get("latest") or "inf")
    on_an_edge = _is_true(arguments.get("inclusive")) and moment in (oldest, latest)
    return oldest < moment < latest or on_an_edge


def _is_true(value):
    return str(value).lower() in ("1", "true")
