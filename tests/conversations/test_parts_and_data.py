"""What a reply shows every member, and what only its agent reads."""

import json

import pytest

from tests.conversations.support import chatting, recording, running, stored_text
from tests.support.waiting import soon
from toolbridge import Refused, TurnFailed


async def test_text_steps_and_parts_keep_their_order_and_a_part_its_place(any_bridge, mia):
    async def agent(turn):
        await turn.say("Looking. ")
        search = await turn.emit("tool", {"status": "running"})
        await turn.call("locate")
        await turn.say("Found.")
        await turn.emit("tool", {"status": "completed", "none": [], "big": 2**70}, id=search)
        await turn.emit("source", "https://example.com")

    async with running(agent, any_bridge):
        await mia.say("Where?")
        await mia.device.answer((await mia.device.call())["id"])
        assert await mia.answer() == "Looking. Found."
    _, reply = await any_bridge.messages(mia.cid)
    assert [(part.type, part.text or part.data) for part in reply.parts] == [
        ("text", "Looking. "),
        ("tool", {"status": "completed", "none": [], "big": 2**70}),
        ("step", None),
        ("text", "Found."),
        ("source", "https://example.com"),
    ]
    first = next(entry for entry in mia.log if entry["kind"] == "part")
    assert first.keys() == {"kind", "seq", "at", "message_id", "id", "type", "data"}


async def test_each_reply_stands_under_its_question_and_keeps_how_it_ended(bridge, mia):
    async def agent(turn):
        await turn.say(f"On {turn.text}")
        if turn.text == "two":
            raise TurnFailed("No.")
        await turn.call("locate")

    async def shown():
        return [(m.text, m.status, m.error) for m in await bridge.messages(mia.cid)]

    for text in ("one", "two"):
        await mia.say(text)
    async with running(agent, bridge):
        await mia.device.call()
        assert await shown() == [
            ("one", "sent", None),
            ("On one", "streaming", None),
            ("two", "waiting", None),
        ]
        await mia.ask("stop")
        await mia.until(kind="turn", status="failed")
    assert (await shown())[1:] == [
        ("On one", "stopped", None),
        ("two", "sent", None),
        ("On two", "failed", "No."),
    ]


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        (lambda turn: turn.emit("card", "x" * 65_535), "too_large"),
        (lambda turn: turn.emit("card", json.loads("[" * 65 + "]" * 65)), "too_large"),
        (lambda turn: turn.emit("card", float("nan")), "bad_request"),
        (lambda turn: turn.emit("text", "Hi"), "bad_request"),
        (lambda turn: turn.emit("card", id=""), "bad_request"),
        (lambda turn: turn.remember("x" * 5_000_000), "too_large"),
        (lambda turn: turn.remember(object()), "bad_request"),
        (lambda turn: turn.call("scan", mode="blocking", follow_up=True), "bad_request"),
    ],
)
async def test_a_refusal_is_raised_to_the_agent_and_the_turn_goes_on(
    any_bridge, mia, mistake, code
):
    async def agent(turn):
        with pytest.raises(Refused) as refusal:
            await mistake(turn)
        await turn.emit("card", "x" * 65_534)
        await turn.remember("x" * 262_142)
        return refusal.value.code

    async with running(agent, any_bridge):
        await mia.say("Hi")
        assert await mia.answer() == code


async def test_a_member_never_gets_anothers_context_or_data(
    backend, chat_redis, any_bridge, mia, user, cid
):
    seen = {}

    async def agent(turn):
        seen[turn.text] = turn.context, [m.data for m in turn.history if m.role == "assistant"]
        await turn.remember({"of": f"data-{turn.user_id}"})
        await turn.remember({"of": f"data-{turn.user_id}", "last": True})
        return None if turn.text == "quiet" else "Done"

    other = f"{user}-noah"
    await any_bridge.change_members(cid, add=[user, other])
    async with running(agent, any_bridge), chatting(backend, other, cid) as noah:
        for person, text, context in [
            (mia, "quiet", {"cart": f"context-{user}"}),
            (noah, "second", None),
            (mia, "third", []),
            (noah, "fourth", False),
        ]:
            await person.say(text, context=context)
            await noah.until(kind="turn", status="finished")

    hers, his = ({"of": f"data-{each}", "last": True} for each in (user, other))
    assert seen == {
        "quiet": ({"cart": f"context-{user}"}, []),
        "second": (None, []),
        "third": ([], [hers, None]),
        "fourth": (False, [his, None]),
    }
    assert not any(secret in json.dumps(noah.log) for secret in ("context-", "data-"))

    secrets = f"context-{user}", f'data-{user}"', f"conversations-of:{user}'"
    assert all(secret in stored_text(chat_redis.client) for secret in secrets)
    await any_bridge.erase_user(user)
    assert not any(secret in stored_text(chat_redis.client) for secret in secrets)
    assert f"data-{other}" in stored_text(chat_redis.client)
    assert (await any_bridge.conversation(cid)).title == ""  # it was her message's beginning


async def test_a_message_cannot_take_the_id_of_a_reply(bridge, mia):
    async def agent(turn):
        await turn.call("locate")

    async with running(agent, bridge):
        await mia.say("Hi")
        started = await mia.until(kind="turn")
        assert (await mia.say("Mine", id=started["message_id"]))["code"] == "key_reused"


@pytest.mark.parametrize(
    ("context", "code"),
    [
        (json.dumps("x" * 65_535), "too_large"),
        ("[" * 65 + "]" * 65, "too_large"),
        ('"\\ud800"', "bad_request"),
    ],
    ids=["large", "deep", "half a pair"],
)
async def test_a_context_that_an_agent_could_not_read_is_refused(bridge, mia, context, code):
    frame = {"type": "message", "ref": "r", "conversation_id": mia.cid, "id": "m", "text": "Hi"}
    await mia.device.send(json.dumps(frame)[:-1] + f',"context":{context}}}')
    refusal = await mia.device.frame(lambda frame: frame["type"] == "refused")
    assert (refusal["code"], await bridge.messages(mia.cid)) == (code, [])


async def test_the_bus_carries_a_context_and_an_agent_but_a_dead_letter_no_context(
    chat_redis, bridge, user, cid
):
    def event(id, **fields):
        message = {"id": id, "user": {"id": user}, "context": {"note": "secret"}, **fields}
        return {"type": "message.new", "cid": cid, "message": message}

    agent, turns = recording()
    for malformed in (
        event(""),
        event("m", text=7),
        {**event("m"), "message": [{"context": "secret"}]},
    ):
        chat_redis.client.xadd("toolbridge:events:0", {"event": json.dumps(malformed)})
    await bridge.publish(event("m1", agent="billing"))
    async with running(agent, bridge, name="billing"):
        assert (await soon(turns.get())).context == {"note": "secret"}
    letters = [each for each in (await bridge.dead_letters()).dead_letters if cid in each.event]
    assert [("secret" in each.event, each.replayable) for each in letters] == [(False, False)] * 3
