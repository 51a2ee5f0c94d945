"""Looking errors up: `/rw-error`, the message shortcut, and the buttons on a card."""

import time
from contextlib import suppress
from dataclasses import replace

from bot.diagnose import wording
from bot.diagnose.model import Finding
from bot.diagnose.search import MAX_KEYWORDS
from bot.errors import UserError
from bot.slack.api import Refused, SlackError, patiently
from bot.slack.cards import blocks, lists
from bot.slack.cards.actions import ErrorRef
from bot.slack.cards.blocks import Json
from bot.slack.cards.details import details
from bot.slack.listeners.caller import Caller, open_modal
from bot.slack.reading.message import File, Message
from bot.slack.replying import analysis, recall
from bot.slack.replying.composer import with_unread_files
from bot.slack.services import Services
from bot.store.model import WrongMatch
from bot.text import from_slack


async def look_up(services: Services, caller: Caller, body: Json) -> None:
    text = from_slack(body.get("text") or "").strip()
    if text.lower() in ("", "help"):
        await caller.tell(services.api, lists.help_card("Give `/rw-error` an error or keywords."))
    else:
        await _explain_privately(services, caller, text, [], len(text.split()) <= MAX_KEYWORDS)


async def explain_message(services: Services, caller: Caller, body: Json) -> None:
    message = message_in(body, services)
    await _explain_privately(services, caller, message.text, message.files, is_keywords=False)


async def show_details(services: Services, caller: Caller, body: Json) -> None:
    finding, caller = clicked_error(services, caller, body)
    try:
        await open_modal(services, body, blocks.modal("Error details", details(finding)))
    except SlackError:
        card = blocks.card("details", wording.title(finding.entry), details(finding))
        await caller.tell(services.api, card)


async def show_related(services: Services, caller: Caller, body: Json) -> None:
    finding, caller = clicked_error(services, caller, body)
    related = recall.related_to(finding, services.diagnoser)
    card = lists.related_card(finding, related, caller.thread_ts, not _was_private(body))
    await caller.tell(services.api, card)


async def open_error(services: Services, caller: Caller, body: Json) -> None:
    finding, caller = clicked_error(services, caller, body)
    is_private = _was_private(body) and not ErrorRef.of_click(body).opens_in_thread
    place = await services.channels.place(caller.channel)
    answer = recall.known_error(finding, services.diagnoser)
    card = await recall.card_for(services, answer, place, caller.thread_ts, private=is_private)
    await (caller.tell if is_private else caller.publish)(services.api, card)


async def share_error(services: Services, caller: Caller, body: Json) -> None:
    finding, caller = clicked_error(services, caller, body)
    place = await services.channels.place(caller.channel)
    answer = recall.known_error(finding, services.diagnoser)
    listed = ErrorRef.of_click(body).resolve_listed(finding, services.diagnoser)
    answer = replace(answer, diagnosis=replace(answer.diagnosis, findings=listed))
    card = await recall.card_for(services, answer, place, caller.thread_ts, shared_by=caller.name)
    await caller.publish(services.api, card)
    with suppress(SlackError):
        await caller.remove_clicked_message(services.api)


async def withdraw(services: Services, caller: Caller, body: Json) -> None:
    finding, caller = clicked_error(services, caller, body)
    reply_ts = (body.get("message") or {}).get("ts") or body["container"]["message_ts"]
    place = await services.channels.place(caller.channel)
    await services.store.replies.withdraw(
        WrongMatch(
            caller.channel,
            reply_ts,
            finding.identity,
            wording.title(finding.entry),
            place.is_public,
            caller.thread_ts,
            time.time(),
        )
    )
    thanks = blocks.notice("withdrawn", "Thanks. I withdrew the card and noted the wrong match.")
    if _was_private(body):
        await caller.remove_clicked_message(services.api)
    else:
        try:
            await patiently(lambda: services.api.delete(caller.channel, reply_ts))
        except Refused:
            # A card shared where the bot is not a member.
            await caller.remove_clicked_message(services.api)
    await caller.tell(services.api, thanks)


def clicked_error(services: Services, caller: Caller, body: Json) -> tuple[Finding, Caller]:
    ref = ErrorRef.of_click(body)
    finding = ref.resolve(services.diagnoser)
    if finding is None:
        raise UserError("I no longer know that message. Paste the error again for a new card.")
    return finding, caller.in_thread(ref.thread_ts)


async def thread_release(services: Services, caller: Caller) -> str | None:
    if caller.thread_ts is None:
        return None
    return await services.store.replies.release_of_thread(caller.channel, caller.thread_ts)


def message_in(shortcut: Json, services: Services) -> Message:
    raw = {"ts": shortcut.get("message_ts")} | shortcut["message"]
    return Message.from_slack(raw, shortcut["channel"]["id"], services.me.user_id)


def _was_private(click: Json) -> bool:
    return bool((click.get("container") or {}).get("is_ephemeral"))


async def _explain_privately(
    services: Services, caller: Caller, text: str, files: list[File], is_keywords: bool
) -> None:
    found = await analysis.explain(
        services, text, files, asked=True, release=await thread_release(services, caller)
    )
    if found.answer.diagnosis.findings:
        place = await services.channels.place(caller.channel)
        card = await recall.card_for(services, found.answer, place, caller.thread_ts, private=True)
    else:
        card = lists.unknown_card(found.answer, caller.thread_ts, is_keywords)
    await caller.tell(services.api, with_unread_files(card, found))
