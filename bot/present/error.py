"""The error card: what broke and where, then what to do. The rest comes after."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.answer import Answer
from bot.diagnose.model import Diagnosis, Finding
from bot.evidence.state_row import is_about_state
from bot.evidence.upgrade import Upgrade
from bot.present import memory as remembered
from bot.present import sites, wording
from bot.present.buttons import Action, Button, ErrorRef, open_button
from bot.present.evidence import evidence_sections
from bot.present.memory import Memory
from bot.present.sections import (
    Card,
    Heading,
    Link,
    Pasted,
    Section,
    Span,
    Strong,
    aside,
    buttons,
    card,
    code,
    joined,
    paragraph,
    quote,
)
from bot.present.steps import steps_for
from bot.present.upgrade import assumption, report_button
from bot.text import counted, shorten

MAX_OTHER_ERRORS = 5
MAX_STEPS = 6
MAX_PROSE = 900

_WITHDRAW = "Withdraw this card? It is removed, and listed as a wrong match to be mended."


@dataclass(frozen=True)
class Audience:
    # Only its asker sees it, so it has a Share button.
    is_private: bool = False
    shared_by: str = ""
    # A terminal has room for every step and every error.
    has_room: bool = False


def error_card(answer: Answer, memory: Memory, audience: Audience, related: int = 0) -> Card:
    diagnosis, finding, record = answer.diagnosis, answer.finding, answer.finding.record
    steps = steps_for(finding, diagnosis.release)
    shown = steps if audience.has_room else steps[:MAX_STEPS]
    return card(
        "summary" if len(diagnosis.findings) > 1 else "record" if record else "source",
        finding.entry.title,
        heading(finding),
        aside(Pasted("\n".join([_context(diagnosis), *wording.cautions(diagnosis)]))),
        quote(wording.detail(finding)),
        paragraph(shorten(record.meaning, MAX_PROSE), label="Meaning") if record else None,
        *remembered.notes(memory.notes),
        paragraph(*_team_links(finding), label="Your team's runbook"),
        *evidence_sections(answer),
        *(shown or _unwritten(finding)),
        aside(f"Details has {counted(len(steps) - len(shown), 'more step')}.")
        if steps != shown
        else None,
        paragraph(shorten(record.trigger, MAX_PROSE), label="Trigger") if record else None,
        *remembered.older_notes(memory),
        remembered.earlier_in_thread(memory),
        *_other_errors(diagnosis, audience),
        sites.source_line(finding, diagnosis),
        assumption(answer),
        remembered.seen_before(memory),
        aside(Pasted(" ".join(diagnosis.unread))),
        aside(Pasted(audience.shared_by and f"Shared by {audience.shared_by}")),
        _buttons(answer, related, audience),
    )


def heading(finding: Finding) -> Heading:
    return Heading(Pasted(f"{wording.mark(finding)} {wording.headline(finding)}"))


def general_advice(finding: Finding) -> Section | None:
    family = finding.family
    said = f"({family.title.lower()}) {family.advice} "
    return paragraph(said, sites.tracker_link(finding), label="General advice")


def _team_links(finding: Finding) -> list[Span]:
    links = [Link(link.url, link.title) for link in finding.entry.team_links]
    return joined(links, ", ")


def _context(diagnosis: Diagnosis) -> str:
    finding = diagnosis.findings[0]
    # One pasted line is "once, still failing at the log's end", which says nothing.
    is_in_a_log = (
        finding.count > 1 or finding.over_for or (finding.first_seen and diagnosis.findings[1:])
    )
    parts = [wording.severity(finding).capitalize(), wording.context(finding)]
    return " · ".join(filter(None, [*parts, wording.occurrences(finding) if is_in_a_log else ""]))


def _unwritten(finding: Finding) -> Iterator[Section | None]:
    said = (
        "No written step fits this case."
        if finding.record
        else "I have no written answer for this one."
    )
    if finding.excerpt and finding.location:
        function = finding.location.function
        said += " This is the code that raises it" + (f", in `{function}`:" if function else ":")
    yield paragraph(said)
    yield general_advice(finding) if not finding.excerpt else code(finding.excerpt)
    if (outer := finding.written_outer) and outer.record:
        about = f"“{outer.title}”: {shorten(outer.record.meaning, MAX_PROSE)}"
        yield paragraph(about, label="Around it")
    yield general_advice(finding) if finding.excerpt else None


def _other_errors(diagnosis: Diagnosis, audience: Audience) -> Iterator[Section | None]:
    others = diagnosis.findings[1:]
    shown = others if audience.has_room else others[:MAX_OTHER_ERRORS]
    if others:
        yield paragraph(Strong("Also in this log"))
    for number, other in enumerate(shown, 2):
        said = f"{number}. {wording.headline(other, 100)} ({wording.occurrences(other)})"
        yield paragraph(Pasted(said), button=open_button(other, diagnosis.release))
    if unlisted := len(others) - len(shown):
        yield aside(f"… and {unlisted} more; `rwbot explain --file` lists them all.")
    if unknown := diagnosis.first_unknown:
        which = "such as " if diagnosis.unrecognised > 1 else ""
        count, said = counted(diagnosis.unrecognised, "more error"), shorten(unknown.innermost, 160)
        yield aside(Pasted(f"Not recognised: {count}, {which}“{said}”"))


def _buttons(answer: Answer, related: int, audience: Audience) -> Section | None:
    finding, diagnosis, fix = answer.finding, answer.diagnosis, answer.evidence_of(Upgrade)
    ref = ErrorRef.to(finding, diagnosis.release)
    share = ref.listing(diagnosis.findings[: MAX_OTHER_ERRORS + 1]).quoting(finding)
    # The messages around it are the next candidates.
    wrong = ref.model_copy(update={"chain": tuple(link[:70] for link in finding.chain[-3:])})
    return buttons(
        Button("Share", Action.SHARE_ERROR, share, is_primary=True)
        if audience.is_private
        else None,
        Button("Details", Action.DETAILS, ref.quoting(finding)),
        Button(f"Related ({related})", Action.RELATED, ref) if related else None,
        Button("Check a state row", Action.CHECK_STATE, ref) if is_about_state(finding) else None,
        None if fix and fix.certain else report_button(finding, diagnosis.release),
        Button("This fixed it", Action.ADD_NOTE, ref),
        Button(
            "Wrong match",
            Action.WRONG_MATCH,
            wrong,
            question=_WITHDRAW,
        ),
    )
