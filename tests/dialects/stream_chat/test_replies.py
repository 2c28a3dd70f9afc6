"""A person's message in, and the agent's reply with its steps and indicators out."""

import asyncio
import json

import pytest

from tests.conversations.support import chatting, running
from tests.dialects.stream_chat.support import App, runner_on
from tests.support.waiting import eventually
from toolbridge.agent.turns.turn import TurnFailed


def saying(text):
    async def agent(turn):
        return text

    return agent


async def test_a_turn_runs_its_tool_on_the_sending_install_and_the_output_stays_private(
    bridge, channel, app, user, stream_redis
):
    async def agent(turn):
        battery = await turn.call("read_battery", {"unit": "percent"})
        return f"It is at {battery.output['level']}."

    tools = {"read_battery": lambda unit: {"level": 64, "serial": "SECRET-7391"}}
    async with (
        runner_on(app, **tools) as phone,
        runner_on(App(channel, user, "tablet"), **tools) as tablet,
        runner_on(App(channel, "noah"), **tools) as noah,
        running(agent, bridge),
    ):
        await app.say()
        reply = await channel.finished_reply()

    assert (reply["text"], reply["user"]) == ("It is at 64.", {"id": "ai-bot"})
    assert (reply["ai_generated"], reply["generating"]) == (True, False)
    [step] = reply["attachments"]
    assert channel.steps()[0] == {
        "type": "ai_tool_call",
        "v": 1,
        "id": step["id"],
        "name": "read_battery",
        "status": "awaiting_client",
        "executor": "client",
        "target_user_id": user,
        "target_client_id": "android-1",
        "arguments": {"unit": "percent"},
    }
    assert (step["status"], step["summary"]) == ("completed", "Done on the phone")
    assert (phone.runs, tablet.runs, noah.runs) == ({step["id"]: 1}, {}, {})
    assert "AI_STATE_EXTERNAL_SOURCES" in [e.get("ai_state") for e in channel.events]
    assert channel.events[-1]["type"] == "ai_indicator.clear"
    assert "SECRET" not in json.dumps(channel.events) + channel.backend.output
    keys = stream_redis.client.keys("toolbridge:{stream-chat}:*")
    assert keys and -1 not in map(stream_redis.client.ttl, keys)


async def test_text_streams_in_few_updates_and_only_its_end_is_stored(bridge, channel, app):
    def shown(text):
        return [e for e in channel.of_type("message.") if e["message"]["text"] == text]

    stored_meanwhile = []

    async def agent(turn):
        await eventually(lambda: channel.of_type("ai_indicator"))
        for _ in range(200):
            await turn.say("å")
            await asyncio.sleep(0.003)
        await eventually(lambda: shown("å" * 200))
        stored_meanwhile.append(channel.stream.messages[turn.reply_id])

    async with running(agent, bridge):
        await app.say()
        assert (await channel.finished_reply())["text"] == "å" * 200

    assert [(each["text"], each["generating"]) for each in stored_meanwhile] == [("", True)]
    states = [event.get("ai_state") for event in channel.of_type("ai_indicator")]
    assert states == ["AI_STATE_THINKING", "AI_STATE_GENERATING", None]


async def test_a_long_reply_goes_on_in_further_messages_in_the_persons_thread(bridge, channel, app):
    text = "".join(f"{number} " for number in range(2500))
    async with running(saying(text), bridge):
        await app.say(parent_id="thread-1")
        await channel.finished_reply()
    parts = [each for each in channel.stream.messages.values() if each["cid"] == channel.cid]
    assert "".join(part["text"] for part in parts) == text
    assert [part["parent_id"] for part in parts] == ["thread-1"] * 3


async def test_text_that_starts_with_a_slash_is_no_command(bridge, channel, app):
    parts = ["/etc/hosts is".ljust(5000, "."), "/ban noah".ljust(5000, "."), " /giphy"]
    outage = channel.fail("send", 503, times=float("inf"))  # so that the text is ready first
    async with running(saying("".join(parts)), bridge):
        await app.say()
        await eventually(lambda: outage.hits > 1)
        outage.times = 0
        await channel.finished_reply()
    stored = [each for each in channel.stream.messages.values() if each["cid"] == channel.cid]
    assert [each["text"] for each in stored] == parts


async def test_a_failed_turn_shows_its_error(bridge, channel, app):
    async def agent(turn):
        raise TurnFailed("The model is away.")

    async with running(agent, bridge):
        await app.say()
        reply = await channel.finished_reply("AI_STATE_ERROR")
    assert (reply["text"], reply["generating"]) == ("The model is away.", False)


@pytest.mark.parametrize("by", ["route", "webhook"])
async def test_a_member_can_stop_a_reply_and_its_step_is_cancelled(bridge, channel, app, by):
    async def agent(turn):
        await turn.say("Looking.")
        await turn.call("read_battery")

    async def stop(app):
        if by == "route":
            return (await app.post("stop", channel_id=channel.cid))[0]
        return (await channel.hook({"type": "ai_indicator.stop", "user": {"id": app.user_id}}))[0]

    async with running(agent, bridge):
        await app.say()
        step = await channel.step("awaiting_client")
        assert await stop(App(channel, "outsider")) == (403 if by == "route" else 200)
        assert (await app.call(step["id"], wait=0))["state"] == "running"
        assert await stop(app) == 200
        await channel.step("cancelled")
        reply = await channel.finished_reply()
    assert (reply["text"], reply["generating"]) == ("Looking.", False)


async def test_a_message_from_a_devices_own_socket_is_not_answered_in_the_channel(
    backend, bridge, channel, app, user
):
    async def agent(turn):
        return f"Re: {turn.text}"

    async with chatting(backend, user, channel.cid) as native, running(agent, bridge):
        await native.say("native")
        assert await native.answer() == "Re: native"
        await app.say("stream")
        assert (await channel.finished_reply())["text"] == "Re: stream"
    assert len(channel.of_type("message.new")) == 1


async def test_a_reply_whose_first_send_was_not_confirmed_is_not_sent_twice(bridge, channel, app):
    fault = channel.fail("send", 502, lands=True)
    async with running(saying("Once."), bridge):
        await app.say()
        assert (await channel.finished_reply())["text"] == "Once."
    assert (fault.hits, len(channel.of_type("message.new"))) == (1, 1)


async def test_a_reply_whose_text_stream_rejects_still_ends(bridge, channel, app):
    for route in ("send", "update"):
        channel.fail(route, 400, times=99, when=lambda body: "rude" in json.dumps(body))
    async with running(saying("rude"), bridge):
        await app.say()
        reply = await channel.finished_reply("AI_STATE_ERROR")
    assert (reply["text"], reply["generating"]) == (
        "Stream Chat rejected this reply's text.",
        False,
    )


async def test_our_own_messages_and_events_do_not_come_back_in(bridge, channel, app):
    async def agent(turn):
        await turn.call("toast", {"text": "Hi"})
        await eventually(lambda: channel.of_type("custom_client_tool_invocation"))
        return "Shown."

    async with running(agent, bridge):
        await app.say()
        await channel.finished_reply()
    assert {await channel.hook(event) for event in channel.events} == {(200, "ignored")}
