"""Erasing a user leaves nothing of theirs in Redis, and everything of everyone else's."""

import asyncio
import contextlib
import json

import pytest

from tests.support.backend import private_backend
from tests.support.devices import open_socket, socket_device
from tests.support.processes import PATIENCE
from tests.support.waiting import eventually
from toolbridge import Bridge, Refused
from toolbridge.core.hub import open_hub
from toolbridge.core.operations import erasure

CATALOG = [
    {"name": "read", "description": "Reads."},
    {"name": "locate", "description": "Locates.", "consent": {"message": "May I?"}},
]
ROUTED = {"type": "custom_client_tool_invocation", "tool": {"name": "read"}}
READERS = {
    b"string": lambda redis, key: redis.get(key),
    b"hash": lambda redis, key: redis.hgetall(key),
    b"list": lambda redis, key: redis.lrange(key, 0, -1),
    b"set": lambda redis, key: redis.smembers(key),
    b"zset": lambda redis, key: redis.zrange(key, 0, -1),
    b"stream": lambda redis, key: redis.xrange(key),
    b"none": lambda redis, key: None,
}


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    with private_backend(tmp_path_factory.mktemp("erasure"), catalog=CATALOG) as running:
        yield running


@pytest.fixture(scope="module")
def redis(backend):
    return backend.redis


def keys_that_hold(redis, text):
    client = redis.client
    dump = {key.decode(): READERS[client.type(key)](client, key) for key in client.scan_iter()}
    return {key for key, value in dump.items() if text in key or text in repr(value)}


def publish(redis, **event):
    redis.client.xadd("toolbridge:events:0", {"event": json.dumps(event)})


async def use_everything(backend, redis, bridge, user_id, phone, mark, group):
    """Leaves `mark` in every kind of thing that is stored. Returns a call that is still open."""
    done = await bridge.submit("locate", {"q": mark}, user_id=user_id, install_id=f"{mark}-phone")
    await phone.ask("consent", call_id=done.id, decision="allow_always")
    await phone.answer(done.id, output=mark, summary=mark)
    await bridge.revoke(user_id, f"{mark}-old")
    await backend.request("GET", "/v1/device/calls", key=await backend.token(user_id, f"{mark}-tv"))

    for cid in (f"alone-{mark}", group):
        message = {"id": f"{cid}-{len(user_id)}", "text": mark, "client_id": f"{mark}-phone"}
        publish(redis, type="message.new", cid=cid, message={**message, "user": {"id": user_id}})
    invocation = {"type": "custom_client_tool_invocation", "args": {"q": mark}, "cid": group}
    invocation |= {"target_user_id": user_id, "target_client_id": f"{mark}-phone"}
    publish(redis, **invocation, tool={"name": "absent"})
    publish(redis, **invocation, tool={"name": "read"})
    publish(redis, **ROUTED, cid=group, reply_to=message["id"], id=message["id"])
    for _ in range(2):
        invoked = await phone.frame(lambda frame: frame.get("call", {}).get("tool") == "read")
        await phone.answer(invoked["call"]["id"], output=mark, summary=mark)
    backend.wait_until(lambda: "toolbridge:outcomes" in keys_that_hold(redis, mark))
    return await bridge.submit("read", {"q": mark}, user_id=user_id, install_id=f"{mark}-asleep")


async def events_after(bridge, position, last_call_id):
    events = []
    async with asyncio.timeout(PATIENCE), contextlib.aclosing(bridge.feed(position)) as feed:
        async for event in feed:
            events.append(event)
            if event.type == "reset" or (event.call and event.call.id == last_call_id):
                break
    return events


