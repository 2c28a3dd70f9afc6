"""Named agents, context, follow-ups and deleting."""

import pytest

from tests.conversations.support import recording, running
from tests.dialects.omnia.dashboard import dashboard


@pytest.mark.parametrize("path", ["/ws?agent=guide", "/api/agents/default/guide/ws"])
async def test_the_url_names_the_agent_and_metadata_is_the_context(backend, bridge, user, path):
    agent, turns = recording()
    async with running(agent, bridge, name="guide"), dashboard(backend, user, path=path) as client:
        for metadata, context in [
            ({"page": "/cart"}, {"page": "/cart"}),
            ({}, None),
            ({"page": "x" * 70_000}, None),
        ]:
            await client.say("Hi", metadata=metadata)
            assert (await client.next("done"))["content"] == "Done"
            assert turns.get_nowait().context == context


async def test_a_follow_up_and_a_regenerated_reply_reach_the_socket(backend, bridge, user):
    async def agent(turn):
        if turn.trigger:
            return f"It is {turn.trigger.output}"
        if turn.text == "Go":
            await turn.call("battery", follow_up=True)
        return "Ok"

    async def reply():
        chunk, done = await client.next("chunk"), await client.next("done")
        assert chunk["content"] == done["content"]
        return done["content"]

    async with (
        running(agent, bridge, name="guide"),
        dashboard(backend, user, path="/ws?agent=guide") as client,
    ):
        await client.say("Go")
        call = await client.prompt()
        assert await reply() == "Ok"
        await client.tell("tool_result", call["id"], result={"pct": 71})
        assert await reply() == "It is {'pct': 71}"
        await client.say("Thanks")
        assert await reply() == "Ok"
        await bridge.regenerate(client.session)
        assert await reply() == "Ok"


async def test_deleting_ends_the_turn_and_the_session_goes_on(bridge, client):
    await client.say("call battery")
    call = await client.prompt()
    await bridge.delete_conversation(client.session)
    assert "content" not in await client.next("done")
    assert (await client.next("tool_result"))["tool_result"]["id"] == call["id"]
    await client.catch_up()


async def test_a_socket_can_move_between_sessions(backend, client, user):
    async with dashboard(backend, user) as other:
        await other.catch_up()
    for session_id in (client.session, client.session, other.session, client.session):
        await client.say("Hi", session_id=session_id)
        done = await client.next("done")
        assert (done["session_id"], done["content"]) == (session_id, "You said Hi")
