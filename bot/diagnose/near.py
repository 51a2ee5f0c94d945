"""Near matching, word by word, for text that is cut short, retyped or slightly reworded."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, islice, pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from bot.catalog import template
from bot.catalog.entry import Entry
from bot.diagnose.body import Body
from bot.diagnose.exact import Match, starts_a_clause
from bot.diagnose.rules import Choice

MAX_WORDS = 120
SHORTLIST = 6
# Words, and pairs of words, in more templates than this say too little to be worth looking up.
MAX_POSTINGS = 25
MIN_SCORE = 0.8
MIN_SUGGESTION_SCORE = 0.6
MIN_LEAD = 0.04
MIN_WEIGHT = 18
SHORT_WORDS = 5
MIN_CUT_WEIGHT = 26
# This many characters in common settle it, even if a long message was otherwise rewritten.
PLENTY_WEIGHT = 70
CUT_SHORT_SCORE = 0.9

WORD = re.compile(r"\w+")
_STOP = re.compile(r"""\Z|\n|\.(?:\s|\.|\Z)| ?…|["'`](?:[,)}\]]|\Z)""")
_URL = re.compile(r"https?://[^\s{}]+")
_SMALL_WORDS = {"a", "an", "the", "to", "of", "is", "be", "for", "in"}
_NEGATIONS = {"not", "no", "cannot", "cant", "dont", "doesnt", "isnt", "never", "non"}


@dataclass(frozen=True)
class _Wording:
    entry: Entry
    words: list[str]
    # The positions in `words` that have a placeholder before them, and which placeholder.
    gaps: dict[int, int]


@dataclass(frozen=True)
class _Alignment:
    wording: _Wording
    score: float
    # Each matched word's position in the message, and in the text.
    pairs: list[tuple[int, int]]
    weight: int
    # True if what differs could make it another error: an identifier, or a negation.
    doubtful: bool

    @property
    def entry(self) -> Entry:
        return self.wording.entry


# Of alignments, the best first.
IS_A_MATCH: Choice[list[_Alignment], bool] = Choice(True, "It is close, and nothing else is.")


@IS_A_MATCH.gives(False)
def too_far(alignments: list[_Alignment]) -> bool:
    """Too few of the message's words are there."""
    return alignments[0].score < MIN_SCORE or alignments[0].weight < MIN_WEIGHT


@IS_A_MATCH.gives(False)
def telling_word_differs(alignments: list[_Alignment]) -> bool:
    """`has room` is not `has no room`, and `row_count` is not `cdc_offset`."""
    return alignments[0].doubtful


@IS_A_MATCH.gives(False)
def rival_fits_as_well(alignments: list[_Alignment]) -> bool:
    """Another message is just as close."""
    best = alignments[0]
    rivals = (other for other in alignments if not _is_same_error(other, best))
    return any(best.score - a.score < MIN_LEAD and a.weight >= best.weight for a in rivals)


