"""The changes that may have to do with an error, each with what speaks for it."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field

from bot.catalog import template
from bot.catalog.entry import Location, component_of
from bot.catalog.history.reader import Commit, History, Point
from bot.catalog.history.schema import Edit, digest
from bot.catalog.history.words import words_of
from bot.diagnose.model import Finding

MAX_SITES = 4
MAX_FRAMES = 3
# Of the paste, on each side of the message: enough for the statement that failed.
CONTEXT_CHARS = 500
# Enough for the top of a backtrace.
MAX_CHARS = 4000
# Below this rarity a word says nothing: `table`, `stream`.
MIN_RARITY = 0.4
# A commit to more files may drop a message because it drops or rewrites the feature.
MAX_FOCUSED_FILES = 15
# Sums of rarities: one rare word, and two uncommon ones.
SOME_WORDS = 0.6
MANY_WORDS = 1.0

# RisingWave's own fault, whatever the operator did.
_BUGS = {"broken-invariant", "inconsistent-stream", "corrupt-state"}

# What RisingWave and psql print with every failure.
_BOILERPLATE = re.compile(
    r"""https?://\S+ | \bsrc/\S*/ | \brisingwave_\w+
    | this[ ]is[ ]a[ ]bug.* | ^.*the[ ]server.* | server[ ]closed.*
    | before[ ]or[ ]while.* | caused[ ]by.*: | failed[ ]to[ ](?:run|execute|prepare)[ ]the[ ]\w+
    | panicked(?:[ ]when[ ]\w+(?:[ ]the[ ]request)?)? | feature[ ]is[ ]not[ ]yet[ ]implemented
    | called[ ].(?:option|result)::unwrap\(\).[ ]on[ ]an?[ ]\S+[ ]value
    | (?:no[ ])?tracking[ ]issue.* | note:[ ]run[ ]with.* | (?s:(?:stack[ ])?backtrace:.*)
    | assertion\b.{0,40}?failed | left[ ]==[ ]right | \b(?:left|right):
    | thread[ ]'.*?' | \w+=[>\#] | \bhint:.* | query[ ]?error | \w+[ ]error: | ^psql[ ].*""",
    re.IGNORECASE | re.VERBOSE | re.MULTILINE,
)
# `panicked at src/meta/src/a.rs:12:5`, or a backtrace's `at ./src/meta/src/a.rs:12:5`
_FRAME = re.compile(r"\bat (?:\S*?/)??(src/[\w/-]+/src/[\w/-]+\.rs):(\d{1,6})")


@dataclass
class Clues:
    commit: Commit
    removed_message: bool = False
    # It added other messages, one of which may stand for the removed one.
    may_have_replaced: bool = False
    added_message: bool = False
    # The function that it changed.
    function: str | None = None
    near_message: bool = False
    same_file: bool = False
    # The paste's words that its title has, each with its rarity.
    words: dict[str, float] = field(default_factory=dict)

    @property
    def is_fix(self) -> bool:
        return self._type in ("fix", "revert")

    @property
    def is_upkeep(self) -> bool:
        """Its author says that it changes nothing that a user would see."""
        return self._type in ("refactor", "chore", "test", "ci", "doc", "docs", "style", "build")

    @property
    def is_focused_removal(self) -> bool:
        is_focused = self.commit.files <= MAX_FOCUSED_FILES and not self.is_upkeep
        return (
            self.removed_message and is_focused and (bool(self.words) or not self.may_have_replaced)
        )

    @property
    def wording(self) -> float:
        return sum(self.words.values())

    @property
    def score(self) -> float:
        """A change to fifty files touches a function by chance, and one to two files does not."""
        site = 3 * self.removed_message + 2 * bool(self.function) + self.near_message
        focus = 1 / (1 + math.log10(max(1, self.commit.files / 3)))
        return (
            (site + self.same_file) * focus + 2 * self.wording + self.is_fix - 1.5 * self.is_upkeep
        )

    @property
    def _type(self) -> str:
        return re.split(r"\W", self.commit.title.lower(), maxsplit=1)[0]


