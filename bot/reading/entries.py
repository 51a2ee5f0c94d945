"""Boiling logs down to their distinct entries, each with when and where it was logged."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, islice, pairwise

from bot.reading import terminal
from bot.reading.files import Text
from bot.reading.lines import level_of, pod_in, time_in
from bot.reading.pods import PodSplitter
from bot.reading.shapes import ENTRY, OPENING, OTHER, ROUTINE, Shapes, by_codes, known_words_in
from bot.text import counted

# A longer line of a log entry keeps its two ends, where the context and the innermost cause are.
MAX_LINE_CHARS = 12_000
MAX_ENTRY_CHARS = 24_000
# Past this many shapes, entries are alike if they have the same known words.
MAX_EXACT_SHAPES = 200
# Entries are handed on when this much text is held, which bounds memory.
MAX_HELD_CHARS = 4_000_000
# Of one entry's repeats in a chunk, this many, evenly spread, have their time read.
MAX_TIMES = 8
# How far to look for a neighbour with a time.
NEARBY_LINES = 200

# Lines with no level of their own, and the entry above them.
_BLOCK = re.compile(b"%c?[%c%c]+" % (ENTRY, OPENING, OTHER))
_IS_START = bytes(kind == ENTRY for kind in range(256))


@dataclass(slots=True)
class LogEntry:
    """A log line with the lines that continue it, a panic or a stretch of text, and its repeats."""

    # Of the latest repeat, as are `previous` and `time`.
    text: str
    # The log line above it, at any level.
    previous: str = ""
    time: float | None = None
    # Each pod that logged it, with a sample of the times. A pod with no name is "".
    times: dict[str, list[float]] = field(default_factory=dict)
    count: int = 0

    @property
    def level(self) -> str | None:
        return level_of(self.text.partition("\n")[0])


class LogReader:
    def __init__(
        self,
        unread: list[str],
        is_milestone: Callable[[str], object],
        vocabulary: Callable[[], Container[bytes]],
    ) -> None:
        """Lines below WARN are dropped, unless they have an error field or are milestones."""
        # The time of the last line, at any level. It is known when all has been read.
        self.end: float | None = None
        self.has_routine = False
        self._unread = unread
        self._vocabulary = vocabulary
        self._shapes = Shapes(is_milestone)
        self._entries: dict[object, LogEntry] = {}
        self._exact_shapes: set[bytes] = set()
        self._held_chars = self._long_lines = 0

    def entries(self, texts: Iterable[Text]) -> Iterator[LogEntry]:
        """In the order of their first appearance. Memory permitting, each comes once."""
        for text in texts:
            pods = PodSplitter(pod_in(text.name) if text.name else "")
            for lines, joined in _batches(text.chunks):
                by_pod = pods.split(lines)
                # Any line may be the latest, since logs come reversed and strung together.
                sample = map(time_in, lines[:: -(len(lines) // 50 + 1)])
                self.end = max(filter(None, [self.end, *sample]), default=None)
                if isinstance(by_pod, str):
                    self._read(by_pod, lines, joined, range(len(lines)), lines)
                else:
                    for pod, numbers in by_pod.items():
                        own = [lines[number] for number in numbers]
                        self._read(pod, own, "\n".join(own), numbers, lines)
                if self._held_chars > MAX_HELD_CHARS:
                    yield from self._hand_on()
        if self._long_lines:
            self._unread.append(
                f"I read only the two ends of {counted(self._long_lines, 'line')} of over "
                f"{MAX_LINE_CHARS:,} characters."
            )
        yield from self._hand_on()

    def _hand_on(self) -> list[LogEntry]:
        entries, self._entries, self._held_chars = self._entries, {}, 0
        return list(entries.values())

    def _read(
        self, pod: str, lines: list[str], text: str, numbers: Sequence[int], all_lines: list[str]
    ) -> None:
        """`numbers` says where this pod's lines are among all."""
        shapes, kinds = self._shapes.of(lines, text)
        self.has_routine |= ROUTINE in kinds

        starts, ends = _passages(lines, kinds)

        def passage(start: int) -> list[str]:
            return lines[start : ends.get(start, start + 1)]

        for start, end in ends.items():
            shapes[start] = b"\n".join(shapes[start:end])
        for shape, alike in self._by_shape(starts, shapes).items():
            texts = map("\n".join, map(passage, alike)) if ends else map(lines.__getitem__, alike)
            for codes, repeats in by_codes(alike, texts).items():
                timed = [
                    (
                        time_in(lines[start])
                        or (self.end and _time_near(all_lines, numbers[start]))
                        or 0,
                        start,
                    )
                    for start in _spread(repeats, lines)
                ]
                time, start = max(timed) if timed[0][0] else timed[0]
                entry = self._entries.setdefault((shape, codes), LogEntry(""))
                if not entry.text or time > (entry.time or 0):
                    self._held_chars -= len(entry.text)
                    entry.text, entry.time = _text_of(passage(start), kinds[start]), time or None
                    self._held_chars += len(entry.text)
                    if start and kinds[start - 1] != OTHER:
                        entry.previous = lines[start - 1][:MAX_LINE_CHARS]
                self.end = max(self.end or 0, time) or None
                entry.count += len(repeats)
                entry.times.setdefault(pod, []).extend(time for time, _ in timed if time)
                if kinds[start] == ENTRY and len(lines[start]) > MAX_LINE_CHARS:
                    self._long_lines += len(repeats)

    def _by_shape(self, starts: Iterable[int], shapes: list[bytes]) -> dict[bytes, list[int]]:
        exact = defaultdict(list)
        for start in starts:
            exact[shapes[start]].append(start)
        self._exact_shapes.update(islice(exact, max(0, MAX_EXACT_SHAPES - len(self._exact_shapes))))
        if self._exact_shapes.issuperset(exact):
            return exact
        vocabulary = self._vocabulary()
        alike: dict[bytes, list[int]] = defaultdict(list)
        for shape, repeats in exact.items():
            is_exact = shape in self._exact_shapes
            alike[shape if is_exact else known_words_in(shape, vocabulary)] += repeats
        return alike


