"""Whether an error that has been seen before is a repeat, or news."""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from bot import secrets
from bot.diagnose.model import Finding
from bot.reading.lines import TIMESTAMP

MAX_CHARS = 8000
# A storm over many names ends up on this many cards from one place, and from all places.
MAX_CARDS_PER_PLACE = 3
MAX_CARDS = 5

_CHURN = re.compile(
    rf"""
      (?P<kept>\b(?:cluster|table|source|sink|database)(?:[ _]id)?\W{{1,3}}\d++)  # sink_id=42
    | (?P<host>https?://[^/\s]++)\S*+                      # a link's query holds times
    | {TIMESTAMP}
    | \b(?:mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|am|pm)\b
    | (?<![a-z])(?:compute|meta|frontend|compactor)(?:-node)?(?:-\w*\d\w*+(?:-\w{{5}}\b)?)?  # a pod
    | \bOwnedRow\(.*+                                      # a row's key
    | (?<![\w-])(?=[a-z-]{{0,40}}\d)(?:[\da-f-]{{8,}}+|[\da-z]{{16,}}+)(?!\w)  # a request's id
    | (?<![\w-])-?\d[\w.:+]*+                              # a number, but not that of `prod-2`
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(r"\w+")
_PRODUCTION = re.compile(r"(?<![a-z])(?<!pre-)(?<!non-)(?:prod|production|prd)(?![a-z])", re.I)


class Variant(NamedTuple):
    """What sets a message apart from others with the same error. It holds none of its text."""

    is_production: bool
    # Of all that an alert says around the error, such as its cluster.
    place: str
    # Of the names in the error, such as a slot, topic or table.
    names: str

    @classmethod
    def of(cls, finding: Finding, alert: str = "") -> Self:
        subject = finding.subject
        names = [*finding.values, *([subject.name] if subject else [])]
        around = secrets.mask(alert[:MAX_CHARS])
        # An alert's labels often repeat the error's values.
        for name in filter(_without_churn, [finding.detail, *names]):
            around = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", "", around)
        ids = [f"{name} {value}" for name, value in finding.named_values.items()]
        ids += [f"{subject.kind} {subject.id}"] if subject else []
        said = " ".join([*names, *ids, finding.detail])
        return cls(bool(_PRODUCTION.search(around)), _key(around), _key(said))

    @classmethod
    def of_alert(cls, alert: str) -> Self:
        """For an alert with no error in it."""
        said = secrets.mask(alert[:MAX_CHARS])
        return cls(bool(_PRODUCTION.search(said)), _key(said), "")

    @classmethod
    def unpack(cls, packed: str) -> Self:
        tier, place, names = packed.split(":")
        return cls(tier == "production", place, names)

    def pack(self) -> str:
        return f"{'production' if self.is_production else ''}:{self.place}:{self.names}"


def card_to_count_on(variant: Variant, cards: Iterable[set[Variant]]) -> int | None:
    """Which of an error's cards, the latest first, takes this variant. None if it needs its own.

    However many cards staging has, production's first alert gets one.
    """
    same_tier, same_place = [], []
    for number, on_card in enumerate(cards):
        if variant in on_card:
            return number
        same_tier += [number] * any(v.is_production == variant.is_production for v in on_card)
        same_place += [number] * any(other.place == variant.place for other in on_card)
    if len(same_place) >= MAX_CARDS_PER_PLACE or len(same_tier) >= MAX_CARDS:
        return (same_place or same_tier)[0]
    return None


def _without_churn(text: str) -> list[str]:
    return _WORD.findall(_CHURN.sub(lambda m: m["kept"] or m["host"] or " ", text).lower())


def _key(text: str) -> str:
    """As a set of words, since an alert lists each of its firing instances in full."""
    return hashlib.sha256(" ".join(sorted(set(_without_churn(text)))).encode()).hexdigest()[:12]
