"""The ways to give `answer_with` a graph."""

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt
from pydantic import BaseModel

from tests.adapters.models import ChatModel, Model, Use
from tests.adapters.test_answering import BATTERY, ask, parts_of
from tests.conversations.support import chatting, running
from toolbridge import SetupError
from toolbridge.agent.langchain import answer_with, current_turn, device_middleware, device_tools


def nested(model):
    agent = create_agent(model, middleware=[device_middleware(names=["read_battery"])])
    return StateGraph(MessagesState).add_node("a", agent).add_edge(START, "a").compile()


def built(model):
    return lambda tools: create_agent(model, tools, checkpointer=InMemorySaver())


@pytest.mark.parametrize("graph", [nested, built])
async def test_a_graph_or_its_builder_answers_turns(graph, bridge, person):
    model = Model(["Looking.", Use("read_battery")], ["It is ", "full."], ["Welcome."])
    async with running(answer_with(graph(ChatModel(model=model))), bridge):
        assert await ask(person, "Go") == "Looking.\n\nIt is full."
        await ask(person, "Thanks")
    assert model.seen[-1][:4] == ["user Go", "text Looking.", "call read_battery", BATTERY]
    assert (model.tools[0] == ["read_battery"]) == (graph is nested)


async def test_a_checkpointer_keeps_each_members_state_and_repeats_no_message(
    backend, bridge, user, person
):
    class State(MessagesState):
        turns: int

    def count(state):
        turns = state.get("turns", 0) + 1
        text = f"{turns} of {len(state['messages'])}"
        return {"turns": turns, "messages": [("ai", text)]}

    graph = StateGraph(State).add_node(count).add_edge(START, "count").compile(InMemorySaver())
    await bridge.change_members(person.cid, add=[user, f"{user}-noah"])
    async with (
        running(answer_with(graph), bridge),
        chatting(backend, f"{user}-noah", person.cid, follows=False) as noah,
    ):
        answers = []
        for sender in (person, noah, person):
            await sender.say("Count")
            answers.append(await person.answer())
    assert answers == ["1 of 1", "1 of 3", "2 of 5"]


async def test_words_that_a_node_restates_are_said_once(bridge, person):
    async def node(state):
        answer = await ChatModel(model=Model(["Hel", "lo"])).ainvoke(state["messages"])
        return {"messages": [AIMessage(answer.text), ("ai", "Bye")]}

    graph = StateGraph(MessagesState).add_node(node).add_edge(START, "node").compile()
    async with running(answer_with(graph), bridge):
        assert await ask(person, "Go") == "Hello\n\nBye"


async def test_an_interrupt_fails_the_turn_and_the_next_starts_anew(bridge, person):
    def node(state):
        return {"messages": [("ai", "Fine") if current_turn().text == "Two" else interrupt("Ok?")]}

    graph = StateGraph(MessagesState).add_node(node).add_edge(START, "node")
    async with running(answer_with(graph.compile(InMemorySaver())), bridge):
        await person.say("One")
        assert "asked for input" in (await person.until(kind="turn", status="failed"))["error"]
        assert await ask(person, "Two") == "Fine"


async def test_a_tool_reaches_the_turn_and_its_own_model_is_not_heard(bridge, person, phone):
    async def consult(runtime: ToolRuntime[dict]) -> str:
        """Asks another model."""
        aside = await ChatModel(model=Model(["private"])).ainvoke("Well?")
        return f"{aside.text} {runtime.context['page']}"

    async def echo() -> str:
        """Has the name of a device's tool."""
        [battery] = await device_tools(current_turn(), names=["read_battery"])
        return await battery.ainvoke({})

    model = Model([Use("consult"), Use("echo", id="b")], ["Done."])
    agent = answer_with(
        ChatModel(model=model),
        tools=[consult, echo],
        per_turn=lambda turn: {"context": {"page": turn.context}},
    )
    async with running(agent, bridge):
        assert await ask(person, "Go", context="/cart") == "Done."
    assert model.seen[-1][-2:] == ["result private /cart", BATTERY]
    assert phone.runs == ["read_battery"]


async def test_a_providers_tool_is_a_part_and_a_structured_response_is_said(bridge, person):
    class Verdict(BaseModel):
        ok: bool

    searching = {"type": "server_tool_call", "id": "s", "name": "web_search", "args": {}}
    found = {"type": "server_tool_result", "tool_call_id": "s", "status": "error"}
    model = Model([searching, found, Use("Verdict", {"ok": True})])
    agent = answer_with(ChatModel(model=model), response_format=ToolStrategy(Verdict))
    async with running(agent, bridge):
        assert await ask(person, "Go") == '{"ok":true}'
    assert (await parts_of(bridge, person))[0] == (
        "tool",
        {"name": "web_search", "status": "failed"},
    )


async def test_a_graph_with_a_thread_of_its_own_can_call_a_pages_tool(backend, bridge, user):
    async def agent(turn):
        model = ChatModel(model=Model([Use("pay")], ["Paid."]))
        graph = create_agent(model, await device_tools(turn), checkpointer=InMemorySaver())
        config = {"configurable": {"thread_id": "t"}}
        states = graph.astream({"messages": []}, config, stream_mode=["values", "messages"])
        return [data async for mode, data in states if mode == "values"][-1]["messages"][1].content

    tools = [{"name": "pay", "scope": "page"}]
    async with (
        running(agent, bridge),
        chatting(backend, user, user, "tab", tools=tools, page_id="a") as tab,
    ):
        await tab.say("Pay")
        await tab.device.answer((await tab.device.call())["id"], output="ok")
        assert await tab.answer() == "ok"


def test_mistakes_are_reported():
    with pytest.raises(SetupError, match="compiled graph"):
        answer_with(StateGraph(MessagesState))
    with pytest.raises(SetupError, match="`tools`"):
        answer_with(nested(ChatModel(model=None)), tools=[])
    with pytest.raises(SetupError, match="no current turn"):
        current_turn()
