"""The card for diagnostic output: what it shows, and the playbook that goes on from there."""

from collections.abc import Iterator

from bot.answer import Answer
from bot.evidence.outputs import Output
from bot.present import output_wording as words
from bot.present import playbook, wording
from bot.present.buttons import Action, Button, PlaybookRef, open_button
from bot.present.sections import (
    Card,
    Heading,
    Pasted,
    Section,
    Strong,
    aside,
    buttons,
    card,
    paragraph,
)
from bot.text import counted, shorten

MAX_FAILURES = 3


def output_card(answer: Answer) -> Card:
    output, ref = answer.output, playbook_ref(answer)
    assert output
    mark = "🔴" if output.is_trouble else "🟡" if output.lead or words.has_gaps(output) else "🟢"
    return card(
        "output",
        "What the diagnostic output shows",
        Heading(Pasted(f"{mark} {words.headline(output)}")),
        aside(wording.FROM_A_PICTURE) if answer.is_from_picture else None,
        paragraph(words.meaning(output), label="Meaning"),
        *findings(output),
        *_errors(answer),
        way_on(answer),
        aside(Pasted(" ".join(answer.diagnosis.unread))),
        buttons(
            Button("This fixed it", Action.NOTE_PLAYBOOK, ref),
            Button("Wrong playbook", Action.WRONG_PLAYBOOK, ref, question=playbook.WITHDRAW),
        )
        if ref
        else None,
    )


def findings(output: Output) -> Iterator[Section | None]:
    """These also go on the card of an error that came with the output."""
    for label, lines in words.parts(output):
        yield paragraph(Pasted("\n".join(filter(None, lines))), label=label)


def way_on(answer: Answer) -> Section | None:
    ref, book = playbook_ref(answer), answer.playbook
    if not (ref and book):
        return None
    return paragraph(f"🧭 {book.title}", label="Playbook", button=playbook.start_button(book, ref))


def playbook_ref(answer: Answer) -> PlaybookRef | None:
    if answer.playbook is None:
        return None
    lead = answer.output.lead if answer.output and answer.walk else None
    return PlaybookRef(
        release=answer.diagnosis.release,
        playbook=answer.playbook.id,
        picks=tuple(turn.pick for turn in answer.walk.turns if turn.pick) if answer.walk else (),
        names=lead.names if lead and not answer.is_from_picture else {},
        shown=shorten(words.headline(answer.output), 150) if answer.output and lead else "",
    )


def _errors(answer: Answer) -> Iterator[Section | None]:
    diagnosis = answer.diagnosis
    # A pod's `OOMKilled` is an error too, and has been said. Those of a log have times.
    has_pods = bool(answer.output and answer.output.pods)
    errors = [f for f in diagnosis.findings if not f.near and (f.first_seen or not has_pods)]
    yield paragraph(Strong("Errors in it")) if errors else None
    for finding in errors[:MAX_FAILURES]:
        said = f"{wording.headline(finding, 100)} ({wording.occurrences(finding)})"
        yield paragraph(Pasted(said), button=open_button(finding, diagnosis.release))
    yield aside(f"… and {len(errors) - MAX_FAILURES} more.") if errors[MAX_FAILURES:] else None
    if unknown := diagnosis.first_unknown:
        count, said = counted(diagnosis.unrecognised, "error"), shorten(unknown.innermost, 160)
        yield aside(Pasted(f"Not recognised: {count}, ending in “{said}”"))
