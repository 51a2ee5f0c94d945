"""The queue: each job once, each lane in order, and one holder at a time."""

import asyncio

import pytest
from sqlalchemy import select

from bot.store import schema
from bot.store.jobs import LEASE_SECONDS, REMEMBER_DONE_SECONDS, SKEW_SECONDS


async def add(store, *keys):
    """A key's first letter is its lane."""
    for key in keys:
        await store.jobs.add(key, key[0], f"payload of {key}")


async def claimed(store, limit=10, **how):
    return [job.key for job in await store.jobs.claim(limit, **how)]


async def test_a_key_is_taken_once_until_it_is_forgotten(store, clock):
    assert await store.jobs.add("a1", "a", "first")
    assert not await store.jobs.add("a1", "b", "second")
    [job] = await store.jobs.claim(10)
    assert (job.payload, job.attempts, job.unsure) == ("first", 1, False)
    await store.jobs.finish(job)
    await store.jobs.forget_done()
    assert not await store.jobs.add("a1", "a", "third")
    assert await store.jobs.lane_of("a1") == "a"

    await add(store, "b1")
    clock.now += REMEMBER_DONE_SECONDS + 1
    await store.jobs.forget_done()
    assert await store.jobs.lane_of("a1") is None
    assert await claimed(store) == ["b1"]


async def test_a_job_that_is_over_keeps_no_text(store):
    await add(store, "a1")
    await store.jobs.finish(*await store.jobs.claim(10))
    await add(store, "b1")
    await store.jobs.cancel("b1")
    async with store.engine.connect() as connection:
        assert list(await connection.scalars(select(schema.jobs.c.payload))) == [None, None]
    assert await store.jobs.depth() == 0


async def test_a_lane_runs_in_order_and_holds_up_no_other(store, clock):
    await add(store, "a1", "a2")
    [first] = await store.jobs.claim(10)
    await add(store, "b1")
    assert await claimed(store) == ["b1"]

    await store.jobs.postpone(first, 5, unsure=False)
    assert await claimed(store) == []
    clock.now += 5
    [again] = await store.jobs.claim(10)
    assert (again.key, again.attempts, again.unsure) == ("a1", 2, False)
    await store.jobs.finish(again)
    assert await claimed(store) == ["a2"]


async def test_a_claim_keeps_to_its_limit_and_passes_over_lanes_and_delays(store, clock):
    await store.jobs.add("later", "later", "", delay=5)
    for key in ("f1", "a1", "b1"):
        await add(store, key)
        clock.now += 1
    assert await store.jobs.depth() == 4
    assert await claimed(store, 1, except_lanes=["f", "z"]) == ["a1"]
    assert await claimed(store) == ["f1", "b1"]
    clock.now += 2
    assert await claimed(store) == ["later"]


async def test_new_work_goes_before_retries(store, clock):
    await add(store, "a1")
    await store.jobs.postpone(*await store.jobs.claim(1), 0, unsure=False)
    clock.now += 1
    await add(store, "b1")
    assert await claimed(store) == ["b1", "a1"]


async def test_a_job_that_may_have_posted_stays_unsure_and_cannot_be_cancelled(store):
    await add(store, "a1")
    for unsure in (True, False):
        [job] = await store.jobs.claim(10)
        await store.jobs.cancel("a1")
        await store.jobs.postpone(job, 0, unsure=unsure)
    await store.jobs.cancel("a1")
    assert [job.unsure for job in await store.jobs.claim(10)] == [True]


async def test_a_lease_holds_while_renewed_and_then_passes_on(store, replica, clock):
    await add(store, "a1", "a2")
    [job] = await store.jobs.claim(10)
    assert await store.jobs.is_safely_held(job)
    clock.now += LEASE_SECONDS - 1
    assert not await store.jobs.is_safely_held(job)
    assert await store.jobs.renew([job]) == {job}
    clock.now += LEASE_SECONDS - 1
    assert await claimed(replica) == []

    clock.now += 2
    [taken] = await replica.jobs.claim(10)
    assert (taken.key, taken.attempts, taken.unsure) == ("a1", 2, True)
    assert await store.jobs.renew([job]) == set()
    assert not await store.jobs.is_safely_held(job)
    await store.jobs.postpone(job, 0, unsure=False)
    await store.jobs.finish(job)
    assert await replica.jobs.renew([taken]) == {taken}


async def test_an_attempt_whose_lease_ended_cannot_touch_its_owners_next(store, clock):
    await add(store, "a1")
    [old] = await store.jobs.claim(10)
    clock.now += LEASE_SECONDS + 1
    [new] = await store.jobs.claim(10)
    await store.jobs.finish(old)
    assert not await store.jobs.is_safely_held(old)
    assert await store.jobs.renew([old, new]) == {new}


async def test_two_owners_racing_do_each_job_once_and_each_lane_in_order(store, replica):
    keys = [f"{lane}{number}" for number in range(8) for lane in "abcde"]
    for key in keys:
        added = await asyncio.gather(*(s.jobs.add(key, key[0], "") for s in (store, replica)))
        assert sorted(added) == [False, True]
    steps = []

    async def work(jobs):
        while await jobs.depth():
            for job in await jobs.claim(3):
                steps.append(job.key)
                await asyncio.sleep(0.001)
                steps.append(job.key)
                await jobs.finish(job)

    await asyncio.gather(*(work(each.jobs) for each in (store, replica, store, replica)))
    for lane in "abcde":
        begun_and_ended = [key for key in steps if key[0] == lane]
        assert begun_and_ended == sorted(key for key in 2 * keys if key[0] == lane)


@pytest.mark.parametrize(("age", "step"), [(0, 30), (0, 3600), (7200, 3600)])
async def test_a_clock_set_back_stalls_no_job_and_ends_no_lease(store, replica, clock, age, step):
    await add(store, "a1", "b1")
    clock.now += age
    _held, retried = await store.jobs.claim(10)
    await store.jobs.postpone(retried, 1, unsure=True)
    clock.now -= step
    await replica.jobs.follow_clock_back()
    assert await claimed(replica) == []
    clock.now += SKEW_SECONDS
    [retried] = await replica.jobs.claim(10)
    assert retried.key == "b1"
    await replica.jobs.postpone(retried, 3600, unsure=False)
    await replica.jobs.follow_clock_back()
    clock.now += LEASE_SECONDS
    assert await claimed(replica) == ["a1"]


async def test_a_test_of_writing_leaves_nothing(store):
    await store.jobs.check_writable()
    async with store.engine.connect() as connection:
        assert list(await connection.scalars(select(schema.jobs.c.key))) == []
