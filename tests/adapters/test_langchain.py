import asyncio
from base64 import b64decode

import pytest
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, RetryPolicy, interrupt

from tests.adapters.support import EXPORTED_TEXT, INSTRUCTIONS, PICTURE
from tests.conversations.support import running
from tests.support.devices import socket_device
from toolbridge import SetupError
from toolbridge.agent.langchain import device_tools


class OfflineModel(GenericFakeChatModel):
    def bind_tools(self, tools, **_):
        return self


def tool_call(name, **arguments):
    return {"type": "tool_call", "id": "call_0", "name": name, "args": arguments}


def graph_of(node, checkpointer):
    return StateGraph(MessagesState).add_node("n", node).add_edge(START, "n").compile(checkpointer)


def thread(name):
    return {"configurable": {"thread_id": name}}


@pytest.fixture
async def tools(bridge, user, phone):
    return {tool.name: tool for tool in await device_tools(bridge, user_id=user)}


async def test_an_agent_calls_the_device_each_time_that_it_is_run(tools, phone):
    for _ in range(2):
        script = [AIMessage("", tool_calls=[tool_call("echo", config="kept")]), AIMessage("Done")]
        agent = create_agent(OfflineModel(messages=iter(script)), list(tools.values()))
        result = (await agent.ainvoke({"messages": [("user", "Go")]}))["messages"][2]
        assert (result.content, result.status) == ("kept", "success")
    assert phone.runs == ["echo", "echo"]


async def test_the_model_gets_a_tools_instructions_and_schema(tools):
    assert INSTRUCTIONS in convert_to_openai_tool(tools["read_battery"])["function"]["description"]
    assert convert_to_openai_tool(tools["echo"])["function"]["parameters"]["required"] == ["config"]


@pytest.mark.parametrize(
    ("call", "code", "verdict"),
    [
        (tool_call("echo", config=1), "invalid_arguments", "did not run"),
        (tool_call("locate"), "denied", "did not run"),
        (tool_call("crash"), "tool_error", "may have run"),
    ],
)
async def test_an_error_says_whether_the_tool_may_have_run(tools, call, code, verdict):
    message = await tools[call["name"]].ainvoke(call)
    assert message.status == "error"
    assert message.content.startswith(f"Error ({code}): ")
    assert message.content.endswith(f"The tool {verdict}.")


async def test_a_timeout_of_a_running_tool_says_that_it_may_have_run(bridge, user, phone):
    [scan] = await device_tools(bridge, user_id=user, names=["scan"], timeout=2)
    message = await scan.ainvoke(tool_call("scan"))
    assert message.content.startswith("Error (no_result)")
    assert message.content.endswith("The tool may have run.")


async def test_an_image_reaches_the_model(tools):
    text, image, document = (await tools["take_photo"].ainvoke(tool_call("take_photo"))).content
    assert (text["text"], image["type"], document["type"]) == ("A cat", "image", "file")
    assert b64decode(image["base64"]) == PICTURE


@pytest.mark.parametrize(
    ("inputs", "runs"),
    [
        ([tool_call("read_battery")], 1),
        ([tool_call("read_battery")] * 2, 2),
        ([{}], 1),
        ([{}, {}], 2),
    ],
)
async def test_a_node_that_reruns_after_an_interrupt_finds_its_calls(tools, phone, inputs, runs):
    entered = []

    async def node(state):
        entered.append(True)
        for each in inputs:
            await tools["read_battery"].ainvoke(each)
        return {"messages": [("ai", interrupt("Go on?"))]}

    graph = graph_of(node, InMemorySaver())
    for number in (1, 2):
        await graph.ainvoke({"messages": []}, thread(number))
        state = await graph.ainvoke(Command(resume="yes"), thread(number))
        assert state["messages"][-1].content == "yes"
        assert (len(entered), len(phone.runs)) == (2 * number, runs * number)


async def test_a_graph_resumed_in_the_next_turn_finds_its_call(bridge, person, phone):
    checkpointer = InMemorySaver()

    async def answer(turn):
        [read_battery] = await device_tools(turn, names=["read_battery"])

        async def node(state):
            battery = await read_battery.ainvoke(tool_call("read_battery"))
            return {"messages": [("ai", f"{interrupt('Go on?')} {battery.content}")]}

        input = Command(resume="yes") if turn.text == "yes" else {"messages": []}
        state = await graph_of(node, checkpointer).ainvoke(input, thread(turn.conversation_id))
        return "Go on?" if "__interrupt__" in state else state["messages"][-1].content

    async with running(answer, bridge):
        await person.say("Update")
        assert await person.answer() == "Go on?"
        await person.say("yes")
        assert await person.answer() == 'yes {"level":80}'
    assert phone.runs == ["read_battery"]


async def test_synchronous_code_can_call_from_another_thread_only(tools):
    assert await asyncio.to_thread(tools["echo"].invoke, {"config": "hi"}) == "hi"
    with pytest.raises(SetupError, match="ainvoke"):
        tools["echo"].invoke({"config": "hi"})


async def test_a_later_round_that_repeats_an_id_is_a_new_call(tools, phone):
    asking = (AIMessage("", tool_calls=[tool_call("read_battery")] * n) for n in (1, 1, 0, 1, 0))
    model = OfflineModel(messages=asking)
    agent = create_agent(model, [tools["read_battery"]], checkpointer=InMemorySaver())
    for _ in range(2):
        await agent.ainvoke({"messages": [("user", "Go")]}, thread("a long name " * 30))
    assert len(phone.runs) == 3
    for config in (None, None, thread(1), thread(1)):
        await tools["read_battery"].ainvoke(tool_call("read_battery"), config)
    assert len(phone.runs) == 7


@pytest.mark.parametrize("input", [tool_call("read_battery"), {}])
async def test_a_node_that_is_retried_finds_its_call(tools, phone, input):
    failures = [ConnectionError()]

    async def node(state):
        await tools["read_battery"].ainvoke(input)
        if failures:
            raise failures.pop()

    retry = RetryPolicy(initial_interval=0, jitter=False)
    graph = StateGraph(MessagesState).add_node("n", node, retry_policy=retry).add_edge(START, "n")
    await graph.compile().ainvoke({"messages": []})
    assert (failures, phone.runs) == ([], ["read_battery"])


async def test_a_dotted_name_has_an_alias_and_text_files_are_text(tools):
    *texts, image = (await tools["files__export"].ainvoke(tool_call("files__export"))).content
    assert texts == [{"type": "text", "text": text} for text in EXPORTED_TEXT]
    assert (image["type"], image["mime_type"]) == ("image", "image/png")


async def test_more_tools_than_openai_takes_are_all_offered_with_a_warning(
    backend, bridge, user, caplog
):
    names = [f"tool_{number}" for number in range(129)]
    async with socket_device(backend, user, "desk", names):
        assert len(await device_tools(bridge, user_id=user, names=names[1:])) == 128
        assert "too_many_tools" not in caplog.text
        assert len(await device_tools(bridge, user_id=user)) == 129
    assert "`tags` or `names`" in caplog.text
