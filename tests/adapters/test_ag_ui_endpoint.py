"""Every run here is made, and checked against the protocol, by the official `@ag-ui/client`."""

import asyncio
import json
import uuid
from base64 import b64encode

import pytest

from tests.adapters.support import PICTURE, ending_of
from tests.conversations.support import running
from tests.support.waiting import soon
from toolbridge import TurnFailed

TOOLS = [
    {"name": "read_battery", "description": "How full it is.", "parameters": {}},
    {"name": "open_page", "description": "", "parameters": {"type": "object"}},
]
CONSENT = {"consent": {"message": "Share your location?"}}
ASKING = [{"name": "locate", "description": "", "metadata": {"toolbridge": CONSENT}}]


class Page:
    """A front end. It keeps the thread, and sends all of it with each run."""

    def __init__(self, client, backend, token):
        self.client, self.backend, self.token = client, backend, token
        self.thread_id = uuid.uuid4().hex
        self.tools = TOOLS
        self.messages = []

    def add(self, role, content, **more):
        self.messages.append({"id": uuid.uuid4().hex, "role": role, "content": content, **more})

    def start(self, **input):
        own = {"url": f"{self.backend.url}/ag-ui", "token": self.token, "tools": self.tools}
        self.client.send(threadId=self.thread_id, messages=self.messages, **(own | input))

    async def run(self, **input):
        self.start(**input)
        ran = await self.client.ran()
        assert ran.error is None
        self.new, self.messages = ran.messages[len(self.messages) :], ran.messages
        self.events = ran.events
        return ran.events[-1]

    async def refusal(self, **input):
        self.start(**input)
        return (await self.client.ran()).error

    @property
    def text(self):
        return "".join(message.get("content") or "" for message in self.new)

    @property
    def calls(self):
        return [call for message in self.new for call in message.get("toolCalls", ())]


@pytest.fixture
async def page(official_client, backend, user):
    return Page(official_client, backend, await backend.token(user, "tab"))


async def battery_agent(turn):
    if turn.text == "Hello":
        return "Hi"
    await turn.say("Looking 🔋. ")
    return (await turn.call(turn.text)).text


async def test_a_turn_spans_runs_on_any_backend(page, bridge, user, second_backend):
    async with running(battery_agent, bridge):
        page.add("system", "Skipped")
        page.add("user", "read_battery")
        finished = await page.run()
        [call] = page.calls
        assert page.text == "Looking 🔋. "
        assert call["function"] == {"name": "read_battery", "arguments": "{}"}
        assert finished["outcome"] == {"type": "success", "pendingToolCallIds": [call["id"]]}
        assert page.events[0]["protocolVersion"] == "1.0"
        declared = await bridge.tools(user, "tab")
        assert [tool.name for tool in declared] == ["open_page", "read_battery"]

        page.add("tool", '{"level":80}', toolCallId=call["id"])
        page.backend = second_backend
        await page.run()
        assert (page.text, page.calls) == ('{"level":80}', [])
        assert (await bridge.get(call["id"])).output == {"level": 80}

        await page.run()
        assert page.new == []
        page.add("user", [{"type": "text", "text": "Hello"}])
        await page.run()
        assert page.text == "Hi"


async def test_parallel_calls_all_come_back_and_errors_reach_the_agent(page, bridge):
    async def agent(turn):
        results = await asyncio.gather(turn.call("read_battery"), turn.call("open_page", {"n": 1}))
        return " | ".join(result.text for result in results)

    async with running(agent, bridge):
        page.add("user", "Go")
        await page.run()
        while calls := page.calls:
            for call in calls:
                if call["function"]["name"] == "open_page":
                    assert json.loads(call["function"]["arguments"]) == {"n": 1}
                    page.add("tool", "", toolCallId=call["id"], error="Blocked.")
                else:
                    page.add("tool", "full", toolCallId=call["id"])
            await page.run()
    assert page.text == "full | Error (tool_error): Blocked. The tool may have run."


async def test_a_result_is_accepted_once_and_from_its_install_only(page, backend, bridge, user):
    await page.run()
    call = await bridge.submit("read_battery", user_id=user)
    await page.run()
    assert [each["id"] for each in page.calls] == [call.id]

    image = {"type": "data", "value": b64encode(PICTURE).decode(), "mimeType": "image/png"}
    content = [{"type": "text", "text": "first"}, {"type": "image", "source": image}]
    page.add("tool", content, toolCallId=call.id)
    assert "wrong_install" in await page.refusal(token=await backend.token(user, "other-tab"))
    await page.run(token=await backend.token(f"{user}-else", "tab"))
    assert (await bridge.get(call.id)).state == "running"

    await page.run()
    page.messages[-1]["content"] = "second"
    await page.run()
    call = await bridge.get(call.id)
    assert (call.output, call.attachments[0].data) == ("first", PICTURE)


