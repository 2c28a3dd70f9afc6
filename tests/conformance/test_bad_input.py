"""Bad input gets its code and a message that names the field, and the next request is served."""

import json

import pytest

from tests.conformance.support import final, through_a_backend, verdict
from tests.support.devices import hello_with, open_socket, socket_device


@pytest.mark.parametrize(
    ("changes", "code", "naming"),
    [
        ({"user_id": 7}, "bad_request", "user_id"),
        ({"user_id": ""}, "bad_request", "user_id"),
        ({"tool": None}, "bad_request", "tool"),
        ({"mode": "later"}, "bad_request", "mode"),
        ({"timeout": 0}, "bad_request", "timeout"),
        ({"instal_id": "phone"}, "bad_request", "instal_id"),
        ({"tool": "wether"}, "unknown_tool", "wether"),
        ({"arguments": {}}, "invalid_arguments", "city"),
        ({"arguments": {"city": 7}}, "invalid_arguments", "city"),
        ({"arguments": ["Oslo"]}, "invalid_arguments", "arguments"),
    ],
)
async def test_a_bad_request_makes_no_call(backend, bridge, user, changes, code, naming):
    request = {"user_id": user, "tool": "weather", "arguments": {"city": "Oslo"}, **changes}
    status, body = await backend.request("POST", "/v1/calls", request)
    assert (status, body["error"]["code"]) == (422, code)
    assert naming in body["error"]["message"]
    assert (await bridge.calls(user_id=user)).calls == []


@pytest.mark.parametrize("body", [b"", b'{"user_id":', b"[]", b'{"user_id":"\xff","tool":"echo"}'])
async def test_a_body_that_is_not_a_json_object_is_refused(backend, body):
    status, answer = await backend.request("POST", "/v1/calls", body)
    assert (status, answer["error"]["code"]) == (422, "bad_request")


@pytest.mark.parametrize(("query", "naming"), [({"state": "x"}, "state"), ({"limit": 0}, "limit")])
async def test_a_bad_query_names_its_parameter(backend, query, naming):
    status, answer = await backend.request("GET", "/v1/calls", **query)
    assert status == 422
    assert naming in answer["error"]["message"]


@through_a_backend
async def test_bad_frames_are_refused_and_leave_the_call_open(bridge, submit, phone):
    call = await submit("echo")
    claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
    for type, fields, naming in (
        ("dance", {}, "type"),
        ("claim", {"call_id": call.id}, "claim_id"),
        ("claim", {**claim, "call_id": 7}, "call_id"),
        ("consent", {**claim, "decision": "maybe"}, "decision"),
        ("progress", {**claim, "fraction": 2}, "fraction"),
        ("result", {**claim, "error": "broke"}, "error"),
        ("result", {**claim, "attachments": [{"mime_type": "a/b", "data": "?"}]}, "data"),
        ("tools", {"tools": "echo"}, "tools"),
    ):
        reply = await phone.ask(type, **fields)
        assert verdict(reply) == "bad_request"
        assert naming in reply["message"]
    not_utf8 = (
        json.dumps({"type": "result", **claim, "output": "?"}).encode().replace(b"?", b"\xff")
    )
    for data in "", '{"type":', "[]", not_utf8, json.dumps({"type": "grants", "ref": "x" * 300}):
        await phone.send(data)
        await phone.frame(lambda frame: verdict(frame) == "bad_request")
    await phone.ask("result", **claim, output="fine", field_from_the_future=1)
    assert (await final(bridge, call)).output == "fine"


async def test_frames_in_fragments_keep_their_order_and_bad_text_closes_the_socket(backend, user):
    async with socket_device(backend, user, "phone") as phone:
        for ref in range(20):
            text = json.dumps({"type": "grants", "ref": ref})
            await phone.socket.send([text[:5], text[5:]] if ref % 3 == 1 else text)
        assert [(await phone.frame(lambda _: True))["ref"] for _ in range(20)] == [*range(20)]
        await phone.socket.send(b'{"type":"grants","ref":"\xff"}', text=True)
        assert await phone.close_code() == 1007


async def test_a_call_id_that_was_never_given_is_unknown(backend, phone):
    for call_id in "nonsense", "0" * 32:
        assert verdict(await phone.ask("claim", call_id=call_id, claim_id="c")) == "unknown_call"
        assert (await backend.request("GET", f"/v1/calls/{call_id}"))[0] == 404


async def test_a_socket_must_open_with_a_hello_of_this_protocol(backend, user):
    newer = hello_with(None, token=await backend.token(user, "phone"), protocol=2)
    for first, code, close_code in (
        (newer, "bad_request", 1008),
        ({"type": "grants"}, "unauthorized", 4401),
        ({**newer, "protocol": 1, "tools": "echo"}, "bad_request", 1008),
        # The token is checked before the rest is decoded.
        ({**newer, "token": "wrong", "tools": "echo"}, "unauthorized", 4401),
    ):
        async with open_socket(f"{backend.url}/v1/device") as device:
            await device.send(first)
            assert verdict(await device.frame(lambda frame: True)) == code
            assert await device.close_code() == close_code
