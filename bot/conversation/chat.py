"""All that a conversation needs of Slack."""

from contextlib import AbstractAsyncContextManager
from typing import IO, Protocol

from bot.conversation.message import File, Message
from bot.store.model import ChannelVisibility


class Chat(Protocol):
    def download(self, file: File, limit: int) -> AbstractAsyncContextManager[IO[bytes]]:
        """A `UserError` says why there is no content."""

    async def thread(self, channel: str, thread_ts: str) -> list[Message]:
        """Oldest first, and empty if it cannot be read."""

    async def visibility(self, channel: str) -> ChannelVisibility: ...

    def permalink(self, channel: str, ts: str, thread_ts: str | None = None) -> str | None: ...
