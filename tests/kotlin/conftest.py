"""The tests of a file share one JVM, and so one event loop."""

import pytest_asyncio

from tests.kotlin.app import App, Phone


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def app():
    async with App() as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def phone(app, backend, user, tmp_path):
    async with backend.bridge() as bridge:
        made = await Phone(app, backend, bridge, user, tmp_path).create()
        yield made
        await made.close()
