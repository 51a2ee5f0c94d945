"""Deciding which events need work, and saving that work before Slack is acknowledged."""

import logging

from bot.slack.cards.blocks import Json
from bot.slack.reading.message import Message
from bot.slack.replying.queue import Queue
from bot.slack.replying.tasks import AnswerMessage, ForgetMessage, lane_of, message_key
from bot.slack.services import Services

log = logging.getLogger(__name__)

_SOMEONE_SPEAKING = {None, "bot_message", "file_share", "thread_broadcast", "me_message"}


class Intake:
    def __init__(self, services: Services, queue: Queue) -> None:
        self._services = services
        self._queue = queue

    async def receive(self, body: Json) -> None:
        event = body["event"]
        subtype = event.get("subtype")
        if subtype == "message_changed":
            if event["message"].get("subtype") == "tombstone":
                await self._deleted(body, event["message"]["ts"])
            else:
                await self._edited(body)
        elif subtype == "message_deleted":
            await self._deleted(body, event["deleted_ts"])
        elif subtype in _SOMEONE_SPEAKING and not self._is_echo(event):
            message = self._message(event, body)
            if await self._needs_reply(message):
                await self._save(message_key(message.channel, message.ts), message)

    def _is_echo(self, event: Json) -> bool:
        """Our own post, or the mention that an edit sends besides its `message_changed`."""
        is_edited_mention = event["type"] == "app_mention" and "edited" in event
        return is_edited_mention or self._services.me.wrote(event)

    async def _edited(self, body: Json) -> None:
        event = body["event"]
        if self._services.me.wrote(event["message"]):
            return
        message = self._message(event["message"], body)
        previous = event.get("previous_message")
        if previous and message.says_the_same_as(
            self._message({"ts": message.ts} | previous, body)
        ):
            return  # A link preview, or a reply count.
        if await self._needs_reply(message) or await self._was_taken_up(message):
            key = f"edit:{message.channel}:{message.ts}:{event.get('event_ts') or event['ts']}"
            await self._save(key, message, is_edit=True)

    async def _deleted(self, body: Json, ts: str) -> None:
        previous = body["event"].get("previous_message") or {}
        message = self._message(previous | {"ts": ts}, body)
        if await self._needs_reply(message) or await self._was_taken_up(message):
            key, task = (
                message_key(message.channel, ts),
                ForgetMessage(channel=message.channel, ts=ts),
            )
            # The message itself may yet come, as a retry, and then finds its key taken.
            await self._queue.add(key, lane_of(message), task)
            await self._queue.cancel(key)
            await self._queue.add(f"delete:{message.channel}:{ts}", await self._lane(message), task)

    def _message(self, message: Json, body: Json) -> Message:
        return Message.from_slack(
            message, body["event"]["channel"], self._services.me.user_id, body
        )

    async def _needs_reply(self, message: Message) -> bool:
        services = self._services
        if message.asked:
            return True
        if not services.settings.may_speak_in(message.channel):
            log.debug("Silent on %s by the settings", message.ts)
            return False
        if message.files_to_read:
            return True
        release = None
        if message.in_thread:
            release = await services.store.replies.release_of_thread(
                message.channel, message.thread_ts
            )
        diagnosis = (await services.answer_to(message.text, release)).diagnosis
        if not diagnosis.confident:
            log.debug("Silent on %s by the rule %s", message.ts, diagnosis.why[-1][1].rule)
        return diagnosis.confident

    async def _was_taken_up(self, message: Message) -> bool:
        store = self._services.store
        return bool(
            await store.jobs.lane_of(message_key(message.channel, message.ts))
            or await store.replies.to_message(message.channel, message.ts)
            or await store.sightings.of_message(message.channel, message.ts)
        )

    async def _lane(self, message: Message) -> str:
        """A change waits for the message's own job, even if it took away the message's file."""
        key = message_key(message.channel, message.ts)
        return await self._services.store.jobs.lane_of(key) or lane_of(message)

    async def _save(self, key: str, message: Message, is_edit: bool = False) -> None:
        """Masking cannot be complete, so only the message's address is stored."""
        address = message.model_copy(update={"text": "", "files": []})
        saved = AnswerMessage(message=address, is_edit=is_edit, is_whole=False)
        lane = await self._lane(message) if is_edit else lane_of(message)
        await self._queue.add(key, lane, saved, AnswerMessage(message=message, is_edit=is_edit))
