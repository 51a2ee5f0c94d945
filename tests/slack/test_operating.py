"""Starting, watching and checking the bot."""

import asyncio
import json
import logging
import re
import shutil
import socket
import sys
from collections import Counter

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.conversation.replies import Replier
from bot.errors import UserError
from bot.settings import load_settings
from bot.slack import api
from bot.slack.runtime import upkeep
from bot.slack.runtime.logs import configure_logging
from bot.slack.runtime.server import serve
from tests.probing import get
from tests.slack.samples import FINISHED, SEALED
from tests.standin import APP_TOKEN, BOT_TOKEN, SIGNING_SECRET, Delivery, free_port


@pytest.fixture
def configure(slack, monkeypatch):
    def configure(mode="socket", **changes):
        for name, value in (slack.environment(mode) | changes).items():
            monkeypatch.setenv(name, value)

    return configure


@pytest.fixture
def logs(caplog):
    caplog.set_level(logging.INFO, "bot")
    return lambda words: [line for line in caplog.messages if words in line]


async def says(port, path, status):
    return (await get(port, path))[0] == status


async def metrics(port):
    _, text = await get(port, "/metrics", Authorization="Bearer sesame")
    samples = re.findall(r"^(rwbot_\S+) (\S+)$", text, re.MULTILINE)
    return Counter({name: float(value) for name, value in samples})


async def test_only_a_request_that_slack_signed_just_now_is_taken(slack, stopped_bot, logs):
    await stopped_bot.start("http")
    [url] = slack.courier.request_urls
    paste = await slack.say(slack.channel(has_bot=False), FINISHED)
    event = paste.as_json() | {"channel": paste.channel.id, "channel_type": "channel"}
    delivery = Delivery("events_api", {"type": "event_callback", "event": event})
    paste.channel.has_bot = True
    for forgery in (
        {"secret": "another secret"},
        {"age": 360},
        {"age": -360},
        *({"headers": {"x-slack-signature": bad}} for bad in ("", "v0=", "v0=é")),
        *({"headers": {"x-slack-request-timestamp": bad}} for bad in ("", "now", "9" * 400)),
    ):
        assert (await slack.courier.post(url, delivery, **forgery)).status == 401, forgery
    assert stopped_bot.rows("SELECT key FROM jobs") == []
    assert len(logs("SLACK_SIGNING_SECRET")) == 1

    assert (await slack.courier.post(url, delivery)).status == 200
    await slack.reply_to(paste)


async def test_slacks_unsigned_ssl_check_passes_without_a_warning(slack, stopped_bot, logs):
    await stopped_bot.start("http")
    assert await slack.courier.ssl_check(*slack.courier.request_urls) == 200
    assert logs("SLACK_SIGNING_SECRET") == []


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN is not set"),
        ({"SLACK_BOT_TOKEN": "xoxb-wrong-hunter2"}, "refused SLACK_BOT_TOKEN (invalid_auth)"),
        ({"SLACK_BOT_TOKEN": APP_TOKEN}, "refused SLACK_BOT_TOKEN (not_allowed_token_type)"),
        ({"SLACK_BOT_TOKEN": "xoxb-hunter2 x"}, "SLACK_BOT_TOKEN has a space"),
        ({"SLACK_APP_TOKEN": ""}, "or SLACK_SIGNING_SECRET for HTTP mode"),
        ({"SLACK_APP_TOKEN": "xapp-wrong-hunter2"}, "refused SLACK_APP_TOKEN (invalid_auth)"),
        ({"SLACK_APP_TOKEN": BOT_TOKEN}, "refused SLACK_APP_TOKEN (not_allowed_token_type)"),
    ],
)
async def test_a_missing_or_refused_token_stops_the_start(slack, configure, changes, said):
    configure(**changes)
    with pytest.raises(UserError) as raised:
        await serve(load_settings(), asyncio.Event())
    assert said in str(raised.value)
    assert "hunter2" not in str(raised.value)
    methods = [call.method for call in slack.calls]
    assert len(methods) == len(set(methods)), "a refusal is not tried again"


async def test_rwbot_serve_then_says_one_line_and_exits(configure):
    configure(SLACK_APP_TOKEN="xapp-wrong")
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "serve", stderr=asyncio.subprocess.PIPE
    )
    [line] = (await process.communicate())[1].decode().splitlines()
    assert process.returncode == 2
    assert "Slack refused SLACK_APP_TOKEN" in line


