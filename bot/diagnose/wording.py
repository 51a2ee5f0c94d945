"""A finding in words, so that the terminal and Slack say the same thing in their own layouts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot import releases
from bot.catalog import template
from bot.catalog.entry import Entry, component_of
from bot.catalog.record import Area, Risk
from bot.diagnose.model import Diagnosis, Doubt, Finding, Standing, Unknown
from bot.text import counted, shorten

MAX_HEADLINE_CHARS = 260
MAX_CHAIN_LINKS = 3

_SAFE_TO_QUOTE = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.]{0,62}")
_BLANK = re.compile(r"<(\w+)>")
_AREA_NAMES = {Area.CDC: "CDC", Area.DDL: "DDL", Area.SQL: "SQL"}
RISK_LABELS = {
    Risk.READ_ONLY: "",
    Risk.CHANGES_CLUSTER: "Makes a change",
    Risk.INTERRUPTS: "Pauses or restarts work",
    Risk.DESTRUCTIVE: "⚠ Destructive",
}
_STANDINGS = {
    Standing.LIVE: "still failing at the log's end",
    Standing.CONSEQUENCE: "follows from another failure",
    Standing.ACCOMPANYING: "began with another failure",
    Standing.RECOVERED: "recovered {} before the log's end",
    Standing.ENDED: "stopped {} before the log's end",
    Standing.CHRONIC: "chronic, it runs through the log",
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


@dataclass(frozen=True)
class Step:
    risk: Risk
    text: str
    command: str | None
    loses: str | None


def title(entry: Entry, limit: int = 120) -> str:
    """The message with no value from any paste."""
    return _filled(entry, (), limit)


def headline(finding: Finding, limit: int = MAX_HEADLINE_CHARS) -> str:
    return _filled(finding.entry, finding.values, limit)


def context(finding: Finding) -> str:
    """Where in RisingWave it happened, and under which other messages."""
    record, location, subject = finding.record, finding.location, finding.subject
    parts = ["Panic"] * finding.is_panic
    if record:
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
    if finding.chain:
        parts.append(f"root cause under “{_briefly(finding.chain)}”")
    return " · ".join(parts)


def unknown_context(unknown: Unknown) -> str:
    return f"The innermost message, under “{_briefly(unknown.chain)}”" if unknown.chain else ""


def unrecognised(diagnosis: Diagnosis) -> str:
    """What else went wrong, for a paste that also has known errors."""
    if diagnosis.first_unknown is None:
        return ""
    which = "such as " if diagnosis.unrecognised > 1 else ""
    said = shorten(diagnosis.first_unknown.innermost, 160)
    return f"Not recognised: {counted(diagnosis.unrecognised, 'more error')}, {which}“{said}”"


def detail(finding: Finding) -> str:
    return "" if finding.detail in headline(finding) else finding.detail


def captured(finding: Finding) -> str:
    """The values that have names, which the headline alone would not tell apart."""
    names = set(template.split(finding.entry.template)[1])
    values = finding.named_values.items()
    return " · ".join(
        f"{name} {value}" for name, value in values if name in names and len(value) < 25
    )


def cautions(diagnosis: Diagnosis) -> list[str]:
    """What the reader should know before trusting the rest."""
    finding = diagnosis.findings[0]
    record, said = finding.record, []
    if diagnosis.is_resolved:
        said.append("This alert says that it is resolved.")
    elif not (
        finding.confident
        or diagnosis.doubt is Doubt.UNKNOWN_CAUSE
        or finding.standing is Standing.HARMLESS
    ):
        said.append("Not sure: the text is short, or shows no sign of RisingWave.")
    if diagnosis.doubt:
        said.append(_DOUBTS[diagnosis.doubt])
    if finding.near:
        said.append("Near match: your text differs a little from this message.")
    if finding.is_symptom:
        said.append("This usually follows from another failure. Look for an earlier error.")
    if finding.entry.panic_file:
        said.append("Known by its file only: the panic's message is not one that I know.")
    if record and finding.entry.from_team:
        is_unchecked = record.provenance.origin == "imported" and not record.provenance.verified
        said.append(
            "From your team's records" + (": imported, unverified." if is_unchecked else ".")
        )
    return said


def release_remark(finding: Finding, diagnosis: Diagnosis | None = None) -> str:
    """Why a link is not at the release that was asked about, or has no line."""
    location = finding.location
    if location is None:
        return ""
    if diagnosis and not diagnosis.is_indexed and location.release != diagnosis.release:
        return f"{diagnosis.release} is not indexed"
    if finding.absent_from_release:
        return f"this message is not in {finding.release}"
    if location.line is None:
        return "no line, as the paste's release is unknown"
    return ""


def site_verb(finding: Finding) -> str:
    if finding.entry.third_party:
        return "Passed on near" if finding.is_site_certain else "One place that passes it on:"
    if finding.is_site_certain or len(finding.locations) == 1:
        return "Raised at"
    return f"Raised at one of {len(finding.locations)} places, such as"


def steps(finding: Finding) -> list[Step]:
    safe = {
        name: value
        for name, value in finding.named_values.items()
        if _SAFE_TO_QUOTE.fullmatch(value)
    }

    def filled(command: str | None) -> str | None:
        return command and _BLANK.sub(lambda blank: safe.get(blank[1], blank[0]), command)

    # A destructive command keeps its blanks, so that running it takes a moment's thought.
    return [
        Step(s.risk, s.text, s.command if s.loses else filled(s.command), s.loses)
        for s in (finding.record.solutions if finding.record else [])
    ]


def tracker_url(entry: Entry) -> str:
    """A search for the message's longest constant piece, so that no value leaves the team."""
    phrase = entry.panic_file or max(template.split(entry.template)[0], key=len)
    return releases.tracker_search_url(" ".join(phrase.split()[:12]).strip(" :,`'(["))


