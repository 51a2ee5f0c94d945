"""The answer to a paste: its diagnosis, and what else is known of the case."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from bot.catalog.playbook import Playbook
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis, Finding
from bot.diagnose.paste import HEAD_CHARS
from bot.diagnose.symptoms import Route
from bot.evidence import state_row
from bot.evidence.providers import Provider, gather
from bot.evidence.state_row import LoggedRows, RowCheck
from bot.reading.exports import plain_logs
from bot.reading.files import Text

T = TypeVar("T")


@dataclass(frozen=True)
class Answer:
    diagnosis: Diagnosis
    evidence: tuple[object, ...] = ()
    # Only for someone who asked, and only if there is no finding.
    suggestions: tuple[Finding, ...] = ()
    # The start of what was read.
    head: str = ""
    # For trouble with no error text.
    route: Route = field(default_factory=Route)

    @property
    def playbooks(self) -> tuple[Playbook, ...]:
        return self.route.playbooks

    @property
    def is_alert(self) -> bool:
        return self.route.is_alert

    @property
    def finding(self) -> Finding:
        return self.diagnosis.findings[0]

    def evidence_of(self, kind: type[T]) -> T | None:
        return next((item for item in self.evidence if isinstance(item, kind)), None)

    def to_json(self) -> dict[str, Any]:
        row_check = self.evidence_of(RowCheck)
        return self.diagnosis.to_json() | {
            "row_check": row_check and row_check.report.to_json(),
            "confident": self.diagnosis.confident or self.is_alert,
            "playbook": self.playbooks[0].id if self.playbooks else None,
            "suggestions": [finding.entry.title for finding in self.suggestions],
        }


def answer(
    diagnoser: Diagnoser, texts: Iterable[Text], unread: list[str], release: str | None = None
) -> Answer:
    """`unread` gathers what is passed over as the texts are read."""
    rows = LoggedRows()
    heads: list[str] = []

    def watched(chunk: str) -> str:
        # A message's own words, and the start of its first file.
        if len(heads) < 2 and chunk.strip():
            heads.append(chunk[:HEAD_CHARS])
        rows.note(chunk)
        return chunk

    logs = (Text(map(watched, log.chunks), log.name) for log in plain_logs(texts, unread))
    diagnosis = diagnoser.diagnose_logs(logs, unread, release)
    found = Answer(diagnosis, gather(_providers(diagnosis, rows)), head="\n".join(heads))
    if diagnosis.confident:
        return found
    return replace(found, route=diagnoser.symptoms.route(found.head, alerts_only=True))


def answer_about(diagnoser: Diagnoser, findings: Iterable[Finding], release: str) -> Answer:
    """For errors that are already identified."""
    diagnosis = Diagnosis(release, tuple(findings), release in diagnoser.library.versions)
    return Answer(diagnosis, gather(_providers(diagnosis, LoggedRows())))


def for_an_asker(found: Answer, diagnoser: Diagnoser) -> Answer:
    """With what only someone who asked is told: a playbook, or errors that read alike."""
    diagnosis = found.diagnosis
    if diagnosis.confident or found.is_alert:
        return found
    if named := diagnoser.look_up_record(found.head.strip(), diagnosis.release):
        return answer_about(diagnoser, [named], diagnosis.release)
    # `barrier latency is high` may graze an error's words, but a pasted error is no symptom.
    is_pasted = diagnosis.first_unknown or any(not f.near for f in diagnosis.findings)
    if not is_pasted:
        found = replace(found, route=diagnoser.symptoms.route(found.head))
    if diagnosis.findings:
        return found
    return replace(found, suggestions=tuple(diagnoser.suggest(found.head, diagnosis.release)))


def _providers(diagnosis: Diagnosis, rows: LoggedRows) -> Iterator[Provider]:
    if diagnosis.findings and rows.lines:
        yield Provider(
            "check the logged state row", state_row.SECONDS, lambda: rows.check(diagnosis)
        )
