"""The worker's WebSocket framing, against the websockets library's server."""

import asyncio
import contextlib

import aiohttp
import pytest
from websockets.asyncio.server import serve
from yarl import URL

from tests.support.waiting import soon
from toolbridge.worker.links import framing


@contextlib.asynccontextmanager
async def connected():
    """The server's end, the worker's, and the messages that the worker's has read."""
    ends, messages = asyncio.Queue(), asyncio.Queue()

    async def keep(connection):
        ends.put_nowait(connection)
        await connection.wait_closed()

    async with serve(keep, "127.0.0.1", 0, max_size=None, close_timeout=0) as server:
        url = URL(f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        async with (
            aiohttp.ClientSession() as client,
            framing.open_socket(client, url, messages.put_nowait) as socket,
        ):
            yield await ends.get(), socket, messages


async def test_messages_of_each_length_class_pass_both_ways():
    async with connected() as (server, socket, messages):
        for size in (0, 1, 125, 126, 127, 65535, 65536, 3_000_001):
            text = ("\0abcdef" * size)[:size]
            socket.send(text.encode())
            assert await soon(server.recv()) == text
            await server.send(text)
            assert await soon(messages.get()) == text.encode()


async def test_frames_are_read_however_the_network_cuts_them():
    frames = [b"\x81\x02hi", b"\x01\x7e\x01\x00" + b"a" * 256, b"\x8a\x00", b"\x00\x00"]
    stream = b"".join([*frames, b"\x80\x7f" + (1).to_bytes(8) + b"b", b"\x82\x00"])
    async with connected() as (_, socket, messages):
        for step in range(1, len(stream) + 1):
            for at in range(0, len(stream), step):
                socket.data_received(stream[at : at + step])
            read = [messages.get_nowait() for _ in range(messages.qsize())]
            assert read == [b"hi", b"a" * 256 + b"b", b""]


async def test_pings_are_answered_and_both_ends_learn_the_close_code():
    async with connected() as (server, socket, _):
        await soon(await server.ping(b"there?"))
        await server.close(4408)
        assert await soon(socket.closed) == 4408
    async with connected() as (server, _, _):
        pass
    assert server.close_code == 1000


@pytest.mark.parametrize("frame", [b"\x81\x81maskx", b"\xc1\x00", b"\x83\x00", b"\x80\x00"])
async def test_a_frame_that_breaks_the_rules_closes_the_socket(frame):
    async with connected() as (server, socket, messages):
        server.transport.write(frame + b"\x81\x02hi")
        assert (await soon(socket.closed), messages.qsize()) == (1002, 0)


async def test_a_socket_that_answers_no_ping_is_given_up(monkeypatch):
    monkeypatch.setattr(framing, "QUIET_SECONDS", 0.02)
    async with connected() as (server, socket, _):
        heard = []
        server.data_received = heard.append
        assert await soon(socket.closed) == 1006
    assert [data[0] for data in heard] == [0x89]
