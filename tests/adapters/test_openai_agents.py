"""What is particular to the OpenAI Agents SDK. `test_answering.py` has the shared cases."""

import asyncio
import contextlib
import json
from base64 import b64encode

import agents
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from openai import AsyncOpenAI, DefaultAsyncHttpxClient

from tests.adapters.models import Model, ResponsesModel, Use, fail, search
from tests.adapters.support import INSTRUCTIONS, PICTURE, ending_of
from tests.conversations.support import running
from tests.support.waiting import soon
from toolbridge import SetupError, TurnFailed
from toolbridge.agent.openai_agents import answer_with, device_tools
from toolbridge.agent.openai_agents.model_input import flattened

PICTURE_URL = f"data:image/png;base64,{b64encode(PICTURE).decode()}"
BATTERY = 'result {"level":80}'


def agent_of(model, name="helper", **options):
    return agents.Agent(name, model=ResponsesModel(model), **options)


async def ask(person, text, **fields):
    await person.say(text, **fields)
    return await person.answer()


def parts_of(person):
    return list({e["id"]: e["data"] for e in person.log if e["kind"] == "part"}.values())


@contextlib.asynccontextmanager
async def openai_server(*streams):
    """Answers each request with the next list of events. Gives a client and the requests."""
    requests = []

    async def respond(request):
        requests.append(await request.json())
        body = "".join(f"data: {json.dumps(each)}\n\n" for each in streams[len(requests) - 1])
        return web.Response(text=body, content_type="text/event-stream")

    async with RawTestServer(respond) as server:
        http = DefaultAsyncHttpxClient(trust_env=False)
        url = str(server.make_url("/v1"))
        async with AsyncOpenAI(base_url=url, api_key="none", http_client=http) as client:
            yield client, requests


def response(*items):
    """The events of the Responses API, with a delta for each character."""
    events = []
    for at, item in enumerate(items):
        kind = "output_text" if item["type"] == "message" else "reasoning_summary_text"
        for part in item.get("content") or item.get("summary") or ():
            events += [{"type": f"response.{kind}.delta", "delta": each} for each in part["text"]]
        events.append({"type": "response.output_item.done", "output_index": at, "item": item})
    return [*events, {"type": "response.completed", "response": {"id": "resp", "output": items}}]


def said(text):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    fields = {"role": "assistant", "status": "completed", "content": content}
    return {"type": "message", "id": f"msg_{text}", **fields}


def called(name, arguments="{}"):
    fields = {"call_id": f"call_{name}", "name": name, "arguments": arguments}
    return {"type": "function_call", "id": f"fc_{name}", **fields}


async def test_the_real_client_gets_files_and_the_whole_history(bridge, person):
    summary = [{"type": "summary_text", "text": "Hm"}]
    first = [
        {"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": "sealed"},
        {"type": "web_search_call", "id": "ws_1", "status": "completed"},
        *(said("Looking."), called("take_photo"), called("read_battery", "")),
    ]
    streams = response(*first), response(said("A cat.")), response(said("Welcome."))
    async with openai_server(*streams) as (client, requests):
        agent = agents.Agent("helper", model=agents.OpenAIResponsesModel("gpt-5", client))
        async with running(answer_with(agent, parts=["tools", "reasoning"]), bridge):
            assert await ask(person, "Go") == "Looking.\n\nA cat."
            await ask(person, "Thanks")
    tools = {tool["name"]: tool for tool in requests[0]["tools"]}
    assert INSTRUCTIONS in tools["read_battery"]["description"]
    assert tools["files__export"]["strict"] is False
    _, *again, answer, _ = requests[2]["input"]
    assert (again[:5], answer) == (first, said("A cat."))
    assert again == requests[1]["input"][1:]
    text, image, pdf = again[5]["output"]
    assert (text["text"], image["image_url"]) == ("A cat", PICTURE_URL)
    assert (pdf["filename"], again[6]["output"]) == ("attachment.pdf", '{"level":80}')
    assert parts_of(person) == [{"text": "Hm"}, {"name": "web_search", "status": "completed"}]


