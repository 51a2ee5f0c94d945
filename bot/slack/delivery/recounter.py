"""Keeping the count of repeats on a posted card up to date."""

import asyncio
import uuid

from bot.slack.api import TryLater
from bot.slack.delivery.queue import Queue
from bot.slack.delivery.tasks import (
    RecountCard,
)
from bot.slack.redraw import card_lock
from bot.slack.render import with_repeats
from bot.slack.services import Services
from bot.store.jobs import Job
from bot.store.model import Reply

# Slack allows a workspace 50 reads of a thread a minute, and 50 updates. A recount takes one of
# each, so all cards on all replicas take turns in one lane, and leave some for replies.
RECOUNT_SECONDS = 2
RECOUNT_LANE = "recounts"


class Recounter:
    def __init__(self, services: Services, queue: Queue) -> None:
        self._api = services.api
        self._replies = services.store.replies
        self._sightings = services.store.sightings
        self._queue = queue

    async def recount_cards_of(self, channel: str, message_ts: str, other_than: str | None) -> None:
        """For a message that was counted on an earlier one's card, and is about not to be."""
        for seen in await self._sightings.of_message(channel, message_ts):
            if seen.reply_ts and seen.reply_ts != other_than:
                for card in await self._replies.cards_in_thread(
                    channel, seen.thread_ts, [seen.identity]
                ):
                    await self.recount_soon(channel, card)

    async def recount_soon(self, channel: str, card: Reply) -> None:
        if not card.withdrawn:
            await self._queue_recount(RecountCard(channel=channel, card=card), RECOUNT_LANE)

    async def _queue_recount(self, task: RecountCard, lane: str) -> None:
        prefix = f"recount:{task.channel}:{task.card.reply_ts}:"
        # One that has yet to start will count this repeat too.
        if not await self._queue.is_waiting(prefix):
            await self._queue.add_later(prefix + uuid.uuid4().hex, lane, task, delay=0)

    async def recount_in_turn(self, task: RecountCard, job: Job) -> None:
        await asyncio.sleep(RECOUNT_SECONDS)
        try:
            async with card_lock(task.channel, task.card.reply_ts):
                await self._recount(task.channel, task.card)
        except TryLater as failure:
            if job.lane != RECOUNT_LANE or failure.code == "ratelimited":
                raise
            # A card in trouble is retried in a lane of its own, and holds up no other.
            await self._queue_recount(task, f"recount:{task.channel}:{task.card.reply_ts}")

    async def _recount(self, channel: str, card: Reply) -> None:
        """The card is read back from Slack, because what it quotes is stored nowhere else."""
        count, last = await self._sightings.on_card(channel, card.thread_ts, card.reply_ts)
        thread = await self._api.thread(
            channel, card.thread_ts, since=card.reply_ts, until=card.reply_ts
        )
        posted = next((message for message in thread if message["ts"] == card.reply_ts), None)
        if posted is None:
            await self._replies.forget_card(channel, card)
            return
        variants = await self._sightings.variants_on(channel, card.thread_ts, card.reply_ts)
        updated = with_repeats(
            posted.get("text", ""), posted.get("blocks") or [], count, last, len(variants)
        )
        # On a card that went as plain text, a block would hide that text.
        if posted.get("blocks") and updated.blocks != posted["blocks"]:
            await self._api.update(channel, card.reply_ts, updated)
