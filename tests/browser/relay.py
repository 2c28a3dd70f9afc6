"""A network between a device and its backend, which a test can cut."""

import asyncio
import contextlib


class Relay:
    def __init__(self, backend):
        self._port = backend.port
        self._writers = set()
        self._is_cut = False

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        self._is_cut = True
        while self._writers:
            self._writers.pop().transport.abort()

    def mend(self):
        self._is_cut = False

    async def _serve(self, from_device, to_device):
        from_backend, to_backend = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers |= {to_device, to_backend}
        if self._is_cut:
            self.cut()
        await asyncio.gather(_copy(from_device, to_backend), _copy(from_backend, to_device))


async def _copy(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
