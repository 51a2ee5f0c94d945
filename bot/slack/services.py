"""What the listeners and delivery work with."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.conversation.analysis import Analyst
from bot.diagnose.diagnoser import Diagnoser
from bot.evidence.cluster import team_release
from bot.settings import Settings
from bot.slack.api import SlackApi
from bot.slack.channels import Channels
from bot.slack.downloads import Downloader
from bot.slack.identity import Identity
from bot.slack.indexer import Indexer
from bot.store import Store

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster


@dataclass(frozen=True)
class Services:
    settings: Settings
    me: Identity
    api: SlackApi
    channels: Channels
    downloader: Downloader
    store: Store
    analyst: Analyst
    indexer: Indexer
    cluster: "Cluster | None" = None

    @property
    def team_release(self) -> str:
        return team_release(self.settings, self.cluster)

    @property
    def diagnoser(self) -> Diagnoser:
        """It is replaced whenever an index changes."""
        return self.analyst.diagnoser
