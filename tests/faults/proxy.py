"""A TCP proxy on loopback that can cut its connections and lose replies."""

import asyncio
import contextlib
import itertools


class Proxy:
    """Given several ports it is a load balancer, which takes turns among those that listen."""

    def __init__(self, *ports):
        self._ports = ports
        self._turns = itertools.cycle(ports)
        self._open = set()
        self._deaf = set()
        self._serving = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        if self._serving:
            await asyncio.wait(self._serving, timeout=1)

    def cut(self, connections=None):
        for client in list(self._open if connections is None else connections):
            client.transport.abort()

    async def drop_replies(self, seconds):
        """Requests go on arriving and taking effect, but their answers are lost."""
        self._deaf = set(self._open)
        await asyncio.sleep(seconds)
        self.cut(self._deaf)

    async def _serve(self, from_client, client):
        self._serving.add(task := asyncio.current_task())
        task.add_done_callback(self._serving.discard)
        with contextlib.closing(client):
            for port in itertools.islice(self._turns, 2 * len(self._ports)):
                try:
                    from_server, server = await asyncio.open_connection("127.0.0.1", port)
                except OSError:
                    continue
                self._open.add(client)
                await asyncio.gather(
                    self._pipe(from_client, server), self._pipe(from_server, client)
                )
                self._open.discard(client)
                return

    async def _pipe(self, source, sink):
        with contextlib.suppress(OSError), contextlib.closing(sink):
            while (data := await source.read(65536)) and not sink.is_closing():
                if sink not in self._deaf:
                    sink.write(data)
                    await sink.drain()
