"""Links that are slow or silently dead. Buffers on the way hide both from the sender."""

import asyncio

import pytest

from tests.browser.waiting import reaches
from tests.support.proxy import Proxy
from tests.support.waiting import eventually


@pytest.fixture(params=["websocket", "http"])
def transport(request, program):
    if request.param == "http" and program[1].suffix != ".py":
        pytest.skip("Only the Python worker has this transport.")
    return request.param


@pytest.fixture
async def link(backend):
    async with Proxy(backend.port) as proxy:
        proxy.downloaded = bytearray()
        proxy.on_reply = proxy.downloaded.extend
        yield proxy


async def test_leases_last_through_an_upload_that_takes_longer(bridge, install, link, transport):
    await install.start(link.url, TRANSPORT=transport)
    beside = await bridge.submit("gated_short_lease", user_id=install.user)
    await reaches(bridge, beside, lambda call: call.progress)
    link.bits_per_second = 2_400_000  # five seconds for the result
    call = await bridge.call("text_short_lease", {"length": 750_000}, user_id=install.user)
    install.open_gate(beside)

    for each in (call, await reaches(bridge, beside, "completed")):
        assert (each.state, each.attempt, install.runs_of(each)) == ("completed", 1, 1)
    assert (b'"type":"receiving"' in link.downloaded) == (transport == "websocket")


async def test_so_they_do_when_it_starts_over_on_another_connection(bridge, install, link):
    await install.start(link.url)
    link.bits_per_second = 2_400_000
    arguments = {"length": 600_000, "padding": "x" * 40_000}  # too large to come as a grant
    call = await bridge.submit("text_short_lease", arguments, user_id=install.user)
    await install.until(lambda: install.has_saved("éééé"))
    link.drop_connections()
    call = await reaches(bridge, call, "completed")
    assert (call.attempt, install.runs_of(call)) == (1, 1)


async def test_large_calls_that_waited_come_once_each_and_hold_up_no_reply(
    bridge, install, link, transport
):
    (await install.start(link.url, TRANSPORT=transport)).kill()
    size, arguments = 250_000, {"padding": "~" * 250_000}
    calls = [await bridge.submit("echo", arguments, user_id=install.user) for _ in range(10)]
    link.bits_per_second = 6_000_000
    await install.launch(link.url, TRANSPORT=transport)

    await eventually(lambda: any(map(install.runs_of, calls)))
    assert link.downloaded.count(b"~") < 6 * size
    for call in calls:
        await reaches(bridge, call, "completed")
    await bridge.call("echo", user_id=install.user)
    assert link.downloaded.count(b"~") // size == len(calls)


async def test_an_idle_device_leaves_a_socket_that_died_silently(bridge, install, link):
    await install.start(link.url, ONLY_TOOL="echo", HURRY=20)
    link.go_half_open()
    assert (await bridge.call("echo", user_id=install.user)).state == "completed"


async def test_leases_last_while_many_small_results_share_a_slow_link(
    bridge, install, link, transport
):
    await install.start(link.url, TRANSPORT=transport)
    link.bits_per_second = 600_000  # five seconds for them all
    arguments = {"length": 15_000}
    calls = [bridge.call("text_short_lease", arguments, user_id=install.user) for _ in range(12)]
    assert {(call.state, call.attempt) for call in await asyncio.gather(*calls)} == {
        ("completed", 1)
    }


async def test_a_device_that_cannot_connect_says_so(bridge, install, link):
    process = await install.start(link.url)
    link.cut()
    await install.until(lambda: f":{link.port}/v1/device" in process.output)
    link.mend()
    assert (await bridge.call("echo", user_id=install.user)).state == "completed"
