"""Calls that share a request are each answered as they would be alone."""

import asyncio
import json

import aiohttp
import pytest

from tests.support.backend import API_KEY
from tests.support.devices import socket_device
from tests.support.proxy import Proxy
from toolbridge import Bridge, Refused


@pytest.fixture
async def phone(backend, user):
    async with socket_device(backend, user, "phone", ["echo"]) as device:
        yield device


@pytest.fixture
async def wire(backend):
    async with Proxy(backend.port) as proxy:
        yield proxy
    await asyncio.sleep(0.01)  # its relays see their sockets close


async def ids_by_number(phone, count):
    calls = [await phone.call(state="queued") for _ in range(count)]
    return {call["arguments"]["n"]: call["id"] for call in calls}


def start_calls(bridge, user, count):
    return [asyncio.create_task(bridge.call("echo", {"n": n}, user_id=user)) for n in range(count)]


async def test_each_request_gets_one_event_as_soon_as_it_has_an_answer(backend, user, phone):
    slow, quick = ({"user_id": user, "tool": "echo", "arguments": {"n": n}} for n in range(2))
    body = {"calls": [slow, quick, {**slow, "tool": "ehco"}, {**slow, "instal_id": "phone"}]}
    async with aiohttp.request(
        "POST",
        f"{backend.url}/v1/calls/batch?wait=30",
        data=json.dumps(body, indent=2),  # line breaks in a payload must not end an event
        headers={"authorization": f"Bearer {API_KEY}"},
    ) as response:

        async def next_answer():
            return json.loads((await response.content.readuntil(b"\n\n")).removeprefix(b"data: "))

        refusals = [await next_answer() for _ in range(2)]
        codes = {each["index"]: each["error"]["code"] for each in refusals}
        assert codes == {2: "unknown_tool", 3: "bad_request"}
        ids = await ids_by_number(phone, 2)
        for index in 1, 0:
            await phone.answer(ids[index], output=index)
            answer = await next_answer()
            assert (answer["index"], answer["created"]) == (index, True)
            assert (answer["call"]["output"], answer["call"]["arguments"]) == (index, {"n": index})
        assert await response.content.read() == b""


async def test_a_batch_past_its_limits_makes_no_call(backend, bridge, user, phone):
    request = {"user_id": user, "tool": "echo"}
    for count, query, naming in ((33, {}, "32"), (2, {"wait": 31}, "wait")):
        body = {"calls": [request] * count}
        _, answer = await backend.request("POST", "/v1/calls/batch", body, **query)
        assert answer["error"]["code"] == "bad_request"
        assert naming in answer["error"]["message"]
    assert (await backend.request("POST", "/v1/calls/batch", {"calls": []}, key="wrong"))[0] == 401
    assert (await bridge.calls(user_id=user)).calls == []


async def test_a_bridge_shares_requests_and_no_call_waits_for_another(wire, user, phone):
    replies = []
    wire.on_reply = replies.append
    async with Bridge(wire.url, api_key=API_KEY) as bridge:
        refused = asyncio.create_task(bridge.call("ehco", user_id=user))
        calling = start_calls(bridge, user, 40)
        ids = await ids_by_number(phone, 40)
        with pytest.raises(Refused, match="unknown_tool"):
            await refused
        calling[0].cancel()
        for n in reversed(range(1, 40)):
            output = "x" * 2**20 if n == 20 else n
            await phone.answer(ids[n], output=output)
            call = await calling[n]
            assert (call.output, call.arguments) == (output, {"n": n})
    assert b"".join(replies).count(b"text/event-stream") == 2


async def test_calls_whose_shared_request_is_cut_are_made_once(wire, user, phone):
    async with Bridge(wire.url, api_key=API_KEY) as bridge:
        calling = start_calls(bridge, user, 3)
        ids = await ids_by_number(phone, 3)
        wire.drop_connections()
        for n, call_id in ids.items():
            await phone.answer(call_id, output=n)
        assert [call.output for call in await asyncio.gather(*calling)] == [0, 1, 2]
        assert len((await bridge.calls(user_id=user)).calls) == 3


async def test_large_arguments_do_not_add_up_to_a_refusal(backend, user, phone):
    arguments = {"text": "x" * 200_000}
    async with backend.bridge() as bridge:
        made = (bridge.submit("echo", arguments, user_id=user) for _ in range(8))
        assert [call.arguments for call in await asyncio.gather(*made)] == [arguments] * 8
