"""`/rw-status`, and its Share button."""

from bot.errors import UserError
from bot.slack.listeners.answering import cards_for, share, tell
from bot.slack.payloads.requests import Click, Command
from bot.slack.services import Services


async def show_status(services: Services, command: Command) -> None:
    cards = await cards_for(services, command.caller, is_private=True)
    await tell(services.api, command.caller, await cards.status(is_private=True))


async def share_status(services: Services, click: Click) -> None:
    """The button carries no facts: who may see them is decided again, and they are read again."""
    cards = await cards_for(services, click.caller, is_private=False)
    if cards.cluster_refusal:
        raise UserError(cards.cluster_refusal)
    await share(services.api, click.caller, await cards.status(is_private=False))
