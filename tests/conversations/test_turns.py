"""What an agent can do in a turn, on an HTTP URL and on a Redis URL."""

import asyncio
import json

import pytest

from tests.conversations.support import chatting, running
from toolbridge import Refused, TurnFailed


def outline(history):
    return [(each.role, each.call.tool if each.call else each.text) for each in history]


async def test_a_turn_calls_the_sending_install_and_the_log_shows_all_but_the_output(
    backend, any_bridge, user, cid, mia
):
    async def agent(turn):
        await turn.say("Looking. ")
        place = await turn.call("locate", {"precision": "city"})
        return f"You are in {place.output['city']}."

    async with chatting(backend, user, cid, "laptop") as laptop, running(agent, any_bridge):
        await mia.say("Where am I?")
        call = await mia.device.call(state="queued")
        await mia.device.answer(
            call["id"], output={"city": "Oslo", "pin": "7391"}, summary="Shared"
        )
        assert await mia.answer() == await laptop.answer() == "Looking. You are in Oslo."
        assert laptop.device.inbox == []

    assert mia.log == laptop.log
    assert [entry["seq"] for entry in mia.log] == list(range(1, len(mia.log) + 1))
    assert [entry["kind"] for entry in mia.log[:4]] == ["message", "turn", "delta", "step"]
    steps = [entry["call"] for entry in mia.log if entry["kind"] == "step"]
    assert [step["state"] for step in steps] == ["queued", "running", "completed"]
    assert (steps[-1]["summary"], steps[-1]["arguments"]) == ("Shared", {"precision": "city"})
    assert "pin" not in json.dumps(mia.log)


async def test_tokens_stream_before_the_turn_ends_and_are_coalesced(any_bridge, mia):
    seen = asyncio.Event()

    async def agent(turn):
        for _ in range(500):
            await turn.say("å")
        await seen.wait()

    async with running(agent, any_bridge):
        await mia.say("Hum")
        assert (await mia.until(kind="delta"))["text"] == "å" * 500
        seen.set()
        assert await mia.answer() == "å" * 500


async def test_parallel_calls_are_open_together_and_pair_up_in_the_history(any_bridge, mia):
    histories = []

    async def agent(turn):
        histories.append(turn.history)
        if turn.text == "Both":
            await asyncio.gather(turn.call("locate"), turn.call("locate"))
        return "Done"

    async with running(agent, any_bridge):
        await mia.say("Both")
        await mia.say("Next")
        first, second = [await mia.device.call(state="queued") for _ in range(2)]
        await mia.device.answer(second["id"], error={"message": "No signal."})
        await mia.device.answer(first["id"], output={"city": "Oslo"})
        await mia.answer()
        await mia.answer()

    assert outline(histories[0]) == [("user", "Both")]
    asked, *pairs, answered, following = histories[1]
    assert outline([asked, answered, following]) == [
        ("user", "Both"),
        ("assistant", "Done"),
        ("user", "Next"),
    ]
    assert {(c.call.id, r.text) for c, r in zip(pairs[::2], pairs[1::2], strict=True)} == {
        (first["id"], '{"city": "Oslo"}'),
        (second["id"], "Error (tool_error): No signal. The tool may have run."),
    }


async def test_async_and_notify_calls_do_not_hold_the_turn(any_bridge, mia):
    async def agent(turn):
        if turn.text == "Start":
            return json.dumps([(await turn.call(tool)).text for tool in ("scan", "toast")])
        return json.dumps([each.text for each in turn.history if each.role == "tool"])

    async with running(agent, any_bridge):
        await mia.say("Start")
        started, note = json.loads(await mia.answer())
        assert "will join the conversation" in started
        assert "delivery" in note
        for _ in range(2):
            await mia.device.answer((await mia.device.call(state="queued"))["id"], output="3 files")
        await mia.say("And?")
        scanned, note = json.loads(await mia.answer())
    assert scanned == "3 files"
    assert note.startswith("Delivered")


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({"tags": ["maps"]}, ["locate", "read_battery", "scan", "toast"]),
        ({"names": ["locate"]}, ["locate"]),
    ],
)
async def test_a_tool_outside_the_filter_is_refused(bridge, user, mia, options, kept):
    async def agent(turn):
        with pytest.raises(Refused, match="unknown_tool"):
            await turn.call("send_text")
        return " ".join(tool.name for tool in turn.tools)

    async with running(agent, bridge, **options):
        await mia.say("Text Noah")
        assert (await mia.answer()).split() == kept
    assert (await bridge.calls(user_id=user)).calls == []


async def test_a_tool_declared_during_a_turn_waits_for_the_next(bridge, mia):
    declared = asyncio.Event()

    async def agent(turn):
        await turn.say("Ready. ")
        await declared.wait()
        try:
            return (await turn.submit("torch")).state
        except Refused as refusal:
            return refusal.code

    async with running(agent, bridge):
        await mia.say("Light")
        await mia.until(kind="delta")
        await mia.device.ask("tools", tools=[{"name": "torch"}])
        declared.set()
        assert await mia.answer() == "Ready. unknown_tool"
        await mia.say("Light")
        assert await mia.answer() == "Ready. queued"


