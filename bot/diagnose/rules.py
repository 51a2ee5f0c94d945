"""Ordered lists of named rules. A rule is a function, and its docstring is its reason."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

Case = TypeVar("Case")
Verdict = TypeVar("Verdict")


class Reason(NamedTuple):
    rule: str
    text: str


@dataclass(frozen=True)
class Rule(Generic[Case]):
    reason: Reason
    test: Callable[[Case], Any]

    @classmethod
    def of(cls, test: Callable[[Case], Any]) -> "Rule[Case]":
        text = " ".join((test.__doc__ or "").split())
        return cls(Reason(test.__name__.replace("_", "-"), text), test)


class Choice(Generic[Case, Verdict]):
    """The first rule that holds gives the verdict."""

    def __init__(self, otherwise: Verdict, because: str) -> None:
        self.rules: list[tuple[Rule[Case], Verdict]] = []
        self._otherwise = otherwise, Reason("otherwise", because)

    def gives(self, verdict: Verdict) -> Callable[[Callable[[Case], Any]], Callable[[Case], Any]]:
        def add(test: Callable[[Case], Any]) -> Callable[[Case], Any]:
            self.rules.append((Rule.of(test), verdict))
            return test

        return add

    def decide(self, case: Case) -> tuple[Verdict, Reason]:
        for rule, verdict in self.rules:
            if rule.test(case):
                return verdict, rule.reason
        return self._otherwise


class Order(Generic[Case]):
    """The first rule that tells two cases apart puts the one with the greater value first."""

    def __init__(self) -> None:
        self.rules: list[Rule[Case]] = []

    def prefers(self, test: Callable[[Case], Any]) -> Callable[[Case], Any]:
        self.rules.append(Rule.of(test))
        return test

    def sorted(self, cases: list[Case]) -> list[Case]:
        if len(cases) < 2:
            return cases
        return sorted(cases, key=lambda case: [r.test(case) for r in self.rules], reverse=True)

    def why(self, first: Case, second: Case) -> Reason:
        deciding = (rule.reason for rule in self.rules if rule.test(first) != rule.test(second))
        return next(deciding, Reason("otherwise", "It comes first in the text."))
