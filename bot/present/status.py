"""The status card: the verdict and its faults, then the error or the playbook behind them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.evidence.cluster.status import State, Status
from bot.present import lists
from bot.present.buttons import Action, Button
from bot.present.cluster import TOPICS, observed, stamp
from bot.present.sections import (
    Buttons,
    Card,
    Heading,
    Pasted,
    Section,
    aside,
    buttons,
    card,
    paragraph,
    quote,
)
from bot.text import shorten

NO_CLUSTER = "I am not connected to a cluster. Whoever runs me can set `RWBOT_CLUSTER_URL`."
NOT_CHOSEN = "I show facts from the cluster only in the channels that my settings list."
NOT_INTERNAL = (
    "I show facts from the cluster only where I know that everyone is from this workspace. "
    "Ask me in a DM, or in a channel that is not shared."
)
OUTSIDER = "I show facts from the cluster only to people from this workspace."

_VERDICTS = {
    State.HEALTHY: ("🟢", "RisingWave is healthy"),
    State.UNHEALTHY: ("🔴", "RisingWave is unhealthy"),
    State.UNKNOWN: ("⚪", "I cannot tell whether RisingWave is healthy"),
}


def status_card(status: Status, cause: Sequence[Section | None], is_private: bool = False) -> Card:
    """`cause` is the sections of its error or its playbook, if it has either."""
    snapshot, (mark, title) = status.snapshot, _VERDICTS[status.state]
    unchecked: dict[str, list[str]] = {}
    checks = [(check, status.checks[check]) for check in TOPICS if check in status.checks]
    for check, seen in checks:
        if seen.is_unchecked:
            unchecked.setdefault(seen.said, []).append(TOPICS[check].lower())
    if unchecked and status.state is State.HEALTHY:
        title += ", as far as I could check"
    others = [
        observed(check, seen) for check, seen in checks if not (seen.is_fault or seen.is_unchecked)
    ]
    release = f" · {snapshot.release}" if snapshot.release else ""
    return card(
        "status",
        title,
        Heading(f"{mark} {title}"),
        aside(Pasted(stamp(snapshot.cluster, snapshot.at) + release)),
        *(paragraph(Pasted(observed(check, status.checks[check]))) for check in status.faults),
        *(_unchecked(topics, reason, len(status.checks)) for reason, topics in unchecked.items()),
        aside(Pasted("\n".join(others))),
        *([] if status.has_cause else _logged_errors(status)),
        *cause,
        buttons(Button("Share", Action.SHARE_STATUS, "now", is_primary=True))
        if is_private
        else None,
    )


def embedded(playbook: Card) -> list[Section | None]:
    """Its answers open a card of their own, so that the status stays. Its last row would not."""

    def opening(row: Buttons) -> Buttons:
        return Buttons(tuple(replace(each, action=Action.OPEN_PLAYBOOK) for each in row.buttons))

    return [opening(s) if isinstance(s, Buttons) else s for s in playbook.sections[:-1]]


def _unchecked(topics: list[str], reason: str, of: int) -> Section | None:
    which = "anything" if len(topics) == of else ", ".join(topics)
    return paragraph(Pasted(f"Could not check {which}: {reason.rstrip('.')}."))


def _logged_errors(status: Status) -> Iterator[Section | None]:
    """Those that are over, that only follow from something else, or that are not known."""
    diagnosis = status.diagnosis
    if diagnosis.findings or diagnosis.first_unknown:
        yield paragraph("In the event log:")
    yield from (lists.choice(finding, "", diagnosis.release) for finding in diagnosis.findings[:2])
    if unknown := diagnosis.first_unknown:
        yield quote(shorten(unknown.innermost, 300))
