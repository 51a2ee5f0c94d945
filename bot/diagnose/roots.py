"""Choosing the root of a chain of messages: the innermost one that is a cause."""

import re
from typing import NamedTuple

from bot.catalog import template
from bot.diagnose.exact import SPECIFIC_WEIGHT, Match
from bot.diagnose.rules import Choice, Reason

# A shorter message without a record may well be some library's words that RisingWave also uses.
TELLING_WEIGHT = 18

ONLY = Reason("only-message", "It is the only known message that is not a wrapper.")
NEAR = Reason("near-match", "The text is close to this message, and to no other.")
STAND_IN = Reason(
    "stand-in", "Nothing inside this wrapper is known, but it names a system or a refusal."
)

_ADVICE = re.compile(r"(?:please|try|consider|hint|note|see also|you (?:can|may))\b", re.I)


class Pair(NamedTuple):
    outer: Match
    inner: Match
    has_wrapper_between: bool = False

    @property
    def outer_explains(self) -> bool:
        entry = self.outer.entry
        return entry.record is not None and not (entry.is_generic or entry.record.symptom)


# Whether the inner message takes the headline from the outer one.
IS_CAUSE: Choice[Pair, bool] = Choice(False, "What comes after it says too little to be its cause.")


@IS_CAUSE.gives(False)
def advice(pair: Pair) -> bool:
    """`please check your configuration` after an error is advice, and no cause."""
    return bool(_ADVICE.match(pair.inner.entry.template))


@IS_CAUSE.gives(False)
def generic_inside_written(pair: Pair) -> bool:
    """`connection refused` says less than the written error around it."""
    return pair.inner.entry.is_generic and pair.outer_explains


@IS_CAUSE.gives(True)
def third_party_cause(pair: Pair) -> bool:
    """A known error of another system is the cause of what passes it on."""
    return bool(pair.inner.entry.third_party)


@IS_CAUSE.gives(False)
def only_a_value(pair: Pair) -> bool:
    """It stands where the outer message has a value, such as a name or an expression."""
    outer, inner, _ = pair
    is_weak = inner.weight < SPECIFIC_WEIGHT or (pair.outer_explains and not inner.entry.record)
    return inner.start < outer.end and is_weak


@IS_CAUSE.gives(True)
def long_message(pair: Pair) -> bool:
    """So many of a message's words are no accident, whatever they say."""
    return pair.inner.weight >= 2 * TELLING_WEIGHT


@IS_CAUSE.gives(True)
def cause_beats_catch_all(pair: Pair) -> bool:
    """The outer message is generic or only points elsewhere, and its cause is in the same line."""
    outer, inner, _ = pair
    if outer.entry.record is None or pair.outer_explains or outer.entry.third_party:
        return False
    return inner.entry.record is not None or (outer.entry.is_generic and inner.starts_clause)


@IS_CAUSE.gives(True)
def written_cause(pair: Pair) -> bool:
    """A written error follows as a clause of its own, or at some length."""
    outer, inner, _ = pair
    is_specific = inner.weight >= SPECIFIC_WEIGHT and not outer.entry.third_party
    return inner.entry.record is not None and (inner.starts_clause or is_specific)


@IS_CAUSE.gives(True)
def failure_as_a_clause(pair: Pair) -> bool:
    """A clause of its own follows, which names a failure or is raised in the same file."""
    outer, inner, _ = pair
    if not inner.starts_clause or outer.entry.third_party:
        return False
    if inner.entry.paths & outer.entry.paths and not pair.outer_explains:
        return True
    is_a_panic = any(site.kind == "panic" for site in inner.entry.sites)
    is_a_failure = is_a_panic or template.names_a_failure(inner.entry.template)
    return is_a_failure and inner.weight >= TELLING_WEIGHT


@IS_CAUSE.gives(True)
def passed_on_by_a_wrapper(pair: Pair) -> bool:
    """A wrapper passes it on, as in `failed to build executor: Expr error: expect a type`."""
    is_unwritten = pair.outer.entry.record is None
    return pair.has_wrapper_between and pair.inner.starts_clause and is_unwritten


def root_of(matches: list[Match]) -> tuple[Match | None, Reason]:
    root, why = None, ONLY
    for before, match in zip([None, *matches], matches, strict=False):
        if match.entry.is_wrapper:
            continue
        is_cause = True
        if root:
            is_wrapped = before is not None and before.entry.is_wrapper
            is_cause, why = IS_CAUSE.decide(Pair(root, match, is_wrapped))
        root = match if is_cause else root
    return root, why


def is_better(near: Match, root: Match | None) -> bool:
    if root is None:
        return True
    if near.weight < SPECIFIC_WEIGHT:
        return False
    if near.overlaps(root):
        return near.weight >= root.weight + TELLING_WEIGHT // 2
    return near.start >= root.end and IS_CAUSE.decide(Pair(root, near))[0]


def stand_in(matches: list[Match], root: Match | None, chain_end: int) -> Match | None:
    """`Redis error: <unknown words>` says more than nothing, and more than `retrying`."""
    last = matches[-1] if matches else None
    if last is None or not (last.entry.is_last_resort and last.entry.sites):
        return None
    gives_way = root is None or (root.entry.record and root.entry.record.symptom)
    return last if gives_way and chain_end > last.spans[0][1] + 2 else None
