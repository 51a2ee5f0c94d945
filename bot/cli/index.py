"""`rwbot index`: reads the error messages out of RisingWave's source."""

from typing import Annotated

import typer

from bot.cli.options import Source
from bot.cli.terminal import progress, warn
from bot.errors import UserError
from bot.releases import Release
from bot.text import counted


def index(
    refs: Annotated[
        list[str] | None,
        typer.Argument(help="Releases, branches or commits. RWBOT_RW_VERSION if left out."),
    ] = None,
    source: Source = None,
) -> None:
    """Index RisingWave's source, so that every error is known and linked at your release."""
    from bot.catalog.git import open_repository
    from bot.catalog.index import IndexFolder
    from bot.catalog.indexing import build_index
    from bot.catalog.knowledge import load_knowledge
    from bot.settings import load_settings

    settings = load_settings()
    try:
        wanted = [Release.parse(ref) for ref in refs or [settings.rw_version]]
    except ValueError as error:
        raise UserError(f"each REF {error}") from None
    with open_repository(source or settings.source) as repository:
        for ref in wanted:
            with progress(f"Indexing {ref}") as on_progress:
                built, missing = build_index(repository, ref, on_progress)
            try:
                IndexFolder(settings.data_dir).save(built)
            except OSError as error:
                raise UserError(f"RWBOT_DATA_DIR: cannot write the index: {error}") from None
            if missing:
                warn(f"the repository lacks {counted(len(missing), 'file')}, such as {missing[0]}")
            sites = sum(map(len, built.messages.values()))
            messages = counted(len(built.messages), "message")
            print(f"{built.release} ({built.commit[:10]}): {messages} at {counted(sites, 'site')}")
    # Fills the records' cache, so that the first `rwbot explain` is as quick as the rest.
    load_knowledge(cache_dir=settings.data_dir)
