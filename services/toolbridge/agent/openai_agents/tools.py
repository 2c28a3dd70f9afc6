"""A person's device tools as the SDK's function tools."""

import os
from typing import Any, Unpack

from agents import FunctionTool, Tool
from agents.tool_context import ToolContext

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.device_tools import DeviceTools, Target
from toolbridge.agent.openai_agents.items import output_of
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol import tools
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model


async def device_tools(source: Bridge | Turn, **target: Unpack[Target]) -> list[Tool]:
    """The tools of a turn's sender, or with a Bridge those that `user_id` has now."""
    device = DeviceTools(source, **target)
    return [function_tool(device, alias, tool) for alias, tool in (await device.list()).items()]


def function_tool(device: DeviceTools, alias: str, tool: tools.Tool) -> FunctionTool:
    async def invoke(context: ToolContext[Any], arguments: str) -> Any:
        # The SDK invokes a call once, and the model's id for it may come again in another run.
        key = os.urandom(16).hex()
        observation = await device.run(
            tool.name, arguments.strip() or "{}", key, model_id=context.tool_call_id
        )
        return output_of(observation)

    return FunctionTool(
        name=alias,
        description=description_for_model(tool),
        params_json_schema=parameters_for_model(tool),
        on_invoke_tool=invoke,
        strict_json_schema=False,  # it would make every optional parameter required
    )
