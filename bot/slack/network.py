"""Reaching Slack, through a proxy where the environment asks for one."""

import re
from contextlib import suppress
from typing import Any
from urllib import request

import aiohttp
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

# Faults of the set-up, by their code in logs and metrics.
CAUSES = {
    "malformed_proxy": "HTTPS_PROXY or HTTP_PROXY is malformed; write it as http://host:port",
    "proxy_unreachable": "the proxy in HTTPS_PROXY or HTTP_PROXY does not answer",
    "proxy_refused": "the proxy in HTTPS_PROXY or HTTP_PROXY refused; check its password and rules",
    "untrusted_certificate": (
        "the TLS certificate is not trusted; if a proxy signs it, name its CA in SSL_CERT_FILE"
    ),
}


class MalformedProxy(aiohttp.ClientError):
    """It never quotes the value, which may hold a password."""


class ProxiedRequest(aiohttp.ClientRequest):
    """In place of aiohttp's `trust_env`, which would also send passwords from `.netrc`."""

    def __init__(self, method: str, url: URL, **arguments: Any) -> None:
        arguments["proxy"] = proxy_for(url)
        super().__init__(method, url, **arguments)


def proxy_for(url: URL) -> URL | None:
    proxies = request.getproxies_environment()
    # Either variable does for both schemes, as in Slack's SDK.
    order = ("https", "http") if url.scheme in ("https", "wss") else ("http", "https")
    value = next(filter(None, (proxies.get(scheme, "").strip() for scheme in order)), None)
    is_exempt = request.proxy_bypass_environment  # type: ignore[attr-defined]
    if value is None or is_exempt(f"{url.host}:{url.port}", proxies):
        return None
    with suppress(ValueError):
        # As curl does, take `proxy:3128` for http.
        proxy = URL(value if "://" in value else f"http://{value}")
        if proxy.scheme in ("http", "https") and re.fullmatch(r"[\w.:-]+", proxy.host or ""):
            return proxy
    raise MalformedProxy


def web_client(token: str | None, base_url: str, session: aiohttp.ClientSession) -> AsyncWebClient:
    # The SDK's own retry can post twice, so it is off.
    client = AsyncWebClient(token, base_url=base_url, session=session, retry_handlers=[])
    # It took this from the environment, with no regard for NO_PROXY.
    client.proxy = None
    return client


def failure_code(error: BaseException) -> str:
    match error:
        case MalformedProxy():
            return "malformed_proxy"
        case aiohttp.ClientConnectorCertificateError():
            return "untrusted_certificate"
        case aiohttp.ClientProxyConnectionError():
            return "proxy_unreachable"
        case aiohttp.ClientConnectorDNSError() if _is_a_proxy(error.host):
            return "proxy_unreachable"
        case aiohttp.ClientHttpProxyError():
            return "proxy_unreachable" if error.status >= 500 else "proxy_refused"
        case TimeoutError():
            return "timeout"
    return "connection_failed"


def _is_a_proxy(host: str) -> bool:
    proxies = request.getproxies_environment()
    return any(host in proxies.get(scheme, "").lower() for scheme in ("http", "https"))
