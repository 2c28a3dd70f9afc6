"""A network on loopback that can be slowed down, cut, silenced or led somewhere else."""

import asyncio
import contextlib
import itertools
import time
from asyncio import StreamReader, StreamWriter
from collections.abc import Callable, Iterable
from typing import Any, Self

CHUNK_BYTES = 65536
SLOW_CHUNK_SECONDS = 0.02  # a throttled link passes data on in pieces that take this long

Connection = asyncio.Task[Any]
_UnderWay = asyncio.Queue[tuple[float, bytes]]  # data, each with the time when it is due


class Proxy:
    """A TCP proxy. Given several ports it takes turns among those that listen.

    `bits_per_second` limits each direction, over all connections together. `delay` is the seconds
    that data takes in each direction. Both may be changed at any time.
    """

    def __init__(self, *ports: int, bits_per_second: float | None = None, delay: float = 0) -> None:
        self.bits_per_second, self.delay = bits_per_second, delay
        self.turned_away = 0  # the connections refused while the link was cut
        self.bytes_from_clients = 0
        # Sees what the server sends, before the client does.
        self.on_reply: Callable[[bytes], object] = lambda data: None
        self.replies_flow = asyncio.Event()  # clear it to hold that up
        self.replies_flow.set()
        self.move_to(*ports)
        self._is_cut = False
        self._server: asyncio.Server | None = None
        # Each connection's writers: to the client, and to the server.
        self._serving: dict[Connection, list[StreamWriter]] = {}
        self._deaf: set[StreamWriter] = set()  # these are given nothing more, not even the close
        self._busy_until = {False: 0.0, True: 0.0}  # by whether the direction is that of replies

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.port: int = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        serving = list(self._serving)
        self.close()
        if serving:
            await asyncio.wait(serving, timeout=1)

    def close(self) -> None:
        self.cut()
        if self._server:
            self._server.close()

    async def lead_to(self, port: int) -> int:
        """For a proxy made before its target was known. Starts it, and returns its port."""
        self.move_to(port)
        return (await self.__aenter__()).port

    def move_to(self, *ports: int) -> None:
        """New connections go there. Open ones stay where they are, as after a change in DNS."""
        self._ports, self._turns = ports, itertools.cycle(ports)

    def drop_connections(self, connections: Iterable[Connection] | None = None) -> None:
        for task in list(self._serving if connections is None else connections):
            for writer in self._serving.get(task, ()):
                writer.transport.abort()
            task.cancel()

    def cut(self) -> None:
        """Drops the open connections, and refuses new ones until `mend`."""
        self._is_cut = True
        self.drop_connections()

    def mend(self) -> None:
        self._is_cut = False

    def go_half_open(self) -> list[Connection]:
        """The open connections carry nothing more, and neither end is told. New ones work.

        Returns them, for `drop_connections`.
        """
        self._deaf.update(*self._serving.values())
        return list(self._serving)

    async def drop_replies(self, seconds: float) -> None:
        """Requests go on arriving and taking effect, but their answers are lost."""
        connections = list(self._serving)
        self._deaf.update(writers[0] for writers in self._serving.values())
        await asyncio.sleep(seconds)
        self.drop_connections(connections)

    async def connect(
        self, from_client: StreamReader, client: StreamWriter
    ) -> tuple[StreamReader, StreamWriter]:
        for port in itertools.islice(self._turns, 2 * len(self._ports)):
            with contextlib.suppress(OSError):
                return await asyncio.open_connection("127.0.0.1", port)
        raise ConnectionRefusedError

    async def _serve(self, from_client: StreamReader, client: StreamWriter) -> None:
        connection = asyncio.current_task()
        assert connection
        writers = self._serving[connection] = [client]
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
            del self._serving[connection]
            self._deaf.difference_update(writers)
            for writer in writers:
                writer.close()

    async def _carry(self, source: StreamReader, sink: StreamWriter, is_reply: bool) -> None:
        under_way: _UnderWay = asyncio.Queue(256)
        delivering = asyncio.create_task(self._deliver(under_way, sink, is_reply))
        try:
            is_open = True
            while is_open:
                data = await self._take(source, is_reply)
                is_open = bool(data)
                if self.delay:
                    await under_way.put((time.monotonic() + self.delay, data))
                else:
                    await under_way.join()
                    await self._pass_on(data, sink, is_reply)
            await under_way.join()
        finally:
            delivering.cancel()

    async def _take(self, source: StreamReader, is_reply: bool) -> bytes:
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

    async def _deliver(self, under_way: _UnderWay, sink: StreamWriter, is_reply: bool) -> None:
        while True:
            due, data = await under_way.get()
            while (left := due - time.monotonic()) > 0:
                await asyncio.sleep(left)
            await self._pass_on(data, sink, is_reply)
            under_way.task_done()

    async def _pass_on(self, data: bytes, sink: StreamWriter, is_reply: bool) -> None:
        if not is_reply:
            self.bytes_from_clients += len(data)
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
