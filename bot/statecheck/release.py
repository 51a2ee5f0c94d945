"""Which release's rules apply."""

from contextlib import suppress
from dataclasses import dataclass

from bot.releases import Number, Release
from bot.statecheck.sites import COMMITS

NULL_OFFSET_COMMIT = "6469eb736d691e8e9b8a419a57edd6429ca77417"
NULL_OFFSET_NAME = NULL_OFFSET_COMMIT[:10]
OLDEST, NEWEST = min(COMMITS), max(COMMITS)

_TAGS = [Release.tag(number) for number in COMMITS]


class UnknownRelease(ValueError):
    """The release is not one whose rules are known or can be assumed."""


@dataclass(frozen=True)
class Rules:
    name: str
    version: Number
    """The nearest tag whose source was read."""
    allows_null_offset: bool = False
    """Plain CDC follows 6469eb736d, where a finished row needs no offset."""
    assumption: str | None = None

    @property
    def checks_extra_lsns(self) -> bool:
        return self.version >= (2, 6, 0)

    @property
    def wraps_source_state(self) -> bool:
        return self.version >= (2, 1, 0)


def rules_for(text: str) -> Rules:
    release = _supported(text)
    if release.is_commit(NULL_OFFSET_COMMIT):
        return Rules(NULL_OFFSET_NAME, NEWEST, allows_null_offset=True)
    for number, commit in COMMITS.items():
        if release.is_commit(commit):
            return Rules(Release.tag(number), number)
    release = release.among(_TAGS) or release
    # A line's branch, such as release-2.5, is taken for the line's newest patch.
    patch = None if release.is_tag or not release.line else release.line.among(_TAGS)
    wanted = (patch or release).number
    if release == "main" or (wanted and wanted > NEWEST):
        assumption = _assumed(release, f"commit {NULL_OFFSET_NAME}")
        return Rules(release, NEWEST, allows_null_offset=True, assumption=assumption)
    # Any other branch or commit may be of any age, so it is not given main's laxer rule.
    nearest = max((known for known in COMMITS if known <= (wanted or NEWEST)), default=OLDEST)
    tag = Release.tag(nearest)
    return Rules(release, nearest, assumption=None if release == tag else _assumed(release, tag))


def _supported(text: str) -> Release:
    with suppress(ValueError):
        release = Release.parse(text)
        if not (release.line and release.line.is_before(Release.tag(OLDEST))):
            return release
    raise UnknownRelease(
        f"No state rules are known for release {text.strip()[:40]!r}. Give a release from "
        f"{Release.tag(OLDEST)} on, such as {Release.tag(NEWEST)}, a branch or a commit."
    )


def _assumed(name: str, stand_in: str) -> str:
    return f"The rules of {stand_in} are assumed for {name}, whose source was not read."
