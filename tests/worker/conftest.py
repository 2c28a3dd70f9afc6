"""Each test that takes `link` runs over WebSocket, plain HTTP and Redis."""

import asyncio
import contextlib

import pytest

from tests.support.proxy import Proxy
from tests.worker.support import LINKS, options_for


@pytest.fixture(params=LINKS)
def link(request):
    return request.param


@pytest.fixture
async def wire():
    with contextlib.closing(Proxy()) as opened:
        yield opened
    await asyncio.sleep(0.01)  # its relays see their sockets close


@pytest.fixture
async def serve(backend, user, tmp_path, wire):
    """Runs workers in this process until the test ends."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(worker, link="websocket", install_id="laptop", through=None, **more):
            options = await options_for(backend, link, user, install_id, through=through)
            options |= {"state_dir": tmp_path / "state", "drain_timeout": 1, **more}
            return await stack.enter_async_context(worker.running(**options))

        yield start
