"""What is known of a later release's fix: all that a card needs to word it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from bot.catalog.history.names import Kind
from bot.releases import Release


class Evidence(StrEnum):
    """Strongest first."""

    KNOWN_BUG = "known-bug"
    NAME_ADDED = "name-added"
    MESSAGE_REMOVED = "message-removed"
    FUNCTION_CHANGED = "function-changed"
    FILE_AND_WORDS = "file-and-words"
    WORDS = "words"


@dataclass(frozen=True)
class Change:
    evidence: Evidence
    # None for a commit that names none, or a known bug whose fix the history does not show.
    pr: int | None
    title: str
    url: str
    # The first release with it in each line, from the team's on. Empty: merged, but in no release.
    releases: tuple[Release, ...]
    # Whether the first of them is a patch of the team's own line.
    is_own_line: bool = False

    @property
    def release(self) -> Release | None:
        return self.releases[0] if self.releases else None

    def to_json(self) -> dict[str, Any]:
        return {"pr": self.pr, "release": self.release, "title": self.title, "url": self.url}


@dataclass(frozen=True)
class Upgrade:
    # The team's.
    release: Release
    evidence: Evidence
    certain: bool
    # The likeliest first. Empty only with `already_fixed_in`.
    changes: tuple[Change, ...]
    # For a known bug: its number, and where it was fixed if the team's release has that fix.
    issue: int | None = None
    already_fixed_in: Release | None = None
    # For an added name: what it is, and the name as RisingWave's source has it.
    name_kind: Kind | None = None
    name: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "certain": self.certain,
            "changes": [change.to_json() for change in self.changes],
            "evidence": self.evidence,
            "issue": self.issue,
        }
