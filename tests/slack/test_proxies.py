"""Every way to Slack follows the same proxy rules, and a fault on the way is named."""

from types import SimpleNamespace

import aiohttp
import pytest
from yarl import URL

from bot.errors import UserError
from bot.slack import api
from bot.slack.network import failure_code, proxy_for
from tests.slack.samples import FINISHED
from tests.standin import free_port
from tests.standin.proxy import Proxy, untrusted_server


@pytest.fixture(autouse=True)
def no_exemptions(slack, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def proxy(slack):
    async with Proxy(slack) as proxy:
        yield proxy


async def use_every_way(slack, channel):
    upload = await slack.say(channel, files=[slack.file(FINISHED)], mention=True)
    assert "backfill_finished" in (await slack.reply_to(upload)).text
    command = await slack.command(channel, f"/rw-error {FINISHED}")
    await slack.until(lambda: command.responses)


async def test_all_goes_through_the_proxy(slack, proxy, stopped_bot, channel):
    await stopped_bot.start(HTTPS_PROXY=f"http://ada:pw@{proxy.address}")
    await use_every_way(slack, channel)
    for way in ("connections.open", "/link", "chat.postMessage", "/files-pri/", "/response/"):
        assert proxy.saw(way), way
    assert all("Proxy-Authorization: Basic YWRhOnB3" in head for head in proxy.requests)


async def test_no_proxy_exempts_all_and_netrc_is_not_read(
    slack, proxy, stopped_bot, channel, tmp_path
):
    (tmp_path / "netrc").write_text("default login ada password hunter2\n")
    proxies = dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY"), f"http://{proxy.address}")
    await stopped_bot.start(**proxies, NO_PROXY="corp, 127.0.0.1", NETRC=tmp_path / "netrc")
    await use_every_way(slack, channel)
    assert proxy.requests == []


@pytest.mark.parametrize(
    ("variables", "url", "expected"),
    [
        ({"HTTP_PROXY": "one:1", "HTTPS_PROXY": "two:2"}, "wss://a.example", "http://two:2"),
        ({"http_proxy": "http://one:1"}, "https://a.example", "http://one:1"),
        ({"HTTPS_PROXY": "one:1", "NO_PROXY": "a.example"}, "wss://wss.a.example", "None"),
        ({"HTTPS_PROXY": "one:1", "no_proxy": "a.example"}, "https://aa.example", "http://one:1"),
        ({"HTTPS_PROXY": "no url", "NO_PROXY": "*"}, "https://a.example", "None"),
    ],
)
def test_which_proxy_is_chosen(monkeypatch, variables, url, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert str(proxy_for(URL(url))) == expected


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("http://ada:hunter2@127.0.0.1:port", "is malformed"),
        ("socks5://ada:hunter2@127.0.0.1:{closed}", "is malformed"),
        ("http://", "is malformed"),
        ("my hunter2", "is malformed"),
        ("http://ada:hunter2@127.0.0.1:{closed}", "does not answer"),
        ("http://ada:hunter2@{proxy}", "refused; check its password"),
    ],
)
@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_a_bad_proxy_is_named(slack, proxy, stopped_bot, monkeypatch, value, said, scheme):
    monkeypatch.setattr(api, "PATIENCE_SECONDS", 0)
    proxy.refuses = True
    with pytest.raises(UserError, match=f"HTTP_PROXY {said}") as raised:
        await stopped_bot.start(
            HTTPS_PROXY=value.format(closed=free_port(), proxy=proxy.address),
            SLACK_API_URL=slack.api_url.replace("http", scheme),
        )
    assert "hunter2" not in str(raised.value)


def test_a_proxy_with_a_misspelt_name_is_named(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "http://porxy.example:3128")
    for host, code in {
        "porxy.example": "proxy_unreachable",
        "a.example": "connection_failed",
    }.items():
        error = aiohttp.ClientConnectorDNSError(SimpleNamespace(host=host), OSError())
        assert failure_code(error) == code


async def test_an_untrusted_certificate_is_named(stopped_bot, tmp_path):
    async with untrusted_server(tmp_path) as url:
        with pytest.raises(UserError, match=r"certificate is not trusted.*SSL_CERT_FILE"):
            await stopped_bot.start(SLACK_API_URL=url)


async def test_a_download_and_the_socket_name_their_cause_too(
    slack, bot, channel, monkeypatch, caplog
):
    # In Slack, files and the socket have hosts of their own, which NO_PROXY may leave out.
    monkeypatch.setenv("HTTPS_PROXY", "no url")
    monkeypatch.setattr(
        "bot.slack.network.proxy_for", lambda url: None if "/api/" in url.path else proxy_for(url)
    )
    upload = await slack.say(channel, files=[slack.file(FINISHED)], mention=True)
    assert "HTTP_PROXY is malformed" in (await slack.reply_to(upload)).text
    slack.connections[0].drop()
    await slack.until(lambda: "Socket Mode cannot connect: HTTPS_PROXY" in caplog.text)
