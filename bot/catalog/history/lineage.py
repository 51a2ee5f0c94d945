"""Commits to changes: a pull request and its backports are one change, with a set of releases."""

import re
from collections import defaultdict
from dataclasses import dataclass

import pygit2
from pygit2.enums import SortMode

# `#123`, or a bare `16012`.
_NUMBER = re.compile(r"(?:#|(?<![\w.-])(?=\d{5}))(\d{1,9})\b")
_IN_BRACKETS = re.compile(r"\(#(\d{1,9})\)")
_SAYS_BACKPORT = re.compile(r"cherry[- ]?pick|back-?port", re.IGNORECASE)
_PICKED_FROM = re.compile(r"cherry picked from commit ([0-9a-f]{40})")
_REVERT = re.compile(r"(?:\w+(?:\(.*?\))?: *)?revert\b", re.IGNORECASE)
_BACKPORT_WORDS = re.compile(
    r"""\(\#\d+\)
    | (?:cherry[- ]?pick|back-?port)\w*:?
    | \b(?:to|on|in|into)[ ](?:branch[ ])?(?:release-|v)\d[\d.x]*""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass
class Merged:
    # The commit on main if there is one, since a backport may bundle several changes.
    commit: pygit2.Commit
    pr: int | None
    title: str
    mask: int


def merged_changes(
    objects: pygit2.Repository, tips: dict[int, str], main_bit: int, base: pygit2.Oid | None
) -> list[Merged]:
    """The changes after `base`, oldest first. `tips` has the commit of each release's bit."""
    commits = _with_masks(objects, tips, base)
    changes: list[Merged] = []
    known: dict[object, Merged] = {}
    for commit, mask in sorted(commits, key=lambda pair: not pair[1] >> main_bit & 1):
        subject = commit.message.partition("\n")[0].strip()
        if not mask >> main_bit & 1 and (originals := _originals(commit, subject, known)):
            for original in originals:
                original.mask |= mask
            continue
        numbers = _IN_BRACKETS.findall(subject)
        title = re.sub(r"\s*\(#\d+\)$", "", subject)
        change = Merged(commit, int(numbers[-1]) if numbers else None, title, mask)
        changes.append(change)
        known.update({key: change for key in (change.pr, str(commit.id), _plain(subject)) if key})
    for revert in (change for change in changes if _REVERT.match(change.title)):
        # `revert 23180 of dynamic filter` undoes only a part, so the brackets are needed.
        for number in _IN_BRACKETS.findall(revert.title):
            if (undone := known.get(int(number))) and undone is not revert:
                undone.mask &= ~revert.mask
    return changes


def _with_masks(
    objects: pygit2.Repository, tips: dict[int, str], base: pygit2.Oid | None
) -> list[tuple[pygit2.Commit, int]]:
    masks: dict[str, int] = defaultdict(int)
    walker = objects.walk(None, SortMode.TOPOLOGICAL | SortMode.TIME)
    for bit, tip in tips.items():
        masks[tip] |= 1 << bit
        walker.push(tip)
    if base:
        walker.hide(base)
    found = []
    for commit in walker:
        mask = masks[str(commit.id)]
        for parent in commit.parent_ids:
            masks[str(parent)] |= mask
        if len(commit.parent_ids) < 2:
            found.append((commit, mask))
    return found[::-1]


def _originals(commit: pygit2.Commit, subject: str, known: dict[object, Merged]) -> list[Merged]:
    """`fix: x (#100) (#105)` and `cherry-pick #100 to release-2.1 (#105)` both carry #100."""
    if _REVERT.match(subject):
        # It names the change that it undoes as well as the revert that it carries.
        numbers = _IN_BRACKETS.findall(subject)
        named = [known[int(number)] for number in numbers if int(number) in known]
        return [change for change in named if _REVERT.match(change.title)]
    pattern = _NUMBER if _SAYS_BACKPORT.search(subject) else _IN_BRACKETS
    keys = [*map(int, pattern.findall(subject)), *_PICKED_FROM.findall(commit.message)]
    # A bundle lists its commits' subjects in its body.
    keys += map(int, re.findall(r"^\* .*\(#(\d{1,9})\)$", commit.message, re.MULTILINE))
    found = [known[key] for key in keys if key in known]
    return found or [known[key] for key in [_plain(subject)] if key in known]


def _plain(subject: str) -> str:
    """What a backport that names no pull request still shares with its original, if it is much."""
    words = re.findall(r"\w+", _BACKPORT_WORDS.sub("", subject).lower())
    return " ".join(words) if len(words) > 3 else ""
