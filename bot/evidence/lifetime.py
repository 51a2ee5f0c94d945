"""The releases that have a message which the team's lacks."""

from dataclasses import dataclass

from bot.catalog.history.elsewhere import releases_with
from bot.catalog.history.reader import History
from bot.diagnose.model import Finding
from bot.releases import Release


@dataclass(frozen=True)
class Lifetime:
    # None if it is older than the history.
    first: Release | None
    last: Release


def lifetime_of(finding: Finding, history: History) -> Lifetime | None:
    entry = finding.entry
    if entry.panic_file:
        releases = history.releases_in(history.file_mask(entry.panic_file))
    else:
        releases = list(releases_with(entry.template, history))
    if not releases:
        return None
    return Lifetime(None if releases[0] == history.releases[0] else releases[0], releases[-1])
