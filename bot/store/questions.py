"""How many questions got no answer. Their text is not kept."""

import time

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.database import upsert
from bot.store.model import ChannelVisibility
from bot.store.schema import unanswered


class Questions:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def count_unanswered(self, here: ChannelVisibility, message_ts: str, kind: str) -> None:
        """A job that is run again counts once."""
        row = {"channel": here.channel, "message_ts": message_ts, "public": here.is_public}
        async with self._engine.begin() as connection:
            insert = upsert(connection, unanswered).values(**row, kind=kind, asked_at=time.time())
            await connection.execute(insert.on_conflict_do_nothing())

    async def public_unanswered(self) -> list[tuple[str, str, int]]:
        """The count for each channel and kind."""
        groups = unanswered.c.channel, unanswered.c.kind
        query = select(*groups, func.count()).where(unanswered.c.public).group_by(*groups)
        async with self._engine.connect() as connection:
            return [
                (channel, kind, count) for channel, kind, count in await connection.execute(query)
            ]

    async def expire(self, before: float) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(delete(unanswered).where(unanswered.c.asked_at < before))
