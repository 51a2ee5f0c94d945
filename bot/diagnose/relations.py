"""How errors relate. Nothing is claimed without evidence."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.catalog.entry import Entry
from bot.catalog.knowledge import Knowledge
from bot.catalog.record import Relation
from bot.diagnose.matcher import EventMatcher
from bot.diagnose.model import Finding, Standing

MAX_NEIGHBOURS = 5
# Further apart than this, two messages in one file have little to do with each other.
NEARBY_LINES = 60

# Keyed by what this error is to the other one.
_THIS_TO_OTHER = {
    Relation.CAUSES: "this error can cause that one",
    Relation.FOLLOWS_FROM: "this error can follow from that one",
    Relation.SAME_CHECK: "both come from the same check",
    Relation.SIMILAR: "they are recorded as similar",
}
_OTHER_TO_THIS = {
    Relation.CAUSES: "can follow from this one",
    Relation.FOLLOWS_FROM: "can cause this one",
    Relation.SAME_CHECK: "same check",
    Relation.SIMILAR: "similar",
}
LOOK_ALIKES = (_OTHER_TO_THIS[Relation.SAME_CHECK], _OTHER_TO_THIS[Relation.SIMILAR])


@dataclass(frozen=True)
class Neighbour:
    entry: Entry
    how: str


def related(finding: Finding, matcher: EventMatcher) -> list[Neighbour]:
    """A record's links, or else the messages raised nearest to it in the source."""
    catalog = matcher.catalog
    if finding.record and (links := catalog.knowledge.links[finding.record.id]):
        ordered = sorted(links.items(), key=lambda link: list(Relation).index(link[1]))
        return [
            Neighbour(entry, _OTHER_TO_THIS[relation])
            for id, relation in ordered
            if (entry := catalog.of_record(id))
        ]
    here = finding.location
    if here is None or here.line is None or here.release != catalog.release:
        return []
    if finding.entry.third_party:
        return []
    nearby = sorted(
        (
            (site.function != here.function or not site.function, abs(site.line - here.line), n)
            for n, entry in enumerate(catalog.in_file(here.path))
            if not entry.is_wrapper and entry.identity != finding.entry.identity
            for site in entry.sites
            if site.path == here.path
        )
    )
    found: dict[str, Neighbour] = {}
    for elsewhere, distance, n in nearby:
        entry = catalog.in_file(here.path)[n]
        if not elsewhere or distance <= NEARBY_LINES:
            how = "nearby in the same file" if elsewhere else "same function"
            found.setdefault(entry.identity, Neighbour(entry, how))
    return list(found.values())[:MAX_NEIGHBOURS]


def connections(finding: Finding, earlier: Finding, knowledge: Knowledge) -> list[str]:
    """What ties an error to an earlier one, strongest first. Empty if nothing does."""
    reasons = []
    if finding.record and earlier.record:
        relation = knowledge.links[finding.record.id].get(earlier.record.id)
        if relation:
            reasons.append(_THIS_TO_OTHER[relation])
    if shared := [id for id in finding.ids if id in earlier.ids]:
        reasons.append(f"both name {' and '.join(shared[:2])}")
    if function := _shared_function(finding, earlier):
        reasons.append(f"both are raised in {function}")
    return reasons


def likeliest_root(findings: list[Finding], knowledge: Knowledge) -> Finding | None:
    """Of errors in the order that they were posted: the first that follows from no other."""

    def is_caused(finding: Finding) -> bool:
        links = knowledge.links[finding.record.id] if finding.record else {}
        return any(links.get(o.record.id) is Relation.FOLLOWS_FROM for o in findings if o.record)

    causes = [f for f in findings if not (f.is_symptom or f.standing is Standing.CONSEQUENCE)]
    if all(finding.first_seen for finding in causes):
        causes.sort(key=lambda finding: str(finding.first_seen))
    return min(
        causes, key=lambda f: (f.standing not in (None, Standing.LIVE), is_caused(f)), default=None
    )


def strongest(candidates: Iterable[list[str]]) -> int:
    """Which of several earlier errors is tied most closely; the latest, among equals."""
    ranks = [
        (
            bool(reasons),
            any(reason in _THIS_TO_OTHER.values() for reason in reasons),
            len(reasons),
            n,
        )
        for n, reasons in enumerate(candidates)
    ]
    return max(ranks)[-1]


def _shared_function(one: Finding, other: Finding) -> str | None:
    a, b = one.location, other.location
    if one.entry.third_party or other.entry.third_party or not (a and b and a.function):
        return None
    if not (one.is_site_certain and other.is_site_certain):
        return None
    return a.function if (a.path, a.function) == (b.path, b.function) else None
