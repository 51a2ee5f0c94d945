"""Saving the work that an event needs, before Slack is acknowledged."""

from bot.conversation.message import Message
from bot.slack.chat import replier
from bot.slack.delivery.queue import Queue
from bot.slack.delivery.tasks import AnswerMessage, ForgetMessage, lane_of, message_key
from bot.slack.payloads.messages import Deleted, Edited, Posted
from bot.slack.services import Services


class Intake:
    def __init__(self, services: Services, queue: Queue) -> None:
        self._store = services.store
        self._may_reply = replier(services).may_reply
        self._queue = queue

    async def receive(self, event: Posted | Edited | Deleted | None) -> None:
        match event:
            case Posted(message) if await self._may_reply(message):
                await self._save(
                    message_key(message.channel, message.ts), lane_of(message), message
                )
            case Edited(message, event_ts) if await self._matters(message):
                key = f"edit:{message.channel}:{message.ts}:{event_ts}"
                await self._save(key, await self._lane(message), message, is_edit=True)
            case Deleted(message) if await self._matters(message):
                key = message_key(message.channel, message.ts)
                task = ForgetMessage(channel=message.channel, ts=message.ts)
                # The message itself may yet come, as a retry, and then finds its key taken.
                await self._queue.add(key, lane_of(message), task)
                await self._queue.cancel(key)
                key = f"delete:{message.channel}:{message.ts}"
                await self._queue.add(key, await self._lane(message), task)

    async def _matters(self, message: Message) -> bool:
        """A changed message matters if it needs a reply now, or was taken up before."""
        store = self._store
        return bool(
            await self._may_reply(message)
            or await store.jobs.lane_of(message_key(message.channel, message.ts))
            or await store.replies.to_message(message.channel, message.ts)
            or await store.sightings.of_message(message.channel, message.ts)
        )

    async def _lane(self, message: Message) -> str:
        """A change waits for the message's own job, even if it took away the message's file."""
        key = message_key(message.channel, message.ts)
        return await self._store.jobs.lane_of(key) or lane_of(message)

    async def _save(self, key: str, lane: str, message: Message, is_edit: bool = False) -> None:
        """Masking cannot be complete, so only the message's address is stored."""
        address = message.model_copy(update={"text": "", "files": []})
        saved = AnswerMessage(message=address, is_edit=is_edit, is_whole=False)
        await self._queue.add(key, lane, saved, AnswerMessage(message=message, is_edit=is_edit))
