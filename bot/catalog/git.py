"""Reading a git repository that may be bare, remote or short of some blobs, with no git program."""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pygit2

from bot.catalog.remote import Remote, SourceError
from bot.releases import Release

__all__ = ["Repository", "SourceError", "is_url", "open_repository"]

_URL = re.compile(r"(?!file:)[a-z][a-z+]*://|[\w.-]+@[\w.-]+:")
_COMMIT = re.compile(r"[0-9a-f]{40}")
_LINE = re.compile(r"v\d+\.\d+")

# A partial clone is read as far as it goes.
pygit2.settings.set_extensions(["partialclone"])
# git distrusts another user's repository because it would run its hooks. libgit2 runs nothing,
# and a clone mounted in a container is always another user's.
pygit2.settings.owner_validation = False


class Repository:
    def __init__(self, objects: pygit2.Repository, remote: Remote | None = None) -> None:
        self.objects = objects
        self.remote = remote
        self.name = remote.name if remote else objects.workdir or objects.path

    def tags(self) -> list[str]:
        return list(self.refs("refs/tags/"))

    def refs(self, prefix: str) -> dict[str, str]:
        """What each ref under a prefix points to. Of a remote, this fetches nothing."""
        if self.remote:
            found = self.remote.refs
        else:
            names = (name for name in self.objects.references if name.startswith(prefix))
            found = {name: str(self.objects.references[name].target) for name in names}
        return {name[len(prefix) :]: to for name, to in found.items() if name.startswith(prefix)}

    def newest_patch(self, ref: str) -> str:
        """`v3.0` stands for the newest `v3.0.x` tag. Any other ref stands for itself."""
        if not _LINE.fullmatch(ref):
            return ref
        patches = [tag for tag in self.tags() if re.fullmatch(rf"{re.escape(ref)}\.\d+", tag)]
        return max(patches, key=lambda tag: Release(tag).number or (), default=ref)

    def resolve(self, ref: str) -> str:
        """The commit that a ref names. A remote's is fetched first, without its history."""
        name = self.newest_patch(ref)
        if self.remote:
            name = self._fetch(self.remote, name)
        try:
            return str(self.objects.revparse_single(name).peel(pygit2.Commit).id)
        except (KeyError, ValueError, pygit2.GitError):
            raise self._unknown(ref) from None

    def files(self, commit: str) -> dict[str, str]:
        """The blob id of each path."""
        try:
            return dict(_blobs(self.objects[commit].peel(pygit2.Tree), ""))
        except (KeyError, pygit2.GitError) as error:
            raise SourceError(f"cannot read {self.name}: {error}") from None

    def read(self, blobs: Iterable[str]) -> Iterator[bytes | None]:
        """Each blob's content, or None where the repository lacks it."""
        for blob in blobs:
            try:
                found = self.objects.get(blob)
            except pygit2.GitError as error:
                raise SourceError(f"cannot read {self.name}: {error}") from None
            yield None if found is None else found.read_raw()

    def _fetch(self, remote: Remote, ref: str) -> str:
        for name in (ref, f"refs/tags/{ref}", f"refs/heads/{ref}"):
            if name in remote.refs:
                remote.fetch([name], depth=1)
                return remote.refs[name]
        if not _COMMIT.fullmatch(ref):
            raise self._unknown(ref)
        if ref not in self.objects:
            remote.fetch([ref], depth=1)
        return ref

    def _unknown(self, ref: str) -> SourceError:
        return SourceError(f"{self.name} has no release, branch or commit {ref}")


def is_url(source: str) -> bool:
    """Whether it must be fetched from. A `file://` URL is read in place."""
    return bool(_URL.match(source))


@contextmanager
def open_repository(source: str, keep_in: Path | None = None) -> Iterator[Repository]:
    """A local git directory, or a URL that is fetched into `keep_in` or a temporary folder."""
    if not is_url(source):
        yield Repository(_open_directory(source))
    elif keep_in:
        yield _for_fetching(source, keep_in)
    else:
        with tempfile.TemporaryDirectory(prefix="rwbot-") as scratch:
            yield _for_fetching(source, Path(scratch))


def _open_directory(source: str) -> pygit2.Repository:
    path = Path(unquote(urlsplit(source).path) if source.startswith("file:") else source)
    if not path.expanduser().is_dir():
        raise SourceError(f"cannot read {path}: no such directory")
    try:
        return pygit2.Repository(path.expanduser())
    except pygit2.GitError as error:
        raise SourceError(f"cannot read {path}: {error}") from None


def _for_fetching(url: str, directory: Path) -> Repository:
    try:
        objects = pygit2.init_repository(directory, bare=True)
    except (OSError, pygit2.GitError) as error:
        raise SourceError(f"cannot fetch into {directory}: {error}") from None
    return Repository(objects, Remote(objects, url))


def _blobs(tree: pygit2.Tree, folder: str) -> Iterator[tuple[str, str]]:
    for entry in tree:
        path = folder + (entry.raw_name or b"").decode(errors="replace")
        if isinstance(entry, pygit2.Tree):
            yield from _blobs(entry, f"{path}/")
        elif entry.type_str == "blob":
            yield path, str(entry.id)
