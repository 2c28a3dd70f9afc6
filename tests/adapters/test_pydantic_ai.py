import asyncio
import json
from datetime import UTC, datetime

import pytest
from pydantic_ai import Agent, BinaryContent, RunContext, capture_run_messages
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import (
    ModelResponse,
    NativeToolCallPart,
    NativeToolReturnPart,
    TextPart,
    ToolCallPart,
)
from pydantic_ai.models.function import DeltaToolCall, FunctionModel
from pydantic_ai.models.test import TestModel as OfflineModel

from tests.adapters.models import Model, Use, with_pydantic_ai
from tests.adapters.support import EXPORTED_TEXT, INSTRUCTIONS, PICTURE, ending_of
from tests.conversations.support import running
from tests.support.devices import socket_device
from toolbridge import SetupError, Turn
from toolbridge.agent.pydantic_ai import DeviceToolset, answer_with


async def shown_after(toolset, tool, arguments=None):
    """The part that the model is sent for one call."""
    shown = []

    def model(messages, info):
        if len(messages) == 1:
            return ModelResponse([ToolCallPart(tool, arguments, "call_0")])
        shown.extend(messages[-1].parts)
        return ModelResponse([TextPart("Done")])

    await Agent(FunctionModel(model)).run("Go", toolsets=[toolset])
    return shown[0]


async def test_the_model_gets_a_tools_instructions_and_its_output(bridge, user, phone):
    model = OfflineModel(call_tools=["read_battery"])
    result = await Agent(model).run("Go", toolsets=[DeviceToolset(bridge, user_id=user)])
    assert json.loads(json.loads(result.output)["read_battery"]) == {"level": 80}
    offered = {tool.name: tool for tool in model.last_model_request_parameters.function_tools}
    assert offered["read_battery"].description == f"How full the battery is.\n\n{INSTRUCTIONS}"
    assert offered["echo"].parameters_json_schema["required"] == ["config"]


async def test_tags_and_names_narrow_the_tools(bridge, user, phone):
    model = OfflineModel(call_tools=[])
    toolset = DeviceToolset(bridge, user_id=user, tags=["music"], names=["locate", "echo"])
    await Agent(model).run("Go", toolsets=[toolset])
    assert [tool.name for tool in model.last_model_request_parameters.function_tools] == ["echo"]


@pytest.mark.parametrize(
    ("tool", "arguments", "code", "verdict"),
    [
        ("echo", {"config": 1}, "invalid_arguments", "did not run"),
        ("locate", {}, "denied", "did not run"),
        ("crash", {}, "tool_error", "may have run"),
    ],
)
async def test_an_error_says_whether_the_tool_may_have_run(
    bridge, user, phone, tool, arguments, code, verdict
):
    part = await shown_after(DeviceToolset(bridge, user_id=user), tool, arguments)
    assert part.outcome == "failed"
    assert part.content.startswith(f"Error ({code}): ")
    assert part.content.endswith(f". The tool {verdict}.")


async def test_a_timeout_on_an_absent_device_says_that_nothing_ran(backend, bridge, user):
    async with socket_device(backend, user, "tablet", ["scan"]):
        pass
    part = await shown_after(DeviceToolset(bridge, user_id=user, timeout=0.1), "scan")
    assert part.content.startswith("Error (not_picked_up)")
    assert part.content.endswith("The tool did not run.")


async def test_an_image_reaches_the_model(bridge, user, phone):
    part = await shown_after(DeviceToolset(bridge, user_id=user), "take_photo")
    text, image, _ = part.content
    assert isinstance(image, BinaryContent)
    assert (text, image.data, image.media_type) == ("A cat", PICTURE, "image/png")


async def test_a_call_id_that_the_model_reuses_makes_a_new_call(bridge, user, phone):
    for _ in range(2):
        await shown_after(DeviceToolset(bridge, user_id=user), "read_battery")
    assert phone.runs == ["read_battery"] * 2


async def test_responses_of_one_second_with_one_id_make_calls_of_their_own(bridge, user, phone):
    def model(messages, info):
        part = ToolCallPart("read_battery", {}, "call_0") if len(messages) < 5 else TextPart("Done")
        return ModelResponse([part], timestamp=datetime(2026, 3, 2, tzinfo=UTC))

    for _ in range(2):
        await Agent(FunctionModel(model)).run("Go", toolsets=[DeviceToolset(bridge, user_id=user)])
    assert phone.runs == ["read_battery"] * 4


