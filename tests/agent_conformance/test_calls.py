"""Calls, their keys, outages, and the rest of a Bridge."""

import pytest

from tests.agent_conformance.driver import Thrown, thrown_by
from tests.agent_conformance.network import lose_reply
from tests.support.devices import device_with_token, socket_device
from tests.support.waiting import eventually


async def test_values_come_out_as_they_went_in(remote, device, user):
    value = {"id": 2**70 + 1, "data": [-(2**53) - 1, 0.1, None], "output": '"data":1,}\\ é😀'}
    calling = remote.call("echo", value, user_id=user, install_id="laptop")
    call = await device.call()
    await device.answer(call["id"], output=value)
    done = await calling
    assert (call["arguments"], done["state"], done["output"]) == (value, "completed", value)


async def test_the_largest_output_is_read_whatever_it_holds(remote, device, user):
    calling = remote.call("echo", {}, user_id=user)
    await device.answer((await device.call())["id"], output=(text := "\n" * 4_190_000))
    is_same = (await calling)["output"] == text  # or pytest would compare them line by line
    assert is_same


async def test_every_option_reaches_the_call(remote, bridge, device, user):
    named = {"install_id": "laptop", "conversation_id": user, "message_id": "m", "mode": "async"}
    call = await remote.call("echo", '{"a": 1}', user_id=user, timeout=77, **named)
    assert call | named | {"state": "queued", "arguments": {"a": 1}} == call
    stored = await bridge.get(call["id"])
    assert (stored.deadline - stored.created_at).total_seconds() == 77


@pytest.mark.parametrize(
    ("options", "code"),
    [({"if_offline": "fail"}, "offline"), ({"pickup_timeout": 0.05}, "not_picked_up")],
)
async def test_a_call_that_fails_is_returned(remote, bridge, device, user, options, code):
    await device.socket.close()
    while (await bridge.installs(user))[0].online:
        pass
    call = await remote.call("echo", {}, user_id=user, install_id="laptop", **options)
    assert call["error"]["code"] == code


async def test_a_refusal_is_thrown_and_makes_no_call(remote, device, user):
    assert await thrown_by(remote.call("missing", {}, user_id=user)) == "unknown_tool"
    for arguments in ({"a": "$nan"}, {"a": "$bytes"}, {"a": "\ud800"}, "[1]"):
        assert await thrown_by(remote.call("echo", arguments, user_id=user)) == "invalid_arguments"
    assert await thrown_by(remote.call("echo", {}, user_id=5)) == "bad_request"
    assert await thrown_by(remote.get("../version")) == "unknown_call"
    with pytest.raises(Thrown, match="installID"):
        await remote.submit("echo", {}, user_id=user, as_written={"installID": "laptop"})
    assert (await remote.calls(user_id=user))["calls"] == []


async def test_a_key_finds_its_call_again(remote, device, user):
    first = await remote.submit("echo", {"a": 1}, user_id=user, idempotency_key="k")
    again = await remote.submit("echo", {"a": 1}, user_id=user, idempotency_key="k")
    keyless = [await remote.submit("echo", {"a": 1}, user_id=user) for _ in range(2)]
    assert first["id"] == again["id"]
    assert len({call["id"] for call in (first, *keyless)}) == 3
    other = remote.submit("echo", {"a": 2}, user_id=user, idempotency_key="k")
    assert await thrown_by(other) == "key_reused"


async def test_a_lost_answer_makes_no_second_call(sdk, proxy, bridge, device, user):
    remote = await sdk.bridge(proxy.url)
    lost = lose_reply(proxy, b"HTTP/1.1 201")
    call = await remote.submit("echo", {}, user_id=user)
    assert lost.is_set()
    assert [each.id for each in (await bridge.calls(user_id=user)).calls] == [call["id"]]


async def test_a_call_outlasts_an_outage(sdk, proxy, device, user):
    calling = (await sdk.bridge(proxy.url)).call("echo", {}, user_id=user)
    call = await device.call()
    proxy.cut()
    await device.answer(call["id"], output="meanwhile")
    await eventually(lambda: proxy.turned_away >= 2)
    proxy.mend()
    assert (await calling)["output"] == "meanwhile"


