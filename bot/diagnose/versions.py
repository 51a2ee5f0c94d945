"""Which RisingWave release a text says is running. Most versions in a text are not that."""

import re
from itertools import islice
from typing import NamedTuple

MAX_VERSIONS = 200

_COMMIT = "6469eb736d"
_VERSION = re.compile(
    r"(?:(?<![\w.,:/=])|(?<=risingwave:))(v)?([0-4]\.\d{1,2}(\.\d{1,2}(?:-rc\.\d)?)?)"
    r"(?![\w%]|[.-]\w| ?(?:hours?|min|sec|days?|times|[kmgt]i?b)\b)|\b(6469eb736d)",
    re.IGNORECASE,
)
_DOTTED = re.compile(r"\.(?<=[0-4]\.)(?<![\d.][0-4]\.)\d")
_PRODUCT = (
    r"\b(?:kafka|debezium|postgres\w*|pg|mysql|mongo\w*|java|jdk|python|k8s|kubernetes|helm|dbt"
    r"|operator|chart|iceberg|spark|flink|driver|jdbc|minio|etcd|clickhouse|starrocks|doris|redis"
    r"|elasticsearch|pulsar|nats|grafana|rust\w*|docker|client)\b"
)

# These are tried on the clause before a version, in lower case.
_CLAUSE = re.compile(r"[^\n,;!?()]*\Z")
_STATED = re.compile(
    r"(?:risingwave|\brw|> version|\bour version|\bupgraded(?: risingwave)?(?: from \S+)? to"
    r"|\b(?:we|our|i|cluster|prod)\b.{0,24}\b(?:run|runs|running|on|use|using))"
    r"(?: is| version| release)?[ :-]{1,2}\Z"
)
_ALONE = re.compile(r"\W*(?:check\b(?: this| it)? ?)?(?:on|at|for|with|against)?\W*")
_ANOTHER_TIME = re.compile(
    r"\b(?:from|not|than|before|since|until|fixed in)\W*\Z"
    r"|\b(?:should|would|will|could|if|plan|planning|upgrade)\b"
    r"|\b(?:never|worked|fine|didn'?t|was|were)\b(?!.*\b(?:now|to|but)\b)"
)
_ANOTHER_PRODUCTS = re.compile(rf"{_PRODUCT}(?: is| version)?[ :-]*\Z")
_ANY_PRODUCT = re.compile(_PRODUCT)


class NamedRelease(NamedTuple):
    # Such as v2.5.3, or v2.5.
    name: str
    # The text says that it is what runs, as in "we run 2.5.3".
    is_stated: bool
    # Nothing comes before it in its clause, but for a word such as "check".
    stands_alone: bool


def named_release(text: str) -> NamedRelease | None:
    # Trying the pattern only around a dot is much quicker than trying it everywhere.
    starts = [max(0, dot.start() - 2) for dot in _DOTTED.finditer(text)] + [text.find(_COMMIT)]
    versions = (
        _VERSION.match(text, at) or _VERSION.match(text, at + 1) for at in starts if at >= 0
    )
    found = filter(None, map(_judged, islice(filter(None, versions), MAX_VERSIONS)))
    return max(reversed(list(found)), key=lambda release: release.is_stated, default=None)


def _judged(version: re.Match[str]) -> NamedRelease | None:
    text, (has_v, number, has_patch, commit) = version.string, version.groups()
    clause = _CLAUSE.search(text[max(0, version.start() - 60) : version.start()].lower())
    before = clause[0] if clause else ""
    if _ANOTHER_TIME.search(before) or _ANOTHER_PRODUCTS.search(before):
        return None
    is_stated, stands_alone = bool(_STATED.search(before)), bool(_ALONE.fullmatch(before))
    if not (has_v or commit):
        # Without its "v", 2.5.3 could be anything's version, and 2.5 any number.
        after = text[version.end() : version.end() + 25].partition("\n")[0].lower()
        if not (is_stated or (stands_alone and has_patch)) or _ANY_PRODUCT.search(before + after):
            return None
    return NamedRelease(commit or f"v{number}", is_stated, stands_alone)
