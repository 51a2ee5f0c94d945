"""An answer laid out for the terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from bot.answer import Answer, row_check_words
from bot.diagnose import wording
from bot.diagnose.model import Diagnosis, Finding

MAX_WIDTH = 100
LABEL_WIDTH = 11
MAX_OTHER_SITES = 5

# The text, and whether it is a heading.
Line = tuple[str, bool]


def answer_lines(answer: Answer) -> Iterator[Line]:
    diagnosis = answer.diagnosis
    yield from ((line, False) for line in diagnosis.unread)
    if not diagnosis.findings:
        yield from _unknown(answer)
        return
    if len(diagnosis.findings) > 1:
        yield from _summary(diagnosis)
    finding = diagnosis.findings[0]
    yield wording.headline(finding), True
    yield from ((line, False) for line in _explanation(answer, finding))


def why_lines(answer: Answer) -> Iterator[Line]:
    yield "", False
    yield "Why", True
    for about, reason in answer.diagnosis.why:
        yield from ((line, False) for line in _field(f"  {about}", f"{reason.rule}: {reason.text}"))
    yield f"  So it {'would' if answer.diagnosis.confident else 'would not'} speak unasked.", False


def _unknown(answer: Answer) -> Iterator[Line]:
    yield "I don't know this one.", True
    if unknown := answer.diagnosis.first_unknown:
        lines = [unknown.innermost, wording.unknown_context(unknown)]
        yield from ((f"  {line}", False) for line in lines if line)
    if answer.suggestions:
        yield "The nearest that I know:", False
        yield from ((f"  {wording.title(found.entry)}", False) for found in answer.suggestions)
    if not answer.diagnosis.is_indexed:
        release = answer.diagnosis.release
        yield f"`rwbot index {release}` teaches me every message in that release.", False


def _summary(diagnosis: Diagnosis) -> Iterator[Line]:
    yield f"{len(diagnosis.findings)} distinct errors, the one that matters now first", True
    for number, finding in enumerate(diagnosis.findings, 1):
        yield f"{number:3}. {wording.headline(finding, MAX_WIDTH - 5)}", False
        yield f"     {wording.occurrences(finding)}", False
    yield "", False


def _explanation(answer: Answer, finding: Finding) -> Iterator[str]:
    repeats = (finding.count > 1 or finding.over_for) and len(answer.diagnosis.findings) == 1
    yield from filter(None, [wording.context(finding), repeats and wording.occurrences(finding)])
    yield from wording.cautions(answer.diagnosis)
    yield ""
    yield from _field("Values", wording.captured(finding))
    yield from _field("It says", wording.detail(finding))
    if record := finding.record:
        yield from _field("Meaning", record.meaning)
        yield from _field("Trigger", record.trigger)
        yield "Solutions"
        yield from _steps(finding)
    else:
        yield from _without_record(finding)
    yield from _field("State row", row_check_words(answer))
    yield from _sites(finding, answer.diagnosis)
    if others := wording.unrecognised(answer.diagnosis):
        yield f"\n{others}"


def _steps(finding: Finding) -> Iterator[str]:
    for number, step in enumerate(wording.steps(finding), 1):
        label = wording.RISK_LABELS[step.risk]
        text = (f"{label}: " if label else "") + step.text
        yield from _wrapped(f"  {number}. ", text + (f" Lost: {step.loses}" if step.loses else ""))
        if step.command:
            yield textwrap.indent(step.command, " " * 7)


def _without_record(finding: Finding) -> Iterator[str]:
    yield "There is no written answer for this one."
    if finding.location and finding.is_site_certain:
        yield from _field("Function", finding.location.function)
    if excerpt := finding.excerpt:
        yield f"\n{textwrap.indent(excerpt, '  ')}\n"
    if (outer := finding.written_outer) and outer.record:
        yield from _field("Around it", f"“{wording.title(outer)}”: {outer.record.meaning}")
    yield from _field("In general", f"{finding.family.title}. {finding.family.advice}")
    yield f"{'Tracker':{LABEL_WIDTH}}{wording.tracker_url(finding.entry)}"


def _sites(finding: Finding, diagnosis: Diagnosis) -> Iterator[str]:
    if location := finding.location:
        remark = wording.release_remark(finding, diagnosis)
        where = f"{wording.site_verb(finding)} {location.label} at {location.release}"
        yield f"\n{where}" + (f" ({remark})" if remark else "")
        yield location.url
    elif finding.record and finding.record.references:
        yield f"\n{finding.record.references[0].url}"
    if others := finding.locations[1:]:
        more = len(others) - MAX_OTHER_SITES
        labels = ", ".join(other.label for other in others[:MAX_OTHER_SITES])
        yield f"Also in {labels}" + (f" and {more} more" if more > 0 else "")


def _field(label: str, text: str) -> list[str]:
    return _wrapped(f"{label:{LABEL_WIDTH}}", text)


def _wrapped(lead: str, text: str) -> list[str]:
    return textwrap.wrap(
        text,
        min(MAX_WIDTH, shutil.get_terminal_size((MAX_WIDTH, 24)).columns),
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_long_words=False,
        break_on_hyphens=False,
    )
