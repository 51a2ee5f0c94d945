"""A row of `rw_event_logs`, worded as a log line."""

import json
import re
from typing import Any

# The fields that hold an error, the likeliest first. `definition` is DDL, and is never read.
_ERRORS = ("error", "failInfo", "reason")
_NAMES = {
    "sinkName": "sink_name",
    "sinkId": "sink_id",
    "name": "job_name",
    "id": "job_id",
    "tableName": "table_name",
}
_FIELD = re.compile(r'"(\w+)" ?: ?(?:"((?:[^"\\]|\\.)*+)|(\d+))')


def describe_event(kind: str, info: Any) -> tuple[str, str]:
    """The line, and the pod if the event names one."""
    # Not parsed as JSON, since a pager or a paste often cuts the column short.
    text = info if isinstance(info, str) else json.dumps(info, ensure_ascii=False, default=str)
    fields = {name: string or number for name, string, number in _FIELD.findall(text)}
    pod = fields.get("host", "")
    pod = pod if pod[:1].isdecimal() else pod.partition(".")[0]
    if panic := fields.get("panicInfo"):
        return panic.replace("\\n", "\n"), pod
    target = "rw_event_logs::" + re.sub(r"\W", "", kind.lower())
    error = next((fields[name] for name in _ERRORS if name in fields), "")
    if error in ("", "bootstrap", "adhoc recovery", "clear during recovery"):
        return f"INFO {target}: event", pod
    names = "".join(f" {ours}={fields[name]}" for name, ours in _NAMES.items() if name in fields)
    return f"ERROR {target}: error={error}{names}", pod
