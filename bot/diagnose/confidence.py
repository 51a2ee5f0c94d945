"""Whether a finding is sure enough to be said unasked."""

import re
from enum import IntEnum
from typing import NamedTuple

from bot.catalog import template
from bot.catalog.signals import Signals
from bot.diagnose.body import Body
from bot.diagnose.chains import Chain
from bot.diagnose.exact import Match
from bot.diagnose.rules import Choice

# Characters of constant text that a message needs, with less and less else to show for it.
UNMISTAKABLE_WEIGHT = 48
LONG_WEIGHT = 38
DISTINCTIVE_WEIGHT = 28
JARGON_WEIGHT = 24
WRAPPED_WEIGHT = 12
MIN_WEIGHT = 8

_DEEP_IN_A_CRATE = re.compile(r"/src/\w+/")
# How other programs open their errors: `ValueError:`, `PSQLException:`, `ERROR `.
_ERROR_LABEL = re.compile(r"(?:Exception|[a-z]Error)\b[:(]|\bERROR:? | Error: |\b[Ee]rror\]")
_COMMON_WRAPPERS = ("internal error", "connection error", "parse error", "io error", "i/o error")
_BARE = re.compile(r"(?:ERROR: |FATAL: |io\.debezium\S+: )?")
# `row_count`, `SstableId`, `ALTER SINK`.
_JARGON = re.compile(r"[a-z]_[a-z]|`|[a-z][A-Z]|[A-Z]{2,} [A-Z]{2,}")


class Evidence(IntEnum):
    WEAK = 0
    # Enough if the paste shows signs of RisingWave somewhere.
    NEEDS_SIGNS = 1
    ENOUGH = 2


class Claim(NamedTuple):
    chain: Chain
    root: Match
    signals: Signals

    @property
    def before(self) -> str:
        return self.chain.body.text[self.chain.start : self.root.start]

    @property
    def is_own(self) -> bool:
        """Nobody but RisingWave is known to print it."""
        return not (self.root.entry.third_party or self.root.entry.is_generic)

    @property
    def is_output(self) -> bool:
        """Some program printed it, as a log entry, a panic or after a label."""
        body = self.chain.body
        return bool(body.level or body.panic or _ERROR_LABEL.search(self.before))


OF_MESSAGE: Choice[Claim, Evidence] = Choice(
    Evidence.WEAK, "A few words amid a sentence may be somebody's own."
)


@OF_MESSAGE.gives(Evidence.ENOUGH)
def team_record(claim: Claim) -> bool:
    """A team that writes a record wants to hear of it."""
    entry = claim.root.entry
    return entry.from_team and not (entry.is_generic or claim.root.near)


@OF_MESSAGE.gives(Evidence.WEAK)
def too_short(claim: Claim) -> bool:
    """`not set` or `timed out` could be anything."""
    entry, weight = claim.root.entry, claim.root.weight
    is_backed = entry.record or claim.chain.outer or template.names_a_failure(entry.template)
    return weight < (MIN_WEIGHT if is_backed else WRAPPED_WEIGHT)


@OF_MESSAGE.gives(Evidence.ENOUGH)
def panic_in_its_file(claim: Claim) -> bool:
    """The panic is in a file that raises this message."""
    panic = claim.chain.body.panic
    path = (panic and panic.path) or ""
    return claim.is_own and any(map(path.endswith, claim.root.entry.paths))


@OF_MESSAGE.gives(Evidence.NEEDS_SIGNS)
def another_program(claim: Claim) -> bool:
    """The entry names a program that shares libraries with RisingWave."""
    return not claim.is_own and bool(claim.signals.other_programs.search(claim.chain.body.raw))


@OF_MESSAGE.gives(Evidence.ENOUGH)
def passed_on_by_risingwave(claim: Claim) -> bool:
    """A library's error comes with a distinctive message of RisingWave's."""
    return not claim.is_own and any(
        match.weight >= JARGON_WEIGHT and (match.entry.sites or match.entry.record)
        for match in claim.chain.matches
        if not (match.entry.third_party or match.entry.is_generic or match.near)
    )


@OF_MESSAGE.gives(Evidence.ENOUGH)
def library_message_alone(claim: Claim) -> bool:
    """It is a long message of a library that RisingWave uses, with no other words before it."""
    root, body = claim.root, claim.chain.body
    is_specific = root.weight >= LONG_WEIGHT and not (root.near or root.entry.is_generic)
    is_alone = not body.level and _BARE.fullmatch(body.text, 0, root.start)
    return bool(root.entry.third_party and is_specific and is_alone)


