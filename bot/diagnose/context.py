"""Which of the templates that fit an entry's words can be meant there."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from bot.catalog.entry import Entry, component_of
from bot.catalog.signals import Part, Signals
from bot.diagnose.body import Body
from bot.diagnose.exact import SPECIFIC_WEIGHT, Match
from bot.diagnose.rules import Choice, Order

# How far before a message the wrapper that names its part may be.
MAX_REACH = 1000


@dataclass
class Candidate:
    match: Match
    body: Body
    signals: Signals

    @cached_property
    def around(self) -> Part | None:
        """The part that the error comes from: by the nearest wrapper, else by the panic's file."""
        body, start, parts = self.body, self.match.start, self.signals.parts.values()
        line_start = body.breaks[at - 1] if (at := bisect_right(body.breaks, start)) else 0
        before = f"{body.module} {body.text[max(line_start, start - MAX_REACH) : start]}"
        nearest, found = -1, None
        for part in parts:
            for wrapper in part.wrappers.finditer(before) if part.wrappers else ():
                if wrapper.start() > nearest:
                    nearest, found = wrapper.start(), part
        path = (body.panic and body.panic.path) or ""
        return found or next((p for p in parts if any(folder in path for folder in p.paths)), None)

    @property
    def is_in_a_connector(self) -> bool:
        return self.body.panic is None and self.around is self.signals.parts["connector"]

    def is_raised_in(self, part: Part) -> bool:
        return any(path.startswith(part.paths) for path in self.match.entry.paths)


FITS: Choice[Candidate, bool] = Choice(True, "Nothing around it contradicts it.")


@FITS.gives(False)
def another_databases_sql_error(c: Candidate) -> bool:
    """Inside a source or sink, `Division by zero` is the other database's."""
    entry, sql = c.match.entry, c.signals.parts["sql"]
    is_sql = bool(entry.paths) and all(path.startswith(sql.paths) for path in entry.paths)
    return is_sql and not entry.third_party and c.is_in_a_connector


@FITS.gives(False)
def generic_record_of_another_part(c: Candidate) -> bool:
    """`missing field {}` is about a connector's options, but not in a panic of the meta node."""
    record = c.match.entry.record
    if record is None or not c.match.entry.is_generic or c.around is None:
        return False
    is_bound = any(record.area in part.areas for part in c.signals.parts.values())
    is_raised_here = not c.match.entry.third_party and c.is_raised_in(c.around)
    return is_bound and record.area not in c.around.areas and not is_raised_here


@FITS.gives(False)
def short_phrase_of_another_part(c: Candidate) -> bool:
    """`{} not found` in a sink's error is not the planner's `{} not found`."""
    entry = c.match.entry
    if entry.record or c.match.weight >= SPECIFIC_WEIGHT or c.around is None:
        return False
    return not c.is_raised_in(c.around)


def fits(match: Match, body: Body, signals: Signals) -> bool:
    return match.entry.is_wrapper or FITS.decide(Candidate(match, body, signals))[0]


@dataclass
class Rival:
    match: Match
    # It is raised in the panic's file, or in the component of the wrapper before it.
    is_local: bool


RIVALS: Order[Rival] = Order()


@RIVALS.prefers
def explains_more(rival: Rival) -> float:
    """More of the words are its own. Those of a third party's or a local message count more."""
    match = rival.match
    weight = float(match.weight)
    if match.entry.third_party:
        # Its template quotes only part of its message.
        weight *= 1.5
    elif rival.is_local and match.starts_clause:
        weight += max(8, weight / 2)
    return weight + 5 * bool(match.entry.record)


def without_overlaps(matches: list[Match], body: Body) -> list[Match]:
    """Where templates compete for the same words, one stays."""
    matches = sorted(matches, key=lambda match: match.start)
    if all(earlier.end <= later.start for earlier, later in pairwise(matches)):
        return matches
    wrappers = sorted((m for m in matches if m.entry.is_wrapper), key=lambda m: m.spans[0][1])
    wrapper_ends = [wrapper.spans[0][1] for wrapper in wrappers]

    def is_local(match: Match) -> bool:
        if body.panic and body.panic.path:
            return any(map(body.panic.path.endswith, match.entry.paths))
        before = bisect_right(wrapper_ends, match.start)
        around = _components(wrappers[before - 1].entry) if before else set()
        return len(around) == 1 and around <= _components(match.entry)

    taken = bytearray(len(body.text))
    kept = []
    by_sites = sorted(matches, key=lambda match: not match.entry.sites)
    for rival in RIVALS.sorted([Rival(match, is_local(match)) for match in by_sites]):
        # Punctuation alone, such as the colon between two values, is claimed by no one.
        spans = [(start, end) for start, end in rival.match.spans if end - start > 2]
        if not any(1 in taken[start:end] for start, end in spans):
            kept.append(rival.match)
            for start, end in spans:
                taken[start:end] = b"\1" * (end - start)
    return sorted(kept, key=lambda match: match.start)


def _components(entry: Entry) -> set[str]:
    return set(map(component_of, entry.paths))
