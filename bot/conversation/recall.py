"""What the bot remembers of an error, as far as a channel may see."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.conversation.chat import Chat
from bot.diagnose.model import Finding
from bot.present.memory import FixNote, Memory
from bot.store import Store
from bot.store.database import DATABASE_ERRORS
from bot.store.model import ChannelVisibility, Note

log = logging.getLogger(__name__)

MAX_NOTES_SHOWN = 2
MAX_NOTES_FOUND = 5
# Each other channel is asked about again, in case it has since turned private.
MAX_OTHER_CHANNELS = 25


@dataclass(frozen=True)
class Recall:
    chat: Chat
    store: Store
    here: ChannelVisibility

    async def memory_of(self, finding: Finding, thread_ts: str | None) -> Memory:
        # What was kept under the bare message may be of any of its causes.
        bare = (finding.entry.aliases | finding.former_identities) - finding.aliases
        return await self.memory_under(finding.aliases, bare, thread_ts)

    async def memory_under(self, own: set[str], bare: set[str], thread_ts: str | None) -> Memory:
        try:
            return await self._memory_under(own, bare, thread_ts)
        except DATABASE_ERRORS:
            log.warning("The database is out of reach, so this card has no history")
            return Memory()

    async def notes_with(self, keywords: list[str]) -> list[tuple[str, FixNote]]:
        """Each with its error's identity."""
        notes = await self.store.notes.search(keywords, self.here) if keywords else []
        visible = await self._still_visible(note.channel for note in notes)
        return [(n.identity, _shown(n)) for n in notes if n.channel in visible][:MAX_NOTES_FOUND]

    async def _memory_under(self, own: set[str], bare: set[str], thread_ts: str | None) -> Memory:
        notes = await self.store.notes.about(own | bare, self.here)
        tallies = await self.store.sightings.tallies(own | bare, self.here)
        visible = await self._still_visible(
            [*(n.channel for n in notes), *(t.channel for t in tallies)]
        )

        def notes_under(identities: set[str]) -> tuple[FixNote, ...]:
            found = [_shown(n) for n in notes if n.channel in visible and n.identity in identities]
            return tuple(found[:MAX_NOTES_SHOWN])

        memory = Memory(notes_under(own), notes_under(bare))
        for identities in (own, bare):
            counted = [t for t in tallies if t.channel in visible and t.identity in identities]
            if counted and (
                seen := await self.store.sightings.seen_before(
                    counted, self.here.channel, thread_ts
                )
            ):
                return replace(
                    memory,
                    times_seen=seen.count,
                    is_any_cause=identities is bare,
                    last_seen_at=seen.seen_at,
                    last_seen_url=self.chat.permalink(seen.channel, seen.thread_ts),
                )
        return memory

    async def _still_visible(self, channels: Iterable[str]) -> set[str]:
        others = [c for c in dict.fromkeys(channels) if c != self.here.channel][:MAX_OTHER_CHANNELS]
        now = await asyncio.gather(*map(self.chat.visibility, others))
        return {self.here.channel, *(other.channel for other in now if other.is_public)}


def _shown(note: Note) -> FixNote:
    return FixNote(note.id, note.author_name, note.written_at, note.text)
