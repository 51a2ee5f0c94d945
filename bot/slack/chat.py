"""Slack, as a conversation sees it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import IO

from bot.conversation.message import File, Message
from bot.conversation.replies import Replier
from bot.errors import UserError
from bot.slack.api import Refused, TryLater
from bot.slack.payloads.messages import message_of
from bot.slack.services import Services
from bot.store.model import ChannelVisibility


def replier(services: Services, last_try: bool = True) -> Replier:
    """Unless it is the `last_try`, a download that may work later raises `TryLater`."""
    return Replier(
        SlackChat(services, last_try),
        services.store,
        services.analyst,
        services.settings,
        services.indexer.would_add,
        services.cluster,
    )


@dataclass(frozen=True)
class SlackChat:
    services: Services
    last_try: bool

    @asynccontextmanager
    async def download(self, file: File, limit: int) -> AsyncIterator[IO[bytes]]:
        async with AsyncExitStack() as stack:
            try:
                content = await stack.enter_async_context(
                    self.services.downloader.download(file, limit)
                )
            except TryLater:
                if not self.last_try:
                    raise
                raise UserError("the download from Slack failed") from None
            yield content

    async def thread(self, channel: str, thread_ts: str) -> list[Message]:
        try:
            posted = await self.services.api.thread(channel, thread_ts)
        except Refused:
            return []
        return [message_of(raw, channel, self.services.me) for raw in posted]

    async def visibility(self, channel: str) -> ChannelVisibility:
        return await self.services.channels.visibility(channel)

    def permalink(self, channel: str, ts: str, thread_ts: str | None = None) -> str | None:
        return self.services.me.permalink(channel, ts, thread_ts)
