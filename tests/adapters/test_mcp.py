import asyncio
import json
from base64 import b64decode

import pytest

from tests.adapters.conftest import READ_ONLY_KEY
from tests.adapters.support import INSTRUCTIONS, PICTURE, ending_of, mcp_client
from tests.support.backend import API_KEY
from tests.support.devices import socket_device
from tests.support.waiting import soon

both_eras = pytest.mark.parametrize("mode", ["auto", "legacy"])


async def names_in(client):
    return [tool.name for tool in (await client.list_tools()).tools]


async def agent_token(backend, user, **more):
    status, body = await backend.request("POST", "/v1/agent-tokens", {"user_id": user, **more})
    assert status == 200, body
    return body["token"]


async def post(backend, message, key=API_KEY, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"content-type": "application/json", "accept": "application/json, text/event-stream"}
    return await backend.request(
        "POST", "/mcp", {"jsonrpc": "2.0", **message}, key=key, headers=headers
    )


async def status_for(backend, key, **headers):
    return (await post(backend, {"id": 1, "method": "tools/list"}, key, **headers))[0]


@both_eras
async def test_a_client_lists_and_calls_the_users_tools(backend, user, phone, mode):
    async with mcp_client(backend, mode, user=user) as client:
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        battery = await client.call_tool("read_battery")
        photo = await client.call_tool("take_photo")
        toast = await client.call_tool("toast")
    assert list(tools) == sorted(tool.name for tool in phone.worker.tools)
    assert INSTRUCTIONS in tools["read_battery"].description
    assert (battery.is_error, battery.structured_content) == (False, {"level": 80})
    assert battery.content[0].text == '{"level":80}'
    text, image, document = photo.content
    assert (text.text, image.mime_type, b64decode(image.data)) == ("A cat", "image/png", PICTURE)
    assert b64decode(document.resource.blob) == b"%PDF"
    assert "sends nothing back" in toast.content[0].text


async def test_errors_say_whether_the_tool_may_have_run(backend, user, phone):
    async with mcp_client(backend, user=user) as client:
        for tool, code, verdict in [
            ("absent", "unknown_tool", "did not run"),
            ("echo", "invalid_arguments", "did not run"),
            ("locate", "denied", "did not run"),
            ("crash", "tool_error", "may have run"),
        ]:
            result = await client.call_tool(tool)
            assert result.is_error
            assert result.content[0].text.startswith(f"Error ({code}): ")
            assert result.content[0].text.endswith(f"The tool {verdict}.")


@both_eras
async def test_progress_rises_even_when_the_devices_does_not(backend, user, phone, mode):
    reports, heard = [], asyncio.Queue()

    async def on_progress(*report):
        reports.append(report)
        heard.put_nowait(report[2])

    async with mcp_client(backend, mode, user=user) as client:
        calling = asyncio.create_task(client.call_tool("scan", progress_callback=on_progress))
        scan = await phone.scan_started()
        for message, fraction in ("Half", 0.5), ("Again", 0.25):
            scan.progress(message, fraction)
            while await soon(heard.get()) != message:
                pass
        phone.finish_scan.set()
        assert (await calling).content[0].text == "clean"
    assert (50, 100, "Half") in reports
    values = [report[0] for report in reports]
    assert values == sorted(set(values))


@both_eras
async def test_a_client_that_gives_up_cancels_the_call(backend, bridge, user, phone, mode):
    async with mcp_client(backend, mode, user=user) as client:
        calling = asyncio.create_task(client.call_tool("scan"))
        scan = await phone.scan_started()
        calling.cancel()
        assert (await ending_of(bridge, scan.call.id)).state == "cancelled"


async def test_a_cancellation_may_reach_another_backend(backend, second_backend, user, phone):
    session = {"toolbridge_user": user, "mcp_session_id": "one"}
    call = {"id": 7, "method": "tools/call", "params": {"name": "scan"}}
    calling = asyncio.create_task(post(backend, call, **session))
    await phone.scan_started()
    cancellation = {"method": "notifications/cancelled", "params": {"requestId": 7}}
    assert (await post(second_backend, cancellation, **session))[0] == 202
    assert "Error (cancelled)" in (await calling)[1]


async def test_requests_with_one_id_are_calls_of_their_own(backend, bridge, user, phone):
    def call(tool, **arguments):
        message = {
            "id": 1,
            "method": "tools/call",
            "params": {"name": tool, "arguments": arguments},
        }
        return post(backend, message, toolbridge_user=user, mcp_session_id="one")

    for word in ("first", "second", "second"):
        assert f'"text":"{word}"' in (await call("echo", config=word))[1]
    assert phone.runs == ["echo"] * 3

    overlapping = asyncio.gather(call("scan"), call("scan"))
    assert len({(await phone.scan_started()).call.id for _ in range(2)}) == 2
    assert "third" in (await call("echo", config="third"))[1]
    cancellation = {"method": "notifications/cancelled", "params": {"requestId": 1}}
    await post(backend, cancellation, toolbridge_user=user, mcp_session_id="one")
    assert all("Error (cancelled)" in body for _, body in await overlapping)
    assert backend.redis.client.keys("*mcp-request*") == []


