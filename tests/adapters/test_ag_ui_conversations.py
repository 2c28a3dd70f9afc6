"""Context, agents, parts, page tools, regenerating and deleting, through the official client."""

import asyncio
import itertools
import json

import pytest

from tests.adapters.test_ag_ui_endpoint import ASKING, CONSENT, Page
from tests.conversations.support import recording, running
from tests.support.backend import forget_turns, private_backend
from tests.support.waiting import eventually, soon

REGENERATE = {"toolbridge": {"regenerate": True}}
SEARCHING = {"name": "search", "status": "running"}


@pytest.fixture(scope="module")
def own_backend(tmp_path_factory):
    settings = {"device_agents": "guide", "max_device_bytes_per_user": 100_000}
    with private_backend(tmp_path_factory.mktemp("ag-ui"), dialects="ag-ui", **settings) as own:
        yield own
        assert "Traceback" not in own.output


@pytest.fixture
def backend(own_backend):
    forget_turns(own_backend.redis)
    return own_backend


@pytest.fixture
async def page(official_client, backend, user):
    return Page(official_client, backend, await backend.token(user, "tab"))


def allowing(finished):
    [asked] = finished["outcome"]["interrupts"]
    return [{"interruptId": asked["id"], "status": "resolved", "payload": {"approved": True}}]


def shown(page):
    return [(each["role"], each.get("content")) for each in page.messages[1:]]


async def test_a_context_reaches_the_turn_or_is_left_out_with_notice(page, bridge):
    async def sent(**input):
        page.add("user", "Hi")
        await page.run(**input)
        notices = [(e["name"], e["value"]["code"]) for e in page.events if e["type"] == "CUSTOM"]
        return turns.get_nowait().context, notices

    (agent, turns), left_out = recording(), "toolbridge.context_left_out"
    given = {"context": [{"description": "Page", "value": "/cart"}], "forwardedProps": {"a": 1}}
    async with running(agent, bridge):
        assert await sent() == (None, [])
        assert await sent(**given) == (given, [])
        for props in ("x" * 70_000, json.loads("[" * 200 + "]" * 200)):
            assert await sent(forwardedProps=props) == (None, [(left_out, "too_large")])
        assert (await sent(forwardedProps="x" * 50_000))[0]
        assert await sent(forwardedProps="x" * 50_000) == (None, [(left_out, "quota_exceeded")])


async def test_the_url_names_an_agent_that_devices_may_name(page, bridge, backend):
    page.add("user", "Hi")
    assert "forbidden" in await page.refusal(url=f"{backend.url}/ag-ui?agent=admin")
    async with running(recording("Guide")[0], bridge, name="guide"):
        await page.run(url=f"{backend.url}/ag-ui?agent=guide")
    assert page.text == "Guide"


async def test_parts_stand_in_order_and_once_across_a_turns_runs(page, bridge):
    async def agent(turn):
        await turn.emit("reasoning", {"text": "Let me"}, id="r")
        await turn.call("locate")
        await turn.emit("reasoning", {"text": "Let me 🔋 see"}, id="r")
        await turn.emit("tool", SEARCHING, id="t")
        await turn.say("One. ")
        await turn.emit("reasoning", 7)
        await turn.say("Two.")
        await turn.call("read_battery")
        await turn.emit("tool", {**SEARCHING, "status": "completed"}, id="t")
        await turn.emit("reasoning", {"text": "No"}, id="r")
        return "Three."

    page.tools = [*page.tools, *ASKING]
    async with running(agent, bridge):
        page.add("user", "Go")
        await page.run(resume=allowing(await page.run()))
        while page.calls:
            page.add("tool", "ok", toolCallId=page.calls[0]["id"])
            await page.run()
    assert shown(page) == [
        ("reasoning", "Let me 🔋 see"),
        ("assistant", None),
        ("tool", "ok"),
        ("activity", {**SEARCHING, "status": "completed"}),
        ("assistant", "One. "),
        ("activity", {"value": 7}),
        ("assistant", "Two."),
        ("tool", "ok"),
        ("reasoning", "No"),
        ("assistant", "Three."),
    ]


