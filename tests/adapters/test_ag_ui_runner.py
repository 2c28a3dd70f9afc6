import asyncio
import contextlib
import json

import pytest
from ag_ui import core as ag
from ag_ui.encoder import EventEncoder
from aiohttp import web
from pydantic_ai import Agent
from pydantic_ai.models.test import TestModel as OfflineModel
from pydantic_ai.ui.ag_ui import AGUIAdapter

from tests.adapters.ag_ui_script import FINISHED, STARTED, Script, chunk, start, text
from tests.adapters.support import INSTRUCTIONS, ending_of
from tests.conversations.support import running
from tests.support.processes import TOOLBRIDGE, Process, free_port
from tests.support.waiting import soon
from toolbridge import SetupError
from toolbridge.agent.ag_ui import AgUiRunner

HEADERS = {"authorization": "Bearer secret"}


@contextlib.asynccontextmanager
async def serving(respond):
    """An AG-UI server on loopback. `respond` gets the input, and a function that writes."""

    async def handle(request):
        assert request.headers["authorization"] == "Bearer secret"
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        await respond(ag.RunAgentInput.model_validate_json(await request.read()), response.write)
        return response

    app, port = web.Application(), free_port()
    app.router.add_post("/", handle)
    server = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    await server.setup()
    await web.TCPSite(server, "127.0.0.1", port).start()
    try:
        yield f"http://127.0.0.1:{port}/"
    finally:
        await server.cleanup()


def frames(*events):
    return b"".join(b"data: " + json.dumps(event).encode() + b"\r\n\r\n" for event in events)


async def test_all_rounds_are_one_run_that_the_official_client_accepts(
    events_of, person, phone, official_client
):
    script = Script(
        [
            STARTED,
            text("Looking."),
            chunk("a", "echo", '{"con'),
            chunk("b", "echo", '{"config"'),
            chunk("a", delta='fig":'),
            chunk(delta='"one"}'),
            chunk("b", delta=':"two"}'),
            start("c", "search"),
            {"type": "TOOL_CALL_RESULT", "messageId": "own", "toolCallId": "c", "content": "found"},
            {"type": "TOOL_CALL_RESULT", "messageId": "odd", "toolCallId": "z", "content": ""},
            {"type": "STATE_SNAPSHOT", "snapshot": {"step": 1}},
            {"type": "OF_A_LATER_VERSION"},
            FINISHED,
        ],
        [STARTED, start("d", "take_photo"), {"type": "TOOL_CALL_END", "toolCallId": "d"}, FINISHED],
        [text("Done"), text(".")],
    )
    events = await events_of(AgUiRunner(script))
    types = [event.type.value for event in events]
    assert [type for type in types if type.startswith("RUN_")] == ["RUN_STARTED", "RUN_FINISHED"]
    assert events[0].thread_id == person.cid
    results = [event.tool_call_id for event in events if event.type == "TOOL_CALL_RESULT"]
    assert results == ["c", "a", "b", "d"]
    assert phone.runs == ["echo", "echo"]
    assert person.log[-2]["text"] == "Looking.\n\nDone."

    last = script.inputs[-1]
    roles = [message.role for message in last.messages]
    assert roles == ["user", "assistant", "tool", "tool", "tool", "assistant", "tool"]
    assert [script.results()[id] for id in "abc"] == ["one", "two", "found"]
    assert [part.type for part in script.results()["d"]] == ["text", "image", "document"]
    assert last.state == {"step": 1}
    assert any(INSTRUCTIONS in tool.description for tool in last.tools)

    stream = "".join(map(EventEncoder().encode, events))
    official_client.send(url="http://127.0.0.1/", threadId=person.cid, messages=[], stream=stream)
    ran = await official_client.ran()
    assert (ran.error, ran.messages[-1]["content"]) == (None, "Done.")


async def test_only_listed_tools_run_and_every_call_gets_a_result(events_of, phone):
    calls = [chunk("a", "read_battery"), chunk("b", "echo", '{"config":'), chunk("c", "locate")]
    script = Script(calls, [])
    await events_of(AgUiRunner(script, tools=["echo", "locate"]))
    assert [tool.name for tool in script.inputs[0].tools] == ["echo", "locate"]
    codes = [content.partition(":")[0] for content in script.results().values()]
    assert codes == ["Error (unknown_tool)", "Error (invalid_arguments)", "Error (denied)"]
    assert phone.runs == []


