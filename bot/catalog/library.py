"""The catalogues of all the releases that a team has indexed."""

import threading

from bot.catalog.catalog import Catalog
from bot.catalog.history.reader import History, current_history
from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import Knowledge, load_knowledge
from bot.catalog.other_releases import OtherReleases
from bot.releases import Release, newest_first
from bot.settings import Settings

# A catalogue with its matchers takes about 30 MB, so only the team's and the last loaded stay.
MAX_OTHER_CATALOGS = 2


class Library:
    """A view of the data folder at one moment. Each index is read when first needed."""

    def __init__(
        self,
        knowledge: Knowledge,
        indexes: IndexFolder,
        team_release: str,
        is_assumed: bool = False,
    ) -> None:
        self.knowledge = knowledge
        # True if nobody has said which release the team runs.
        self.is_release_assumed = is_assumed
        self.versions = indexes.versions()
        self.indexed = newest_first(self.versions)
        self.team_release = self.resolve(team_release)
        self._indexes = indexes
        self._catalogs: dict[str, Catalog] = {}
        self._others: dict[str, OtherReleases] = {}
        self._loading = threading.RLock()

    @classmethod
    def open(cls, settings: Settings, release: str | None = None) -> "Library":
        knowledge = load_knowledge(settings.knowledge_dir, cache_dir=settings.data_dir)
        is_assumed = not release and "rw_version" not in settings.model_fields_set
        return cls(
            knowledge, IndexFolder(settings.data_dir), release or settings.rw_version, is_assumed
        )

    @property
    def history(self) -> History | None:
        return current_history(self._indexes.data_dir)

    def resolve(self, release: str) -> Release:
        """`v2.5` stands for the newest indexed `v2.5.x`."""
        named = Release(release)
        return named if named in self.versions else named.among(self.indexed) or named

    def catalog(self, release: str | None = None) -> Catalog:
        """That release's catalogue if it is indexed, else the team's, else the newest."""
        choices = (release and self.resolve(release), self.team_release, *self.indexed)
        release = next((c for c in choices if c and c in self.versions), self.team_release)
        if catalog := self._catalogs.get(release):
            return catalog
        with self._loading:
            if release not in self._catalogs:
                self.unload_others(keep=MAX_OTHER_CATALOGS - 1)
                self._catalogs[release] = Catalog(
                    release, self.knowledge, self._indexes.load(release)
                )
            return self._catalogs[release]

    def unload_others(self, keep: int) -> None:
        """All but the team's, and this many of the latest."""
        with self._loading:
            spare = [other for other in self._catalogs if other != self.team_release]
            for old in spare[: max(0, len(spare) - keep)]:
                del self._catalogs[old]
                self._others.pop(old, None)

    def is_loaded(self, release: str) -> bool:
        return release in self._catalogs

    def other_release_with(self, text: str, own: str) -> str | None:
        """An indexed release with a message that is in this text, and that `own` lacks."""
        others = self._other_releases(own)
        return others.likeliest(text) if others else None

    def other_release_of(self, identity: str, own: str) -> str | None:
        others = self._other_releases(own)
        return others.with_identity(identity) if others else None

    def _other_releases(self, own: str) -> OtherReleases | None:
        others: list[str] = [release for release in self.indexed if release != own]
        if others and own not in self._others:
            with self._loading:
                if own not in self._others:
                    self._others[own] = OtherReleases(self._indexes, own, others)
        return self._others.get(own)
