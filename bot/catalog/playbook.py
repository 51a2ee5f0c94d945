"""The schema of a playbook: a short decision path for a symptom. See `docs/playbooks.md`."""

# Pydantic copies a default list for each model.
# ruff: noqa: RUF012

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bot.catalog.files import BUILT_IN, read_yaml
from bot.catalog.record import Provenance, Reference, Risk, Slug, Solution, Strict, Text

SHARED_CHECKS = BUILT_IN / "checks.yaml"
IDENTITY_PREFIX = "playbook:"
MAX_OUTCOMES = 6
MIN_ALERT_LETTERS = 8

# A posted button carries two for each check so far, in 2,000 characters.
Id = Annotated[Slug, StringConstraints(max_length=60)]
# Slack cuts a button's text off at about 30 characters.
Label = Annotated[Text, StringConstraints(max_length=29)]
Phrasing = Annotated[Text, StringConstraints(max_length=300)]


def _is_specific(name: str) -> str:
    """An alert is answered unasked for its name alone, so `lag` would answer everybody's."""
    if sum(map(str.isalpha, name)) < MIN_ALERT_LETTERS:
        raise ValueError(f"an alert's name needs at least {MIN_ALERT_LETTERS} letters")
    return name


def _by_risk(steps: Iterable[Solution]) -> list[Solution]:
    return sorted(steps, key=lambda step: list(Risk).index(step.risk))


def _is_safest_first(steps: list[Solution]) -> list[Solution]:
    if steps != _by_risk(steps):
        raise ValueError(f"must be ordered by risk: {', '.join(Risk)}")
    return steps


AlertName = Annotated[Phrasing, AfterValidator(_is_specific)]
Steps = Annotated[list[Solution], AfterValidator(_is_safest_first)]


class Link(Strict):
    check: Id | None = None
    record: Slug | None = None
    playbook: Id | None = None

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if sum(target is not None for target in (self.check, self.record, self.playbook)) != 1:
            raise ValueError("needs exactly one of check, record and playbook")
        return self


class Outcome(Strict):
    id: Id
    label: Label
    meaning: Text
    steps: Steps = []
    leads_to: Link | None = None


class Check(Strict):
    id: Id
    question: Text
    steps: list[Solution] = Field(min_length=1)
    outcomes: list[Outcome] = Field(min_length=2, max_length=MAX_OUTCOMES)

    def outcome(self, id: str) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.id == id), None)

    @model_validator(mode="before")
    @classmethod
    def _fill_in_a_shared_check(cls, data: Any) -> Any:
        """`{id: barrier-age, outcomes: [...]}` takes the rest from `knowledge/checks.yaml`."""
        if not isinstance(data, dict) or "question" in data:
            return data
        shared = shared_checks().get(str(data.get("id")))
        if shared is None:
            raise ValueError(f"needs a question, or one of these ids: {', '.join(shared_checks())}")
        labels, outcomes = shared["labels"], data.get("outcomes")
        listed = outcomes if isinstance(outcomes, list) else []
        ids = [str(outcome.get("id")) if isinstance(outcome, dict) else "" for outcome in listed]
        if sorted(ids) != sorted(labels):
            raise ValueError(f"{data['id']} needs exactly these outcomes: {', '.join(labels)}")
        labelled = [{"label": labels[outcome["id"]], **outcome} for outcome in listed]
        asked = {"question": shared["question"], "steps": shared["steps"]}
        return asked | data | {"outcomes": labelled}

    @model_validator(mode="after")
    def _is_safe_and_clear(self) -> Self:
        if any(step.risk is not Risk.READ_ONLY for step in self.steps):
            raise ValueError("a check's steps must be read-only")
        _refuse_repeats("outcome", [outcome.id for outcome in self.outcomes])
        _refuse_repeats("label", [outcome.label for outcome in self.outcomes])
        return self


class Addition(Strict):
    """More steps for one outcome."""

    check: Id
    outcome: Id
    steps: list[Solution] = Field(min_length=1)


class PlaybookExtension(Strict):
    extends: Id
    phrasings: list[Phrasing] = []
    alerts: list[AlertName] = []
    references: list[Reference] = []
    outcomes: list[Addition] = []


class Playbook(Strict):
    id: Id
    title: Annotated[Text, StringConstraints(max_length=75)]
    summary: Text
    phrasings: list[Phrasing] = Field(min_length=1)
    alerts: list[AlertName] = []
    checks: list[Check] = Field(min_length=1)
    references: list[Reference] = []
    provenance: Provenance = Provenance(origin="team-written")

    @property
    def identity(self) -> str:
        """Under which its sightings and fix notes are stored, as an error's are."""
        return IDENTITY_PREFIX + self.id

    @property
    def entry(self) -> Check:
        return self.checks[0]

    @property
    def steps(self) -> list[Solution]:
        remedies = [step for c in self.checks for outcome in c.outcomes for step in outcome.steps]
        return [step for check in self.checks for step in check.steps] + remedies

    @property
    def links(self) -> list[Link]:
        return [o.leads_to for check in self.checks for o in check.outcomes if o.leads_to]

    def check(self, id: str) -> Check | None:
        return next((check for check in self.checks if check.id == id), None)

    def extended(self, extension: PlaybookExtension) -> "Playbook":
        """Among steps of the same risk, the team's come first."""
        playbook = self.model_copy(deep=True)
        for addition in extension.outcomes:
            check = playbook.check(addition.check)
            if check is None:
                known = ", ".join(other.id for other in self.checks)
                raise ValueError(f"{self.id} has no check {addition.check}, only {known}")
            outcome = check.outcome(addition.outcome)
            if outcome is None:
                known = ", ".join(other.id for other in check.outcomes)
                raise ValueError(f"{check.id} has no outcome {addition.outcome}, only {known}")
            outcome.steps[:] = _by_risk(addition.steps + outcome.steps)
        playbook.phrasings.extend(extension.phrasings)
        playbook.alerts.extend(extension.alerts)
        playbook.references[:0] = extension.references
        return playbook

    @model_validator(mode="after")
    def _every_path_ends(self) -> Self:
        """Outcomes lead only to later checks, so a playbook cannot loop."""
        ids = [check.id for check in self.checks]
        _refuse_repeats("check", ids)
        reached = {ids[0]}
        for position, check in enumerate(self.checks):
            if check.id not in reached:
                raise ValueError(f"no outcome leads to the check {check.id}")
            for link in (outcome.leads_to for outcome in check.outcomes if outcome.leads_to):
                if link.playbook == self.id:
                    raise ValueError(f"{check.id} leads back to its own playbook")
                if link.check and link.check not in ids[position + 1 :]:
                    raise ValueError(f"{check.id} leads to {link.check}, which is no later check")
                reached.add(link.check or check.id)
        return self


def parse_playbook(data: Any) -> Playbook | PlaybookExtension:
    is_extension = isinstance(data, dict) and "extends" in data
    return PlaybookExtension.model_validate(data) if is_extension else Playbook.model_validate(data)


@cache
def shared_checks() -> dict[str, Any]:
    return dict(read_yaml(SHARED_CHECKS))


def _refuse_repeats(noun: str, names: list[str]) -> None:
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(f"the {noun} {repeated} is there twice")