async def test_a_dotted_name_has_an_alias_and_text_files_are_text(bridge, user, phone):
    part = await shown_after(DeviceToolset(bridge, user_id=user), "files__export")
    *texts, image = part.content
    assert (texts, image.media_type) == (EXPORTED_TEXT, "image/png")


async def test_a_run_resumed_from_its_history_finds_its_call(bridge, user, phone):
    agent = Agent(OfflineModel(call_tools=["read_battery"]))
    toolsets = [DeviceToolset(bridge, user_id=user)]
    with capture_run_messages() as messages:
        first = await agent.run("Go", toolsets=toolsets)
    resumed = await agent.run(message_history=messages[:2], toolsets=toolsets)
    assert resumed.output == first.output
    assert phone.runs == ["read_battery"]


async def test_cancelling_a_run_cancels_its_call(bridge, user, phone):
    run = asyncio.create_task(shown_after(DeviceToolset(bridge, user_id=user), "scan"))
    scan = await phone.scan_started()
    run.cancel()
    await asyncio.wait([run])
    assert (await ending_of(bridge, scan.call.id)).state == "cancelled"


async def test_a_toolset_must_know_whose_tools_it_has(bridge):
    with pytest.raises(SetupError, match="user_id"):
        DeviceToolset(bridge)
    with pytest.raises(SetupError, match="`install`"):
        DeviceToolset(bridge, user_id="mia", install="phone")


async def test_an_agent_answers_turns_with_history_tools_and_streamed_text(bridge, person, phone):
    asked = []

    async def model(messages, info):
        asked.append([part.part_kind for message in messages for part in message.parts])
        last = messages[-1].parts[-1]
        if last.part_kind == "tool-return":
            yield "It is "
            yield last.content
        elif last.content == "Battery?":
            yield "Looking."
            yield {1: DeltaToolCall("read_battery", "{}")}
        else:
            yield "Any time."

    agent = Agent(FunctionModel(stream_function=model), system_prompt="Be brief.")
    async with running(answer_with(agent), bridge):
        await person.say("Battery?")
        assert await person.answer() == 'Looking.\n\nIt is {"level":80}'
        await person.say("Thanks")
        assert await person.answer() == "Any time."
    assert phone.runs == ["read_battery"]
    kinds = "system-prompt user-prompt text tool-call tool-return text user-prompt"
    assert " ".join(asked[-1]) == kinds


async def test_a_later_turn_has_pictures_provider_ids_and_the_agents_prompt(bridge, person, phone):
    asked = []

    async def model(messages, info):
        asked.append([part for message in messages for part in message.parts])
        if len(asked) > 1:
            yield "Done."
            return
        ids = {"tool_call_id": "s", "provider_name": "function"}
        yield {0: NativeToolCallPart("web_search", {}, id="ws_1", **ids)}
        yield {1: NativeToolReturnPart("web_search", "Found", **ids)}
        yield {2: DeltaToolCall("take_photo", "{}"), 3: DeltaToolCall("draw", "{}")}

    agent = Agent(FunctionModel(stream_function=model), system_prompt="Be brief.")

    @agent.tool
    def draw(ctx: RunContext[Turn]):
        return [ctx.deps.text, BinaryContent(bytes(400_000), media_type="image/png")]

    async with running(answer_with(agent, per_turn=lambda turn: {"deps": turn}), bridge):
        for text in ("Go", "Thanks"):
            await person.say(text)
            await person.answer()
    system, _, searching, found, _, _, photo, drawing, _, _ = asked[-1]
    assert (system.content, searching.id, found.content) == ("Be brief.", "ws_1", "Found")
    assert (photo.content[1].data, drawing.content) == (PICTURE, "Go")
    shown = [entry["data"] for entry in person.log if entry["kind"] == "part"]
    assert shown[1] == {"name": "web_search", "status": "completed"}


async def test_a_result_that_the_app_rewrote_stays_rewritten(bridge, person, phone):
    class Redact(AbstractCapability):
        async def after_tool_execute(self, ctx, **_):
            return "Hidden"

    model = Model([Use("read_battery")], ["Done."], ["Welcome."])
    async with running(with_pydantic_ai(model, capabilities=[Redact()]), bridge):
        for text in ("Go", "Thanks"):
            await person.say(text)
            await person.answer()
    assert model.seen[-1][1:-1] == ["call read_battery", "result Hidden", "text Done."]
