"""The check of the backfill state rows that RisingWave logged beside an error."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.diagnose.cleaning import clean
from bot.diagnose.model import Diagnosis, Finding
from bot.reading.terminal import plain_lines

if TYPE_CHECKING:
    from bot.statecheck import StateReport

MARKER = "restored cdc backfill state:"
# The state check refuses more than this, so no more need be kept.
MAX_CHARS = 20 * 2**20
SECONDS = 20


@dataclass(frozen=True)
class RowCheck:
    # Without key values.
    report: "StateReport"


class LoggedRows:
    """The distinct state rows of a log. A recovery loop logs the same row at each attempt."""

    def __init__(self) -> None:
        self.lines: dict[str, str] = {}
        self._size = 0

    def note(self, chunk: str) -> None:
        for line in chunk.split("\n") if MARKER in chunk else ():
            before, marker, row = line.partition(MARKER)
            # The end of the module's name tells plain CDC from parallel.
            if marker and self._size <= MAX_CHARS and (key := before[-12:] + row) not in self.lines:
                self.lines[key] = line
                self._size += len(line)

    def check(self, diagnosis: Diagnosis) -> RowCheck | None:
        from bot import statecheck

        with suppress(statecheck.UnknownRelease):
            text = clean(plain_lines("\n".join(self.lines.values())))
            report = statecheck.check_logged_rows(text, diagnosis.release)
            # Beside an unrelated error, a row that is fine is not worth a line of the card.
            if report and (report.verdict == "invalid" or is_about_state(diagnosis.findings[0])):
                return RowCheck(report.without_keys())
        return None


def is_about_state(finding: Finding) -> bool:
    """True for errors that a dump of backfill state can say more about."""
    if finding.record:
        return {"backfill", "state"} <= set(finding.record.tags)
    path = finding.location.path if finding.location else ""
    return "backfill" in path and ("state" in path or path.endswith("backfill/utils.rs"))
