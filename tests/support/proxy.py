"""A network on loopback that a test can slow down, cut, silence or lead somewhere else."""

import asyncio
import contextlib
import itertools
import time

CHUNK_BYTES = 65536
SLOW_CHUNK_SECONDS = 0.02  # a throttled link passes data on in pieces that take this long


class Proxy:
    """A TCP proxy. Given several ports it takes turns among those that listen.

    `bits_per_second` limits each direction, over all connections together. `delay` is the seconds
    that data takes in each direction. Both may be changed at any time.
    """

    def __init__(self, *ports, bits_per_second=None, delay=0):
        self.bits_per_second, self.delay = bits_per_second, delay
        self.turned_away = 0  # the connections refused while the link was cut
        self.on_reply = lambda data: None  # sees what the server sends, before the client does
        self.replies_flow = asyncio.Event()  # clear it to hold that up
        self.replies_flow.set()
        self.move_to(*ports)
        self._is_cut = False
        self._server = None
        self._serving = {}  # each connection's task, with its writers: to the client, the server
        self._deaf = set()  # the writers that are given nothing more, not even the close
        self._busy_until = {False: 0, True: 0}  # by whether the direction is that of replies

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        serving = list(self._serving)
        self.close()
        if serving:
            await asyncio.wait(serving, timeout=1)

    def close(self):
        self.cut()
        if self._server:
            self._server.close()

    async def lead_to(self, port):
        """For a proxy made before its target was known. Starts it, and returns its port."""
        self.move_to(port)
        return (await self.__aenter__()).port

    def move_to(self, *ports):
        """New connections go there. Open ones stay where they are, as after a change in DNS."""
        self._ports, self._turns = ports, itertools.cycle(ports)

    def drop_connections(self, connections=None):
        for task in list(self._serving if connections is None else connections):
            for writer in self._serving.get(task, ()):
                writer.transport.abort()
            task.cancel()

    def cut(self):
        """Drops the open connections, and refuses new ones until `mend`."""
        self._is_cut = True
        self.drop_connections()

    def mend(self):
        self._is_cut = False

    def go_half_open(self):
        """The open connections carry nothing more, and neither end is told. New ones work.

        Returns them, for `drop_connections`.
        """
        self._deaf.update(*self._serving.values())
        return list(self._serving)

    async def drop_replies(self, seconds):
        """Requests go on arriving and taking effect, but their answers are lost."""
        connections = list(self._serving)
        self._deaf.update(writers[0] for writers in self._serving.values())
        await asyncio.sleep(seconds)
        self.drop_connections(connections)

    async def connect(self, from_client, client):
        for port in itertools.islice(self._turns, 2 * len(self._ports)):
            with contextlib.suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
        raise ConnectionRefusedError

    async def _serve(self, from_client, client):
        writers = self._serving[asyncio.current_task()] = [client]
        try:
            if self._is_cut:
                self.turned_away += 1
                return
            from_server, server = await self.connect(from_client, client)
            writers.append(server)
            if client in self._deaf:
                self._deaf.add(server)
            await asyncio.gather(
                self._carry(from_client, server, False), self._carry(from_server, client, True)
            )
        except (OSError, asyncio.CancelledError):
            pass  # asyncio would log either
        finally:
            del self._serving[asyncio.current_task()]
            self._deaf.difference_update(writers)
            for writer in writers:
                writer.close()

    async def _carry(self, source, sink, is_reply):
        under_way = asyncio.Queue(256)
        delivering = asyncio.create_task(self._deliver(under_way, sink, is_reply))
        try:
            data = True
            while data:
                data = await self._take(source, is_reply)
                if self.delay:
                    await under_way.put((time.monotonic() + self.delay, data))
                else:
                    await under_way.join()
                    await self._pass_on(data, sink, is_reply)
            await under_way.join()
        finally:
            delivering.cancel()

    async def _take(self, source, is_reply):
        """The next data, once it has had its time on the link. Empty at the end."""
        rate = self.bits_per_second
        try:
            data = await source.read(int(rate / 8 * SLOW_CHUNK_SECONDS) if rate else CHUNK_BYTES)
        except OSError:
            return b""
        if rate:
            # Starting a little in the past makes up for sleeps that ran over.
            start = max(self._busy_until[is_reply], time.monotonic() - SLOW_CHUNK_SECONDS)
            self._busy_until[is_reply] = start + len(data) * 8 / rate
            await asyncio.sleep(self._busy_until[is_reply] - time.monotonic())
        return data

    async def _deliver(self, under_way, sink, is_reply):
        while True:
            due, data = await under_way.get()
            while (left := due - time.monotonic()) > 0:
                await asyncio.sleep(left)
            await self._pass_on(data, sink, is_reply)
            under_way.task_done()

    async def _pass_on(self, data, sink, is_reply):
        if data and is_reply:
            self.on_reply(data)
            await self.replies_flow.wait()
        if sink in self._deaf or sink.is_closing():
            return
        if not data:
            sink.close()
            return
        sink.write(data)
        with contextlib.suppress(OSError):
            await sink.drain()
