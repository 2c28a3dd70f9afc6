"""The AG-UI endpoint, with the real `@copilotkit/core` as the page."""

import asyncio
import json

import pytest

from tests.adapters.support import ending_of
from tests.conversations.support import running
from tests.support.backend import private_backend
from tests.support.waiting import soon

SUGGESTION = {"title": "Charge", "message": "Find a socket"}


class Page:
    def __init__(self, node):
        self._node = node

    def send(self, **request):
        self._node.stdin.write(json.dumps(request).encode() + b"\n")

    async def ask(self, **request):
        """The next thing that happens: a handler is called, a run ends, or suggestions load."""
        self.send(**request)
        return json.loads(await soon(self._node.stdout.readline()))


class Agent:
    """Calls the tool that a message names, or else quotes the results in its history."""

    def __init__(self, timeout=None):
        self.timeout = timeout
        self.turns = []
        self.calls = asyncio.Queue()

    async def __call__(self, turn):
        self.turns.append(turn)
        if turn.text.startswith("Suggest"):
            call = await turn.submit("copilotkitSuggest", {"suggestions": [SUGGESTION]})
            self.calls.put_nowait(call)
            await asyncio.Future()
        if turn.text == "What came back?":
            return " ".join(message.text for message in turn.history if message.result)
        result = await turn.call(turn.text, timeout=self.timeout)
        self.calls.put_nowait(result.call)
        return result.text


@pytest.fixture
def open_page(start_node, backend, user):
    async def open(*tools, on=backend):
        token = await on.token(user, "tab")
        setup = {"url": f"{on.url}/ag-ui", "token": token, "tools": tools}
        return Page(await start_node("copilotkit.mjs", json.dumps(setup)))

    return open


def last_text(ran):
    assert ran["errors"] == []
    return ran["messages"][-1]["content"]


async def test_suggestions_in_mid_turn_leave_the_pages_tools_and_turn_alone(
    open_page, bridge, user
):
    page, agent = await open_page({"name": "battery.read"}), Agent()
    async with running(agent, bridge):
        assert await page.ask(text="battery.read") == {"called": "battery.read"}
        [suggestion] = (await page.ask(suggest="Be brief"))["suggestions"]
        assert SUGGESTION.items() <= suggestion.items()
        # Nobody answers that call, so its turn must not wait out the deadline.
        assert (await ending_of(bridge, (await agent.calls.get()).id)).state == "cancelled"
        assert [tool.name for tool in await bridge.tools(user, "tab")] == ["battery.read"]
        assert last_text(await page.ask(answer={"result": "full"})) == "full"
    offered = [[tool.name for tool in turn.tools] for turn in agent.turns]
    assert offered == [["battery.read"], ["copilotkitSuggest"]]


async def test_a_message_that_has_no_reply_yet_is_not_answered_in_the_suggestions(
    open_page, bridge
):
    page, agent = await open_page(), Agent()
    page.send(text="What came back?")
    page.send(suggest="Be brief")
    async with running(agent, bridge):
        await soon(agent.calls.get())
    [suggesting] = [turn for turn in agent.turns if turn.text.startswith("Suggest")]
    assert len(suggesting.history) == 1


@pytest.mark.parametrize(
    ("tool", "answer", "shown"),
    [({"followUp": False}, {"result": "full"}, "full"), ({}, {"error": "Flat"}, "Error: Flat")],
)
async def test_a_result_that_comes_with_a_later_message_reaches_that_turn(
    open_page, bridge, tool, answer, shown
):
    page, agent = await open_page({"name": "battery", **tool}), Agent(timeout=2)
    async with running(agent, bridge):
        await page.ask(text="battery")
        assert "messages" in await page.ask(answer=answer)
        call = await soon(agent.calls.get())
        assert call.error.code == "no_result"
        assert last_text(await page.ask(text="What came back?")).endswith(f"later: {shown}")
    assert (await bridge.get(call.id)).state == "expired"


async def test_a_persons_late_answer_is_an_error_on_the_page_and_reaches_the_agent(
    open_page, backend, bridge
):
    page, agent = await open_page({"name": "pick", "type": "human-in-the-loop"}), Agent(timeout=2)
    async with running(agent, bridge):
        await page.ask(text="pick")
        call = await soon(agent.calls.get())
        ran = await page.ask(answer={"result": "Tuesday"})
        assert "after its deadline" in ran["errors"][0]
        assert ran["messages"][-1]["role"] == "tool"
        _, log = await backend.request("GET", f"/v1/conversations/{call.conversation_id}/entries")
        assert "Tuesday" not in json.dumps(log)
        assert last_text(await page.ask(text="What came back?")).endswith("later: Tuesday")


async def test_a_cut_emoji_ends_its_call_and_the_thread_goes_on(open_page, bridge):
    page, agent = await open_page({"name": "lunch"}), Agent()
    async with running(agent, bridge):
        for result in ("Lunch \ud83e", "\udd6a", "\\\ud83e🥪"):
            await page.ask(text="lunch")
            assert last_text(await page.ask(answer={"result": result})).startswith(
                "Error (invalid_output)"
            )
        await page.ask(text="lunch")
        whole = "🥪 \ufffd \\ud83e"
        assert last_text(await page.ask(answer={"result": whole})) == whole


async def test_the_catalogs_consent_comes_before_the_handler(open_page, tmp_path):
    catalog = [{"name": "locate", "consent": {"message": "Share your location?"}}]
    with private_backend(tmp_path, "--dialects", "ag-ui", catalog=catalog) as own:
        page = await open_page({"name": "locate"}, on=own)
        async with own.bridge() as bridge, running(Agent(), bridge):
            [asked] = (await page.ask(text="locate"))["interrupts"]
            allow = {
                "interruptId": asked["id"],
                "status": "resolved",
                "payload": {"approved": True},
            }
            assert await page.ask(resume=[allow]) == {"called": "locate"}
            assert last_text(await page.ask(answer={"result": "Oslo"})) == "Oslo"


async def test_the_pages_context_reaches_the_turn_and_no_part_is_run_as_a_tool(open_page, bridge):
    async def agent(turn):
        await turn.emit("reasoning", {"text": "Hmm"})
        await turn.emit("tool", {"name": "search", "status": "running"}, id="t")
        await turn.call("battery")
        await turn.emit("tool", {"name": "search", "status": "completed"}, id="t")
        return json.dumps([turn.context["context"], turn.context["state"]])

    page = await open_page({"name": "battery"}, {"name": "search"})
    context, state = {"description": "Page", "value": "/cart"}, {"draft": "x"}
    async with running(agent, bridge):
        assert await page.ask(text="Go", context=context, state=state) == {"called": "battery"}
        ran = await page.ask(answer={"result": "full"})
    assert json.loads(last_text(ran)) == [[context], state]
    assert [(each["role"], each["content"]) for each in ran["messages"][1:3]] == [
        ("reasoning", "Hmm"),
        ("activity", {"name": "search", "status": "completed"}),
    ]
    assert [each["role"] for each in ran["messages"][3:]] == ["assistant", "tool", "assistant"]
