"""The schema of a written record. `docs/records.md` describes each field."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from bot.catalog import template
from bot.releases import Release

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=120)]


def _tag(text: str) -> str:
    if not Release(text).is_tag:
        raise ValueError("must be a release's tag, such as v3.0.3")
    return text


Tag = Annotated[str, AfterValidator(_tag)]

# A template with less constant text than this would match almost anything.
MIN_CONSTANT_CHARS = 6
RISINGWAVE = "RisingWave"
# In a command, such as `<job_id>`.
BLANK = re.compile(r"<(\w+)>")


class Area(StrEnum):
    BACKFILL = "backfill"
    BARRIER = "barrier"
    BATCH = "batch"
    CDC = "cdc"
    CLUSTER = "cluster"
    DDL = "ddl"
    EXPRESSION = "expression"
    ICEBERG = "iceberg"
    META_STORE = "meta-store"
    OBJECT_STORE = "object-store"
    PERMISSION = "permission"
    SCALING = "scaling"
    SINK = "sink"
    SOURCE = "source"
    SQL = "sql"
    STORAGE = "storage"
    STREAMING = "streaming"
    OTHER = "other"


class Risk(StrEnum):
    """Safest first."""

    READ_ONLY = "read-only"
    CHANGES_CLUSTER = "changes-cluster"
    INTERRUPTS = "interrupts"
    DESTRUCTIVE = "destructive"


class Relation(StrEnum):
    SAME_CHECK = "same-check"
    CAUSES = "causes"
    FOLLOWS_FROM = "follows-from"
    SIMILAR = "similar"


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Pin(Strict):
    path: Annotated[str, StringConstraints(pattern=r"^[\w@+-][\w./@+-]*$")]
    line: int = Field(ge=1)
    commit: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{40}$")]
    release: Tag | None = None


class Message(Strict):
    template: Annotated[Text, StringConstraints(max_length=1000)]
    third_party: Text | None = None
    generic: bool = False
    sites: list[Pin] = []

    @field_validator("template")
    @classmethod
    def _has_constant_text(cls, value: str) -> str:
        if len(template.fold("".join(template.split(value)[0]))) < MIN_CONSTANT_CHARS:
            raise ValueError(f"needs at least {MIN_CONSTANT_CHARS} characters of constant text")
        return value


class Case(Strict):
    """Facts of a paste. Each field that is given must hold, by any one of its items."""

    role: list[Literal["source", "sink"]] = []
    connector: list[Slug] = []
    node: list[Literal["meta", "compute", "frontend", "compactor"]] = []
    says: list[Text] = []


class Solution(Strict):
    risk: Risk
    text: Text
    command: Text | None = None
    # `RisingWave`, `shell`, `config`, or another system, such as `the upstream PostgreSQL`.
    runs_on: Text | None = None
    loses: Text | None = None
    when: Case | None = None
    unless: Case | None = None
    # The releases that it works on: from `since`, and up to but without `before`.
    since: Tag | None = None
    before: Tag | None = None

    @model_validator(mode="after")
    def _destructive_says_what_is_lost(self) -> Self:
        if (self.risk is Risk.DESTRUCTIVE) != (self.loses is not None):
            raise ValueError("a destructive step, and no other, says in `loses` what is lost")
        return self


class ExampleFix(Strict):
    before: Text | None = None
    after: Text


class KnownBug(Strict):
    issue: int = Field(ge=1)
    fixed_in: Tag | None = None


class Related(Strict):
    id: Slug
    relation: Relation


class Reference(Strict):
    title: Text
    url: Annotated[str, StringConstraints(pattern=r"^https?://[^\s<>|]+$", max_length=1000)]


class Provenance(Strict):
    origin: Literal["model-written", "team-written", "imported"]
    verified: bool = False
    note: Text | None = None
    # Fields of an imported file that have no place of their own in this schema.
    imported: dict[str, Any] = {}


class Record(Strict):
    id: Slug
    area: Area
    severity: Literal["warning", "error", "critical"]
    family: Slug
    tags: list[Text] = []
    symptom: bool = False
    yields: bool = False
    messages: list[Message] = Field(min_length=1)
    example: Text | None = None
    meaning: Text
    trigger: Text
    situations: list[Text] = []
    solutions: list[Solution] = Field(min_length=1)
    example_fix: ExampleFix | None = None
    prevention: list[Text] = []
    known_bugs: list[KnownBug] = []
    related: list[Related] = []
    references: list[Reference] = []
    provenance: Provenance

    @field_validator("solutions")
    @classmethod
    def _safest_first(cls, solutions: list[Solution]) -> list[Solution]:
        ranks = [list(Risk).index(solution.risk) for solution in solutions]
        if ranks != sorted(ranks):
            raise ValueError(f"must be ordered by risk: {', '.join(Risk)}")
        return solutions

    @cached_property
    def blanks(self) -> frozenset[str]:
        return frozenset(
            name for step in self.solutions for name in BLANK.findall(step.command or "")
        )

    @cached_property
    def cases(self) -> list[Case]:
        return [case for step in self.solutions for case in (step.when, step.unless) if case]


class Extension(Strict):
    """A team's additions to a built-in record."""

    extends: Slug
    solutions: list[Solution] = []
    references: list[Reference] = []

    def applied_to(self, record: Record) -> Record:
        """The team's steps come first among those of the same risk."""
        steps = sorted(
            [*self.solutions, *record.solutions], key=lambda step: list(Risk).index(step.risk)
        )
        fields = {name: getattr(record, name) for name in Record.model_fields}
        return Record(
            **fields | {"solutions": steps, "references": [*self.references, *record.references]}
        )
