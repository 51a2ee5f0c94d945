"""Replies, sightings and their tallies, and notes."""

import asyncio
import random
from collections import Counter

import pytest
from sqlalchemy import select

from bot.store import schema, sightings
from bot.store.model import ChannelVisibility, Reply, Sighting, WrongMatch
from bot.store.replies import ALERT_CARD_SECONDS, ALERT_QUIET_SECONDS

DAY = 24 * 3600
PUBLIC = ChannelVisibility("C1", is_public=True, sees_others=True)
OTHER = ChannelVisibility("C2", is_public=True, sees_others=True)
PRIVATE = ChannelVisibility("C3", sees_others=True)
SHARED = ChannelVisibility("C4")


def sighting(identity, ts, thread_ts=None, reply_ts=None):
    return Sighting(
        identity, f"{identity} {{}}", "v3.0.3", ("job 7",), thread_ts or ts, ts, reply_ts
    )


async def answer(store, place, ts, *identities, to_alert=False):
    """A message gets a card of its own, headed by its first error."""
    card = Reply(ts, ts, f"{ts}9", identities[0], to_alert)
    lesser = [sighting(identity, ts) for identity in identities[1:]]
    await store.replies.record(
        place, ts, card, [sighting(card.identity, ts, ts, card.reply_ts), *lesser]
    )
    return card


async def repeat(store, place, ts, card):
    seen = sighting(card.identity, ts, card.thread_ts, card.reply_ts)
    await store.replies.record(place, ts, card, [seen])


async def withdraw(store, place, card, at=1.0):
    where = (place.is_public, card.thread_ts, at)
    await store.replies.withdraw(
        WrongMatch(place.channel, card.reply_ts, card.identity, "", *where)
    )


async def totals(store):
    """By error, having checked that the tallies agree with the sightings."""
    async with store.engine.connect() as connection:
        seen = (await connection.execute(select(schema.sightings))).all()
        tallies = (await connection.execute(select(schema.tallies))).all()
    counted = Counter((row.identity, row.channel, row.public) for row in seen)
    assert {(row.identity, row.channel, row.public): row.total for row in tallies} == dict(counted)
    return Counter(row.identity for row in seen)


async def seen_before(store, identity, place, thread_ts=None):
    tallies = await store.sightings.tallies([identity], place)
    return await store.sightings.seen_before(tallies, place.channel, thread_ts)


async def test_a_reply_is_found_by_its_message_and_by_its_error(store):
    card = await answer(store, PUBLIC, "1.0", "x")
    assert await store.replies.to_message("C1", "1.0") == card
    assert await store.replies.cards_in_thread("C1", "1.0", ["old name", "x"]) == [card]
    assert await store.sightings.of_message("C1", "1.0") == [sighting("x", "1.0", "1.0", "1.09")]
    assert await store.replies.to_message("C2", "1.0") is None
    assert await store.replies.cards_in_thread("C1", "1.0", ["y"]) == []
    assert await store.replies.cards_for_alert("C1", ["x"]) == []

    await store.replies.forget_card("C1", card)
    assert await store.replies.to_message("C1", "1.0") is None
    assert await totals(store) == {"x": 1}


async def test_an_alerts_card_ends_after_a_quiet_spell_or_a_day(store, clock):
    await answer(store, OTHER, "1.0", "x", to_alert=True)
    card, began = await answer(store, PUBLIC, "1.0", "x", to_alert=True), clock.now
    while clock.now < began + ALERT_CARD_SECONDS:
        assert await store.replies.cards_for_alert("C1", ["x"]) == [card]
        await repeat(store, PUBLIC, str(clock.now), card)
        is_quiet = clock.now > began + ALERT_QUIET_SECONDS
        assert (await store.replies.cards_for_alert("C2", ["x"]) == []) == is_quiet
        clock.now += ALERT_QUIET_SECONDS - 1
    assert await store.replies.cards_for_alert("C1", ["x"]) == []


async def test_counts_follow_retries_edits_and_deletions(store, clock):
    card = await answer(store, PUBLIC, "1.0", "x", "y")
    for _ in range(2):
        await repeat(store, PUBLIC, "2.0", card)
        await store.replies.record_unanswered(PUBLIC, [sighting("y", "3.0")])
    assert await totals(store) == {"x": 2, "y": 2}
    assert await store.sightings.on_card("C1", "1.0", card.reply_ts) == (2, clock.now)

    await store.sightings.take_off_card("C1", "1.0", card.reply_ts)
    await answer(store, PUBLIC, "1.0", "z")
    assert await totals(store) == {"x": 1, "y": 1, "z": 1}
    assert await store.sightings.on_card("C1", "1.0", card.reply_ts) == (1, clock.now)

    for ts in ("1.0", "2.0", "3.0"):
        await store.replies.forget("C1", ts)
    assert await totals(store) == {}
    assert await store.replies.to_message("C1", "1.0") is None


async def test_a_withdrawn_card_counts_for_nothing_but_is_remembered(store):
    await answer(store, PUBLIC, "0.5", "x")
    for place in (PUBLIC, PRIVATE):
        card = await answer(store, place, "1.0", "x")
        await repeat(store, place, "2.0", card)
        for _ in range(2):
            await withdraw(store, place, card)
        await store.replies.forget_card(place.channel, card)
        assert (await store.replies.cards_in_thread(place.channel, "1.0", ["x"]))[0].withdrawn
    assert await totals(store) == {"x": 1}
    assert [wrong.channel for wrong in await store.replies.public_wrong_matches()] == ["C1"]


