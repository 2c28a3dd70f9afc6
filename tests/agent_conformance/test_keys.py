"""Keys, and what follows from a caller's name."""

import pytest

from tests.agent_conformance.driver import Thrown, thrown_by


async def test_a_key_from_its_making_to_its_deletion(sdk, remote, backend, user):
    made = await remote.create_key(user, ["call"], tools=["notes.*"], users=[user], ttl=600)
    secret = made.pop("key")
    assert made["expires_at"]
    assert made in await remote.keys()
    holder = await sdk.bridge(backend.url, api_key=secret)
    expected = {"name": user, "scopes": ["call"], "tools": ["notes.*"], "users": [user]}
    assert await holder.caller() == {**expected, "key_id": made["id"]}
    assert await thrown_by(holder.keys()) == "forbidden"

    await remote.delete_key(made["id"])
    assert await thrown_by(holder.caller()) == "unauthorized"
    assert await thrown_by(remote.delete_key(made["id"])) == "not_found"
    assert (await remote.caller())["name"] == "root"


async def test_a_key_is_never_wider_than_was_asked(remote, user):
    assert await thrown_by(remote.create_key(user, ["call"], tools=[])) == "bad_request"
    assert await thrown_by(remote.create_key(user, ["calls"])) == "bad_request"
    assert await thrown_by(remote.create_key(user, ["call"], ttl="$nan")) == "bad_request"
    with pytest.raises(Thrown, match="tool"):
        await remote.create_key(user, ["call"], tool=["echo"])
    assert user not in [key["name"] for key in await remote.keys()]


async def test_a_call_shows_its_caller_and_metadata(sdk, backend, bridge, device, user):
    remote = await sdk.bridge(backend.url, api_key=(await bridge.create_key("crm", ["call"])).key)
    metadata = {"ticket": 2**70, "data": [-(2**60)], "by": "é"}
    call = await remote.submit("echo", {}, user_id=user, metadata=metadata)
    assert (call["caller"], call["metadata"]) == ("crm", metadata)
    assert (await device.call())["caller"] == "crm"
    for wrong, code in (([1], "bad_request"), ({"a": "x" * 4096}, "too_large")):
        assert await thrown_by(remote.submit("echo", {}, user_id=user, metadata=wrong)) == code


async def test_an_abort_cancels_a_named_keys_call(sdk, backend, bridge, device, user):
    key = await bridge.create_key('Zoë\'s "agent"', ["call"])
    calling = (await sdk.bridge(backend.url, api_key=key.key)).run_tool("echo", user_id=user)
    call = await device.call()
    await calling.abort()
    assert (await bridge.get(call["id"])).state == "cancelled"
