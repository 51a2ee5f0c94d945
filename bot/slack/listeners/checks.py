"""Checking state dumps: `/rw-check`, its form, the message shortcut and the buttons."""

from contextlib import suppress

from bot import statecheck
from bot.slack.api import SlackError
from bot.slack.cards import forms, report
from bot.slack.cards.actions import ErrorRef
from bot.slack.cards.blocks import Json
from bot.slack.listeners.caller import Caller, open_modal
from bot.slack.listeners.errors import message_in, thread_release
from bot.slack.reading import intents
from bot.slack.reading.message import File
from bot.slack.replying import analysis
from bot.slack.services import Services
from bot.text import from_slack


async def check_command(services: Services, caller: Caller, body: Json) -> None:
    text = from_slack(body.get("text") or "").strip()
    named = intents.release_in(text)
    release = named or services.settings.rw_version
    if text.lower() in ("", "help") or (named and len(text.split()) == 1):
        await _open_form(services, caller, body, release)
        return
    await _check_privately(services, caller, text, [], release)


async def check_message(services: Services, caller: Caller, body: Json) -> None:
    message = message_in(body, services)
    release = intents.release_in(message.text) or await thread_release(services, caller)
    release = release or services.settings.rw_version
    await _check_privately(services, caller, message.text, message.dump_files, release)


async def open_check_form(services: Services, caller: Caller, body: Json) -> None:
    ref = ErrorRef.of_click(body)
    caller = caller.in_thread(ref.thread_ts)
    await _open_form(services, caller, body, await thread_release(services, caller) or ref.release)


def faults_in_form(view: Json) -> dict[str, str]:
    """Shown beside the fields, which keeps the form open with what was typed."""
    text, files, release = _filled_in(view)
    if bool(text.strip()) == bool(files):
        return {forms.DUMP: "Upload a file or paste the dump: one of the two."}
    if len(text) >= forms.MAX_PASTE_CHARS:
        return {forms.DUMP: "This box is full, so the dump may be cut short. Upload it as a file."}
    try:
        statecheck.check("", release)
    except statecheck.UnknownRelease as error:
        return {forms.RELEASE: str(error)}
    return {}


async def check_submitted(services: Services, caller: Caller, body: Json) -> None:
    await _check_privately(services, caller, *_filled_in(body["view"]))


async def share_report(services: Services, caller: Caller, body: Json) -> None:
    card, thread_ts = report.unpack_shared(body["actions"][0]["value"], caller.name)
    await caller.in_thread(thread_ts).publish(services.api, card)
    with suppress(SlackError):
        await caller.remove_clicked_message(services.api)


def _filled_in(view: Json) -> tuple[str, list[File], str]:
    return (
        forms.submitted(view, forms.DUMP).get("value") or "",
        [File.from_slack(file) for file in forms.submitted(view, forms.FILE).get("files") or []],
        (forms.submitted(view, forms.RELEASE).get("value") or "").strip(),
    )


async def _open_form(services: Services, caller: Caller, body: Json, release: str) -> None:
    await open_modal(services, body, forms.check_form(release, caller.for_form()))


async def _check_privately(
    services: Services, caller: Caller, text: str, files: list[File], release: str
) -> None:
    checked = await analysis.check(services, text, files, release)
    card = await services.compute(
        lambda: report.private_report_card(checked, services.diagnoser, caller.thread_ts)
    )
    await caller.tell(services.api, card)
