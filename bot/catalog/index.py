"""The source index of one release, and its file in the data folder."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import quote, unquote

from bot.catalog.files import write_atomically

log = logging.getLogger(__name__)

# An index can always be built again, so one of another format is ignored, not migrated.
FORMAT = 1
_ON_DEMAND = ".on-demand"

Kind = Literal["error", "panic", "log"]


class Site(NamedTuple):
    path: str
    line: int
    kind: Kind
    function: str
    excerpt: str


@dataclass(frozen=True)
class SourceIndex:
    release: str
    commit: str
    paths: frozenset[str]
    messages: dict[str, list[Site]]


class IndexFolder:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._folder = data_dir / "indexes" / f"format-{FORMAT}"

    def versions(self) -> dict[str, int]:
        """The indexed releases, each with a number that changes when its index is replaced."""
        return {unquote(file.stem): file.stat().st_mtime_ns for file in self._folder.glob("*.json")}

    def save(self, index: SourceIndex) -> None:
        content = {"commit": index.commit, "paths": sorted(index.paths), "messages": index.messages}
        write_atomically(self._file(index.release), json.dumps(content).encode())
        self._file(index.release).with_suffix(_ON_DEMAND).unlink(missing_ok=True)

    def keep_on_demand(self, release: str, most: int, never: str) -> None:
        """Marks an index as one that nobody built by hand, and removes the oldest such ones."""
        self._file(release).with_suffix(_ON_DEMAND).touch()
        marks = sorted(
            self._folder.glob(f"*{_ON_DEMAND}"), key=lambda file: file.stat().st_mtime_ns
        )
        for mark in marks[:-most]:
            if (old := unquote(mark.stem)) != never:
                for file in (self._file(old), self.cache_for(old), mark):
                    file.unlink(missing_ok=True)

    def load(self, release: str) -> SourceIndex | None:
        try:
            content = json.loads(self._file(release).read_bytes())
            messages = {
                template: [Site(*site) for site in sites]
                for template, sites in content["messages"].items()
            }
            return SourceIndex(release, content["commit"], frozenset(content["paths"]), messages)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, KeyError, TypeError):
            log.warning("The index of %s is damaged; `rwbot index` builds it again", release)
            return None

    def cache_for(self, release: str) -> Path:
        return self._file(release).with_suffix(".others")

    def _file(self, release: str) -> Path:
        return self._folder / f"{quote(release, safe='')}.json"