async def test_slack_out_of_reach_or_a_port_in_use_is_named(slack, configure, indexed, monkeypatch):
    monkeypatch.setattr(api, "PATIENCE_SECONDS", 0)
    slack.fail("auth.test", "5xx_before")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        configure(PORT=str(taken.getsockname()[1]))
        for said in ("Cannot reach Slack", "PORT: cannot listen"):
            with pytest.raises(UserError, match=said):
                await serve(load_settings(), asyncio.Event())


@pytest.mark.parametrize("mode", ["socket", "http"])
async def test_health_is_open_and_metrics_need_a_token(slack, stopped_bot, channel, mode):
    async def start(**settings):
        slack.courier.request_urls.clear()
        await stopped_bot.start(
            mode, **({"PORT": free_port()} if mode == "socket" else {}), **settings
        )
        await slack.until(lambda: says(load_settings().port, "/readyz", 200))
        return load_settings().port

    port = await start()
    assert await says(port, "/healthz", 200)
    assert await says(port, "/metrics", 403)
    await stopped_bot.stop()

    port = await start(RWBOT_METRICS_TOKEN="sesame")
    assert await says(port, "/metrics", 401)
    assert (await get(port, "/metrics", Authorization="Bearer wrong"))[0] == 401
    before = await metrics(port)
    limit = slack.fail("chat.postMessage", "429", times=None)
    await slack.say(channel, FINISHED)

    async def is_waiting():
        return limit.hits and (await metrics(port))["rwbot_queue_depth"] == 1

    await slack.until(is_waiting)
    limit.end()
    await stopped_bot.idle()
    grown = await metrics(port) - before
    assert grown['rwbot_events_total{type="message"}'] >= 1
    assert grown['rwbot_answers_total{kind="record"}'] == 1
    assert grown["rwbot_reply_seconds_count"] == 1
    errors = 'rwbot_slack_errors_total{error="ratelimited",method="chat.postMessage"}'
    assert grown[errors] == limit.hits
    assert channel.id not in str(grown)


async def test_a_bot_without_its_socket_is_alive_but_not_ready(slack, stopped_bot):
    port = free_port()
    await stopped_bot.start(PORT=port)
    assert (await get(port, "/slack/events"))[0] == 404
    slack.fail("apps.connections.open", "5xx_before", times=None)
    slack.connections[0].drop()
    await slack.until(lambda: says(port, "/readyz", 503))
    assert await says(port, "/healthz", 200)


@pytest.fixture
def own_logging():
    root, ours = logging.getLogger(), logging.getLogger("bot")
    handlers, levels = root.handlers[:], (root.level, ours.level)
    yield
    logging.captureWarnings(False)
    root.handlers = handlers
    root.setLevel(levels[0])
    ours.setLevel(levels[1])


@pytest.mark.parametrize("mode", ["socket", "http"])
async def test_logs_are_json_and_hold_no_paste_or_token(
    slack, own_logging, stopped_bot, channel, capsys, monkeypatch, mode
):
    async def fail_quoting_the_paste(*arguments):
        raise ValueError(text)

    configure_logging("DEBUG")
    # More than the bot ever turns on: the libraries' dumps of whole payloads.
    logging.getLogger().setLevel(logging.DEBUG)
    await stopped_bot.start(mode)
    text = f"zanzibar {SEALED.format('zanzibar')} password=hunter2"
    slack.fail("chat.postMessage", "429")
    await slack.reply_to(await slack.say(channel, text, files=[slack.file(text, "zanzibar.log")]))
    command = await slack.command(channel, f"/rw-error {text}")
    await slack.until(lambda: command.messages)
    if mode == "http":
        await slack.courier.post(slack.courier.request_urls[0], command.delivery, secret="wrong")
    monkeypatch.setattr(Replier, "reply", fail_quoting_the_paste)
    assert "Sorry" in (await slack.reply_to(await slack.say(channel, text, mention=True))).text
    await stopped_bot.stop()

    logged = "".join(capsys.readouterr())
    entries = [json.loads(line) for line in logged.splitlines()]
    assert all({"time", "level", "logger", "message"} <= entry.keys() for entry in entries)
    assert any(entry["logger"].startswith("slack_") for entry in entries)
    assert any(entry.get("error") == "ValueError" and entry["traceback"] for entry in entries)
    for secret in ("zanzibar", "hunter2", BOT_TOKEN, APP_TOKEN, SIGNING_SECRET, "ticket="):
        assert secret not in logged


