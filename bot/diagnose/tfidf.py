"""Which group of short texts a new one is nearest to, by TF-IDF over character n-grams."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

GRAM_LENGTHS = (3, 4, 5)
# How much of a score comes from the group's nearest text. The rest comes from its centroid, which
# credits a question that mixes the words of several texts.
NEAREST_SHARE = 0.5
# Unknown words count against a match, but lightly: most are names, as in `orders_v2 is stale`.
UNSEEN_WEIGHT = 0.5

Words = Sequence[str]
Vector = dict[str, float]


class TfIdf:
    def __init__(self, groups: Sequence[Sequence[Words]]) -> None:
        grams = [[_grams(text) for text in group] for group in groups]
        in_groups = Counter(gram for group in grams for gram in set().union(*group))
        self._idf = {gram: math.log(1 + len(groups) / count) for gram, count in in_groups.items()}
        self._unseen_idf = UNSEEN_WEIGHT * math.log(1 + len(groups))
        vectors = [[self._vector(text) for text in group] for group in grams]
        self._texts = _Postings(vector for group in vectors for vector in group)
        self._centroids = _Postings(map(_centroid, vectors))
        self._sizes = [len(group) for group in groups]

    def scores(self, words: Words) -> list[float]:
        """One for each group, from 0 to 1."""
        vector = self._vector(_grams(words))
        texts, scores, start = self._texts.cosines(vector), [], 0
        for size, centroid in zip(self._sizes, self._centroids.cosines(vector), strict=True):
            nearest = max(texts[start : start + size], default=0)
            scores.append(NEAREST_SHARE * nearest + (1 - NEAREST_SHARE) * centroid)
            start += size
        return scores

    def _vector(self, grams: Vector) -> Vector:
        idf, unseen = self._idf, self._unseen_idf
        return _unit({gram: weight * idf.get(gram, unseen) for gram, weight in grams.items()})


class _Postings:
    def __init__(self, vectors: Iterable[Vector]) -> None:
        self._count = 0
        self._by_gram: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for vector in vectors:
            for gram, weight in vector.items():
                self._by_gram[gram].append((self._count, weight))
            self._count += 1

    def cosines(self, vector: Vector) -> list[float]:
        sums = [0.0] * self._count
        for gram, weight in vector.items():
            for position, other in self._by_gram.get(gram, ()):
                sums[position] += weight * other
        return sums


def _grams(words: Words) -> Vector:
    grams: Vector = {}
    for word in words:
        grams.update(_word_grams(word))
    return grams


@lru_cache(4096)
def _word_grams(word: str) -> Vector:
    """Words weigh the same whatever their length, or `materialized` would drown `oom`."""
    padded = f" {word} "
    grams = [padded[i : i + n] for n in GRAM_LENGTHS for i in range(len(padded) - n + 1)]
    return dict.fromkeys(grams, len(grams) ** -0.5)


def _centroid(vectors: list[Vector]) -> Vector:
    total: Vector = defaultdict(float)
    for vector in vectors:
        for gram, weight in vector.items():
            total[gram] += weight
    # The root keeps a word that every text repeats from hiding one that only a few have.
    return _unit({gram: math.sqrt(weight) for gram, weight in total.items()})


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector.values())
    return {gram: weight / length for gram, weight in vector.items()}
