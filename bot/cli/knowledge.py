"""`rwbot knowledge`: checks records against RisingWave's source, and imports a team's own."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import Source
from bot.cli.terminal import printable, warn
from bot.errors import UserError
from bot.releases import Release
from bot.text import counted

if TYPE_CHECKING:
    from bot.catalog.verify.report import Remark, Report

knowledge = typer.Typer(help="Check and import written records.", no_args_is_help=True)


@knowledge.command("verify")
def verify_records(
    ref: Annotated[
        str | None,
        typer.Argument(help="A newer release, branch or commit: lists what has gone from it."),
    ] = None,
    source: Source = None,
    postgres: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="A scratch PostgreSQL, to try catalog queries on every release."
        ),
    ] = None,
) -> None:
    """Check every record against RisingWave's source. Exits with 1 if any is at fault."""
    from bot.catalog.git import open_repository
    from bot.catalog.knowledge import load_knowledge
    from bot.catalog.verify.verifier import verify
    from bot.evidence.cluster import statements
    from bot.settings import load_settings

    settings = load_settings()
    try:
        ref = ref and Release.parse(ref)
    except ValueError as error:
        raise UserError(f"REF {error}") from None
    known = load_knowledge(settings.knowledge_dir, cache_dir=settings.data_dir)
    with open_repository(source or settings.source) as repository:
        report = verify(known, repository, settings, ref, postgres or None, statements.by_release())
    if not report.has_release:
        warn(f"the repository lacks {settings.rw_version}, so names were sought only at pins")
    _print_section("Unchecked", _lines(report.unchecked))
    _print_section(f"Named, but not in {settings.rw_version}", _lines(report.other_releases))
    _print_section(f"In neither {settings.rw_version} nor {ref}", _lines(report.long_gone))
    _print_section(f"Gone from {ref}", _lines(report.gone))
    if ref and not report.gone:
        print(f"Nothing has gone from {ref}.\n")
    _print_coverage(report)
    if tried := report.query_releases:
        span = f"{counted(len(tried), 'release')}, {tried[0]} to {tried[-1]}"
        print(f"Catalog queries that work: {report.confirmed_queries:,}, tried on {span}")
    print(f"Secret options that are masked: {len(report.masked_options):,}\n")
    _print_section("Faults", report.broken_files + _lines(report.faults))
    print(
        f"{counted(len(known.records), 'record')}: {counted(report.confirmed_pins.total(), 'pin')} "
        f"and {counted(report.confirmed_names, 'name')} confirmed, "
        f"{len(set(report.unchecked)):,} unchecked, {counted(report.fault_count, 'fault')}"
    )
    raise typer.Exit(1 if report.fault_count else 0)


@knowledge.command("import")
def import_records(
    files: Annotated[
        list[Path], typer.Argument(help="Error pages, as JSON or as text.", readable=False)
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace records with the same id or message.")
    ] = False,
) -> None:
    """Convert error pages into records in RWBOT_KNOWLEDGE_DIR. Exits with 1 if any is bad."""
    from bot.catalog.importing.importer import Importer, Skipped
    from bot.catalog.importing.page import BadPage
    from bot.settings import load_settings

    settings = load_settings()
    folder = settings.knowledge_dir
    if folder is None:
        raise UserError("set RWBOT_KNOWLEDGE_DIR to the folder for your team's records")
    if folder.exists() and not folder.is_dir():
        raise UserError(f"RWBOT_KNOWLEDGE_DIR: {folder} is not a folder")
    importer = Importer(folder, replace=replace, cache_dir=settings.data_dir)
    imported = skipped = bad = 0
    for file in files:
        try:
            outcome = importer.add(file)
        except BadPage as error:
            bad += 1
            warn(f"{file}: {error}")
            continue
        if isinstance(outcome, Skipped):
            skipped += 1
            print(printable(f"{file}: skipped: {outcome.reason}"))
        else:
            imported += 1
            replacing = f", in place of {outcome.replaced}" if outcome.replaced else ""
            print(printable(f"{file}: imported as {outcome.file}{replacing}"))
            if outcome.yields_to:
                print(f"  {outcome.yields_to} is built in and still answers, unless you --replace.")
    hint = ". --replace imports the skipped ones too" if skipped else ""
    print(f"{imported} imported, {skipped} skipped, {bad} bad{hint}")
    raise typer.Exit(1 if bad else 0)


def _lines(remarks: "list[Remark]") -> list[str]:
    return [f"{remark.record}: {remark.text}" for remark in sorted(set(remarks))]


def _print_section(title: str, lines: list[str]) -> None:
    if lines:
        print(f"{title} ({len(lines):,})", *(printable(f"  {line}") for line in lines), sep="\n")
        print()


def _print_coverage(report: "Report") -> None:
    written = f"Messages of {report.coverage_ref} with a record" if report.coverage_ref else ""
    print("Coverage by area")
    print(f"  {'Area':<13}{'Records':>8}{'Pins confirmed':>17}   {written}".rstrip())
    for area, each in report.coverage.items():
        pins = f"{each.confirmed_pins:>9} of {each.pins:>4}"
        share = f"{each.written_messages:>4} of {each.messages:>4}" if written else ""
        if each.messages:
            share += f"{each.written_messages / each.messages:>6.0%}"
        print(f"  {area:<13}{each.records:>8}{pins}   {share}".rstrip())
    print()
