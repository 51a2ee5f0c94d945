"""What one commit did to the product's code."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygit2
from rapidfuzz import fuzz, process

from bot.catalog import template
from bot.catalog.history import names, outline
from bot.catalog.history.schema import Edit, digest
from bot.catalog.indexing import is_product_code
from bot.text import decode

# A change this close to a message is likely a change to the condition that raises it.
NEAR_LINES = 6
# Of 100. "table {} not found" and "table {} is not found in the catalog" are one message.
REWORDED_SIMILARITY = 70

Row = tuple[Edit, str, str]

_FOLDERS = ("src", "java")
_COMMENT_OR_SPACE = re.compile(r"//.*|[\s,]+")


@dataclass
class _Side:
    """What the changed files had before the commit, or after it."""

    messages: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)


def edits_of(objects: pygit2.Repository, commit: pygit2.Commit) -> tuple[int, set[Row]]:
    """How many of the product's files it changed, and how."""
    rows: set[Row] = set()
    before, after = _Side(), _Side()
    is_whole = True
    parent = commit.parents[0].tree if commit.parents else None
    files = list(_changed_files(parent, commit.tree, ""))
    for path, old_id, new_id in files:
        rows.add((Edit.FILE, path, ""))
        try:
            old, new = (objects[id].read_raw() if id else b"" for id in (old_id, new_id))
        except KeyError:
            is_whole = False
            continue
        rows.update(_edits_in(path, old, new, before, after))
    # A file that the repository lacks may be where a message went, or where a name came from.
    rows.update(_message_edits(before.messages, after.messages, is_whole))
    rows.update((Edit.ADDED_NAME, name, "") for name in after.names - before.names)
    return len(files), rows


def _changed_files(
    old: pygit2.Tree | None, new: pygit2.Tree | None, folder: str
) -> Iterator[tuple[str, pygit2.Oid | None, pygit2.Oid | None]]:
    """libgit2's own comparison also walks the folders that are the same."""
    olds, news = ({entry.name: entry for entry in tree or ()} for tree in (old, new))
    for name in olds.keys() | news.keys():
        pair = a, b = olds.get(name), news.get(name)
        if (a is not None and b is not None and a.id == b.id) or not (folder or name in _FOLDERS):
            continue
        path = f"{folder}{name}"
        old_tree, new_tree = (e if isinstance(e, pygit2.Tree) else None for e in pair)
        if old_tree is not None or new_tree is not None:
            yield from _changed_files(old_tree, new_tree, f"{path}/")
        elif is_product_code(path) or names.lists_options(path):
            yield path, None if a is None else a.id, None if b is None else b.id


def _edits_in(path: str, old: bytes, new: bytes, before: _Side, after: _Side) -> Iterator[Row]:
    old_code, new_code = (outline.without_tests(decode(code)) for code in (old, new))
    before.names |= names.names_in(path, old_code)
    after.names |= names.names_in(path, new_code)
    old_literals = outline.literals(old_code)
    before.messages.update(text for text, _ in old_literals)
    after.messages.update(text for text, _ in outline.literals(new_code))
    # A file that is only deleted or moved mends none of its functions.
    changed = list(_changed_lines(old, new)) if old and new else []
    for function in outline.functions(path, old_code) if changed else ():
        if any(a <= function.last_line and function.first_line <= b for a, b in changed):
            yield Edit.FUNCTION, re.split(r"::|\.", function.name)[-1], f"{path} {function.name}"
    for text, line in old_literals:
        if any(a - NEAR_LINES <= line <= b + NEAR_LINES for a, b in changed):
            yield Edit.NEAR_MESSAGE, digest(text), ""


def _changed_lines(old: bytes, new: bytes) -> Iterator[tuple[float, float]]:
    """Ranges of the old file, but for comments and layout. An insertion is between two lines."""
    old_lines, new_lines = decode(old).split("\n"), decode(new).split("\n")
    for hunk in pygit2.Patch.create_from(old, new, context_lines=0).hunks:
        start, count = hunk.old_start, hunk.old_lines
        taken = "\n".join(old_lines[start - 1 :][:count])
        given = "\n".join(new_lines[hunk.new_start - 1 :][: hunk.new_lines])
        if _COMMENT_OR_SPACE.sub("", taken) != _COMMENT_OR_SPACE.sub("", given):
            yield (start, start + count - 1) if count else (start + 0.5, start + 0.5)


def _message_edits(before: set[str], after: set[str], is_whole: bool) -> Iterator[Row]:
    if before == after:
        return
    old, new = ({template.key(text) for text in side} for side in (before, after))
    added = sorted(new - old)
    yield from ((Edit.ADDED_MESSAGE, digest(text), "") for text in added)
    for text in old - new:
        similar = process.extractOne(
            text, added, scorer=fuzz.token_set_ratio, score_cutoff=REWORDED_SIMILARITY
        )
        if similar:
            yield Edit.REWORDED_MESSAGE, digest(text), digest(similar[0])
        elif is_whole:
            yield Edit.REMOVED_MESSAGE, digest(text), "others added" if added else ""
