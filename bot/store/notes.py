"""What fixed an error, in the words of whoever fixed it. Notes never expire."""

import time
from collections.abc import Collection

from sqlalchemy import ColumnElement, and_, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.model import ChannelVisibility, Note
from bot.store.schema import notes
from bot.store.sightings import visible_from

MAX_NOTES = 50


class Notes:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def add(
        self, identity: str, place: ChannelVisibility, author: str, name: str, text: str
    ) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(
                insert(notes).values(
                    identity=identity,
                    channel=place.channel,
                    public=place.is_public,
                    author=author,
                    author_name=name,
                    text=text,
                    written_at=time.time(),
                )
            )

    async def about(self, identities: Collection[str], place: ChannelVisibility) -> list[Note]:
        """Those that this place may see, newest first."""
        return await self._select(notes.c.identity.in_(identities) & visible_from(place, notes))

    async def search(self, keywords: Collection[str], place: ChannelVisibility) -> list[Note]:
        """Those with all the keywords that this place may see, newest first."""
        has_all = (notes.c.text.icontains(keyword, autoescape=True) for keyword in keywords)
        return await self._select(and_(visible_from(place, notes), *has_all))

    async def own(self, id: int, author: str) -> Note | None:
        return next(iter(await self._select(_is_own(id, author))), None)

    async def edit(self, id: int, author: str, text: str) -> bool:
        """False unless the note exists and is the author's."""
        async with self._engine.begin() as connection:
            edit = update(notes).where(_is_own(id, author)).values(text=text)
            return (await connection.execute(edit)).rowcount == 1

    async def remove(self, id: int, author: str) -> bool:
        async with self._engine.begin() as connection:
            return (
                await connection.execute(delete(notes).where(_is_own(id, author)))
            ).rowcount == 1

    async def _select(self, condition: ColumnElement[bool]) -> list[Note]:
        query = select(notes).where(condition).order_by(notes.c.id.desc()).limit(MAX_NOTES)
        async with self._engine.connect() as connection:
            return [Note(**row) for row in (await connection.execute(query)).mappings()]


def _is_own(id: int, author: str) -> ColumnElement[bool]:
    return (notes.c.id == id) & (notes.c.author == author)
