"""What one line of a log says of itself: its time, its level, and the pod that wrote it."""

import re
from datetime import UTC, datetime

TIMESTAMP = r"2\d{3}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d(?::?\d\d)?)?"
QUIET_LEVELS = ("TRACE", "DEBUG", "INFO")

_TIMESTAMP = re.compile(TIMESTAMP)
_LEVEL = re.compile(r"(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)(?=[\s\]])")
_USUAL_HEADER = re.compile(r"\d\d\d\d-[\d:.TZ+-]{15,}+ ++(INFO|WARN|ERROR) ")
_JSON_LEVEL = re.compile(r'"(?:level|severity)\\?" ?: ?\\?"(trace|debug|info|warn|error)', re.I)
_MODULE = re.compile(r"\b[a-z_\d]++(?:::\w++)++: |risingwave\w*: ")
_NODE = re.compile(r"(?<![a-z])(?:compute|meta|frontend|compactor|standalone)(?![a-z])")
_FILE_ENDING = re.compile(r"(?:\.(?:log|txt|out|jsonl?|csv|gz|zst|\d+))+$")
_YEAR_3000 = 32_503_680_000


def time_in(line: str) -> float | None:
    """Seconds since 1970. A time with no zone is taken as UTC."""
    stamp = _TIMESTAMP.search(line, 0, 120)
    if stamp is None:
        return None
    try:
        time = datetime.fromisoformat(stamp[0])
    except ValueError:
        return None
    seconds = (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()
    return seconds if 0 < seconds < _YEAR_3000 else None


def level_of(line: str) -> str | None:
    if usual := _USUAL_HEADER.match(line):
        return usual[1]
    if '":' in line and (level := _JSON_LEVEL.search(line)):
        return level[1].upper()
    level = _LEVEL.search(line, 0, 200)
    # The word alone may be chat: a log entry also has a time before it or a module after it.
    if level and (_TIMESTAMP.search(line, 0, level.start()) or _MODULE.search(line, level.end())):
        return level[0]
    return None


def names_a_node(name: str) -> bool:
    """True for `risingwave-compute-0` and `meta-node-0`."""
    return bool(_NODE.search(name))


def pod_in(path: str) -> str:
    """`compute-0`, for `logs/compute-0.log.gz` and for `rw/compute-0/logs.txt`."""
    parts = _FILE_ENDING.sub("", path[-300:]).split("/")
    # The longest, since a pod's folder holds one for its container: `rw-compute-0/compute/0.log`.
    return max(filter(names_a_node, parts), key=len, default=parts[-1])
