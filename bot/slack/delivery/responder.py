"""Carrying out jobs. Any of them may be cut off and run again, and must not then post twice."""

import asyncio
import logging
import time
import uuid
from contextlib import suppress
from dataclasses import replace

from bot.conversation.decisions import Silence
from bot.conversation.live import LiveCard
from bot.conversation.message import Message
from bot.conversation.replies import Draft, Repeat
from bot.present.sections import Card, notice
from bot.slack import metrics
from bot.slack.api import Refused, SlackError, TryLater, retry_briefly
from bot.slack.blocks import Post
from bot.slack.chat import replier
from bot.slack.delivery.queue import Queue, cancel_all
from bot.slack.delivery.recounter import Recounter
from bot.slack.delivery.tasks import (
    AnswerMessage,
    ForgetMessage,
    IndexReleases,
    RecountCard,
    Task,
    lane_of,
    marker,
)
from bot.slack.payloads.messages import has_marker, message_of
from bot.slack.redraw import add_live_facts, card_lock
from bot.slack.render import render
from bot.slack.services import Services
from bot.store.jobs import Job
from bot.store.model import ChannelVisibility, Reply, Sighting

log = logging.getLogger(__name__)

MAX_DOWNLOAD_ATTEMPTS = 3


class Responder:
    def __init__(self, services: Services, queue: Queue) -> None:
        self._services = services
        self._api = services.api
        self._replies = services.store.replies
        self._sightings = services.store.sightings
        self._queue = queue
        self._recounter = Recounter(services, queue)
        self._started_at = time.time()
        self._awaiting_cluster: set[asyncio.Task[None]] = set()

    async def handle(self, task: Task, job: Job) -> None:
        match task:
            case AnswerMessage():
                await self._answer(task, job)
            case ForgetMessage():
                await self._forget(task.channel, task.ts)
            case RecountCard():
                await self._recounter.recount_in_turn(task, job)
            case IndexReleases():
                await self._index(task)

    async def close(self) -> None:
        await cancel_all(self._awaiting_cluster)

    async def apologise(self, task: Task, job: Job) -> None:
        if isinstance(task, AnswerMessage) and task.message.asked:
            sorry = notice("failure", "Sorry, I failed on this one. My log has the reason.")
            if not await self._find_reply(task.message):
                await retry_briefly(lambda: self._post(task.message, sorry, job), repeatable=False)

    async def _answer(self, task: AnswerMessage, job: Job) -> None:
        message = task.message
        own = await self._replies.to_message(message.channel, message.ts)
        if own and not task.is_edit:
            return
        if not task.is_whole:
            read = await self._read_again(message)
            if read is None and not message.text:
                await self._tell_it_is_lost(message, job)
                return
            message = read or message
        place = await self._services.channels.visibility_of(message)
        last_try = job.attempts >= MAX_DOWNLOAD_ATTEMPTS
        outcome = await replier(self._services, last_try).reply(message, place)
        if isinstance(outcome, Draft):
            if not (own and own.withdrawn and own.identity == outcome.identity):
                await self._show(message, place, outcome, own, job, task.is_edit)
                await self._index_soon(message, outcome.to_index)
            return
        if isinstance(outcome, Silence) and outcome.keeps_card:
            return
        if task.is_edit:
            await self._forget(message.channel, message.ts)
        if isinstance(outcome, Repeat):
            await self._count_repeat(message, place, outcome)

    async def _index_soon(self, message: Message, releases: tuple[str, ...]) -> None:
        if releases:
            bare = message.model_copy(update={"text": "", "files": []})
            key = f"index:{message.channel}:{message.ts}:{','.join(releases)}"
            task = IndexReleases(releases=releases, message=bare)
            await self._queue.add_later(key, f"index:{releases[0]}", task, delay=0)

    async def _index(self, task: IndexReleases) -> None:
        """An index takes seconds and the history minutes, so the card is updated after each."""
        again = AnswerMessage(message=task.message, is_edit=True, is_whole=False)
        lane, indexer = lane_of(task.message), self._services.indexer
        await indexer.add(task.releases)
        await self._queue.add_later(f"again:{uuid.uuid4().hex}", lane, again, delay=0)
        if await indexer.extend_history(task.releases):
            await self._queue.add_later(f"again:{uuid.uuid4().hex}", lane, again, delay=0)

    async def _read_again(self, message: Message) -> Message | None:
        with suppress(Refused):
            for raw in await self._api.thread(message.channel, message.thread_ts, since=message.ts):
                if raw["ts"] == message.ts:
                    read = message_of(raw, message.channel, self._services.me)
                    return message.model_copy(update={"text": read.text, "files": read.files})
            # It was deleted.
            return message.model_copy(update={"text": "", "files": [], "asked": False})
        return None

    async def _tell_it_is_lost(self, message: Message, job: Job) -> None:
        if message.asked:
            said = "I restarted, and Slack will not show me that message again. Please ask again."
            await self._post(message, notice("failure", said), job)

    async def _count_repeat(
        self, message: Message, place: ChannelVisibility, repeat: Repeat
    ) -> None:
        card = repeat.card
        seen = _on_card(repeat.sightings, card)
        await self._replies.record(place, message.ts, card, [] if card.withdrawn else seen)
        await self._recounter.recount_soon(message.channel, card)
        metrics.ANSWERS.labels("repeat").inc()

    async def _show(
        self,
        message: Message,
        place: ChannelVisibility,
        draft: Draft,
        own: Reply | None,
        job: Job,
        is_edit: bool,
    ) -> None:
        if own and own.identity != draft.identity:
            await self._promote_latest_repeat(message.channel, own)
        reply_ts = None
        if own and not own.withdrawn:
            reply_ts = await self._update(message, own.reply_ts, draft.card)
        if reply_ts is None and self._may_have_replied(message, job):
            reply_ts = await self._find_reply(message)
            if reply_ts and is_edit:
                reply_ts = await self._update(message, reply_ts, draft.card)
        reply_ts = reply_ts or await self._post(message, draft.card, job)
        if reply_ts is None:
            return
        reply = Reply(message.ts, message.thread_ts, reply_ts, draft.identity, message.from_bot)
        await self._recounter.recount_cards_of(message.channel, message.ts, other_than=reply_ts)
        seen = _on_card(draft.sightings, reply)
        await self._replies.record(place, message.ts, reply, seen)
        if own:
            await self._recounter.recount_soon(message.channel, reply)
        metrics.ANSWERS.labels(draft.card.kind).inc()
        # Not a job, which would hold up its thread while the cluster hangs. It only ever edits.
        if isinstance(draft.card, LiveCard):
            task = asyncio.create_task(self._add_live_facts(message.channel, reply, draft.card))
            self._awaiting_cluster.add(task)
            task.add_done_callback(self._awaiting_cluster.discard)

    async def _add_live_facts(self, channel: str, reply: Reply, card: LiveCard) -> None:
        try:
            if await add_live_facts(self._api, channel, reply.thread_ts, reply.reply_ts, card):
                count, _ = await self._sightings.on_card(channel, reply.thread_ts, reply.reply_ts)
                # Another replica may have written a newer count in the same moment.
                if count > 1:
                    await self._recounter.recount_soon(channel, reply)
        except Exception:
            log.exception("Could not add the cluster's facts to a card")

    async def _update(self, message: Message, reply_ts: str, card: Card) -> str | None:
        """None if the reply is no longer there."""
        async with card_lock(message.channel, reply_ts):
            is_there = await self._api.update_or_delete(
                message.channel, reply_ts, _marked(card, message)
            )
        return reply_ts if is_there else None

    def _may_have_replied(self, message: Message, job: Job) -> bool:
        """A message from before this start may have been answered from a disk since wiped."""
        return job.unsure or float(message.ts) < self._started_at < job.created_at

    async def _find_reply(self, message: Message) -> str | None:
        channel, mark = message.channel, marker(message.channel, message.ts)
        # Where the bot may post but not read, a second reply is better than none.
        with suppress(Refused):
            for other in await self._api.thread(channel, message.thread_ts, since=message.ts):
                if self._services.me.wrote(other) and has_marker(other, mark):
                    return str(other["ts"])
        return None

    async def _post(self, message: Message, card: Card, job: Job) -> str | None:
        """The reply's `ts`, or None if the thread is gone."""
        # If this process was frozen for a while, another replica may have answered meanwhile.
        if not await self._services.store.jobs.is_safely_held(job):
            raise TryLater("chat.postMessage", "lease_ending", None, unsure=False)
        channel, mark = message.channel, marker(message.channel, message.ts)
        metadata = {"event_type": "rwbot_reply", "event_payload": {"marker": mark}}
        sent = await self._api.post(
            channel, message.thread_ts, _marked(card, message), metadata=metadata
        )
        # Slack puts a reply to a deleted message in the channel, and reports no error.
        if "message" in sent and not sent["message"].get("thread_ts"):
            with suppress(SlackError):
                if not await self._api.thread(channel, message.thread_ts):
                    await self._api.delete(channel, sent["ts"])
                    return None
        return str(sent["ts"])

    async def _forget(self, channel: str, message_ts: str) -> None:
        own = await self._replies.to_message(channel, message_ts)
        if own and not own.withdrawn:
            # In an archived channel the card must stay, but what was stored can still go.
            with suppress(Refused):
                await self._api.delete(channel, own.reply_ts)
            await self._promote_latest_repeat(channel, own)
        await self._recounter.recount_cards_of(
            channel, message_ts, other_than=own.reply_ts if own else None
        )
        await self._replies.forget(channel, message_ts)

    async def _promote_latest_repeat(self, channel: str, card: Reply) -> None:
        """A card is going, or changing its error, so the latest of its repeats gets its own."""
        on_card = [
            seen
            for seen in await self._sightings.in_thread(channel, card.thread_ts)
            if seen.reply_ts == card.reply_ts and seen.message_ts != card.message_ts
        ]
        if on_card:
            latest = on_card[-1]
            is_new_alert = card.to_alert and card.thread_ts == card.message_ts
            message = Message(
                channel=channel,
                ts=latest.message_ts,
                thread_ts=latest.message_ts if is_new_alert else card.thread_ts,
                text=latest.template,
                from_bot=card.to_alert,
            )
            task = AnswerMessage(message=message, is_edit=True, is_whole=False)
            key = f"heir:{channel}:{card.reply_ts}:{latest.message_ts}"
            await self._queue.add_later(key, lane_of(message), task, delay=0)
        await self._sightings.take_off_card(channel, card.thread_ts, card.reply_ts)


def _marked(card: Card, message: Message) -> Post:
    post = render(card, message.thread_ts)
    first = post.blocks[0] | {"block_id": marker(message.channel, message.ts)}
    return replace(post, blocks=[first, *post.blocks[1:]])


def _on_card(sightings: list[Sighting], card: Reply) -> list[Sighting]:
    """They are filed under the card's thread, and the first is counted on the card."""
    return [
        replace(seen, thread_ts=card.thread_ts, reply_ts=None if number else card.reply_ts)
        for number, seen in enumerate(sightings)
    ]
