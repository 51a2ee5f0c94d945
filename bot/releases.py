"""RisingWave's releases and its public repository."""

import re
from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote, urlencode

REPOSITORY = "https://github.com/risingwavelabs/risingwave"
COMMUNITY = "https://go.risingwave.com/slack"
LAST_PATCH = 9999

Number = tuple[int, int, int]

_NUMBERED = re.compile(
    r"""
    (?P<prefix>v|release-v?)?                                       # v2.5.3, release-2.5
    (?P<major>\d{1,4})\.(?P<minor>\d{1,4})(?:\.(?P<patch>\d{1,4}))?
    (?P<suffix>[-+][\w.-]{1,60})?                                   # -rc.1
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_COMMIT = re.compile(r"[0-9a-f]{7,40}", re.IGNORECASE)
_REF = re.compile(r"\w[\w./+-]{0,99}")


class Release(str):
    """A tag (`v3.0.3`), a line (`v3.0`, for its newest patch), a branch or a commit."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> "Release":
        """As the bot names it: `2.5.3` is `v2.5.3`."""
        text = text.strip()
        if not _REF.fullmatch(text):
            raise ValueError("must be a release such as v3.0.3, a branch or a commit")
        found = _NUMBERED.fullmatch(text)
        if found and found["prefix"] in (None, "V"):
            return cls("v" + text.removeprefix("V"))
        return cls(text.lower() if _COMMIT.fullmatch(text) else text)

    @classmethod
    def tag(cls, number: Number) -> "Release":
        return cls("v{}.{}.{}".format(*number))

    @property
    def number(self) -> Number | None:
        """A line or its branch counts as after all its patches. Other refs have no number."""
        found = _NUMBERED.fullmatch(self)
        if found is None:
            return None
        return int(found["major"]), int(found["minor"]), int(found["patch"] or LAST_PATCH)

    @property
    def line(self) -> "Release | None":
        """`v2.5`, for `v2.5.3` or `release-2.5`."""
        return Release("v{}.{}".format(*number)) if (number := self.number) else None

    @property
    def is_tag(self) -> bool:
        """True for `v2.5.3` and `v2.5.0-rc.1`."""
        found = _NUMBERED.fullmatch(self)
        return bool(found and found["prefix"] == "v" and found["patch"])

    @property
    def is_final(self) -> bool:
        """True for `v2.5.3`, but not for `v2.5.0-rc.1`."""
        return (number := self.number) is not None and self == Release.tag(number)

    def is_before(self, other: str) -> bool:
        """A ref with no number, such as `main`, is taken to be the newest."""
        own, its = self.number, Release(other).number
        return own is not None and (its is None or own < its)

    def is_within(self, since: str | None, before: str | None) -> bool:
        """From `since` on, and short of `before`. Either may be left open."""
        has_begun = not (since and self.is_before(since))
        return has_begun and (not before or self.is_before(before))

    def is_commit(self, commit: str) -> bool:
        """True if both are hashes of one commit, in full or shortened."""
        are_hashes = bool(_COMMIT.fullmatch(self) and _COMMIT.fullmatch(commit))
        return are_hashes and (self.startswith(commit) or commit.startswith(self))

    def among(self, known: Iterable[str]) -> "Release | None":
        """The one of `known` that this stands for: a line's newest patch, or itself."""
        for release in newest_first(known):
            is_patch = release.is_tag and release.line == self
            if is_patch or release == self or self.is_commit(release):
                return release
        return None


def newest_first(names: Iterable[str]) -> list[Release]:
    """Refs with no number come last, since nothing says that they are new."""
    return sorted(map(Release, names), key=lambda r: (r.number or (), r.is_final, r), reverse=True)


@lru_cache(4096)
def source_url(commit: str, path: str, line: int | None) -> str:
    return f"{REPOSITORY}/blob/{commit}/{quote(path)}" + (f"#L{line}" if line else "")


def issue_url(number: int) -> str:
    return f"{REPOSITORY}/issues/{number}"


def tracker_search_url(phrase: str) -> str:
    quoted = '"' + phrase.replace('"', " ") + '"'
    return f"{REPOSITORY}/issues?q={quote(quoted, safe='')}"


def new_issue_url(title: str, body: str) -> str:
    """The bug form's fields have no ids, so only a plain issue can be filled in from a link."""
    return f"{REPOSITORY}/issues/new?{urlencode({'title': title, 'body': body})}"
