"""Devices that fall silent for a long time. The scenarios run side by side, to wait only once."""

import asyncio
import functools
import json
import socket
import uuid

import pytest
import pytest_asyncio
from websockets.asyncio.client import connect

from tests.conformance.support import eventually, token_for, until_offline, verdict
from tests.support.devices import DEVICES, hello_with, open_socket, socket_device

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def a_twenty_second_disconnect_does_not_deny_a_prompt(transport, backend, bridge, user):
    async with DEVICES[transport](backend, user, "phone") as phone:
        call = await bridge.submit("locate", user_id=user, install_id="phone")
        await phone.call(call.id, "awaiting_consent")
    assert (await bridge.get(call.id, wait=20)).state == "awaiting_consent"
    async with DEVICES[transport](backend, user, "phone") as phone:
        await phone.call(call.id, "awaiting_consent")
        await phone.ask("consent", call_id=call.id, decision="allow_once")
        assert verdict(await phone.answer(call.id)) == "ok"


async def a_socket_that_never_says_hello_is_dropped(backend, bridge, user):
    async with open_socket(f"{backend.url}/v1/device") as silent:
        assert await silent.close_code() == 1008


async def a_socket_that_stops_reading_is_dropped_and_loses_no_call(backend, bridge, user):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", backend.port))
    url, large = f"ws://127.0.0.1:{backend.port}/v1/device", {"a": "x" * 250_000}
    async with connect(url, sock=narrow, ping_interval=None) as asleep:
        await asleep.send(json.dumps(hello_with(None, token=token_for(user))))
        assert verdict(json.loads(await asleep.recv())) == "welcome"
        asleep.transport.pause_reading()
        calls = [await bridge.submit("echo", large, user_id=user, timeout=600) for _ in range(40)]
        await until_offline(bridge, user)
        asleep.transport.abort()
    async with socket_device(backend, user, "phone") as awake:
        for call in calls:
            await awake.call(call.id, "queued")


async def a_poll_that_is_abandoned_does_not_keep_its_install_online(backend, bridge, user):
    async def online():
        return [install.online for install in await bridge.installs(user)]

    poll = backend.request("GET", "/v1/device/calls", key=token_for(user), wait=3600)
    polling = asyncio.create_task(poll)
    await eventually(online, [True])
    polling.cancel()
    async with asyncio.timeout(45):  # less than the longest poll, which would end it anyway
        await until_offline(bridge, user)


PROMPT = a_twenty_second_disconnect_does_not_deny_a_prompt
SCENARIOS = {f"{PROMPT.__name__}-{each}": functools.partial(PROMPT, each) for each in DEVICES} | {
    scenario.__name__: scenario
    for scenario in (
        a_socket_that_never_says_hello_is_dropped,
        a_socket_that_stops_reading_is_dropped_and_loses_no_call,
        a_poll_that_is_abandoned_does_not_keep_its_install_online,
    )
}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def running(backend):
    async with backend.bridge() as bridge:
        tasks = {
            name: asyncio.create_task(scenario(backend, bridge, uuid.uuid4().hex))
            for name, scenario in SCENARIOS.items()
        }
        yield tasks
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values(), return_exceptions=True)


@pytest.mark.parametrize("scenario", SCENARIOS)
async def test_silence(running, scenario):
    await running[scenario]
