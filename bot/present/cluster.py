"""Facts from the live cluster. Each names it, since a paste may be from another one."""

from collections.abc import Iterator
from datetime import datetime

from bot.evidence.cluster.answering import Answered
from bot.evidence.cluster.checks import Observation
from bot.evidence.cluster.names import Names
from bot.present.sections import Pasted, Section, paragraph
from bot.text import first_few

MAX_DEPENDANTS = 12

TOPICS = {
    "barrier-age": "Barriers",
    "recent-recoveries": "Recoveries",
    "restarted-nodes": "Nodes",
    "compactors": "Compactors",
    "write-stall": "Storage",
    "failing-sinks": "Sinks",
    "rate-limit": "Rate limits",
    "creating-jobs": "Being created",
}


def stamp(cluster: str, at: datetime) -> str:
    return f"On {cluster} at {at:%H:%M:%S} UTC"


def observed(check: str, seen: Observation) -> str:
    said = f"could not check: {seen.said.rstrip('.')}." if seen.is_unchecked else seen.said
    return f"{TOPICS[check]}: {said}"


def answered_section(answered: Answered) -> Section | None:
    lines = "".join(f"\n{observed(check, seen)}" for check, seen in answered.seen.items())
    said = lines and f"{stamp(answered.cluster, answered.at)}:{lines}"
    return paragraph(Pasted(said), label="Live")


def names_section(found: Names) -> Section | None:
    said = " ".join(_sentences(found))
    return paragraph(Pasted(f"{stamp(found.cluster, found.at)}: {said}"), label="Live")


def _sentences(found: Names) -> Iterator[str]:
    names = ", ".join(f"{n.id} is {'part of ' * n.is_part}{n.name}" for n in found.names)
    if found.contradicts:
        yield f"{names}, not {found.contradicts}. This error may be from another cluster."
    elif names:
        yield f"{names}."
    if found.failure:
        yield f"I could not list what depends on {found.dropped}: {found.failure.rstrip('.')}."
    elif found.dependants:
        listed = first_few(found.dependants, MAX_DEPENDANTS)
        yield f"Dropping {found.dropped} would take these with it: {listed}."
    elif found.dropped:
        yield f"The catalog lists nothing that depends on {found.dropped}."
