"""The answer to a paste: its diagnosis, and what else is known of the case."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from bot.catalog.playbook import Playbook
from bot.diagnose.diagnoser import Diagnoser
from bot.diagnose.model import Diagnosis, Finding, Standing
from bot.diagnose.own_words import looks_like_error
from bot.diagnose.paste import HEAD_CHARS
from bot.diagnose.rules import Reason
from bot.diagnose.symptoms import Route
from bot.diagnose.walk import Walk, walk
from bot.errors import UserError
from bot.evidence import outputs, state_row
from bot.evidence.lifetime import lifetime_of
from bot.evidence.outputs import Output, OutputSifter
from bot.evidence.providers import Provider, gather
from bot.evidence.state_row import LoggedRows, RowCheck
from bot.evidence.upgrade import Upgrade, upgrade_for
from bot.reading.exports import plain_logs
from bot.reading.files import Text

T = TypeVar("T")

MAX_PICTURES = 3
HISTORY_SECONDS = 2

_GOING_ON = (None, Standing.LIVE, Standing.ACCOMPANYING, Standing.CONSEQUENCE)
_ALERT = Reason("firing-alert", "It is a firing alert about RisingWave. A bot must post it.")
_TROUBLED = Reason("output-shows-trouble", "The diagnostic output shows trouble.")
_UNTROUBLED = Reason("output-shows-no-trouble", "The diagnostic output shows no plain trouble.")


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
    # The playbook that diagnostic output leads to, as far as the output answers its checks.
    walk: Walk | None = None
    is_from_picture: bool = False

    @property
    def output(self) -> Output | None:
        return self.evidence_of(Output)

    @property
    def is_about_output(self) -> bool:
        """Otherwise any output is only evidence, on the card of an error that came with it."""
        output, diagnosis = self.output, self.diagnosis
        if output is None or diagnosis.confident:
            return False
        return bool(output.is_trouble or output.report) or not _has_an_error(diagnosis)

    @property
    def shows_trouble(self) -> bool:
        """It is answered unasked, whoever sent it."""
        return self.diagnosis.confident or bool(self.output and self.output.is_trouble)

    @property
    def playbook(self) -> Playbook | None:
        return self.walk.start if self.walk else next(iter(self.playbooks), None)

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
        row_check, upgrade = self.evidence_of(RowCheck), self.evidence_of(Upgrade)
        return self.diagnosis.to_json() | {
            "row_check": row_check and row_check.report.to_json(),
            "upgrade": upgrade.to_json() if upgrade and upgrade.changes else None,
            "confident": self.shows_trouble or self.is_alert,
            "playbook": self.playbook and self.playbook.id,
            "output": self.output and self.output.to_json(),
            "from_picture": self.is_from_picture,
            "suggestions": [finding.entry.title for finding in self.suggestions],
        }


def answer(
    diagnoser: Diagnoser, texts: Iterable[Text], unread: list[str], release: str | None = None
) -> Answer:
    """`unread` gathers what is passed over as the texts are read."""
    pictures: list[Text] = []

    def typed() -> Iterator[Text]:
        for text in texts:
            if text.is_picture:
                pictures.append(text)
            else:
                yield text

    found = _answer_texts(diagnoser, typed(), unread, release)
    if not pictures or found.shows_trouble or found.is_alert:
        return found
    return _answer_pictures(diagnoser, pictures, found, release)


def _answer_texts(
    diagnoser: Diagnoser, texts: Iterable[Text], unread: list[str], release: str | None
) -> Answer:
    rows, sifter = LoggedRows(), OutputSifter()
    heads: list[str] = []

    def watched(chunk: str) -> str:
        # A message's own words, and the start of its first file.
        if len(heads) < 2 and chunk.strip():
            heads.append(chunk[:HEAD_CHARS])
        rows.note(chunk)
        return chunk

    plain = plain_logs(sifter.sift(texts), unread)
    logs = (Text(map(watched, log.chunks), log.name) for log in plain)
    diagnosis = diagnoser.diagnose_logs(logs, unread, release)
    head = "\n".join(heads)
    providers = [*_providers(diagnoser, diagnosis, rows, head)]
    if sifter.has_output:
        providers.insert(0, Provider("judge the diagnostic output", outputs.SECONDS, sifter.result))
    found = Answer(diagnosis, gather(providers), head=head)
    if found.output:
        return _led_by(found.output, found, diagnoser)
    if diagnosis.confident:
        return found
    route = diagnoser.symptoms.route(found.head, alerts_only=True)
    return _decided_by(_ALERT, replace(found, route=route)) if route.is_alert else found


def _decided_by(reason: Reason, found: Answer) -> Answer:
    *earlier, (question, _) = found.diagnosis.why
    return replace(found, diagnosis=replace(found.diagnosis, why=(*earlier, (question, reason))))


def _led_by(output: Output, found: Answer, diagnoser: Diagnoser) -> Answer:
    diagnosis, playbooks = found.diagnosis, diagnoser.library.knowledge.playbooks
    if lead := output.lead:
        # A team's own version of the playbook may have other checks.
        path = walk(playbooks, lead.playbook, lead.picks) or walk(playbooks, lead.playbook, ())
        found = replace(found, walk=path)
    is_over = diagnosis.confident and found.finding.standing not in _GOING_ON
    if is_over and (output.is_trouble or output.report):
        # A report lists its last failures however old they are, and they are not why it was sent.
        findings = tuple(finding.but(confident=False) for finding in diagnosis.findings)
        found = replace(found, diagnosis=replace(diagnosis, findings=findings))
    if not found.is_about_output:
        return found
    return _decided_by(_TROUBLED if output.is_trouble else _UNTROUBLED, found)


def _answer_pictures(
    diagnoser: Diagnoser, pictures: list[Text], typed: Answer, release: str | None
) -> Answer:
    """Each is judged alone, so that a graph's labels never mix with the words beside it."""
    if typed.diagnosis.release != diagnoser.library.team_release:
        release = typed.diagnosis.release
    has_more = _has_an_error(typed.diagnosis) or typed.output
    wants_any = not (has_more or diagnoser.symptoms.route(typed.head).playbooks)
    best, unread = None, [*typed.diagnosis.unread]
    for picture in pictures[:MAX_PICTURES]:
        try:
            text = "".join(picture.chunks)
        except UserError as error:
            unread.append(f"I could not read a file: {error}.")
            continue
        seen = _answer_texts(diagnoser, [Text([text])], [], release)
        if seen.shows_trouble:
            best = seen
            break
        # No all-clear comes from a picture, since the row that matters may be the one misread.
        if wants_any and (seen.walk or (_has_an_error(seen.diagnosis) and looks_like_error(text))):
            best = best or seen
    else:
        unread += [f"I read only the first {MAX_PICTURES} pictures."] * bool(
            pictures[MAX_PICTURES:]
        )
    if best is None:
        is_all_read = len(unread) == len(typed.diagnosis.unread)
        unread += ["I see no error in the picture, and I cannot read graphs."] * is_all_read
        return replace(typed, diagnosis=replace(typed.diagnosis, unread=tuple(unread)))
    findings = tuple(finding.but(from_picture=True) for finding in best.diagnosis.findings)
    diagnosis = replace(best.diagnosis, findings=findings, unread=tuple(unread))
    # One misread digit would change the verdict on a state row.
    evidence = tuple(item for item in best.evidence if not isinstance(item, RowCheck))
    return replace(
        best, diagnosis=diagnosis, evidence=evidence, route=Route(), is_from_picture=True
    )


