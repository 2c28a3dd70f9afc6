"""Context, named agents, server-side tools, follow-ups and deleting."""

import asyncio

from tests.conversations.support import recording, running
from tests.support.waiting import soon

GUIDE = "?agent=guide"
SEARCHING = {"name": "search", "status": "running", "arguments": {"q": "tea"}}


async def test_meta_is_the_context_and_never_costs_the_message(page, bridge):
    agent, turns = recording()
    tab = await page(query=GUIDE, meta={"locale": "nb", "page": "/"})
    async with running(agent, bridge, name="guide"):
        for meta, context in [
            ({"page": "/cart"}, {"locale": "nb", "page": "/cart"}),
            ("mistyped", {"locale": "nb", "page": "/"}),
            ({"page": "x" * 70_000}, None),
        ]:
            await tab.send({"type": "text", "data": {"text": "Hi"}, "meta": meta})
            assert (await soon(turns.get())).context == context
            await tab.next("run", status="finished")
        plain = await page(query=GUIDE)
        await plain.type("Hi")
        await plain.reply()
        assert turns.get_nowait().context is None
    await (await page(query="?agent=admin")).catch_up()  # the default agent answers


async def test_server_side_tools_are_traces_and_none_is_left_running(page, bridge):
    async def agent(turn):
        await turn.emit("tool", "of another shape")
        await turn.emit("tool", SEARCHING, id="a")
        await turn.emit("tool", {"name": "search", "status": "completed", "output": 3}, id="a")
        await turn.emit("tool", SEARCHING, id="b")
        await asyncio.Future()

    first = await page(query=GUIDE)
    async with running(agent, bridge, name="guide"):
        await first.type("Go")
        for _ in range(3):
            await first.next("tool_call")
        await first.disconnect()
        reloaded = await page(conversation=first.conversation)
        await reloaded.send({"type": "abort"})
        await reloaded.next("run", status="aborted")
    a, a_ended, b, b_ended = [f["data"] for f in reloaded.frames if f["type"] == "tool_call"]
    assert a == {"id": a["id"], "name": "search", "status": "running", "params": {"q": "tea"}}
    assert a_ended == {"id": a["id"], "name": "search", "status": "completed", "result": 3}
    assert (b_ended["id"], b_ended["status"]) == (b["id"], "error")
    assert reloaded.numbers == [1, 2, 3, 4, 5]


async def test_a_follow_up_is_a_run_of_its_own(page, bridge):
    async def agent(turn):
        if turn.trigger:
            return f"It is {turn.trigger.output}"
        await turn.call("battery", follow_up=True)
        return "Started"

    tab = await page(query=GUIDE)
    async with running(agent, bridge, name="guide"):
        await tab.type("Go")
        assert await tab.reply() == "Started"
        await tab.answer(await tab.running(), {"ok": True, "result": 71})
        assert await tab.reply() == "It is 71"


async def test_deleting_ends_the_run_and_nothing_from_before_is_replayed(page, bridge):
    tab = await page()
    await tab.type("secret")
    await tab.reply()
    await tab.type("call battery")
    call_id = await tab.running()
    await bridge.delete_conversation(tab.conversation)
    await tab.next("run", status="aborted")
    assert (await tab.next("interrupt_resolved"))["id"] == call_id
    await tab.catch_up()
    assert tab.numbers == sorted(set(tab.numbers))

    for watermark in (0, 1):
        later = await page(conversation=tab.conversation, watermark=watermark)
        assert await later.reply() == "You said ping"
        assert [frame["type"] for frame in later.frames if "seq" in frame] == [
            "interrupt_resolved",
            "text",
            "text",
        ]
        assert (later.watermark, later.open) == (tab.watermark, {})
