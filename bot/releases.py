"""RisingWave's releases and its public repository."""

import re
from functools import lru_cache
from urllib.parse import quote

REPOSITORY = "https://github.com/risingwavelabs/risingwave"

_VERSION = re.compile(r"v?(\d+\.\d+\.\d+(?:-[\w.]+)?)", re.IGNORECASE)
_REF = re.compile(r"\w[\w./-]{0,99}")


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