async def test_large_calls_are_spread_over_runs(page, bridge, user):
    await page.run()
    for _ in range(20):
        await bridge.submit("open_page", {"text": "x" * 250_000}, user_id=user)
    counts = []
    for _ in range(2):
        page.messages = []
        await page.run()
        counts.append(len(page.calls))
    assert counts == [16, 4]


async def test_of_many_tabs_one_is_handed_the_call(page, backend, bridge, user):
    await page.run()
    call = await bridge.submit("read_battery", user_id=user, install_id="tab")
    run = {"threadId": page.thread_id, "runId": "r", "messages": [], "tools": TOOLS}
    tabs = (backend.request("POST", "/ag-ui", run, key=page.token) for _ in range(5))
    streams = [stream for _, stream in await asyncio.gather(*tabs)]
    assert sum(call.id in stream for stream in streams) == 1


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        ({"status": "resolved", "payload": {"decision": "allow_once"}}, "running"),
        ({"status": "resolved", "payload": {"decision": "deny"}}, "denied"),
        ({"status": "cancelled"}, "denied"),
    ],
)
async def test_consent_is_an_interrupt_and_comes_before_the_call(page, bridge, answer, state):
    page.tools = ASKING
    async with running(battery_agent, bridge):
        page.add("user", "locate")
        [asked] = (await page.run())["outcome"]["interrupts"]
        assert (asked["message"], page.calls) == ("Share your location?", [])

        silence = {"interruptId": asked["id"], "status": "resolved"}
        assert "bad_request" in await page.refusal(resume=[silence])
        await page.run(resume=[{"interruptId": asked["id"], **answer}])
        assert (await bridge.get(asked["id"])).state == state
        assert len(page.calls) == (state == "running")
        assert ("Error (denied)" in page.text) == (state == "denied")


async def test_aborting_a_run_stops_its_turn(page, bridge):
    stopped = asyncio.Event()

    async def agent(turn):
        await turn.say("Thinking")
        try:
            await asyncio.Future()
        finally:
            stopped.set()

    async with running(agent, bridge):
        page.add("user", "Go")
        page.start()
        await page.client.until("TEXT_MESSAGE_CONTENT")
        page.client.send(abort=True)
        await soon(stopped.wait())


async def test_a_new_message_in_place_of_a_result_stops_the_old_turn(page, bridge):
    async with running(battery_agent, bridge):
        page.add("user", "read_battery")
        await page.run()
        [call] = page.calls
        page.add("user", "Hello")
        await page.run()
    assert page.text == "Hi"
    assert (await ending_of(bridge, call["id"])).state == "cancelled"


async def test_a_turn_goes_on_when_another_agent_takes_it_up(page, bridge):
    async with running(battery_agent, bridge):
        page.add("user", "read_battery")
        await page.run()
    page.add("tool", "full", toolCallId=page.calls[0]["id"])
    async with running(battery_agent, bridge):
        await page.run()
    assert (page.text, page.calls) == ("Looking 🔋. full", [])


async def test_a_failed_turn_is_a_run_error_and_the_thread_goes_on(page, bridge):
    async def agent(turn):
        await turn.say("So")
        if turn.text == "Fail":
            raise TurnFailed("No model today.")

    async with running(agent, bridge):
        page.add("user", "Fail")
        last = await page.run()
        assert (last["type"], last["message"]) == ("RUN_ERROR", "No model today.")
        page.add("user", "Again")
        assert (await page.run())["type"] == "RUN_FINISHED"


async def test_revoking_the_install_ends_its_run_and_its_token(page, bridge, user):
    page.add("user", "Nobody answers this")
    page.start()
    await page.client.until("RUN_STARTED")
    await bridge.revoke(user, "tab")
    assert (await page.client.ran()).events[-1]["code"] == "unauthorized"
    assert "401" in await page.refusal()


async def test_what_is_not_taken_is_reported(page, backend, bridge, user):
    page.tools = [*TOOLS, {"name": "bad name", "description": ""}]
    await page.run()
    assert [tool["name"] for tool in page.events[1]["value"]] == ["bad name"]

    page.add("user", "Hello")
    async with running(battery_agent, bridge):
        await page.run()
    page.add("user", "Let me in")
    assert "not_member" in await page.refusal(token=await backend.token(f"{user}-else", "tab"))
    run = {"threadId": "t", "runId": "r", "messages": [{"role": "user", "id": "m"}]}
    status, body = await backend.request("POST", "/ag-ui", run, key=page.token)
    assert status == 422
    assert "`messages[0]`" in body["error"]["message"] and "content" in body["error"]["message"]
