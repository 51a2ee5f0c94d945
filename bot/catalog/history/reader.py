"""Questions to the history. Opening it reads only the list of releases."""

import json
import logging
import sqlite3
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from bot.catalog.history.schema import BRANCH, MAIN, Edit, history_file
from bot.releases import Release, newest_first

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Commit:
    """A change on main with its backports, or one that was made on a release branch only."""

    id: int
    sha: str
    pr: int | None
    title: str
    time: int
    # How many of the product's files it changed.
    files: int
    mask: int


class Point(NamedTuple):
    """A release, a branch or an indexed commit."""

    bit: int
    sha: str
    line: Release | None

    def has(self, mask: int) -> bool:
        return bool(mask >> self.bit & 1)


class History:
    """A view of the file at one moment, which any thread may ask."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._points = {
            Release(name): Point(bit, sha, line and Release(line))
            for name, bit, sha, line in db.execute("SELECT name, bit, sha, line FROM releases")
        }
        # Oldest first.
        self.releases = [name for name in newest_first(self._points) if name.is_final][::-1]
        [(self.built_at, versions)] = db.execute("SELECT time, index_versions FROM build")
        # Of the indexes that there were then, as `IndexFolder.versions` gives them.
        self._index_versions = set(json.loads(versions))

    def covers(self, index_versions: Iterable[int]) -> bool:
        """True if these indexes were all there when it was built."""
        return self._index_versions.issuperset(index_versions)

    def point(self, release: str) -> Point | None:
        """None for a release that the history does not cover."""
        name = Release(release) if release in self._points else Release(release).among(self._points)
        return self._points[name] if name else None

    def releases_in(self, mask: int) -> list[Release]:
        return [name for name in self.releases if self._points[name].has(mask)]

    def branches_after(self, point: Point) -> list[Point]:
        """Main, and the branch from which that line's next patch is made."""
        names = MAIN, f"{BRANCH}release-{(point.line or '').removeprefix('v')}"
        return [self._points[Release(name)] for name in names if name in self._points]

    def edits(self, kind: Edit, keys: Iterable[str]) -> list[tuple[int, str, str]]:
        """The commit's id, the key and the detail of each."""
        query = f"SELECT commit_id, key, detail FROM edits WHERE kind = '{kind}' AND key IN {_LIST}"
        return self._rows(query, _listed(keys))

    def commits(self, ids: Iterable[int]) -> list[Commit]:
        query = f"""SELECT id, sha, pr, title, time, files, mask
            FROM changes JOIN commits ON id = commit_id WHERE commit_id IN {_LIST}"""
        rows = self._rows(query, _listed(ids))
        return [Commit(id, sha, pr, t, at, n, int(m, 16)) for id, sha, pr, t, at, n, m in rows]

    def ids_of(self, prs: Iterable[int]) -> list[int]:
        rows = self._rows(f"SELECT commit_id FROM changes WHERE pr IN {_LIST}", _listed(prs))
        return [id for (id,) in rows]

    def rarity(self, words: Iterable[str]) -> dict[str, float]:
        """From 0 for a word that is everywhere to 1. Words that no title has are left out."""
        return dict(self._rows(f"SELECT * FROM rarity WHERE word IN {_LIST}", _listed(words)))

    def titles_with(self, words: Iterable[str]) -> list[tuple[str, int]]:
        """Each word with the id of each commit whose title has it."""
        return self._rows(f"SELECT * FROM title_words WHERE word IN {_LIST}", _listed(words))

    def names(self, prefix: str) -> dict[str, int]:
        """The mask of each name whose key starts so."""
        rows = self._rows("SELECT * FROM names WHERE key BETWEEN ? AND ?", prefix, f"{prefix}~")
        return {key: int(mask, 16) for key, mask in rows}

    def file_mask(self, path: str) -> int:
        return sum(int(m, 16) for (m,) in self._rows("SELECT mask FROM files WHERE key = ?", path))

    def message_mask(self, digest: str) -> int:
        rows = self._rows("SELECT mask FROM messages WHERE digest = ?", digest)
        return sum(int(mask, 16) for (mask,) in rows)

    def message(self, digest: str) -> str:
        rows = self._rows("SELECT template FROM messages WHERE digest = ?", digest)
        return str(rows[0][0]) if rows else ""

    def messages_with(self, words: Iterable[str]) -> list[tuple[Any, ...]]:
        """Those whose longest word is one of these: template, mask, release and site."""
        query = f"""SELECT template, mask, release, path, line, kind, function
            FROM messages WHERE anchor IN {_LIST}"""
        return self._rows(query, _listed(words))

    def function_at(self, point: Point, path: str, line: int) -> str | None:
        """Known for indexed releases only."""
        folder, _, file = path.rpartition("/")
        query = "SELECT packed FROM outlines WHERE sha = ? AND folder = ?"
        for (packed,) in self._rows(query, point.sha, folder):
            for name, first, last in json.loads(zlib.decompress(packed)).get(file, ()):
                if first <= line <= last:
                    return str(name)
        return None

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeError):
            log.warning("Could not read the release history; `rwbot index` builds it again")
            return []


def current_history(data_dir: Path) -> History | None:
    """None if there is none that can be read. Cheap enough to call for each answer."""
    file = history_file(data_dir).absolute()
    try:
        status = file.stat()
    except OSError:
        return None
    return _open(file, (status.st_ino, status.st_mtime_ns))


@lru_cache(1)
def _open(file: Path, version: object) -> History | None:
    try:
        uri = f"{file.as_uri()}?immutable=1&mode=ro"
        return History(sqlite3.connect(uri, uri=True, check_same_thread=False))
    except (sqlite3.Error, ValueError):
        log.warning("The release history is damaged; `rwbot index` builds it again")
        return None


_LIST = "(SELECT value FROM json_each(?))"


def _listed(values: Iterable[object]) -> str:
    return json.dumps(list(values))
