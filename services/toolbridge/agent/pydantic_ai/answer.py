"""Answers turns with a Pydantic AI agent."""

from collections.abc import AsyncIterable, Collection, Iterable
from typing import Any

from pydantic_ai import CallToolsNode, ModelRequestNode, RunContext, messages
from pydantic_ai.agent import AbstractAgent
from pydantic_ai.capabilities import AbstractCapability, ReinjectSystemPrompt
from pydantic_core import to_json

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.answering.options import (
    TOOLS,
    Options,
    PageContext,
    PerTurn,
    Shown,
    options_for,
)
from toolbridge.agent.pydantic_ai.messages import PydanticAiFormat, as_asked, as_returned
from toolbridge.agent.pydantic_ai.toolset import DeviceToolset
from toolbridge.agent.turns.runner import Agent
from toolbridge.agent.turns.turn import Turn

# Each turn states its own. A system prompt in the history would keep the agent's from being added.
_INSTRUCTIONS = (
    messages.SystemPromptPart,
    messages.InstructionBaselinePart,
    messages.InstructionDeltaPart,
)


def answer_with(
    agent: AbstractAgent[Any, Any],
    *,
    per_turn: PerTurn | None = None,
    page_context: PageContext = True,
    parts: Collection[Shown] = TOOLS,
    follow_up: bool = False,
    remember: bool = True,
    **run_options: Any,
) -> Agent:
    """An agent for `run_agent`: it gets each turn's history and tools, and its text is streamed.

    `run_options` go to `agent.run`, and so do those that `per_turn` returns, such as `deps`.
    """
    options = Options(page_context, parts, follow_up, remember)

    async def answer_turn(turn: Turn) -> None:
        given = {**run_options, **(await options_for(turn, per_turn))}
        async with Answer(turn, PydanticAiFormat(), options) as answer:
            watcher, toolset = _Watcher(answer), DeviceToolset(turn, follow_up=follow_up)
            toolset._tools.on_call = answer.memory.link
            result = await agent.run(
                message_history=await answer.history(),
                toolsets=[toolset, *given.pop("toolsets", ())],
                # A run that is given a history expects the system prompt to be in it.
                capabilities=[ReinjectSystemPrompt(), watcher, *given.pop("capabilities", ())],
                event_stream_handler=watcher.stream,
                **given,
            )
            if not isinstance(result.output, str):
                answer.paragraphs.start()
                await answer.say(to_json(result.output).decode())
            last = result.all_messages()[-1]  # an output tool's result is a request of its own
            await watcher.keep(last.parts if isinstance(last, messages.ModelRequest) else ())

    return answer_turn


class _Watcher(AbstractCapability[Any]):
    """Collects the run's messages as they come, since a history processor may rewrite its own."""

    def __init__(self, answer: Answer[messages.ModelMessage]) -> None:
        self._answer = answer
        self._messages: list[messages.ModelMessage] = []

    async def keep(self, parts: Iterable[messages.ModelRequestPart] = ()) -> None:
        """A result that was kept before is passed over."""
        kept = (part for part in parts if not isinstance(part, _INSTRUCTIONS))
        self._messages += [messages.ModelRequest([part]) for part in kept]
        await self._answer.memory.keep(self._messages)

    async def after_node_run(self, ctx: RunContext[Any], *, node: Any, result: Any) -> Any:
        if isinstance(result, CallToolsNode):
            self._messages.append(result.model_response)
            await self.keep()
        elif isinstance(node, CallToolsNode) and isinstance(result, ModelRequestNode):
            await self.keep(result.request.parts)
        return result

    async def stream(self, _: RunContext[Any], events: AsyncIterable[Any]) -> None:
        answer, parts = self._answer, self._answer.parts
        answer.paragraphs.start()
        async for event in events:
            match event:
                case (
                    messages.PartStartEvent(part=messages.TextPart(content=text))
                    | messages.PartDeltaEvent(delta=messages.TextPartDelta(content_delta=text))
                ):
                    await answer.say(text)
                case messages.PartStartEvent(part=messages.ThinkingPart(content=text)):
                    await parts.reason(text)
                case messages.PartDeltaEvent(delta=messages.ThinkingPartDelta() as delta):
                    await parts.reason(delta.content_delta or "")
                case messages.PartEndEvent(part=messages.ThinkingPart()):
                    await parts.end_reasoning()
                case messages.PartEndEvent(part=messages.NativeToolCallPart() as native):
                    await parts.start_tool(as_asked(native))
                case messages.PartStartEvent(part=messages.NativeToolReturnPart() as returned):
                    await parts.end_tool(as_returned(returned))
                case messages.FunctionToolCallEvent(part=call):
                    if not answer.is_device_tool(call.tool_name):
                        await parts.start_tool(as_asked(call))
                case messages.FunctionToolResultEvent(part=result):
                    await self.keep([result])
                    await parts.end_tool(as_returned(result))
