"""For the tests that hold the Python worker and the TypeScript SDK to more than the cases do."""

import pytest
import pytest_asyncio

from tests.sdk_conformance import programs
from tests.support.processes import PATIENCE
from toolbridge.conformance.device import Device


@pytest.fixture(scope="module", params=["python", "typescript"])
def command(request):
    return getattr(programs, request.param)()


@pytest_asyncio.fixture(loop_scope="module")
async def unstarted(command, runner_backend, tmp_path):
    """A device for a test that starts its own process. The module gives `runner_backend`."""
    async with Device(command, runner_backend, tmp_path, PATIENCE) as device:
        yield device


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_device(command, runner_backend, tmp_path_factory):
    folder = tmp_path_factory.mktemp("device")
    async with Device(command, runner_backend, folder, PATIENCE) as device:
        await device.start()
        yield device


@pytest_asyncio.fixture(loop_scope="module")
async def device(shared_device):
    """A running device that tests share. Its log has only what it printed in this test."""
    shared_device.log.write_text("")
    yield shared_device
    await shared_device.reset()
