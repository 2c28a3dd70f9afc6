"""Follows a run through its hooks: remembers each response and result, and shows the calls."""

import asyncio
from collections.abc import Iterable
from typing import Any, cast

from agents import (
    Agent,
    ItemHelpers,
    ModelResponse,
    RunContextWrapper,
    RunItem,
    RunResultStreaming,
    Tool,
)
from agents.lifecycle import RunHooksBase
from agents.tool_context import ToolContext

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.answering.formats import Said
from toolbridge.agent.openai_agents.items import Item, OpenAiAgentsFormat, as_returned, is_result
from toolbridge.agent.openai_agents.speech import Speech
from toolbridge.agent.openai_agents.turn_agents import TurnAgents

Hooks = RunHooksBase[Any, Agent[Any]]


class Watcher(Hooks):
    """The run waits for a hook, so a response is stored before any of its tools starts."""

    def __init__(self, answer: Answer[list[Item]], agents: TurnAgents, apps: Hooks | None) -> None:
        self.speech = Speech(answer)
        self.run: RunResultStreaming | None = None
        self.ends_with_result = False
        self._answer = answer
        self._agents = agents
        self._apps = apps or Hooks()
        self._messages: dict[int | str, list[Item]] = {}  # a result is under its call's id
        self._storing = asyncio.Lock()  # tools end side by side, and the latest must be stored last
        # A run takes one set of hooks, so the app's are called from here.
        for name in dir(RunHooksBase):
            if name.startswith("on_") and name not in vars(Watcher):
                setattr(self, name, getattr(self._apps, name))

    @property
    def is_blocked(self) -> bool:
        """Whether an input guardrail has tripped.

        The run then lets its request finish, but none of that goes into the reply.
        """
        results = self.run.input_guardrail_results if self.run else ()
        return any(each.output.tripwire_triggered for each in results)

    async def on_llm_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse
    ) -> None:
        await self._apps.on_llm_end(context, agent, response)
        if self.is_blocked:
            return
        items = cast(list[Item], response.to_input_items())
        await self.speech.end_response(items)
        self.ends_with_result = False
        await self._keep({len(self._messages): items})
        said = OpenAiAgentsFormat().read(items)
        for call in said.calls if isinstance(said, Said) else ():
            if call.name not in self._agents.offered:
                await self._answer.parts.start_tool(call)

    async def on_tool_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], tool: Tool, result: object
    ) -> None:
        """The run lists a result only when all of its response's tools have ended."""
        await self._apps.on_tool_end(context, agent, tool, result)
        call = context.tool_call if isinstance(context, ToolContext) else None
        if call and call.type == "function_call":
            await self._keep_results([ItemHelpers.tool_call_output_item(call, result)])

    async def take_results(self, added: Iterable[RunItem]) -> None:
        """Record results as the model gets them.

        Those of handoffs and unknown tools come only this way.
        """
        kinds = ("tool_call_output_item", "handoff_output_item")
        await self._keep_results(each.to_input_item() for each in added if each.type in kinds)

    async def _keep_results(self, items: Iterable[Any]) -> None:
        results = {item["call_id"]: [item] for item in items if is_result(item)}
        new = [item for id, (item,) in results.items() if id not in self._messages]
        self.ends_with_result |= bool(new)
        await self._keep(results)
        for item in new:
            await self._answer.parts.end_tool(as_returned(item))

    async def _keep(self, messages: dict[int | str, list[Item]]) -> None:
        if any(self._messages.get(key) != message for key, message in messages.items()):
            self._messages |= messages
            async with self._storing:
                await self._answer.memory.keep(filter(None, list(self._messages.values())))
