"""Against the first release's backend, which is at API level 1."""

import pytest

from tests.agent_conformance.chat import Chat
from tests.agent_conformance.driver import Thrown
from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.redis_server import RedisServer
from tests.support.release import unpack_release


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    folder = tmp_path_factory.mktemp("old")
    with RedisServer(folder / "redis") as redis:
        backend = Backend(folder, redis.url)
        backend.env["PYTHONPATH"] = str(unpack_release(folder / "release"))
        with backend:
            yield backend


async def test_it_answers_a_turn_and_names_what_the_backend_lacks(sdk, old, user, tmp_path):
    remote = await sdk.bridge(old.url)
    (tmp_path / "a").write_text("a")
    async with socket_device(old, user, "laptop", ["echo"]) as device, old.bridge() as bridge:
        running = remote.run_agent()
        await remote.send_message(user, "Hi", user_id=user, install_id="laptop")
        turn = await sdk.turn(user)
        calling = turn.call("echo", {"a": 1})
        call = await device.call()
        await device.answer(call["id"], output="Echo")
        for too_new in (
            turn.emit("card", 1),
            turn.remember(1),
            turn.call("echo", {}, follow_up=True),
            remote.run_agent(name="sales"),
            remote.conversations(user),
            remote.send_message(user, "Hi", user_id=user, context=1),
            remote.regenerate(user),
            remote.call("echo", {}, user_id=user, metadata={}),
            turn.call("echo", {}, metadata={}),
            remote.create_key("crm", ["call"]),
            remote.keys(),
            remote.delete_key("id"),
            remote.caller(),
            remote.upload(str(tmp_path / "a"), user_id=user),
            (await remote.stream(call["id"])).next(),
        ):
            with pytest.raises(Thrown, match="too old for"):
                await too_new
        await turn.finish((await calling)["text"])
        assert (await Chat(old, bridge, user).reply()).text == "Echo"
        await running.abort()


async def test_a_fleet_is_called_and_an_abort_cancels(sdk, old, user):
    remote = await sdk.bridge(old.url)
    async with socket_device(old, user, "laptop", ["echo"]) as device, old.bridge() as bridge:
        calling = remote.read_all("echo", {}, user_id=user)
        await device.answer((await device.call())["id"], output="Echo")
        assert [call["output"] for call in await calling] == ["Echo"]
        calling = remote.run_tool("echo", user_id=user)
        call = await device.call(state="queued")
        await calling.abort()
        assert (await bridge.get(call["id"])).state == "cancelled"
