"""The result of a check, worded so that the terminal and Slack only lay it out.

Fields that may hold a key value are `Problem.found_value`, `StateReport.positions` and
`StateReport.excerpt`. They are left out of `repr`, so that logging a report leaks nothing.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple

Verdict = Literal["ok", "invalid", "unreadable"]
Kind = Literal["cdc", "cdc-parallel", "arrangement", "snapshot", "source", "locality"]


@dataclass(frozen=True)
class SourceLink:
    label: str
    """Such as `cdc/state.rs:76 at v3.0.3`."""
    url: str
    path: str
    line: int
    release: str
    """The release linked to: the nearest known one, if not the one asked for."""


class Failure(NamedTuple):
    """The first thing that recovery would hit in one row. Rows count from 1."""

    row: int
    column: str
    error: str | None


@dataclass(frozen=True)
class Problem:
    """Rows that fail in the same way."""

    rows: str
    """Such as `row 3` or `rows 1-4, 9 and 20 more`."""
    count: int
    column: str
    found: str
    """What kind of value is there, such as `NULL`. It never quotes the dump."""
    expected: str
    error: str | None
    """RisingWave's own error message; None for a panic or a library's text."""
    panics: bool
    outcome: str
    """One sentence on what RisingWave does. It includes `error`, if there is one."""
    link: SourceLink
    explain_text: str | None
    """Finds the error's card when given to `rwbot explain`."""
    found_value: str | None = field(default=None, repr=False)
    """The first such row's value, shortened. It may be a key."""


@dataclass(frozen=True)
class StateReport:
    verdict: Verdict
    headline: str
    release: str
    table: Kind | None = None
    format: str | None = None
    rows_read: int = 0
    failures: Sequence[Failure] = ()
    problems: tuple[Problem, ...] = ()
    progress: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    cause: str | None = None
    """Why the dump is unreadable. It never quotes the dump."""
    sql: str | None = None
    """Statements that produce a good dump, when this one is unreadable."""
    positions: tuple[str, ...] = field(default=(), repr=False)
    """Progress lines that show keys."""
    excerpt: str | None = field(default=None, repr=False)
    """The piece of the dump that `cause` is about. It may hold keys."""

    def without_keys(self) -> "StateReport":
        """Return the report with nothing that could be customer data, for sharing."""
        problems = tuple(replace(problem, found_value=None) for problem in self.problems)
        return replace(self, problems=problems, positions=(), excerpt=None)

    def to_json(self) -> dict[str, Any]:
        # `asdict` copies deeply, which is slow for thousands of failures.
        fields = asdict(replace(self, failures=()))
        fields["failures"] = [failure._asdict() for failure in self.failures]
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in fields.items()
        }

    def json_text(self) -> Iterator[str]:
        """`to_json` as text, in pieces: a million failures are too many to hold as objects."""
        fields = replace(self, failures=()).to_json()
        del fields["failures"]
        yield json.dumps(fields).removesuffix("}") + ', "failures": ['
        for at, failure in enumerate(self.failures):
            yield (", " if at else "") + json.dumps(failure._asdict())
        yield "]}"
