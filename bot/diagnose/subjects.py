"""The source, sink or job that an entry is about, and the other ids in it."""

import re

from bot import secrets
from bot.diagnose.body import Body
from bot.diagnose.model import Subject

MAX_IDS = 6
MAX_CHARS = 6000

_FIELD = re.compile(
    r"""\b(source|sink|job)_(id|name)\\?"?[=:][ ]?(?:Some\(|\w+Id\()?\\?"?([\w.$-]{1,63})
      | \bengine\#(\d{1,10})  # Debezium's engine has its source's id""",
    re.VERBOSE,
)
_ID = re.compile(r"\b(job|table|actor|Actor)(?:[_ ]id)?\\?\"?[ =:]{1,2}(\d{1,10})\b")


def subject_of(body: Body) -> Subject | None:
    text = body.raw
    if "_id" not in text and "_name" not in text and "engine#" not in text:
        return None
    found: dict[str, dict[str, str]] = {}
    for kind, field, value, engine in _FIELD.findall(text[:MAX_CHARS]):
        found.setdefault(kind or "source", {}).setdefault(field or "id", value or engine)
    kind = next((kind for kind in ("sink", "source", "job") if kind in found), None)
    if kind is None:
        return None
    return Subject(
        kind,
        found[kind].get("id", ""),
        secrets.mask(found[kind].get("name", ""), body.known_secrets),
    )


def ids_in(text: str) -> tuple[str, ...]:
    if "ctor" not in text and "job" not in text and "table" not in text:
        return ()
    found = (f"{kind.lower()} {number}" for kind, number in _ID.findall(text, 0, MAX_CHARS))
    return tuple(dict.fromkeys(found))[:MAX_IDS]
