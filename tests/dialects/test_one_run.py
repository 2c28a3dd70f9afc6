"""One install can speak several dialects at once. A call still goes to only one of its clients."""

import pytest

from tests.dialects.omnia.dashboard import dashboard
from tests.support.backend import private_backend
from tests.support.devices import open_socket

TOOLS = [{"name": "battery"}]


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("every-dialect")
    with private_backend(folder, "--dialects", "ag-ui,mekik,omnia", catalog=TOOLS) as running:
        yield running


@pytest.fixture
def submit(bridge, user):
    return lambda: bridge.submit("battery", user_id=user, install_id="tab")


@pytest.fixture
async def running_in_a_front_end(backend, user, submit):
    call = await submit()
    run = {"threadId": user, "runId": "r1", "messages": [], "tools": TOOLS}
    _, events = await backend.request("POST", "/ag-ui", run, key=await backend.token(user, "tab"))
    assert f'"pendingToolCallIds":["{call.id}"]' in events
    return call


async def test_omnia_is_not_sent_a_call_that_another_dialect_runs(
    backend, bridge, user, submit, running_in_a_front_end
):
    async with dashboard(backend, user, "tab") as client:
        later = await submit()
        assert (await client.prompt())["id"] == later.id
        await client.tell("tool_result", running_in_a_front_end.id, result=1)
        assert (await client.error())["message"] == "no pending tool call"
    assert (await bridge.get(running_in_a_front_end.id)).state == "running"


async def test_mekik_is_not_sent_a_call_that_another_dialect_runs(
    backend, user, submit, running_in_a_front_end
):
    async with open_socket(f"{backend.url}/mekik") as socket:
        token = await backend.token(user, "tab")
        await socket.send({"type": "hello", "token": token, "tools": TOOLS})
        welcome = await socket.frame(lambda frame: frame["type"] == "welcome")
        assert welcome["data"]["pending"] == []
        later = await submit()
        assert (await socket.frame(lambda frame: frame["type"] == "interrupt"))["id"] == later.id
