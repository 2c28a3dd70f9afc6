import asyncio
import contextlib
from datetime import date

import pytest

from tests.support.backend import API_KEY, Backend
from tests.support.devices import socket_device
from tests.support.processes import free_port
from tests.support.proxy import Proxy
from tests.support.waiting import soon
from toolbridge import BlockingBridge, Bridge, Refused, SetupError
from toolbridge.agent.transports import http
from toolbridge.runtime.retries import once_available


@pytest.fixture(params=["http", "redis"])
def url(request, backend):
    return backend.url if request.param == "http" else backend.redis_url


@pytest.fixture
async def bridge(url):
    async with Bridge(url, api_key=API_KEY) as opened:
        yield opened


async def test_call_returns_the_final_call_with_values_as_they_went_in(backend, bridge, user):
    values = {"empty": [], "big": 2**63, "nul": "\u0000", "nested": {"": {}}}
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        calling = asyncio.create_task(bridge.call("echo", values, user_id=user))
        offered = await phone.call()
        await phone.answer(offered["id"], output=offered["arguments"], summary="Echoed")
        call = await calling
    assert (call.state, call.install_id, call.summary) == ("completed", "phone", "Echoed")
    assert call.output == call.arguments == values


@pytest.mark.parametrize("mode", ["async", "notify"])
async def test_call_does_not_wait_for_a_tool_that_is_not_blocking(backend, bridge, user, mode):
    async with socket_device(backend, user, "phone", [{"name": "buzz", "mode": mode}]) as phone:
        call = await bridge.call("buzz", user_id=user)
        assert (call.state, call.mode) == ("queued", mode)
        await phone.answer(call.id, output=7)
    assert (await bridge.get(call.id, wait=30)).output == (7 if mode == "async" else None)


async def test_get_can_wait_for_the_next_change(backend, bridge, user):
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        call = await bridge.submit("echo", {"n": 1}, user_id=user)
        change = asyncio.create_task(bridge.get(call.id, wait=30, after=call.revision))
        await phone.claim(call.id)
        assert ((await change).state, (await change).arguments) == ("running", {"n": 1})
    assert (await bridge.get(call.id, wait=0.05)).state == "running"
    assert (await bridge.cancel(call.id)).state == "cancelled"


async def test_a_refusal_raises_with_its_code(backend, bridge, user):
    async with socket_device(backend, user, "phone", ["echo"]):
        for arguments, tool, code in [
            ({}, "ehco", "unknown_tool"),
            ('{"cut": "of', "echo", "invalid_arguments"),
            ({"a": object()}, "echo", "invalid_arguments"),
        ]:
            with pytest.raises(Refused) as refused:
                await bridge.call(tool, arguments, user_id=user)
            assert refused.value.code == code
    with pytest.raises(Refused, match="unknown_call"):
        await bridge.get("../../healthz")


async def test_calls_are_paged_newest_first(backend, bridge, user):
    async with socket_device(backend, user, "phone", ["a", "b"]):
        made = [await bridge.submit("ab"[n % 2], user_id=user) for n in range(23)]
    for call in made[::3]:
        await bridge.cancel(call.id)

    async def listed(**filters):
        ids, cursor = [], None
        while True:
            page = await bridge.calls(user_id=user, limit=5, cursor=cursor, **filters)
            ids += [call.id for call in page.calls]
            if not (cursor := page.cursor):
                return ids[::-1]

    assert await listed() == [call.id for call in made]
    assert await listed(tool="b") == [call.id for call in made[1::2]]
    assert await listed(state="cancelled") == [call.id for call in made[::3]]


