"""Modals that take input."""

from enum import StrEnum

from bot.present.buttons import Action
from bot.slack import blocks
from bot.slack.blocks import Json
from bot.store.model import Note

MAX_NOTE_CHARS = 500
# The most that Slack lets into a text box.
MAX_PASTE_CHARS = 3000

FILE, DUMP, RELEASE, NOTE = "file", "dump", "release", "note"


class Form(StrEnum):
    CHECK_STATE = "check_state_form"
    NOTE = "note_form"


def check_form(release: str, metadata: str) -> Json:
    how = (
        "Find the table with `SHOW INTERNAL TABLES;` and dump it with `SELECT * FROM` its name. "
        "Only you see the result, and nothing of the dump is stored."
    )
    text_box = {"type": "plain_text_input", "multiline": True, "max_length": MAX_PASTE_CHARS}
    return blocks.modal(
        "Check state rows",
        [
            blocks.section(how),
            blocks.field(
                FILE,
                "Upload a dump",
                {"type": "file_input", "max_files": 1},
                "psql output, CSV, TSV, JSON, a log or risectl output",
                optional=True,
            ),
            blocks.field(DUMP, "Or paste it", text_box, optional=True),
            blocks.field(
                RELEASE,
                "RisingWave release",
                {"type": "plain_text_input", "initial_value": release},
            ),
        ],
        submit=blocks.plain_text("Check"),
        callback_id=Form.CHECK_STATE,
        private_metadata=metadata,
    )


def note_form(title: str, is_public: bool, metadata: str, note: Note | None) -> Json:
    text_box = {"type": "plain_text_input", "multiline": True, "max_length": MAX_NOTE_CHARS}
    audience = "in this workspace" if is_public else "in the conversation where it was written"
    remove = None
    if note:
        text_box["initial_value"] = note.text
        remove = blocks.button("Remove this note", Action.REMOVE_NOTE, str(note.id), style="danger")
    return blocks.modal(
        "This fixed it",
        [
            blocks.rich("section", [blocks.run(title, bold=True)]),
            blocks.field(
                NOTE,
                "What fixed it?",
                text_box,
                f"Later cards for this error {audience} show it first, with your name.",
            ),
            {"type": "actions", "elements": [remove]} if remove else None,
        ],
        submit=blocks.plain_text("Save"),
        callback_id=Form.NOTE,
        private_metadata=metadata,
    )
