"""What an agent can do in a turn, and how a turn ends."""

import json

import pytest

from tests.agent_conformance.driver import thrown_by
from tests.agent_conformance.network import lose_reply
from tests.support.devices import socket_device
from tests.support.waiting import eventually
from toolbridge import CallResult


@pytest.fixture
async def agent(remote, chat):
    running = remote.run_agent(name=chat.agent)
    yield
    await running.abort()


@pytest.fixture
async def turn(sdk, agent, chat, device):
    await chat.send(context={"page": 2**60 + 1})
    return await sdk.turn(chat.id)


async def test_a_reply_has_its_parts_in_order(turn, chat, device):
    seen = await turn.read("text", "context", "user_id", "install_id", "attempt", "trigger")
    assert seen == ["Hello", {"page": 2**60 + 1}, chat.user, "laptop", 1, None]
    await turn.say("Let ")
    await chat.entry(kind="delta", text="Let ")
    await turn.say("me ", "look.")
    card = await turn.emit("card", {"n": 1})
    await turn.say("Now", ": ")
    calling = turn.call("notes__read", {"title": "a"})
    await device.answer((await device.call())["id"], output={"lines": 3})
    result = await calling
    assert (result["output"], result["is_error"]) == ({"lines": 3}, False)
    await turn.emit("card", {"n": 2}, id=card)
    await turn.finish("Three.")
    parts = (await chat.reply()).parts
    shown = [part.text or part.data or part.call.tool for part in parts]
    assert shown == ["Let me look.", {"n": 2}, "Now: ", "notes.read", "Three."]


async def test_a_later_turn_has_the_history(sdk, turn, chat, device):
    calling = turn.call("echo", {})
    await device.answer((await device.call())["id"], output="seen")
    await calling
    await turn.remember({"id": 2**64})
    await turn.finish("Done")
    await chat.send("More")
    (history,) = await (await sdk.turn(chat.id)).read("history")
    assert [(each["role"], each["text"], each.get("data")) for each in history] == [
        ("user", "Hello", None),
        ("assistant", "", None),
        ("tool", "seen", None),
        ("assistant", "Done", {"id": 2**64}),
        ("user", "More", None),
    ]


async def test_a_model_is_told_of_each_outcome_in_the_same_words(
    turn, bridge, device, tmp_path, user
):
    (tmp_path / 'a "b".txt').write_text("hello")
    file = await bridge.upload(tmp_path / 'a "b".txt', user_id=user)

    async def text_of(result, *chunks):
        calling = turn.call("echo", {}, input_files=[file.id])
        call_id = (await device.call(state="queued"))["id"]
        claim = {"call_id": call_id, "claim_id": await device.claim(call_id)}
        for seq, data in enumerate(chunks, 1):
            await device.ask("chunk", **claim, seq=seq, data=data)
        await device.send(json.dumps({"type": "result", **claim})[:-1] + f",{result}}}")
        return (await calling)["text"]

    assert await text_of('"output": {"b": 1.0, "2": 1e2}') == '{"b": 1.0, "2": 1e2}'
    assert await text_of('"output": null') == "null"
    assert await text_of(f'"files": ["{file.id}"]') == 'File "a \\"b\\".txt" (text/plain, 5 bytes)'
    failed = "Error (tool_error): No. The tool may have run."
    assert await text_of('"error": {"message": "No"}') == failed
    until_then = f"{failed} Its output until then:\none"
    assert await text_of('"error": {"message": "No."}', "one") == until_then
    assert await text_of('"output": null', "one\n", {"n": 1.0}) == 'one\n{"n": 1.0}'
    gap = "\n[The middle of these 8 chunks is left out.]\n"
    whole = "\n".join(chunks := [f"{n}😀" * 5000 for n in range(8)])
    assert await text_of('"output": null', *chunks) == whole[:16384] + gap + whole[-49151:]
    for tool in ("scan", "ping"):
        result = await turn.call(tool, {})
        assert result["text"] == CallResult(await bridge.get(result["call"]["id"])).text
    denying = turn.call("private", {})
    call = await device.call(state="awaiting_consent")
    await device.ask("consent", call_id=call["id"], decision="deny")
    denied = await denying
    assert (denied["is_error"], denied["text"][-21:]) == (True, "The tool did not run.")


async def test_filters_last_for_the_turn(sdk, remote, chat, device):
    running = remote.run_agent(name=chat.agent, tags=["other"], names=["echo", "admin", "scan"])
    await chat.send()
    turn = await sdk.turn(chat.id)
    assert {tool["name"] for tool in (await turn.read("tools"))[0]} == {"echo", "scan"}
    await turn.keep_tools(names="echo")
    assert [tool["name"] for tool in await turn.refresh_tools()] == ["echo"]
    assert await thrown_by(turn.call("scan", {})) == "unknown_tool"
    await running.abort()


async def test_a_turn_has_the_tools_of_its_page(sdk, agent, chat, backend):
    tools = [{"name": "highlight", "scope": "page"}]
    async with socket_device(backend, chat.user, "laptop", tools, api=2, page_id="tab"):
        await chat.send(page_id="tab")
        assert (await (await sdk.turn(chat.id)).submit("highlight", {}))["page_id"] == "tab"


