"""Two teams' agents on one deployment."""

import asyncio
import contextlib
import json

import pytest

from tests.adapters.support import mcp_client
from tests.conversations.support import running
from tests.keys.support import code_of
from tests.support.devices import http_device, socket_device
from tests.support.waiting import soon
from toolbridge import Bridge, File, Worker

TOOLS = ["files.read", "files.write", "locate"]
ASKING = {"name": "locate", "consent": {"message": "May I?"}}


@pytest.fixture
async def phone(backend, user):
    async with socket_device(backend, user, "phone", TOOLS) as device:
        yield device


async def test_a_caller_has_its_own_calls_and_its_own_idempotency_keys(
    backend, bridge, holder, phone, user
):
    sales, support, reader = await holder("call"), await holder("call"), await holder("read")
    rotated = await holder("call", name=sales.key.name)
    callers = bridge, sales, support, rotated
    of_root, of_sales, of_support, again = [
        await each.submit("locate", user_id=user, idempotency_key="k") for each in callers
    ]

    assert len({of_root.id, of_sales.id, of_support.id}) == 3 and again.id == of_sales.id
    assert (of_root.caller, (await phone.call(of_sales.id))["caller"]) == ("root", sales.key.name)
    for other in of_root, of_support:
        for path in "", "?wait=60", "/chunks", "/timeline", "/cancel":
            method = "POST" if path == "/cancel" else "GET"
            url = f"/v1/calls/{other.id}{path}"
            _, body = await backend.request(method, url, key=sales.key.key)
            assert body["error"]["code"] == "unknown_call"
    for only in {}, {"user_id": user}:
        assert [call.id for call in (await sales.calls(limit=1, **only)).calls] == [of_sales.id]
    assert len((await reader.calls(user_id=user)).calls) == 3
    assert await code_of((await holder("call", "read")).cancel(of_sales.id)) == "unknown_call"
    assert (await rotated.cancel(of_sales.id)).state == "cancelled"

    forged = {"user_id": user, "tool": "locate", "caller": "root"}
    assert (await backend.request("POST", "/v1/calls", forged, key=sales.key.key))[0] == 422


async def test_globs_narrow_calls_listings_the_feed_and_mcp(backend, bridge, holder, phone, user):
    narrow = await holder("admin", tools=["files.*"], users=[user])
    other = f"{user}-other"
    feed = narrow.feed(await narrow.feed_position())
    async with socket_device(backend, other, "phone", TOOLS):
        hidden = [
            await bridge.submit("locate", user_id=user),
            await bridge.submit("files.read", user_id=other),
        ]
    await bridge.publish({"type": "custom_client_tool_invocation", "tool": {"name": "no"}})
    alias = (await narrow.tools(user, format="openai"))[0]["function"]["name"]
    own = await narrow.submit(alias, user_id=user)
    for _ in range(3):
        await bridge.submit("locate", user_id=user)

    async with contextlib.aclosing(feed):
        assert (await soon(anext(feed))).call.id == own.id
    assert [call.id for call in (await narrow.calls(limit=1)).calls] == [own.id]
    assert [tool.name for tool in await narrow.tools(user)] == TOOLS[:2]
    assert (await narrow.installs(user))[0].tools == TOOLS[:2]
    for call in hidden:
        assert await code_of(narrow.get(call.id)) == "unknown_call"
        assert await code_of(narrow.cancel(call.id)) == "unknown_call"
    refused = [
        narrow.submit("locate", user_id=user),
        narrow.submit("no_such_tool", user_id=user),
        narrow.submit("files.read", user_id=other),
        narrow.submit("files.read", user_id=user, conversation_id="theirs"),
        narrow.tools(other),
        narrow.installs(other),
        narrow.calls(user_id=other),
        narrow.grants(other),
        narrow.conversations(other),
        narrow.withdraw_grants(user),
        narrow.withdraw_grants(user, tool="locate"),
    ]
    assert set(await asyncio.gather(*map(code_of, refused))) == {"forbidden"}
    unknown = {"user_id": user, "tool": "files.no"}
    assert "locate" not in str(
        await backend.request("POST", "/v1/calls", unknown, key=narrow.key.key)
    )

    def mint(user_id):
        return backend.request("POST", "/v1/agent-tokens", {"user_id": user_id}, key=narrow.key.key)

    assert (await mint(other))[0] == 403
    async with mcp_client(backend, key=(await mint(user))[1]["token"]) as client:
        assert len((await client.list_tools()).tools) == 2
        assert "forbidden" in (await client.call_tool("locate")).content[0].text


async def test_no_scope_leads_to_another(backend, holder, phone, user):
    calls, turns, tokens = await holder("call"), await holder("turns"), await holder("tokens")
    await turns.send_message(user, "Hi", user_id=user, agent=user)
    refused = [
        calls.submit("locate", user_id=user, conversation_id=user),
        calls.submit("locate", user_id=user, reply_to="m1"),
        turns.send_message(user, "Hi", user_id=user, install_id="phone"),
        turns.regenerate(user),
        (await holder("tokens", users=["x"])).token(user, "phone"),
    ]
    assert set(await asyncio.gather(*map(code_of, refused))) == {"forbidden"}
    minting = backend.request("POST", "/v1/agent-tokens", {"user_id": user}, key=tokens.key.key)
    assert (await minting)[0] == 403
    assert await tokens.token(user, "phone")


