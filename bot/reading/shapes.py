"""Knowing a line again, at almost no cost per line in Python.

A line's shape is the line without its digits and tracing spans. Whatever is worked out for one line
holds for all of its shape.
"""

import re
import string
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from itertools import repeat
from operator import contains

from bot.reading.lines import QUIET_LEVELS, level_of

MAX_REMEMBERED_SHAPES = 50_000

# A log entry worth reading; any other; a crash or a client's error; a line that only continues.
ENTRY, ROUTINE, OPENING, OTHER = b"erpo"

_SPANS = re.compile(rb"\{[^}\n]{0,1000}+\}:(?:[a-z_]++\{[^}\n]{0,1000}+\}:)*+")
# Much quicker, and the same unless a span is left open at a line's end.
_SPANS_OVER_LINES = re.compile(_SPANS.pattern.replace(rb"\n", b""))
_DIGITS = string.digits.encode()
_WORDS_APART = bytes(
    byte if chr(byte) in string.ascii_letters + "_" else ord(" ") for byte in range(256)
)
_LOWER_WORDS_APART = _WORDS_APART.lower()
_OPENING = re.compile(
    r"panicked at |memory allocation of|has overflowed its stack"
    r"|^\W{0,8}(?:[\dT:.+-]{19,35}Z?\s+)?(?:ERROR:|FATAL:|thread ')"
)
# The numbers that tell errors apart: `exited with code 137`, `status: 429`, `(os error 28)`.
_CODE = re.compile(r"(?:ode|tatus|rrno|rror|xited|exec|STATE)[\\\": =(]{1,5}\d{1,5}\b.?")


class Shapes:
    def __init__(self, is_milestone: Callable[[str], object]) -> None:
        self._is_milestone = is_milestone
        self._kinds: dict[bytes, int] = {}

    def of(self, lines: list[str], text: str) -> tuple[list[bytes], bytes]:
        """Each line's shape and kind. `text` is the lines joined."""
        if len(self._kinds) > MAX_REMEMBERED_SHAPES:
            self._kinds.clear()
        shapes = _shapes_of(text, len(lines))
        kinds = bytearray(map(self._kinds.get, shapes, repeat(0)))
        position = -1
        while (position := kinds.find(0, position + 1)) >= 0:
            shape = shapes[position]
            kinds[position] = self._kinds[shape] = self._kinds.get(shape) or self._kind_of(
                lines[position]
            )
        return shapes, bytes(kinds)

    def _kind_of(self, line: str) -> int:
        level = level_of(line)
        if level is None:
            return OPENING if _OPENING.search(line, 0, 400) else OTHER
        is_quiet = level in QUIET_LEVELS and "error=" not in line and '"error":' not in line
        return ROUTINE if is_quiet and not self._is_milestone(line) else ENTRY


def _shapes_of(text: str, count: int) -> list[bytes]:
    raw = text.encode(errors="replace")
    for spans in (_SPANS_OVER_LINES, _SPANS):
        shapes = spans.sub(b"", raw).translate(None, _DIGITS).split(b"\n")
        if len(shapes) == count + text.endswith("\n"):
            break
    return shapes[:count]


def by_codes(starts: list[int], texts: Iterator[str]) -> dict[tuple[str, ...], list[int]]:
    """Passages of one shape, apart by their error codes."""
    codes = tuple(_CODE.findall(next(texts)))
    # Most have no code, and the rest nearly always have the first one's.
    others = list(texts) if codes else []
    if all(all(map(contains, others, repeat(code))) for code in codes):
        return {codes: starts}
    groups = defaultdict(list, {codes: starts[:1]})
    for start, text in zip(starts[1:], others, strict=True):
        groups[tuple(_CODE.findall(text))].append(start)
    return groups


def known_words_in(shape: bytes, vocabulary: Container[bytes]) -> bytes:
    """A coarser shape, for logs in which names vary as much as numbers do."""
    return b" ".join(filter(vocabulary.__contains__, shape.translate(_LOWER_WORDS_APART).split()))
