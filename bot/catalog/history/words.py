"""The words by which a paste and a change's title are compared."""

import re

_IDENTIFIER = re.compile(r"[A-Za-z][A-Za-z0-9_]+")
_PART = re.compile(r"[A-Z]?[a-z][a-z0-9]*|[A-Z][A-Z0-9]*(?![a-z])")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|(?<!s)s|e|es|y|ies)$")
_FILLER = re.compile(
    r"""the|and|for|not|are|was|has|have|had|can|cannot|with|without|when|while|from|into|this|that
    |these|there|than|then|but|only|must|should|would|will|may|been|being|does|did|its|you|your|our
    |any|all|some|more|yet|now|too|see|also|please|such|which|where|what|after|before|because|out
    |fix|feat|chore|refactor|support|supported|unsupported|error|errors|fail|failed|found|called""",
    re.VERBOSE,
)


def words_of(text: str) -> set[str]:
    """`MonitorService limits` has `monitorservic`, `monitor`, `servic` and `limit`."""
    found = set()
    for identifier in _IDENTIFIER.findall(text):
        found.add(identifier.replace("_", "").lower())
        found.update(part.lower() for part in _PART.findall(identifier))
    return {_ENDING.sub("", w) for w in found if len(w) > 2 and not _FILLER.fullmatch(w)}


def whole_words(folded: str) -> list[str]:
    return re.findall(r"[a-z]{3,}", folded)
