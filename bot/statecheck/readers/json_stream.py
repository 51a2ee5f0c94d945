"""Decoding JSON rows one at a time, so that a large array is never in memory whole."""

import re
from collections.abc import Iterable, Iterator

from bot.reading.tables.page import LONGEST_ROW, Unreadable
from bot.statecheck.rows import JSON_DECODER

CUT = "The JSON is cut short or malformed."

_NEXT_VALUE = re.compile(r'[\s,]*+(?=\{\s*+(?:"|$)|\[\s*+(?:\{|$))')
# An array, bare or under a key as in {"SELECT * FROM t": [
_ARRAY_START = re.compile(r'(\{[^\[\]{}]{0,2000}?"([^"]{0,2000}+)"\s*+:\s*+)?\[\s*+')
_WRAPPER_END = re.compile(r"[^\[\]{}]*+\}")
_AFTER_ITEM = re.compile(r"\s*+([,\]])\s*+")


class JsonStream:
    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self._text, self._at = "", 0
        self._has_more = True

    def values(self) -> Iterator[object]:
        """An array too long to decode at once comes as an iterator, to be used up first."""
        while self._take(_NEXT_VALUE):
            try:
                value = self._decode()
            except Unreadable:
                is_long = len(self._text) - self._at >= LONGEST_ROW
                if not (is_long and (array := self._take(_ARRAY_START))):
                    raise
                items = self._items(is_wrapped=bool(array[1]))
                value = {array[2]: items} if array[1] else items
            yield value
        if self._text[self._at :].lstrip().startswith((",", "]")):
            raise Unreadable(CUT)

    def rest(self) -> Iterator[str]:
        yield self._text[self._at :]
        yield from self._pieces

    def _items(self, *, is_wrapped: bool) -> Iterator[object]:
        while True:
            yield self._decode()
            if not (after := self._take(_AFTER_ITEM)):
                raise Unreadable(CUT)
            if after[1] == "]":
                break
        if is_wrapped and not self._take(_WRAPPER_END):
            raise Unreadable(CUT)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self._read_ahead()
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _decode(self) -> object:
        self._read_ahead()
        try:
            value, self._at = JSON_DECODER.raw_decode(self._text, self._at)
        except (ValueError, RecursionError):
            raise Unreadable(CUT, self._text[self._at :]) from None
        return value

    def _read_ahead(self) -> None:
        """Keeps more than the longest row in view."""
        size = len(self._text) - self._at
        if size >= LONGEST_ROW or not self._has_more:
            return
        held = [self._text[self._at :]]
        for piece in self._pieces:
            held.append(piece)
            if (size := size + len(piece)) >= 1.2 * LONGEST_ROW:
                break
        else:
            self._has_more = False
        self._text, self._at = "".join(held), 0
