"""An HTTP proxy that reaches only the stand-in, and a server with an untrusted certificate."""

import asyncio
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

from yarl import URL


class Proxy:
    def __init__(self, slack):
        self._slack = URL(slack.url)
        # The head of each connection's first request.
        self.requests = []
        self.refuses = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._handle, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    def saw(self, words):
        return any(words in head for head in self.requests)

    async def _handle(self, from_bot, to_bot):
        head = await from_bot.readuntil(b"\r\n\r\n")
        self.requests.append(head.decode())
        if self.refuses:
            to_bot.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            to_bot.close()
            return
        from_slack, to_slack = await asyncio.open_connection(self._slack.host, self._slack.port)
        # One request a connection, so that each is seen.
        is_socket = b"websocket" in head
        to_slack.write(head if is_socket else head[:-2] + b"Connection: close\r\n\r\n")
        await asyncio.gather(_copy(from_bot, to_slack), _copy(from_slack, to_bot))


@asynccontextmanager
async def untrusted_server(folder):
    """Gives its https URL."""
    pem = folder / "self-signed.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", pem]
    command = ["openssl", "req", "-x509", *key, "-out", pem, "-subj", "/CN=127.0.0.1"]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    server = await asyncio.start_server(lambda _, to: to.close(), "127.0.0.1", 0, ssl=context)
    try:
        yield f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()


async def _copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()
