"""The queue of replies still owed. Replicas share it, and each job is held by one at a time."""

import time
import uuid
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, case, delete, exists, func, insert, or_, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.database import upsert
from bot.store.schema import jobs

# A replica that has not renewed its hold for this long is taken to be dead.
LEASE_SECONDS = 20
# Slack redelivers for up to a day.
REMEMBER_DONE_SECONDS = 2 * 24 * 3600
# No job is put off for longer, so one that is due later shows that the clock was set back.
MAX_DELAY_SECONDS = 120
# Replicas' clocks may differ by this much.
SKEW_SECONDS = 5

_RELEASED = {"owner": None, "running_lane": None}
_DONE = {"payload": None, "due_at": None, **_RELEASED}


@dataclass(frozen=True)
class Job:
    id: int
    key: str
    lane: str
    payload: str
    created_at: float
    # Counting this one.
    attempts: int
    # True if an earlier attempt may have posted.
    unsure: bool


class Jobs:
    def __init__(self, engine: AsyncEngine, owner: str) -> None:
        self._engine = engine
        self._owner = owner

    async def add(self, key: str, lane: str, payload: str, delay: float = 0) -> bool:
        """False if a job with this key was added before."""
        now = time.time()
        async with self._engine.begin() as connection:
            added = await connection.execute(
                upsert(connection, jobs)
                .values(key=key, lane=lane, payload=payload, created_at=now, due_at=_after(delay))
                .values(attempts=0, unsure=False)
                .on_conflict_do_nothing(index_elements=["key"])
            )
            return added.rowcount == 1

    async def cancel(self, key: str) -> None:
        """Drops a job, unless it is running or may have posted."""
        async with self._engine.begin() as connection:
            await connection.execute(
                update(jobs).where(jobs.c.key == key, ~jobs.c.unsure).values(_DONE)
            )

    async def lane_of(self, key: str) -> str | None:
        """None if no job with this key was added."""
        async with self._engine.connect() as connection:
            lane: str | None = await connection.scalar(select(jobs.c.lane).filter_by(key=key))
            return lane

    async def is_waiting(self, key_prefix: str) -> bool:
        """True if a job with such a key has yet to start, or to start again."""
        has_key = jobs.c.key.startswith(key_prefix, autoescape=True)
        query = select(exists().where(jobs.c.due_at > 0, jobs.c.owner.is_(None), has_key))
        async with self._engine.connect() as connection:
            return bool(await connection.scalar(query))

    async def claim(self, limit: int, except_lanes: Collection[str] = ()) -> list[Job]:
        """The due jobs at the head of their lanes, but for lanes with any of these in the name."""
        now = time.time()
        other = jobs.alias()
        is_held_up = exists().where(
            other.c.lane == jobs.c.lane,
            other.c.due_at.is_not(None),
            other.c.id != jobs.c.id,
            other.c.running_lane.is_not(None)
            | ((other.c.id < jobs.c.id) & jobs.c.running_lane.is_(None)),
        )
        query = select(jobs).where(jobs.c.due_at <= now, ~is_held_up)
        query = query.where(*(~jobs.c.lane.contains(part) for part in except_lanes))
        # New work first, lest it wait behind all the retries of a channel in trouble.
        query = query.order_by(jobs.c.attempts, jobs.c.due_at).limit(limit)
        async with self._engine.connect() as connection:
            rows = (await connection.execute(query)).all()
        found = [
            Job(r.id, r.key, r.lane, r.payload, r.created_at, r.attempts + 1, r.unsure)
            for r in rows
        ]
        return [job for job in found if await self._take(job, now)]

    async def renew(self, running: Collection[Job]) -> set[Job]:
        """Those that this replica still holds."""
        if not running:
            return set()
        async with self._engine.begin() as connection:
            renewed = await connection.execute(
                update(jobs)
                .where(or_(*map(self._holds, running)))
                .values(due_at=time.time() + LEASE_SECONDS)
                .returning(jobs.c.id, jobs.c.attempts)
            )
            held = {tuple(row) for row in renewed}
        return {job for job in running if (job.id, job.attempts) in held}

    async def is_safely_held(self, job: Job) -> bool:
        """True if enough of the lease is left for a call to Slack to end within it."""
        async with self._engine.connect() as connection:
            ends = await connection.scalar(select(jobs.c.due_at).where(self._holds(job)))
        return bool(ends and ends > time.time() + LEASE_SECONDS / 2)

    async def finish(self, job: Job) -> None:
        async with self._engine.begin() as connection:
            await connection.execute(update(jobs).where(self._holds(job)).values(_DONE))

    async def postpone(self, job: Job, delay: float, unsure: bool) -> None:
        values = {"due_at": _after(delay), "unsure": unsure or job.unsure, **_RELEASED}
        async with self._engine.begin() as connection:
            await connection.execute(update(jobs).where(self._holds(job)).values(values))

    async def depth(self) -> int:
        async with self._engine.connect() as connection:
            return await connection.scalar(select(func.count()).where(jobs.c.due_at > 0)) or 0

    async def follow_clock_back(self) -> None:
        """Jobs dated by a clock since set back would wait for it, and hold up their lanes."""
        now = time.time()
        ahead = now + SKEW_SECONDS
        is_ahead = (jobs.c.created_at > ahead) | (jobs.c.due_at > ahead + MAX_DELAY_SECONDS)
        is_misdated = (jobs.c.due_at > 0) & is_ahead
        # Its holder may be alive, or Slack may still be carrying out its post.
        due_at = case(
            (jobs.c.owner.is_not(None), now + LEASE_SECONDS), (jobs.c.unsure, ahead), else_=now
        )
        async with self._engine.begin() as connection:
            # This runs every second, and an update would lock SQLite each time.
            if await connection.scalar(select(exists().where(is_misdated))):
                redated = update(jobs).where(is_misdated).values(due_at=due_at, created_at=now)
                await connection.execute(redated)

    async def check_writable(self) -> None:
        """Raises what saving a job would raise, and leaves nothing behind."""
        key = f"probe:{uuid.uuid4().hex}"
        row = {"key": key, "lane": key, "created_at": 0, "attempts": 0, "unsure": False}
        async with self._engine.begin() as connection:
            await connection.execute(insert(jobs).values(row))
            await connection.execute(delete(jobs).filter_by(key=key))

    async def forget_done(self) -> None:
        is_old = jobs.c.created_at < time.time() - REMEMBER_DONE_SECONDS
        async with self._engine.begin() as connection:
            await connection.execute(delete(jobs).where(jobs.c.due_at.is_(None), is_old))

    async def _take(self, job: Job, now: float) -> bool:
        """A held job is due again when its lease ends, and unsure until its holder knows better."""
        try:
            async with self._engine.begin() as connection:
                taken = await connection.execute(
                    update(jobs)
                    .where(jobs.c.id == job.id, jobs.c.due_at <= now)
                    .where(jobs.c.attempts == job.attempts - 1)
                    .values(
                        owner=self._owner,
                        running_lane=job.lane,
                        due_at=time.time() + LEASE_SECONDS,
                        attempts=job.attempts,
                        unsure=True,
                    )
                )
                return taken.rowcount == 1
        except IntegrityError:
            return False  # Another replica entered the lane first.

    def _holds(self, job: Job) -> ColumnElement[bool]:
        """By the attempt too, since a replica can take its own job again when the lease ends."""
        is_this_attempt = (jobs.c.id == job.id) & (jobs.c.attempts == job.attempts)
        return is_this_attempt & (jobs.c.owner == self._owner)


def _after(delay: float) -> float:
    return time.time() + min(delay, MAX_DELAY_SECONDS)
