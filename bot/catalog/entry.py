"""One known error message, with all that the records and a release's index say of it."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from bot import releases
from bot.catalog import template
from bot.catalog.index import Kind, Site
from bot.catalog.record import Message, Record, Reference
from bot.text import shorten

RECORD_PREFIX = "record:"
PANIC_PREFIX = "panic:"
MAX_TITLE_CHARS = 120


@dataclass(frozen=True)
class Location:
    path: str
    line: int | None
    commit: str
    # A release, or an abbreviated commit that is in none.
    release: str
    kind: Kind | None = None
    function: str = ""
    excerpt: str = ""

    @property
    def url(self) -> str:
        return releases.source_url(self.commit, self.path, self.line)

    @property
    def label(self) -> str:
        parts = self.path.split("/")
        # Every crate has a `src/error.rs`.
        shown = 1 if self.path.endswith(".java") else 3 if parts[-2:-1] == ["src"] else 2
        name = "/".join(parts[-shown:])
        return f"{name}:{self.line}" if self.line else name


@dataclass(eq=False)
class Entry:
    template: str
    sites: list[Site] = field(default_factory=list)
    record: Record | None = None
    message: Message | None = None
    from_team: bool = False
    is_wrapper: bool = False
    # A wrapper that still says something, such as whose error it holds. It is the headline only
    # if nothing inside it is known.
    is_last_resort: bool = False
    # Set for a panic that has no message of RisingWave's, and is known by its file alone.
    panic_file: str | None = None
    team_links: list[Reference] = field(default_factory=list)

    def share_record_of(self, other: "Entry") -> None:
        self.record, self.from_team, self.team_links = (
            other.record,
            other.from_team,
            other.team_links,
        )

    @property
    def title(self) -> str:
        """The message with no value from any paste."""
        return shorten(template.filled(self.template), MAX_TITLE_CHARS)

    @cached_property
    def third_party(self) -> str | None:
        return self.message.third_party if self.message else None

    @property
    def is_generic(self) -> bool:
        return self.message is not None and self.message.generic

    @cached_property
    def identity(self) -> str:
        """The name under which the error is remembered. It depends on no release or line."""
        if self.record:
            return RECORD_PREFIX + self.record.id
        if self.panic_file:
            return PANIC_PREFIX + self.panic_file
        return message_identity(self.template)

    @property
    def aliases(self) -> set[str]:
        """Every identity it may have had, as before an upgrade gave it a record."""
        messages = self.record.messages if self.record else []
        return {self.identity, *(message_identity(message.template) for message in messages)}

    @cached_property
    def paths(self) -> frozenset[str]:
        pins = self.message.sites if self.message else []
        return frozenset(site.path for site in self.sites or pins)


def message_identity(text: str) -> str:
    return "message:" + hashlib.sha256(template.key(text).encode()).hexdigest()[:20]


def join_identity(message: str, cause_key: str) -> str:
    return f"{message}#{cause_key}" if cause_key else message


def split_identity(identity: str) -> tuple[str, str]:
    message, _, cause_key = identity.partition("#")
    return message, cause_key


def panic_entry(path: str) -> Entry:
    return Entry(f"panic in {template.escape(path)}", panic_file=path)


def component_of(path: str) -> str:
    """The crate or Java module that a file belongs to, such as `meta`."""
    if path.startswith("java/"):
        return "connector (Java)"
    if path.startswith("src/error/"):
        return "common"
    parts = path.split("/")
    return parts[2] if parts[1:2] == ["utils"] else parts[min(1, len(parts) - 1)]
