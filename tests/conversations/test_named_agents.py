"""Each conversation has one agent, of any number in a deployment."""

import asyncio

import pytest

from tests.conversations.direct import say, take
from tests.conversations.support import Person, running
from tests.support.backend import API_KEY
from tests.support.processes import TOOLBRIDGE, Process
from tests.support.waiting import eventually, soon
from toolbridge import SetupError, run_agent
from toolbridge.core.conversations.lists import change_conversation
from toolbridge.protocol.conversations import ConversationChange


def signing(name):
    async def agent(turn):
        return f"{name}: {turn.text}"

    return agent


async def test_two_agents_answer_their_own_and_a_missing_one_holds_up_no_other(
    backend, any_bridge, mia
):
    people = {name: Person(mia.device, f"{mia.cid}/{name}") for name in ("help-1", "sales", None)}
    async with (
        running(signing("sales"), any_bridge, name="sales"),
        running(signing("default"), any_bridge),
    ):
        for name, person in people.items():
            await person.say("Hi", agent=name)
        for name in ("sales", None):
            await people[name].ask("follow")
            assert await people[name].answer() == f"{name or 'default'}: Hi"
            await people[name].say("Again", agent="help-2")
            assert await people[name].answer() == f"{name or 'default'}: Again"

        (unanswered,) = await any_bridge.messages(people["help-1"].cid)
        assert unanswered.status == "waiting"
        _, metrics = await backend.request("GET", "/metrics")
        assert float(metrics.split('turn_wait_seconds{agent="help-1"} ')[1].split()[0]) > 0

        await people["help-1"].ask("follow")
        info = await any_bridge.change_conversation(people["help-1"].cid, agent="sales")
        assert (info.agent, await people["help-1"].answer()) == ("sales", "sales: Hi")


async def test_a_device_names_only_the_agents_that_it_may(bridge, mia, user):
    refusal = await mia.say("Hi", agent="admin")
    assert (refusal["code"], await bridge.messages(mia.cid)) == ("forbidden", [])
    assert "--device-agents" in refusal["message"]
    await bridge.send_message(mia.cid, "Hi", user_id=user, agent="admin")
    assert (await mia.say("Hi", agent="default"))["type"] == "ok"
    assert (await bridge.conversation(mia.cid)).agent == "admin"


async def test_an_agent_set_before_the_first_message_wins_over_that(bridge, mia, user):
    await bridge.change_members(mia.cid, add=[user])
    await bridge.change_conversation(mia.cid, agent="billing")
    await mia.say("Hi", agent="sales")
    assert (await bridge.conversation(mia.cid)).agent == "billing"


async def test_a_turn_under_way_stays_with_its_agent_when_the_conversation_is_handed_over(
    any_bridge, mia
):
    async def triage(turn):
        await turn.remember("triage's notes")
        await turn.bridge.change_conversation(turn.conversation_id, agent="sales")
        return "One moment"

    async def sales(turn):
        return f"{[message.data for message in turn.history]}"

    async with running(triage, any_bridge), running(sales, any_bridge, name="sales"):
        await mia.say("Hi")
        await mia.say("Well?")
        assert [await mia.answer(), await mia.answer()] == ["One moment", "[None, None, None]"]


async def test_an_agent_hears_at_once_of_a_claimed_turn_that_is_handed_to_it(bare_hub):
    await say(bare_hub, "c")
    await take(bare_hub, lease=0.5)
    due = bare_hub.due_turns.of("sales", 2)
    with due.wakeups() as wakeup:
        await say(bare_hub, "other", agent="sales")
        await soon(wakeup.wait())  # it has subscribed
    assert len(await take(bare_hub, agent="sales", lease=3600)) == 1
    await change_conversation(bare_hub, "c", ConversationChange(agent="sales"))
    await eventually(lambda: due.seconds_until_due() <= 0)


async def test_a_killed_agents_turn_starts_clean_and_only_under_the_same_name(
    tmp_path, backend, bridge, mia
):
    command = [*TOOLBRIDGE, "agent", "tests/conversations/dying_agent.py:answer", "--name", "sales"]
    env = {"TOOLBRIDGE_URL": backend.url, "TOOLBRIDGE_API_KEY": API_KEY}
    async with running(signing("default"), bridge):
        with Process([*command, "--turn-lease", "2"], tmp_path / "agent.log", env=env) as agent:
            await mia.say("Hi", agent="sales", context={"page": "/cart"})
            await mia.until(kind="part")
            await asyncio.to_thread(agent.kill)
            agent.start()
            assert await mia.answer() == "Attempt 2 on /cart after [None]"
            await mia.say("Next", context={"page": "/pay"})
            assert await mia.answer() == "Attempt 1 on /pay after [None, None, None]"
    assert [part.type for part in (await bridge.messages(mia.cid))[1].parts] == ["text"]


@pytest.mark.parametrize("name", ["", None, 7])
async def test_a_name_that_is_no_text_is_explained(bridge, name):
    with pytest.raises(SetupError, match="`name`"):
        await run_agent(signing("x"), bridge, name=name)