async def test_a_chat_completions_model_may_use_one_id_in_every_turn(bridge, person, phone):
    def chunks(**delta):
        return [{"id": "c", "created": 0, "model": "m", "choices": [{"index": 0, "delta": delta}]}]

    def echo(text):
        function = {"name": "echo", "arguments": json.dumps({"config": text})}
        return chunks(tool_calls=[{"index": 0, "id": "call_0", "function": function}])

    streams = echo("one"), chunks(content="First."), echo("two"), chunks(content="Second.")
    async with openai_server(*streams) as (client, requests):
        agent = agents.Agent("helper", model=agents.OpenAIChatCompletionsModel("local", client))
        async with running(answer_with(agent), bridge):
            assert [await ask(person, "Go"), await ask(person, "Again")] == ["First.", "Second."]
    messages = requests[-1]["messages"]
    ids = [call["id"] for message in messages for call in message.get("tool_calls") or ()]
    results = {each["tool_call_id"]: each["content"] for each in messages if each["role"] == "tool"}
    assert [results[id] for id in ids] == ["one", "two"]


@pytest.mark.parametrize("handoff", [lambda agent: agent, agents.handoff], ids=["agent", "handoff"])
async def test_a_handoff_keeps_the_devices_tools_and_changes_no_agent(bridge, person, handoff):
    front = Model(["One moment.", Use("transfer_to_expert")], ["Welcome."])
    expert = agent_of(Model([Use("read_battery")], ["It is full."]), "expert")
    agent = agent_of(front, handoffs=[handoff(expert)])
    expert.handoffs.append(agent)
    async with running(answer_with(agent), bridge):
        assert await ask(person, "Go") == "One moment.\n\nIt is full."
        await ask(person, "Thanks")
    assert front.seen[-1][2:] == [
        *("call transfer_to_expert", 'result {"assistant": "expert"}'),
        *("call read_battery", BATTERY, "text It is full.", "user Thanks"),
    ]
    assert parts_of(person) == [{"name": "transfer_to_expert", "status": "completed"}]
    assert await expert.get_all_tools(agents.RunContextWrapper(None)) == []


async def test_the_apps_tools_hooks_filter_and_context_work(bridge, person, phone, user):
    heard = []

    class Hooks(agents.RunHooks):
        async def on_agent_start(self, context, agent):
            heard.append(agent.name)

        async def on_tool_end(self, context, agent, tool, result):
            heard.append(tool.name)

    def without_users(data):
        data.model_data.input = [
            each | {"content": "hidden"} if each.get("role") == "user" else each
            for each in data.model_data.input
        ]
        return data.model_data

    @agents.function_tool
    async def read_battery(context: agents.RunContextWrapper) -> str:
        return context.context.user_id

    model = Model([Use("read_battery")], [Use("fail")], [Use("gone")], ["Done."])
    answer = answer_with(
        agent_of(model, tools=[read_battery, agents.function_tool(fail)]),
        per_turn=lambda turn: {"context": turn},
        hooks=Hooks(),
        run_config=agents.RunConfig(call_model_input_filter=without_users),
    )
    async with running(answer, bridge):
        assert await ask(person, "Go") == "Done."
    assert model.seen[-1][:3] == ["user hidden", "call read_battery", f"result {user}"]
    assert "not found" in model.seen[-1][-1]
    assert (heard, phone.runs) == (["helper", "read_battery", "fail"], [])
    assert [part["status"] for part in parts_of(person)] == ["completed", "failed", "failed"]


async def test_a_stop_keeps_the_result_of_a_call_beside_an_open_one(bridge, person, phone):
    model = Model([Use("search", {"query": "found"}), Use("scan")], ["Ok"])
    async with running(answer_with(agent_of(model, tools=[agents.function_tool(search)])), bridge):
        await person.say("Go")
        await phone.scan_started()
        await person.until(kind="part", data={"name": "search", "status": "completed"})
        await person.ask("stop")
        await person.until(kind="turn")
        phone.finish_scan.set()
        await ask(person, "Well?")
    assert model.seen[-1][1:4] == ["call search", "call scan", "result found"]
    assert model.seen[-1][4].startswith("result Error (cancelled)")


