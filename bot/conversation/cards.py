"""Putting together the cards that need more than an answer: memory, related errors, a thread."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bot.answer import Answer, answer_about
from bot.conversation.analysis import Analyst
from bot.conversation.intents import Intent
from bot.conversation.live import LiveCard, wrapped
from bot.conversation.recall import Recall
from bot.conversation.thread import Thread, ThreadError
from bot.diagnose import relations
from bot.diagnose.model import Finding
from bot.diagnose.walk import walk
from bot.evidence.cluster.answering import answer_checks, can_answer
from bot.evidence.cluster.names import Wanted, look_up
from bot.evidence.cluster.snapshot import Snapshot
from bot.evidence.cluster.statements import FOR_STATUS
from bot.evidence.cluster.status import judge
from bot.evidence.upgrade import changes_between
from bot.present import followups, lists, state_report
from bot.present.buttons import Button, ErrorRef, PlaybookRef, open_button
from bot.present.error import Audience, error_card
from bot.present.memory import Earlier, FixNote
from bot.present.playbook import Progress, playbook_card, start_button
from bot.present.sections import Card, notice
from bot.present.status import embedded, status_card
from bot.present.steps import drops_something
from bot.present.summary import MAX_ERRORS, SummaryItem, summary_card
from bot.statecheck import StateReport

if TYPE_CHECKING:
    from bot.evidence.cluster.client import Cluster

MAX_PROBLEMS = 4
MAX_CANDIDATES = 4


@dataclass(frozen=True)
class Cards:
    analyst: Analyst
    recall: Recall
    thread_ts: str | None
    # None, with the reason, wherever its facts may not show.
    cluster: "Cluster | None" = None
    cluster_refusal: str | None = None

    async def answer_about(self, findings: list[Finding], release: str) -> Answer:
        return await self.analyst.compute(
            lambda: answer_about(self.analyst.diagnoser, findings, release)
        )

    def related_to(self, finding: Finding) -> list[tuple[Finding, str]]:
        matcher = self.analyst.diagnoser.matcher(finding.release)
        return [(matcher.finding(n.entry), n.how) for n in relations.related(finding, matcher)]

    async def error(self, answer: Answer, audience: Audience, thread: Thread | None = None) -> Card:
        memory = await self.recall.memory_of(answer.finding, self.thread_ts)
        memory = replace(
            memory, earlier=self._closest(answer.finding, thread.errors if thread else [])
        )
        related, cluster = len(self.related_to(answer.finding)), self.cluster
        card = error_card(answer, memory, audience, related)
        drops = cluster is not None and drops_something(answer.finding, answer.diagnosis.release)
        if cluster is None or (wanted := Wanted.of(answer.finding, drops)) is None:
            return card

        async def with_names() -> Card | None:
            if (names := await look_up(cluster, wanted)) is None:
                return None
            named = replace(answer, evidence=(names, *answer.evidence))
            return error_card(named, memory, audience, related)

        return LiveCard.of(card, with_names)

    def playbook(self, progress: Progress, is_private: bool) -> Card:
        card, cluster = playbook_card(progress, is_private), self.cluster
        if cluster is None or not can_answer(progress.walk.check):
            return card

        async def with_answers() -> Card:
            snapshot = await cluster.read(*FOR_STATUS)
            return playbook_card(await self._answered(progress, snapshot), is_private)

        return LiveCard.of(card, with_answers)

    async def status(self, is_private: bool) -> Card:
        if self.cluster is None:
            return notice("status", self.cluster_refusal or "")
        snapshot = await self.cluster.read(*FOR_STATUS)
        found = await self.analyst.compute(lambda: judge(snapshot, self.analyst.diagnoser))
        release = found.diagnosis.release
        if found.has_cause:
            answer = await self.answer_about(list(found.diagnosis.findings), release)
            cause = await self.error(answer, Audience())
            return wrapped(cause, lambda card: status_card(found, card.sections, is_private))
        ref = PlaybookRef(release=release, playbook=found.playbook or "")
        if (progress := await self.progress(ref)) is None:
            return status_card(found, (), is_private)
        progress = await self._answered(progress, snapshot, is_in_status=True)
        return status_card(found, embedded(playbook_card(progress, False)), is_private)

    async def follow_up(
        self, answer: Answer, intent: Intent | None, thread: Thread, steps_tried: int = 0
    ) -> Card:
        finding, release = answer.finding, answer.diagnosis.release
        match intent:
            case None:
                return await self.error(answer, Audience())
            case Intent.WHY | Intent.STEPS:
                card = followups.why_card if intent is Intent.WHY else followups.steps_card
                return card(answer, await self.recall.memory_of(finding, self.thread_ts))
            case Intent.NEXT:
                return followups.next_step_card(answer, steps_tried, self.related_to(finding))
            case Intent.LOSS:
                return followups.loss_card(answer)
            case Intent.KNOWN_BUG:
                history = self.analyst.diagnoser.library.history
                return followups.known_bug_card(answer, bool(history and history.point(release)))
            case Intent.SOURCE:
                return followups.source_card(answer)
            case Intent.RELATED:
                return lists.related_card(finding, self.related_to(finding), release)
            case Intent.SUMMARY:
                return await self.summary(thread)
        return followups.menu_card(finding, release)

    async def changes(self, finding: Finding, old: str, new: str) -> Card:
        history = self.analyst.diagnoser.library.history
        changes = await self.analyst.compute(lambda: changes_between(finding, old, new, history))
        return followups.regression_card(await self.answer_about([finding], new), old, new, changes)

    async def progress(self, ref: PlaybookRef) -> Progress | None:
        """None if the playbook has changed too much since its card was posted."""
        diagnoser = self.analyst.diagnoser
        path = walk(diagnoser.library.knowledge.playbooks, ref.playbook, ref.picks)
        if path is None:
            return None
        error = await self.analyst.compute(
            lambda: diagnoser.look_up_record(path.record, ref.release) if path.record else None
        )
        memory = await self.recall.memory_under({path.start.identity}, set(), self.thread_ts)
        return Progress(ref, path, error, memory)

    async def _answered(
        self, progress: Progress, snapshot: Snapshot, is_in_status: bool = False
    ) -> Progress:
        ref, playbooks = progress.ref, self.analyst.diagnoser.library.knowledge.playbooks
        answered = answer_checks(snapshot, playbooks, progress.walk, ref.picks, not ref.went_back)
        if answered.moves:
            progress = await self.progress(ref.with_picks(answered.picks)) or progress
        return replace(progress, answered=answered.unsaid() if is_in_status else answered)

    async def notes_with(
        self, keywords: list[str], release: str
    ) -> list[tuple[str, Button, FixNote]]:
        """Each with the title and the button of what it is about."""
        diagnoser, found = self.analyst.diagnoser, []
        for identity, note in await self.recall.notes_with(keywords):
            if playbook := diagnoser.library.knowledge.playbook_under(identity):
                found.append(
                    (playbook.title, start_button(playbook, PlaybookRef(release=release)), note)
                )
            elif finding := diagnoser.look_up(identity):
                found.append((finding.entry.title, open_button(finding), note))
        return found

    async def report(self, report: StateReport, limit: int = MAX_PROBLEMS) -> Card:
        errors = {}
        for problem in report.problems[:limit]:
            found = await self.analyst.explain_text(problem.explain_text or "", report.release)
            for finding in found.diagnosis.findings[:1]:
                sites = sorted(finding.locations, key=lambda site: site.path != problem.link.path)
                finding = finding.but(locations=tuple(sites), is_site_certain=True)
                errors[problem.explain_text or ""] = ErrorRef.to(finding, report.release)
        return state_report.report_card(report, errors, limit)

    async def instead_of(self, wrong: Finding, listed: list[Finding]) -> list[Finding]:
        """The card's other errors, the messages around its own, and those that read alike."""
        around = [
            (await self.analyst.explain_text(link, wrong.release)).diagnosis.findings[:1]
            for link in reversed(wrong.chain)
        ]
        alike = await self.analyst.compute(
            lambda: self.analyst.diagnoser.suggest(wrong.entry.title, wrong.release)
        )
        similar = [other for other, how in self.related_to(wrong) if how in relations.LOOK_ALIKES]
        candidates: dict[str, Finding] = {}
        for finding in [*listed, *(f for found in around for f in found), *similar, *alike]:
            if finding.entry.identity != wrong.entry.identity:
                candidates.setdefault(finding.identity, finding)
        return list(candidates.values())[:MAX_CANDIDATES]

    async def summary(self, thread: Thread) -> Card:
        by_identity: dict[str, list[ThreadError]] = defaultdict(list)
        for error in thread.errors:
            by_identity[error.finding.identity].append(error)
        items = []
        for number, errors in enumerate(by_identity.values()):
            finding, ts = _merged([error.finding for error in errors]), errors[0].message_ts
            notes = (
                (await self.recall.memory_of(finding, self.thread_ts)).notes
                if number < MAX_ERRORS
                else ()
            )
            url = self.recall.chat.permalink(self.recall.here.channel, ts, self.thread_ts)
            items.append(SummaryItem(finding, float(ts), url, notes[:1]))
        headlines = {error.finding.identity for error in thread.errors if error.is_headline}
        candidates = [item.finding for item in items if item.finding.identity in headlines]
        root = relations.likeliest_root(candidates, self.analyst.diagnoser.library.knowledge)
        if all(item.finding.first_seen for item in items):
            items.sort(key=lambda item: str(item.finding.first_seen))
        walks = [await self.progress(ref) for ref in thread.playbooks]
        return summary_card(items, root, list(filter(None, walks)))

    def _closest(self, finding: Finding, earlier: list[ThreadError]) -> Earlier | None:
        knowledge = self.analyst.diagnoser.library.knowledge
        others = [error for error in earlier if error.finding.identity != finding.identity]
        ties = [
            (error, relations.connections(finding, error.finding, knowledge)) for error in others
        ]
        ties = [(error, reasons) for error, reasons in ties if reasons or error.is_headline]
        if not ties:
            return None
        error, reasons = ties[relations.strongest(reasons for _, reasons in ties)]
        url = self.recall.chat.permalink(self.recall.here.channel, error.message_ts, self.thread_ts)
        return Earlier(error.finding.entry.title, url, reasons)


def _merged(findings: list[Finding]) -> Finding:
    """One error from several messages. Pastes of one log count once."""
    spans = {
        (f.first_seen, f.last_seen) if f.first_seen else n: f.count
        for n, f in enumerate(findings)
        if f.count
    }
    return findings[0].but(
        count=max(1, sum(spans.values())),
        first_seen=min(filter(None, (f.first_seen for f in findings)), default=None),
        last_seen=max(filter(None, (f.last_seen for f in findings)), default=None),
    )
