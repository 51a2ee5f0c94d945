"""What a list of the jobs that are being created shows."""

import re
from dataclasses import dataclass
from enum import StrEnum

from bot.reading.outputs.job_lists import Job

_NOT_STARTED = re.compile(r"(?<![\d.])0(?:\.0+)?%")


class Progress(StrEnum):
    # The list was pasted twice, and this job's progress is the same in both.
    UNCHANGED = "unchanged"
    NOT_STARTED = "not-started"
    # 99.99% means that more rows were read than estimated.
    PAST_ESTIMATE = "past-estimate"
    # One look cannot tell slow from stuck.
    UNDER_WAY = "under-way"
    ADVANCING = "advancing"


@dataclass(frozen=True)
class CreatingJobs:
    # The most doubtful first.
    jobs: tuple[tuple[Job, Progress], ...]

    @classmethod
    def of(cls, lists: list[list[Job]]) -> "CreatingJobs":
        earlier = {job[:2]: job.progress for jobs in lists[:-1] for job in jobs}
        judged = [(job, _progress(job, earlier.get(job[:2]))) for job in lists[-1]]
        return cls(tuple(sorted(judged, key=lambda pair: list(Progress).index(pair[1]))))

    @property
    def is_trouble(self) -> bool:
        return bool(self.jobs) and self.jobs[0][1] not in (Progress.UNDER_WAY, Progress.ADVANCING)


def _progress(job: Job, earlier: str | None) -> Progress:
    if earlier:
        return Progress.UNCHANGED if earlier == job.progress else Progress.ADVANCING
    if _NOT_STARTED.search(job.progress):
        return Progress.NOT_STARTED
    return Progress.PAST_ESTIMATE if "99.99%" in job.progress else Progress.UNDER_WAY
