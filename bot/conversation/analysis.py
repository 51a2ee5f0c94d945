"""Running the diagnosis and the state check over a message's text and files, off the event loop."""

import asyncio
import hashlib
import io
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from typing import IO, TypeVar

from bot import statecheck
from bot.answer import Answer, answer
from bot.conversation import intents
from bot.conversation.chat import Chat
from bot.conversation.message import File, Message
from bot.diagnose.diagnoser import Diagnoser
from bot.errors import UserError
from bot.memory import release_freed_memory
from bot.reading.files import MAX_LOG_BYTES, Text, is_packed, is_picture, only_text, texts_in
from bot.secrets import mask
from bot.statecheck import StateReport
from bot.text import shorten

T = TypeVar("T")

MAX_RECENT_ANSWERS = 256
# Reading a file can take ten times its size in memory, so larger ones take turns.
SMALL_FILE_BYTES = 2**20


@dataclass(frozen=True)
class Analysis:
    """What was made of a message. Either part may not have been needed."""

    answer: Answer
    report: StateReport | None = None
    # A sentence for each file that could not be read at all.
    refusals: tuple[str, ...] = ()


class Downloads(AsyncExitStack):
    """A message's files, each fetched once however often it is read."""

    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self._chat = chat
        self._open: dict[File, IO[bytes]] = {}

    async def open(self, file: File, limit: int) -> IO[bytes]:
        if file not in self._open:
            self._open[file] = await self.enter_async_context(self._chat.download(file, limit))
        return self._open[file]


class Analyst:
    def __init__(self, diagnoser: Diagnoser) -> None:
        self.diagnoser = diagnoser
        # A paste is diagnosed when it arrives, and needed again for its card and for its thread.
        self._recent: dict[object, Answer] = {}
        # Apart, so that no paste waits for a file, and no small file for a large one.
        self._threads = {
            "text": ThreadPoolExecutor(2),
            "small": ThreadPoolExecutor(2),
            "large": ThreadPoolExecutor(1),
            "picture": ThreadPoolExecutor(1),
        }

    def use(self, diagnoser: Diagnoser) -> None:
        # A large file may keep the old one in use for a while.
        self.diagnoser.unload_other_releases()
        self.diagnoser, self._recent = diagnoser, {}

    def forget_answers(self) -> None:
        self._recent = {}

    async def compute(self, work: Callable[[], T], files: Collection[IO[bytes]] = ()) -> T:
        logs = [file for file in files if not is_picture(file)]
        sizes = [SMALL_FILE_BYTES if is_packed(f) else f.seek(0, io.SEEK_END) for f in logs]
        kind = "text" if not sizes else "small" if sum(sizes) < SMALL_FILE_BYTES else "large"
        kind = "picture" if len(logs) < len(files) and kind != "large" else kind
        result = asyncio.get_running_loop().run_in_executor(self._threads[kind], work)
        if kind == "large":
            self._threads[kind].submit(release_freed_memory)
        return await result

    async def explain_text(self, text: str, release: str | None) -> Answer:
        diagnoser, recent = self.diagnoser, self._recent
        key = hashlib.sha256(text.encode(errors="replace")).digest(), release
        if (found := recent.get(key)) is None:
            found = recent[key] = await self.compute(
                partial(answer, diagnoser, [Text([text])], [], release)
            )
            if len(recent) > MAX_RECENT_ANSWERS:
                del recent[next(iter(recent))]
        return found

    async def explain(
        self, text: str, files: list[File], downloads: Downloads, release: str | None
    ) -> Analysis:
        contents: dict[File, IO[bytes]] = {}
        refusals: list[str] = []
        for file in files:
            try:
                contents[file] = await downloads.open(file, MAX_LOG_BYTES)
            except UserError as error:
                refusals.append(_cannot_read(file, error))
        if contents:
            unread: list[str] = []
            texts = chain([Text([text])], _texts(contents, unread, refusals))
            found = await self.compute(
                lambda: answer(self.diagnoser, texts, unread, release), contents.values()
            )
        else:
            found = await self.explain_text(text, release)
        diagnosis = replace(found.diagnosis, unread=(*refusals, *found.diagnosis.unread))
        return Analysis(replace(found, diagnosis=diagnosis), refusals=tuple(refusals))

    async def check(self, message: Message, downloads: Downloads, release: str) -> StateReport:
        """Checks the file if there is one, else the text."""
        files, limit = message.dump_files, statecheck.MAX_DUMP_BYTES
        try:
            if len(files) > 1:
                return statecheck.refusal(
                    "There are several files. Send one dump at a time.", release
                )
            if not files:
                text = intents.without_request(message.text)
                return await self.compute(lambda: statecheck.check(text, release))
            try:
                content = await downloads.open(files[0], limit)
                return await self.compute(
                    lambda: statecheck.check(only_text(content, limit), release), [content]
                )
            except UserError as error:
                return statecheck.refusal(_cannot_read(files[0], error), release)
        except statecheck.UnknownRelease as error:
            return StateReport("unreadable", "Unknown release", release, cause=str(error))


def _texts(
    contents: dict[File, IO[bytes]], unread: list[str], refusals: list[str]
) -> Iterator[Text]:
    is_one_of_several = sum(not file.is_picture for file in contents) > 1
    for file, content in contents.items():
        try:
            for text in texts_in(content, unread):
                # Among several files, each one's name tells its pod.
                yield text._replace(name=text.name or (file.name if is_one_of_several else ""))
        except UserError as error:
            refusals.append(_cannot_read(file, error))


def _cannot_read(file: File, error: UserError) -> str:
    return f"I could not read {shorten(mask(file.name), 80)}: {error}."