async def test_the_feed_tells_a_calls_life_in_order_without_its_output(backend, bridge, user):
    position = await bridge.feed_position()
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        call = await bridge.submit("echo", user_id=user)
        await phone.answer(call.id, output="secret")
    seen = []
    async with contextlib.aclosing(bridge.feed(position)) as events:
        async for event in events:
            if event.call and event.call.id == call.id:
                seen.append(event)
                if event.call.is_final:
                    break
    assert [event.type for event in seen] == ["call.queued", "call.running", "call.completed"]
    assert seen[-1].call.output is None

    async with contextlib.aclosing(bridge.feed("1-1")) as events:
        assert (await anext(events)).type == "reset"


async def test_the_blocking_bridge_serves_several_threads(backend, url, user):
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        with BlockingBridge(url, api_key=API_KEY) as bridge:
            calling = asyncio.gather(
                *(asyncio.to_thread(bridge.call, "echo", {"n": n}, user_id=user) for n in range(3))
            )
            for _ in range(3):
                offered = await phone.call(state="queued")
                await phone.answer(offered["id"], output=offered["arguments"]["n"])
            assert [call.output for call in await calling] == [0, 1, 2]
            assert [tool.name for tool in bridge.tools(user)] == ["echo"]


async def test_a_waiting_call_rides_out_a_restart_of_its_backend(tmp_path, own_redis, user):
    with Backend(tmp_path, own_redis.url, catalog=[{"name": "echo"}]) as backend:
        async with backend.bridge() as bridge:
            async with socket_device(backend, user, "phone") as phone:
                calling = asyncio.create_task(bridge.call("echo", user_id=user))
                first = await phone.call()
                backend.kill()
            await asyncio.to_thread(backend.start)
            async with socket_device(backend, user, "phone") as phone:
                await phone.answer(first["id"], output=1)
            assert (await calling).id == first["id"]
            assert len((await bridge.calls(user_id=user)).calls) == 1


@pytest.mark.parametrize("scheme", ["http", "redis"])
async def test_a_wrong_url_is_reported_on_opening(scheme):
    port = free_port()
    with pytest.raises(Refused, match=f"127.0.0.1:{port}"):
        async with Bridge(f"{scheme}://127.0.0.1:{port}", api_key="key"):
            pass


async def test_mistakes_in_setting_up_name_the_fix(monkeypatch, tmp_path):
    monkeypatch.setenv("TOOLBRIDGE_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("TOOLBRIDGE_API_KEY", raising=False)
    with pytest.raises(SetupError, match="TOOLBRIDGE_API_KEY"):
        Bridge("http://127.0.0.1:1")
    with pytest.raises(SetupError, match="must start with http://"):
        Bridge("localhost:8700")
    with pytest.raises(SetupError, match="async with"):
        await Bridge("redis://127.0.0.1:1").get("id")


async def test_an_erasure_that_is_slow_to_fail_is_not_repeated_for_ever(backend, monkeypatch):
    async def fail_slowly(user_id):
        await asyncio.sleep(0.02)
        raise Refused("unavailable", "The audit database is down.")

    async with backend.bridge(retry_for=0.01) as bridge:
        monkeypatch.setattr(bridge._transport, "erase_user", fail_slowly)
        with pytest.raises(Refused, match="audit database"):
            await asyncio.wait_for(bridge.erase_user("mia"), 30)


async def test_a_socket_that_stays_silent_is_an_outage_that_ends(backend, user, monkeypatch):
    monkeypatch.setattr(http, "_SILENCE_SECONDS", 0.3)
    async with Proxy(backend.port) as proxy, contextlib.AsyncExitStack() as stack:
        bridge = Bridge(proxy.url, api_key=API_KEY, retry_for=0.1)
        # A busy machine may take longer than that to answer.
        await once_available(lambda: stack.enter_async_context(bridge), "opening")
        proxy.replies_flow.clear()
        with pytest.raises(Refused, match="unavailable"):
            await soon(bridge.calls(user_id=user))


async def test_a_date_that_has_no_local_time_is_a_bad_request(bridge):
    with pytest.raises(Refused, match=r"bad_request: .*out of range"):
        await bridge.calls(since=date.min)
