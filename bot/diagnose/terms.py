"""The words of a question or an alert, in the form that phrasings are compared in."""

import re
from collections.abc import Iterable

from bot.catalog.symptom_marks import SymptomMarks

MAX_TERMS = 60

# `RWSinkLag_high` is `RW`, `Sink`, `Lag` and `high`, while `MVs` and `99.99` stay whole.
_WORD = re.compile(r"\d+(?:\.\d+)*|[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]*[^\W_A-Z]+|[A-Z]+")


def spaced(text: str) -> str:
    """Its words in lower case, each between spaces, so that ` a b ` finds a phrase in it."""
    words = _WORD.findall(text.replace("'", "").replace("’", ""))
    return f" {' '.join(words).lower()} "


class TermReader:
    def __init__(self, marks: SymptomMarks, phrasings: Iterable[str]) -> None:
        self._ignored = marks.ignored_words
        self._kinds = {name: kind for kind, names in marks.kinds.items() for name in names}
        same = {other: word for word, others in marks.same_words.items() for other in others}
        self._phrases = {f" {other} ": f" {word} " for other, word in same.items() if " " in other}
        known = dict.fromkeys(spaced(" ".join(phrasings)).split())
        typos = {
            typo: same.get(word, word)
            for word in known
            if word.startswith(marks.subjects)
            for typo in _typos(word)
            if typo not in known and typo not in self._ignored
        }
        self._same = typos | same

    def terms(self, text: str) -> list[str]:
        text = spaced(text)
        for phrase, word in self._phrases.items():
            text = text.replace(phrase, word)
        words = (self._same.get(word, word) for word in text.split())
        terms = [w for w in words if w not in self._ignored and not w[0].isdigit()][:MAX_TERMS]
        return terms + [self._kinds[term] for term in terms if term in self._kinds]


def _typos(word: str) -> Iterable[str]:
    """A letter dropped or two swapped: `barier`, `kakfa`. Others are often words, as `link` is."""
    for i in range(1, len(word) - 1) if len(word) > 3 else ():
        yield word[:i] + word[i + 1 :]
        yield word[:i] + word[i + 1] + word[i] + word[i + 2 :]
