"""Undoing what a terminal does to text: colours, line ends and folded lines."""

import re
from collections import Counter
from itertools import pairwise

from bot.reading.lines import TIMESTAMP

MIN_WIDTH, MAX_WIDTH = 40, 400
SAMPLE_CHARS = 16_000

_COLOUR = re.compile(r"(?:\x1b|\\u001b|\\x1b|␛)\[[\d;]{0,20}[mK]")
_COLOUR_CODE = re.compile(r"\[[\d;]{0,20}[mK]")
_STARTS_AFRESH = re.compile(
    rf"\W?{TIMESTAMP}|\{{\"|thread '|```|$"
    r"|(?:ERROR|HINT|DETAIL|LINE \d+|Caused by.*):| +\d+: |\s+at "
)
_DIGIT = re.compile(r"\d")


def plain_lines(text: str) -> str:
    # A log that has colours has them all through, so its start is enough to look at.
    if _COLOUR_CODE.search(text, 0, SAMPLE_CHARS):
        text = _COLOUR.sub("", text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def folding_width(text: str) -> int | None:
    """The width at which a terminal folded this text: many lines stop there, and few pass it."""
    lines = text[:SAMPLE_CHARS].split("\n")
    if len(set(map(len, lines))) == len(lines):
        return None
    lengths = Counter(map(len, lines))
    widths = Counter(
        len(line)
        for line, following in pairwise(lines)
        if lengths[len(line)] > 1
        and MIN_WIDTH <= len(line) <= MAX_WIDTH
        and _runs_on(line, following)
    )
    width = max((width for width, count in widths.items() if count > 1), default=0)
    if not width:
        return None
    longer = sum(len(line) > width for line in lines)
    return width if widths[width] > max(1, 2 * longer) else None


def unfolded(lines: list[str], width: int) -> list[str]:
    whole = [[lines[0]]]
    for above, line in pairwise(lines):
        # Copying drops a space at the fold, which leaves that line one short.
        if len(above) in (width - 1, width) and _runs_on(above, line):
            whole[-1].append(line if len(above) == width else f" {line}")
        else:
            whole.append([line])
    return list(map("".join, whole))


def starts_afresh(line: str) -> bool:
    return _STARTS_AFRESH.match(line) is not None


def _runs_on(line: str, following: str) -> bool:
    """Repeats of a message have one length too, and so do the rows of a table."""
    is_a_repeat = _DIGIT.sub("", line[:14]) == _DIGIT.sub("", following[:14])
    is_a_row = line.find(" | ") == following.find(" | ") > 0
    return not (is_a_repeat or is_a_row or starts_afresh(following))
