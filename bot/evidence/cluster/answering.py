"""A playbook's checks, answered from the catalog for as far as it settles them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.catalog.playbook import Check, Playbook
from bot.diagnose.walk import Pick, Walk, walk
from bot.evidence.cluster.checks import CHECKS, Observation, observe
from bot.evidence.cluster.snapshot import Snapshot


@dataclass(frozen=True)
class Answered:
    cluster: str
    at: datetime
    # By check, in order. The last may have left its question to the reader.
    seen: dict[str, Observation]
    # The reader's, and then the `moves` that the cluster made.
    picks: tuple[Pick, ...]
    moves: int
    walk: Walk

    def unsaid(self) -> "Answered":
        """For below a status, which has said all that was seen."""
        return replace(self, seen={})


def can_answer(check: Check | None) -> bool:
    return check is not None and check.id in CHECKS


def answer_checks(
    snapshot: Snapshot,
    playbooks: Mapping[str, Playbook],
    path: Walk,
    picks: Sequence[Pick],
    moves_on: bool = True,
) -> Answered:
    """`path` is where `picks` have led. `snapshot` is a reading of `FOR_STATUS`."""
    seen: dict[str, Observation] = {}
    given = len(picks)
    while (check := path.check) and can_answer(check):
        found = observe(check.id, snapshot)
        # Here the reader's job is the one that is being created.
        if (path.playbook.id, check.id) == ("create-stuck", "rate-limit") and found.is_fault:
            found = replace(found, outcome="zero")
        seen[check.id] = found
        if not (moves_on and found.outcome):
            break
        further = (*picks, Pick(check.id, found.outcome))
        # A team's playbook may ask something else under the same id.
        if (onward := walk(playbooks, path.start.id, further)) is None:
            break
        path, picks = onward, further
    return Answered(snapshot.cluster, snapshot.at, seen, tuple(picks), len(picks) - given, path)
