"""What the listeners and delivery work with."""

from dataclasses import dataclass

from bot.conversation.analysis import Analyst
from bot.diagnose.diagnoser import Diagnoser
from bot.settings import Settings
from bot.slack.api import SlackApi
from bot.slack.channels import Channels
from bot.slack.downloads import Downloader
from bot.slack.identity import Identity
from bot.slack.indexer import Indexer
from bot.store import Store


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

    @property
    def diagnoser(self) -> Diagnoser:
        """It is replaced whenever an index changes."""
        return self.analyst.diagnoser
