"""Finding errors by keywords."""

import re
from collections import defaultdict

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
    def __init__(self, entries: list[Entry]) -> None:
        self._weights: dict[str, dict[Entry, int]] = defaultdict(dict)
        for entry in entries:
            if entry.is_wrapper:
                continue
            fields = [(" ".join(template.split(entry.template)[0]), _IN_MESSAGE)]
            if record := entry.record:
                labels = " ".join([*record.tags, record.area, record.id, entry.third_party or ""])
                fields = [(record.meaning, _IN_MEANING), (labels, _IN_TAGS), *fields]
            for text, weight in fields:
                for word in WORD.findall(template.fold(text)):
                    for part in {word, *word.split("_")}:
                        self._weights[_stem(part)][entry] = weight

    def knows(self, keyword: str) -> bool:
        return _stem(keyword) in self._weights

    def search(self, keywords: list[str]) -> list[Entry]:
        """The errors that have every keyword, best first."""
        # `+1` is no search.
        if len(keywords) > MAX_KEYWORDS or len("".join(keywords)) < 2:
            return []
        hits = [self._weights.get(_stem(keyword), {}) for keyword in keywords]

        def rank(entry: Entry) -> tuple[int, int]:
            score = sum(hit[entry] for hit in hits) + _HAS_RECORD * bool(entry.record)
            return -score, len(entry.template)

        return sorted((e for e in min(hits, key=len) if all(e in hit for hit in hits)), key=rank)


def _stem(word: str) -> str:
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            return word.removesuffix(ending)
    return word
