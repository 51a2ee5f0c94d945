"""A way to PostgreSQL that a test can cut or freeze, while other tests go on using the server."""

import asyncio
from contextlib import suppress

from yarl import URL


class Relay:
    def __init__(self, url):
        self._target = URL(url)
        self._transports = []
        self._is_cut = False
        self._is_frozen = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = str(self._target.with_host("127.0.0.1").with_port(port))
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        self._is_cut = True
        while self._transports:
            self._transports.pop().abort()

    def freeze(self):
        """Connections stay open, and nothing gets through."""
        self._is_frozen = True

    def mend(self):
        self._is_cut = self._is_frozen = False

    async def _join(self, from_bot, to_bot):
        target = self._target
        from_server, to_server = await asyncio.open_connection(target.host, target.port or 5432)
        self._transports += [to_bot.transport, to_server.transport]
        if self._is_cut:
            self.cut()
        await asyncio.gather(self._copy(from_bot, to_server), self._copy(from_server, to_bot))

    async def _copy(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if not self._is_frozen:
                    writer.write(data)
        writer.close()
