"""Which channels are public, and which are shared with another organisation."""

import asyncio
import time

from bot.conversation.message import Message
from bot.slack.api import SlackApi, SlackError
from bot.store.model import ChannelVisibility

# A channel can turn private, or be shared, at any time.
CACHE_SECONDS = 60
MAX_CACHED = 5000
TIMEOUT_SECONDS = 2


class Channels:
    def __init__(self, api: SlackApi, probes_dms: bool = False) -> None:
        self._api = api
        self._probes_dms = probes_dms
        self._known: dict[str, tuple[float, ChannelVisibility]] = {}

    async def visibility(self, channel: str) -> ChannelVisibility:
        expires, place = self._known.get(channel, (0, ChannelVisibility(channel)))
        # Asking about a DM would need another scope, and a DM is never public.
        if expires < time.monotonic() and not channel.startswith("D"):
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    info = (await self._api.call("conversations.info", channel=channel))["channel"]
            except (SlackError, TimeoutError):
                return ChannelVisibility(channel)
            is_shared = any(info.get(flag) for flag in ("is_ext_shared", "is_pending_ext_shared"))
            is_private = info.get("is_private", True) or info.get("is_im") or info.get("is_mpim")
            # In Enterprise Grid, a channel can also be shared among one organisation's workspaces.
            has_others = is_shared or info.get("is_shared") or info.get("is_org_shared")
            place = ChannelVisibility(
                channel, not (is_private or is_shared), not is_shared, not has_others
            )
            self._remember(place)
        return place

    async def visibility_for(self, channel: str, is_private: bool) -> ChannelVisibility:
        """For a command. A DM may be shared, so only what its caller alone sees is trusted."""
        if channel.startswith("D") and channel not in self._known:
            is_own = self._probes_dms and await self._is_own_dm(channel)
            return ChannelVisibility(channel, sees_others=is_private, is_workspace_only=is_own)
        return await self.visibility(channel)

    async def visibility_of(self, message: Message) -> ChannelVisibility:
        """What the event says is newer than the cache, and counts where it is stricter."""
        if message.is_dm:
            place = ChannelVisibility(message.channel, sees_others=True, is_workspace_only=True)
        else:
            place = await self.visibility(message.channel)
        stricter = ChannelVisibility(
            message.channel,
            place.is_public and not (message.said_private or message.said_shared),
            place.sees_others and not message.said_shared,
            place.is_workspace_only and not message.said_shared,
        )
        if stricter != place or message.is_dm:
            self._remember(stricter)
        return stricter

    async def _is_own_dm(self, channel: str) -> bool:
        """Slack looks for a thread only in a DM that the bot is in, so with no third person."""
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self._api.thread(channel, f"{time.time():.6f}")
        except (SlackError, TimeoutError):
            return False
        return True

    def _remember(self, place: ChannelVisibility) -> None:
        if len(self._known) >= MAX_CACHED:
            self._known.clear()
        self._known[place.channel] = (time.monotonic() + CACHE_SECONDS, place)
