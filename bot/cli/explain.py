"""`rwbot explain`: the bot's answer, in the terminal."""

import gc
import json
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated

import typer

from bot.cli.inputs import opened, seekable
from bot.cli.options import RwVersion, ask_release
from bot.cli.terminal import progress, warn
from bot.errors import UserError
from bot.reading.files import MAX_LOG_BYTES, Text, TooLarge, texts_in
from bot.text import decode, encodable

if TYPE_CHECKING:
    from bot.answer import Answer
    from bot.diagnose.diagnoser import Diagnoser


def explain(
    text: Annotated[
        list[str] | None,
        typer.Argument(help="An error, a symptom or keywords. Standard input if left out."),
    ] = None,
    file: Annotated[
        Path | None, typer.Option(help="A log, an export, diagnostic output or a screenshot.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the diagnosis as JSON.")] = False,
    batch: Annotated[
        bool, typer.Option("--batch", help='JSON Lines: {"text": ...} in, a diagnosis out.')
    ] = False,
    why: Annotated[bool, typer.Option("--why", help="Also print the rules that decided.")] = False,
    rw_version: RwVersion = None,
) -> None:
    """Explain an error, summarise a log, or give the playbook for a symptom.

    Exits with 0 if it has an answer, 1 if it has none, and 2 on bad input.
    """
    from bot.answer import for_an_asker
    from bot.catalog.library import Library
    from bot.diagnose.diagnoser import Diagnoser
    from bot.evidence.cluster import open_cluster
    from bot.settings import load_settings

    if text and (file or batch):
        raise UserError("give TEXT alone, without --file or --batch")
    # Loading makes many objects and no garbage, and looking for some takes a sixth of the time.
    gc.set_threshold(200_000)
    settings = load_settings()
    cluster = open_cluster(settings)
    library = Library.open(settings, rw_version or ask_release(settings, cluster))
    for problem in library.knowledge.problems:
        warn(f"skipped {problem}")
    diagnoser = Diagnoser(library)
    if batch:
        with opened(file) as lines:
            _explain_each(diagnoser, lines)
        return
    result = _explain_text(diagnoser, " ".join(text)) if text else _explain_file(diagnoser, file)
    result = for_an_asker(result, diagnoser)
    if as_json:
        print(json.dumps(result.to_json()))
    else:
        _show(result, why)
        if cluster and not result.is_about_output:
            from bot.cli.cluster import show_live_facts

            show_live_facts(cluster, result, diagnoser)
    raise typer.Exit(0 if result.diagnosis.findings or result.playbook or result.output else 1)


def _show(result: "Answer", why: bool) -> None:
    from bot.cli.render import show
    from bot.present import details, lists, output, playbook
    from bot.present.buttons import PlaybookRef
    from bot.present.error import Audience, error_card
    from bot.present.memory import Memory
    from bot.present.sections import Section, paragraph

    sections: list[Section | None]
    if result.is_about_output:
        sections = [*output.output_card(result).sections]
        if (book := result.playbook) and (ref := output.playbook_ref(result)):
            start = playbook.head_start(result.walk) if result.walk else None
            sections += [start, *playbook.whole_path(book, ref)[2:]]
    elif result.playbooks:
        first, *others = result.playbooks
        sections = playbook.whole_path(first, PlaybookRef(release=result.diagnosis.release))
        sections += [paragraph(f"{p.title}: `rwbot explain {p.id}`", label="Or") for p in others]
        sections += [lists.choice(finding, "", "") for finding in result.suggestions]
    elif result.diagnosis.findings:
        card = error_card(result, Memory(), Audience(has_room=True))
        sections = [*card.sections, *details.beyond_the_card(result.finding, is_below_card=True)]
    else:
        sections = [*lists.unknown_card(result).sections]
    show([*sections, details.reasons(result) if why else None])


def _explain_text(diagnoser: "Diagnoser", text: str) -> "Answer":
    from bot.answer import answer

    if not text.strip():
        raise UserError("the text is empty")
    return answer(diagnoser, [Text([encodable(text)])], [])


def _explain_file(diagnoser: "Diagnoser", path: Path | None) -> "Answer":
    from bot.answer import answer

    with (
        opened(path) as stream,
        seekable(stream, MAX_LOG_BYTES) as file,
        progress("Reading") as bar,
    ):
        if not file.seek(0, 2):
            raise UserError("it is empty")
        unread: list[str] = []
        return answer(diagnoser, texts_in(file, unread, on_progress=bar), unread)


def _explain_each(diagnoser: "Diagnoser", lines: IO[bytes]) -> None:
    from bot.answer import for_an_asker

    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            result = for_an_asker(_explain_text(diagnoser, _text_field(line)), diagnoser).to_json()
        except UserError as error:
            result = {"confident": False, "findings": [], "error": f"line {number}: {error}"}
        print(json.dumps(result), flush=True)


def _text_field(line: bytes) -> str:
    if len(line) > MAX_LOG_BYTES:
        raise TooLarge(MAX_LOG_BYTES)
    try:
        text = json.loads(decode(line))["text"]
    except (ValueError, KeyError, TypeError, RecursionError):
        text = None
    if not isinstance(text, str):
        raise UserError('expected a JSON object with a string in "text"')
    return text
