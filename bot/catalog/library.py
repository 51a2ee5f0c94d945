"""The catalogues of all the releases that a team has indexed."""

from bot.catalog.catalog import Catalog
from bot.catalog.index import IndexFolder
from bot.catalog.knowledge import Knowledge, load_knowledge
from bot.releases import Release, newest_first
from bot.settings import Settings


class Library:
    """A view of the data folder at one moment. Each index is read when first needed."""

    def __init__(self, knowledge: Knowledge, indexes: IndexFolder, team_release: str) -> None:
        self.knowledge = knowledge
        self.versions = indexes.versions()
        self.indexed = newest_first(self.versions)
        self.team_release = self.resolve(team_release)
        self._indexes = indexes
        self._catalogs: dict[str, Catalog] = {}

    @classmethod
    def open(cls, settings: Settings, release: str | None = None) -> "Library":
        knowledge = load_knowledge(settings.knowledge_dir, cache_dir=settings.data_dir)
        return cls(knowledge, IndexFolder(settings.data_dir), release or settings.rw_version)

    def resolve(self, release: str) -> Release:
        """`v2.5` stands for the newest indexed `v2.5.x`."""
        return Release(release).among(self.indexed) or Release(release)

    def catalog(self, release: str | None = None) -> Catalog:
        """That release's catalogue if it is indexed, else the team's, else the newest."""
        choices = (release and self.resolve(release), self.team_release, *self.indexed)
        release = next((c for c in choices if c and c in self.versions), self.team_release)
        if release not in self._catalogs:
            self._catalogs[release] = Catalog(release, self.knowledge, self._indexes.load(release))
        return self._catalogs[release]
