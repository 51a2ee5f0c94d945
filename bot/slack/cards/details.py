"""The rest of what is known of an error: for the Details button, and for questions in a thread."""

from collections.abc import Iterator

from bot import releases
from bot.catalog.record import Record
from bot.diagnose import wording
from bot.diagnose.model import Diagnosis, Finding
from bot.slack.cards import blocks, error
from bot.slack.cards.blocks import Card, Json, escape
from bot.slack.cards.error import Recalled

MAX_SITES = 12

_ORIGINS = {
    "model-written": "Model-written",
    "team-written": "Written by your team",
    "imported": "Imported",
}


def details(finding: Finding) -> list[Json | None]:
    record = finding.record
    return [
        _heading(finding),
        *(_record(record, finding) if record else ()),
        _family(finding),
        *_source(finding),
        blocks.small(_provenance(record, finding)) if record else None,
    ]


def why_card(finding: Finding, recalled: Recalled) -> Card:
    record = finding.record
    if record is None:
        return source_card(finding, "I have no written answer, so I can only show the code.")
    return _card(
        finding,
        blocks.titled("Meaning", [record.meaning]),
        blocks.titled("Trigger", [record.trigger]),
        blocks.titled("Common situations", record.situations),
        _known_bugs(record),
        error.seen_before(recalled),
    )


def steps_card(finding: Finding, recalled: Recalled) -> Card:
    notes = error.note_blocks(recalled.notes)
    if record := finding.record:
        return _card(finding, *notes, *error.step_blocks(finding), *_example_fix(record))
    search = blocks.link(wording.tracker_url(finding.entry), "Search RisingWave's tracker")
    said = "I have no written steps for this one."
    advice = f"*General advice*  {escape(finding.family.advice)}"
    return _card(finding, *notes, blocks.section(f"{said}\n{advice}\n{search}"))


def source_card(finding: Finding, lead: str = "", diagnosis: Diagnosis | None = None) -> Card:
    if finding.location is None:
        lead = f"{lead} This message is not RisingWave's own, and I know no site for it.".strip()
    return _card(
        finding,
        blocks.section(escape(lead)) if lead else None,
        blocks.code(finding.location.excerpt if finding.location else ""),
        error.source_line(finding, diagnosis),
    )


def _card(finding: Finding, *body: Json | None) -> Card:
    return blocks.card("follow-up", wording.title(finding.entry), [_heading(finding), *body])


def _heading(finding: Finding) -> Json:
    """Without values: an answer to a question stays when the paste is deleted."""
    return blocks.literal(wording.title(finding.entry, wording.MAX_HEADLINE_CHARS), bold=True)


def _record(record: Record, finding: Finding) -> Iterator[Json | None]:
    yield blocks.quiet(" · ".join([f"Severity: {record.severity}", *record.tags]))
    yield blocks.titled("Meaning", [record.meaning])
    yield blocks.titled("Trigger", [record.trigger])
    yield blocks.titled("Common situations", record.situations)
    yield from error.step_blocks(finding)
    yield from _example_fix(record)
    yield blocks.titled("Prevention", record.prevention)
    yield _known_bugs(record)
    yield blocks.listed("References", [blocks.link(r.url, r.title) for r in record.references])
    others = [m.template for m in record.messages if m.template != finding.entry.template]
    yield blocks.titled("Also worded", others)


def _example_fix(record: Record) -> Iterator[Json]:
    if fix := record.example_fix:
        before = f"Instead of\n{blocks.fenced(fix.before)}\nuse\n" if fix.before else ""
        yield blocks.section(f"*Example fix*\n{before}{blocks.fenced(fix.after)}")


def _known_bugs(record: Record) -> Json | None:
    lines = [
        blocks.link(releases.issue_url(bug.issue), f"risingwave#{bug.issue}")
        + (f", fixed in {bug.fixed_in}" if bug.fixed_in else "")
        for bug in record.known_bugs
    ]
    return blocks.listed("Known bugs", lines)


def _family(finding: Finding) -> Json | None:
    return blocks.titled(f"Background: {finding.family.title}", [finding.family.background])


def _source(finding: Finding) -> Iterator[Json | None]:
    sites = [
        f"{blocks.link(site.url, site.label)} at {escape(site.release)}"
        + (f", in `{escape(site.function)}`" if site.function else "")
        for site in finding.locations[:MAX_SITES]
    ]
    yield blocks.listed("Source", sites)
    yield blocks.code(finding.excerpt)


def _provenance(record: Record, finding: Finding) -> str:
    provenance = record.provenance
    checked = "checked against the source" if provenance.verified else "unverified"
    whose = "Team record" if finding.entry.from_team else "Record"
    said = f"{whose} `{record.id}` · {_ORIGINS[provenance.origin]}, {checked}"
    return escape(f"{said} · {provenance.note}" if provenance.note else said)
