"""Bringing the history up to date. Only new commits and new releases are read."""

import fcntl
import json
import math
import shutil
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygit2

from bot.catalog.git import SourceError
from bot.catalog.history import contents
from bot.catalog.history.edits import edits_of
from bot.catalog.history.lineage import Merged, merged_changes
from bot.catalog.history.schema import BRANCH, MAIN, TABLES, history_file
from bot.catalog.history.scope import Scope, line_at, open_scope
from bot.catalog.history.words import words_of
from bot.catalog.index import IndexFolder
from bot.releases import Release, newest_first

# Reading a release takes about as long as reading this many commits.
_RELEASE_COST = 100

# Left alone, libgit2 keeps 256 MB of objects and maps the whole repository.
pygit2.settings.cache_max_size(32 * 2**20)
pygit2.settings.mwindow_size = 8 * 2**20
pygit2.settings.mwindow_mapped_limit = 96 * 2**20


class Built(NamedTuple):
    since: str
    changes: int
    releases: int
    fetched_bytes: int


def update_history(
    source: str, data_dir: Path, on_progress: Callable[[int, int], None] = lambda done, total: None
) -> Built:
    """From the oldest indexed release on."""
    folder = IndexFolder(data_dir)
    versions = folder.versions()
    indexed = {name: index.commit for name in versions if (index := folder.load(name))}
    file = history_file(data_dir)
    try:
        with _draft_of(file) as db:
            known = dict(db.execute("SELECT sha, line FROM releases WHERE line IS NOT NULL"))
            lines = {
                commit: Release(name).line or known.get(commit) or line_at(source, commit)
                for name, commit in indexed.items()
            }
            if not any(lines.values()):
                raise SourceError("no release is indexed yet")
            # It never shrinks: what is already read costs nothing to keep.
            since = newest_first(filter(None, [*lines.values(), *known.values()]))[-1]
            placed = {name: commit for name, commit in indexed.items() if lines[commit]}
            with open_scope(source, file.parent, since, placed) as scope:
                changes = _update(db, scope, lines, on_progress)
                db.execute("DELETE FROM build")
                stamp = time.time(), json.dumps(list(versions.values()))
                db.execute("INSERT INTO build VALUES (?, ?)", stamp)
                remote = scope.repository.remote
                tags = sum(Release(name).is_final for name in scope.tips)
                return Built(since, changes, tags, remote.received_bytes if remote else 0)
    except (pygit2.GitError, KeyError) as error:
        raise SourceError(f"the repository lacks part of its history: {error}") from None
    except (OSError, sqlite3.Error) as error:
        raise SourceError(f"RWBOT_DATA_DIR: cannot write the history: {error}") from None


def _update(
    db: sqlite3.Connection,
    scope: Scope,
    lines: dict[str, Release | None],
    on_progress: Callable[[int, int], None],
) -> int:
    objects = scope.repository.objects
    bits = _place_releases(db, scope.tips, lines)
    tips = {bits[name]: commit for name, commit in scope.tips.items()}
    changes = merged_changes(objects, tips, bits[MAIN], scope.base)
    ids = dict(db.execute("SELECT sha, id FROM commits"))
    new_commits = [change.commit for change in changes if str(change.commit.id) not in ids]
    unread = newest_first(
        name for (name,) in db.execute("SELECT name FROM releases WHERE NOT is_read")
    )
    # What a branch has changes daily, and no answer needs it.
    new_releases = [r for r in reversed(unread) if not r.startswith(BRANCH)]

    total = len(new_commits) + _RELEASE_COST * len(new_releases)
    for done, commit in enumerate(new_commits):
        on_progress(done, total)
        files, rows = edits_of(objects, commit)
        sha = str(commit.id)
        id = ids[sha] = db.execute(
            "INSERT INTO commits VALUES (NULL, ?, ?)", (sha, files)
        ).lastrowid
        db.executemany("INSERT INTO edits VALUES (?, ?, ?, ?)", ((*r[:2], id, r[2]) for r in rows))
    steps = count(len(new_commits) + _RELEASE_COST, _RELEASE_COST)
    contents.add_releases(
        db,
        scope.repository,
        [(name, bits[name], scope.tips[name]) for name in new_releases],
        lambda: on_progress(next(steps), total),
    )
    contents.keep_outlines(db, scope.repository, lines.keys() & scope.tips.values())
    _replace_changes(db, {ids[str(change.commit.id)]: change for change in changes})
    return len(changes)


def _place_releases(
    db: sqlite3.Connection, tips: dict[str, str], lines: dict[str, Release | None]
) -> dict[str, int]:
    """Each one's bit. No bit is used twice, since the masks keep those of refs that are gone."""
    stored = {
        name: (bit, sha) for name, bit, sha in db.execute("SELECT name, bit, sha FROM releases")
    }
    unused = db.execute("PRAGMA user_version").fetchone()[0]
    bits = {}
    for name, commit in tips.items():
        if name in stored and (stored[name][1] == commit or name.startswith(BRANCH)):
            bits[name] = stored[name][0]
            db.execute("UPDATE releases SET sha = ? WHERE name = ?", (commit, name))
        else:
            bits[name], unused = unused, unused + 1
            line = Release(name).line or (None if name.startswith(BRANCH) else lines[commit])
            db.execute(
                "REPLACE INTO releases VALUES (?, ?, ?, ?, 0)", (name, bits[name], commit, line)
            )
    db.executemany(
        "DELETE FROM releases WHERE name = ?", ([n] for n in stored.keys() - tips.keys())
    )
    db.execute(f"PRAGMA user_version = {unused}")
    return bits


def _replace_changes(db: sqlite3.Connection, changes: dict[int, Merged]) -> None:
    for table in ("changes", "title_words", "rarity"):
        db.execute(f"DELETE FROM {table}")
    db.executemany(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?)",
        ((id, c.pr, c.title, c.commit.commit_time, f"{c.mask:x}") for id, c in changes.items()),
    )
    titles = {id: words_of(change.title) for id, change in changes.items()}
    pairs = sorted((word, id) for id, words in titles.items() for word in words)
    db.executemany("INSERT INTO title_words VALUES (?, ?)", pairs)
    # `connection` is rare in titles, but not in errors, so both count.
    messages = [words_of(text) for (text,) in db.execute("SELECT template FROM messages")]
    in_titles = Counter(word for word, _ in pairs)
    in_messages = Counter(word for words in messages for word in words)
    texts = len(titles) + len(messages)
    db.executemany(
        "INSERT INTO rarity VALUES (?, ?)",
        ((w, 1 - math.log(n + in_messages[w], texts + 1)) for w, n in in_titles.items()),
    )


@contextmanager
def _draft_of(file: Path) -> Iterator[sqlite3.Connection]:
    """A copy to work on, which takes the file's place when it is whole. Builders take turns."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".draft")
    with file.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        try:
            is_sound = _is_sound(file)
            draft.unlink(missing_ok=True)
            if is_sound:
                shutil.copyfile(file, draft)
            with closing(sqlite3.connect(draft)) as db:
                db.executescript("PRAGMA journal_mode = OFF;" + ("" if is_sound else TABLES))
                yield db
                db.commit()
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def _is_sound(file: Path) -> bool:
    try:
        with closing(
            sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1&mode=ro", uri=True)
        ) as db:
            db.execute("SELECT 1 FROM releases")
            return bool(db.execute("PRAGMA quick_check").fetchone()[0] == "ok")
    except sqlite3.Error:
        return False
