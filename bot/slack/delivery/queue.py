"""Running queued jobs: taking them, holding them, retrying them, and handing them back."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from bot.slack import metrics
from bot.slack.api import TOKEN_FAULTS, Refused, TryLater
from bot.slack.delivery.tasks import FILE_LANES, TASK, AnswerMessage, Task
from bot.store.database import DATABASE_ERRORS, is_outage
from bot.store.jobs import LEASE_SECONDS, Job, Jobs

log = logging.getLogger(__name__)

MAX_WAITING = 10_000
MAX_RUNNING = 48
MAX_RUNNING_FILES = 16
MAX_UNSAVED = 200
MAX_LIMITED_CHANNELS = 100
POLL_SECONDS = 0.5
RENEW_SECONDS = LEASE_SECONDS / 4
# Slack may still be working on a post that timed out, so the thread is looked at after a pause.
UNSURE_PAUSE_SECONDS = 3
MAX_PAUSE_SECONDS = 30
GIVE_UP_SECONDS = 24 * 3600
MAX_ATTEMPTS_ON_A_BUG = 3
CLEAN_UP_SECONDS = 3

Handler = Callable[[Task, Job], Awaitable[None]]


class QueueFull(Exception):
    """The event goes unacknowledged, so Slack sends it again later."""


class Queue:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._running: dict[Job, asyncio.Task[None]] = {}
        # Tasks whose saved form leaves something out, whole, for as long as this process lives.
        self._unsaved: dict[str, Task] = {}
        # Until when Slack takes no posts in each channel.
        self._limited: dict[str, float] = {}
        self._wake = asyncio.Event()
        self._depth = 0
        self._renewed_at = time.monotonic()
        self._is_stopping = False

    async def add(self, key: str, lane: str, task: Task, unsaved: Task | None = None) -> None:
        if self._depth >= MAX_WAITING:
            raise QueueFull
        if unsaved:
            self._unsaved[key] = unsaved
            if len(self._unsaved) > MAX_UNSAVED:
                del self._unsaved[next(iter(self._unsaved))]
        if await self._jobs.add(key, lane, task.model_dump_json()):
            self._depth += 1
            self._wake.set()

    async def add_later(self, key: str, lane: str, task: Task, delay: float) -> None:
        """For work that a job leaves behind. A full queue takes it too, or that job would fail."""
        await self._jobs.add(key, lane, task.model_dump_json(), delay)

    async def is_waiting(self, key_prefix: str) -> bool:
        return await self._jobs.is_waiting(key_prefix)

    async def cancel(self, key: str) -> None:
        self._unsaved.pop(key, None)
        await self._jobs.cancel(key)

    async def run(self, handle: Handler, give_up: Handler) -> None:
        """Until drained. `give_up` is for a job that keeps failing through a fault of ours."""
        async with asyncio.TaskGroup() as group:
            keeper = group.create_task(self._keep_leases())
            while not self._is_stopping:
                self._wake.clear()
                try:
                    for job in await self._claim():
                        self._running[job] = asyncio.create_task(
                            self._attempt(job, handle, give_up)
                        )
                except DATABASE_ERRORS:
                    log.warning("Cannot take work from the database", exc_info=True)
                    await asyncio.sleep(RENEW_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._wake.wait()
            await cancel_all([keeper])
            await self._hand_back()

    async def drain(self, seconds: float) -> None:
        """Works on until nothing is due or time is up, then ends `run`."""
        deadline = time.monotonic() + seconds
        quiet_checks = 0
        while time.monotonic() < deadline and quiet_checks < 3:
            self._wake.set()
            await asyncio.sleep(0.1)
            quiet_checks = 0 if self._running else quiet_checks + 1
        self._is_stopping = True
        self._wake.set()

    async def _hand_back(self) -> None:
        unfinished = dict(self._running)
        await cancel_all(unfinished.values())
        with suppress(*DATABASE_ERRORS):
            for job in unfinished:
                await self._jobs.postpone(job, UNSURE_PAUSE_SECONDS, unsure=True)

    async def _claim(self) -> list[Job]:
        room = MAX_RUNNING - len(self._running)
        files = sum(job.lane.startswith(FILE_LANES) for job in self._running)
        if room <= 0:
            return []
        # Composing cards that cannot be posted yet would take the other channels' time.
        self._limited = {c: end for c, end in self._limited.items() if end > time.monotonic()}
        limited = list(self._limited)[:MAX_LIMITED_CHANNELS]
        # Slow files never take up all the places.
        if files >= MAX_RUNNING_FILES:
            return await self._jobs.claim(room, except_lanes=[FILE_LANES, *limited])
        return await self._jobs.claim(min(room, MAX_RUNNING_FILES), except_lanes=limited)

    async def _attempt(self, job: Job, handle: Handler, give_up: Handler) -> None:
        try:
            if await self._run_job(job, handle, give_up):
                await self._jobs.finish(job)
                self._unsaved.pop(job.key, None)
        except DATABASE_ERRORS:
            log.warning("The database failed; a job waits for its lease to end", exc_info=True)
        finally:
            del self._running[job]
            self._wake.set()

    async def _run_job(self, job: Job, handle: Handler, give_up: Handler) -> bool:
        age = time.time() - job.created_at
        if age > GIVE_UP_SECONDS:
            return _dropped(job, "it could not be delivered for a day")
        pause = min(2.0 ** min(job.attempts - 1, 10), MAX_PAUSE_SECONDS)
        task = None
        try:
            task = self._unsaved.get(job.key) or TASK.validate_json(job.payload)
            await handle(task, job)
        except Refused as refusal:
            return _dropped(job, str(refusal))
        except TryLater as failure:
            pause = failure.after or max(pause, UNSURE_PAUSE_SECONDS * failure.unsure)
            is_post = failure.method == "chat.postMessage"
            if failure.after and is_post and isinstance(task, AnswerMessage):
                self._limited[task.message.channel] = time.monotonic() + failure.after
            level = logging.ERROR if failure.code in TOKEN_FAULTS else logging.INFO
            log.log(level, "Trying %s again in %.0f s: %s", job.key, pause, failure)
            await self._jobs.postpone(job, pause, failure.unsure)
            return False
        except Exception as error:
            if is_outage(error):
                log.warning("The database failed %s", job.key, exc_info=True)
                await self._jobs.postpone(job, pause, unsure=True)
                return False
            log.exception("Job %s failed", job.key)
            if job.attempts < MAX_ATTEMPTS_ON_A_BUG:
                await self._jobs.postpone(job, pause, unsure=True)
                return False
            if task:
                # The same fault may strike the apology, and the job must end all the same.
                with suppress(Exception):
                    await give_up(task, job)
            return _dropped(job, "it keeps failing")
        if job.key.startswith("message:"):
            metrics.REPLY_SECONDS.observe(max(0, time.time() - job.created_at))
        return True

    async def _keep_leases(self) -> None:
        """Work whose lease is lost stops, since another replica may now be doing it."""
        while True:
            running, started = dict(self._running), time.monotonic()
            try:
                async with asyncio.timeout(RENEW_SECONDS):
                    held = await self._jobs.renew(running)
                    await self._jobs.follow_clock_back()
                    self._depth = await self._jobs.depth()
                self._renewed_at = started
                metrics.QUEUE_DEPTH.set(self._depth)
            except (*DATABASE_ERRORS, TimeoutError):
                is_in_time = time.monotonic() - self._renewed_at < LEASE_SECONDS - 2 * RENEW_SECONDS
                held = set(running) if is_in_time else set()
            for job, task in running.items():
                if job not in held:
                    task.cancel()
            await asyncio.sleep(RENEW_SECONDS / 5)


async def cancel_all(tasks: Iterable[asyncio.Task[Any]]) -> None:
    """More than once if need be: Python 3.11's `wait_for` can swallow one inside a library."""
    pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        _, pending = await asyncio.wait(pending, timeout=CLEAN_UP_SECONDS)


def _dropped(job: Job, reason: str) -> bool:
    log.warning("Dropped %s: %s", job.key, reason)
    metrics.DROPPED_JOBS.inc()
    return True