async def test_a_tools_output_that_ends_the_run_is_the_reply(bridge, person):
    agent = agent_of(Model(["Here:", Use("read_battery")]), tool_use_behavior="stop_on_first_tool")
    async with running(answer_with(agent), bridge):
        assert await ask(person, "Go") == 'Here:\n\n{"level":80}'


async def test_an_approval_or_a_tools_turn_failed_fails_the_turn_with_its_reason(bridge, person):
    def refuse() -> str:
        raise TurnFailed("The shop is closed.")

    tools = [
        agents.function_tool(fail, needs_approval=True),
        agents.function_tool(refuse, failure_error_function=None),
    ]
    agent = agent_of(Model([Use("fail")], [Use("refuse")]), tools=tools)
    async with running(answer_with(agent), bridge):
        for reason in ("asked for an approval", "The shop is closed."):
            await person.say("Go")
            assert reason in str(await person.until(kind="turn", status="failed"))


async def test_nothing_is_said_or_called_after_an_input_guardrail_trips(bridge, person, phone):
    asked, guardrails = asyncio.Event(), asyncio.Queue()

    class SlowModel(Model):
        async def play(self, seen, tools):
            asked.set()
            await asyncio.wait([await guardrails.get()])
            await bridge.messages(
                person.cid
            )  # a round trip, in which the run hears of the tripwire
            yield "Forbidden."
            yield Use("read_battery")

    @agents.input_guardrail
    async def refuse(context, agent, input):
        await asked.wait()
        guardrails.put_nowait(asyncio.current_task())
        return agents.GuardrailFunctionOutput(None, tripwire_triggered=True)

    async with running(answer_with(agent_of(SlowModel(), input_guardrails=[refuse])), bridge):
        await person.say("Go")
        await person.until(kind="turn", status="failed")
    assert "Forbidden" not in str(person.log) and phone.runs == []


async def test_with_a_bridge_each_run_calls_anew_and_errors_go_to_the_model(bridge, user, phone):
    tools = await device_tools(bridge, user_id=user, names=["read_battery", "locate", "echo"])
    for _ in range(2):
        model = Model([Use("read_battery"), Use("locate"), Use("echo")], ["Done."])
        async for _ in agents.Runner.run_streamed(
            agent_of(model, tools=tools), "Go"
        ).stream_events():
            pass
    battery, denied, invalid = model.seen[-1][-3:]
    assert (battery, phone.runs) == (BATTERY, ["read_battery"] * 2)
    assert denied.endswith("did not run.") and "Error (invalid_arguments)" in invalid


async def test_cancelling_a_run_cancels_its_call(bridge, user, phone):
    agent = agent_of(Model([Use("scan")]), tools=await device_tools(bridge, user_id=user))
    run = agents.Runner.run_streamed(agent, "Go")
    scan = await phone.scan_started()
    run.cancel()
    await soon(asyncio.wait([run.run_loop_task]))
    assert (await ending_of(bridge, scan.call.id)).state == "cancelled"
    phone.finish_scan.set()


def test_an_interrupted_call_of_another_kind_is_sent_as_a_functions():
    shell = {"type": "shell_call", "id": "sh_1", "call_id": "a", "action": {"commands": ["ls"]}}
    answer = [{"type": "reasoning", "id": "rs_1"}, shell]
    ended = {"type": "shell_call_output", "call_id": "a", "output": []}
    interrupted = {"type": "function_call_output", "call_id": "a", "output": "Error"}
    call = {"type": "function_call", "call_id": "a", "name": "shell", "arguments": "{}"}
    history = [answer, [ended], answer, [interrupted]]
    assert flattened(history) == [*answer, ended, call, interrupted]


def test_a_second_history_is_refused():
    with pytest.raises(SetupError, match="`previous_response_id`"):
        answer_with(agent_of(Model()), previous_response_id="resp_1")