DRAFT_4, DRAFT_7 = (f"http://json-schema.org/draft-0{n}/schema#" for n in (4, 7))
# A property's schema, a value that toolbridge takes for it, and more for the whole schema.
OUTPUTS = [
    ({"type": "string", "format": "date-time"}, "2026-03-02T10:00:00", {}),
    (True, 1, {}),
    ({"minimum": 0, "exclusiveMinimum": True}, 1, {"$schema": DRAFT_4}),
    ({"minimum": 0, "exclusiveMinimum": True}, 1, {"$schema": DRAFT_7}),
    ({"pattern": r"^[\w-.]+$"}, "a-", {}),
    ({"items": [{"type": "string"}]}, ["a", 1], {"$schema": DRAFT_7}),
    ({"prefixItems": [{"type": "string"}], "items": False}, ["a"], {}),
    *(({"pattern": each}, "a-", {}) for each in (r"(?P<a>a)", r"a\-", r"(?i)A")),
    ({"pattern": "[[:alpha:]]"}, "a]", {}),  # no POSIX class: a set, and a `]` that Ajv refuses
    ({"nullable": True, "id": "x"}, 1, {}),
    ({"multipleOf": 0.01}, 0.07, {}),
    ({"oneOf": [{"multipleOf": 0.5}, {"multipleOf": 0.3}]}, 1, {}),
    ({"not": {"pattern": r"\:"}}, "a", {}),
]


@pytest.mark.parametrize("package", ["sdk", "client"])
async def test_the_typescript_clients_take_every_schema_and_result(
    backend, user, start_node, package
):
    kept = {"type": "string", "pattern": r"^(?:[\w.-]+\d{2,})?$", "nullable": True}
    tools, outputs = [], {}
    for number, (shape, value, more) in enumerate(OUTPUTS):
        properties = {"format": shape, "kept": kept} | ({} if more else {"never": False})
        schema = {"type": "object", "properties": properties, **more}
        tools.append({"name": f"t.{number}", "parameters": schema, "output_schema": schema})
        outputs[f"t.{number}"] = {"format": value}
    headers = {"authorization": f"Bearer {API_KEY}", "toolbridge-user": user}
    async with socket_device(backend, user, "phone", tools) as device:
        calls = (json.dumps({"name": name}) for name in outputs)
        node = await start_node(
            "mcp_clients.mjs", package, f"{backend.url}/mcp", json.dumps(headers), *calls
        )
        for output in outputs.values():
            frame = await device.frame(lambda frame: frame["type"] == "call")
            await device.answer(frame["call"]["id"], output=output)
        got = json.loads(await soon(node.stdout.readline()))
    listed = got["tools"][0]["outputSchema"]["properties"]
    assert listed == {"format": {"type": "string"}, "kept": kept, "never": {"not": {}}}
    assert [result for result in got["results"] if "structuredContent" not in result] == []
    assert [result["structuredContent"] for result in got["results"]] == list(outputs.values())


async def test_headers_choose_the_user_and_the_install(backend, user):
    user += "-å"
    async with (
        socket_device(backend, user, "phone", ["ring"]),
        socket_device(backend, user, "laptop", ["print"]),
    ):
        for named, names in [
            ({"user": user}, ["print", "ring"]),
            ({"user": user.replace("å", "%C3%A5"), "install": "phone"}, ["ring"]),
            ({"user": "somebody-else"}, []),
        ]:
            async with mcp_client(backend, **named) as client:
                assert await names_in(client) == names


async def test_a_request_needs_a_credential_and_a_user(backend, user):
    assert await status_for(backend, API_KEY, toolbridge_user=user) == 200
    assert await status_for(backend, None, toolbridge_user=user) == 401
    assert await status_for(backend, "wrong", toolbridge_user=user) == 401
    assert await status_for(backend, API_KEY) == 422
    assert await status_for(backend, API_KEY, toolbridge_user=user, toolbridge_install="") == 422


async def test_the_read_only_key_lists_but_cannot_call(backend, user, phone):
    async with mcp_client(backend, key=READ_ONLY_KEY, user=user) as client:
        assert "read_battery" in await names_in(client)
        assert "read-only" in (await client.call_tool("read_battery")).content[0].text
    assert phone.runs == []


async def test_an_agent_token_reaches_only_its_user_and_install(backend, user, phone):
    token = await agent_token(backend, user, install_id="phone")
    async with mcp_client(backend, key=token) as client:
        assert (await client.call_tool("read_battery")).structured_content == {"level": 80}
    assert await status_for(backend, token, toolbridge_user="somebody-else") == 403
    assert await status_for(backend, token, toolbridge_install="laptop") == 403
    assert (await backend.request("GET", "/v1/calls", key=token))[0] == 401


async def test_agent_and_device_tokens_do_not_pass_for_each_other(backend, user):
    assert await status_for(backend, await backend.token(user, "phone")) == 401
    token = await agent_token(backend, user, install_id="phone")
    assert (await backend.request("GET", "/v1/device/calls", key=token))[0] == 401


async def test_an_agent_token_ends_by_expiry_revocation_or_erasure(backend, bridge, user):
    assert await status_for(backend, await agent_token(backend, user, ttl=1e-6)) == 401
    of_user = await agent_token(backend, user)
    of_install = await agent_token(backend, user, install_id="phone")
    await bridge.revoke(user, "phone")
    assert await status_for(backend, of_install) == 401
    assert await status_for(backend, of_user) == 200
    await bridge.erase_user(user)
    assert await status_for(backend, of_user) == 401
