"""A turn outlives the agent process that began it."""

import asyncio
import json
import sys

import pytest

from tests.conversations.support import running
from tests.support.backend import API_KEY
from tests.support.processes import Process


def agent_process(script, url, log):
    env = {"TOOLBRIDGE_URL": url, "TOOLBRIDGE_API_KEY": API_KEY}
    return Process([sys.executable, script], log, env=env)


@pytest.mark.parametrize("url", ["url", "redis_url"])
async def test_after_a_killed_agent_another_finds_its_calls(
    tmp_path, backend, bridge, user, mia, url
):
    script = "tests/conversations/forgetful_agent.py"
    with agent_process(script, getattr(backend, url), tmp_path / "agent.log") as agent:
        await mia.say("Text Noah twice")
        await mia.device.answer((await mia.device.call(state="queued"))["id"], output="first")
        second = await mia.device.call(state="queued")
        agent.kill()
        agent.start()
        for _ in range(2):
            await mia.until(kind="turn", status="started")
        await mia.device.answer(second["id"], output="second")
        said, _, found = (await mia.answer()).partition(": ")

    assert said == "Attempt 2"
    assert json.loads(found) == [["first", "second"]] * 2
    assert len((await bridge.calls(user_id=user)).calls) == 2


async def test_an_agent_that_is_shut_down_hands_its_turn_on_at_once(any_bridge, mia):
    async def agent(turn):
        await turn.say(f"Attempt {turn.attempt}")
        if turn.attempt == 1:
            await asyncio.Event().wait()

    async with running(agent, any_bridge, lease=3600):
        await mia.say("Hi")
        await mia.until(kind="delta")
    async with running(agent, any_bridge):
        assert await mia.answer() == "Attempt 2"


async def test_a_turn_that_keeps_losing_its_agent_fails_and_voids_their_claims(backend, mia):
    async def take(wait):
        _, taken = await backend.request("POST", "/v1/turns/take", {"lease": 0.1, "wait": wait})
        return taken["turns"]

    await mia.say("Poison")
    await mia.say("Next")
    attempts = [(await take(30))[0] for _ in range(4)]
    assert [(each["message"]["text"], each["attempt"]) for each in attempts] == [
        ("Poison", 1),
        ("Poison", 2),
        ("Poison", 3),
        ("Next", 1),
    ]
    assert "stopped responding" in (await mia.until(kind="turn", status="failed"))["error"]
    late = {"claim": attempts[0]["claim"], "tool": "locate", "idempotency_key": "late"}
    status, body = await backend.request("POST", "/v1/turns/call", late)
    assert (status, body["error"]["code"]) == (409, "not_claimed")


async def test_the_example_agent_reads_the_battery(tmp_path, backend, mia):
    with agent_process("examples/agent.py", backend.url, tmp_path / "agent.log"):
        await mia.say("How is my battery?")
        await mia.device.answer((await mia.device.call())["id"], output={"level": 64})
        assert await mia.answer() == "Let me look. Your battery is at 64%."