async def test_a_longer_outage_is_unavailable(sdk, proxy, user):
    remote = await sdk.bridge(proxy.url, retry_for=0.2)
    proxy.cut()
    with pytest.raises(Thrown, match=f"unavailable: .*No backend answers at {proxy.url}"):
        await remote.installs(user)
    assert proxy.turned_away > 1


async def test_get_waits_for_a_revision_and_an_abort_ends_only_the_wait(remote, device, user):
    call = await remote.submit("echo", {}, user_id=user)
    assert (await remote.get(call["id"], wait=0.05))["state"] == "queued"
    changing = remote.get(call["id"], wait=600, after=call["revision"])
    ending = remote.get(call["id"], wait=600)
    await device.claim(call["id"])
    assert (await changing)["state"] == "running"
    await ending.abort()
    assert (await remote.calls(user_id=user, state="running"))["calls"][0]["id"] == call["id"]
    assert (await remote.cancel(call["id"]))["state"] == "cancelled"


async def test_calls_come_in_pages(remote, device, user):
    made = [(await remote.submit("echo", {}, user_id=user))["id"] for _ in range(3)]
    await remote.submit("admin", {}, user_id=user)
    first = await remote.calls(user_id=user, tool="echo", limit=2)
    rest = await remote.calls(user_id=user, tool="echo", cursor=first["cursor"])
    assert len(first["calls"]) == 2
    assert sorted(call["id"] for call in first["calls"] + rest["calls"]) == sorted(made)
    for filters, count in ({"since": "2020-01-01"}, 4), ({"until": "2020-01-01"}, 0):
        assert len((await remote.calls(user_id=user, caller="root", **filters))["calls"]) == count
    assert (await remote.calls(user_id=user, caller="nobody"))["calls"] == []


async def test_tools_are_filtered_and_exported(remote, bridge, device, user):
    tools = await remote.tools(user_id=user, install_id="laptop", tags="other")
    assert {tool["name"] for tool in tools} == {"echo", "notes.read", "scan", "ping", "private"}
    exported = await remote.tools(user_id=user, format="openai")
    assert exported == await bridge.tools(user, format="openai")


async def test_an_install_from_its_token_to_its_erasure(remote, backend, user):
    token = await remote.token(user, "a b&c", ttl=60)
    tools = [{"name": "private", "consent": {"message": "May it run?"}}]
    async with device_with_token(backend, token, tools) as device:
        call = await remote.submit("private", {}, user_id=user)
        await device.ask("consent", call_id=call["id"], decision="allow_always")
        assert [each["install_id"] for each in await remote.installs(user)] == ["a b&c"]
        (grant,) = await remote.grants(user, install_id="a b&c")
        assert await remote.withdraw_grants(user, tool="other") == []
        assert await remote.withdraw_grants(user, tool="private") == [grant]
        await remote.submit("private", {}, user_id=user, install_id="a b&c")
        assert await remote.revoke(user, "a b&c") >= 1
    assert (await remote.erase_user(user))["calls"] == 2


async def test_a_dead_letter_is_replayed(remote, backend, user):
    feed = await remote.feed(after=await remote.feed_position())
    event = {"type": "custom_client_tool_invocation", "tool": {"name": "late"}}
    await remote.publish({**event, "target_user_id": user, "target_client_id": "laptop"})
    while (await feed.next())["type"] != "bus.refused":
        pass
    letters = (await remote.dead_letters(limit=50))["dead_letters"]
    (letter,) = [each for each in letters if user in each["event"]]
    async with socket_device(backend, user, "laptop", ["late"]) as device:
        await remote.replay(letter["id"])
        assert (await device.call())["tool"] == "late"


async def test_mistakes_in_the_settings_are_named(sdk, backend, user):
    async def use(url, **options):
        await (await sdk.bridge(url, **options)).installs(user)

    with pytest.raises(Thrown, match=r"SetupError: .*http://"):
        await use(f"127.0.0.1:{backend.port}")
    with pytest.raises(Thrown, match=r"SetupError: .*Leave out a path such as /v1"):
        await use(f"{backend.url}/v1")
    assert await thrown_by(use(backend.url, api_key="wrong")) == "unauthorized"
