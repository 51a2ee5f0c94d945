"""Options that several commands share."""

from typing import Annotated

import typer

from bot.releases import Release


def _release(value: str | None) -> str | None:
    try:
        return value and Release.parse(value)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


RwVersion = Annotated[
    str | None,
    typer.Option(help="The release to link to, instead of RWBOT_RW_VERSION.", callback=_release),
]
Source = Annotated[
    str | None,
    typer.Option(help="RisingWave's git URL or a local git directory, instead of RWBOT_SOURCE."),
]
