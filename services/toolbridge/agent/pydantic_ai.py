"""Device tools for Pydantic AI, and a Pydantic AI agent as the answerer of turns."""

from collections.abc import AsyncIterable
from hashlib import blake2b
from typing import Any, Unpack

from pydantic_core import SchemaValidator, core_schema, to_json

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.device_tools import DeviceTools, Target
from toolbridge.agent.extras import needs_extra
from toolbridge.agent.observations import Observation
from toolbridge.agent.offering import name_in_history
from toolbridge.agent.paragraphs import Paragraphs
from toolbridge.agent.turns.history import Message, people_as_shown
from toolbridge.agent.turns.runner import Agent as TurnAgent
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model

with needs_extra("pydantic-ai"):
    from pydantic_ai import RunContext, messages
    from pydantic_ai.agent import AbstractAgent
    from pydantic_ai.capabilities import ReinjectSystemPrompt
    from pydantic_ai.exceptions import ToolFailed
    from pydantic_ai.tools import ToolDefinition
    from pydantic_ai.toolsets import AbstractToolset, ToolsetTool

__all__ = ["DeviceToolset", "Target", "answer_with"]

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
        observation = await self._tools.run(name, tool_args, _key_of(ctx))
        if observation.is_error:
            raise ToolFailed(observation.text)
        return _content_of(observation)


def _content_of(observation: Observation) -> str | list[messages.UserContent]:
    if not observation.attachments:
        return observation.text
    return [
        part
        if isinstance(part, str)
        else messages.BinaryContent(part.data, media_type=part.mime_type)
        for part in observation.parts()
    ]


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


def answer_with(agent: AbstractAgent[Any, Any], **run_options: Any) -> TurnAgent:
    """An agent for `run_agent`: it gets each turn's history and tools, and its text is streamed.

    `run_options` go to `agent.run`.
    """

    async def answer(turn: Turn) -> None:
        reply = Paragraphs(turn)

        async def stream(_: RunContext[Any], events: AsyncIterable[Any]) -> None:
            reply.start()
            async for event in events:
                match event:
                    case (
                        messages.PartStartEvent(part=messages.TextPart(content=text))
                        | messages.PartDeltaEvent(delta=messages.TextPartDelta(content_delta=text))
                    ):
                        await reply.say(text)

        options = dict(run_options)
        said = await people_as_shown(turn.history, turn.bridge.read_file)
        result = await agent.run(
            message_history=[_for_model(message, turn, said) for message in turn.history],
            toolsets=[DeviceToolset(turn), *options.pop("toolsets", ())],
            # A run that is given a history expects the system prompt to be in it.
            capabilities=[ReinjectSystemPrompt(), *options.pop("capabilities", ())],
            event_stream_handler=stream,
            **options,
        )
        if not isinstance(result.output, str):
            reply.start()
            await reply.say(to_json(result.output).decode())

    return answer


def _for_model(message: Message, turn: Turn, said: dict[str, Observation]) -> messages.ModelMessage:
    if call := message.call:
        name = name_in_history(call.tool, turn.tools)
        return messages.ModelResponse([messages.ToolCallPart(name, call.arguments, call.id)])
    if result := message.result:
        returned = messages.ToolReturnPart(
            name_in_history(result.call.tool, turn.tools),
            result.text,
            result.call.id,
            outcome="failed" if result.is_error else "success",
        )
        return messages.ModelRequest([returned])
    if message.role == "user":
        return messages.ModelRequest([messages.UserPromptPart(_content_of(said[message.id]))])
    return messages.ModelResponse([messages.TextPart(message.text)])