async def test_nothing_of_the_user_remains_and_others_lose_nothing(backend, redis, bridge):
    user, other = 'theirs/"å*', "others"
    tools = ["read", "locate", {"name": "own", "description": "theirs", "parameters": {}}]
    position = await bridge.feed_position()
    async with (
        socket_device(backend, user, "theirs-phone", tools) as phone,
        socket_device(backend, other, "others-phone") as others_phone,
    ):
        kept = await use_everything(backend, redis, bridge, other, others_phone, "others", "group")
        waiting = await use_everything(backend, redis, bridge, user, phone, "theirs", "group")
        others_events = await events_after(bridge, position, kept.id)
        await eventually(lambda: not redis.client.keys("*:conversations-to-relist"))
        others_keys = keys_that_hold(redis, "others") - {"toolbridge:events:0"}
        assert {"toolbridge:dead-letters", "toolbridge:{feed}:events"} <= others_keys
        assert {"toolbridge:dead-letters"} <= keys_that_hold(redis, "theirs")

        status, erased = await backend.request("POST", "/v1/users/erase", {"user_id": user})
        assert (status, erased) == (200, {"calls": 4, "installs": 2})
        assert await phone.close_code() == 4401
        assert keys_that_hold(redis, "theirs") == set()
        with pytest.raises(Refused, match="unknown_call"):
            await bridge.get(waiting.id)

        assert keys_that_hold(redis, "others") == others_keys
        assert (await others_phone.ask("tools", tools=[{"name": "read"}]))["type"] == "ok"
        last = await bridge.submit("read", user_id=other)
        events = await events_after(bridge, position, last.id)
        assert events[: len(others_events)] == others_events
        assert {event.call.user_id for event in events if event.call} == {other}
        assert events[-1].call.id == last.id


async def test_a_repeated_invocation_is_not_routed_to_whoever_is_left(backend, redis, bridge, user):
    def say(user_id):
        message = {"id": user_id, "user": {"id": user_id}, "client_id": "phone"}
        publish(redis, type="message.new", cid="two", message=message)

    async with socket_device(backend, user, "phone") as phone:
        say(user)
        publish(redis, **ROUTED, cid="two", id="once")
        await phone.call()
    say("left")
    await bridge.erase_user(user)
    publish(redis, **ROUTED, cid="two", id="once")
    backend.wait_until(lambda: "toolbridge:dead-letters" in keys_that_hold(redis, "been erased"))
    assert (await bridge.calls(user_id="left")).calls == []


async def test_every_earlier_token_is_void_and_a_new_one_works(backend, bridge, user):
    unused = await backend.token(user, "never-connected")
    await bridge.erase_user(user)
    assert (await backend.request("GET", "/v1/device/calls", key=unused))[0] == 401
    async with open_socket(f"{backend.url}/v1/device") as device:
        await device.send({"type": "hello", "protocol": 1, "token": unused})
        assert await device.close_code() == 4401
    assert await bridge.installs(user) == []
    async with socket_device(backend, user, "never-connected"):
        assert len(await bridge.installs(user)) == 1


async def test_a_waiting_caller_is_answered_and_its_retry_runs_nothing(backend, bridge, user):
    async with socket_device(backend, user, "phone") as phone:
        calling = asyncio.create_task(bridge.call("read", user_id=user, idempotency_key="k"))
        await phone.call()
        await bridge.erase_user(user)
    assert (await calling).error.code == "install_revoked"
    with pytest.raises(Refused, match="result_gone"):
        await bridge.call("read", user_id=user, idempotency_key="k")


async def test_erasures_at_once_each_clear_a_long_feed(redis, bridge, user):
    users = [f"{user}-{number}" for number in range(3)]
    async with Bridge(redis.url) as direct:
        for _ in range(450):  # more entries than the feed is copied in at once
            await asyncio.gather(*(direct.submit("read", user_id=each) for each in users))
        erased = await asyncio.gather(direct.erase_user(users[0]), bridge.erase_user(users[1]))
    assert [each.calls for each in erased] == [450, 450]
    assert keys_that_hold(redis, users[0]) | keys_that_hold(redis, users[1]) == set()
    assert "toolbridge:{feed}:events" in keys_that_hold(redis, users[2])
    assert redis.client.ttl("toolbridge:{feed}:events") == -1


async def test_with_no_backend_an_erasure_says_that_it_is_not_complete(own_redis, monkeypatch):
    monkeypatch.setattr(erasure, "_CATCH_UP_SECONDS", 0.2)
    publish(own_redis, type="message.new")
    async with open_hub(own_redis.url) as hub:
        with pytest.raises(Refused, match="only partly erased"):
            await erasure.erase_user(hub, "mia")


@pytest.mark.parametrize("body", [{}, {"user_id": ""}, {"user_id": "mia", "install_id": "phone"}])
async def test_an_unclear_request_erases_nobody(backend, body):
    status, answer = await backend.request("POST", "/v1/users/erase", body)
    assert (status, answer["error"]["code"]) == (422, "bad_request")
