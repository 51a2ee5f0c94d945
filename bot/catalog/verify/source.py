"""RisingWave's source at the commits that records point to, any of which may be missing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.catalog.git import Repository, SourceError
from bot.text import decode

_PRODUCT = re.compile(
    r"(?:src|java|proto)/.*(?:\.(?:rs|java|proto|properties)|/with_options\w*\.yaml)"
)
_TESTS = re.compile(r"/(?:\w+[_-])*(?:tests?|benches)(?:/|\.rs$)")
_TEST_MODULE = re.compile(r"^#\[cfg\(test\)\]\n(?:pub\S* )?mod \w+ \{$.*?^\}", re.M | re.S)
# Literals are matched too, so that the `//` of a URL is not taken for a comment.
_LITERAL_OR_COMMENT = re.compile(
    r"""(r(#+)".*?"\2|"[^"\\]*(?:\\.[^"\\]*)*"|'\\?"')|//[^\n]*|/\*.*?\*/""", re.DOTALL
)


@dataclass(frozen=True, eq=False)
class Snapshot:
    repository: Repository
    # The ref by which it was first asked for, shortened if it is a commit.
    name: str
    commit: str
    blobs: dict[str, str]

    def texts(self, paths: list[str]) -> Iterator[tuple[str, str | None]]:
        """Each path with its text, or with None where the repository lacks the blob."""
        contents = self.repository.read(self.blobs[path] for path in paths)
        for path, content in zip(paths, contents, strict=True):
            yield path, None if content is None else decode(content).replace("\r\n", "\n")

    def product_code(self, files: re.Pattern[str] = _PRODUCT) -> Iterator[tuple[str, str | None]]:
        """Without tests and comments, where things live on after they are removed."""
        paths = [p for p in self.blobs if files.fullmatch(p) and not _TESTS.search(p)]
        for path, text in self.texts(paths):
            if text and path.endswith((".rs", ".java", ".proto")):
                text = _LITERAL_OR_COMMENT.sub(r"\1", _TEST_MODULE.sub("", text))
            yield path, text


class Source:
    """Looks each ref up once, since for a URL that is a fetch."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._found: dict[str, Snapshot | None] = {}

    def tags(self) -> list[str]:
        return self._repository.tags()

    def require(self, ref: str) -> Snapshot:
        snapshot = self._found.get(ref)
        if snapshot is None:
            commit = self._repository.resolve(ref)
            snapshot = self._found.get(commit) or Snapshot(
                self._repository,
                commit[:10] if ref == commit else ref,
                commit,
                self._repository.files(commit),
            )
            self._found[ref] = self._found[commit] = snapshot
        return snapshot

    def find(self, ref: str) -> Snapshot | None:
        if ref not in self._found:
            try:
                self.require(ref)
            except SourceError:
                self._found[ref] = None
        return self._found[ref]
