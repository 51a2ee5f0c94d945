"""Recognising a message, or a panic's file, that only other releases have."""

import re
from dataclasses import dataclass

from bot.catalog import template
from bot.catalog.entry import PANIC_PREFIX
from bot.catalog.history.reader import History
from bot.catalog.history.schema import digest, digest_of_identity
from bot.catalog.history.words import whole_words
from bot.catalog.index import Site, SourceIndex
from bot.releases import Release

MAX_CHARS = 20_000
# `invalid {}` is in many a text by chance.
MIN_CONSTANT_CHARS = 12

_PANIC_FILE = re.compile(r"panicked at [^\n]{0,2000}?((?<![\w-])src/[\w./-]{1,200}\.rs):\d")


@dataclass(frozen=True)
class Elsewhere:
    # One of these two is set.
    message: str | None
    panic_file: str | None
    # Those of the history that have it, oldest first.
    releases: tuple[Release, ...]
    # The newest one's index, cut down to what the text may match, so that it loads at once.
    index: SourceIndex


def find_elsewhere(text: str, release: str, history: History) -> Elsewhere | None:
    """The longest message in the text that the release lacks, else such a file of a panic."""
    text, own = text[:MAX_CHARS], history.point(release)
    folded = template.fold(text)
    matches = sorted(
        (
            (weight, message, int(mask, 16), Release(at), Site(path, line, kind, function, ""))
            for message, mask, at, path, line, kind, function in history.messages_with(
                set(whole_words(folded))
            )
            if (weight := _constant_chars_in(folded, message))
        ),
        reverse=True,
    )
    files = {path: history.file_mask(path) for path in _PANIC_FILE.findall(text)[:5]}

    def found(message: str | None, file: str | None, mask: int, at: Release) -> Elsewhere | None:
        point = history.point(at)
        if point is None:
            return None
        # The messages around it are needed too, but a site is right only in its own release.
        messages = {m: [site] * (r == at) for _, m, its, r, site in matches if point.has(its)}
        paths = {site.path for sites in messages.values() for site in sites}
        paths |= {path for path, its in files.items() if point.has(its)}
        index = SourceIndex(at, point.sha, frozenset(paths), messages)
        return Elsewhere(message, file, tuple(history.releases_in(mask)), index)

    for weight, message, mask, at, _ in matches:
        if weight >= MIN_CONSTANT_CHARS and not (own and own.has(mask)):
            return found(message, None, mask, at)
    for path, mask in files.items():
        if not (own and own.has(mask)) and (releases := history.releases_in(mask)):
            return found(None, path, mask, releases[-1])
    return None


def text_for(identity: str, history: History) -> str:
    """A text in which `find_elsewhere` finds the error that was remembered under this identity."""
    if identity.startswith(PANIC_PREFIX):
        return f"panicked at {identity.removeprefix(PANIC_PREFIX)}:1"
    return " ".join(template.split(history.message(digest_of_identity(identity)))[0])


def releases_with(message: str, history: History) -> tuple[Release, ...]:
    """For a message that is already known, as from a record. Oldest first."""
    return tuple(history.releases_in(history.message_mask(digest(message))))


def _constant_chars_in(folded: str, message: str) -> int:
    """0 unless the text has all the message's constant pieces, in order."""
    pieces, position = [piece.strip() for piece in template.split(template.key(message))[0]], 0
    for piece in pieces:
        position = folded.find(piece, position)
        if position < 0:
            return 0
        position += len(piece)
    return sum(map(len, pieces))
