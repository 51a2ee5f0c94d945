"""Reaching a git URL through a proxy.

libgit2 1.9 ignores a proxy for plain HTTP, and hangs on an untrusted certificate behind one. So it
talks to a relay on loopback, and urllib talks to the proxy.
"""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener, getproxies, proxy_bypass

_PROXY = re.compile(r"(?:https?://)?(?:\S*@)?(?:[\w.-]+|\[[\w:]+\])(?::\d+)?/?")


@contextmanager
def route(url: str, timeout: float) -> Iterator[str]:
    """The URL to give libgit2, by `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`."""
    parts, proxies = urlsplit(url), getproxies()
    login, at, host = parts.netloc.rpartition("@")
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or parts.scheme not in ("http", "https") or proxy_bypass(host):
        yield url
        return
    if not _PROXY.fullmatch(proxy):
        raise ValueError("the proxy variable must be a URL such as http://proxy.example:3128")
    with _Relay(f"{parts.scheme}://{host}", proxy, timeout) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://{login}{at}127.0.0.1:{relay.server_port}{parts.path}"
        finally:
            relay.shutdown()
            if relay.failure:
                raise OSError(f"through the proxy: {relay.failure}")


class _Relay(ThreadingHTTPServer):
    def __init__(self, origin: str, proxy: str, timeout: float) -> None:
        super().__init__(("127.0.0.1", 0), _Forwarder)
        self.origin, self.timeout = origin, timeout
        self.opener = build_opener(ProxyHandler({"http": proxy, "https": proxy}))
        self.failure: object = None


class _Forwarder(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: _Relay

    def do_GET(self) -> None:
        if not self.path.startswith("/"):
            self.send_error(400)
            return
        body = self.rfile.read(int(self.headers["Content-Length"] or 0))
        request = Request(self.server.origin + self.path, body or None)
        for name in ("Accept", "Authorization", "Content-Type", "User-Agent"):
            if name in self.headers:
                request.add_unredirected_header(name, self.headers[name])
        try:
            self._forward(request)
        except (OSError, HTTPException) as error:
            self.server.failure = getattr(error, "reason", error)
            self.close_connection = True

    do_POST = do_GET

    def _forward(self, request: Request) -> None:
        try:
            response = self.server.opener.open(request, timeout=self.server.timeout)
        except HTTPError as refusal:
            response = refusal
        with response:
            self.send_response(response.status)
            for name in ("Content-Type", "WWW-Authenticate"):
                if name in response.headers:
                    self.send_header(name, response.headers[name])
            self.send_header("Transfer-Encoding", "chunked")
            self.end_headers()
            while chunk := response.read(65536):
                self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *args: object) -> None:
        pass