async def test_seen_before_names_the_latest_other_thread(store, clock):
    for place, ts in ((PUBLIC, "1.0"), (OTHER, "2.0"), (PUBLIC, "3.0")):
        clock.now += 1
        card = await answer(store, place, ts, "x", "y")
    await repeat(store, PUBLIC, "4.0", card)
    seen = await seen_before(store, "x", PUBLIC, "3.0")
    assert (seen.count, seen.channel, seen.thread_ts) == (2, "C2", "2.0")
    assert (await seen_before(store, "x", PUBLIC)).count == 4

    await store.replies.forget("C2", "2.0")
    assert (await seen_before(store, "x", PUBLIC, "3.0")).thread_ts == "1.0"
    await store.replies.forget("C1", "1.0")
    assert await seen_before(store, "x", PUBLIC, "3.0") is None


@pytest.mark.parametrize("length", [3, 5, 9])
async def test_of_a_long_thread_both_ends_are_kept(store, monkeypatch, length):
    monkeypatch.setattr(sightings, "MAX_PER_THREAD", 6)
    seen = [sighting("x", f"{number}.0", "0.0") for number in range(length)]
    await store.replies.record_unanswered(PUBLIC, seen[::-1])
    expected = seen if length <= 6 else seen[:3] + seen[-3:]
    assert await store.sightings.in_thread("C1", "0.0") == expected


async def test_all_but_notes_expires(store, clock, monkeypatch):
    monkeypatch.setattr(sightings, "EXPIRY_BATCH", 2)
    await answer(store, PUBLIC, "1.0", "x", "y", "z")
    await withdraw(store, PUBLIC, await answer(store, PUBLIC, "2.0", "w", "x"), clock.now)
    await store.replies.set_release_of_thread("C1", "1.0", "v2.5.3")
    await store.notes.add("y", PUBLIC, "U1", "ada", "restarted it")
    clock.now += 29 * DAY
    kept = await answer(store, PUBLIC, "3.0", "x")
    await store.expire(30)
    assert await totals(store) == {"x": 3, "y": 1, "z": 1}
    assert await store.replies.release_of_thread("C1", "1.0") == "v2.5.3"

    clock.now += 2 * DAY
    await store.expire(30)
    assert await totals(store) == {"x": 1}
    assert await store.replies.to_message("C1", "1.0") is None
    assert await store.replies.to_message("C1", "3.0") == kept
    assert await store.replies.release_of_thread("C1", "1.0") is None
    assert await store.replies.public_wrong_matches() == []
    assert [note.text for note in await store.notes.about(["y"], PUBLIC)] == ["restarted it"]


async def test_tallies_stay_true_while_two_replicas_write(store, replica):
    async def churn(own, seed):
        choices, live = random.Random(seed), {}
        for _ in range(30):
            ts = f"{seed}.{choices.randrange(4)}"
            await own.replies.forget("C1", ts)
            live[ts] = choices.sample("wxyz", choices.randrange(4))
            if live[ts]:
                await answer(own, PUBLIC, ts, *live[ts])
        return Counter(identity for identities in live.values() for identity in identities)

    left = await asyncio.gather(*map(churn, 2 * [store, replica], range(4)))
    assert await totals(store) == sum(left, Counter())


@pytest.mark.parametrize(
    ("place", "visible"),
    [
        (PUBLIC, {"C1", "C2"}),
        (PRIVATE, {"C1", "C2", "C3"}),
        (SHARED, {"C4"}),
        (ChannelVisibility("C5"), set()),
    ],
)
async def test_a_channel_sees_only_its_own_and_public_history(store, place, visible):
    for each in (PUBLIC, OTHER, PRIVATE, SHARED):
        await answer(store, each, "1.0", "x")
        await store.notes.add("x", each, "U1", "ada", "restarted it")
    assert {tally.channel for tally in await store.sightings.tallies(["x"], place)} == visible
    assert {note.channel for note in await store.notes.about(["x"], place)} == visible
    assert {tally.channel for tally in await store.sightings.public_tallies()} == {"C1", "C2"}


async def test_what_was_private_stays_so_when_its_channel_turns_public(store):
    await answer(store, PRIVATE, "1.0", "x")
    await answer(store, ChannelVisibility("C3", is_public=True, sees_others=True), "2.0", "x")
    assert (await seen_before(store, "x", PUBLIC)).count == 1
    assert (await seen_before(store, "x", PRIVATE)).count == 2


async def test_a_note_is_its_authors_and_its_id_is_never_used_again(store):
    for text in ("first", "second ✓"):
        await store.notes.add("x", PUBLIC, "U1", "ada", text)
    newest, oldest = await store.notes.about(["x"], PUBLIC)
    assert not await store.notes.edit(newest.id, "U2", "mine now")
    assert not await store.notes.remove(newest.id, "U2")
    assert await store.notes.own(newest.id, "U2") is None
    assert (await store.notes.own(newest.id, "U1")).text == "second ✓"

    assert await store.notes.edit(oldest.id, "U1", "edited")
    assert await store.notes.remove(newest.id, "U1")
    await store.notes.add("x", PUBLIC, "U1", "ada", "third")
    assert [note.text for note in await store.notes.about(["x"], PUBLIC)] == ["third", "edited"]
    assert await store.notes.own(newest.id, "U1") is None
