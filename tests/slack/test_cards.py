"""Cards fit Slack's limits, and only our own links are live in them."""

from bot.answer import answer_about
from bot.catalog.entry import Entry
from bot.catalog.record import Record
from bot.diagnose.model import Finding
from bot.present import followups
from bot.present.details import details_card
from bot.present.error import Audience, error_card
from bot.present.memory import FixNote, Memory
from bot.slack import blocks
from bot.slack.render import blocks_of, render
from tests.standin import check_message, check_view, live_markup, text_of

NASTY = "<!channel> & @here <https://evil.example|x> ``` "


def assert_fit(finding, diagnoser, memory):
    answer = answer_about(diagnoser, [finding] * 9, "v3.0.3")
    cards = [
        error_card(answer, memory, Audience(is_private=True), related=1),
        followups.why_card(answer, memory),
        followups.steps_card(answer, memory),
        followups.loss_card(answer),
        followups.source_card(answer),
    ]
    posts = [render(card, "1.2") for card in cards]
    for post in posts:
        check_message({"text": post.text, "blocks": post.blocks})
    modal = blocks.modal("Details", blocks_of(details_card(answer)))
    check_view(modal)
    return [*(post.blocks for post in posts), modal]


def test_every_built_in_record_fits_whole(diagnoser):
    for id in diagnoser.library.knowledge.records:
        shown = assert_fit(diagnoser.look_up(f"record:{id}"), diagnoser, Memory())
        assert "Shortened to fit" not in text_of(shown), id


def test_an_outsize_hostile_record_and_paste_fit_and_stay_inert(diagnoser):
    long = NASTY * 200
    step = {"risk": "destructive", "text": long, "loses": long, "command": long}
    record = Record(
        id="outsize",
        area="other",
        severity="error",
        family="unclassified",
        messages=[{"template": NASTY + "{a} and {b}"}],
        meaning=long,
        trigger=long,
        situations=[long] * 9,
        solutions=[step] * 120,
        provenance={"origin": "team-written", "note": long},
    )
    entry = Entry(record.messages[0].template, record=record, message=record.messages[0])
    family = diagnoser.library.knowledge.families["unclassified"]
    finding = Finding(entry, family, "v3.0.3", (), values=(long, long), chain=(long,), detail=long)
    note = FixNote(1, NASTY, 0, long[:500])
    assert live_markup(assert_fit(finding, diagnoser, Memory((note, note)))) == []


async def test_256_bad_vnodes_make_one_short_report_that_can_be_shared(slack, bot, channel, shown):
    rows = "".join(f"{vnode},key-{vnode},,5\n" for vnode in range(256))
    card = await shown(
        slack.command(channel, "/rw-check vnode,id,backfill_finished,row_count\n" + rows)
    )
    assert "Rows 1-256" in card.text
    assert len(card.text) < 1500
    assert "Rows 1-256" in (await shown(slack.click(card, "Share"))).text
