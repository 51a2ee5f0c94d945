"""Looking errors up: `/rw-error`, the message shortcut, and the buttons on a card."""

from bot.answer import Answer
from bot.conversation.intents import Intent
from bot.conversation.message import File, Message, Wish
from bot.conversation.reading import ThreadReader
from bot.diagnose.model import Diagnosis, Finding
from bot.errors import UserError
from bot.present import lists
from bot.present.buttons import Action
from bot.present.details import details_card
from bot.present.error import Audience
from bot.slack import blocks
from bot.slack.api import SlackError
from bot.slack.listeners.answering import (
    ask,
    cards_for,
    open_modal,
    publish,
    share,
    tell,
    withdraw,
)
from bot.slack.payloads.requests import TOO_OLD, Caller, Click, Command, Shortcut
from bot.slack.render import blocks_of
from bot.slack.services import Services

QUESTIONS = {
    Action.ASK_WHY: Intent.WHY,
    Action.ASK_STEPS: Intent.STEPS,
    Action.ASK_SOURCE: Intent.SOURCE,
    Action.ASK_SUMMARY: Intent.SUMMARY,
}


async def look_up(services: Services, command: Command) -> None:
    await _explain(services, command.caller, Wish.LOOK_UP, command.text, [])


async def explain_message(services: Services, shortcut: Shortcut) -> None:
    message = shortcut.message
    await _explain(services, shortcut.caller, Wish.EXPLAIN, message.text, message.files)


async def _explain(
    services: Services, caller: Caller, wish: Wish, text: str, files: list[File]
) -> None:
    draft = await ask(services, caller, wish, text, files)
    await tell(services.api, caller, draft.card)
    if draft.to_index:
        # A private card cannot be edited, so a better one follows it.
        await services.indexer.add(draft.to_index)
        await tell(services.api, caller, (await ask(services, caller, wish, text, files)).card)


async def show_details(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    card = details_card(Answer(Diagnosis(click.error.release, (finding,))))
    try:
        await open_modal(services, click, blocks.modal("Error details", blocks_of(card)))
    except SlackError:
        await tell(services.api, caller, card)


async def show_related(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    related = (await cards_for(services, caller, is_private=True)).related_to(finding)
    card = lists.related_card(finding, related, click.error.release, not click.is_private)
    await tell(services.api, caller, card)


async def open_error(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    is_private = click.is_private and not click.error.opens_in_thread
    cards = await cards_for(services, caller, is_private)
    card = await cards.error(
        await cards.answer_about([finding], click.error.release), Audience(is_private)
    )
    await (tell if is_private else publish)(services.api, caller, card)


async def share_error(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    cards = await cards_for(services, caller, is_private=False)
    findings = [finding, *click.error.resolve_listed(services.diagnoser)]
    answer = await cards.answer_about(findings, click.error.release)
    await share(services.api, caller, await cards.error(answer, Audience(shared_by=caller.name)))


async def answer_question(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    cards = await cards_for(services, caller, is_private=False)
    now = Message(
        channel=caller.channel, ts=click.message_ts, thread_ts=caller.thread_ts or click.message_ts
    )
    reader = ThreadReader(cards.recall.chat, services.store, services.analyst, now, None)
    thread = await reader.for_a_question(cards.recall.here)
    answer = await cards.answer_about([finding], click.error.release)
    await publish(
        services.api, caller, await cards.follow_up(answer, QUESTIONS[Action(click.action)], thread)
    )


async def withdraw_error(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    refs = click.message.errors[1:] if click.message else ()
    listed = list(filter(None, (ref.resolve(services.diagnoser) for ref in refs)))
    cards = await cards_for(services, caller, is_private=False)
    candidates = await cards.instead_of(finding, listed)
    instead = lists.withdrawn_card(candidates, click.error.release, not click.is_private)
    await withdraw(services, click, caller, finding.identity, finding.entry.title, instead)


async def follow_link(services: Services, click: Click) -> None:
    """The browser opens it, and Slack only wants the click acknowledged."""


async def clicked_error(services: Services, click: Click) -> tuple[Finding, Caller]:
    ref = click.error
    finding = await services.analyst.compute(lambda: ref.resolve(services.diagnoser))
    if finding is None:
        raise UserError(TOO_OLD)
    return finding, click.caller.in_thread(ref.thread_ts)
