"""The buttons, and what each carries so that no card need be stored.

Posted cards keep their buttons for ever, so add to these, and never rename or remove.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from pydantic import BaseModel

from bot.catalog.entry import join_identity, message_identity
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Facts, Finding, Standing, Subject
from bot.diagnose.walk import Pick

# Slack takes 2,000 in a button, and about 10,000 in a whole card.
MAX_REF_CHARS = 1900
MAX_LISTED_REF_CHARS = 600


class Action(StrEnum):
    DETAILS = "details"
    RELATED = "related"
    OPEN_ERROR = "open_error"
    SHARE_ERROR = "share_error"
    WRONG_MATCH = "wrong_match"
    CHECK_STATE = "check_state"
    SHARE_REPORT = "share_report"
    ADD_NOTE = "add_note"
    EDIT_NOTE = "edit_note"
    REMOVE_NOTE = "remove_note"
    ASK_WHY = "ask_why"
    ASK_STEPS = "ask_steps"
    ASK_SOURCE = "ask_source"
    ASK_SUMMARY = "ask_summary"
    FOLLOW_LINK = "follow_link"
    LIST_PLAYBOOKS = "list_playbooks"
    OPEN_PLAYBOOK = "open_playbook"
    MOVE_PLAYBOOK = "move_playbook"
    SHARE_PLAYBOOK = "share_playbook"
    WRONG_PLAYBOOK = "wrong_playbook"
    NOTE_PLAYBOOK = "note_playbook"
    SHARE_STATUS = "share_status"


class Ref(BaseModel, frozen=True):
    release: str
    # An ephemeral message does not tell which thread it is in.
    thread_ts: str | None = None
    # For a list that one person sees, whose cards are for the whole thread.
    opens_in_thread: bool = False

    def pack(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class PlaybookRef(Ref, frozen=True):
    """Enough to build a playbook's card again, as far as its reader has come."""

    # Empty on the button that lists them all.
    playbook: str = ""
    picks: tuple[Pick, ...] = ()
    # For the blanks in its commands, such as `pod`.
    names: dict[str, str] = {}
    # What the diagnostic output that led to it showed.
    shown: str = ""
    # The reader went back to this question, so the cluster's answer must not move it on again.
    went_back: bool = False

    def with_picks(self, picks: Sequence[Pick]) -> Self:
        went_back = len(picks) < len(self.picks)
        return self.model_copy(update={"picks": tuple(picks), "went_back": went_back})


class Quoted(BaseModel, frozen=True):
    """What a finding has from its paste, under the same names."""

    from_picture: bool = False
    values: tuple[str, ...] = ()
    near: bool = False
    facts: Facts = Facts()
    subject: Subject | None = None
    pods: tuple[str, ...] = ()
    count: int = 1
    first_seen: datetime | None = None
    last_seen: datetime | None = None
    standing: Standing | None = None
    over_for: timedelta | None = None
    detail: str = ""
    chain: tuple[str, ...] = ()


class ErrorRef(Ref, Quoted, frozen=True):
    """Enough to build an error's card again."""

    # Of the very wording that matched, where a record has several.
    identity: str
    site: tuple[str, int | None] | None = None
    is_site_certain: bool = False
    is_panic: bool = False
    # For Share: each error of a log, this one first, with its count and its first and last times.
    listed: list[tuple[str, int, datetime | None, datetime | None]] = []

    @classmethod
    def to(cls, finding: Finding, release: str = "") -> Self:
        """With nothing from the paste."""
        location = finding.location
        return cls(
            identity=_wording_of(finding),
            release=release or finding.release,
            site=(location.path, location.line) if location else None,
            is_site_certain=finding.is_site_certain,
            is_panic=finding.is_panic,
        )

    def quoting(self, finding: Finding, limit: int = MAX_REF_CHARS) -> Self:
        """With as much from the paste as fits. The last fields are the first to go."""
        quotes = {name: getattr(finding, name) for name in Quoted.model_fields}
        while len((full := self.model_copy(update=quotes)).pack()) > limit and quotes:
            quotes.popitem()
        return full

    def listing(self, findings: Sequence[Finding]) -> Self:
        listed = [(_wording_of(f), f.count, f.first_seen, f.last_seen) for f in findings]
        return self.model_copy(update={"listed": listed})

    def resolve(self, diagnoser: Diagnoser, release: str | None = None) -> Finding | None:
        finding = diagnoser.look_up(self.identity, release or self.release)
        if finding is None:
            return None
        sites = sorted(finding.locations, key=lambda at: (at.path, at.line) != self.site)
        is_that_site = bool(sites) and (sites[0].path, sites[0].line) == self.site
        return finding.but(
            locations=tuple(sites),
            is_site_certain=finding.is_site_certain or (self.is_site_certain and is_that_site),
            is_panic=finding.is_panic or self.is_panic,
            **{name: getattr(self, name) for name in Quoted.model_fields},
        )

    def resolve_listed(self, diagnoser: Diagnoser) -> list[Finding]:
        """The errors after the first."""
        return [
            finding.but(count=count, first_seen=first_seen, last_seen=last_seen)
            for identity, count, first_seen, last_seen in self.listed[1:]
            if (finding := diagnoser.look_up(identity, self.release))
        ]


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    value: Ref | str
    is_primary: bool = False
    # Asked before it acts.
    question: str = ""
    # Opened by the reader's browser.
    url: str = ""


def open_button(finding: Finding, release: str = "", *, in_thread: bool = False) -> Button:
    ref = ErrorRef.to(finding, release).model_copy(update={"opens_in_thread": in_thread})
    return Button("Open", Action.OPEN_ERROR, ref.quoting(finding, MAX_LISTED_REF_CHARS))


def _wording_of(finding: Finding) -> str:
    entry = finding.entry
    wording = entry.identity if entry.panic_file else message_identity(entry.template)
    return join_identity(wording, finding.cause_key)
