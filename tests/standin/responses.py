"""The bot's answers to commands and interactions: acknowledgement bodies and response_url."""

import time

from aiohttp import web

from .blockkit import Malformed, Refused, check_message
from .model import BOT_ID, Call

RESPONSE_URL_USES = 5
_THE_APP = {"subtype": "bot_message", "bot_id": BOT_ID}


class Responses:
    def __init__(self, workspace, faults):
        self._workspace = workspace
        self._faults = faults

    async def handle(self, request):
        interaction = self._workspace.interactions.get(request.match_info["trigger_id"])
        if interaction is None or interaction.channel is None:
            raise web.HTTPNotFound(text="invalid_url")
        call = Call("response_url", await request.json())
        self._workspace.calls.append(call)
        return await self._faults.around(
            request, call, interaction.channel.id, lambda: self._answer(interaction, call)
        )

    def take_command_ack(self, interaction, body):
        try:
            self._show(interaction, body)
        except Malformed as malformed:
            self._workspace.reject("ack", malformed, body)

    def take_submission_ack(self, interaction, view, body):
        try:
            self._apply_to_modal(interaction, view, body or {})
        except Malformed as malformed:
            self._workspace.reject("ack", malformed, body)

    def _answer(self, interaction, call):
        try:
            self._respond(interaction, call.arguments)
        except Refused as refusal:
            if isinstance(refusal, Malformed):
                self._workspace.reject(call.method, refusal, call.arguments)
            call.error = refusal.error
            status = 404 if refusal.error.endswith("_url") else 400
            return web.Response(status=status, text=refusal.error)
        interaction.responses.append(call.arguments)
        return web.Response(text="ok")

    def _respond(self, interaction, body):
        if time.monotonic() - interaction.started_at > self._workspace.response_url_seconds:
            raise Refused("expired_url")
        if interaction.response_url_uses == RESPONSE_URL_USES:
            raise Malformed("used_url")
        interaction.response_url_uses += 1
        # Only a click has an original. Elsewhere both flags are ignored.
        original = interaction.clicked
        if body.get("delete_original"):
            if body.get("text") or body.get("blocks"):
                self._show(interaction, body)
            if original and not original.deleted:
                self._workspace.remove(original)
        elif original and body.get("replace_original", True):
            check_message(body)
            if original.deleted:
                raise Refused("message_not_found")
            kept = {key: value for key, value in original.payload.items() if key == "metadata"}
            self._workspace.change(original, kept | body)
            interaction.messages.append(original)
        else:
            self._show(interaction, body)

    def _show(self, interaction, body):
        check_message(body)
        channel, thread_ts = interaction.channel, body.get("thread_ts")
        audience = body.get("response_type", "ephemeral")
        if audience == "in_channel":
            message = self._workspace.post(channel, body, _THE_APP, thread_ts)
        elif audience == "ephemeral":
            parent = channel.messages.get(thread_ts)
            if thread_ts and not (parent and parent.live_thread):
                return  # Slack shows it only in a thread that already exists.
            message = self._workspace.whisper(channel, interaction.user, body, thread_ts)
        else:
            raise Malformed("invalid_response_type")
        interaction.messages.append(message)

    def _apply_to_modal(self, interaction, view, body):
        view.errors = {}
        match body.get("response_action"):
            case "update":
                self._workspace.update_view(view, body.get("view"))
            case "push":
                interaction.view = self._workspace.open_view(view.user, body.get("view"))
            case "errors":
                inputs = {b["block_id"] for b in view.payload["blocks"] if b["type"] == "input"}
                if not body.get("errors") or not body["errors"].keys() <= inputs:
                    raise Malformed("invalid_arguments", ["errors must name input blocks"])
                view.errors = body["errors"]
            case "clear":
                view.is_open = False
            case None if not body:
                view.is_open = False
            case _:
                raise Malformed("invalid_arguments", ["unknown response_action"])
