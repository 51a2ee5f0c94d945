"""Where and when each error was seen."""

import time
from collections import Counter
from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, delete, desc, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store.database import upsert
from bot.store.model import ChannelVisibility, SeenBefore, Sighting, SightingCount
from bot.store.schema import sightings, tallies

MAX_PER_THREAD = 200
EXPIRY_BATCH = 500
# A tally's time can be of this very thread, or of a deleted message, so a few are compared.
LATEST_CANDIDATES = 3


def visible_from(place: ChannelVisibility, table: Table) -> ColumnElement[bool]:
    here = table.c.channel == place.channel
    return here | table.c.public if place.sees_others else here


class Sightings:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def of_message(self, channel: str, message_ts: str) -> list[Sighting]:
        return await self._select(channel, sightings.c.message_ts == message_ts)

    async def in_thread(self, channel: str, thread_ts: str) -> list[Sighting]:
        """Oldest first."""
        return await self._select(channel, sightings.c.thread_ts == thread_ts)

    async def on_card(self, channel: str, thread_ts: str, reply_ts: str) -> tuple[int, float]:
        """How many messages a card stands for, and the time of the last."""
        query = select(func.count(), func.max(sightings.c.seen_at)).where(
            sightings.c.channel == channel,
            sightings.c.thread_ts == thread_ts,
            sightings.c.reply_ts == reply_ts,
        )
        async with self._engine.connect() as connection:
            count, last = (await connection.execute(query)).one()
            return count, last or 0

    async def variants_on(self, channel: str, thread_ts: str, reply_ts: str) -> list[str]:
        card = {"channel": channel, "thread_ts": thread_ts, "reply_ts": reply_ts}
        query = select(sightings.c.variant).filter_by(**card).distinct()
        async with self._engine.connect() as connection:
            return list(filter(None, await connection.scalars(query)))

    async def take_off_card(self, channel: str, thread_ts: str, reply_ts: str) -> None:
        card = {"channel": channel, "thread_ts": thread_ts, "reply_ts": reply_ts}
        async with self._engine.begin() as connection:
            await connection.execute(sightings.update().filter_by(**card).values(reply_ts=None))

    async def tallies(
        self, identities: Collection[str], place: ChannelVisibility
    ) -> list[SightingCount]:
        """The counts by channel that this place may see, latest first."""
        return await self._tallies(
            tallies.c.identity.in_(identities) & visible_from(place, tallies)
        )

    async def public_tallies(self) -> list[SightingCount]:
        return await self._tallies(tallies.c.public)

    async def seen_before(
        self, counted: list[SightingCount], channel: str, thread_ts: str | None
    ) -> SeenBefore | None:
        """What these tallies amount to, leaving out the given thread."""
        identities = {tally.identity for tally in counted}
        is_here = (sightings.c.channel == channel) & (sightings.c.thread_ts == (thread_ts or ""))
        latest = []
        async with self._engine.connect() as connection:
            for tally in counted[:LATEST_CANDIDATES]:
                found = await connection.execute(
                    select(sightings.c.seen_at, sightings.c.channel, sightings.c.thread_ts)
                    .where(_counted_by(sightings, tally.identity, tally.channel, tally.public))
                    .where(~is_here)
                    .order_by(sightings.c.seen_at.desc())
                    .limit(1)
                )
                latest += [tuple(row) for row in found]
            if not latest:
                return None
            # Not in the WHERE, lest the database pick the index by identity and scan it.
            in_thread = await connection.execute(
                select(func.count().filter(sightings.c.identity.in_(identities))).where(is_here)
            )
            count = sum(tally.total for tally in counted) - in_thread.scalar_one()
        seen_at, latest_channel, latest_thread = max(latest)
        return SeenBefore(count, latest_channel, latest_thread, seen_at)

    async def expire(self, before: float) -> None:
        """In batches, so that replies are not kept waiting."""
        old = select(sightings.c.id).where(sightings.c.seen_at < before).limit(EXPIRY_BATCH)
        removed = EXPIRY_BATCH
        while removed == EXPIRY_BATCH:
            async with self._engine.begin() as connection:
                removed = await remove_sightings(connection, sightings.c.id.in_(old))

    async def _select(self, channel: str, condition: ColumnElement[bool]) -> list[Sighting]:
        query = select(sightings).where(sightings.c.channel == channel, condition)
        order, half = (sightings.c.message_ts, sightings.c.id), MAX_PER_THREAD // 2
        async with self._engine.connect() as connection:
            rows = list(await connection.execute(query.order_by(*order).limit(half)))
            # Of a long run of repeats, the first errors matter as much as the last.
            if len(rows) == half:
                last = await connection.execute(query.order_by(*map(desc, order)).limit(half))
                rows += [row for row in reversed(last.all()) if row not in rows]
        return [
            Sighting(
                row.identity,
                row.template,
                row.release,
                tuple(filter(None, row.ids.split(","))),
                row.thread_ts,
                row.message_ts,
                row.reply_ts,
                row.variant,
            )
            for row in rows
        ]

    async def _tallies(self, condition: ColumnElement[bool]) -> list[SightingCount]:
        query = select(tallies).where(condition).order_by(tallies.c.last_seen.desc())
        async with self._engine.connect() as connection:
            return [SightingCount(**row) for row in (await connection.execute(query)).mappings()]


async def add_sightings(
    connection: AsyncConnection, place: ChannelVisibility, seen: list[Sighting]
) -> None:
    now = time.time()
    where = {"channel": place.channel, "public": place.is_public}
    added = []
    for sighting in seen:
        row = vars(sighting) | where | {"ids": ",".join(sighting.ids), "seen_at": now}
        insert = upsert(connection, sightings).values(row).on_conflict_do_nothing()
        if (await connection.execute(insert)).rowcount:
            added.append(sighting)
    # In one order everywhere, so that two replicas cannot deadlock over the tallies.
    for sighting in sorted(added, key=lambda sighting: sighting.identity):
        await connection.execute(
            upsert(connection, tallies)
            .values(identity=sighting.identity, template=sighting.template, **where)
            .values(total=1, last_seen=now)
            .on_conflict_do_update(
                index_elements=list(tallies.primary_key),
                set_={"total": tallies.c.total + 1, "last_seen": now},
            )
        )


async def remove_sightings(connection: AsyncConnection, condition: ColumnElement[bool]) -> int:
    key = (sightings.c.identity, sightings.c.channel, sightings.c.public)
    rows = await connection.execute(delete(sightings).where(condition).returning(*key))
    removed = Counter(tuple(row) for row in rows)
    for tally, count in sorted(removed.items()):
        this = _counted_by(tallies, *tally)
        await connection.execute(tallies.update().where(this).values(total=tallies.c.total - count))
        await connection.execute(delete(tallies).where(this, tallies.c.total <= 0))
    return removed.total()


def _counted_by(table: Table, identity: str, channel: str, public: bool) -> ColumnElement[bool]:
    return (
        (table.c.identity == identity) & (table.c.channel == channel) & (table.c.public == public)
    )