def occurrences(finding: Finding) -> str:
    """Such as `12 times, 2026-03-01 10:15:02 to 10:19:40, still failing at the log's end`."""
    first, last = finding.first_seen, finding.last_seen
    parts = ["once" if finding.count == 1 else f"{finding.count:,} times"]
    if first and last:
        parts.append(_time(first))
        if _time(last) != _time(first):
            parts[-1] += (
                f" to {last:%H:%M:%S}" if last.date() == first.date() else f" to {_time(last)}"
            )
    if standing := finding.standing or (Standing.CONSEQUENCE if finding.is_symptom else None):
        parts.append(_STANDINGS[standing].format(_span(finding.over_for or timedelta())))
    return ", ".join(parts)


def _span(span: timedelta) -> str:
    minutes = round(span.total_seconds() / 60)
    if minutes < 120:
        return counted(minutes, "minute")
    return counted(minutes // 60, "hour") if minutes < 48 * 60 else counted(span.days, "day")


def _briefly(chain: Sequence[str]) -> str:
    if len(chain) > MAX_CHAIN_LINKS:
        chain = [chain[0], "…", *chain[-(MAX_CHAIN_LINKS - 1) :]]
    return " › ".join(chain)


def _time(time: datetime) -> str:
    return f"{time:%Y-%m-%d %H:%M:%S}"


def _filled(entry: Entry, values: tuple[str, ...], limit: int) -> str:
    pieces, names = template.split(entry.template)
    given = [*values, *[""] * (len(names) - len(values))]
    blanks = [
        value or (f"‹{name}›" if name else "…") for value, name in zip(given, names, strict=False)
    ]
    text = "".join(piece + blank for piece, blank in zip(pieces, [*blanks, ""], strict=True))
    # A last line that is all placeholder is a hint or a link, which pastes are stripped of.
    text = re.sub(r"\n\s*(?:…|‹\w+›)$", "", text)
    return shorten(" ".join(text.split()), limit)