@OF_MESSAGE.gives(Evidence.ENOUGH)
def in_its_wrapper(claim: Claim) -> bool:
    """It follows one of RisingWave's wrappers, letter for letter, as in `Catalog error: ...`."""
    root, body, outer = claim.root, claim.chain.body, claim.chain.outer
    if not (claim.is_own and outer and root.starts_clause) or root.near or body.level:
        return False
    wrapper, words = outer[-1].entry.template, body.text[outer[-1].start : outer[-1].spans[0][1]]
    is_telling = len(words) > len("error:") and not wrapper.lower().startswith(_COMMON_WRAPPERS)
    is_long = root.weight >= WRAPPED_WEIGHT or root.entry.record is not None
    return is_telling and is_long and wrapper.startswith(words)


@OF_MESSAGE.gives(Evidence.ENOUGH)
def unmistakable_output(claim: Claim) -> bool:
    """It is long, or has an identifier, and is no SQL error, which PostgreSQL may word alike."""
    root = claim.root
    is_sql = any(path.startswith(("src/frontend/", "src/expr/")) for path in root.entry.paths)
    has_identifier = "_" in claim.chain.body.text[root.start : root.spans[0][1]]
    is_long = root.weight >= (DISTINCTIVE_WEIGHT if has_identifier else UNMISTAKABLE_WEIGHT)
    return claim.is_own and claim.is_output and is_long and not (is_sql or root.near)


@OF_MESSAGE.gives(Evidence.ENOUGH)
def distinctive_words(claim: Claim) -> bool:
    """`the sink is closed` could be chat, but these words are too many or too odd for that."""
    root = claim.root
    if _JARGON.search(template.unnamed(root.entry.template)):
        needed = DISTINCTIVE_WEIGHT if root.near else JARGON_WEIGHT
    else:
        needed = DISTINCTIVE_WEIGHT if root.starts_clause and not root.near else LONG_WEIGHT
    return claim.is_own and not claim.is_output and root.weight >= needed


@OF_MESSAGE.gives(Evidence.NEEDS_SIGNS)
def looks_pasted(claim: Claim) -> bool:
    """Some program printed it, but others print it too."""
    root, body = claim.root, claim.chain.body
    has_context = body.level or body.panic or claim.chain.outer or ": " in claim.before
    return bool(has_context or (root.starts_clause and not root.near))


class PanicFile(NamedTuple):
    body: Body
    # None if the release has only a file of the same name, elsewhere.
    file: str | None
    signals: Signals


OF_PANIC_FILE: Choice[PanicFile, Evidence] = Choice(
    Evidence.ENOUGH, "The panic is deep in one of RisingWave's crates."
)


@OF_PANIC_FILE.gives(Evidence.NEEDS_SIGNS)
def common_path(panic: PanicFile) -> bool:
    """Other Rust systems have a `src/storage/src/lib.rs` too."""
    return panic.file is None or not _DEEP_IN_A_CRATE.search(panic.file)


@OF_PANIC_FILE.gives(Evidence.NEEDS_SIGNS)
def another_programs_panic(panic: PanicFile) -> bool:
    """Its thread, its build folder, its log header or its backtrace is another program's."""
    body, signals = panic.body, panic.signals
    assert body.panic and body.panic.path
    folder = body.panic.path.removesuffix(panic.file or "").strip("./")
    return bool(
        (body.panic.thread and not signals.threads.match(body.panic.thread))
        or folder not in ("", "risingwave")
        or body.level
        or signals.other_programs.search(body.raw)
    )


class Headline(NamedTuple):
    # For the headline.
    evidence: Evidence
    has_signs: bool
    is_resolved: bool
    # What is failing at the log's end is not known, and the headline is something that is over.
    is_beside_the_point: bool
    # The headline is a harmless line among routine ones.
    is_healthy: bool


SPEAKS: Choice[Headline, bool] = Choice(True, "The evidence is enough.")


@SPEAKS.gives(False)
def resolved_alert(headline: Headline) -> bool:
    """An alert that says that it is over is no new failure."""
    return headline.is_resolved


@SPEAKS.gives(False)
def weak_match(headline: Headline) -> bool:
    """The match may be chance."""
    return headline.evidence is Evidence.WEAK


@SPEAKS.gives(False)
def no_sign_of_risingwave(headline: Headline) -> bool:
    """Other programs print this too, and nothing shows that RisingWave did."""
    return headline.evidence is Evidence.NEEDS_SIGNS and not headline.has_signs


@SPEAKS.gives(False)
def live_failure_unknown(headline: Headline) -> bool:
    """What is failing now is not known, and what is known is not failing."""
    return headline.is_beside_the_point


@SPEAKS.gives(False)
def healthy_log(headline: Headline) -> bool:
    """The log has routine lines, and nothing worse than a harmless one."""
    return headline.is_healthy
