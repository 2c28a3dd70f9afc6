"""What the backend's sockets take for a sign of life, with their patience cut short."""

import asyncio
import functools
import json

import pytest
import uvicorn
from websockets.asyncio.client import connect

from tests.support.proxy import Proxy
from tests.support.waiting import eventually, soon
from toolbridge.gateway.server import listen_on
from toolbridge.web import socket_flow
from toolbridge.web.socket_flow import FlowProtocol
from toolbridge.web.socket_protocol import SCOPE_KEY

LIMIT = 2_000_000


async def answer_with_text(scope, receive, send):
    """Answers `[length, padding]` with a text of that length."""
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        scope["state"][SCOPE_KEY].write("é".encode() * json.loads(text)[0])


@pytest.fixture
async def link(monkeypatch):
    monkeypatch.setattr(socket_flow, "QUIET_SECONDS", 0.75)
    protocol = functools.partial(FlowProtocol, lambda: LIMIT)
    options = {"lifespan": "off", "ws_ping_interval": None, "ws_per_message_deflate": False}
    server = uvicorn.Server(
        uvicorn.Config(answer_with_text, ws=protocol, log_config=None, **options)
    )
    listener = listen_on("127.0.0.1", 0)
    serving = asyncio.create_task(server.serve([listener]))
    async with (
        Proxy(listener.getsockname()[1]) as proxy,
        connect(f"ws://127.0.0.1:{proxy.port}", proxy=None, max_size=None) as proxy.client,
    ):
        proxy.sockets = server.server_state.connections
        yield proxy
        proxy.cut()
    server.should_exit = True
    await serving


async def test_a_socket_lives_while_bytes_move_in_either_direction(link):
    link.bits_per_second = 4_000_000  # 2.5 seconds each way
    await link.client.send(json.dumps([625_000, "x" * 1_250_000]))
    assert await soon(link.client.recv()) == "é" * 625_000
    assert link.sockets


async def test_an_idle_one_is_pinged_and_dropped_only_when_nothing_comes_back(link):
    pings = []
    link.on_reply = pings.append
    await eventually(lambda: len(pings) >= 3)
    link.go_half_open()
    await eventually(lambda: not link.sockets)


async def test_the_limit_counts_all_the_fragments_of_a_message(link):
    for _ in range(2):
        await link.client.send(['[1, "', *["x" * 100_000] * 19, '"]'])
        assert await soon(link.client.recv()) == "é"
    link.client.protocol.send_text(b"x", fin=False)
    for _ in range(21):
        link.client.protocol.send_continuation(b"x" * 100_000, fin=False)
    link.client.transport.writelines(link.client.protocol.data_to_send())
    await eventually(lambda: not link.sockets)
