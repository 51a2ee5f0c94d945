"""Finding errors by keywords."""

import re
from collections.abc import Iterable, Iterator

from bot.catalog import template
from bot.catalog.entry import Entry
from bot.diagnose.near import WORD

MAX_KEYWORDS = 8

_FILLER = re.compile(
    r"an?|and|about|any|are|can|do|does|errors?|explain|for|get|getting|how|i|in|is|it|me|means?"
    r"|my|of|on|or|our|please|see|the|this|to|we|whats?|why|with|you"
)
_IN_MESSAGE, _IN_TAGS, _IN_MEANING, _HAS_RECORD = 4, 3, 1, 3


def keywords_of(text: str) -> list[str]:
    return [word for word in WORD.findall(template.fold(text)) if not _FILLER.fullmatch(word)]


class KeywordSearch:
    """A scan, since an inverted index would take longer to build than a command takes to run."""

    def __init__(self, entries: list[Entry]) -> None:
        self._fields = {entry: _fields_of(entry) for entry in entries if not entry.is_wrapper}

    def knows(self, keyword: str) -> bool:
        return next(self._hits(keyword, self._fields), None) is not None

    def search(self, keywords: list[str]) -> list[Entry]:
        """The errors that have every keyword, best first."""
        # `+1` is no search.
        if len(keywords) > MAX_KEYWORDS or len("".join(keywords)) < 2:
            return []
        scores = {entry: _HAS_RECORD * bool(entry.record) for entry in self._fields}
        for keyword in keywords:
            scores = {
                entry: scores[entry] + weight for entry, weight in self._hits(keyword, scores)
            }
        return sorted(scores, key=lambda entry: (-scores[entry], len(entry.template)))

    def _hits(self, keyword: str, entries: Iterable[Entry]) -> Iterator[tuple[Entry, int]]:
        stem = _stem(keyword)
        for entry in entries:
            for text, weight in self._fields[entry]:
                if stem in text and stem in _stems_in(text):
                    yield entry, weight
                    break


def _fields_of(entry: Entry) -> list[tuple[str, int]]:
    """The weightiest first."""
    fields = [(" ".join(template.split(entry.template)[0]).lower(), _IN_MESSAGE)]
    if record := entry.record:
        labels = " ".join([*record.tags, record.area, record.id, entry.third_party or ""])
        fields += [(labels.lower(), _IN_TAGS), (record.meaning.lower(), _IN_MEANING)]
    return fields


def _stems_in(text: str) -> set[str]:
    words = WORD.findall(template.fold(text))
    return {_stem(part) for word in words for part in (word, *word.split("_"))}


def _stem(word: str) -> str:
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            return word.removesuffix(ending)
    return word
