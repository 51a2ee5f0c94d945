"""RisingWave's releases and its public repository."""

import re
from functools import lru_cache
from urllib.parse import quote

REPOSITORY = "https://github.com/risingwavelabs/risingwave"

LAST_PATCH = 9999

_NUMBERED = re.compile(
    r"v?(?P<major>\d{1,4})\.(?P<minor>\d{1,4})(?:\.(?P<patch>\d{1,4}))?(?:[-+][\w.-]{1,40})?",
    re.ASCII | re.IGNORECASE,
)
_LINE_BRANCH = re.compile(r"release-(?P<major>\d{1,4})\.(?P<minor>\d{1,4})", re.ASCII)
_VERSION = re.compile(r"v?(\d+\.\d+\.\d+(?:-[\w.]+)?)", re.IGNORECASE)
_REF = re.compile(r"\w[\w./-]{0,99}")


class Release(str):
    """A tag (`v3.0.3`), a line (`v3.0`, for its newest patch), a branch or a commit."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> "Release":
        """As the bot names it: `2.5.3` is `v2.5.3`."""
        text = text.strip()
        if not _REF.fullmatch(text):
            raise ValueError("must be a release such as v3.0.3, a branch or a commit")
        return cls(f"v{text.lower().removeprefix('v')}" if _NUMBERED.fullmatch(text) else text)

    @property
    def number(self) -> tuple[int, int, int] | None:
        """A line or its branch counts as after all its patches. Other refs have no number."""
        found = _NUMBERED.fullmatch(self) or _LINE_BRANCH.fullmatch(self)
        if found is None:
            return None
        return (
            int(found["major"]),
            int(found["minor"]),
            int(found.groupdict().get("patch") or LAST_PATCH),
        )

    def is_before(self, other: str) -> bool:
        """A ref with no number, such as `main`, is taken to be the newest."""
        own, its = self.number, Release(other).number
        return own is not None and (its is None or own < its)


def normalise(ref: str) -> str:
    """A git ref as the bot names it: `2.5.3` is `v2.5.3`."""
    ref = ref.strip()
    if not _REF.fullmatch(ref):
        raise ValueError("must be a release such as v3.0.3, a branch or a commit")
    version = _VERSION.fullmatch(ref)
    return f"v{version[1]}" if version else ref


def age_key(ref: str) -> tuple[int, ...]:
    """Sorts releases oldest first, after refs that are not releases."""
    version = _VERSION.fullmatch(ref)
    return tuple(map(int, version[1].partition("-")[0].split("."))) if version else ()


@lru_cache(4096)
def source_url(commit: str, path: str, line: int | None) -> str:
    return f"{REPOSITORY}/blob/{commit}/{quote(path)}" + (f"#L{line}" if line else "")


def issue_url(number: int) -> str:
    return f"{REPOSITORY}/issues/{number}"


def tracker_search_url(phrase: str) -> str:
    quoted = '"' + phrase.replace('"', " ") + '"'
    return f"{REPOSITORY}/issues?q={quote(quoted, safe='')}"