class NearMatcher:
    def __init__(self, entries: list[Entry]) -> None:
        self._wordings = [_wording(entry) for entry in entries if not entry.is_wrapper]
        postings: dict[object, list[int]] = defaultdict(list)
        for number, wording in enumerate(self._wordings):
            for term in _terms(wording.words):
                postings[term].append(number)
        self._postings = {term: ids for term, ids in postings.items() if len(ids) <= MAX_POSTINGS}
        # Smoothed, so that words still weigh something in a catalogue of a few records.
        total = len(self._wordings) + 1000
        self._rarity = {
            word: math.log(total / (len(ids) + 2))
            for word, ids in postings.items()
            if isinstance(word, str)
        }
        self._totals = [sum(map(self._rarity.__getitem__, w.words)) or 1 for w in self._wordings]
        # By initial and length. A word is also under the lengths that a typo can give it.
        self._alike: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in self._rarity:
            for length in range(len(word) - 2, len(word) + 3):
                if abs(length - len(word)) <= _typos_allowed(length):
                    self._alike[word[0], length].append(word)

    def match(self, body: Body, folded_start: int, folded_end: int) -> Match | None:
        """The one message that this part of the body is close to, if there is just one."""
        tokens = list(islice(WORD.finditer(body.folded, folded_start, folded_end), MAX_WORDS))

        def stops() -> set[int]:
            ends = (body.end_of(token.end()) for token in tokens)
            return {number for number, end in enumerate(ends) if _STOP.match(body.text, end)}

        alignments = self._align([token[0] for token in tokens], stops)
        if not alignments:
            return None
        best = alignments[0]
        if not IS_A_MATCH.decide(alignments)[0]:
            return None
        spans = [
            (body.start_of(tokens[n].start()), body.end_of(tokens[n].end())) for _, n in best.pairs
        ]
        values = {
            best.wording.gaps[after]: (spans[n][1], spans[n + 1][0])
            for n, ((before, _), (after, _)) in enumerate(pairwise(best.pairs))
            if after == before + 1 and after in best.wording.gaps
        }
        start, end = spans[0][0], spans[-1][1]
        at_clause = starts_a_clause(body.text, start)
        return Match(best.entry, [(start, end)], [], best.weight, at_clause, True, values)

    def nearest(self, words: list[str]) -> list[Entry]:
        """Messages that share much of their wording with these words, as suggestions."""
        alignments = self._align(words[:MAX_WORDS], lambda: {len(words) - 1})
        return [
            a.entry
            for a in alignments
            if a.score >= MIN_SUGGESTION_SCORE and a.weight >= MIN_WEIGHT
        ]

    def respell(self, word: str) -> str:
        """The known word that this is a typo of, or the word itself."""
        if word in self._rarity or len(word) < 4 or not word.replace("_", "").isalpha():
            return word
        known = process.extractOne(
            word,
            self._alike.get((word[0], len(word)), ()),
            scorer=OSA.distance,
            score_cutoff=_typos_allowed(len(word)),
        )
        return known[0] if known else word

    def _align(self, typed: list[str], find_stops: Callable[[], set[int]]) -> list[_Alignment]:
        """Stops are the words after which the text, a line or a sentence ends."""
        if len(typed) < 3:
            return []
        words = [word if word in self._rarity else self.respell(word) for word in typed]
        shared = Counter(chain.from_iterable(filter(None, map(self._postings.get, _terms(words)))))
        totals = self._totals
        scores = [(count * count / totals[n], n) for n, count in shared.items() if count > 1]
        alignments, stops = [], None
        for _, number in sorted(scores, reverse=True)[:SHORTLIST]:
            wording = self._wordings[number]
            if LCSseq.similarity(wording.words, words) >= (3 if len(wording.words) < 7 else 4):
                stops = find_stops() if stops is None else stops
                completed = _with_cut_words_completed(words, typed, stops, wording)
                alignments.append(self._score(wording, totals[number], completed, stops))
        return sorted(alignments, key=lambda a: a.score + a.weight / 1000, reverse=True)

    def _score(
        self, wording: _Wording, total: float, words: list[str], stops: set[int]
    ) -> _Alignment:
        wanted = wording.words
        blocks = SequenceMatcher(None, wanted, words, autojunk=False).get_matching_blocks()[:-1]
        pairs = [(block.a + n, block.b + n) for block in blocks for n in range(block.size)]
        found = {position for position, _ in pairs}
        missing = [word for position, word in enumerate(wanted) if position not in found]
        added = [
            word
            for (a, b), (next_a, next_b) in pairwise(pairs)
            if not any(a < gap <= next_a for gap in wording.gaps)
            for word in words[b + 1 : next_b]
        ]
        weight = sum(len(wanted[position]) + 1 for position in found)
        score = sum(self._rarity[wanted[p]] for p in found) / (total + 2.5 * len(added))

        opening = _opening(pairs, wording, stops)
        opening_weight = sum(len(word) + 1 for word in wanted[: len(opening)])
        if missing and opening_weight >= MIN_CUT_WEIGHT and score < CUT_SHORT_SCORE:
            return _Alignment(wording, CUT_SHORT_SCORE, opening, opening_weight, False)
        if weight >= PLENTY_WEIGHT and score >= MIN_SUGGESTION_SCORE and pairs[0][0] < 3:
            score, missing, added = max(score, MIN_SCORE + score / 10), [], []
        negated = bool(_NEGATIONS.intersection(missing)) != bool(_NEGATIONS.intersection(added))
        # In a short message every word tells: "sink is stuck" is not "source is stuck".
        is_short = len(wanted) <= SHORT_WORDS
        lost = [word for word in missing if "_" in word or (is_short and word not in _SMALL_WORDS)]
        doubtful = negated or bool(lost)
        return _Alignment(wording, score, pairs, weight, doubtful)


def _terms(words: list[str]) -> set[object]:
    return {*words, *pairwise(words)}


def _typos_allowed(length: int) -> int:
    return 1 if length < 9 else 2


def _opening(
    pairs: list[tuple[int, int]], wording: _Wording, stops: set[int]
) -> list[tuple[int, int]]:
    """The message's first words, if the text has them all and then stops or gives a value."""
    length = 0
    for number, (wanted, typed) in enumerate(pairs):
        follows_on = number == 0 or typed == pairs[number - 1][1] + 1 or number in wording.gaps
        if wanted != number or not follows_on:
            break
        # Other words after the value would make it another message.
        if typed in stops or (number + 1 in wording.gaps and {typed + 1, typed + 2} & stops):
            length = number + 1
    return pairs[:length]


def _with_cut_words_completed(
    words: list[str], typed: list[str], stops: set[int], wording: _Wording
) -> list[str]:
    """The paste may stop in the middle of a word."""
    completed = list(words)
    for stop in stops:
        if 0 < stop < len(words):
            for before, word in pairwise(wording.words):
                if before == words[stop - 1] and word.startswith(typed[stop]):
                    completed[stop] = word
    return completed


def _is_same_error(one: _Alignment, other: _Alignment) -> bool:
    """Two long messages of one file that open alike are one error, logged and returned."""
    twins = min(one.weight, other.weight) >= 1.5 * MIN_CUT_WEIGHT and one.weight == other.weight
    return one.entry.identity == other.entry.identity or (
        twins and bool(one.entry.paths & other.entry.paths)
    )


def _wording(entry: Entry) -> _Wording:
    words: list[str] = []
    gaps: dict[int, int] = {}
    for slot, piece in enumerate(template.split(template.without_hint(entry.template))[0]):
        if slot:
            gaps.setdefault(len(words), slot - 1)
        words += WORD.findall(template.fold(_URL.sub("", piece) if "://" in piece else piece))
    return _Wording(entry, words, gaps)
