"""The Python worker and the TypeScript SDK on the first release's backend, which is at level 1."""

import pytest
import pytest_asyncio

from tests.support import backend as processes
from tests.support.redis_server import RedisServer
from tests.support.release import unpack_release
from toolbridge import Refused
from toolbridge.conformance.backend import Backend

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def runner_backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with RedisServer(folder / "redis") as redis:
        released = processes.Backend(folder, redis.url)
        released.env["PYTHONPATH"] = str(unpack_release(folder))
        with released:
            async with released.bridge() as bridge:
                yield Backend(released.port, bridge, None)


async def test_it_is_never_asked_for_grants(device):
    device.frames.reset()
    await device.reconnect()
    await (await device.submit("work_early", {"value": 1})).completes(1)
    (welcome,) = (frame for frame in device.frames.received if frame["type"] == "welcome")
    assert "api" not in welcome
    assert [frame["type"] for frame in device.frames.sent] == ["hello", *["claim", "result"] * 2]


async def test_a_generator_says_why_it_cannot_run(device):
    call = await device.submit("count", {"to": 1})
    await call.fails("not_implemented", "too old")
    assert call.runs == 0
    with pytest.raises(Refused, match="too old for streams"):
        await anext(device.bridge.stream(call.id))


async def test_a_file_says_why_it_cannot_be_sent(device):
    await (await device.submit("send", {"paths": [__file__]})).fails("tool_error", "too old")
    with pytest.raises(Refused, match="too old"):
        await device.bridge.upload(__file__, user_id=device.user)
