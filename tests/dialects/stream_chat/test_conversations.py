"""Context, named agents, parts, follow-ups, regenerating and deleting."""

import asyncio

import pytest

from tests.conversations.support import recording, running
from tests.dialects.stream_chat.support import App, Channel, runner_on
from tests.support.waiting import eventually, soon

SEARCHING = {"name": "search", "status": "running", "arguments": {"q": "tea"}}


async def test_a_member_names_only_allowed_agents_and_no_field_costs_the_message(
    backend, bridge, stream, app, user
):
    (default, defaults), (guide, guides) = recording(), recording()
    async with running(default, bridge), running(guide, bridge, name="guide"):
        await app.say(agent="admin", context={"page": "/cart"})
        assert (await soon(defaults.get())).context == {"page": "/cart"}
        other = App(Channel(backend, stream, user), user)
        await other.say(agent="guide", context="x" * 70_000, page_id="x" * 999)
        assert (await soon(guides.get())).context is None
    assert "agent_ignored" in backend.output


async def test_parts_are_steps_that_no_client_runs(bridge, channel, app):
    async def agent(turn):
        await turn.emit("reasoning", {"text": "å" * 600})
        await turn.emit("tool", SEARCHING, id="a")
        await channel.step("running")
        await turn.call("read_battery")
        await turn.emit("tool", {**SEARCHING, "status": "completed", "output": "SECRET"}, id="a")
        await turn.emit("tool", ["of another shape"])
        await turn.emit("tool", {**SEARCHING, "arguments": "no object"})
        return "Done"

    async with runner_on(app, read_battery=dict, search=dict) as phone, running(agent, bridge):
        await app.say()
        reasoning, search, battery, unfinished = (await channel.finished_reply())["attachments"]
    assert (reasoning["type"], reasoning["status"]) == ("ai_reasoning", "completed")
    assert (len(reasoning["summary"]), len(reasoning["preview"])) == (140, 500)
    assert search == {
        **SEARCHING,
        "type": "ai_tool_call",
        "v": 1,
        "id": search["id"],
        "executor": "server",
        "status": "completed",
    }
    assert (unfinished["status"], "arguments" in unfinished) == ("cancelled", False)
    assert phone.runs == {battery["id"]: 1}


async def test_parts_make_room_for_a_call_and_the_newest_stay(bridge, channel, app):
    async def agent(turn):
        for number in range(40):
            await turn.emit("reasoning", {"text": "<" * 600})
            await turn.emit("tool", {**SEARCHING, "name": f"search_{number}"})
        await eventually(lambda: any(step["name"] == "search_39" for step in channel.steps()))
        return (await turn.call("read_battery", {"pad": "x" * 3500})).text

    async with runner_on(app, read_battery=lambda pad: "full"), running(agent, bridge):
        await app.say()
        reply = await channel.finished_reply()
    assert reply["text"] == "full"
    assert [step["name"] for step in reply["attachments"][-2:]] == ["search_39", "read_battery"]


async def test_a_turn_that_starts_again_loses_its_parts(bridge, channel, app):
    async def agent(turn):
        await turn.emit("tool", {**SEARCHING, "name": f"attempt_{turn.attempt}"})
        return "Done" if turn.attempt > 1 else await asyncio.Future()

    async with running(agent, bridge):
        await app.say()
        await channel.step("running")
    async with running(agent, bridge):
        assert [s["name"] for s in (await channel.finished_reply())["attachments"]] == ["attempt_2"]


async def test_follow_ups_and_regenerated_replies_are_messages_in_the_thread(bridge, channel, app):
    async def agent(turn):
        if turn.trigger:
            return f"It is {turn.trigger.output}"
        if not channel.steps():
            await turn.call("read_battery", follow_up=True)
            return "Started"
        return "Anew"

    def finished(text):
        updates = [event["message"] for event in channel.of_type("message.")]
        return next((m for m in updates if m["text"] == text and not m["generating"]), None)

    async with runner_on(app, read_battery=lambda: 71), running(agent, bridge):
        await app.say(parent_id="thread")
        later = await eventually(lambda: finished("It is 71"))
        await bridge.regenerate(channel.cid)
        anew = await eventually(lambda: finished("Anew"))
    assert (later["parent_id"], anew["parent_id"]) == ("thread", "thread")
    assert anew["replaces"] == finished("Started")["id"]


@pytest.mark.parametrize("how", ["api", "channel.truncated", "channel.deleted"])
async def test_deleting_ends_the_reply_and_the_history(bridge, channel, app, user, how):
    histories = asyncio.Queue()

    async def agent(turn):
        histories.put_nowait([message.text for message in turn.history])
        await turn.emit("tool", SEARCHING)
        await asyncio.Future()

    async with running(agent, bridge):
        await app.say("Before")
        await channel.step("running")
        if how == "api":
            await bridge.delete_conversation(channel.cid)
        else:
            assert await channel.hook({"type": how}) == (200, "accepted")
        reply = await channel.finished_reply()
        assert (reply["generating"], reply["attachments"]) == (False, [])
        await App(channel, "noah").say("After")
        assert [await soon(histories.get()) for _ in "12"] == [["Before"], ["After"]]
        await bridge.stop_turn(channel.cid)
    members = (await bridge.change_members(channel.cid)).members
    assert (user in members) == (how != "channel.deleted")