async def test_what_is_too_large_or_not_json_is_refused_and_the_turn_goes_on(turn, chat):
    assert await thrown_by(turn.say("é" * 140_000)) == "too_large"
    assert await thrown_by(turn.emit("card", "x" * 70_000)) == "too_large"
    assert await thrown_by(turn.emit("card", {"a": "$nan"})) == "bad_request"
    assert await thrown_by(turn.emit("text", 1)) == "bad_request"
    assert await thrown_by(turn.call("echo", '{"a":')) == "invalid_arguments"
    await turn.finish("Still here")
    assert (await chat.reply()).text == "Still here"


@pytest.mark.parametrize(
    ("how", "shown"), [("fail", "the s3cret"), ("crash", "The agent failed (TypeError).")]
)
async def test_members_read_only_a_failure_that_is_meant_for_them(sdk, turn, chat, how, shown):
    await turn.say("So far")
    await getattr(turn, how)("the s3cret")
    reply = await chat.reply("failed")
    assert (reply.text, reply.error) == ("So far", shown)
    assert "s3cret" not in sdk.log.read_text()


async def test_a_stop_reaches_the_agent_and_cancels_its_call(turn, chat, device):
    turn.call("echo", {})
    call = await device.call()
    await chat.bridge.stop_turn(chat.id)
    await turn.over()
    assert (await chat.bridge.get(call["id"], wait=60)).state == "cancelled"
    assert await thrown_by(turn.call("echo", {"late": True})) == "not_claimed"


async def test_a_follow_up_has_the_whole_call(sdk, turn, chat, device):
    started = await turn.call("scan", {}, follow_up=True)
    await turn.finish("Started")
    await chat.reply()
    attachments = [{"mime_type": "text/plain", "data": "aGk="}]
    await device.answer(started["call"]["id"], output=7, attachments=attachments)
    (trigger,) = await (await sdk.turn(chat.id)).read("trigger")
    assert (trigger["output"], trigger["attachments"]) == (7, attachments)


async def test_a_process_takes_no_more_turns_than_its_concurrency(sdk, remote, chat, backend):
    await chat.send()
    running = remote.run_agent(name=chat.agent, concurrency=1)
    first = await sdk.turn(chat.id)
    for id in ("second", "third"):
        await chat.bridge.send_message(chat.id + id, "Hi", user_id=chat.user, agent=chat.agent)
    await first.emit("card", 1)
    take = {"agent": chat.agent, "lease": 600}
    (left,) = (await backend.request("POST", "/v1/turns/take", take))[1]["turns"]
    await first.finish("Done")
    (other,) = {chat.id + "second", chat.id + "third"} - {left["claim"]["conversation_id"]}
    await sdk.turn(other)
    await running.abort()


async def test_a_turn_outlasts_outages_and_says_nothing_twice(sdk, proxy, chat, device):
    remote = await sdk.bridge(proxy.url)
    proxy.cut()
    running = remote.run_agent(name=chat.agent, lease=600)
    await chat.send()
    await eventually(lambda: proxy.turned_away)
    proxy.mend()
    turn = await sdk.turn(chat.id)
    lost = lose_reply(proxy, b"null")
    await turn.say("Once. ")
    await turn.emit("card", 1)
    assert lost.is_set()
    lost = lose_reply(proxy, b'"queued"')
    await turn.submit("scan", {})
    await turn.finish("Done.")
    assert (await chat.reply()).text == "Once. Done."
    assert (lost.is_set(), len(await chat.calls())) == (True, 1)
    await running.abort()


async def test_a_stop_whose_answer_is_lost_spares_the_next_turn(sdk, proxy, remote, agent, chat):
    first, _ = [
        await remote.send_message(chat.id, text, user_id=chat.user, agent=chat.agent)
        for text in ("First", "Second")
    ]
    await sdk.turn(chat.id)
    lost = lose_reply(proxy, first["reply_id"].encode())
    assert await (await sdk.bridge(proxy.url)).stop_turn(chat.id) == first["reply_id"]
    assert lost.is_set()
    assert await (await sdk.turn(chat.id)).read("text", "attempt") == ["Second", 1]


async def test_a_conversation_is_managed_from_its_start_to_its_end(sdk, remote, agent, chat):
    id, user = f"{chat.id}/a b?", chat.user
    message = {"user_id": user, "id": "m1", "agent": chat.agent, "context": [1]}
    posted = await remote.send_message(id, "Hi", **message)
    assert (await remote.send_message(id, "Hi", **message))["duplicate"]
    turn = await sdk.turn(id)
    await turn.say("First")
    await turn.emit("card", 1)
    assert await remote.stop_turn(id) == posted["reply_id"]
    shown = [(each["role"], each["status"], each["text"]) for each in await remote.messages(id)]
    assert shown == [("user", "sent", "Hi"), ("assistant", "stopped", "First")]
    again = await remote.regenerate(id)
    assert await (await sdk.turn(id)).read("reply_id", "context") == [again["reply_id"], [1]]
    assert [each["id"] for each in await remote.messages(id)] == ["m1", again["reply_id"]]
    assert set((await remote.change_members(id, add=["sam"]))["members"]) == {user, "sam"}
    renamed = await remote.change_conversation(id, title="New")
    assert renamed["title"] == "New"
    assert await remote.conversation(id) == renamed
    assert (await remote.conversations(user, limit=5))["conversations"] == [renamed]
    await remote.delete_conversation(id)
    assert await remote.messages(id) == []
