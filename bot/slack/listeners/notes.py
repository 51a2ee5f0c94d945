"""Fix notes: "This fixed it", and editing or removing one's own note."""

from bot.diagnose import wording
from bot.errors import UserError
from bot.secrets import mask
from bot.slack.cards import blocks, forms
from bot.slack.cards.blocks import Json
from bot.slack.listeners.caller import Caller, open_modal
from bot.slack.listeners.errors import clicked_error
from bot.slack.services import Services

_NOT_YOURS = "Only its author can change that note, or it has already been removed."


async def open_note_form(services: Services, caller: Caller, body: Json) -> None:
    """Someone who already has a note on this error here gets that one to edit."""
    finding, caller = clicked_error(services, caller, body)
    place = await services.channels.place(caller.channel)
    notes = await services.store.notes.about(finding.aliases, place)
    own = next((n for n in notes if (n.author, n.channel) == (caller.user, caller.channel)), None)
    metadata = caller.for_form(identity=finding.identity, note=own and own.id)
    is_public = own.public if own else place.is_public
    form = forms.note_form(wording.title(finding.entry), is_public, metadata, own)
    await open_modal(services, body, form)


async def edit_note(services: Services, caller: Caller, body: Json) -> None:
    note = await services.store.notes.own(int(body["actions"][0]["value"]), caller.user)
    if note is None:
        raise UserError(_NOT_YOURS)
    finding = services.diagnoser.look_up(note.identity)
    title = wording.title(finding.entry) if finding else "Your note"
    form = forms.note_form(title, note.public, caller.for_form(note=note.id), note)
    await open_modal(services, body, form)


def faults_in_form(view: Json) -> dict[str, str]:
    return {} if _typed(view) else {forms.NOTE: "Say in a few words what fixed it."}


async def save_note(services: Services, caller: Caller, body: Json) -> None:
    notes, text = services.store.notes, _typed(body["view"])
    about = Caller.form_data(body)
    if about.get("note") is None:
        place = await services.channels.place(caller.channel)
        await notes.add(about["identity"], place, caller.user, caller.name, text)
    elif not await notes.edit(about["note"], caller.user, text):
        raise UserError(_NOT_YOURS)
    saved = "Saved. Later cards for this error show your note first."
    await caller.tell(services.api, blocks.notice("note", saved))


async def remove_note(services: Services, caller: Caller, body: Json) -> None:
    if not await services.store.notes.remove(int(body["actions"][0]["value"]), caller.user):
        raise UserError(_NOT_YOURS)
    said = blocks.section("Removed. Later cards will not show it.")
    view = blocks.modal("This fixed it", [said])
    await services.api.call("views.update", view_id=body["view"]["id"], view=view)


def _typed(view: Json) -> str:
    typed = forms.submitted(view, forms.NOTE).get("value") or ""
    return mask(typed.replace("\0", "").strip())[: forms.MAX_NOTE_CHARS]