def _batches(chunks: Iterable[str]) -> Iterator[tuple[list[str], str]]:
    """Lines, and the same joined. A batch ends before a log line, so as not to cut an entry."""
    pieces = map(terminal.plain_lines, chunks)
    text = next(pieces, None)
    width = terminal.folding_width(text or "")
    while text is not None:
        following = next(pieces, None)
        if following is not None:
            cut = _last_entry_start(text)
            text, following = text[:cut], text[cut:] + following
        lines = text.split("\n")
        if width:
            lines = terminal.unfolded(lines, width)
            text = "\n".join(lines)
        if len(lines) > 1 and not lines[-1]:
            lines.pop()
        yield lines, text
        text = following


def _last_entry_start(text: str) -> int:
    end = len(text) - 1
    while end > max(0, len(text) - MAX_ENTRY_CHARS):
        start = text.rfind("\n", 0, end) + 1
        if start == 0 or level_of(text[start:end]):
            return start if start > len(text) - MAX_ENTRY_CHARS else len(text)
        end = start - 1
    return len(text)


def _passages(lines: list[str], kinds: bytes) -> tuple[list[int], dict[int, int]]:
    """Where each passage starts, and where those of several lines end."""
    is_start = bytearray(kinds.translate(_IS_START))
    ends = {}
    for block in _BLOCK.finditer(kinds) if OTHER in kinds or OPENING in kinds else ():
        bounds = [block.start(), *_breaks(lines, kinds, *block.span()), block.end()]
        is_start[block.start() : block.end()] = bytes(len(block[0]))
        for start, end in pairwise(bounds):
            is_start[start], ends[start] = 1, end
    return list(compress(range(len(lines)), is_start)), ends


def _breaks(lines: list[str], kinds: bytes, start: int, end: int) -> Iterator[int]:
    """A passage ends at a panic or a new error, when too long, or where its times move on."""
    size, time = len(lines[start]), time_in(lines[start][:40])
    for number in range(start + 1, end):
        line = lines[number]
        own = time_in(line[:40]) if line[:2] == "20" else None
        # `Caused by:` goes on with the next line, even if that is `ERROR: deadlock detected`.
        opens = kinds[number] == OPENING and not (
            "ERROR:" in line and lines[number - 1].rstrip().endswith(":")
        )
        if opens or size > MAX_ENTRY_CHARS or (own and time and abs(own - time) > 1):
            yield number
            size, time = 0, own
        size, time = size + len(line), time or own


def _spread(starts: list[int], lines: list[str]) -> list[int]:
    if len(starts) <= MAX_TIMES:
        return starts
    # Lines of one shape open with their time, so they sort by it.
    starts = sorted(starts, key=lines.__getitem__)
    return [starts[n * (len(starts) - 1) // (MAX_TIMES - 1)] for n in range(MAX_TIMES)]


def _time_near(lines: list[str], number: int) -> float | None:
    """A panic has no time. What comes next, a restart or a peer's error, is soon after it."""
    sides = lines[max(0, number - NEARBY_LINES) : number], lines[number + 1 : number + NEARBY_LINES]
    nearest = (next(filter(None, map(time_in, side)), 0) for side in (sides[0][::-1], sides[1]))
    return max(nearest) or None


def _text_of(lines: list[str], kind: int) -> str:
    first, half = lines[0], MAX_LINE_CHARS // 2
    if kind == ENTRY and len(first) > MAX_LINE_CHARS:
        lines = [f"{first[:half]} … {first[-half:]}", *lines[1:]]
    return "\n".join(lines)
