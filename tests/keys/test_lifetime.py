"""Making and deleting keys, on several backends."""

import asyncio
import contextlib
import math

import pytest
import redis

from tests.adapters.support import mcp_client
from tests.keys.support import code_of
from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.in_process import in_process_backend
from tests.support.waiting import soon
from toolbridge import Bridge, Refused
from toolbridge.web import keyring


async def test_a_key_is_shown_once_and_stored_hashed(backend, bridge, user):
    new = await bridge.create_key(
        user, ["call", "call"], tools=["files.*"], users=["[!a]?[[]"], ttl=60
    )
    async with Bridge(backend.redis_url) as on_redis:
        (listed,) = [key for key in await on_redis.keys() if key.name == user]
    assert (listed.id, listed.scopes, listed.tools) == (new.id, ("call",), ("files.*",))
    assert (listed.expires_at - listed.created_at).total_seconds() == 60
    secret = new.key.rpartition("_")[2]
    assert secret not in str(await backend.request("GET", "/v1/keys"))
    with redis.Redis.from_url(backend.redis_url) as client:
        stored = str(client.hgetall("toolbridge:{keys}:keys"))
    assert new.id in stored and secret not in stored
    await bridge.delete_key(new.id)
    assert await code_of(bridge.delete_key(new.id)) == "not_found"


@pytest.mark.parametrize(
    ("name", "scopes", "more"),
    [
        ("root", ["call"], {}),
        ("Read-Only", ["call"], {}),
        ("a\nb", ["call"], {}),
        ("a" * 65, ["call"], {}),
        ("a", [], {}),
        ("a", "call", {}),
        ("a", ["write"], {}),
        ("a", ["tokens"], {"tools": ["x"]}),
        ("a", ["call"], {"users": []}),
        ("a", ["call"], {"tools": "files.*"}),
        ("a", ["call"], {"users": ["[^a]*"]}),
        ("a", ["call"], {"users": ["[!z-a]*"]}),
        ("a", ["call"], {"tools": ["read_[a-c9-0]"]}),
        ("a", ["call"], {"users": ["acme:["]}),
        ("a", ["call"], {"users": [" acme:*"]}),
        ("a", ["call"], {"tools": ["read_*,get_*"]}),
        ("a", ["call"], {"ttl": 1e300}),
    ],
)
async def test_a_key_that_makes_no_sense_is_refused(bridge, name, scopes, more):
    assert await code_of(bridge.create_key(name, scopes, **more)) == "bad_request"


@pytest.mark.parametrize("glob", ["z-a", "[a-z-9]", "[!-a]", "[]a-]", "[[]x]", "cn=mia[,]ou=*"])
async def test_a_glob_that_only_looks_malformed_is_taken(bridge, user, glob):
    assert (await bridge.create_key(user, ["call"], users=[glob])).users == (glob,)


async def test_another_backend_takes_a_key_at_once_and_drops_it_with_its_open_requests(
    own_redis, tmp_path
):
    with Backend(tmp_path, own_redis.url, "--dialects", "mcp") as backend:
        async with (
            Bridge(own_redis.url) as root,
            socket_device(backend, "mia", "phone", ["slow"]) as phone,
        ):
            key = await root.create_key("agent", ["call", "read", "tokens"])
            mint = backend.request("POST", "/v1/agent-tokens", {"user_id": "mia"}, key=key.key)
            token = (await mint)[1]["token"]

            async def call_over_mcp():
                with contextlib.suppress(Exception):
                    async with mcp_client(backend, key=token) as client:
                        await client.call_tool("slow")

            async with Bridge(backend.url, api_key=key.key) as agent:
                feed = agent.feed(await agent.feed_position())
                call = await agent.submit("slow", user_id="mia", timeout=600)
                await phone.call(call.id)
                over_mcp = asyncio.create_task(call_over_mcp())
                of_mcp = await phone.call()
                assert of_mcp["caller"] == "agent"

                async def read_on():
                    async for _ in feed:
                        pass

                waits = [code_of(agent.get(call.id, wait=math.inf)), code_of(read_on())]
                waiting = asyncio.gather(*waits)
                await agent.caller()
                await root.delete_key(key.id)

                assert await soon(waiting) == ["unauthorized"] * 2
                await soon(over_mcp)
            await phone.call(of_mcp["id"], "cancelled")
            assert (await backend.request("POST", "/mcp", {}, key=token))[0] == 401
            assert (await root.get(call.id)).state == "queued"
        assert '"error"' not in backend.output


async def test_a_key_that_lapses_ends_its_wait(backend, bridge, holder, user):
    async with socket_device(backend, user, "phone", ["slow"]):
        call = await bridge.submit("slow", user_id=user, timeout=600)
    reader = await holder("read", ttl=1)
    assert await soon(code_of(reader.get(call.id, wait=math.inf))) == "unauthorized"
    assert reader.key.id not in [key.id for key in await bridge.keys()]


async def test_checking_a_key_asks_redis_nothing_until_the_copy_is_stale(tmp_path, monkeypatch):
    monkeypatch.setattr(keyring, "_CHECK_SECONDS", 3600)
    monkeypatch.setattr(keyring, "_TRUSTED_SECONDS", 3600)
    async with in_process_backend(tmp_path) as backend, backend.bridge() as root:
        key = await root.create_key("agent", ["call"])
        async with Bridge(backend.url, api_key=key.key, retry_for=0) as agent:
            await agent.caller()
            backend.redis.kill()
            assert (await agent.caller()).name == "agent"

            monkeypatch.setattr(keyring, "_TRUSTED_SECONDS", 0)
            with pytest.raises(Refused, match="unavailable"):
                await agent.caller()
