"""Pages of installs, and what only Python's `call_all` has. See also tests/agent_conformance."""

import asyncio
import signal
import threading

import pytest

from tests.support.backend import API_KEY
from tests.support.fleets import calls_of, fleet_of, named
from tests.support.waiting import soon
from toolbridge import BlockingBridge, Bridge, SetupError
from toolbridge.agent.device_tools import DeviceTools


@pytest.fixture(params=["http", "redis"])
def url(request, backend):
    return backend.url if request.param == "http" else backend.redis_url


@pytest.fixture
async def fleet(backend, user):
    async with fleet_of(backend, user) as opened:
        yield opened


async def listed(backend, user, **query):
    status, page = await backend.request("GET", "/v1/installs", user_id=user, **query)
    assert status == 200, page
    return [each["install_id"] for each in page["installs"]], page.get("cursor")


async def states_of(bridge, user):
    return sorted(call.state for call in await calls_of(bridge, user))


async def test_pages_keep_their_order_while_installs_come_and_go(backend, bridge, fleet, user):
    ids = sorted([*named("kiosk", 70), " ", "= a", "é", "😀", "\uffff"])
    await fleet.add(ids, online=False)
    first, cursor = await listed(backend, user, limit=40)
    await bridge.revoke(user, first[-1])
    await fleet.add([first[0], ids[50], "a-new-one"], ["echo", "more"])
    second, cursor = await listed(backend, user, limit=35, cursor=cursor)
    assert (first, second, cursor) == (ids[:40], ids[40:], None)
    assert await listed(backend, user, install_id="é") == (["é"], None)
    for limit in (0, 501):
        assert (await backend.request("GET", "/v1/installs", user_id=user, limit=limit))[0] == 422


async def test_without_paging_there_is_one_answer_with_nothing_else(backend, fleet, user):
    await fleet.add(ids := named("kiosk", 150))
    _, whole = await backend.request("GET", "/v1/installs", user_id=user)
    assert whole.keys() == {"installs"}
    assert [each["install_id"] for each in whole["installs"]] == ids


async def test_a_page_ends_early_if_its_installs_have_many_tools(backend, fleet, user):
    await fleet.add(ids := named("kiosk", 33), named("tool", 256))
    first, cursor = await listed(backend, user, limit=500)
    assert (first, await listed(backend, user, cursor=cursor)) == (ids[:32], (ids[32:], None))


async def test_a_fleet_is_called_with_progress(url, fleet, user):
    await fleet.add(online := named("kiosk", 120))
    await fleet.add(["asleep"], online=False)
    progress = []
    async with Bridge(url, api_key=API_KEY) as bridge:
        options = {"rate": 10_000, "on_progress": lambda *counts: progress.append(counts)}
        calls = bridge.call_all("echo", user_id=user, if_offline="fail", **options)
        outputs = [call.output or call.error.code async for call in calls]
    assert sorted(outputs) == [*online, "offline"]
    assert progress == [(done, 121) for done in range(122)]


async def test_calls_start_no_faster_than_the_rate(bridge, fleet, user):
    await fleet.add(named("kiosk", 6))
    clock = asyncio.get_running_loop().time
    began = clock()
    assert len([call async for call in bridge.call_all("echo", user_id=user, rate=20)]) == 6
    assert clock() - began > 4 / 20


async def test_a_break_cancels_though_the_bridge_closes_at_once(url, bridge, fleet, user):
    await fleet.add(["a", "b"], answers=False)
    await fleet.add(["c"])
    async with Bridge(url, api_key=API_KEY) as closing:
        async for _ in closing.call_all("echo", user_id=user):
            break
    assert await states_of(bridge, user) == ["cancelled", "cancelled", "completed"]


async def test_closing_the_bridge_ends_another_tasks_loop(url, bridge, fleet, user):
    await fleet.add(["a"], answers=False)
    async with Bridge(url, api_key=API_KEY) as closing:
        reading = asyncio.ensure_future(anext(closing.call_all("echo", user_id=user)))
        await soon(calls_of(bridge, user, 1))
    with pytest.raises(SetupError, match="closed during `call_all`"):
        await soon(reading)
    assert await states_of(bridge, user) == ["cancelled"]


async def test_a_blocking_loop_has_cancelled_by_the_time_it_is_left(url, fleet, user):
    await fleet.add(["a"], answers=False)
    await fleet.add(["b"])

    def program():
        with BlockingBridge(url, api_key=API_KEY) as blocking:
            for call in blocking.call_all("echo", user_id=user):
                assert call.output == "b"
                break
            return sorted(call.state for call in blocking.calls(user_id=user).calls)

    assert await asyncio.to_thread(program) == ["cancelled", "completed"]


async def test_ctrl_c_cancels_a_blocking_loops_calls(backend, fleet, user):
    await fleet.add(["a"], online=False)

    def interrupt():
        while not blocking.calls(user_id=user).calls:
            pass
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with BlockingBridge(backend.url, api_key=API_KEY) as blocking:
            with pytest.raises(KeyboardInterrupt):
                threading.Thread(target=interrupt).start()
                list(blocking.call_all("echo", user_id=user))
            assert [call.state for call in blocking.calls(user_id=user).calls] == ["cancelled"]
    finally:
        signal.signal(signal.SIGINT, earlier)


async def test_an_adapters_tools_pass_metadata(bridge, fleet, user):
    await fleet.add(["a"])
    await DeviceTools(bridge, user_id=user, metadata={"run": 7}).run("echo", {}, "key")
    assert [call.metadata for call in await calls_of(bridge, user)] == [{"run": 7}]
