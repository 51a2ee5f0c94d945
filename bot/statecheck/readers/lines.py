"""A paste as lines, without what chat adds, and none too long to take apart."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.reading.tables.packed import Packed
from bot.reading.tables.page import FENCE, LONGEST_ROW, ROW_TOO_LONG, Unreadable

MOST_LINES = 1_000_000

_LINE = re.compile(r"([^\r\n]*+)(\r\n?|\n|\Z)")
_FENCE = re.compile(r"(`{3,}+)(?:[a-z]{1,10}$)?")
_COMMAND = re.compile(r"[\s\ufeff]*+(?:<?@[\w.|-]{1,80}+>?\s*+)?(?:(?:/rw-)?check\b:?[ ]?)?", re.I)
_NO_COMMAND = re.compile(r"[\s\ufeff]*+")
_INLINE_CODE = re.compile(r"[\s\ufeff]*+`([^`]*+)`\s*+")
_STAND_INS = {"\ufeff": "", "\xa0": " ", "║": "│", "┃": "│"}
# What psql draws as wide as its widest value: a rule, a column's name or `-[ RECORD 1 ]`.
_DRAWING = r"[-=+| \u2500-\u257f]*+"
_PADDING = re.compile(rf"{_DRAWING}(?:\w{{1,63}}+|\[ RECORD 1 \])?{_DRAWING}")
_JSON_LINE = re.compile(r'[\ufeff |│]*+(?:\w{1,63}+ *+[|│] *+)?("?[\[{].*[\]}]"?,?)[ |│]*+')
_BREAK_EVERY = 50_000
_LARGEST_LIST = 80 * 2**20


def to_lines(text: str) -> Sequence[str]:
    # A list is quicker to read. A line in it costs 90 bytes, and a character of the text and its
    # line up to 4 each.
    size = 90 * (text.count("\n") + text.count("\r") + text.count(FENCE) * 2)
    size += len(text) * (1 if text.isascii() else 8)
    cleaned = islice(_cleaned(text), MOST_LINES + 1)
    lines = list(cleaned) if size < _LARGEST_LIST else Packed(cleaned)
    if len(lines) > MOST_LINES:
        raise Unreadable("The text has over a million lines, more than any state table prints.")
    return lines


def _cleaned(text: str) -> Iterator[str]:
    start, end = 0, len(text)
    if (command := _COMMAND.match(text)) and not _NO_COMMAND.fullmatch(text, 0, command.end()):
        start = command.end()
    if code := _INLINE_CODE.fullmatch(text, start):
        start, end = code.span(1)
    is_quoted = text.count("\n> ") > 1
    for line in _split(text, start, end):
        if not line.isascii():
            for character, plain in _STAND_INS.items():
                line = line.replace(character, plain)
        if is_quoted and line.startswith(">"):
            line = line[1:].removeprefix(" ")
        if FENCE in line:
            pieces = filter(None, _FENCE.split(line))
            yield from (FENCE if piece.startswith(FENCE) else piece for piece in pieces)
        else:
            yield line


def _split(text: str, start: int, end: int) -> Iterator[str]:
    """Works by positions: with one emoji in it, each copy of 20 MB of text takes 80 MB."""
    for line in _LINE.finditer(text, start, end):
        first, last = line.span(1)
        if last - first <= LONGEST_ROW:
            yield line[1]
        elif json := _JSON_LINE.fullmatch(text, first, last):
            yield from _broken_between_objects(text, *json.span(1))
        elif not _PADDING.fullmatch(text, first, last):
            raise Unreadable(ROW_TOO_LONG)
        if not line[2]:
            return


def _broken_between_objects(text: str, start: int, end: int) -> Iterator[str]:
    while start < end:
        stop = text.find("},", start + _BREAK_EVERY, end) + 2
        stop = stop if stop > start + 1 else end
        if stop - start > LONGEST_ROW:
            raise Unreadable(ROW_TOO_LONG)
        yield text[start:stop]
        start = stop
