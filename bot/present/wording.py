"""A finding in words."""

import re
from datetime import UTC, datetime, timedelta

from bot import releases
from bot.catalog import template
from bot.catalog.entry import component_of
from bot.catalog.record import Area
from bot.diagnose.model import Diagnosis, Doubt, Finding, Standing
from bot.present.sections import Link, Section, paragraph
from bot.text import counted, shorten

MAX_HEADLINE_CHARS = 200
MAX_DETAIL_CHARS = 220
FROM_A_PICTURE = "Read from a picture: check its names and numbers. I filled no command from it."

_AREA_NAMES = {Area.CDC: "CDC", Area.DDL: "DDL", Area.SQL: "SQL", Area.OTHER: ""}
_MARKS = {"critical": "🔴", "error": "🟠", "warning": "🟡"}
_STANDINGS = {
    Standing.LIVE: "still failing at the log's end",
    Standing.CONSEQUENCE: "follows from another failure",
    Standing.ACCOMPANYING: "began with another failure",
    Standing.RECOVERED: "stopped {} before the log's end, and the cluster recovered",
    Standing.ENDED: "stopped {} before the log's end",
    Standing.CHRONIC: "chronic: it runs through the log",
    Standing.WARNING: "only a warning",
    Standing.REFUSED: "a refused statement",
    Standing.HARMLESS: "harmless to jobs",
}
_DOUBTS = {
    Doubt.NO_TIMES: "The text has no times, so I cannot tell which error came first.",
    Doubt.NOTHING_LIVE: "Nothing is failing at the log's end. This is the latest failure.",
    Doubt.SEVERAL_LIVE: "Another failure is still going too, and I see no link between them.",
    Doubt.ONLY_A_WARNING: "The log shows no cause. This warning came just before, and may be it.",
    Doubt.UNKNOWN_CAUSE: "What matters now may be an error that I don't know, quoted below.",
}
# `Error { code: "SlowDown", message: "Slow down." }` and `{"message":"Slow down."}`, maybe cut.
_MESSAGE_IN_A_STRUCT = re.compile(r'\{[^{}]{0,200}?\b(?:message|msg|errmsg|reason)"?: ?"([^"]{4,})')
_CODE_IN_A_STRUCT = re.compile(r' ?\{ ?"?(?:code|kind)"?: ?"?(\w+)"?')
_STRUCT = re.compile(r"\{[^{}]{30,}(?:\}|$)")
_LEFTOVERS = re.compile(r'"?(?:, ?"\w+": ?[^{}]*|\s*)[}\]]+[\s}\],]*$')


def severity(finding: Finding) -> str:
    if finding.is_panic:
        return "critical"
    if finding.standing in (Standing.WARNING, Standing.HARMLESS):
        return "warning"
    recorded = finding.record.severity if finding.record else "error"
    # A bad message is a warning while it is skipped, and an error once it stops the source.
    return (
        "error"
        if recorded == "warning" and finding.standing is Standing.LIVE and finding.subject
        else recorded
    )


def mark(finding: Finding) -> str:
    return _MARKS[severity(finding)]


def headline(finding: Finding, limit: int = MAX_HEADLINE_CHARS) -> str:
    return shorten(without_debris(template.filled(finding.entry.template, finding.values)), limit)


def detail(finding: Finding) -> str:
    """What the paste says beyond the headline."""
    said, known = without_debris(finding.detail), headline(finding)
    if said.rstrip("…") in known:
        return ""
    known = known.rpartition(" ")[0] if known.endswith("…") else known
    return shorten(said.replace(known, "…"), MAX_DETAIL_CHARS)


def without_debris(text: str) -> str:
    """The words of a message that was printed as JSON or as a Rust struct."""
    if text.count("}") + text.count("]") > text.count("{") + text.count("["):
        text = _LEFTOVERS.sub("", text)
    if message := _MESSAGE_IN_A_STRUCT.search(text):
        before = text[: text.index("{")].rstrip(" :,(")
        code = _CODE_IN_A_STRUCT.search(text, 0, message.start(1))
        return ": ".join(filter(None, [before, code and code[1], message[1]]))
    if code := _CODE_IN_A_STRUCT.search(text):
        return f"{text[: code.start()]}: {code[1]}"
    return _STRUCT.sub("{…}", text)


