"""The rest of what is known of an error: behind the Details button, and below a terminal's card."""

from collections.abc import Iterator

from bot import releases
from bot.answer import Answer
from bot.catalog.record import Record
from bot.diagnose.model import Finding
from bot.present import sites, wording
from bot.present.error import heading
from bot.present.sections import (
    Card,
    Line,
    Link,
    Pasted,
    Section,
    aside,
    bullets,
    card,
    code,
    paragraph,
)
from bot.present.steps import steps_for

_ORIGINS = {
    "model-written": "Model-written",
    "team-written": "Written by your team",
    "imported": "Imported",
}


def details_card(answer: Answer) -> Card:
    finding, record = answer.finding, answer.finding.record
    tags = record.tags if record else []
    return card(
        "details",
        finding.entry.title,
        heading(finding),
        aside(" · ".join([f"Severity: {wording.severity(finding)}", *tags])),
        *explanation(finding),
        *steps_for(finding, answer.diagnosis.release),
        *beyond_the_card(finding),
    )


def explanation(finding: Finding) -> Iterator[Section | None]:
    if record := finding.record:
        yield paragraph(record.meaning, label="Meaning")
        yield paragraph(record.trigger, label="Trigger")


def beyond_the_card(finding: Finding, is_below_card: bool = False) -> Iterator[Section | None]:
    if record := finding.record:
        yield situations(record)
        yield from example_fix(record)
        yield bullets("Prevention", record.prevention)
        yield known_bugs(record)
        yield bullets("References", [(Link(r.url, r.title),) for r in record.references])
        others = [m.template for m in record.messages if m.template != finding.entry.template]
        yield bullets("Also worded", others)
    yield paragraph(Pasted(" › ".join(finding.chain)), label="Reported under")
    yield bullets(f"Background: {finding.family.title}", [finding.family.background])
    is_on_the_card = (
        len(finding.locations) <= sites.MAX_OTHER_SITES + 1 or finding.entry.third_party
    )
    yield None if is_on_the_card and is_below_card else bullets("Source", sites.all_sites(finding))
    yield None if is_below_card and not record else code(finding.excerpt)
    if record:
        yield aside(_provenance(record, finding))


def reasons(answer: Answer) -> Section | None:
    """The rules that chose the headline, and decided whether to speak."""
    said = [f"{about}, by {reason.rule}: {reason.text}" for about, reason in answer.diagnosis.why]
    speaks = answer.shows_trouble or answer.is_alert
    return bullets("Why", [*said, f"So it {'would' if speaks else 'would not'} speak unasked."])


def situations(record: Record) -> Section | None:
    return bullets("Common situations", record.situations)


def example_fix(record: Record) -> Iterator[Section | None]:
    if fix := record.example_fix:
        yield paragraph("Instead of" if fix.before else "Use", label="Example fix")
        yield from (code(fix.before), paragraph("use")) if fix.before else ()
        yield code(fix.after)


def known_bugs(record: Record) -> Section | None:
    lines: list[Line] = [
        (Link(releases.issue_url(bug.issue), f"risingwave#{bug.issue}"),)
        + ((f", fixed in {bug.fixed_in}",) if bug.fixed_in else ())
        for bug in record.known_bugs
    ]
    return bullets("Known bugs", lines)


def _provenance(record: Record, finding: Finding) -> str:
    provenance = record.provenance
    checked = "checked against the source" if provenance.verified else "unverified"
    whose = "Team record" if finding.entry.from_team else "Record"
    said = f"{whose} `{record.id}` · {_ORIGINS[provenance.origin]}, {checked}"
    return f"{said} · {provenance.note}" if provenance.note else said