async def test_instructions_and_tools_are_resolved_for_each_round(events_of, phone):
    script = Script([chunk("a", "sign_in")], [chunk("b", "read_mail")], [])

    @phone.worker.tool
    async def sign_in():
        phone.worker.tool(lambda: "No mail", name="read_mail")
        await phone.worker.wait_connected()

    async def instructions(turn):
        return f"Round {len(script.inputs)}"

    await phone.worker.wait_connected()
    tools = lambda turn: ["read_mail"] if script.inputs else ["sign_in"]  # noqa: E731
    await events_of(AgUiRunner(script, instructions=instructions, tools=tools))
    seen = [(each.messages[0].content, each.tools[0].name) for each in script.inputs]
    assert seen == [("Round 0", "sign_in"), ("Round 1", "read_mail"), ("Round 2", "read_mail")]
    assert script.results()["b"] == "No mail"


@pytest.mark.parametrize(("options", "rounds"), [({}, 10), ({"max_turns": 2}, 2)])
async def test_max_turns_ends_an_agent_that_never_stops(events_of, phone, options, rounds):
    script = Script(*[[chunk("same", "read_battery")]] * 11)
    events = await events_of(AgUiRunner(script, **options))
    assert len(script.inputs) == len(phone.runs) == rounds
    assert events[-1].result == {"maxTurnsReached": True}


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        ([], "stream_cut"),
        ([ValueError("Out of tokens")], "agent_error"),
        ([{"type": "RUN_ERROR", "message": "Overloaded", "code": "busy"}], "busy"),
        ([{"type": "TOOL_CALL_ARGS"}], "bad_event"),
        (
            [
                {
                    **FINISHED,
                    "outcome": {"type": "interrupt", "interrupts": [{"id": "i", "reason": "r"}]},
                }
            ],
            "interrupt",
        ),
    ],
)
async def test_a_round_that_fails_is_a_run_error_and_runs_nothing(events_of, phone, ending, code):
    events = await events_of(AgUiRunner(Script([STARTED, chunk("a", "read_battery"), *ending])))
    assert (events[-1].type, events[-1].code) == ("RUN_ERROR", code)
    assert phone.runs == []


async def test_after_a_cut_stream_the_thread_is_usable(bridge, person, phone):
    inputs = []

    async def respond(input, write):
        inputs.append(input)
        call = [start("a", "read_battery"), {"type": "TOOL_CALL_END", "toolCallId": "a"}]
        rounds = [[*call, FINISHED], [start("b", "echo")], [text("Back " * 30_000), FINISHED]]
        await write(b": hello\n\n" + frames(STARTED, *rounds[len(inputs) - 1]))

    async with serving(respond) as url, running(AgUiRunner(url, headers=HEADERS), bridge):
        await person.say("Go")
        assert "stream ended" in (await person.until(kind="turn", status="failed"))["error"]
        await person.say("Again")
        assert await person.answer() == "Back " * 30_000
    _, asked, answered, _ = inputs[-1].messages
    assert (answered.tool_call_id, answered.content) == (asked.tool_calls[0].id, '{"level":80}')
    assert phone.runs == ["read_battery"]


async def test_the_command_answers_with_a_real_ag_ui_server(backend, person, phone, tmp_path):
    agent = Agent(OfflineModel(call_tools=["read_battery"]))

    async def respond(input, write):
        adapter = AGUIAdapter(agent, input)
        async for frame in adapter.encode_stream(adapter.run_stream()):
            await write(frame.encode())

    async with serving(respond) as url:
        command = [*TOOLBRIDGE, "agent", "--url", backend.redis_url, "--ag-ui", url]
        with Process(command, tmp_path / "agent.log", env={"TOOLBRIDGE_AG_UI_TOKEN": "secret"}):
            await person.say("Battery?")
            assert "80" in await person.answer()
    assert phone.runs == ["read_battery"]


async def test_an_agent_that_is_down_is_a_run_error(events_of):
    events = await events_of(AgUiRunner(f"http://127.0.0.1:{free_port()}/"))
    assert [event.type.value for event in events] == ["RUN_STARTED", "RUN_ERROR"]
    assert events[-1].code == "unreachable"


