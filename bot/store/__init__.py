"""What the bot remembers, in SQL."""

import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.settings import Settings
from bot.store.database import open_database
from bot.store.jobs import Jobs
from bot.store.notes import Notes
from bot.store.questions import Questions
from bot.store.replies import Replies
from bot.store.sightings import Sightings


class Store:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.jobs = Jobs(engine, owner=uuid.uuid4().hex)
        self.replies = Replies(engine)
        self.sightings = Sightings(engine)
        self.notes = Notes(engine)
        self.questions = Questions(engine)

    async def expire(self, retention_days: int) -> None:
        before = time.time() - retention_days * 24 * 3600
        await self.sightings.expire(before)
        await self.replies.expire(before)
        await self.questions.expire(before)
        await self.jobs.forget_done()


@asynccontextmanager
async def open_store(settings: Settings) -> AsyncIterator[Store]:
    async with open_database(settings) as engine:
        yield Store(engine)
