"""What a text shows as a whole: its secrets, whether RisingWave printed it, whether it is over."""

import re
from collections.abc import Iterator
from itertools import islice

from bot import secrets
from bot.catalog.signals import Signals
from bot.diagnose.cleaning import clean, unescape
from bot.reading.entries import LogEntry
from bot.reading.files import Text
from bot.reading.lines import names_a_node

# Of a long text, routine lines are looked at only this far.
HEAD_CHARS = 64_000
# Entries are studied this many at a time, so that a later one's secret is masked in an earlier one.
ENTRIES_AHEAD = 1000

_BEFORE_A_TITLE = re.compile(r"(?::\w+:|[^\w\[])*+")


class Paste:
    def __init__(self, signals: Signals) -> None:
        self.head = ""
        self.secrets: frozenset[str] = frozenset()
        self.has_signs = False
        self._signals = signals

    @property
    def is_resolved(self) -> bool:
        """One message may list resolved alerts beside firing ones."""
        opening = _BEFORE_A_TITLE.match(self.head)
        is_over = opening and self._signals.resolved.match(self.head, opening.end())
        return bool(is_over) and "[FIRING" not in self.head and "*Firing*" not in self.head

    def watch(self, log: Text) -> Text:
        return Text(map(self._keep_head, log.chunks), log.name)

    def study(self, entries: Iterator[LogEntry]) -> Iterator[LogEntry]:
        while batch := list(islice(entries, ENTRIES_AHEAD)):
            if len(self.head) >= HEAD_CHARS:
                self._study("\n".join(entry.text for entry in batch))
            # The pod that a line is filed under wrote it, unlike a host that the line mentions.
            self.has_signs = self.has_signs or any(
                names_a_node(pod) and ("risingwave" in pod or "-node" in pod)
                for entry in batch
                for pod in entry.times
            )
            yield from batch

    def _keep_head(self, chunk: str) -> str:
        if (room := HEAD_CHARS - len(self.head)) > 0:
            start = clean(chunk[:room])
            self.head += start.ljust(room if len(chunk) >= room else 0) + "\n"
            self._study(start)
        return chunk

    def _study(self, text: str) -> None:
        if len(self.secrets) < secrets.MAX_SOUGHT:
            self.secrets |= secrets.values_in(unescape(text))
        self.has_signs = self.has_signs or bool(self._signals.risingwave.search(text))