async def test_members_are_not_shown_the_agents_own_error(bridge, person):
    runner = AgUiRunner(Script([{"type": "RUN_ERROR", "message": "Bad input: level 80"}]))
    async with running(runner, bridge):
        await person.say("Go")
        failure = await person.until(kind="turn", status="failed")
    assert failure["error"] == "The agent reported an error."


async def test_stopping_a_turn_aborts_the_request(bridge, person):
    aborted = asyncio.Event()

    async def respond(input, write):
        await write(frames(STARTED, text("Thinking")))
        try:
            await asyncio.Future()
        finally:
            aborted.set()

    async with serving(respond) as url, running(AgUiRunner(url, headers=HEADERS), bridge):
        await person.say("Go")
        await person.until(kind="delta")
        await person.ask("stop")
        await soon(aborted.wait())


async def test_stopping_a_turn_cancels_a_delegates_call(bridge, person, phone):
    child = AgUiRunner(Script([chunk("a", "scan")]), name="cleaner")
    parent = AgUiRunner(Script([chunk("a", "cleaner", '{"task":"Scan"}')]), delegates=[child])
    async with running(parent, bridge):
        await person.say("Go")
        scan = await phone.scan_started()
        await person.ask("stop")
        assert (await ending_of(bridge, scan.call.id)).state == "cancelled"


async def test_a_delegate_gets_checked_parameters_and_ends_with_complete_task(events_of, phone):
    schema = {"type": "object", "properties": {"depth": {"type": "integer"}}, "required": ["depth"]}
    inner = Script(
        [text("Private"), chunk("a", "read_battery")],
        [chunk("b", "complete_task", '{"result":"Healthy"}')],
        [text("Forgot to report")],
    )
    child = AgUiRunner(inner, name="doctor", parameters=schema, tools=["read_battery"])
    outer = Script(
        [chunk("a", "doctor", '{"depth":"deep"}'), chunk("b", "complete_task")],
        [chunk("c", "doctor", '{"depth":2}')],
        [chunk("d", "doctor", '{"depth":3}')],
        [],
    )
    events = await events_of(AgUiRunner(outer, tools=[], delegates=[child]))
    assert [(tool.name, tool.parameters) for tool in outer.inputs[0].tools] == [("doctor", schema)]
    assert [tool.name for tool in inner.inputs[0].tools] == ["read_battery", "complete_task"]
    assert [each.forwarded_props["depth"] for each in inner.inputs] == [2, 2, 3]
    results = outer.results()
    assert results["a"].startswith("Error (invalid_arguments)")
    assert results["b"].startswith("Error (unknown_tool)")
    assert results["c"] == "Healthy"
    assert "without calling complete_task" in results["d"]
    assert phone.runs == ["read_battery"]
    assert not any(event.type == "TEXT_MESSAGE_CONTENT" for event in events)


def test_a_runner_that_cannot_work_is_refused_at_once():
    twin = AgUiRunner(Script())
    for options, cause in [
        ({"agent": "localhost:8000"}, "http://"),
        ({"agent": Script(), "max_turns": 0}, "max_turns"),
        ({"agent": Script(), "name": "two words"}, "two words"),
        ({"agent": Script(), "delegates": [twin, twin]}, "name"),
    ]:
        with pytest.raises(SetupError, match=cause):
            AgUiRunner(**options)


@pytest.mark.parametrize(
    ("context", "values", "state", "props"),
    [
        (
            {
                "context": [{"description": "Cart", "value": "socks"}],
                "state": {"draft": "x"},
                "forwardedProps": {"tone": "dry"},
            },
            ["socks"],
            {"draft": "x"},
            {"tone": "dry"},
        ),
        ({"context": "mine", "path": "/a"}, ['{"context":"mine","path":"/a"}'], {}, {}),
        ([1], ["[1]"], {}, {}),
    ],
)
async def test_the_agent_gets_the_turns_context(bridge, person, context, values, state, props):
    script = Script([text("Ok")])
    async with running(AgUiRunner(script), bridge):
        await person.say("Go", context=context)
        await person.answer()
    (input,) = script.inputs
    assert [entry.value for entry in input.context] == values
    assert (input.state, input.forwarded_props) == (state, props)
