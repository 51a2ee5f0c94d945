"""Exact matching: one Aho-Corasick pass finds each template's longest piece, then its others."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from bot.catalog import template
from bot.catalog.entry import Entry
from bot.diagnose.body import Body

# With less constant text than this, a template must be a whole clause and have short values.
SPECIFIC_WEIGHT = 26
PLAIN_WEIGHT = 17
MAX_SHORT_VALUE = 300
MAX_VALUE = 4000
# Bounds the work on text that repeats one piece over and over.
MAX_TRIES_PER_ANCHOR = 8
MIN_ANCHOR_CHARS = 4

_CLAUSE_START = re.compile(r"""(?:^|[\n:=(\[{>"'`|,.;?!*]|\s-|[A-Z]{4}\]?) ?["'`]?\Z""")
_QUOTED = re.compile(r""" ?(["'`])[^"'`\n]{0,160}\1""")
_CLAUSE_END = re.compile(r"""\Z|[\n:)\]}"'`,.;!?*<]| [\w.]+=| [|(\[.-]| at \w""")


class Piece(NamedTuple):
    text: str
    # Which placeholder follows it.
    slot: int
    starts_word: bool
    ends_word: bool


@dataclass
class Match:
    entry: Entry
    # Where each constant piece is in the body's text.
    spans: list[tuple[int, int]]
    # The placeholder after each span. Near matches have none.
    slots: list[int]
    # How many characters of constant text matched.
    weight: int
    starts_clause: bool
    near: bool = False
    # Where a near match's values are, by placeholder.
    near_values: dict[int, tuple[int, int]] = field(default_factory=dict)

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]

    def overlaps(self, other: "Match") -> bool:
        return (self.start < other.end and other.start < self.end) and any(
            start < other_end and other_start < end
            for start, end in self.spans
            for other_start, other_end in other.spans
        )


class Pattern:
    """A template made ready for matching. Most are never hit, so most of the work is put off."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._raw, self._names = template.split(template.without_hint(entry.template))
        self._raw[-1] = self._raw[-1].rstrip(".! ")
        self.folded = [template.fold(piece) for piece in self._raw]
        self.anchor = max(self.folded, key=len)

    @cached_property
    def _pieces(self) -> list[Piece]:
        last = len(self._raw) - 1
        return [
            Piece(
                text,
                slot,
                _is_word(text[0]) and (slot == 0 or raw[0].isspace()),
                _is_word(text[-1]) and (slot == last or raw[-1].isspace()),
            )
            for slot, (raw, text) in enumerate(zip(self._raw, self.folded, strict=True))
            if text
        ]

    @cached_property
    def _weight(self) -> int:
        return sum(map(len, self.folded))

    @cached_property
    def _anchor_at(self) -> int:
        return [*filter(None, self.folded)].index(self.anchor)

    def match_at(self, body: Body, anchor_start: int) -> Match | None:
        pieces, weight = self._pieces, self._weight
        specific = weight >= SPECIFIC_WEIGHT
        starts = self._place(body.folded, anchor_start, MAX_VALUE if specific else MAX_SHORT_VALUE)
        if starts is None:
            return None
        spans = [
            (body.start_of(start), body.end_of(start + len(piece.text)))
            for start, piece in zip(starts, pieces, strict=True)
        ]
        starts_clause = not self.folded[0] or starts_a_clause(body.text, spans[0][0])
        match = Match(self.entry, spans, [piece.slot for piece in pieces], weight, starts_clause)
        return match if specific or self.entry.third_party or self._is_whole(match, body) else None

    def _is_whole(self, match: Match, body: Body) -> bool:
        """A few common words are a message only if they make a clause, with plausible values."""
        end = match.end if self.folded[-1] else None
        if end is None and self._raw[-1] and (quoted := _QUOTED.match(body.text, match.end)):
            end = quoted.end()
        if end is not None and not _CLAUSE_END.match(body.text, end):
            return False
        # Amid chat, a written error needs no punctuation before it.
        if not (match.starts_clause or (self.entry.record and match.weight >= PLAIN_WEIGHT)):
            return False
        for slot, (before, after) in zip(match.slots, pairwise(match.spans), strict=False):
            value = body.text[before[1] : after[0]]
            if (": " in value or "\n" in value) and not self.entry.is_wrapper:
                return False
            if self._names[slot].endswith("_id") and not any(map(str.isdigit, value)):
                return False
        return True

    def _place(self, text: str, anchor_start: int, reach: int) -> list[int] | None:
        """Where each piece starts, taking the nearest on each side of the anchor."""
        pieces, at = self._pieces, self._anchor_at
        if not _fits(text, pieces[at], anchor_start):
            return None
        starts = [anchor_start]
        for piece in reversed(pieces[:at]):
            low = max(0, starts[0] - reach)
            found = text.rfind(piece.text, low, starts[0])
            while found >= 0 and not _fits(text, piece, found):
                found = text.rfind(piece.text, low, found)
            if found < 0:
                return None
            starts.insert(0, found)
        position = anchor_start + len(self.anchor)
        for piece in pieces[at + 1 :]:
            high = position + reach + len(piece.text)
            found = text.find(piece.text, position, high)
            while found >= 0 and not _fits(text, piece, found):
                found = text.find(piece.text, found + 1, high)
            if found < 0:
                return None
            starts.append(found)
            position = found + len(piece.text)
        return starts


class ExactMatcher:
    def __init__(self, entries: list[Entry]) -> None:
        by_anchor: dict[str, list[Pattern]] = {}
        for pattern in map(Pattern, entries):
            if len(pattern.anchor) >= MIN_ANCHOR_CHARS:
                by_anchor.setdefault(pattern.anchor, []).append(pattern)
        self._patterns = list(by_anchor.values())
        self._automaton = AhoCorasick(
            list(by_anchor), implementation=Implementation.ContiguousNFA, store_patterns=False
        )

    def matches(self, body: Body) -> list[Match]:
        """Every template in the body, overlapping ones too."""
        tries: dict[int, int] = defaultdict(int)
        found, has = [], body.folded.__contains__
        hits = self._automaton.find_matches_as_indexes(body.folded, overlapping=True)
        for anchor, start, _ in hits:
            tries[anchor] += 1
            patterns = self._patterns[anchor]
            # A long anchor that one template has to itself is cheap to try, and counts repeats.
            if tries[anchor] <= MAX_TRIES_PER_ANCHOR or len(patterns[0].anchor) >= SPECIFIC_WEIGHT:
                for pattern in patterns:
                    is_possible = tries[anchor] > 1 or all(map(has, pattern.folded))
                    if is_possible and (match := pattern.match_at(body, start)):
                        found.append(match)
        return found


def starts_a_clause(text: str, position: int) -> bool:
    return position == 0 or bool(_CLAUSE_START.search(text, max(0, position - 8), position))


def _is_word(character: str) -> bool:
    return character.isalnum() or character == "_"


def _fits(text: str, piece: Piece, start: int) -> bool:
    end = start + len(piece.text)
    return not (
        (piece.starts_word and _is_word(text[start - 1 : start] if start else ""))
        or (piece.ends_word and _is_word(text[end : end + 1]))
    )
