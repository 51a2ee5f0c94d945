"""Which message got which reply, so that cards can follow edits, deletions and repeats."""

import time
from collections.abc import Collection
from dataclasses import fields

from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store.database import upsert
from bot.store.model import ChannelVisibility, Reply, Sighting, WrongMatch
from bot.store.schema import replies, sightings, threads, wrong_matches
from bot.store.sightings import add_sightings, remove_sightings

# An alert that was quiet for this long, or has fired for this long, earns a new card.
ALERT_QUIET_SECONDS = 2 * 3600
ALERT_CARD_SECONDS = 24 * 3600
MAX_CARDS = 20

_REPLY = [replies.c[field.name] for field in fields(Reply)]


class Replies:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def to_message(self, channel: str, message_ts: str) -> Reply | None:
        return next(iter(await self._latest(channel, replies.c.message_ts == message_ts)), None)

    async def cards_in_thread(
        self, channel: str, thread_ts: str, identities: Collection[str]
    ) -> list[Reply]:
        in_thread = replies.c.thread_ts == thread_ts
        return await self._latest(channel, in_thread & replies.c.identity.in_(identities))

    async def cards_for_alert(self, channel: str, identities: Collection[str]) -> list[Reply]:
        now = time.time()
        return await self._latest(
            channel,
            replies.c.identity.in_(identities)
            & replies.c.to_alert
            & (replies.c.repeated_at > now - ALERT_QUIET_SECONDS)
            & (replies.c.posted_at > now - ALERT_CARD_SECONDS),
        )

    async def record(
        self, place: ChannelVisibility, message_ts: str, reply: Reply | None, seen: list[Sighting]
    ) -> None:
        """Sets all that is kept of one message. `reply` may be an earlier message's card."""
        channel, now = place.channel, time.time()
        async with self._engine.begin() as connection:
            await _forget(connection, channel, message_ts)
            if reply and reply.message_ts == message_ts:
                await connection.execute(
                    upsert(connection, replies)
                    .values(channel=channel, posted_at=now, repeated_at=now, **vars(reply))
                    .on_conflict_do_nothing()
                )
            elif reply:
                card = (replies.c.channel == channel) & (replies.c.message_ts == reply.message_ts)
                await connection.execute(update(replies).where(card).values(repeated_at=now))
            await add_sightings(connection, place, seen)

    async def record_unanswered(self, place: ChannelVisibility, seen: list[Sighting]) -> None:
        """Errors found by reading a thread. Those already known stay as they are."""
        async with self._engine.begin() as connection:
            await add_sightings(connection, place, seen)

    async def forget(self, channel: str, message_ts: str) -> None:
        async with self._engine.begin() as connection:
            await _forget(connection, channel, message_ts)

    async def forget_card(self, channel: str, card: Reply) -> None:
        """For a card that someone removed, so that the next repeat gets a new one."""
        this = (replies.c.channel == channel) & (replies.c.message_ts == card.message_ts)
        async with self._engine.begin() as connection:
            is_gone = (replies.c.reply_ts == card.reply_ts) & ~replies.c.withdrawn
            await connection.execute(delete(replies).where(this, is_gone))

    async def withdraw(self, wrong: WrongMatch) -> None:
        """The card's sightings go. Its reply stays, marked, so that repeats stay unanswered."""
        async with self._engine.begin() as connection:
            await connection.execute(
                upsert(connection, wrong_matches).values(vars(wrong)).on_conflict_do_nothing()
            )
            card = {
                "channel": wrong.channel,
                "thread_ts": wrong.thread_ts,
                "reply_ts": wrong.reply_ts,
            }
            await connection.execute(update(replies).filter_by(**card).values(withdrawn=True))
            shown = select(sightings.c.id).filter_by(**card)
            await remove_sightings(connection, sightings.c.id.in_(shown))

    async def public_wrong_matches(self) -> list[WrongMatch]:
        query = select(wrong_matches).where(wrong_matches.c.public)
        async with self._engine.connect() as connection:
            rows = await connection.execute(query.order_by(wrong_matches.c.reported_at.desc()))
            return [WrongMatch(**row) for row in rows.mappings()]

    async def release_of_thread(self, channel: str, thread_ts: str) -> str | None:
        query = select(threads.c.release).filter_by(channel=channel, thread_ts=thread_ts)
        async with self._engine.connect() as connection:
            release: str | None = await connection.scalar(query)
            return release

    async def set_release_of_thread(self, channel: str, thread_ts: str, release: str) -> None:
        named = {"release": release, "named_at": time.time()}
        async with self._engine.begin() as connection:
            await connection.execute(
                upsert(connection, threads)
                .values(channel=channel, thread_ts=thread_ts, **named)
                .on_conflict_do_update(index_elements=list(threads.primary_key), set_=named)
            )

    async def expire(self, before: float) -> None:
        async with self._engine.begin() as connection:
            for time_column in (
                replies.c.repeated_at,
                threads.c.named_at,
                wrong_matches.c.reported_at,
            ):
                await connection.execute(delete(time_column.table).where(time_column < before))

    async def _latest(self, channel: str, condition: ColumnElement[bool]) -> list[Reply]:
        query = select(*_REPLY).where(replies.c.channel == channel, condition)
        async with self._engine.connect() as connection:
            rows = await connection.execute(
                query.order_by(replies.c.posted_at.desc()).limit(MAX_CARDS)
            )
            return [Reply(*row) for row in rows]


async def _forget(connection: AsyncConnection, channel: str, message_ts: str) -> None:
    await connection.execute(delete(replies).filter_by(channel=channel, message_ts=message_ts))
    this = (sightings.c.channel == channel) & (sightings.c.message_ts == message_ts)
    await remove_sightings(connection, this)
