"""Fix notes: "This fixed it", and editing or removing one's own note."""

from bot.errors import UserError
from bot.present.sections import notice
from bot.secrets import mask
from bot.slack import blocks, forms
from bot.slack.listeners.answering import open_modal, tell
from bot.slack.listeners.errors import clicked_error
from bot.slack.payloads.requests import Caller, Click, Submission
from bot.slack.services import Services

_NOT_YOURS = "Only its author can change that note, or it has already been removed."


async def add_note(services: Services, click: Click) -> None:
    finding, caller = await clicked_error(services, click)
    await open_note_form(
        services, click, caller, finding.entry.title, finding.identity, finding.aliases
    )


async def open_note_form(
    services: Services, click: Click, caller: Caller, title: str, identity: str, aliases: set[str]
) -> None:
    """Someone who already has a note on this here gets that one to edit."""
    here = await services.channels.visibility(caller.channel)
    notes = await services.store.notes.about(aliases, here)
    own = next((n for n in notes if (n.author, n.channel) == (caller.user, caller.channel)), None)
    metadata = caller.for_form(identity=identity, note=own and own.id)
    is_public = own.public if own else here.is_public
    await open_modal(services, click, forms.note_form(title, is_public, metadata, own))


async def edit_note(services: Services, click: Click) -> None:
    note = await services.store.notes.own(int(click.value), click.caller.user)
    if note is None:
        raise UserError(_NOT_YOURS)
    finding = services.diagnoser.look_up(note.identity)
    playbook = services.diagnoser.library.knowledge.playbook_under(note.identity)
    title = finding.entry.title if finding else playbook.title if playbook else "Your note"
    form = forms.note_form(title, note.public, click.caller.for_form(note=note.id), note)
    await open_modal(services, click, form)


def faults_in_form(form: Submission) -> dict[str, str]:
    return {} if _typed(form) else {forms.NOTE: "Say in a few words what fixed it."}


async def save_note(services: Services, form: Submission) -> None:
    notes, caller, text = services.store.notes, form.caller, _typed(form)
    if form.data.get("note") is None:
        here = await services.channels.visibility(caller.channel)
        await notes.add(form.data["identity"], here, caller.user, caller.name, text)
    elif not await notes.edit(form.data["note"], caller.user, text):
        raise UserError(_NOT_YOURS)
    await tell(
        services.api, caller, notice("note", "Saved. Later cards for this show your note first.")
    )


async def remove_note(services: Services, click: Click) -> None:
    if not await services.store.notes.remove(int(click.value), click.caller.user):
        raise UserError(_NOT_YOURS)
    view = blocks.modal("This fixed it", [blocks.section("Removed. Later cards will not show it.")])
    await services.api.call("views.update", view_id=click.view_id, view=view)


def _typed(form: Submission) -> str:
    return mask(form.texts[forms.NOTE].replace("\0", "").strip())[: forms.MAX_NOTE_CHARS]