def _has_an_error(diagnosis: Diagnosis) -> bool:
    """`barrier latency is high` may graze an error's words, which does not count."""
    return bool(diagnosis.first_unknown) or any(not f.near for f in diagnosis.findings)


def answer_about(diagnoser: Diagnoser, findings: Iterable[Finding], release: str) -> Answer:
    """For errors that are already identified."""
    library = diagnoser.library
    is_assumed = library.is_release_assumed and release == library.team_release
    diagnosis = Diagnosis(release, tuple(findings), release in library.versions, is_assumed)
    return Answer(diagnosis, gather(_providers(diagnoser, diagnosis, LoggedRows(), "")))


def for_an_asker(found: Answer, diagnoser: Diagnoser) -> Answer:
    """With what only someone who asked is told: a playbook, or errors that read alike."""
    diagnosis = found.diagnosis
    if diagnosis.confident or found.is_alert:
        return found
    if found.is_about_output:
        # Healthy output beside `the sink is behind` leaves that question open. Columns ask none.
        words = "\n".join(line for line in found.head.split("\n") if "  " not in line)
        route = Route() if found.walk or found.is_from_picture else diagnoser.symptoms.route(words)
        return replace(found, route=route) if route.stands_alone else found
    if named := diagnoser.look_up_record(found.head.strip(), diagnosis.release):
        return answer_about(diagnoser, [named], diagnosis.release)
    if not _has_an_error(diagnosis):
        found = replace(found, route=diagnoser.symptoms.route(found.head))
    if diagnosis.findings:
        return found
    return replace(found, suggestions=tuple(diagnoser.suggest(found.head, diagnosis.release)))


def _providers(
    diagnoser: Diagnoser, diagnosis: Diagnosis, rows: LoggedRows, head: str
) -> Iterator[Provider]:
    if not diagnosis.findings:
        return
    finding, history = diagnosis.findings[0], diagnoser.library.history
    if rows.lines:
        yield Provider(
            "check the logged state row", state_row.SECONDS, partial(rows.check, diagnosis)
        )
    if history and finding.absent_from_release:
        yield Provider("find its releases", HISTORY_SECONDS, partial(lifetime_of, finding, history))
    if history or (finding.record and finding.record.known_bugs):
        look = partial(upgrade_for, finding, diagnosis.release, history, head)
        yield Provider("look for a fix in later releases", HISTORY_SECONDS, look)
