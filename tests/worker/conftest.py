"""Each test that takes `link` runs over WebSocket, plain HTTP and Redis."""

import contextlib

import pytest

from tests.worker.support import LINKS, options_for


@pytest.fixture(params=LINKS)
def link(request):
    return request.param


@pytest.fixture
async def serve(backend, user, tmp_path):
    """Runs workers in this process until the test ends."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(worker, link="websocket", install_id="laptop", **more):
            options = await options_for(backend, link, user, install_id)
            options |= {"state_dir": tmp_path / "state", "drain_timeout": 1, **more}
            return await stack.enter_async_context(worker.running(**options))

        yield start
