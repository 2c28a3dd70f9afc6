"""The end of a slow call starts a turn, once."""

import asyncio

from tests.conversations.support import running
from tests.support.waiting import soon

LEVEL_2 = {"toolbridge-api": "2"}


async def scanning(turn):
    if turn.trigger:
        said = [message.text for message in turn.history]
        return f"{turn.trigger.state} {turn.trigger.output} for {turn.text} {turn.context} {said}"
    if turn.text == "Scan":
        await turn.call("scan", mode="async", follow_up=True)
    return "Ok"


async def statuses(bridge, cid):
    return [message.status for message in await bridge.messages(cid)]


async def test_a_slow_result_starts_one_turn_that_knows_all_said_since(any_bridge, mia):
    async with running(scanning, any_bridge):
        await mia.say("Scan", context="/files")
        await mia.say("Meanwhile")
        assert [await mia.answer(), await mia.answer()] == ["Ok", "Ok"]
        call = await mia.device.call()
        claim = await mia.device.claim(call["id"])
        for _ in range(2):
            await mia.device.ask("result", call_id=call["id"], claim_id=claim, output=3)
        assert (await mia.until(kind="turn"))["trigger"] == call["id"]
        history = ["Scan", "", "3", "Ok", "Meanwhile", "Ok"]
        assert await mia.answer() == f"completed 3 for Scan /files {history}"
        await mia.say("Thanks")
        assert await mia.answer() == "Ok"
    texts = [message.text[:9] for message in await any_bridge.messages(mia.cid)]
    assert texts == ["Scan", "Ok", "Meanwhile", "Ok", "completed", "Thanks", "Ok"]


async def test_an_expired_call_starts_one_and_its_late_result_no_second(bridge, mia):
    async def agent(turn):
        if turn.text == "Scan" and not turn.trigger:
            await turn.call("scan", follow_up=True, timeout=1)
        return turn.trigger.error.code if turn.trigger else "Ok"

    async with running(agent, bridge):
        await mia.say("Scan")
        call = await mia.device.call()
        claim = await mia.device.claim(call["id"])
        assert [await mia.answer(), await mia.answer()] == ["Ok", "no_result"]
        await mia.device.ask("result", call_id=call["id"], claim_id=claim)
        for _ in range(2):
            await mia.say("Thanks")
            assert await mia.answer() == "Ok"


async def test_a_cancelled_call_starts_none(bridge, mia):
    async with running(scanning, bridge):
        await mia.say("Scan")
        await mia.answer()
        await bridge.cancel((await mia.device.call())["id"])
        await mia.until_step(state="cancelled")
        assert await bridge.stop_turn(mia.cid) is None
    assert await statuses(bridge, mia.cid) == ["sent", "finished"]


async def test_a_chain_ends_after_ten(bridge, mia):
    async def agent(turn):
        await turn.call("scan", follow_up=True)
        return "More"

    async with running(agent, bridge):
        await mia.say("Scan")
        for _ in range(11):
            await mia.answer()
            await mia.device.answer((await mia.device.call(state="queued"))["id"])
        await mia.until_step(state="completed")
        assert await bridge.stop_turn(mia.cid) is None
    assert await statuses(bridge, mia.cid) == ["sent"] + ["finished"] * 11


async def test_an_agent_at_level_1_gets_none_and_is_not_held_up_by_one(backend, bridge, mia):
    async def take(headers=None):
        _, taken = await backend.request("POST", "/v1/turns/take", {"limit": 9}, headers=headers)
        for turn in taken["turns"]:
            ending = {"claim": turn["claim"], "status": "finished"}
            await backend.request("POST", "/v1/turns/end", ending)
        return [(turn["message"]["text"], "trigger" in turn) for turn in taken["turns"]]

    async with running(scanning, bridge):
        await mia.say("Scan")
        await mia.answer()
    await mia.device.answer((await mia.device.call())["id"])
    await mia.until_step(state="completed")
    assert await take() == []
    await mia.say("Next")
    assert [await take(), await take()] == [[("Next", False)], []]
    assert [await take(LEVEL_2), await take(LEVEL_2)] == [[("Scan", True)], []]


async def test_a_call_that_ends_during_its_own_turn_follows_that_turn(bridge, mia):
    may_end = asyncio.Event()

    async def agent(turn):
        answer = await scanning(turn)
        await soon(may_end.wait())
        return answer[:9]

    async with running(agent, bridge):
        await mia.say("Scan")
        await mia.device.answer((await mia.device.call())["id"])
        await mia.until_step(state="completed")
        may_end.set()
        assert [await mia.answer(), await mia.answer()] == ["Ok", "completed"]
