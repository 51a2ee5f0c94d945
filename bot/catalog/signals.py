"""The marks that the diagnosis goes by. `knowledge/signals.yaml` says what each is."""

import re
from enum import StrEnum
from functools import cached_property
from typing import Annotated

from ahocorasick_rs import AhoCorasick
from pydantic import BeforeValidator

from bot.catalog.files import BUILT_IN, read_yaml
from bot.catalog.record import Area, Strict

AnyOf = Annotated[re.Pattern[str], BeforeValidator("|".join)]


class Mark(StrEnum):
    OUTAGE = "outage"
    CONNECTOR = "connector"
    STUCK = "stuck"
    STATEMENT = "statement"
    HARMLESS = "harmless"
    CONSEQUENCE = "consequence"


class Part(Strict):
    paths: tuple[str, ...]
    areas: frozenset[Area]
    wrappers: AnyOf | None = None


class Signals(Strict):
    risingwave: AnyOf
    other_programs: AnyOf
    threads: AnyOf
    resolved: AnyOf
    recovered: AnyOf
    marks: dict[Mark, list[str]]
    systems: dict[str, list[str]]
    roles: dict[str, list[str]]
    nodes: dict[str, list[str]]
    pasted: dict[str, list[str]]
    connectors: dict[str, list[str]]
    parts: dict[str, Part]

    def marks_in(self, text: str) -> set[str]:
        """The marks and the systems whose phrases are in it."""
        automaton, names = self._phrases
        hits = automaton.find_matches_as_indexes(text.lower(), overlapping=True)
        return {names[hit[0]] for hit in hits}

    @cached_property
    def _phrases(self) -> tuple[AhoCorasick, list[str]]:
        groups = [*self.marks.items(), *self.systems.items()]
        pairs = [(name, phrase) for name, phrases in groups for phrase in phrases]
        return AhoCorasick([phrase for _, phrase in pairs]), [name for name, _ in pairs]


def load_signals() -> Signals:
    return Signals.model_validate(read_yaml(BUILT_IN / "signals.yaml"))
