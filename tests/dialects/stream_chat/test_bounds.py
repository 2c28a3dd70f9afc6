"""Revoked tokens, the quota, fleets, and one call's fault."""

import asyncio
import time
from datetime import UTC, datetime

import pytest

from tests.dialects.stream_chat.stand_in import Fault
from tests.dialects.stream_chat.support import App, Channel, stream_backend, user_token
from tests.support.devices import socket_device
from tests.support.redis_server import RedisServer
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def backend(tmp_path_factory, redis, stand_in):
    settings = {"max_device_bytes_per_user": 150_000, "stream_recheck_tokens_after": 0.2}
    with stream_backend(tmp_path_factory.mktemp("bounds"), redis, stand_in, **settings) as running:
        yield running


@pytest.mark.parametrize("scope", ["user", "app"])
async def test_a_token_that_stream_has_revoked_is_refused(stream, app, user, scope):
    async def until(status, **claims):
        app.token = user_token(user_id=user, **claims)
        async with asyncio.timeout(30):
            while (await app.post("tool-approvals", tool_call_id="x", allowed=True))[0] != status:
                pass

    now, whose = int(time.time()), user if scope == "user" else None
    await until(404)
    stream.revoked_before[whose] = datetime.fromtimestamp(now - 10, UTC).isoformat()
    try:
        await until(401)
        outage = Fault("users" if whose else "app", 503, times=float("inf"))
        stream.faults["None:None"].append(outage)
        while outage.hits < 2:  # what was known still counts
            app.token = user_token(user_id=user, iat=now - 11)
            assert (await app.post("tool-approvals", tool_call_id="x", allowed=True))[0] in (
                401,
                429,
            )
        await until(404, iat=now - 9)
    finally:
        stream.faults["None:None"].clear()
        del stream.revoked_before[whose]
    await until(404)


async def test_registrations_count_against_the_quota_until_they_are_revoked(bridge, channel, user):
    tool = {"name": "read_battery", "description": "x" * 30_000}
    apps = [App(channel, user, f"android-{number}") for number in range(5)]
    answers = [await app.register(tool) for app in apps]
    assert [status for status, _ in answers[:3]] == [200] * 3
    assert "--max-device-bytes-per-user" in answers[-1][1]["error"]["message"]
    assert (await apps[0].register(tool))[0] == 200
    for app in apps[:2]:
        await bridge.revoke(user, app.client_id)
    assert (await apps[-1].register(tool))[0] == 200


async def test_registrations_that_cross_on_two_backends_are_all_kept(
    backend, bridge, redis, stream, user, tmp_path
):
    with stream_backend(tmp_path, redis, stream) as other:
        tools = ("scan", "beep", "toast", "buzz")
        apps = [App(Channel(on, stream, user), user) for on in (backend, other) * 2]
        await asyncio.gather(*map(App.register, apps, tools))
    assert {tool.name for tool in await bridge.tools(user, "android-1")} == set(tools)


async def test_a_call_without_a_target_finds_the_one_registration_in_a_fleet(backend, channel, app):
    async def declare(number):
        async with socket_device(backend, app.user_id, f"kiosk-{number}", []):
            pass

    await app.register("scan")
    for start in range(0, 150, 25):
        await asyncio.gather(*map(declare, range(start, start + 25)))
    call_id = await app.called(channel.foreign_reply(), "scan", install_id=None)
    assert (await channel.step("awaiting_client", call_id))["target_client_id"] == app.client_id


async def test_an_unreadable_call_keeps_no_other_step_off_its_message(redis, channel, app):
    message_id = channel.foreign_reply()
    damaged = await app.called(message_id)
    await channel.step("awaiting_client", damaged)
    redis.client.hset(redis.client.keys(f"*:call:{damaged}")[0], "head", "damaged")
    await channel.step("awaiting_client", await App(channel, "noah").called(message_id))


async def test_a_message_that_stream_never_has_does_not_collect_calls(bridge, redis, channel, app):
    for _ in range(50):
        await bridge.cancel(await app.called("never-sent"))
    key = f"toolbridge:{{stream-chat}}:message:{channel.cid}/never-sent"
    await eventually(lambda: sum(f.startswith(b"call:") for f in redis.client.hkeys(key)) == 30)
