"""A person's device tools as a Pydantic AI toolset."""

from hashlib import blake2b
from typing import Any, Unpack

from pydantic_ai import RunContext
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.tools import ToolDefinition
from pydantic_ai.toolsets import AbstractToolset, ToolsetTool
from pydantic_core import SchemaValidator, core_schema, to_json

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.device_tools import DeviceTools, Target
from toolbridge.agent.pydantic_ai.messages import content_of
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model

# toolbridge checks arguments against the tool's schema, and the model hears of any mistake.
_ANY_ARGUMENTS = SchemaValidator(core_schema.any_schema())
_REAL_NAME = "toolbridge_tool"


class DeviceToolset(AbstractToolset[Any]):
    """The tools of a turn's sender, or with a Bridge those of `user_id`, read before each step."""

    def __init__(
        self, source: Bridge | Turn, *, id: str = "toolbridge", **target: Unpack[Target]
    ) -> None:
        self._id = id
        self._tools = DeviceTools(source, **target)

    @property
    def id(self) -> str:
        return self._id

    async def get_tools(self, ctx: RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        return {
            alias: ToolsetTool(
                toolset=self,
                tool_def=ToolDefinition(
                    name=alias,
                    metadata={_REAL_NAME: tool.name},
                    description=description_for_model(tool),
                    parameters_json_schema=parameters_for_model(tool),
                ),
                max_retries=ctx.max_retries or 1,
                args_validator=_ANY_ARGUMENTS,
            )
            for alias, tool in (await self._tools.list()).items()
        }

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        name = (tool.tool_def.metadata or {}).get(_REAL_NAME, name)
        observation = await self._tools.run(
            name, tool_args, _key_of(ctx), model_id=ctx.tool_call_id
        )
        if observation.is_error:
            raise ToolFailed(observation.text)
        return content_of(observation)


def _key_of(ctx: RunContext[Any]) -> str:
    """Some models number their calls from 0 in every response, so the id alone will not do.

    Neither will the response's time, which a provider may give in whole seconds. All that names
    the response is saved with a history, so a run resumed from one finds its calls.
    """
    responses = [
        (each.run_id, each.timestamp.timestamp())
        for each in ctx.messages
        if each.kind == "response"
    ]
    response = (responses[-1], responses.count(responses[-1])) if responses else ctx.run_id
    return blake2b(to_json((response, ctx.tool_call_id)), digest_size=16).hexdigest()
