"""The facts of a paste that decide which of a record's steps fit, and fill their blanks."""

import re
from collections.abc import Iterable

from bot import secrets
from bot.catalog.record import Record
from bot.catalog.signals import Signals
from bot.diagnose.body import Body
from bot.diagnose.model import Facts

MAX_CHARS = 6000

_NODE = re.compile(r"(?<![a-z])(compute|meta|frontend|compactor)(?=-|_node|\d)")
_FIELD = r"""(?<![\w.]){}\\?"?[=:] ?(?:Some\(|\w+Id\()?\\?"?([\w.-]++)(?![^\s"\\,)}}\]])"""


def facts_of(
    record: Record, own: list[Body], others: list[Body], pod: str, head: str, signals: Signals
) -> Facts:
    """`own` are the error's entries, and `others` those of the rest of its trouble."""
    fields = tuple(_fields(record.blanks, own).items())
    start = head[:MAX_CHARS].lower()
    pasted = _first_named(signals.pasted, [start])
    if not record.cases:
        return Facts(fields=fields, pasted=pasted)
    entry, trouble = (
        "\n".join(b.raw[:MAX_CHARS] for b in bodies).lower() for bodies in (own, others)
    )
    # A log is about many things, but a pod's description or a pasted error is all about one.
    whole = entry if own[0].level and len(head) > MAX_CHARS else f"{head.lower()}\n{entry}"
    # librdkafka's own line names no sink, but the sink's timeouts after it do.
    texts = [entry, trouble, "" if own[0].level else whole]
    nodes = (frozenset(_NODE.findall(text)) for text in (f"{pod}- {entry}", texts[2]))
    return Facts(
        role=_first_named(signals.roles, texts),
        connector=_first_named(signals.connectors, texts),
        node=next(filter(None, nodes), frozenset()) or _first_named(signals.nodes, [entry]),
        says=frozenset(p for case in record.cases for p in map(str.lower, case.says) if p in whole),
        pasted=pasted,
        fields=fields,
    )


def _first_named(phrases: dict[str, list[str]], texts: Iterable[str]) -> frozenset[str]:
    """What the first text that names any of them names."""
    named = (
        frozenset(name for name, own in phrases.items() if any(map(text.__contains__, own)))
        for text in texts
    )
    return next(filter(None, named), frozenset())


def _fields(names: Iterable[str], bodies: list[Body]) -> dict[str, str]:
    """Such as `fragment_id=30`, in the message or in its spans."""
    found: dict[str, str] = {}
    for name in names:
        for body in bodies:
            raw = body.raw[:MAX_CHARS]
            if name in raw and name not in found:
                masked = secrets.mask_keeping_length(raw, body.known_secrets)
                if field := re.search(_FIELD.format(name), masked):
                    found[name] = field[1]
    return found
