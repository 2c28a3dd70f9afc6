"""Idempotent calls that come already claimed, on the Python worker and on the TypeScript SDK."""

import asyncio
import signal

import pytest

from tests.browser.waiting import reaches
from tests.sdk_conformance.conftest import Install
from tests.sdk_conformance.proxy import FrameProxy, first, refusal
from tests.support.backend import Backend
from tests.support.redis_server import RedisServer
from tests.support.release import unpack_release
from tests.support.waiting import eventually


@pytest.fixture
async def process(install, proxy):
    """A device that has asked for grants."""
    started = await install.start(proxy.url)
    await eventually(lambda: proxy.sent_of("ready"))
    await proxy.reply_to(proxy.sent_of("ready")[0])
    return started


async def test_only_an_idempotent_call_takes_one_round_trip(bridge, install, proxy, process):
    again = await bridge.call("echo_idempotent", {"value": 1}, user_id=install.user)
    assert (again.output, again.attempt, proxy.kinds_about(again)) == (1, 1, ["result"])

    once = await bridge.call("echo", user_id=install.user)
    assert (proxy.grants_of(once), proxy.kinds_about(once)) == ([], ["claim", "result"])


async def test_it_still_does_after_a_pause_longer_than_its_lease(bridge, install, proxy, process):
    for _ in range(3):  # they come every half lease
        await proxy.next_ready()
    call = await bridge.call("echo_idempotent", user_id=install.user)
    assert (call.state, proxy.kinds_about(call)) == ("completed", ["result"])


async def test_a_grant_that_was_held_up_is_claimed_before_it_starts(
    bridge, install, proxy, process
):
    proxy.held = []
    call = await bridge.submit("echo_idempotent", user_id=install.user)
    await eventually(lambda: proxy.grants_of(call))
    await reaches(bridge, await bridge.get(call.id), "queued")  # its lease has passed

    grant = proxy.grants_of(call)[0]
    while grant in proxy.held:
        await proxy.pass_on(proxy.held.pop(0))
    await eventually(lambda: proxy.sent_about(call))
    claim = proxy.sent_about(call)[0]
    assert (claim["type"], claim["claim_id"]) == ("claim", grant["claim_id"])
    assert install.runs_of(call) == 0

    await proxy.release()
    await reaches(bridge, call, "completed")
    assert install.runs_of(call) == 1


async def test_so_is_one_that_comes_after_the_machine_slept(bridge, install, proxy, process):
    proxy.answer = first(1000, "ready", refusal("rate_limited"))
    await bridge.call("sleep_for_hours", user_id=install.user)
    call = await bridge.submit("gated_idempotent", user_id=install.user)
    await reaches(bridge, call, lambda call: call.progress)
    claim, (grant,) = proxy.sent_about(call)[0], proxy.grants_of(call)
    assert (claim["type"], claim["claim_id"]) == ("claim", grant["claim_id"])


async def test_a_slow_tool_that_says_nothing_keeps_its_grant(bridge, install, proxy, process):
    call = await bridge.submit("silent_idempotent", user_id=install.user)
    await eventually(lambda: proxy.sent_about(call))
    renewal = proxy.sent_about(call)[0]
    assert (renewal["type"], (await proxy.reply_to(renewal))["type"]) == ("progress", "ok")

    install.open_gate(call)
    call = await reaches(bridge, call, "completed")
    assert (call.attempt, install.runs_of(call)) == (1, 1)


async def test_after_a_crash_under_a_grant_the_call_runs_again(bridge, install, proxy, process):
    call = await bridge.submit("gated_idempotent", user_id=install.user)
    await reaches(bridge, call, lambda call: call.progress)
    process.kill()
    install.open_gate(call)
    await install.start(proxy.url)

    call = await reaches(bridge, call, "completed")
    assert (call.attempt, install.runs_of(call)) == (2, 2)
    (grant,) = proxy.grants_of(call)
    assert [claim["replaces"] for claim in proxy.sent_of("claim")] == [grant["claim_id"]]


async def test_a_device_that_is_stopping_asks_for_no_more(bridge, install, proxy, process):
    call = await bridge.submit("gated", user_id=install.user)
    await reaches(bridge, call, lambda call: call.progress)
    process.signal(signal.SIGTERM)
    await eventually(lambda: proxy.sent_of("ready")[-1]["slots"] == 0)


async def test_a_device_with_no_idempotent_tool_never_asks(bridge, install, proxy):
    await install.start(proxy.url, ONLY_TOOL="echo")
    assert (await bridge.call("echo", user_id=install.user)).state == "completed"
    assert [frame["type"] for frame in proxy.sent] == ["hello", "claim", "result"]


async def test_a_tool_that_only_the_catalog_calls_idempotent_gets_grants_too(program, tmp_path):
    catalog = [{"name": "echo", "idempotent": True}]
    with (
        RedisServer(tmp_path / "redis") as redis,
        Backend(tmp_path, redis.url, catalog=catalog) as backend,
        Install(program, backend, tmp_path) as install,
    ):
        async with FrameProxy(backend) as proxy, backend.bridge() as bridge:
            await install.start(proxy.url, ONLY_TOOL="echo")
            await bridge.call("echo", user_id=install.user)
            await eventually(lambda: proxy.sent_of("ready"))
            await proxy.reply_to(proxy.sent_of("ready")[0])
            call = await bridge.call("echo", user_id=install.user)
    assert proxy.kinds_about(call) == ["result"]


@pytest.fixture(scope="module")
def released_backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    with RedisServer(folder / "redis") as redis:
        released = Backend(folder, redis.url)
        released.env["PYTHONPATH"] = str(unpack_release(folder))
        with released:
            yield released


async def test_the_released_backend_is_never_asked(program, backend, released_backend, tmp_path):
    async with FrameProxy(released_backend, backend) as proxy, released_backend.bridge() as bridge:
        with Install(program, released_backend, tmp_path) as install:
            await install.start(proxy.url)
            call = await bridge.call("echo_idempotent", {"value": 1}, user_id=install.user)
    assert "api" not in proxy.received[0]
    assert (call.output, [f["type"] for f in proxy.sent]) == (1, ["hello", "claim", "result"])


async def test_no_grants_are_asked_for_while_a_round_trip_would_outlast_them(
    bridge, install, proxy, process
):
    def is_a_ready_held_up():
        refs = {frame["ref"] for frame in proxy.sent_of("ready")}
        return any(frame.get("ref") in refs for frame in proxy.held)

    proxy.held = []
    await eventually(is_a_ready_held_up)  # it may have been sent already, and then no other comes
    await asyncio.sleep(2.1)  # the link's delay
    earlier = len(proxy.sent_of("ready"))
    await proxy.release()

    def asked():
        return [frame["slots"] > 0 for frame in proxy.sent_of("ready")[earlier:]]

    await eventually(lambda: True in asked())  # the link is quick again
    assert asked()[0] is False


async def test_a_grant_that_nobody_answered_is_not_said_to_have_started(
    bridge, install, proxy, process
):
    proxy.held = []
    call = await bridge.call("echo_idempotent", user_id=install.user, timeout=1.5)
    assert (call.error.code, call.may_have_run) == ("no_result", True)
    assert "never answered" in call.error.message
