"""A model is given a call's chunks in place of an output that is null."""

import asyncio
import re

import pytest

from tests.adapters.ag_ui_script import FINISHED, STARTED, Script, chunk, text
from tests.adapters.support import mcp_client
from tests.adapters.test_langchain import tool_call
from tests.adapters.test_pydantic_ai import shown_after
from tests.conversations.support import running
from tests.support.waiting import soon
from toolbridge.agent.ag_ui import AgUiRunner
from toolbridge.agent.langchain import device_tools
from toolbridge.agent.pydantic_ai import DeviceToolset

LOG = 'compiling\nlinking\n{"warnings":2}'


@pytest.fixture(autouse=True)
async def builder(phone):
    @phone.worker.tool
    def build(ending: str = ""):
        yield from ("compiling\n", "linking", {"warnings": 2})
        if ending == "fails":
            raise OSError("The disk is full")
        return ending or None

    @phone.worker.tool
    def count(to: int, width: int):
        yield from (str(number).ljust(width) for number in range(1, to + 1))

    await phone.worker.wait_connected()


@pytest.fixture(params=["pydantic_ai", "langchain", "mcp"])
def shown(request, backend, bridge, user):
    async def pydantic_ai(tool, **arguments):
        return (await shown_after(DeviceToolset(bridge, user_id=user), tool, arguments)).content

    async def langchain(tool, **arguments):
        (only,) = await device_tools(bridge, user_id=user, names=[tool])
        return (await only.ainvoke(tool_call(tool, **arguments))).content

    async def mcp(tool, **arguments):
        async with mcp_client(backend, user=user) as client:
            return (await client.call_tool(tool, arguments)).content[0].text

    return {"pydantic_ai": pydantic_ai, "langchain": langchain, "mcp": mcp}[request.param]


async def test_the_chunks_stand_in_for_a_null_output_and_follow_an_error(shown):
    assert await shown("build") == LOG
    assert await shown("build", ending="Built") == "Built"
    error = "Error (tool_error): The disk is full. The tool may have run."
    assert await shown("build", ending="fails") == f"{error} Its output until then:\n{LOG}"


@pytest.mark.parametrize("shown", ["mcp"], indirect=True)
@pytest.mark.parametrize(("to", "width"), [(10_000, 0), (90_000, 0), (3, 300_000)])
async def test_a_long_stream_keeps_its_start_and_its_end(shown, to, width):
    whole = "".join(str(number).ljust(width) + "\n" for number in range(1, to + 1))
    parts = re.split(
        r"\n\[The middle of these \d+ chunks.*\]\n", await shown("count", to=to, width=width)
    )
    expected = [whole[:-1]] if len(whole) <= 65_536 else [whole[:16_384], whole[-49_152:-1]]
    assert parts == expected


async def test_an_ag_ui_agent_is_given_the_chunks(events_of):
    script = Script([STARTED, chunk("a", "build", "{}"), FINISHED], [STARTED, text("Ok"), FINISHED])
    await events_of(AgUiRunner(script))
    assert script.results() == {"a": LOG}


async def test_a_history_outlasts_the_chunks_and_the_log_never_has_them(backend, bridge, person):
    seen = asyncio.Queue()

    async def agent(turn):
        if turn.text == "Build":
            seen.put_nowait(await turn.call("build"))
        else:
            seen.put_nowait([each.text for each in turn.history if each.role == "tool"])
        return "Done"

    async with running(agent, bridge):
        await person.say("Build")
        await person.answer()
        result = await soon(seen.get())
        assert (result.output, result.text) == (None, LOG)
        assert backend.redis.client.delete(*backend.redis.client.keys(f"*:{result.call.id}"))
        await person.say("How did it go?")
        assert await soon(seen.get()) == [LOG]
    assert "compiling" not in repr(person.log)
