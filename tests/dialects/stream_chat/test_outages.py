"""Stream's outages and quotas, a backend's death, and a missing setting."""

import asyncio
import math

from tests.dialects.stream_chat.support import App, Channel, runner_on, stream_backend
from tests.support.processes import PATIENCE
from tests.support.waiting import eventually


async def test_a_429_is_waited_out_and_an_outage_loses_no_update(channel, app):
    channel.fail("update", 429, headers={"Retry-After": "1"})
    outage = channel.fail("update", 500, times=2, when=lambda body: "completed" in str(body))
    async with runner_on(app, read_battery=lambda: 64) as runner:
        call_id = await app.called(channel.foreign_reply())
        await channel.step("completed")
    updates = [at for route, at in channel.stream.requests[channel.cid] if route == "update"]
    assert updates[1] - updates[0] >= 1
    assert (outage.hits, runner.runs) == (2, {call_id: 1})


async def test_nothing_is_claimed_while_stream_is_down(channel, app):
    outage = channel.fail("get", 503, times=math.inf)
    call = await app.call(await app.called(channel.foreign_reply(), timeout=0.5))
    assert (call["error"]["code"], call["may_have_run"]) == ("not_picked_up", False)
    outage.times = 0
    await channel.step("failed")


async def test_a_step_that_stream_rejects_fails_its_call(channel, app):
    channel.fail("update", 403, times=math.inf)
    call = await app.call(await app.called(channel.foreign_reply()))
    assert call["error"]["message"] == "Stream rejected the step: status 403."


async def test_two_backends_take_turns_and_the_death_of_both_loses_nothing(
    tmp_path, own_redis, stream, user
):
    with (
        stream_backend(tmp_path, own_redis, stream) as first,
        stream_backend(tmp_path, own_redis, stream) as second,
    ):
        channel = Channel(first, stream, user)
        app, message_id = App(channel, user), channel.foreign_reply()
        stream.latency = 0.3  # so that a second writer would be caught in the act
        for _ in range(3):
            await channel.step("awaiting_client", await app.called(message_id))
        notice = await app.called(message_id, "toast")
        await channel.step("awaiting_client", notice)  # by default a step, too
        assert channel.of_type("custom") == []

        stream.latency = 0
        outage = channel.fail("update", 503, times=math.inf, when=lambda b: "completed" in str(b))
        await app.post("tool-results", tool_call_id=notice)
        await eventually(lambda: outage.hits)
        stream.latency = 0.3
        writes = len(stream.requests[channel.cid])
        await eventually(lambda: "update" in dict(stream.requests[channel.cid][writes:]))
        first.kill()
        second.kill()
        await eventually(lambda: message_id not in stream.writing)
        outage.times = 0
        await asyncio.to_thread(second.start)
        await channel.step("completed", notice)


def test_missing_and_mistaken_settings_are_named(tmp_path, stream_redis, stream):
    wrong = {"stream_api_secret": "", "stream_notify_as": "both"}
    backend = stream_backend(tmp_path, stream_redis, stream, **wrong)
    backend.spawn()
    assert backend.popen.wait(PATIENCE) != 0
    said = " ".join(backend.output.split())
    assert "TOOLBRIDGE_STREAM_API_SECRET is not set" in said
    assert "TOOLBRIDGE_STREAM_NOTIFY_AS is not valid" in said
    assert "Traceback" not in said
