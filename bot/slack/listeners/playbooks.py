"""The buttons of a playbook's card, and of the list of playbooks."""

from bot.catalog.playbook import Playbook
from bot.errors import UserError
from bot.present.buttons import PlaybookRef
from bot.present.playbook import PLAYBOOK_CHANGED, choice_card
from bot.present.sections import Card
from bot.slack.listeners.answering import (
    cards_for,
    publish,
    replace_clicked_message,
    share,
    tell,
    withdraw,
)
from bot.slack.listeners.notes import open_note_form
from bot.slack.payloads.requests import Caller, Click
from bot.slack.services import Services


async def list_playbooks(services: Services, click: Click) -> None:
    await tell(services.api, _caller(click), _list(services, click, "Which is closest?"))


async def open_playbook(services: Services, click: Click) -> None:
    is_private = click.is_private and not click.playbook.opens_in_thread
    card = await _card(services, click, is_private)
    await (tell if is_private else publish)(services.api, _caller(click), card)


async def move_on(services: Services, click: Click) -> None:
    card = await _card(services, click, click.is_private)
    await replace_clicked_message(services.api, click, _caller(click), card)


async def share_playbook(services: Services, click: Click) -> None:
    await share(services.api, _caller(click), await _card(services, click, is_private=False))


async def withdraw_playbook(services: Services, click: Click) -> None:
    wrong = _playbook(services, click)
    instead = _list(services, click, "Thanks. I withdrew the card. Is it one of these?")
    await withdraw(services, click, _caller(click), wrong.identity, wrong.title, instead)


async def add_note(services: Services, click: Click) -> None:
    playbook = _playbook(services, click)
    await open_note_form(
        services, click, _caller(click), playbook.title, playbook.identity, {playbook.identity}
    )


def _caller(click: Click) -> Caller:
    return click.caller.in_thread(click.playbook.thread_ts)


def _playbook(services: Services, click: Click) -> Playbook:
    playbook = services.diagnoser.library.knowledge.playbooks.get(click.playbook.playbook)
    if playbook is None:
        raise UserError(PLAYBOOK_CHANGED)
    return playbook


async def _card(services: Services, click: Click, is_private: bool) -> Card:
    cards = await cards_for(services, _caller(click), is_private)
    if (progress := await cards.progress(click.playbook)) is None:
        raise UserError(PLAYBOOK_CHANGED)
    return cards.playbook(progress, is_private)


def _list(services: Services, click: Click, said: str) -> Card:
    playbooks = services.diagnoser.library.knowledge.playbooks.values()
    ref = PlaybookRef(release=click.playbook.release, opens_in_thread=not click.is_private)
    return choice_card(said, (p for p in playbooks if p.id != click.playbook.playbook), ref)
