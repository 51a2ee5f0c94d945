"""Telling apart the errors that share a known message, by the unknown cause that follows it."""

import hashlib
import re

from bot.catalog import template
from bot.diagnose.chains import Chain

MAX_CHARS = 1000
MAX_WORDS = 30

_CAUSE_NAMES = ("", "cause", "error", "err", "e", "reason", "message", "detail")
_ERROR_FIELD = re.compile(r"\berr(?:or)?=")
_END = re.compile(
    r"\b(?i:DETAIL|HINT|Where|Position):| (?!err(?:or)?=)[a-z_.]{2,30}=|\bat \w+\.\w+\."
)
_VALUE = re.compile(
    r"""
      (?P<code>(?i:code|status|errno|sqlstate)\W{1,4}\w{1,30})  # code: 252, which is no value
    | \bBatch\ entry\ .*?\ was\ aborted                         # JDBC quotes the whole statement
    | (?P<quote>["'`])[^\s"'`]*+(?P=quote)                      # "orders_pkey"
    | \([^()]*+\) | \[[^\[\]]*+\]                               # (id)=(7)
    | \b(?:table|relation|column|schema|database|user|role|topic|index|constraint|sequence|slot
         |bucket|collection|view|function|queue|subject|host)
      \ (?!(?:not|does|is|has|was|already|exists?)\b)[^\s"'`]++ # table payments
    | (?<!\S)\S*?(?:\d|\w[_./@]\w)\S*+                          # 10.0.0.7:5432, public.orders
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"\w+")
# Drivers and releases differ in these, for one and the same cause.
_FILLER = {"db", "error", "err", "fatal"}


def cause_of(chain: Chain) -> str:
    """The words that the root passes on, if it has a cause and does not explain it itself."""
    root = chain.root
    assert root
    entry, record = root.entry, root.entry.record
    passes_on = record is None or record.symptom or record.family == "external-system"
    if entry.third_party or not (passes_on or entry.is_generic):
        return ""
    pieces, names = template.split(entry.template)
    rest = chain.body.quote(root.end, min(chain.end, root.end + MAX_CHARS))
    if names and not pieces[-1]:
        # `Postgres error: {}` passes a cause on, but `sink not found: {}` gives a name.
        is_a_cause = pieces[-2].rstrip().endswith(":") and names[-1] in _CAUSE_NAMES
        is_prose = entry.is_last_resort or len(without_values(rest).split()) > 1
        return rest.lstrip(": ") if is_a_cause and is_prose else ""
    if field := _ERROR_FIELD.search(rest):
        return rest[field.end() :]
    return rest.lstrip(".\"'`: ") if rest.lstrip(".\"'`").startswith(":") else ""


def without_values(cause: str) -> str:
    bare = _VALUE.sub(lambda value: value["code"] or " ", _END.split(cause, 1)[0])
    words = [word for word in _WORD.findall(bare.lower()) if word not in _FILLER]
    return " ".join(words[:MAX_WORDS])


def key_of(cause: str) -> str:
    """What is remembered of a cause. It holds none of its text."""
    words = without_values(cause) if cause else ""
    return words and hashlib.sha256(words.encode()).hexdigest()[:12]
