"""What questions and alerts are routed by. `knowledge/symptoms.yaml` says what each is."""

from typing import Annotated

from pydantic import BeforeValidator, ConfigDict

from bot.catalog.files import BUILT_IN, read_yaml
from bot.catalog.record import Strict
from bot.catalog.signals import AnyOf


class SymptomMarks(Strict):
    # Most commands never route a text.
    model_config = ConfigDict(defer_build=True)

    firing: AnyOf
    senders: list[str]
    not_firing: AnyOf
    not_an_alert: AnyOf
    labels: AnyOf
    risingwave: AnyOf
    own_things: AnyOf
    other_systems: AnyOf
    no_trouble: AnyOf
    is_well: AnyOf
    learning: AnyOf
    trouble: Annotated[tuple[str, ...], BeforeValidator(str.split)]
    subjects: Annotated[tuple[str, ...], BeforeValidator(str.split)]
    ignored_words: Annotated[frozenset[str], BeforeValidator(str.split)]
    same_words: dict[str, list[str]]
    kinds: dict[str, list[str]]
    no_playbook: list[list[str]]


def load_symptom_marks() -> SymptomMarks:
    return SymptomMarks.model_validate(read_yaml(BUILT_IN / "symptoms.yaml"))
