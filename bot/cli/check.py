"""`rwbot check`: would recovery accept this dump of backfill state?"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.inputs import opened, seekable
from bot.cli.terminal import printable, warn
from bot.errors import UserError
from bot.reading.files import only_text
from bot.text import encodable

if TYPE_CHECKING:
    from bot.statecheck import Problem, StateReport

_EXIT_STATUS = {"ok": 0, "invalid": 1, "unreadable": 2}
_COLOURS = {"ok": "green", "invalid": "red", "unreadable": "yellow"}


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
        typer.secho(report.headline, fg=_COLOURS[report.verdict], bold=True)
        typer.echo(encodable(printable("\n".join(_body(report)))))
    raise typer.Exit(_EXIT_STATUS[report.verdict])


def _configured_release() -> str:
    from bot.settings import load_settings

    return load_settings().rw_version


def _check_file(file: Path | None, release: str) -> "StateReport":
    from bot import statecheck

    limit = statecheck.MAX_DUMP_BYTES
    try:
        with opened(file) as stream, seekable(stream, limit) as content:
            text = only_text(content, limit)
    except UserError as error:
        return statecheck.refusal(f"C{str(error)[1:]}.", release)
    return statecheck.check(text, release)


def _body(report: "StateReport") -> Iterator[str]:
    if report.cause:
        yield report.cause
    if report.excerpt:
        yield f"Near: {report.excerpt}"
    for problem in report.problems:
        yield from _problem_lines(problem)
    sections = {
        "Progress": (*report.progress, *report.positions),
        "Warnings": report.warnings,
        "What to do": report.advice,
        "SQL": report.sql.splitlines() if report.sql else (),
        "Notes": report.notes,
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n{title}"
            yield from (f"  {line}" for line in lines)


def _problem_lines(problem: "Problem") -> Iterator[str]:
    count = f" ({problem.count:,} rows)" if problem.count > 1 else ""
    yield f"\n{problem.rows.capitalize()}{count}, column {problem.column}"
    yield f"  Found     {problem.found}"
    if problem.found_value is not None:
        yield f"  Value     {problem.found_value}"
    yield f"  Expected  {problem.expected}"
    yield f"  Result    {problem.outcome}"
    yield f"  Check     {problem.link.label}"
    yield f"            {problem.link.url}"
    if problem.explain_text:
        yield f"  More      rwbot explain '{problem.explain_text}'"
