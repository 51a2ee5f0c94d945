"""Where a reader is in a playbook, given the outcomes that they have picked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.catalog.playbook import Check, Outcome, Playbook


class Pick(NamedTuple):
    check: str
    outcome: str


@dataclass(frozen=True)
class Turn:
    playbook: Playbook
    check: Check
    outcome: Outcome
    # None if an earlier playbook asked the same question, whose answer then stands.
    pick: Pick | None


@dataclass(frozen=True)
class Walk:
    start: Playbook
    turns: tuple[Turn, ...]
    playbook: Playbook
    # None at the path's end.
    check: Check | None

    def since_last_pick(self, ignoring: int = 0) -> tuple[Turn, ...]:
        """`ignoring` is the number of picks at the end that the reader did not make."""
        picked = [number for number, turn in enumerate(self.turns) if turn.pick]
        return self.turns[max(picked[: len(picked) - ignoring], default=0) :]

    @property
    def record(self) -> str | None:
        """The error that the path ends in."""
        link = self.turns[-1].outcome.leads_to if self.turns else None
        return link.record if link else None


def walk(playbooks: Mapping[str, Playbook], start: str, picks: Sequence[Pick]) -> Walk | None:
    """None if the playbooks have changed, so that the picks no longer fit."""
    if start not in playbooks:
        return None
    playbook, left, visited = playbooks[start], list(picks), {start}
    check: Check | None = playbook.entry
    turns: list[Turn] = []
    while check:
        earlier = next((t for t in turns if t.check.question == check.question), None)
        outcome, pick = check.outcome(earlier.outcome.id) if earlier else None, None
        if outcome is None:
            if not left:
                break
            pick = left.pop(0)
            if pick.check != check.id or (outcome := check.outcome(pick.outcome)) is None:
                return None
        turns.append(Turn(playbook, check, outcome, pick))
        link = outcome.leads_to
        check = playbook.check(link.check) if link and link.check else None
        # Playbooks lead to each other, and the same answers would lead round for ever.
        if link and link.playbook and link.playbook not in visited:
            visited.add(link.playbook)
            playbook = playbooks[link.playbook]
            check = playbook.entry
    return None if left else Walk(playbooks[start], tuple(turns), playbook, check)
