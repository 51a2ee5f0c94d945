"""Undoing what chat, editors and log shippers do to an entry's text."""

import re
from collections.abc import Container, Iterator

from bot.reading.entries import MAX_LINE_CHARS
from bot.reading.lines import TIMESTAMP
from bot.text import from_slack

OVERLAP_CHARS = 1000

_TYPOGRAPHY = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " ", "\u200b": ""}
_DOCKER_JSON = re.compile(r'"log" ?: ?"((?:[^"\\]|\\.)*+)')
_ESCAPE = re.compile(r'\\++(?:u([0-9a-f]{4})|([nrt"\'/_*]))?')
_PREFIX = re.compile(
    rf"""(?:\s*+(?:
          [\w.-]*+\s*+\|(?=[ ]|$)    # a table's first column
        | \[[\w/.-]++\][ ]           # a CI viewer's [step]
        | {TIMESTAMP}
        | std(?:out|err)[ ][FP]\b    # containerd
        | >(?=[ ])                   # a quotation
    )[ ]?){{1,5}}""",
    re.VERBOSE,
)
_WORDS_AT_A_LINE_END = re.compile(r"\n(?<=\w\n)(?=[a-z])")
_LAST_WORD, _FIRST_WORD = re.compile(r"[A-Za-z_]*\Z"), re.compile(r"[a-z_]*")


def clean(text: str) -> str:
    text = from_slack(text)
    if not text.isascii():
        for typeset, plain in _TYPOGRAPHY.items():
            text = text.replace(typeset, plain)
    return text


def without_prefixes(text: str, has_header: bool) -> str:
    lines = list(map(_unwrapped, text.split("\n")))
    bare = (line[p.end() :] if (p := _PREFIX.match(line)) else line for line in lines[has_header:])
    return "\n".join([*lines[:has_header], *filter(str.strip, bare)])


def in_pieces(text: str) -> Iterator[str]:
    """Text that has lost its line ends is cut up. The pieces overlap, so as to cut no message."""
    size = 4 * MAX_LINE_CHARS
    step = size if len(text) <= size else MAX_LINE_CHARS
    for start in range(0, max(1, len(text) - OVERLAP_CHARS), step - OVERLAP_CHARS):
        yield text[start : start + step]


def has_split_word(text: str) -> bool:
    return bool(_WORDS_AT_A_LINE_END.search(text))


def with_words_joined(text: str, vocabulary: Container[bytes]) -> str:
    """One fold shows no terminal's width, but `authentication fa` and `iled` make a known word."""

    def join(fold: re.Match[str]) -> str:
        left = (
            _LAST_WORD.findall(text[max(0, fold.start() - 30) : fold.start()])[0].lower().encode()
        )
        right = _FIRST_WORD.findall(text[fold.end() : fold.end() + 30])[0].encode()
        are_words = left in vocabulary and right in vocabulary
        return "" if left and left + right in vocabulary and not are_words else "\n"

    return _WORDS_AT_A_LINE_END.sub(join, text)


def unescape(text: str) -> str:
    """Undoes JSON's and Rust's string escapes, however many times they were applied."""

    def resolve(escape: re.Match[str]) -> str:
        if escape[1]:
            return chr(int(escape[1], 16)) if escape[1][0] != "d" else "\ufffd"
        return {"n": "\n", "r": "", "t": " ", None: escape[0]}.get(escape[2], escape[2])

    return _ESCAPE.sub(resolve, text) if "\\" in text else text


def _unwrapped(line: str) -> str:
    """The line inside Docker's JSON, in a paste too damaged to be read as an export."""
    inner = _DOCKER_JSON.search(line) if '"log"' in line else None
    return inner[1].replace('\\"', '"').removesuffix("\\n") if inner else line
