"""RisingWave's pods in what `kubectl get pods` and `kubectl describe pod` print."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from bot.reading.exports.documents import SAMPLE_CHARS

# Some thousands of rows.
MAX_CHARS = 256_000

_AGE = r"(?:\d{1,4}[smhdy]){1,2}"
_ROW = re.compile(
    rf"""
    ^[ \t`]*+(?:(?P<namespace>[a-z\d-]++)[ \t]++)??(?:pod/)?(?P<name>[a-z\d][a-z\d.-]{{0,252}}+)
    [ \t]++(?P<ready>\d\d?)/(?P<of>\d\d?)[ \t]++(?P<status>[A-Z][\w:/]{{1,40}}+)  # 0/1  Running
    [ \t]++(?P<restarts>\d{{1,6}})(?:[ ]\((?P<since>{_AGE})[ ]ago\))?              # 5 (3m ago)
    [ \t]++(?P<age>{_AGE})\b
    """,
    re.VERBOSE | re.MULTILINE,
)
_READY_COLUMN = re.compile(r"/\d\d?[ \t]++[A-Z]")
_HEADER = re.compile(r"NAME\s++READY\s++STATUS\s++RESTARTS\s++AGE")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "y": 31_536_000}
_ROLE = re.compile(r"(?<![a-z])(compute|meta|frontend|compactor|standalone)(?![a-z])")
_PRODUCT = re.compile(r"risingwave|(?<![a-z])rw(?![a-z])")
_DESCRIBED = re.compile(r"^`*+Name: ++([a-z\d][a-z\d.-]{0,252}+)[ \r]*+$", re.MULTILINE)
# A container's name stands alone on a line, two spaces in.
_CONTAINER = re.compile(r"^  [a-z\d-]++:[ \r]*+$", re.MULTILINE)
_IMAGE = re.compile(r"Image: ++\S*/risingwave[:@\s]")
_COMPONENT = re.compile(r"risingwave(?:\.risingwavelabs\.com)?/component=(\w+)")


class Pod(NamedTuple):
    name: str
    # compute, meta, frontend, compactor or standalone.
    role: str
    # As in the STATUS column: Running, CrashLoopBackOff, Pending.
    status: str
    is_ready: bool
    restarts: int
    # In seconds. Only `get pods` gives these two.
    age: int | None = None
    since_restart: int | None = None
    # Why its last container ended, and when. Only `describe pod` gives these.
    last_reason: str = ""
    last_exit_code: str = ""
    last_ended: str = ""


def read_pods(head: str) -> tuple[list[Pod], str]:
    """Also gives the text without other programs' rows, whose `OOMKilled` is not RisingWave's.

    The rest stays, since a pod's description may quote its last error.
    """
    pods = list(_described(head[:MAX_CHARS])) if "Name: " in head[:SAMPLE_CHARS] else []
    if not _READY_COLUMN.search(head, 0, SAMPLE_CHARS):
        return pods, head
    rows = [(row, _ROLE.search(row["name"])) for row in _ROW.finditer(head, 0, MAX_CHARS)]
    roles_by_prefix = defaultdict(set)
    for row, role in rows:
        if role:
            roles_by_prefix[row["namespace"], row["name"][: role.start()]].add(role[1])
    kept, at = [], 0
    for row, role in rows:
        prefix = row["name"][: role.start()] if role else ""
        # `loki-compactor-0` and `shop-frontend-5d9` have a role's name too, but no such siblings.
        has_siblings = {"compute", "meta"} <= roles_by_prefix[row["namespace"], prefix]
        if role and (has_siblings or _PRODUCT.search(prefix or row["namespace"] or "")):
            pods.append(_listed(row, role[1]))
        # A lone `stream-compute-0` may be RisingWave's, and is left to the diagnosis.
        elif not (role and role[1] in ("compute", "meta")):
            kept.append(head[at : row.start("name")])
            at = row.end()
    return pods, _HEADER.sub("", "".join(kept) + head[at:]) if rows else head


def _listed(row: re.Match[str], role: str) -> Pod:
    since = _seconds(row["since"]) if row["since"] else None
    is_ready, restarts = row["ready"] == row["of"], int(row["restarts"])
    return Pod(row["name"], role, row["status"], is_ready, restarts, _seconds(row["age"]), since)


def _seconds(age: str) -> int:
    return sum(int(number) * _SECONDS[unit] for number, unit in re.findall(r"(\d+)(\w)", age))


def _described(text: str) -> Iterator[Pod]:
    pieces = _DESCRIBED.split(text)
    for name, body in zip(pieces[1::2], pieces[2::2], strict=True):
        role = _COMPONENT.search(body) or _ROLE.search(name)
        # A sidecar's death is not RisingWave's.
        own = [block for block in _CONTAINER.split(body) if _IMAGE.search(block)]
        is_ours = own or (role and "Image:" not in body and _PRODUCT.search(name[: role.start()]))
        container = own[-1] if own else body
        now, _, last = container.partition("Last State:")
        state = now[now.find("State:") :] if "State:" in now else ""
        # An evicted or unscheduled pod says so above its containers.
        top = body.partition("Containers:")[0]
        status = _field("Reason", state) or _field("Reason", top) or _field("State", state)
        status = status or _field("Status", top)
        if is_ours and (status or last):
            last = last.partition("Ready:")[0]
            ended = re.search(r"Finished: ++\w{3}, (\d\d? \w{3} \d{4} [\d:]{8} [+-]\d{4})", last)
            restarts = _field("Restart Count", container)
            yield Pod(
                name,
                role[1] if role else "standalone",
                status or "Running",
                _field("Ready", container) != "False",
                int(restarts) if restarts.isdecimal() else 0,
                last_reason=_field("Reason", last),
                last_exit_code=_field("Exit Code", last),
                last_ended=ended[1] if ended else "",
            )


def _field(name: str, text: str) -> str:
    found = re.search(rf"^ *+{name}: ++(\w{{1,40}})", text, re.MULTILINE)
    return found[1] if found else ""