def context(finding: Finding) -> str:
    """Such as `CDC · from PostgreSQL · source orders (12) · compute-0`."""
    record, location, subject = finding.record, finding.location, finding.subject
    parts = ["Panic"] * finding.is_panic
    if record and record.area in (Area.SOURCE, Area.SINK) and (subject or finding.facts.role):
        # A Kafka error is filed under sources, and a sink can have it too.
        parts += [] if subject else [" or ".join(sorted(finding.facts.role)).capitalize()]
    elif record:
        parts.append(_AREA_NAMES.get(record.area, record.area.replace("-", " ").capitalize()))
    elif location and len({component_of(other.path) for other in finding.locations}) == 1:
        is_panic = finding.is_panic or (finding.is_site_certain and location.kind == "panic")
        parts = [f"{'Panic' if is_panic else 'Raised'} in {component_of(location.path)}"]
    if finding.entry.third_party:
        parts.append(f"from {finding.entry.third_party}")
    if subject:
        both = f"{subject.name} ({subject.id})" if subject.name and subject.id else ""
        parts.append(f"{subject.kind} {both or subject.name or subject.id}")
    if pods := finding.pods:
        parts.append(
            pods[0] + (f", then {counted(len(pods) - 1, 'other pod')}" if pods[1:] else "")
        )
    return " · ".join(filter(None, parts))


def occurrences(finding: Finding) -> str:
    """Such as `12 times, 2026-03-01 10:15:02 to 10:19:40, still failing at the log's end`."""
    first, last = finding.first_seen, finding.last_seen
    parts = ["once" if finding.count == 1 else f"{finding.count:,} times"]
    if first and last:
        until = f"{last:%H:%M:%S}" if last.date() == first.date() else _time(last)
        parts.append(_time(first) + (f" to {until}" if _time(last) != _time(first) else ""))
    if standing := finding.standing or (Standing.CONSEQUENCE if finding.is_symptom else None):
        said = _STANDINGS[standing].format(span(finding.over_for or timedelta()))
        is_lone = standing is Standing.LIVE and finding.count == 1
        parts.append("with no recovery by the log's end" if is_lone else said)
    return ", ".join(parts)


def cautions(diagnosis: Diagnosis) -> list[str]:
    """What the reader should know before trusting the rest."""
    finding, said = diagnosis.findings[0], []
    is_explained = diagnosis.doubt is Doubt.UNKNOWN_CAUSE or finding.standing is Standing.HARMLESS
    if diagnosis.is_resolved:
        said.append("This alert says that it is resolved.")
    elif not (finding.confident or is_explained):
        said.append("Not sure: the text is short, or shows no sign of RisingWave.")
    if diagnosis.doubt:
        said.append(_DOUBTS[diagnosis.doubt])
    if finding.from_picture:
        said.append(FROM_A_PICTURE)
    if finding.near:
        said.append("Near match: your text differs a little from this message.")
    if finding.is_symptom or finding.standing is Standing.CONSEQUENCE:
        said.append("This usually follows from another failure, which the text does not show.")
    if finding.entry.panic_file:
        said.append("Known by its file only: the panic's message is not one that I know.")
    if (record := finding.record) and finding.entry.from_team:
        is_unchecked = record.provenance.origin == "imported" and not record.provenance.verified
        said.append(
            "From your team's records" + (": imported, unverified." if is_unchecked else ".")
        )
    return said


def day(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d}"


def span(length: timedelta) -> str:
    minutes = round(length.total_seconds() / 60)
    if minutes < 120:
        return counted(minutes, "minute")
    return counted(minutes // 60, "hour") if minutes < 48 * 60 else counted(length.days, "day")


def _time(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S}"


def escalation(label: str, tracker: str = f"{releases.REPOSITORY}/issues") -> Section | None:
    return paragraph(
        "Save the logs of every node from before the trouble began, and meta's report from "
        "`/api/monitor/diagnose/` on port 5691. Then ",
        Link(tracker, "search RisingWave's tracker"),
        ", and ask in ",
        Link(releases.COMMUNITY, "its Slack"),
        " or through your support contract.",
        label=label,
    )
