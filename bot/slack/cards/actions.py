"""The names of buttons and forms, and what a button carries so that no card need be stored."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Self

from pydantic import BaseModel

from bot.catalog.entry import join_identity, message_identity
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Finding
from bot.slack.cards.blocks import MAX_BUTTON_VALUE, Json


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


class Form(StrEnum):
    CHECK_STATE = "check_state_form"
    NOTE = "note_form"


class ErrorRef(BaseModel, frozen=True):
    """Enough to build an error's card again."""

    # Of the very wording that matched, where a record has several.
    identity: str
    release: str
    site: tuple[str, int | None] | None = None
    is_site_certain: bool = False
    is_panic: bool = False
    # An ephemeral message does not tell which thread it is in.
    thread_ts: str | None = None
    # For a list that one person sees, whose cards are for the whole thread.
    opens_in_thread: bool = False
    # Only a Share button carries these, which come from the paste.
    values: tuple[str, ...] = ()
    chain: tuple[str, ...] = ()
    detail: str = ""
    near: bool = False
    # Each error of a log, this one first, with its count and its first and last times.
    listed: list[tuple[str, int, datetime | None, datetime | None]] = []

    @classmethod
    def to(cls, finding: Finding, thread_ts: str | None = None) -> Self:
        location = finding.location
        return cls(
            identity=_wording_of(finding),
            release=finding.release,
            site=(location.path, location.line) if location else None,
            is_site_certain=finding.is_site_certain,
            is_panic=finding.is_panic,
            thread_ts=thread_ts,
        )

    @classmethod
    def of_click(cls, body: Json) -> Self:
        return cls.model_validate_json(body["actions"][0]["value"])

    @classmethod
    def on_card(cls, message: Json) -> Self | None:
        for block in message.get("blocks") or []:
            for element in block["elements"] if block["type"] == "actions" else []:
                if element.get("action_id") == Action.DETAILS:
                    return cls.model_validate_json(element["value"])
        return None

    def with_quotes(self, findings: Sequence[Finding]) -> Self:
        """With as much of a private card as a button can hold."""
        first = findings[0]
        listed = [(_wording_of(f), f.count, f.first_seen, f.last_seen) for f in findings]
        quotes = {"values": first.values, "chain": first.chain, "detail": first.detail}
        bare = self.model_copy(update={"near": first.near, "listed": listed})
        full = bare.model_copy(update=quotes)
        return next(ref for ref in (full, bare, self) if len(ref.pack()) <= MAX_BUTTON_VALUE)

    def pack(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def resolve(self, diagnoser: Diagnoser) -> Finding | None:
        finding = diagnoser.look_up(self.identity, self.release)
        return finding and replace(
            finding,
            locations=tuple(
                sorted(finding.locations, key=lambda at: (at.path, at.line) != self.site)
            ),
            is_site_certain=finding.is_site_certain or self.is_site_certain,
            is_panic=finding.is_panic or self.is_panic,
            values=self.values,
            chain=self.chain,
            detail=self.detail,
            near=self.near,
        )

    def resolve_listed(self, first: Finding, diagnoser: Diagnoser) -> tuple[Finding, ...]:
        findings = []
        for number, (identity, count, first_seen, last_seen) in enumerate(self.listed):
            if finding := diagnoser.look_up(identity, self.release) if number else first:
                findings.append(
                    replace(finding, count=count, first_seen=first_seen, last_seen=last_seen)
                )
        return tuple(findings or [first])


def _wording_of(finding: Finding) -> str:
    entry = finding.entry
    wording = entry.identity if entry.panic_file else message_identity(entry.template)
    return join_identity(wording, finding.cause_key)
