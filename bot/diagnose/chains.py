"""Splitting an entry's words into chains of messages, each with its root."""

import re
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass

from bot.catalog.signals import Signals
from bot.diagnose import context, roots
from bot.diagnose.body import Body
from bot.diagnose.exact import SPECIFIC_WEIGHT, ExactMatcher, Match
from bot.diagnose.near import NearMatcher
from bot.diagnose.rules import Reason

MAX_NEAR_LINES = 4
# Fewer characters than this hold no message of their own.
MIN_UNEXPLAINED = 20

_VALUE_LINE = re.compile(r"\n\s*\{\w*\}$")


@dataclass(frozen=True)
class Chain:
    body: Body
    # Its part of the body's text.
    start: int
    end: int
    # In the order of the text, so outermost first.
    matches: list[Match]
    root: Match | None
    why: Reason

    @property
    def outer(self) -> list[Match]:
        return [m for m in self.matches if self.root is None or m.start < self.root.start]


def find_chains(
    body: Body, signals: Signals, exact: ExactMatcher, near: Callable[[], NearMatcher] | None
) -> list[Chain]:
    """`near` is a callable because it is slow to build, and an exact match seldom needs it."""
    fitting = [match for match in exact.matches(body) if context.fits(match, body, signals)]
    matches = context.without_overlaps(fitting, body)
    inside = {
        position
        for match in matches
        if not match.entry.is_wrapper
        for position in _breaks_within(match, body.breaks)
    }
    starts = [0, *(position for position in body.breaks if position not in inside)]
    groups: list[list[Match]] = [[] for _ in starts]
    for match in matches:
        groups[bisect_right(starts, match.start) - 1].append(match)

    chains = []
    tries_left = MAX_NEAR_LINES
    for start, end, group in zip(starts, [*starts[1:], len(body.text)], groups, strict=True):
        root, why = roots.root_of(group)
        explained = root and (
            root.entry.third_party
            or (root.weight >= SPECIFIC_WEIGHT and end - root.end < MIN_UNEXPLAINED)
        )
        # In a long plain text, only lines that have a known wrapper earn more than the first tries.
        if near and not explained and end - start >= 15 and (tries_left > 0 or group):
            tries_left -= 1
            found = _near_match(body, start, end, group, root, near())
            if found and context.fits(found, body, signals) and roots.is_better(found, root):
                kept = [match for match in group if not match.overlaps(found)]
                group = sorted([*kept, found], key=lambda match: match.start)
                root, why = found, roots.NEAR
        if stand_in := roots.stand_in(group, root, end):
            root, why = stand_in, roots.STAND_IN
        chains.append(Chain(body, start, end, group, root, why))
    return chains


def _breaks_within(match: Match, breaks: list[int]) -> list[int]:
    last = bisect_right(breaks, match.end - 1)
    ends_with_a_line_of_values = bool(_VALUE_LINE.search(match.entry.template))
    return breaks[bisect_right(breaks, match.start) : last + ends_with_a_line_of_values]


def _near_match(
    body: Body, start: int, end: int, matches: list[Match], root: Match | None, near: NearMatcher
) -> Match | None:
    """Tries the text that exact matching left unexplained, or explained with a short phrase."""
    if root and root.weight >= SPECIFIC_WEIGHT:
        start = root.end
    elif earlier := [m for m in matches if m is not root and (root is None or m.end <= root.start)]:
        start = earlier[-1].start
    # To take a root's place it must be long, and so must the text.
    if root and end - start < SPECIFIC_WEIGHT:
        return None
    found = near.match(body, body.folded_position(start), body.folded_position(end))
    is_new = found and all(match.entry.identity != found.entry.identity for match in matches)
    return found if is_new else None
