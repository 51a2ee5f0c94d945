"""The `rwbot` command. Commands import what they need when run, so that each starts quickly."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.check import check
from bot.cli.doctor import doctor
from bot.cli.explain import explain
from bot.cli.index import index
from bot.cli.knowledge import knowledge
from bot.cli.report import report
from bot.cli.serve import serve
from bot.cli.status import status
from bot.cli.terminal import warn
from bot.errors import UserError

app = typer.Typer(
    help="Explains RisingWave errors and checks backfill state, in Slack and in the terminal.",
    no_args_is_help=True,
    add_completion=False,
    # Its tracebacks show local variables, which may hold pasted text.
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(explain)
app.command()(status)
app.command()(index)
app.command()(check)
app.add_typer(knowledge, name="knowledge")
app.command()(doctor)
app.command()(report)


def _print_version(wanted: bool) -> None:
    if not wanted:
        return
    import tomllib
    from importlib import metadata

    try:
        version = metadata.version("rwbot")
    except metadata.PackageNotFoundError:
        # The Procfile runs a checkout that is not installed.
        project = Path(__file__).parents[2] / "pyproject.toml"
        version = tomllib.loads(project.read_text("utf-8"))["project"]["version"]
    print(f"rwbot {version}")
    raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print rwbot's version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        app()
    # Left to Python, a full disk would exit with 1, which means that no error was found.
    except (UserError, OSError) as error:
        warn(str(error))
        sys.exit(2)
