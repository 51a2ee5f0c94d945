"""Log exports and tables of events, turned back into each pod's plain log."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import chain, pairwise

from bot.reading.exports.documents import SAMPLE_CHARS, read_json, read_json_lines
from bot.reading.exports.fields import Line
from bot.reading.exports.tables import read_csv, read_stamped, read_table
from bot.reading.files import Text
from bot.reading.lines import time_in

# Each takes a text's first chunk, all its chunks and the list of what went unread. It returns None
# unless the first chunk is in its format, and else the text's lines.
_READERS = (read_json_lines, read_json, read_table, read_csv, read_stamped)
# JSON, columns, or a header such as `time,line`.
_MAY_BE_AN_EXPORT = re.compile(r'\{\s*+"|\||│|\t|,(?![ \d])|;[\w"@]|, (?i:line|message|content)\b')
_LINES_PER_CHUNK = 4000
_MAX_MESSAGE_CHARS = 250_000
_QUARTER_HOUR = 900


def plain_logs(texts: Iterable[Text], unread: list[str]) -> Iterator[Text]:
    """A text that is no export passes through."""
    for text in texts:
        rest = iter(text.chunks)
        head = next(rest, "")
        if len(head) < _MAX_MESSAGE_CHARS and "```" in head:
            # In a message, each code block may have a format of its own.
            *blocks, head = head.split("```")
            for block in filter(str.strip, blocks):
                yield from _plain(block, [], text.name, unread)
        yield from _plain(head, rest, text.name, unread)


def _plain(head: str, rest: Iterable[str], name: str, unread: list[str]) -> Iterator[Text]:
    chunks = chain([head], rest)
    tried = _READERS if _MAY_BE_AN_EXPORT.search(head, 0, SAMPLE_CHARS) else ()
    lines = next(filter(None, (read(head, chunks, unread) for read in tried)), None)
    if lines is None:
        yield Text(chunks, name)
    else:
        yield from logs_of(list(lines), name)


def logs_of(all_lines: list[Line], name: str) -> Iterator[Text]:
    """Each pod's lines, oldest first."""
    untimed = [line for line in all_lines if not line.time]
    timed = [line for line in all_lines if line.time]
    # Newest first is common, and lines with one time must then be turned round too.
    steps = Counter(a.time > b.time for a, b in pairwise(timed) if a.time != b.time)
    if steps[True] > steps[False]:
        timed.reverse()
    timed.sort(key=lambda line: line.time)
    for group in (untimed, timed):
        by_pod = defaultdict(list)
        for line in group:
            by_pod[line.pod].append(line)
        shift = _zone_shift(group)
        for pod, own in by_pod.items():
            yield Text(_chunks(own, shift), pod or name)


def _zone_shift(lines: list[Line]) -> float:
    """Grafana writes its own column in the viewer's zone, and RisingWave its lines in UTC."""
    for line in lines[:200]:
        if line.time and (own := time_in(line.text)):
            return round((own - line.time) / _QUARTER_HOUR) * _QUARTER_HOUR
    return 0


def _chunks(lines: list[Line], shift: float) -> Iterator[str]:
    for start in range(0, len(lines), _LINES_PER_CHUNK):
        yield "".join(_stamped(line, shift) for line in lines[start : start + _LINES_PER_CHUNK])


def _stamped(line: Line, shift: float) -> str:
    """A line with no time of its own gets the export's, as `kubectl logs --timestamps` gives it."""
    text = line.text.rstrip("\r\n")
    if not line.time or time_in(text[:60]):
        return f"{text}\n"
    return (
        f"{datetime.fromtimestamp(max(0, line.time + shift), UTC):%Y-%m-%dT%H:%M:%S.%f}Z {text}\n"
    )
