"""What a diagnosis says."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from bot.catalog import template
from bot.catalog.entry import Entry, Location, join_identity
from bot.catalog.knowledge import Family
from bot.catalog.record import Record
from bot.diagnose.rules import Reason


class Standing(StrEnum):
    """How an error stands at the end of a log."""

    LIVE = "live"
    CONSEQUENCE = "consequence"
    # It began with a live failure, but may have a cause of its own.
    ACCOMPANYING = "accompanying"
    RECOVERED = "recovered"
    ENDED = "ended"
    CHRONIC = "chronic"
    WARNING = "warning"
    REFUSED = "refused"
    HARMLESS = "harmless"


class Doubt(StrEnum):
    """Why a log does not settle which error matters now."""

    NO_TIMES = "no-times"
    NOTHING_LIVE = "nothing-live"
    SEVERAL_LIVE = "several-live"
    ONLY_A_WARNING = "only-a-warning"
    UNKNOWN_CAUSE = "unknown-cause"


@dataclass(frozen=True)
class Subject:
    """The source, sink or job that an entry names. Its id or its name may be empty."""

    kind: str
    id: str
    name: str

    def is_same(self, other: "Subject") -> bool:
        pairs = (self.id, other.id), (self.name, other.name)
        return self.kind == other.kind and all(a == b for a, b in pairs if a and b)


@dataclass(frozen=True)
class Facts:
    """What the paste shows of the reader's case. An empty set means that it does not show."""

    role: frozenset[str] = frozenset()
    connector: frozenset[str] = frozenset()
    node: frozenset[str] = frozenset()
    # Of the phrases that the record's steps ask about.
    says: frozenset[str] = frozenset()
    pasted: frozenset[str] = frozenset()
    # The log fields that the record's commands have blanks for.
    fields: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Finding:
    """One distinct error. Whatever it quotes from the paste has its secrets masked."""

    entry: Entry
    family: Family
    # The release whose catalogue was used. A location may be in another.
    release: str
    # The likeliest first.
    locations: tuple[Location, ...]
    # True if there is one site, or the paste shows which it was.
    is_site_certain: bool = False
    # True if that release is indexed and does not have the message.
    absent_from_release: bool = False
    # By placeholder, in order. Empty where nothing was captured.
    values: tuple[str, ...] = ()
    # The messages around it, outermost first.
    chain: tuple[str, ...] = ()
    # The nearest of them that has a record, if this one has none.
    written_outer: Entry | None = None
    # Those of them that were this error's identity, before it had a record or a cause of its own.
    former_identities: frozenset[str] = frozenset()
    # What follows the last known message: a third party's words, or a panic's.
    detail: str = ""
    # A hash of the unknown cause that the message passes on, if it passes one on.
    cause_key: str = ""
    # Such as "actor 4127".
    ids: tuple[str, ...] = ()
    subject: Subject | None = None
    facts: Facts = Facts()
    # The one that logged it first leads.
    pods: tuple[str, ...] = ()
    near: bool = False
    # Then any character that it quotes may be misread.
    from_picture: bool = False
    # Only a match in a paste can be doubtful; an error that was picked by name is not.
    confident: bool = True
    is_symptom: bool = False
    is_panic: bool = False
    count: int = 1
    first_seen: datetime | None = None
    last_seen: datetime | None = None
    standing: Standing | None = None
    # How long before the log's end its trouble stopped.
    over_for: timedelta | None = None

    def but(self, **changes: Any) -> "Finding":
        """`dataclasses.replace`, which with this many fields takes a tenth of a diagnosis."""
        changed = object.__new__(Finding)
        vars(changed).update(vars(self), **changes)
        return changed

    @property
    def record(self) -> Record | None:
        return self.entry.record

    @property
    def identity(self) -> str:
        return join_identity(self.entry.identity, self.cause_key)

    @property
    def aliases(self) -> set[str]:
        """Every identity that this error, with this cause, may have been remembered by."""
        return {join_identity(alias, self.cause_key) for alias in self.entry.aliases}

    @property
    def location(self) -> Location | None:
        return self.locations[0] if self.locations else None

    @property
    def excerpt(self) -> str:
        return self.location.excerpt if self.location and self.is_site_certain else ""

    @property
    def named_values(self) -> dict[str, str]:
        names = template.split(self.entry.template)[1]
        return {
            name or f"value {number}": value
            for number, (name, value) in enumerate(zip(names, self.values, strict=False), 1)
            if value
        }

    def to_json(self) -> dict[str, Any]:
        return {
            "message": template.unnamed(self.entry.template),
            "record": self.record.id if self.record else None,
            "source": _source_json(self.location) if self.location else None,
            "other_sources": [_source_json(location) for location in self.locations[1:]],
            "source_certain": self.is_site_certain,
            "identity": self.identity,
            "family": self.family.id,
            "match": "near" if self.near else "exact",
            "confident": self.confident,
            "values": self.named_values,
            "chain": list(self.chain),
            "detail": self.detail or None,
            "symptom": self.is_symptom,
            "panic": self.is_panic,
            "standing": self.standing,
            "pods": list(self.pods),
            "subject": self.subject and vars(self.subject),
            "count": self.count,
            "first_seen": self.first_seen and self.first_seen.isoformat(),
            "last_seen": self.last_seen and self.last_seen.isoformat(),
        }


@dataclass(frozen=True)
class Unknown:
    """An error that matched nothing, or only wrappers."""

    # Outermost first.
    chain: list[str]
    innermost: str
    # The same for its repeats.
    key: str


@dataclass(frozen=True)
class Diagnosis:
    # The release that the text or the asker names, else the team's.
    release: str = ""
    # The one that matters now first.
    findings: tuple[Finding, ...] = ()
    is_indexed: bool = True
    # True if it is only the built-in default.
    is_release_assumed: bool = False
    # Panics, ERROR entries and chains of wrappers in which nothing more was known.
    unrecognised: int = 0
    # The most pressing of them.
    first_unknown: Unknown | None = None
    doubt: Doubt | None = None
    # The text is an alert that says that it is over.
    is_resolved: bool = False
    # A sentence for each part of the input that was not read.
    unread: tuple[str, ...] = ()
    # The rules that decided, by the question that each answers. The last is whether to speak.
    why: tuple[tuple[str, Reason], ...] = ()

    @property
    def confident(self) -> bool:
        return bool(self.findings) and self.findings[0].confident

    def to_json(self) -> dict[str, Any]:
        unknown = self.first_unknown
        return {
            "confident": self.confident,
            "release": self.release,
            "findings": [finding.to_json() for finding in self.findings],
            "doubt": self.doubt,
            "unrecognised": self.unrecognised,
            "first_unknown": unknown and {"chain": unknown.chain, "innermost": unknown.innermost},
            "unread": list(self.unread),
            "why": [{"about": about, "rule": r.rule, "reason": r.text} for about, r in self.why],
        }


def _source_json(location: Location) -> dict[str, Any]:
    return {
        "path": location.path,
        "line": location.line,
        "url": location.url,
        "release": location.release,
        "function": location.function or None,
    }
