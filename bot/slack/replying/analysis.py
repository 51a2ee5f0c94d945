"""Running the diagnosis or the state check over a message's text and files."""

from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import IO

from bot import statecheck
from bot.answer import Answer, answer, with_suggestions
from bot.errors import UserError
from bot.reading.files import MAX_LOG_BYTES, Text, only_text, texts_in
from bot.secrets import mask
from bot.slack.api import TryLater
from bot.slack.reading import intents
from bot.slack.reading.message import File
from bot.slack.services import Services
from bot.statecheck import StateReport
from bot.text import shorten

DUMP_START = 4000


@dataclass
class Analysis:
    answer: Answer
    # A sentence for each file that could not be read.
    unread: list[str] = field(default_factory=list)
    # True if the text, or the start of the first file, has a state table's marks.
    looks_like_dump: bool = False


async def explain(
    services: Services,
    text: str,
    files: list[File],
    *,
    asked: bool,
    release: str | None = None,
    last_try: bool = True,
) -> Analysis:
    """Unless it is the `last_try`, a download that may work later raises `TryLater`."""
    refused: list[str] = []
    if files:
        found = await _explain_files(services, text, files, release, refused, last_try)
    else:
        found = await services.answer_to(text, release)
    if asked:
        found = await services.compute(partial(with_suggestions, found, services.diagnoser))
    return Analysis(found, refused, intents.looks_like_dump(found.head[: len(text) + DUMP_START]))


async def _explain_files(
    services: Services,
    text: str,
    files: list[File],
    release: str | None,
    refused: list[str],
    last_try: bool,
) -> Answer:
    unread: list[str] = []

    def texts_of(file: File, content: IO[bytes]) -> Iterator[Text]:
        try:
            for found in texts_in(content, unread):
                # Among several files, each one's name tells its pod.
                yield Text(found.chunks, found.name or (file.name if len(files) > 1 else ""))
        except UserError as error:
            refused.append(_cannot_read(file, error))

    async with AsyncExitStack() as stack:
        logs: list[Iterable[Text]] = [[Text([text])]]
        for file in files:
            try:
                download = services.downloader.download(file, MAX_LOG_BYTES)
                logs.append(texts_of(file, await stack.enter_async_context(download)))
            except (UserError, TryLater) as error:
                if isinstance(error, TryLater) and not last_try:
                    raise
                refused.append(_cannot_read(file, error))
        work = partial(answer, services.diagnoser, chain.from_iterable(logs), unread, release)
        found = await services.compute(work, on_files=True)
    diagnosis = found.diagnosis
    if diagnosis.findings:
        diagnosis = replace(diagnosis, unread=(*refused, *diagnosis.unread))
    return replace(found, diagnosis=diagnosis)


async def check(
    services: Services, text: str, files: list[File], release: str, *, last_try: bool = True
) -> StateReport:
    """Checks the file if there is one, else the text."""
    try:
        if len(files) > 1:
            return statecheck.refusal("There are several files. Send one dump at a time.", release)
        if not files:
            return await services.compute(
                lambda: statecheck.check(intents.without_request(text), release)
            )
        limit = statecheck.MAX_DUMP_BYTES
        try:
            async with services.downloader.download(files[0], limit) as content:
                return await services.compute(
                    lambda: statecheck.check(only_text(content, limit), release), on_files=True
                )
        except (UserError, TryLater) as error:
            if isinstance(error, TryLater) and not last_try:
                raise
            return statecheck.refusal(_cannot_read(files[0], error), release)
    except statecheck.UnknownRelease as error:
        return StateReport("unreadable", "Unknown release", release, cause=str(error))


def _cannot_read(file: File, error: Exception) -> str:
    cause = error if isinstance(error, UserError) else "the download from Slack failed"
    return f"I could not read {shorten(mask(file.name), 80)}: {cause}."
