"""Checking state dumps: `/rw-check`, its form, the message shortcut and the buttons."""

import base64
import json
import zlib
from dataclasses import replace

from bot import statecheck
from bot.conversation import intents
from bot.conversation.cards import MAX_PROBLEMS, Cards
from bot.conversation.message import File, Wish
from bot.present.buttons import Action, Button
from bot.present.sections import aside, buttons, card
from bot.slack import blocks, forms
from bot.slack.listeners.answering import ask, cards_for, open_modal, share, tell
from bot.slack.payloads.requests import Caller, Click, Command, Request, Shortcut, Submission
from bot.slack.render import render
from bot.slack.services import Services
from bot.statecheck import StateReport


async def check_command(services: Services, command: Command) -> None:
    text, named = command.text, intents.release_in(command.text)
    if text.lower() in ("", "help") or (named and len(text.split()) == 1):
        await _open_form(services, command, command.caller, named or services.team_release)
    else:
        await _check_privately(services, command.caller, text, [])


async def check_message(services: Services, shortcut: Shortcut) -> None:
    await _check_privately(services, shortcut.caller, shortcut.message.text, shortcut.message.files)


async def open_check_form(services: Services, click: Click) -> None:
    caller = click.caller.in_thread(click.error.thread_ts)
    named = await services.store.replies.release_of_thread(caller.channel, caller.thread_ts or "")
    await _open_form(services, click, caller, named or click.error.release)


def faults_in_form(form: Submission) -> dict[str, str]:
    """Shown beside the fields, which keeps the form open with what was typed."""
    text = form.texts[forms.DUMP]
    if bool(text.strip()) == bool(form.files):
        return {forms.DUMP: "Upload a file or paste the dump: one of the two."}
    if len(text) >= forms.MAX_PASTE_CHARS:
        return {forms.DUMP: "This box is full, so the dump may be cut short. Upload it as a file."}
    try:
        statecheck.check("", form.texts[forms.RELEASE].strip())
    except statecheck.UnknownRelease as error:
        return {forms.RELEASE: str(error)}
    return {}


async def check_submitted(services: Services, form: Submission) -> None:
    release = form.texts[forms.RELEASE].strip()
    await _check_privately(services, form.caller, form.texts[forms.DUMP], form.files, release)


async def share_report(services: Services, click: Click) -> None:
    text, shared, thread_ts = json.loads(zlib.decompress(base64.b64decode(click.value)))
    by = {"type": "context", "elements": [blocks.plain_text(f"Shared by {click.caller.name}")]}
    post = replace(blocks.post("check", "", [*shared, by]), text=text)
    await share(services.api, click.caller.in_thread(thread_ts), post)


async def _open_form(services: Services, request: Request, caller: Caller, release: str) -> None:
    await open_modal(services, request, forms.check_form(release, caller.for_form()))


async def _check_privately(
    services: Services, caller: Caller, text: str, files: list[File], release: str | None = None
) -> None:
    """With key values, and a Share button that carries the same report without them."""
    draft = await ask(services, caller, Wish.CHECK, text, files, release)
    shown = draft.card
    if draft.report and draft.report.verdict != "unreadable":
        cards = await cards_for(services, caller, is_private=True)
        value = await packed_to_fit(draft.report.without_keys(), cards)
        shown = card(
            shown.kind,
            shown.title,
            *shown.sections,
            aside("Only you see this. Sharing leaves out key values."),
            buttons(Button("Share", Action.SHARE_REPORT, value, is_primary=True)),
        )
    await tell(services.api, caller, shown)


async def packed_to_fit(report: StateReport, cards: Cards) -> str:
    """A button holds little, so the least needed parts go until the rest fits."""
    brief = replace(report, advice=report.advice[:1])
    bare = replace(report, advice=(), notes=report.notes[:1], warnings=report.warnings[:2])
    for version, problems in ((report, MAX_PROBLEMS), (brief, MAX_PROBLEMS), (bare, 2), (bare, 0)):
        post = render(await cards.report(version, problems), cards.thread_ts)
        content = json.dumps([post.text, post.blocks, cards.thread_ts], separators=(",", ":"))
        packed = base64.b64encode(zlib.compress(content.encode(), 9)).decode()
        if len(packed) <= blocks.MAX_BUTTON_VALUE:
            break
    return packed
