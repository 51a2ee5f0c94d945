"""Which other indexed release has a message, without loading each one's catalogue."""

import json
from contextlib import suppress
from functools import cached_property

from ahocorasick_rs import AhoCorasick, Implementation

from bot.catalog import template
from bot.catalog.entry import message_identity
from bot.catalog.files import write_atomically
from bot.catalog.index import IndexFolder

# A message with less constant text than this could not settle an answer.
MIN_PIECE_CHARS = 10


class OtherReleases:
    def __init__(self, indexes: IndexFolder, own: str, others: list[str]) -> None:
        """`others` has the newest first."""
        self._messages = list(_messages_missing_from(indexes, own, others).items())
        anchors = [max(key.split("{}"), key=len) for key, _ in self._messages]
        self._automaton = AhoCorasick(anchors, implementation=Implementation.ContiguousNFA)

    def likeliest(self, text: str) -> str | None:
        """The newest release with the longest of the messages that may be in this text."""
        folded = template.fold(text.replace("\\", ""))
        hits = self._automaton.find_matches_as_indexes(folded, overlapping=True)
        found = [self._messages[number] for number in {hit[0] for hit in hits}]
        whole = [
            (key, release)
            for key, release in found
            if all(piece.strip() in folded for piece in key.split("{}"))
        ]
        return max(whole, key=lambda found: (len(found[0]), found))[1] if whole else None

    def with_identity(self, identity: str) -> str | None:
        return self._by_identity.get(identity)

    @cached_property
    def _by_identity(self) -> dict[str, str]:
        return {message_identity(key): release for key, release in self._messages}


def _messages_missing_from(indexes: IndexFolder, own: str, others: list[str]) -> dict[str, str]:
    """Reading every index would be most of a command's time, so the result is kept."""
    cache, versions = indexes.cache_for(own), indexes.versions()
    with suppress(OSError, ValueError):
        cached_versions, messages = json.loads(cache.read_bytes())
        if cached_versions == versions:
            return dict(messages)

    def keys(release: str) -> set[str]:
        index = indexes.load(release)
        return set(map(template.key, index.messages if index else ()))

    known, missing = keys(own), {}
    for release in reversed(others):
        for key in keys(release) - known:
            if max(map(len, key.split("{}"))) >= MIN_PIECE_CHARS:
                missing[key] = release
    with suppress(OSError):
        write_atomically(cache, json.dumps([versions, missing]).encode())
    return missing