@pytest.mark.parametrize("has_started", [True, False])
async def test_deleting_the_conversation_ends_the_run(page, bridge, has_started):
    async def agent(turn):
        await turn.emit("tool", SEARCHING)
        await asyncio.Future()

    async with running(agent, bridge, name="default" if has_started else "other"):
        page.add("user", "Go")
        page.start()
        await page.client.until("ACTIVITY_SNAPSHOT" if has_started else "RUN_STARTED")
        await bridge.delete_conversation(page.thread_id)
        ran = await page.client.ran()
    assert (ran.error, ran.events[-1]["outcome"]) == (None, {"type": "cancelled"})
    assert [each["content"]["status"] for each in ran.messages[1:]] == ["failed"] * has_started


async def test_page_tools_belong_to_their_thread(page, bridge, backend, user):
    async def agent(turn):
        offered = " ".join(tool.name for tool in turn.tools)
        return (await turn.call("pay")).text if turn.text == "Pay" else offered

    fields = {"toolbridge": {**CONSENT, "scope": "page"}}
    page.tools = [{"name": "pay", "description": "", "metadata": fields}]
    other = Page(page.client, backend, page.token)
    async with running(agent, bridge):
        page.add("user", "Pay")
        asked = await page.run()
        # The run has closed, and its page stays for as long as the person has to decide.
        redis = backend.redis.client
        await eventually(
            lambda: any(300 < redis.ttl(k) <= 360 for k in redis.keys(f"*:tools:*{user}"))
        )

        other.add("user", "Tools?")
        await other.run(url=f"{backend.url}/ag-ui?scope=page")
        assert other.text == "open_page read_battery"
        assert await bridge.tools(user, "tab") == []
        assert "wrong_install" in await other.refusal(resume=allowing(asked))

        await page.run(resume=allowing(asked))
        page.add("tool", "paid", toolCallId=page.calls[0]["id"])
        await page.run()
        assert page.text == "paid"


async def test_a_run_regenerates_only_if_it_asks_and_only_once(page, bridge):
    numbers = itertools.count(1)

    async def agent(turn):
        if (number := next(numbers)) == 3:
            await turn.call("locate")
        return str(number)

    async def again(**input):
        page.messages = page.messages[:1]
        finished = await page.run(**input)
        return page.text or finished

    page.tools = ASKING
    async with running(agent, bridge):
        page.add("user", "Go")
        assert [await again(forwardedProps=REGENERATE), await again()] == ["1", "1"]
        assert [await again(forwardedProps=REGENERATE, runId="a") for _ in "12"] == ["2", "2"]

        await again(forwardedProps=REGENERATE)
        asked = await again(forwardedProps=REGENERATE)  # its turn is under way
        await page.run(forwardedProps=REGENERATE, resume=allowing(asked))
        page.add("tool", "Oslo", toolCallId=page.calls[0]["id"])
        await page.run(forwardedProps=REGENERATE)
        assert page.text == "3"

        page.add("user", "Thanks")
        await page.run()
        page.messages = page.messages[:1]
        assert "last message" in await page.refusal(forwardedProps=REGENERATE)
    assert [each.text for each in await bridge.messages(page.thread_id)] == [
        "Go",
        "3",
        "Thanks",
        "4",
    ]


async def test_a_follow_up_is_in_the_next_turns_history_but_in_no_run(page, bridge):
    followed_up = asyncio.Event()

    async def agent(turn):
        if turn.trigger:
            followed_up.set()
            return "Later"
        if turn.text == "Go":
            await turn.call("read_battery", follow_up=True)
            return "Started"
        return str("Later" in [each.text for each in turn.history])

    async with running(agent, bridge):
        page.add("user", "Go")
        await page.run()
        page.add("tool", "80", toolCallId=page.calls[0]["id"])
        await page.run()
        await soon(followed_up.wait())
        page.add("user", "Seen?")
        await page.run()
    assert page.text == "True"
    assert ("assistant", "Later") not in shown(page)
