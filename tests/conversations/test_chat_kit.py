"""`toolbridge.testing` runs an agent through a conversation."""

import pytest

from toolbridge import SetupError, TurnFailed, Worker, testing

worker = Worker()


@worker.tool(consent="Read it?")
def read_battery() -> int:
    return 64


@worker.tool(mode="async")
def scan() -> str:
    return "clean"


async def answer(turn):
    if turn.trigger:
        return f"It is {turn.trigger.output}."
    match turn.text:
        case "Battery?":
            return f"{(await turn.call('read_battery')).output}% on {turn.context}"
        case "Scan":
            await turn.call("scan", follow_up=True)
            return "Scanning."
        case "Read":
            return (await turn.bridge.read_file(turn.files[0])).decode()
        case "Refuse":
            raise TurnFailed("No.")
        case _:
            raise KeyError(turn.text)


async def test_a_chat_gives_each_reply_with_its_calls(tmp_path):
    (note := tmp_path / "note.txt").write_text("Buy milk")
    async with testing.chat(answer, worker, consent="allow_once") as chat:
        reply = await chat.send("Battery?", context="/home")
        assert (reply.text, reply.status, reply.calls[0].output) == ("64% on /home", "finished", 64)
        assert (await chat.regenerate()).text == reply.text
        assert len(chat.device.prompts) == 2

        await chat.send("Scan")
        assert (await chat.follow_up()).text == "It is clean."
        assert (await chat.send("Read", files=[note])).text == "Buy milk"
        refused = await chat.send("Refuse")
        assert (refused.status, refused.error) == ("failed", "No.")
        with pytest.raises(KeyError, match="Bug"):
            await chat.send("Bug")
        assert len(await chat.messages()) == 11


async def test_two_people_share_a_conversation_and_a_missing_agent_is_named():
    async def greet(turn):
        return f"{turn.user_id} is number {len(turn.history) // 2 + 1}"

    async with testing.sandbox() as box:
        with pytest.raises(SetupError, match="concurrency"):
            await box.add_agent(greet, concurrency=0)
        await box.add_agent(greet, name="greeter")
        for number, user in enumerate(["mia", "noah"], 1):
            person = await box.add_device(Worker(), user_id=user)
            reply = await person.chat("group", agent="greeter").send("Hi")
            assert reply.text == f"{user} is number {number}"
        lonely = person.chat(agent="nobody")
        lonely.timeout = 0.1
        with pytest.raises(TimeoutError, match="'nobody'"):
            await lonely.send("Hi")
