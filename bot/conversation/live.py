"""Who may see facts from the cluster, and the cards that gain them once they are posted."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.present import status
from bot.present.sections import Card
from bot.settings import Settings
from bot.store.model import ChannelVisibility


@dataclass(frozen=True)
class LiveCard(Card):
    """It is sent as it is, since a card never waits for the cluster."""

    # The same card with the cluster's facts, or None if there are none to add.
    with_facts: Callable[[], Awaitable[Card | None]]

    @classmethod
    def of(cls, card: Card, with_facts: Callable[[], Awaitable[Card | None]]) -> "LiveCard":
        return cls(card.kind, card.title, card.sections, with_facts)

    def news_in(self, later: Card) -> Card:
        """For where a message cannot be changed."""
        added = tuple(section for section in later.sections if section not in self.sections)
        return Card(later.kind, later.title, added)


def wrapped(inner: Card, wrap: Callable[[Card], Card]) -> Card:
    """A card around another, which gains whatever that one gains."""
    if not isinstance(inner, LiveCard):
        return wrap(inner)

    async def with_facts() -> Card | None:
        later = await inner.with_facts()
        return later and wrap(later)

    return LiveCard.of(wrap(inner), with_facts)


def refusal(settings: Settings, here: ChannelVisibility, is_outsider: bool) -> str | None:
    """Why nothing from the cluster may show here, if it may not."""
    if settings.cluster_url is None:
        return status.NO_CLUSTER
    if is_outsider:
        return status.OUTSIDER
    if settings.cluster_channels and here.channel not in settings.cluster_channels:
        return status.NOT_CHOSEN
    return None if here.is_workspace_only else status.NOT_INTERNAL
