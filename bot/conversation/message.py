"""A message, command or shortcut, reduced to what the bot acts on."""

from enum import StrEnum

from pydantic import BaseModel, Field

from bot.conversation.intents import looks_like_dump
from bot.present.buttons import ErrorRef, PlaybookRef
from bot.reading import pictures

_NEVER_TEXT = ("image/", "video/", "audio/", "application/pdf", "application/vnd.slack")


class Wish(StrEnum):
    """What a command or a shortcut is for. A mention says it in words."""

    LOOK_UP = "look up"
    EXPLAIN = "explain"
    CHECK = "check"


class File(BaseModel, frozen=True):
    id: str
    name: str = "the file"
    size: int = 0
    url: str | None = None
    mimetype: str = ""
    is_external: bool = False

    @property
    def may_be_text(self) -> bool:
        return not (self.is_external or self.mimetype.startswith(_NEVER_TEXT))

    @property
    def is_picture(self) -> bool:
        return not self.is_external and self.mimetype in ("image/png", "image/jpeg")


class Message(BaseModel, frozen=True):
    """Saved jobs hold these, so a field that is added needs a default."""

    channel: str
    ts: str
    # Its own `ts`, unless it is in a thread.
    thread_ts: str
    text: str = ""
    files: list[File] = []
    from_bot: bool = False
    # A mention, a DM, a command or a shortcut.
    asked: bool = False
    is_dm: bool = False
    # The event says that its channel is private, or shared with another organisation.
    said_private: bool = False
    said_shared: bool = False
    # Its author is from another workspace.
    from_outsider: bool = False
    # Set for a command or a shortcut, whose answer only its caller sees.
    wish: Wish | None = Field(None, exclude=True)
    # The release that a form gives.
    release: str | None = Field(None, exclude=True)
    # For the bot's own posts: the errors that their buttons lead to, in order.
    is_own: bool = Field(False, exclude=True)
    errors: tuple[ErrorRef, ...] = Field((), exclude=True)
    is_error_card: bool = Field(False, exclude=True)
    playbook: PlaybookRef | None = Field(None, exclude=True)

    @property
    def in_thread(self) -> bool:
        return self.thread_ts != self.ts

    @property
    def files_to_read(self) -> list[File]:
        return [file for file in self.files if file.may_be_text]

    @property
    def pictures(self) -> list[File]:
        return [file for file in self.files if file.is_picture]

    @property
    def readable_files(self) -> list[File]:
        """What is worth downloading when nobody asked."""
        return self.files_to_read + (self.pictures if self.pictures and pictures.can_read() else [])

    @property
    def dump_files(self) -> list[File]:
        """A screenshot beside a pasted dump is not the dump."""
        return self.files_to_read or ([] if looks_like_dump(self.text) else self.files)

    def says_the_same_as(self, other: "Message") -> bool:
        ids = [[file.id for file in message.files if file.url] for message in (self, other)]
        return (self.text, self.asked) == (other.text, other.asked) and ids[0] == ids[1]