def gather(finding: Finding, paste: str, point: Point | None, history: History) -> list[Clues]:
    """In any release, whether or not the team's has them."""
    sites = _sites(finding, paste, point, history)
    wordings = _wordings(finding, history)
    functions = _changed_functions(sites, history)
    removed = {id: detail for id, _, detail in history.edits(Edit.REMOVED_MESSAGE, wordings)}
    added, near, in_file = (
        {id for id, _, _ in history.edits(kind, keys)}
        for kind, keys in (
            (Edit.ADDED_MESSAGE, wordings),
            (Edit.NEAR_MESSAGE, wordings),
            (Edit.FILE, {path for path, _ in sites}),
        )
    )
    rarity = {w: r for w, r in history.rarity(_words(finding, paste)).items() if r >= MIN_RARITY}
    shared: dict[int, dict[str, float]] = defaultdict(dict)
    for word, id in history.titles_with(rarity):
        shared[id][word] = rarity[word]
    ids = {*functions, *removed, *in_file, *(id for id, words in shared.items() if len(words) > 1)}
    return [
        Clues(
            commit,
            removed_message=commit.id in removed and _is_gone(wordings, commit, history),
            may_have_replaced=bool(removed.get(commit.id)),
            added_message=commit.id in added and commit.id in in_file,
            function=functions.get(commit.id),
            near_message=commit.id in near and commit.id in functions,
            same_file=commit.id in in_file,
            words=shared.get(commit.id, {}),
        )
        for commit in history.commits(ids)
    ]


def is_bug(finding: Finding) -> bool:
    return finding.is_panic or finding.family.id in _BUGS


def error_text(finding: Finding) -> str:
    pieces = template.split(finding.entry.template)[0]
    values = [*finding.values, *[""] * len(pieces)]
    message = "".join(piece + value for piece, value in zip(pieces, values, strict=False))
    return f"{': '.join([*finding.chain, message])}\n{finding.detail}"[:MAX_CHARS]


def context(finding: Finding, paste: str) -> str:
    """The part of a paste around this error, since a log has others."""
    piece = max(template.split(finding.entry.template)[0], key=len).strip()
    start = paste.lower().find((finding.entry.panic_file or piece).lower())
    if start < 0:
        return paste if len(paste) <= 2 * CONTEXT_CHARS else ""
    return paste[max(0, start - CONTEXT_CHARS) : start + MAX_CHARS]


def _words(finding: Finding, paste: str) -> set[str]:
    texts = error_text(finding)[: 2 * CONTEXT_CHARS], paste[: 2 * CONTEXT_CHARS]
    return words_of("\n".join(_BOILERPLATE.sub(" ", text) for text in texts))


def _wordings(finding: Finding, history: History) -> set[str]:
    """The digests of its message, and of what later changes reworded it to."""
    found = new = {digest(finding.entry.template)}
    while new := {to for _, _, to in history.edits(Edit.REWORDED_MESSAGE, new)} - found:
        found = found | new
    return found


def _is_gone(wordings: set[str], commit: Commit, history: History) -> bool:
    """Another file may still raise the same message."""
    masks = [history.message_mask(wording) for wording in wordings]
    first = [history.point(release) for release in history.releases_in(commit.mask)[:1]]
    return any(masks) and not any(point and point.has(mask) for point in first for mask in masks)


def _sites(
    finding: Finding, paste: str, point: Point | None, history: History
) -> set[tuple[str, str]]:
    """The file and the function, which may be empty, of each place where it may have happened."""

    def site(path: str, line: int | None, function: str = "") -> tuple[str, str]:
        known = history.function_at(point, path, line) if point and line else None
        return path, known or function

    def located(at: Location) -> tuple[str, str]:
        is_here = point is not None and at.commit == point.sha
        return site(at.path, at.line if is_here else None, at.function)

    locations = finding.locations[: 1 if finding.is_site_certain else MAX_SITES]
    # The frontend reports every panic from one place, which is not where it happened.
    sites = {located(at) for at in locations if not finding.is_panic or "/pgwire/" not in at.path}
    frames = _FRAME.findall(paste) if finding.is_panic else []
    return sites | {
        site(path, int(line)) for path, line in list(dict.fromkeys(frames))[:MAX_FRAMES]
    }


def _changed_functions(sites: set[tuple[str, str]], history: History) -> dict[int, str]:
    found = {}
    for path, function in sites:
        bare = re.split(r"::|\.", function)[-1]
        for id, _, detail in history.edits(Edit.FUNCTION, [bare]):
            its_path, _, its_name = detail.rpartition(" ")
            # A method keeps its type's name when its file is moved or split.
            is_same_place = its_path == path or (
                function != bare and component_of(its_path) == component_of(path)
            )
            if its_name == function and is_same_place:
                found[id] = function
    return found
