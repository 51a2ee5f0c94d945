"""What verification found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.catalog.record import Area


class Remark(NamedTuple):
    record: str
    text: str


@dataclass
class Coverage:
    """Of one area."""

    records: int = 0
    pins: int = 0
    confirmed_pins: int = 0
    # The source's own error messages, and how many of them have a record.
    messages: int = 0
    written_messages: int = 0


@dataclass
class Report:
    broken_files: list[str] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)
    unchecked: list[Remark] = field(default_factory=list)
    # Names that a record's pinned commit has, but the configured release does not.
    other_releases: list[Remark] = field(default_factory=list)
    gone: list[Remark] = field(default_factory=list)
    # Messages of records that have none in the newer ref, nor in the configured release.
    long_gone: list[Remark] = field(default_factory=list)
    confirmed_pins: Counter[str] = field(default_factory=Counter)
    confirmed_names: int = 0
    confirmed_queries: int = 0
    # Those whose catalogs the queries were tried on, oldest first.
    query_releases: Sequence[str] = ()
    masked_options: set[str] = field(default_factory=set)
    has_release: bool = True
    coverage: dict[Area, Coverage] = field(default_factory=dict)
    coverage_ref: str | None = None

    @property
    def fault_count(self) -> int:
        return len(self.broken_files) + len(self.faults)
