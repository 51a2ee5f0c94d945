"""`rwbot index`: reads the error messages and the release history out of RisingWave's source."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import Source, ask_release
from bot.cli.terminal import progress, warn
from bot.errors import UserError
from bot.releases import Release
from bot.text import counted


class Part(StrEnum):
    MESSAGES = "messages"
    HISTORY = "history"


def index(
    refs: Annotated[
        list[str] | None,
        typer.Argument(help="Releases, branches or commits. RWBOT_RW_VERSION if left out."),
    ] = None,
    source: Source = None,
    only: Annotated[Part | None, typer.Option(help="Leave the other part as it is.")] = None,
) -> None:
    """Index RisingWave's source: every error at your release, and what later releases changed."""
    from bot.catalog.knowledge import load_knowledge
    from bot.settings import load_settings

    settings = load_settings()
    source = source or settings.source
    if only is Part.HISTORY:
        if refs:
            raise UserError("the history is of all indexed releases, so give no REF with it")
        _read_history(source, settings.data_dir)
        return
    try:
        wanted = list(map(Release.parse, refs or [ask_release(settings) or settings.rw_version]))
    except ValueError as error:
        raise UserError(f"each REF {error}") from None
    _read_messages(source, settings.data_dir, wanted)
    # Fills the records' cache, so that the first `rwbot explain` is as quick as the rest.
    load_knowledge(cache_dir=settings.data_dir)
    if only is None:
        try:
            _read_history(source, settings.data_dir)
        except UserError as error:
            warn(f"the release history is not up to date: {error}")


def _read_messages(source: str, data_dir: Path, refs: list[Release]) -> None:
    from bot.catalog.git import open_repository
    from bot.catalog.index import IndexFolder
    from bot.catalog.indexing import build_index

    with open_repository(source) as repository:
        for ref in refs:
            with progress(f"Indexing {ref}") as on_progress:
                built, missing = build_index(repository, ref, on_progress)
            try:
                IndexFolder(data_dir).save(built)
            except OSError as error:
                raise UserError(f"RWBOT_DATA_DIR: cannot write the index: {error}") from None
            if missing:
                warn(f"the repository lacks {counted(len(missing), 'file')}, such as {missing[0]}")
            sites = counted(sum(map(len, built.messages.values())), "site")
            messages = counted(len(built.messages), "message")
            print(f"{built.release} ({built.commit[:10]}): {messages} at {sites}", flush=True)


def _read_history(source: str, data_dir: Path) -> None:
    from bot.catalog.history.build import update_history

    with progress("Reading the release history") as on_progress:
        built = update_history(source, data_dir, on_progress)
    changes, releases = counted(built.changes, "change"), counted(built.releases, "release")
    print(f"History since {built.since}: {changes} in {releases} and main")
