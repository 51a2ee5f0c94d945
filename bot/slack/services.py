"""What the listeners and the replying code work with."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from bot.answer import Answer, answer
from bot.diagnose.diagnoser import Diagnoser
from bot.reading.files import Text
from bot.settings import Settings
from bot.slack.api import SlackApi
from bot.slack.cards.blocks import Json
from bot.slack.channels import Channels
from bot.slack.reading.files import Downloader
from bot.store import Store

T = TypeVar("T")


MAX_RECENT_ANSWERS = 256


@dataclass(frozen=True)
class Identity:
    user_id: str
    bot_id: str
    team_id: str
    workspace_url: str

    def wrote(self, message: Json) -> bool:
        return message.get("user") == self.user_id or message.get("bot_id") == self.bot_id

    def permalink(self, channel: str, ts: str, thread_ts: str | None = None) -> str | None:
        """Built here, since asking Slack would cost a call for each link on a card."""
        if not self.workspace_url:
            return None
        url = f"{self.workspace_url.rstrip('/')}/archives/{channel}/p{ts.replace('.', '')}"
        return f"{url}?thread_ts={thread_ts}&cid={channel}" if thread_ts not in (None, ts) else url


@dataclass
class Services:
    settings: Settings
    me: Identity
    api: SlackApi
    channels: Channels
    downloader: Downloader
    store: Store
    # Replaced whenever an index changes.
    diagnoser: Diagnoser
    # A paste is diagnosed when it arrives, and needed again for its card and for its thread.
    recent: dict[object, Answer] = field(default_factory=dict)
    _text_threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(2))
    _file_threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(4))

    async def compute(self, work: Callable[[], T], *, on_files: bool = False) -> T:
        """Off the event loop. Files have threads of their own, so no paste waits for a log."""
        threads = self._file_threads if on_files else self._text_threads
        return await asyncio.get_running_loop().run_in_executor(threads, work)

    async def answer_to(self, text: str, release: str | None) -> Answer:
        diagnoser = self.diagnoser
        key = hashlib.sha256(text.encode(errors="replace")).digest(), release, id(diagnoser)
        if (found := self.recent.get(key)) is None:
            found = await self.compute(lambda: answer(diagnoser, [Text([text])], [], release))
            self.recent[key] = found
            if len(self.recent) > MAX_RECENT_ANSWERS:
                del self.recent[next(iter(self.recent))]
        return found
