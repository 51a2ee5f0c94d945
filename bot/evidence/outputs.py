"""The diagnostic output among a message's texts, and the playbook that it leads to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any

from bot.evidence.await_tree import AwaitTrees, TreeTally
from bot.evidence.jobs import CreatingJobs
from bot.evidence.leads import Lead, leads_of
from bot.evidence.pods import Pods
from bot.evidence.report import ReportFacts
from bot.reading.exports import logs_of
from bot.reading.exports.documents import split_lines
from bot.reading.files import Text
from bot.reading.outputs.await_trees import dump_lines, is_dump, read_dump
from bot.reading.outputs.diagnose_report import Report, read_report, report_start
from bot.reading.outputs.job_lists import Job, may_list_jobs, read_jobs
from bot.reading.outputs.kubectl import Pod, read_pods
from bot.reading.terminal import plain_lines

SECONDS = 20
_LINES_PER_CHUNK = 4000


@dataclass(frozen=True)
class Output:
    report: ReportFacts | None = None
    trees: AwaitTrees | None = None
    pods: Pods | None = None
    jobs: CreatingJobs | None = None

    @cached_property
    def lead(self) -> Lead | None:
        leads = leads_of(self.report, self.trees, self.pods, self.jobs)
        return min(leads, key=lambda lead: not lead.is_trouble, default=None)

    @property
    def is_trouble(self) -> bool:
        return self.lead is not None and self.lead.is_trouble

    def to_json(self) -> dict[str, Any]:
        report, trees = self.report, self.trees
        return {
            "trouble": self.is_trouble,
            "report": report
            and vars(report) | {"created": report.created and report.created.isoformat()},
            "await_trees": trees
            and vars(trees)
            | {
                "holders": [
                    {"job": h.job, **h.hold._asdict(), "actors": h.actors, "seconds": h.seconds}
                    for h in trees.holders
                ]
            },
            "pods": self.pods and [pod._asdict() | {"ailment": a} for pod, a in self.pods.ailing],
            "jobs": self.jobs and [job._asdict() | {"state": s} for job, s in self.jobs.jobs],
        }


class OutputSifter:
    """Takes diagnostic output out of texts as they pass, so that its DDL is never diagnosed."""

    def __init__(self) -> None:
        self._report: Report | None = None
        self._trees: TreeTally | None = None
        self._pods: list[Pod] = []
        self._job_lists: list[list[Job]] = []

    def sift(self, texts: Iterable[Text]) -> Iterator[Text]:
        for text in texts:
            rest = map(plain_lines, text.chunks)
            head = next(rest, "")
            pods, head = read_pods(head)
            self._pods += pods
            if (start := report_start(head)) is not None:
                yield Text([head[:start]], text.name)
                yield from self._sift_report(chain([head[start:]], rest))
                continue
            if may_list_jobs(head):
                head = self._without_jobs(head)
            if is_dump(head):
                # Of several dumps in a bundle, each is one node's.
                yield Text(_in_chunks(self._without_trees(dump_lines(head, rest))), text.name)
            else:
                yield Text(chain([head], rest), text.name)

    @property
    def has_output(self) -> bool:
        return bool(self._report or self._trees or self._pods or self._job_lists)

    def result(self) -> Output:
        """When all the texts have been read."""
        return Output(
            ReportFacts.of(self._report) if self._report else None,
            self._trees.result() if self._trees else None,
            Pods.of(self._pods) if self._pods else None,
            CreatingJobs.of(self._job_lists) if self._job_lists else None,
        )

    def _sift_report(self, chunks: Iterable[str]) -> Iterator[Text]:
        self._report = Report()
        for part in read_dump(read_report(split_lines(chunks), self._report)):
            if not isinstance(part, str):
                self._tally().add(part)
        yield from logs_of(self._report.log(), "")

    def _without_trees(self, lines: Iterable[str]) -> Iterator[str]:
        tally = self._tally()
        for part in read_dump(lines):
            if isinstance(part, str):
                yield part
            else:
                tally.add(part)

    def _without_jobs(self, head: str) -> str:
        parts = list(read_jobs(head.replace("\r\n", "\n").replace("```", "\n```\n").split("\n")))
        lists = [part for part in parts if isinstance(part, list)]
        self._job_lists += lists
        return "\n".join(part for part in parts if isinstance(part, str)) if lists else head

    def _tally(self) -> TreeTally:
        self._trees = self._trees or TreeTally()
        return self._trees


def _in_chunks(lines: Iterator[str]) -> Iterator[str]:
    while batch := list(islice(lines, _LINES_PER_CHUNK)):
        yield "\n".join(batch) + "\n"
