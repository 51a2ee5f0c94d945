"""Getting cells out of printed lines: screen columns and wrapped values."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise

NEWLINE_MARKS = ("+", "↵")
WRAP_MARKS = (".", "…")
MARKS = (*NEWLINE_MARKS, *WRAP_MARKS)

_NOT_PLAINLY_NARROW = re.compile("[^\x00-\u02ff\u2026\u21b5\u2500-\u257f]")


def _width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def on_screen(line: str) -> str:
    """Return `line` with one character to each screen column, so that indexes line up."""
    if line.isascii():
        return line
    return _NOT_PLAINLY_NARROW.sub(lambda m: (m[0] + "\0")[: _width(m[0])], line)


def off_screen(text: str) -> str:
    return text.replace("\0", "")


def join_pieces(pieces: Sequence[str]) -> str:
    """Join the lines of one cell. Each piece has a margin either side, where psql puts marks."""
    if len(pieces) == 1:
        return off_screen(pieces[0]).strip()
    text = "".join(without_marks(pieces)).strip()
    # Each line of a wrapped number is right-aligned on its own.
    return digits if (digits := text.replace(" ", "")).isdecimal() else text


def without_marks(pieces: Iterable[str]) -> Iterator[str]:
    for at, (piece, following) in enumerate(pairwise(chain(pieces, [None]))):
        assert piece is not None
        text = piece[1:] if at else piece
        if following is not None and text.endswith(NEWLINE_MARKS):
            text = text[:-1].rstrip() + "\n"
        elif following is not None and (text.endswith(" ") or following.startswith(WRAP_MARKS)):
            text = text[:-1]
        yield off_screen(text)


def with_left_marks(pieces: Iterable[str]) -> Iterator[str]:
    """Add the wrap marks that border 0 has no room for on the left."""
    for above, piece in pairwise(chain([""], pieces)):
        yield WRAP_MARKS[0] + piece[1:] if above.endswith(WRAP_MARKS) else piece
