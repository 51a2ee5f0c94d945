"""The answer to a paste: its diagnosis, a check of any state row in it, or suggestions."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from bot.diagnose import wording
from bot.diagnose.cleaning import clean
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis, Finding
from bot.diagnose.paste import HEAD_CHARS
from bot.reading.exports import plain_logs
from bot.reading.files import Text
from bot.reading.terminal import plain_lines

if TYPE_CHECKING:
    from bot.statecheck import StateReport

LOGGED_ROW = "restored cdc backfill state:"
MAX_LOGGED_CHARS = 20 * 2**20


@dataclass(frozen=True)
class Answer:
    diagnosis: Diagnosis
    # Without key values.
    row_check: "StateReport | None" = None
    # Only for someone who asked, and only if there is no finding.
    suggestions: list[Finding] = field(default_factory=list)
    # The start of what was read.
    head: str = ""

    def to_json(self) -> dict[str, Any]:
        return self.diagnosis.to_json() | {
            "row_check": self.row_check.to_json() if self.row_check else None,
            "suggestions": [wording.title(finding.entry) for finding in self.suggestions],
        }


def answer(
    diagnoser: Diagnoser,
    texts: Iterable[Text],
    unread: list[str],
    release: str | None = None,
) -> Answer:
    """`unread` gathers what is passed over as the texts are read."""
    rows = LoggedRows()
    heads: list[str] = []

    def watched(chunk: str) -> str:
        if len(heads) < 2 and chunk.strip():
            heads.append(chunk[:HEAD_CHARS])
        rows.note(chunk)
        return chunk

    logs = (Text(map(watched, log.chunks), log.name) for log in plain_logs(texts, unread))
    diagnosis = diagnoser.diagnose_logs(logs, unread, release)
    row_check = _check_rows(rows, diagnosis) if diagnosis.findings and rows.lines else None
    return Answer(diagnosis, row_check, head="\n".join(heads))


def with_suggestions(found: Answer, diagnoser: Diagnoser) -> Answer:
    """For someone who asked."""
    if found.diagnosis.findings:
        return found
    return replace(found, suggestions=diagnoser.suggest(found.head, found.diagnosis.release))


class LoggedRows:
    """The distinct state rows of a log. A recovery loop logs the same row at each attempt."""

    def __init__(self) -> None:
        self.lines: dict[str, str] = {}
        self._size = 0

    def note(self, chunk: str) -> None:
        for line in chunk.split("\n") if LOGGED_ROW in chunk else ():
            before, marker, row = line.partition(LOGGED_ROW)
            # Past the state check's limit it refuses them all, so no more need be kept.
            if marker and self._size <= MAX_LOGGED_CHARS:
                key = before[-12:] + row
                self._size += 0 if key in self.lines else len(line)
                self.lines.setdefault(key, line)


def is_about_state(finding: Finding) -> bool:
    """True for errors that a dump of backfill state can say more about."""
    if finding.record:
        return {"backfill", "state"} <= set(finding.record.tags)
    path = finding.location.path if finding.location else ""
    return "backfill" in path and ("state" in path or path.endswith("backfill/utils.rs"))


def row_check_words(answer: Answer) -> str:
    report = answer.row_check
    if report is None:
        return ""
    said = [f"{report.headline}.", report.cause or ""]
    said += [f"`{p.column}` is {p.found}; expected {p.expected}." for p in report.problems[:3]]
    if report.verdict == "ok":
        said.append("So the row that failed is probably another actor's.")
    return " ".join(filter(None, said))


def _check_rows(rows: LoggedRows, diagnosis: Diagnosis) -> "StateReport | None":
    from bot import statecheck

    with suppress(statecheck.UnknownRelease):
        text = clean(plain_lines("\n".join(rows.lines.values())))
        report = statecheck.check_logged_rows(text, diagnosis.release)
        # Beside an unrelated error, a row that is fine is not worth a line of the card.
        if report and (report.verdict == "invalid" or is_about_state(diagnosis.findings[0])):
            return report.without_keys()
    return None
