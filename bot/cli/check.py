"""`rwbot check`: would recovery accept this dump of backfill state?"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.inputs import opened, seekable
from bot.cli.options import ask_release
from bot.cli.terminal import warn
from bot.errors import UserError
from bot.reading.files import only_text

if TYPE_CHECKING:
    from bot.statecheck import StateReport

_EXIT_STATUS = {"ok": 0, "invalid": 1, "unreadable": 2}


def check(
    file: Annotated[
        Path | None,
        typer.Argument(help="The dump. Standard input if left out.", readable=False),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    rw_version: Annotated[
        str | None,
        typer.Option(help="The release whose rules apply, instead of RWBOT_RW_VERSION."),
    ] = None,
) -> None:
    """Say whether recovery would accept a dump of backfill state rows.

    Exits with 0 if it would, 1 if it would not, and 2 if the dump cannot be read.
    """
    from bot.cli.render import show
    from bot.present.state_report import report_card
    from bot.statecheck import StateReport, UnknownRelease

    release = rw_version or _configured_release()
    try:
        report = _check_file(file, release)
    except UnknownRelease as error:
        if not as_json:
            warn(str(error))
            raise typer.Exit(2) from None
        report = StateReport("unreadable", "Unknown release", release, cause=str(error))
    if as_json:
        sys.stdout.writelines(report.json_text())
        print()
    else:
        show(report_card(report).sections)
    raise typer.Exit(_EXIT_STATUS[report.verdict])


def _configured_release() -> str:
    from bot.settings import load_settings

    settings = load_settings()
    return ask_release(settings) or settings.rw_version


def _check_file(file: Path | None, release: str) -> "StateReport":
    from bot import statecheck

    limit = statecheck.MAX_DUMP_BYTES
    try:
        with opened(file) as stream, seekable(stream, limit) as content:
            text = only_text(content, limit)
    except UserError as error:
        return statecheck.refusal(f"C{str(error)[1:]}.", release)
    return statecheck.check(text, release)