async def test_agents_share_the_turns_one_at_a_time_per_conversation(backend, bridge, user, cid):
    under_way, overlaps, both_started = set(), [], asyncio.Barrier(2)

    async def agent(turn):
        overlaps.append(turn.conversation_id in under_way)
        under_way.add(turn.conversation_id)
        await both_started.wait()  # only two agents on two conversations get past this
        under_way.remove(turn.conversation_id)
        return turn.text

    async with (
        running(agent, bridge, concurrency=1),
        running(agent, bridge, concurrency=1),
        chatting(backend, user, f"{cid}/a") as one,
        chatting(backend, user, f"{cid}/b") as two,
    ):
        for person in (one, two):
            for text in "123":
                await person.say(text)
        for person in (one, two):
            assert [await person.answer() for _ in range(3)] == ["1", "2", "3"]
    assert overlaps == [False] * 6


async def test_stopping_a_turn_cancels_its_agent_and_its_blocking_calls_only(any_bridge, user, mia):
    interrupted = asyncio.Event()

    async def agent(turn):
        if turn.text == "Again":
            return json.dumps(outline(turn.history))
        await turn.say("Half a")
        await turn.call("scan")
        try:
            await turn.submit("locate")
            await asyncio.Event().wait()
        finally:
            interrupted.set()

    async with running(agent, any_bridge, lease=60):
        await mia.say("Go")
        scan, locate = [await mia.device.call(state="queued") for _ in range(2)]
        assert (await mia.ask("stop"))["type"] == "ok"
        await mia.device.call(locate["id"], "cancelled")
        await mia.until(kind="turn", status="stopped")
        await interrupted.wait()
        assert (await any_bridge.get(scan["id"])).state == "queued"

        await mia.say("Again")
        *_, cancelled, half, _ = json.loads(await mia.answer())
    assert cancelled[1].startswith("Error (cancelled)")
    assert half == ["assistant", "Half a"]


async def test_a_call_made_for_a_stopped_turn_is_cancelled(backend, bridge, user, cid, mia):
    body = {"id": "m1", "user_id": user, "install_id": "phone", "text": "Go"}
    _, posted = await backend.request("POST", f"/v1/conversations/{cid}/messages", body)
    _, stopped = await backend.request("POST", f"/v1/conversations/{cid}/stop")
    assert stopped == {"reply_id": posted["reply_id"]}
    call = await bridge.call(
        "locate", user_id=user, conversation_id=cid, message_id=posted["reply_id"], reply_to="m1"
    )
    assert (call.state, call.install_id) == ("cancelled", "phone")


async def test_a_call_logged_after_its_turn_was_stopped_comes_before_the_reply(
    bridge, user, cid, mia
):
    async def agent(turn):
        if turn.text == "Go":
            await turn.say("Half a")
            await asyncio.Event().wait()
        return json.dumps([each.role for each in turn.history])

    async with running(agent, bridge):
        await mia.say("Go", id="m1")
        await mia.until(text="Half a")
        await mia.ask("stop")
        reply_id = (await mia.until(kind="turn", status="stopped"))["message_id"]
        await bridge.call(
            "locate", user_id=user, conversation_id=cid, message_id=reply_id, reply_to="m1"
        )
        await mia.say("Again")
        assert json.loads(await mia.answer()) == ["user", "assistant", "tool", "assistant", "user"]


@pytest.mark.parametrize(
    ("error", "shown"),
    [
        (ValueError("pin 7391"), "The agent failed (ValueError)."),
        (TurnFailed("Busy."), "Busy."),
        (ExceptionGroup("", [TurnFailed("Busy.")]), "Busy."),
        (ExceptionGroup("", [KeyError("pin")]), "The agent failed (KeyError)."),
    ],
)
async def test_an_agent_that_raises_fails_only_that_turn(bridge, mia, error, shown):
    async def agent(turn):
        if turn.text == "Break":
            await turn.submit("locate")
            raise error
        return "Fine"

    async with running(agent, bridge):
        await mia.say("Break")
        assert (await mia.until(kind="turn", status="failed"))["error"] == shown
        assert mia.log[-2]["call"]["state"] == "cancelled"
        await mia.say("Again")
        assert await mia.answer() == "Fine"


async def test_one_members_output_is_not_in_the_history_of_anothers_turn(
    backend, bridge, user, cid, mia
):
    async def agent(turn):
        if turn.text == "Locate":
            await turn.call("locate")
        return " ".join(each.text for each in await turn.refresh_history() if each.role == "tool")

    noah_id = f"noah-{user}"
    async with running(agent, bridge):
        await mia.say("Locate")
        await mia.device.answer((await mia.device.call())["id"], output="Oslo", summary="Shared")
        assert await mia.answer() == "Oslo"
        await backend.request("POST", f"/v1/conversations/{cid}/members", {"add": [noah_id]})
        async with chatting(backend, noah_id, cid, follows=False) as noah:
            await noah.say("Where is she?")
        assert await mia.answer() == "Completed. The output is not shown here. Shared"


async def test_a_message_on_the_bus_starts_a_turn_and_a_reply_does_not(
    backend, bridge, user, cid, mia
):
    async def agent(turn):
        return f"{turn.text} from {turn.install_id}"

    async with running(agent, bridge):
        for fields in (
            {"id": "r0", "text": "", "user": {"id": "bot"}, "ai_generated": True},
            {"id": "m1", "text": "Hello", "user": {"id": user}, "client_id": "phone"},
        ):
            event = {"type": "message.new", "cid": cid, "message": fields}
            await backend.request("POST", "/v1/events", event)
        assert (await mia.until(kind="turn"))["reply_to"] == "m1"
        assert await mia.answer() == "Hello from phone"
