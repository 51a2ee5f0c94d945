"""Which messages, files and names each release has."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.catalog import template
from bot.catalog.extract.syntax import Found
from bot.catalog.git import Repository
from bot.catalog.history import names, outline
from bot.catalog.history.schema import digest
from bot.catalog.history.words import whole_words
from bot.catalog.indexing import is_product_code, messages_in
from bot.releases import newest_first
from bot.text import decode


class _File(NamedTuple):
    messages: dict[str, Found]
    test_paths: tuple[str, ...]
    names: set[str]


def add_releases(
    db: sqlite3.Connection,
    repository: Repository,
    releases: list[tuple[str, int, str]],
    on_release: Callable[[], None],
) -> None:
    """Each is a name, a bit and a commit. In order of age, most files are read only once."""
    masks = {
        table: defaultdict(int, {key: int(mask, 16) for key, mask in db.execute(query)})
        for table, query in (
            ("messages", "SELECT digest, mask FROM messages"),
            ("files", "SELECT key, mask FROM files"),
            ("names", "SELECT key, mask FROM names"),
        )
    }
    shown_at = dict(db.execute("SELECT digest, release FROM messages"))
    sites: dict[str, tuple[str, str, Found]] = {}
    files: dict[tuple[str, str], _File] = {}
    for release, bit, commit in releases:
        blobs = repository.files(commit).items()
        wanted = [(p, blob) for p, blob in blobs if is_product_code(p) or names.lists_options(p)]
        files = {key: files.get(key) or _read(repository, *key) for key in wanted}
        for_tests = tuple(path for file in files.values() for path in file.test_paths)
        age = {str(at): n for n, at in enumerate(newest_first({*shown_at.values(), release}))}
        for (path, _), file in files.items():
            if path.startswith(for_tests):
                continue
            for table, keys in (
                ("files", [path]),
                ("names", file.names),
                ("messages", file.messages),
            ):
                for key in keys:
                    masks[table][key] |= 1 << bit
            # A message is shown where the newest release that has it raises it.
            for key, found in file.messages.items():
                if key not in shown_at or age[release] < age[shown_at[key]]:
                    shown_at[key], sites[key] = release, (release, path, found)
        db.execute("UPDATE releases SET is_read = 1 WHERE name = ?", [release])
        on_release()

    db.executemany(
        "REPLACE INTO messages VALUES (?, ?, ?, '', ?, ?, ?, ?, ?)",
        (
            (key, _anchor(at.template), at.template, release, path, at.line, at.kind, at.function)
            for key, (release, path, at) in sites.items()
        ),
    )
    for table, statement in (
        ("messages", "UPDATE messages SET mask = ? WHERE digest = ?"),
        ("files", "REPLACE INTO files (mask, key) VALUES (?, ?)"),
        ("names", "REPLACE INTO names (mask, key) VALUES (?, ?)"),
    ):
        db.executemany(statement, ((f"{mask:x}", key) for key, mask in masks[table].items()))


def keep_outlines(db: sqlite3.Connection, repository: Repository, commits: Iterable[str]) -> None:
    """Where each function is in the indexed releases, since a panic names only its line."""
    wanted, kept = set(commits), {sha for (sha,) in db.execute("SELECT sha FROM outlines")}
    db.executemany("DELETE FROM outlines WHERE sha = ?", ([sha] for sha in kept - wanted))
    for commit in wanted - kept:
        blobs = {p: blob for p, blob in repository.files(commit).items() if is_product_code(p)}
        folders: dict[str, dict[str, list[outline.Function]]] = defaultdict(dict)
        for path, source in zip(blobs, repository.read(blobs.values()), strict=True):
            folder, _, name = path.rpartition("/")
            folders[folder][name] = outline.functions(
                path, outline.without_tests(decode(source or b""))
            )
        db.executemany(
            "INSERT INTO outlines VALUES (?, ?, ?)",
            ((commit, f, zlib.compress(json.dumps(o).encode())) for f, o in folders.items()),
        )


def _read(repository: Repository, path: str, blob: str) -> _File:
    source = next(repository.read([blob])) or b""
    found, test_paths = messages_in(path, source) if is_product_code(path) else ([], ())
    messages = {digest(message.template): message for message in reversed(found)}
    return _File(messages, test_paths, names.names_in(path, outline.without_tests(decode(source))))


def _anchor(message: str) -> str:
    """A word that any text with this message has. The longest is seldom in other texts."""
    constant = " ".join(template.split(template.key(message))[0])
    return max(whole_words(constant), key=len, default="")
