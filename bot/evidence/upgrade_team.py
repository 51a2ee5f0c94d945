"""The history as it looks from the team's release."""

from bot.catalog.history.reader import Commit, History, Point
from bot.evidence.upgrade_model import Change, Evidence
from bot.releases import REPOSITORY, Release


class Team:
    def __init__(self, release: Release, point: Point, history: History) -> None:
        self.release, self.point, self.history = release, point, history
        self._branches = history.branches_after(point)
        floor = release if release.is_tag else f"{point.line}.0"
        # Oldest first.
        self._later = {
            name: later
            for name in history.releases
            if not name.is_before(floor) and (later := history.point(name))
        }
        self._lines = list(dict.fromkeys([point.line, *(p.line for p in self._later.values())]))

    @classmethod
    def at(cls, release: str, history: History | None) -> "Team | None":
        """None if the history does not cover that release."""
        name = history and (Release(release).among(history.releases) or Release(release))
        point = history.point(name) if history and name else None
        return cls(name, point, history) if history and name and point else None

    def can_get(self, commit: Commit) -> bool:
        """False if it has the change, or if that was reverted or made for an older line only."""
        later = (*self._branches, *self._later.values())
        return not self.point.has(commit.mask) and any(point.has(commit.mask) for point in later)

    def lines_away(self, commit: Commit) -> int:
        """0 for a patch of its own line, 1 for the next line, and so on."""
        first = next((point for point in self._later.values() if point.has(commit.mask)), None)
        return self._lines.index(first.line) if first else len(self._lines)

    def change(self, commit: Commit, evidence: Evidence) -> Change:
        first_of_line: dict[Release | None, Release] = {}
        for name, point in self._later.items():
            if point.has(commit.mask):
                first_of_line.setdefault(point.line, name)
        url = f"{REPOSITORY}/pull/{commit.pr}" if commit.pr else f"{REPOSITORY}/commit/{commit.sha}"
        releases, is_own_line = tuple(first_of_line.values()), self.point.line in first_of_line
        return Change(evidence, commit.pr, commit.title, url, releases, is_own_line)
