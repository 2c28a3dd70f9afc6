"""Leaves a named agent's conversation with a follow-up to come, and goes on with it later."""

from tests.conversations.support import chatting, running

USER, CONVERSATION, DELETED, AGENT = "chatter", "scans", "mistake", "scanner"


async def _agent(turn):
    if turn.trigger:
        return f"{turn.trigger.output} {turn.context} {turn.history[-1].data}"
    await turn.remember({"größe": 2**63})
    await turn.emit("card", [])
    await turn.call("scan", follow_up=True)
    return "Started"


async def leave_in_mid_call(backend):
    async with (
        backend.bridge() as bridge,
        chatting(backend, USER, CONVERSATION) as person,
        running(_agent, bridge, name=AGENT),
    ):
        sender = {"user_id": USER, "install_id": "phone"}
        await bridge.send_message(DELETED, "Oops", id="m1", **sender)
        await bridge.delete_conversation(DELETED)
        await bridge.send_message(CONVERSATION, "Scan", context="/disk", agent=AGENT, **sender)
        await person.answer()
        await bridge.change_conversation(CONVERSATION, title="Scans")


async def go_on(backend):
    async with (
        backend.bridge() as bridge,
        chatting(backend, USER, CONVERSATION) as person,
        running(_agent, bridge, name=AGENT),
    ):
        (listed,) = (await bridge.conversations(USER)).conversations
        assert (listed.id, listed.title, listed.agent) == (CONVERSATION, "Scans", AGENT)
        assert (await bridge.send_message(DELETED, "Oops", id="m1", user_id=USER)).duplicate
        assert (await person.until(kind="part"))["data"] == []
        assert await person.answer() == "Started"
        await person.device.answer((await person.device.call())["id"], output="clean")
        assert await person.answer() == f"clean /disk {{'größe': {2**63}}}"
