"""Which refs the history covers, and fetching no more of a remote than they need."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pygit2

from bot.catalog.git import Repository, SourceError, open_repository
from bot.catalog.history.schema import BRANCH, MAIN
from bot.releases import Release, newest_first

# More commits than a release branch has, so that a tag's fetch reaches back to main. If it does
# not, the fetch of main is larger, and the history is the same.
BRANCH_DEPTH = 400

_RELEASE_BRANCH = re.compile(r"release-\d+\.\d+")


@dataclass(frozen=True)
class Scope:
    repository: Repository
    # The commit of each tag, release branch and indexed ref, and of main.
    tips: dict[str, str]
    # The newest commit that they all have.
    base: pygit2.Oid | None


def line_at(source: str, commit: str) -> Release | None:
    """The line that an untagged commit belongs to, by the version that it would be built as."""
    with suppress(SourceError), open_repository(source) as repository:
        manifest = repository.files(repository.resolve(commit)).get("Cargo.toml")
        text = next(repository.read([manifest])) if manifest else None
        if version := re.search(rb'^version = "(\d+\.\d+)\.', text or b"", re.MULTILINE):
            return Release.parse(version[1].decode())
    return None


@contextmanager
def open_scope(
    source: str, folder: Path, line: Release, indexed: dict[str, str]
) -> Iterator[Scope]:
    """From the start of that line. A URL's commits are kept in the folder, for the next fetch."""
    # libgit2 cannot deepen a clone by a range, so an older line starts a new one.
    clone = folder / f"since-{line}.git"
    with open_repository(source, keep_in=clone) as repository:
        refs = refs_since(repository, line)
        if repository.remote:
            _fetch(repository, refs, indexed)
        for other in set(folder.glob("since-*.git")) - {clone}:
            shutil.rmtree(other)
        objects = repository.objects
        tips = {name: str(objects[id].peel(pygit2.Commit).id) for name, (_, id) in refs.items()}
        tips |= {name: commit for name, commit in indexed.items() if commit in objects}
        base: pygit2.Oid | None = objects[tips[MAIN]].id
        for tip in tips.values():
            base = base and objects.merge_base(base, tip)
        yield Scope(repository, tips, base)


def refs_since(repository: Repository, line: Release) -> dict[str, tuple[str, str]]:
    """The full name and the object of each ref."""
    found = {}
    for prefix in ("refs/tags/", "refs/remotes/origin/", "refs/heads/"):
        for name, id in repository.refs(prefix).items():
            is_tag = prefix == "refs/tags/"
            is_release = Release(name).is_final if is_tag else _RELEASE_BRANCH.fullmatch(name)
            own_line = Release(name).line
            if is_release and own_line and not own_line.is_before(line):
                found[name if is_tag else BRANCH + name] = prefix + name, id
            elif name == "main" and not is_tag:
                # A clone's own main lags behind what `git fetch` brings.
                found.setdefault(MAIN, (prefix + name, id))
    if MAIN not in found:
        remote = repository.remote
        head = remote.refs.get("HEAD") if remote else repository.resolve("HEAD")
        if head is None:
            raise SourceError(f"{repository.name} has no main branch")
        found[MAIN] = "HEAD", head
    return found


def _fetch(
    repository: Repository, refs: dict[str, tuple[str, str]], indexed: dict[str, str]
) -> None:
    assert repository.remote
    objects = repository.objects
    if not objects.listall_references():
        oldest = [name for name in newest_first(refs) if name.number] or [Release(MAIN)]
        repository.remote.fetch([refs[oldest[-1]][0]], depth=BRANCH_DEPTH)
    # The server leaves out whatever is behind the commits that we have.
    if new := [full_name for full_name, id in refs.values() if id not in objects]:
        repository.remote.fetch(new, depth=0)
    for commit in indexed.values():
        if commit not in objects:
            with suppress(SourceError):
                repository.remote.fetch([commit], depth=0)