async def test_a_turn_has_only_its_keys_tools_and_their_history(bridge, holder, phone, user):
    agent, seen = await holder("turns", tools=["files.*"]), asyncio.Queue()
    await bridge.send_message(user, "Hi", user_id=user, install_id="phone", agent=user)
    earlier = await bridge.submit("locate", user_id=user, conversation_id=user)
    await phone.answer(earlier.id, output="Oslo")

    async def answer(turn):
        result = await turn.call("files.read", metadata={"ticket": 7})
        history = [item.call.tool for item in await turn.refresh_history() if item.call]
        seen.put_nowait(([tool.name for tool in turn.tools], history, result.call))

    async with running(answer, agent, name=user):
        asked = await phone.frame(lambda frame: frame.get("call", {}).get("tool") == "files.read")
        await phone.answer(asked["call"]["id"], output="text")
        tools, history, call = await soon(seen.get())
    assert (tools, history) == (TOOLS[:2], ["files.read"])
    assert (call.output, call.caller, call.metadata) == ("text", agent.key.name, {"ticket": 7})
    assert await code_of(agent.get(earlier.id)) == "unknown_call"


async def test_a_grant_covers_the_caller_that_asked(backend, bridge, holder, user):
    sales, support = await holder("call"), await holder("call")
    async with socket_device(backend, user, "phone", [ASKING]) as phone:
        first = await sales.submit("locate", user_id=user)
        waiting = await support.submit("locate", user_id=user)
        await phone.ask("consent", call_id=first.id, decision="allow_always")
        later = await asyncio.gather(
            *(each.submit("locate", user_id=user) for each in (sales, support, bridge))
        )
        refusal = await phone.ask("claim", call_id=waiting.id, claim_id="c")

    assert [call.state for call in later] == ["queued", "awaiting_consent", "awaiting_consent"]
    assert refusal["code"] == "consent_required"
    assert [grant.caller for grant in await bridge.grants(user)] == [sales.key.name]


async def test_metadata_is_for_keys_alone(backend, bridge, phone, user):
    metadata = {"ticket": "T-4711", "n": [1, {}]}
    feed = bridge.feed(await bridge.feed_position())
    await bridge.send_message(user, "Hi", user_id=user, agent=user)
    async with Bridge(backend.redis_url) as on_redis, http_device(backend, user, "phone") as polls:
        options = {"user_id": user, "conversation_id": user, "metadata": metadata}
        calling = asyncio.create_task(on_redis.call("locate", **options))
        on_devices = [await phone.call(), await polls.call()]
        await phone.answer(on_devices[0]["id"], output=1)
        call = await soon(calling)
    entries = f"/v1/conversations/{user}/entries"
    while '"completed"' not in (log := json.dumps(await backend.request("GET", entries))):
        await backend.request("GET", entries, after=log.count('"seq"'), wait=10)

    assert call.metadata == (await bridge.get(call.id)).metadata == metadata
    async with contextlib.aclosing(feed):
        while (event := await soon(anext(feed))).call is None or event.call.id != call.id:
            pass
    assert event.call.metadata == metadata
    assert "T-4711" not in log + json.dumps([on_devices, phone.inbox])
    for bad, code in ({"a": "x" * 4096}, "too_large"), ([1], "bad_request"), ("a", "bad_request"):
        assert await code_of(bridge.submit("locate", user_id=user, metadata=bad)) == code


async def test_a_key_reads_its_own_uploads_and_its_own_calls_files(
    backend, bridge, holder, user, tmp_path
):
    worker = Worker()
    worker.tool(lambda: File(tmp_path / "scan.txt"), name="scan")
    (tmp_path / "scan.txt").write_text("scan")
    (tmp_path / "in.txt").write_text("input")
    sales, support = await holder("call"), await holder("call")
    token = await bridge.token(user, "phone")
    async with worker.running(backend.url, token=token, state_dir=tmp_path):
        upload = await sales.upload(tmp_path / "in.txt", user_id=user)
        (result,) = (await sales.call("scan", user_id=user, input_files=[upload])).files

        for reader in sales, await holder("read"), await holder("read", tools=["scan"]):
            assert [await reader.read_file(f) for f in (upload, result)] == [b"input", b"scan"]
        strangers = [
            support,
            await holder("turns"),
            await holder("read", tools=["other"]),
            await holder("admin", users=["other"]),
        ]
        for file in upload, result:
            for stranger in strangers:
                assert await code_of(stranger.read_file(file)) == "unknown_file"
            naming = support.call("scan", user_id=user, input_files=[file])
            assert await code_of(naming) == "unknown_file"
            assert await code_of(support.delete_file(file)) == "unknown_file"

    assert await code_of(strangers[3].upload(tmp_path / "in.txt", user_id=user)) == "forbidden"
    await bridge.send_message(user, "Look", user_id=user, files=[upload], agent=user)
    assert await strangers[1].read_file(upload) == b"input"
    await sales.delete_file(upload)
