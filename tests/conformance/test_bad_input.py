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


@through_a_backend
@pytest.mark.parametrize(
    ("members", "code"),
    [
        (r'"output":"Lunch \ud83e"', "invalid_output"),
        (
            r'"output":{"a":"%s","ref":"\udd6a \"\\"},"summary":"\"ref\":1,\\"' % ("x" * 50_000),
            "invalid_output",
        ),
        (r'"error":{"message":"\ud83e"}', "invalid_output"),
        ('"output": [NaN, -Infinity] ', "invalid_output"),
        ('"output":' + "[" * 5000 + "]" * 5000, "too_large"),
    ],
    ids=["surrogate", "long", "error", "nan", "deep"],
)
async def test_a_result_that_is_not_json_ends_its_call(bridge, submit, phone, members, code):
    for shape in ('{%(ids)s, %(members)s, "ref": "r"}', ' {"ref":"r",%(members)s,%(ids)s}\n'):
        call = await submit("echo")
        ids = {"type": "result", "call_id": call.id, "claim_id": await phone.claim(call.id)}
        await phone.send(shape % {"ids": json.dumps(ids)[1:-1], "members": members})
        assert verdict(await phone.frame(lambda frame: frame.get("ref") == "r")) == "ok"
        assert (await final(bridge, call)).error.code == code


@through_a_backend
async def test_another_frame_that_is_not_json_is_refused_under_its_ref(bridge, submit, phone):
    call = await submit("echo")
    claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
    for type, fields, code in (
        ("progress", {**claim, "message": "\ud83e"}, "bad_request"),
        ("tools", {"tools": [{"name": "a", "description": "\ud83e"}]}, "bad_request"),
        ("result", {**claim, "claim_id": "another", "output": "\ud83e"}, "not_claimed"),
    ):
        await phone.send(json.dumps({"type": type, **fields, "ref": type}))
        assert verdict(await phone.frame(lambda frame, ref=type: frame.get("ref") == ref)) == code
    assert (await bridge.get(call.id)).state == "running"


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


@pytest.mark.parametrize("route", ["/v1/calls", "/v1/tools", "/v1/dead-letters"])
async def test_a_misspelt_filter_is_refused_from_level_two_on(backend, route):
    status, body = await backend.request("GET", route, headers={"toolbridge-api": "2"}, user="mia")
    assert (status, body["error"]["code"]) == (422, "bad_request")
    assert "'user'" in body["error"]["message"]
    assert (await backend.request("GET", route, user="mia"))[0] == 200
