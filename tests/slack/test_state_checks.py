"""Every way into the state check."""

import json

from tests.slack.samples import BAD_DUMP, FINISHED, GOOD_DUMP, KEY, LOGGED_ROW, OFFSET
from tests.standin import ALICE

REFUSED = "invalid backfill state: row_count"


async def test_a_pasted_dump_is_checked_privately_and_shared_without_keys(slack, bot, shown):
    elsewhere = slack.channel(has_bot=False)
    private = await shown(slack.command(elsewhere, f"/rw-check {GOOD_DUMP}"))
    assert private.only_for == ALICE
    assert "would accept" in private.text
    assert KEY in private.text

    shared = await shown(slack.click(private, "Share"))
    assert shared.only_for is None
    assert "would accept" in shared.text
    assert KEY not in json.dumps(shared.payload)


async def test_a_failing_row_leads_to_its_errors_card(slack, bot, channel, shown):
    report = await shown(slack.command(channel, f"/rw-check v2.5.3 {BAD_DUMP}"))
    assert "Recovery in v2.5.3 would refuse" in report.text
    card = await shown(slack.click(report, "Explain"))
    assert REFUSED in card.text
    assert "Meaning" in card.text


async def test_the_form_takes_a_file_or_a_paste(slack, bot, opened):
    elsewhere = slack.channel(has_bot=False)
    for values, files in (({"dump": BAD_DUMP}, []), ({}, [slack.file(BAD_DUMP, "dump.txt")])):
        form = await opened(slack.command(elsewhere, "/rw-check"))
        before = len(slack.ephemerals)
        await slack.submit(form, values, files=files)
        [report] = await slack.until(lambda before=before: slack.ephemerals[before:])
        assert REFUSED in report.text


async def test_the_form_says_what_is_wrong_with_it(slack, bot, channel, opened):
    form = await opened(slack.command(channel, "/rw-check"))
    await slack.submit(form, {})
    assert "dump" in form.errors
    await slack.submit(form, {"dump": BAD_DUMP, "release": "the latest"})
    assert "release" in form.errors


async def test_a_mention_a_dm_and_a_table_all_reach_the_check(slack, bot, card_for):
    table = [["split_id", "id", "backfill_finished", "row_count", "cdc_offset"]]
    table.append(["1007", KEY, "f", "", "null"])
    for reply in (
        await card_for(f"check\n```{BAD_DUMP}```", mention=True),
        await card_for("can you chekc this?", mention=True, files=[slack.file(BAD_DUMP)]),
        await card_for("check", mention=True, table=table),
        await card_for(BAD_DUMP, slack.dm()),
        await card_for("", slack.dm(), files=[slack.file(BAD_DUMP)]),
    ):
        assert REFUSED in reply.text
        assert "would refuse" in reply.text


async def test_keys_show_in_a_dm_only_and_are_never_stored(slack, bot, card_for, channel):
    assert KEY in (await card_for(GOOD_DUMP, slack.dm())).text
    held_up = slack.fail("chat.postMessage", "429")
    paste = await slack.say(channel, f"check\n{GOOD_DUMP}", mention=True)
    await slack.until(lambda: held_up.hits)
    assert KEY not in str(bot.rows("SELECT payload FROM jobs"))
    reply = await slack.reply_to(paste)
    assert "would accept" in reply.text
    assert KEY not in json.dumps(reply.payload)


async def test_check_alone_means_the_threads_latest_dump(slack, bot, card_for, channel):
    parent = await slack.say(channel, "recovery is looping")
    assert "no dump here" in (await card_for("check", mention=True, thread=parent)).text
    await slack.say(channel, BAD_DUMP, thread=parent)
    assert REFUSED in (await card_for("check that please", mention=True, thread=parent)).text


async def test_the_shortcut_and_the_cards_button(slack, card_for, channel, shown, opened):
    dump = await slack.say(channel, BAD_DUMP)
    assert REFUSED in (await shown(slack.shortcut(dump, "check_state_rows"))).text

    card = await card_for(FINISHED)
    form = await opened(slack.click(card, "Check a state row"))
    await slack.submit(form, {"dump": GOOD_DUMP})
    await slack.until(lambda: any("would accept" in message.text for message in slack.ephemerals))


async def test_what_cannot_be_checked_says_why(slack, card_for):
    huge = slack.file(BAD_DUMP, "dump.csv", size=21 * 2**20)
    assert "20 MB" in (await card_for("check", mention=True, files=[huge])).text
    assert slack.downloads == []
    other = await card_for("check\n id | name\n----+-----\n 1  | x\n(1 row)", mention=True)
    assert "cannot be checked" in other.text
    assert "SELECT" in other.text


async def test_asking_to_check_an_error_gets_its_card(card_for):
    assert "Meaning" in (await card_for(f"can you check this?\n{FINISHED}", mention=True)).text


async def test_asking_to_check_a_log_gets_its_errors(slack, card_for):
    log = slack.file(f"{LOGGED_ROW}\n{FINISHED}\n")
    card = await card_for("can you check this log?", mention=True, files=[log])
    assert "Meaning" in card.text
    assert "The logged state row" in card.text


async def test_a_dm_takes_headerless_and_damaged_dumps(slack, card_for):
    assert REFUSED in (await card_for("1007\t5\tf\t\t" + OFFSET, slack.dm())).text
    cut_short = slack.file(BAD_DUMP.partition("\n")[0], "dump.txt")
    assert "cannot be checked" in (await card_for("", slack.dm(), files=[cut_short])).text


async def test_no_all_clear_for_something_else_than_what_was_asked(slack, card_for, channel):
    healthy = await slack.say(channel, GOOD_DUMP)
    damaged = await card_for("check this\n0 17 f 3\n1 18   4", mention=True, thread=healthy)
    assert "cannot be checked" in damaged.text
    log = (
        LOGGED_ROW.replace("None", "Some(Bool(true))") + "\nExecutor error: the moon is in the way"
    )
    assert "the moon" in (await card_for("check", mention=True, files=[slack.file(log)])).text
