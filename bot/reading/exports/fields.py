"""Finding the line, the time and the pod among the fields of an exported row."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from bot.reading.exports.event_log import describe_event
from bot.reading.lines import level_of, time_in

# The likeliest first, as `plain_name` spells them.
LINE_FIELDS = ("line", "textpayload", "log", "message", "content", "body", "msg", "info")
TIME_FIELDS = ("tsns", "timestamp", "time", "ts", "date", "datetime", "timestamputc")
_POD_FIELDS = (
    *("pod", "podname", "kubernetespodname", "k8spodname", "kubepodname", "resourcelabelspodname"),
    *("containername", "logstreamname", "logstream", "service", "container", "host"),
)
_LEVEL_FIELDS = ("level", "severity", "status")
# RisingWave's own fields, which a collector that parsed its JSON keeps beside the message.
_KEPT_FIELDS = ("error", "err", "source_name", "source_id", "sink_name", "sink_id", "actor_id")
_POD_TAG = re.compile(r"pod_name:([\w.-]+)")
_MAX_DEPTH = 4


class Line(NamedTuple):
    text: str
    # Seconds since 1970, or 0.
    time: float = 0
    pod: str = ""


@lru_cache(1000)
def plain_name(name: str) -> str:
    """`@timestamp`, `Timestamp` and `time_stamp` are one name."""
    return re.sub(r"[^a-z\d]", "", name.lower())


def is_log_header(names: Iterable[str]) -> bool:
    plain = set(map(plain_name, names))
    has_line = bool(plain.intersection(LINE_FIELDS)) and (
        "info" not in plain or "eventtype" in plain
    )
    return has_line and bool(plain.intersection((*TIME_FIELDS, *_POD_FIELDS[:2], "eventtype")))


def line_of(row: Mapping[str, Any]) -> Line | None:
    """None if the row has no field that holds a log line."""
    fields = _flattened(row)
    time = next(filter(None, (_time_of(fields[name]) for name in TIME_FIELDS if name in fields)), 0)
    if "eventtype" in fields and (info := row.get("info") or fields.get("info")):
        text, pod = describe_event(str(fields["eventtype"]), info)
        return Line(text, time, pod)
    text = _first(fields, LINE_FIELDS)
    if not text:
        return None
    if text.startswith('{"') and '"log"' in text and (inner := _inner_line(text)):
        return Line(inner.text, time or inner.time, inner.pod or _pod_of(fields))
    return Line(_with_header(text, fields), time, _pod_of(fields))


def _flattened(row: Mapping[str, Any]) -> dict[str, Any]:
    """Each field by its own name, the outermost first: `resource.labels.pod_name` is `podname`."""
    fields: dict[str, Any] = {}
    level = [row]
    for _ in range(_MAX_DEPTH):
        inner: list[Mapping[str, Any]] = []
        for mapping in level:
            for name, value in mapping.items():
                if isinstance(value, dict):
                    inner.append(value)
                elif value not in (None, ""):
                    fields.setdefault(plain_name(name), value)
        if not (level := inner):
            break
    return fields


def _first(fields: dict[str, Any], names: Iterable[str]) -> str:
    return next((fields[name] for name in names if isinstance(fields.get(name), str)), "")


def _pod_of(fields: dict[str, Any]) -> str:
    tag = _POD_TAG.search(str(fields["tags"])) if "tags" in fields else None
    pod = tag[1] if tag else _first(fields, _POD_FIELDS)
    # A CloudWatch stream is named `<host>-application.var.log.containers.<pod>_<namespace>_...`.
    return pod.rpartition("containers.")[2].partition("_")[0] if "containers." in pod else pod


def _time_of(value: Any) -> float | None:
    if isinstance(value, str) and not (value.isascii() and value.isdecimal() and len(value) < 20):
        return time_in(value)
    if not isinstance(value, str | int | float) or not 0 < float(value) < 1e19:
        return None
    # Seconds, milliseconds, microseconds or nanoseconds.
    seconds = float(value)
    while seconds > 1e10:
        seconds /= 1000
    return seconds if seconds > 1e9 else None


def _inner_line(text: str) -> Line | None:
    """Fluent Bit's record, which CloudWatch keeps as a string."""
    try:
        return line_of(json.loads(text))
    except (ValueError, RecursionError):
        return None


def _with_header(message: str, fields: dict[str, Any]) -> str:
    """A collector that parsed the line has left only its message, so the line is built again."""
    target = _first(fields, ("target", "loggername"))
    kept = [(name, fields[key]) for name in _KEPT_FIELDS if (key := plain_name(name)) in fields]
    # Without those, the level may be the collector's guess: all of stderr is "ERROR".
    level = _first(fields, _LEVEL_FIELDS).upper() if target or kept else ""
    if not level or level_of(message):
        return message
    said = "".join(f" {name}={value}" for name, value in kept)
    return f"{level} {target or 'log::export'}: {message}{said}"
