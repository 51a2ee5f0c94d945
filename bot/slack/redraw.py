"""Adding the cluster's facts to a posted card, without undoing what happened to it meanwhile."""

import asyncio
import logging
from weakref import WeakValueDictionary

from bot.conversation.live import LiveCard
from bot.slack.api import SlackApi, SlackError, retry_briefly
from bot.slack.blocks import Json
from bot.slack.render import in_place_of, render

log = logging.getLogger(__name__)

_locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()


def card_lock(channel: str, ts: str) -> asyncio.Lock:
    """Held by whoever changes a card, since some read it back first."""
    return _locks.setdefault((channel, ts), asyncio.Lock())


async def add_live_facts(
    api: SlackApi, channel: str, thread_ts: str | None, ts: str, card: LiveCard
) -> bool:
    """True if the card was changed. It is whole without the facts, so a failure is only logged."""

    async def redraw() -> bool:
        assert later
        async with card_lock(channel, ts):
            thread = await api.thread(channel, thread_ts or ts, since=ts, until=ts)
            posted = next((m.get("blocks") or [] for m in thread if m["ts"] == ts), [])
            # It may have been removed, moved on by a press, or changed by an edit of its paste.
            if _button_values(posted) != _button_values(render(card, thread_ts).blocks):
                return False
            await api.update(channel, ts, in_place_of(posted, render(later, thread_ts)))
            return True

    later = await card.with_facts()
    try:
        return later is not None and await retry_briefly(redraw)
    except SlackError as failure:
        log.warning("Could not add the cluster's facts to a card: %s", failure)
        return False


def _button_values(blocks: list[Json]) -> list[str]:
    """They say all that a card is about, and Slack gives them back as they were sent."""
    rows = (block["elements"] for block in blocks if block["type"] == "actions")
    return [button.get("value", "") for row in rows for button in row]
