"""An error that says a name is missing, and the change that added that name."""

import re
from typing import NamedTuple

from bot.catalog.history.names import Kind, key
from bot.catalog.history.reader import Commit, History, Point
from bot.catalog.history.schema import Edit
from bot.catalog.history.words import words_of

MAX_NAMES = 20

_Q = r"""["'`\\]*"""
_NAME = rf"{_Q}(?:\w+\.)?(?P<names>\w+)"
_MISSING = [
    (kind, re.compile(pattern, re.IGNORECASE))
    for kind, pattern in (
        (Kind.FUNCTION, rf"\bfunction {_NAME}(?:\(.*?\))?{_Q} does not exist"),
        (Kind.FUNCTION, rf"(?:unsupported|unknown|unrecognized) (?:\w+ )?function:? {_NAME}"),
        (Kind.FUNCTION, rf"function not found: {_NAME}"),
        (Kind.TABLE, rf"\b(?:table|source|relation|view) not found: {_NAME}"),
        (Kind.TABLE, r"\b(?:pg_catalog|information_schema|rw_catalog)\.(?P<names>\w+) is not supp"),
        (Kind.COLUMN, rf"invalid column: {_NAME}"),
        (
            Kind.SETTING,
            r"unrecognized (?:config\w*|session|system)(?: (?:param\w*|entry))?:? (?P<names>.+)",
        ),
        # Unknown fields in the WITH clause: {"a.b": "1"}, or unknown field `a`, expected one of ...
        (Kind.OPTION, r"(?:unknown|unexpected) \w+ in (?:the )?WITH clause: (?P<names>.+)"),
        (
            Kind.OPTION,
            rf"(?:unknown|unsupported) (?:field|option):? {_Q}(?P<names>[\w.-]+)",
        ),
        (Kind.CONNECTOR, rf"(?:unknown|unsupported) \w+ connector:? {_Q}(?P<names>[\w-]+)"),
        (Kind.CONNECTOR, rf"connector {_Q}(?P<names>[\w-]+){_Q} is not supported(?! by| for)"),
        (Kind.FLAG, rf"(?:unexpected|found) argument {_Q}--(?P<names>[\w-]+)"),
        (Kind.KEYWORD, r"sql parser error: expected .* found: (?P<names>\w+)"),
        (Kind.KEYWORD, rf"unsupported data type: {_NAME}"),
    )
]
_MAP_VALUE = re.compile(r'[:=] ?"[^"]*"')
# A user's own table is missing far more often than one of the catalog's, and may be `columns`.
_CATALOG_PREFIXES = ("pg_", "rw_")


class Missing(NamedTuple):
    kind: Kind
    names: list[str]


class Added(NamedTuple):
    name: str
    commit: Commit
    # False for `found: vector`, which may be the user's own word, and for an option such as
    # `subject`, which may have been added to another connector.
    is_unambiguous: bool


def missing_names(error: str) -> Missing | None:
    for kind, pattern in _MISSING:
        if found := pattern.search(error):
            names = re.findall(r"\w[\w.-]*\w", _MAP_VALUE.sub("", found["names"]).lower())
            if kind is Kind.SETTING:
                names = [name.rpartition(".")[2] for name in names[:1]]
            if kind is Kind.FLAG:
                names = [name.replace("-", "_") for name in names]
            return Missing(kind, names[:MAX_NAMES])
    return None


def added_later(missing: Missing, paste: str, point: Point, history: History) -> list[Added]:
    """The change that added each name which the release lacks, and a later one has."""
    found = []
    for name in missing.names:
        masks = _definitions(missing.kind, name, paste.lower(), history)
        if not masks or any(map(point.has, masks.values())):
            continue
        edits = history.edits(Edit.ADDED_NAME, masks)
        commits = [c for c in history.commits(id for id, _, _ in edits) if not point.has(c.mask)]
        # Not one whose name was taken out again before a release.
        lasting = [c for c in commits if _brought(c, masks, history)]
        commit = min(lasting, key=lambda commit: commit.time, default=None)
        is_word = missing.kind is Kind.KEYWORD or (missing.kind is Kind.OPTION and name.isalpha())
        if commit and (not is_word or name in commit.title.lower()):
            found.append(Added(name, commit, not is_word))
    return found


def changes_naming(missing: Missing, paste: str, history: History) -> list[Commit]:
    """For a name with no plain definition, or a function that lacks only these arguments."""
    name = next(iter(missing.names), "")
    is_function = missing.kind is Kind.FUNCTION
    is_users_own = missing.kind in (Kind.TABLE, Kind.COLUMN) and not _is_read(
        name, f"{paste} {name}"
    )
    # `lag` or `topic` in a title may be any word, but `jsonb_each` is the name.
    is_distinct = not name.isalpha()
    if is_users_own or not name or not (is_function or is_distinct):
        return []
    ids = {id for _, id in history.titles_with(words_of(name))}
    overloads = history.edits(Edit.ADDED_NAME, history.names(key(Kind.OVERLOAD, f"{name}(")))
    if not is_distinct:
        ids &= {id for id, _, _ in overloads}
    whole = re.compile(rf"(?<![\w.]){re.escape(name)}(?!\w|\.\w)", re.IGNORECASE)
    return [commit for commit in history.commits(ids) if whole.search(commit.title)]


def _brought(commit: Commit, masks: dict[str, int], history: History) -> bool:
    return any(history.releases_in(commit.mask & mask) for mask in masks.values()) or (
        not history.releases_in(commit.mask)
    )


def _definitions(kind: Kind, name: str, paste: str, history: History) -> dict[str, int]:
    if kind is Kind.COLUMN:
        tables = history.names(key(kind, f"{name} "))
        named = {k: m for k, m in tables.items() if _is_read(k.partition(" ")[2], paste)}
        # PostgreSQL's own, such as `relispartition`, are in nobody else's table.
        is_postgres = name.isalpha() and len(name) > 6 and not history.rarity([name])
        return named or {k: m for k, m in tables.items() if is_postgres and " pg_" in k}
    if kind is Kind.TABLE and not _is_read(name, f"{paste} {name}"):
        return {}
    return {key(kind, name): history.names(key(kind, name)).get(key(kind, name), 0)}


def _is_read(table: str, paste: str) -> bool:
    is_catalog = table.startswith(_CATALOG_PREFIXES) or "information_schema" in paste
    return is_catalog and re.search(rf"\b{re.escape(table)}\b", paste) is not None
