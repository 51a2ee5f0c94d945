"""Message templates: constant text with `{}` or `{name}` where values go."""

import re
from collections.abc import Sequence
from itertools import zip_longest

# Quotes come and go as text passes through JSON, Markdown and keyboards, so matching ignores them.
QUOTES = "\"'`"

_TOKEN = re.compile(r"\{\{|\}\}|\{([A-Za-z_]\w*)?\}")
_PLACEHOLDER = re.compile(r"\{((?:[A-Za-z_]\w*)?)\}")
_NAMED = re.compile(r"(?<!\{)\{[A-Za-z_]\w*\}")
_IGNORED = re.compile(f"[{QUOTES}]")
_HINT = re.compile(r"\s*\n\s*(?i:hint:|This is a bug)|\s+HINT:")
_FAILURE_WORD = re.compile(
    r"\b(?:fail(?:s|ed|ure)?|error|invalid|cannot|can't|unable|must|unsupported|unexpected|unknown|missing"
    r"|mismatch\w*|denied|exceed\w*|exhausted|not|\w+n't|only support\w*|expected|too \w+)\b",
    re.IGNORECASE,
)


def split(template: str) -> tuple[list[str], list[str]]:
    """The constant pieces, and the names (maybe empty) of the placeholders between them."""
    if "{{" not in template and "}}" not in template:
        parts = _PLACEHOLDER.split(template)
        return parts[::2], parts[1::2]
    pieces, names, position = [""], [], 0
    for token in _TOKEN.finditer(template):
        pieces[-1] += template[position : token.start()]
        position = token.end()
        if token[0] in ("{{", "}}"):
            pieces[-1] += token[0][0]
        else:
            names.append(token[1] or "")
            pieces.append("")
    pieces[-1] += template[position:]
    return pieces, names


def escape(text: str) -> str:
    """The template that stands for exactly this text."""
    return text.replace("{", "{{").replace("}", "}}")


def unnamed(template: str) -> str:
    """The template with every placeholder written `{}`."""
    return "{}".join(map(escape, split(template)[0]))


def filled(template: str, values: Sequence[str] = ()) -> str:
    """On one line. A placeholder with no value shows its name."""
    pieces, names = split(template)
    blanks = [
        value or (f"‹{name}›" if name else "…")
        for name, value in zip_longest(names, values[: len(names)])
    ]
    # Values are stripped, so in `exists{suffix}` a phrase has lost the space before it.
    text = "".join(
        piece + " " * (piece[-1:].isalpha() and " " in blank) + blank
        for piece, blank in zip(pieces, [*blanks, ""], strict=True)
    )
    # A last line that is all placeholder is a hint or a link, which pastes are stripped of.
    return " ".join(re.sub(r"\n\s*(?:…|‹\w+›)$", "", text).split())


def without_hint(template: str) -> str:
    """Hints are cut from pastes before matching, so they are cut from templates too."""
    return _HINT.split(template)[0] if "\n" in template or "HINT" in template else template


def fold(text: str) -> str:
    """Text as it is compared: lower case, no quotes, single spaces."""
    return " ".join(_IGNORED.sub("", text.replace("\\n", " ")).lower().split())


def key(template: str) -> str:
    """What stays the same when a template's placeholders, case or end punctuation change."""
    return fold(_NAMED.sub("{}", without_hint(template))).strip(" .:!")


def names_a_failure(text: str) -> bool:
    return bool(_FAILURE_WORD.search(text))