async def test_a_missing_index_is_built_once_the_source_is_there(
    slack, stopped_bot, channel, indexed, source, tmp_path, monkeypatch, logs
):
    monkeypatch.setattr(upkeep, "WATCH_SECONDS", 0.05)
    monkeypatch.setattr(upkeep, "FIRST_RETRY_SECONDS", 0.05)
    shutil.rmtree(indexed / "indexes")
    await stopped_bot.start(RWBOT_SOURCE=tmp_path / "clone")
    failure, *_ = await slack.until(lambda: logs("Could not index v3.0.3"))
    assert f"cannot read {tmp_path / 'clone'}" in failure
    assert "Trying again" in failure
    await slack.say(channel, SEALED.format(1))
    recorded = await slack.reply_to(await slack.say(channel, FINISHED))
    await stopped_bot.idle()
    assert slack.posts == [recorded]

    (tmp_path / "clone").symlink_to(source.folder)
    await slack.until(lambda: logs("indexed releases: v3.0.3"))
    card = await slack.reply_to(await slack.say(channel, SEALED.format(2)))
    assert source.commits["v3.0.3"] in str(card.payload)


async def test_an_index_that_cannot_be_loaded_does_not_stop_the_bot(
    slack, stopped_bot, channel, indexed, monkeypatch, logs
):
    def refuse(settings, release):
        raise UserError("the records are gone")

    monkeypatch.setattr(upkeep, "WATCH_SECONDS", 0.05)
    await stopped_bot.start()
    monkeypatch.setattr(upkeep, "load_diagnoser", refuse)
    next(indexed.rglob("v2.5.3.json")).unlink()
    await slack.until(lambda: logs("the records are gone"))
    assert "is sealed" in (await slack.reply_to(await slack.say(channel, SEALED.format(1)))).text


async def doctor():
    """Its exit status, and what it says of each check that fails."""
    result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor"])
    checks = re.findall(
        r"^(ok  |note|FAIL)  ([^:]+): (.*(?:\n {8}.*)*)", result.output, re.MULTILINE
    )
    assert len(checks) == 7, result.output
    return result.exit_code, {name: said for mark, name, said in checks if mark == "FAIL"}


@pytest.mark.parametrize("mode", ["socket", "http"])
async def test_doctor_passes_a_good_set_up(configure, indexed, mode):
    configure(mode)
    assert await doctor() == (0, {})


async def test_doctor_passes_without_tesseract_and_says_what_to_install(
    configure, indexed, monkeypatch, tmp_path
):
    configure("socket")
    monkeypatch.setenv("PATH", str(tmp_path))
    result = await asyncio.to_thread(CliRunner().invoke, app, ["doctor"])
    assert result.exit_code == 0
    assert "note  Screenshots: not read" in result.output
    assert "tesseract-ocr" in result.output


async def test_doctor_says_how_to_mend_each_fault(slack, configure, tmp_path):
    (tmp_path / "records").mkdir()
    (tmp_path / "records/broken.yaml").write_text("id: [")
    slack.scopes.remove("files:read")
    configure(
        SLACK_APP_TOKEN="xapp-wrong-hunter2",
        DATABASE_URL=f"postgres://bot:hunter2@127.0.0.1:{free_port()}/bot",
        RWBOT_KNOWLEDGE_DIR=str(tmp_path / "records"),
    )
    status, faults = await doctor()
    assert status == 1
    assert "lacks files:read" in faults["Bot token and scopes"]
    assert "connections:write" in faults["Connection"]
    assert "DATABASE_URL" in faults["Database"]
    assert "broken.yaml" in faults["Records"]
    assert "rwbot index v3.0.3" in faults["Index"]
    assert "hunter2" not in str(faults)


async def test_doctor_names_the_missing_tokens(indexed):
    status, faults = await doctor()
    assert (status, list(faults)) == (1, ["Bot token and scopes", "Connection"])
    assert "SLACK_BOT_TOKEN is not set" in faults["Bot token and scopes"]


async def test_the_report_has_only_channels_that_slack_says_are_still_public(
    slack, bot, card_for, channel, monkeypatch
):
    async def report():
        result = await asyncio.to_thread(CliRunner().invoke, app, ["report"])
        assert result.exit_code == 0
        return result.output

    await card_for(SEALED.format(1))
    await card_for(SEALED.format(1), slack.channel())
    await slack.click(wrong := await card_for(FINISHED), "Wrong match")
    await slack.until(lambda: wrong.deleted)
    await bot.stop()
    before = await report()
    assert "2  ledger shard" in before
    assert "backfill_finished" in before

    channel.type = "group"
    after = await report()
    assert "1  ledger shard" in after
    assert "backfill_finished" not in after
    assert "left out 1 channel" in after

    slack.fail("conversations.info", "5xx_before", times=None)
    assert "ledger shard" not in await report()
    monkeypatch.delenv("SLACK_BOT_TOKEN")
    unknown = await report()
    assert "ledger shard" not in unknown
    assert "SLACK_BOT_TOKEN is not set" in unknown
