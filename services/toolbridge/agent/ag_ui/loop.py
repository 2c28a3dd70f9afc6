"""The loop: ask the agent for a round, run the calls that it left open, and ask again."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ag_ui import core as ag
from msgspec import Raw

from toolbridge.agent.ag_ui.ids import new_id
from toolbridge.agent.ag_ui.messages import as_result, as_tool
from toolbridge.agent.ag_ui.page import Page, page_of
from toolbridge.agent.ag_ui.progress import Progress
from toolbridge.agent.ag_ui.round import Round
from toolbridge.agent.ag_ui.sources import RunFailed, Source, events_from
from toolbridge.agent.ag_ui.thread import INSTRUCTIONS_ID, Thread
from toolbridge.agent.answering.options import Options, resolve
from toolbridge.agent.device_tools import DeviceTools
from toolbridge.agent.observations import Observation, observe
from toolbridge.agent.offering import offered
from toolbridge.agent.turns.turn import Turn
from toolbridge.core.calls.admission import read_arguments
from toolbridge.core.tools.toolbox import several
from toolbridge.core.tools.validation import examine
from toolbridge.protocol.calls import CallRequest
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode, to_value
from toolbridge.protocol.schema_compiler import compile_schema
from toolbridge.protocol.tools import Tool
from toolbridge.runtime.causes import describe, leaves_of
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import cancel_tasks

PROTOCOL_VERSION = "1.0"

T = TypeVar("T")
# An option as a function of the turn, sync or async, that is asked before each round.
PerRound = Callable[[Turn], T | Awaitable[T]]

COMPLETE_TASK = Tool(
    name="complete_task",
    description="Call this once your task is done, or cannot be done. It ends your work.",
    parameters={
        "type": "object",
        "properties": {"result": {"description": "What to report to whoever gave you the task"}},
    },
)


@dataclass(frozen=True)
class Plan:
    """A runner's configuration."""

    source: Source
    instructions: str | PerRound[str | None] | None
    tools: Collection[str] | PerRound[Collection[str] | None] | None
    delegates: Mapping[str, "Plan"]
    max_turns: int
    as_tool: Tool
    options: Options


class Loop:
    """The rounds of one runner in one turn.

    With a `task` it works for another runner, and has no `progress` of its own to show.
    """

    def __init__(
        self,
        plan: Plan,
        turn: Turn,
        thread_id: str,
        thread: Thread,
        page: Page,
        *,
        progress: Progress | None = None,
        task: dict[str, Any] | None = None,
    ) -> None:
        self.ran_out = False
        self.was_cancelled = False
        self.report: str | None = None  # what was given to `complete_task`
        self._plan = plan
        self._turn = turn
        self._thread_id = thread_id
        self._thread = thread
        self._page = page
        self._progress = progress
        self._task = task
        self._device = DeviceTools(turn, follow_up=plan.options.follow_up)
        self._device.on_call = progress.link if progress else None
        self._tools: dict[str, Tool] = {}

    async def events(self) -> AsyncGenerator[ag.BaseEvent, None]:
        """Run the rounds and yield their events.

        Raises `RunFailed`, or `Refused` if the turn is no longer this process's.
        """
        for number in range(self._plan.max_turns):
            round = Round(self._thread)
            async with contextlib.aclosing(self._ask(round, is_first=not number)) as events:
                async for event in events:
                    yield event
            self.was_cancelled = round.was_cancelled
            if self._progress:
                await self._progress.end_round(will_run_calls=not round.was_cancelled)
            if round.was_cancelled or not (calls := self._thread.unresolved()):
                return
            running = [asyncio.create_task(self._observe(call)) for call in calls]
            try:
                for call, observation in zip(calls, running, strict=True):
                    result = as_result(call.id, await observation)
                    self._thread.results[call.id] = result
                    yield ag.ToolCallResultEvent(
                        message_id=result.id, tool_call_id=call.id, content=result.content
                    )
            finally:
                await cancel_tasks(running)
            if self.report is not None:
                return
        self.ran_out = True
        log.warning("max_turns_reached", reply_id=self._turn.reply_id)

    async def _ask(self, round: Round, *, is_first: bool) -> AsyncGenerator[ag.BaseEvent, None]:
        if not is_first:
            await self._turn.refresh_tools()
        try:
            input = await self._input()
            async with contextlib.aclosing(events_from(self._plan.source, input)) as events:
                async for event in events:
                    for regular in round.take(event):
                        yield regular
                    if round.has_finished:
                        break
            for regular in round.close():
                yield regular
        except RunFailed as failure:
            log.warning("agent_failed", reply_id=self._turn.reply_id, cause=failure.message)
            raise
        except Exception as error:
            log.exception("agent_failed", reply_id=self._turn.reply_id)
            message = f"The agent failed ({type(leaves_of(error)[0]).__name__})."
            raise RunFailed("agent_error", message, describe(error)) from None

    async def _input(self) -> ag.RunAgentInput:
        plan = self._plan
        names = await resolve(plan.tools, self._turn)
        names = None if names is None else several(names)
        tools = [tool for tool in self._turn.tools if names is None or tool.name in names]
        # These come last, so that a device's tool cannot take their names.
        tools += [delegate.as_tool for delegate in plan.delegates.values()]
        tools += [] if self._task is None else [COMPLETE_TASK]
        self._tools = offered(tools)
        instructions = await resolve(plan.instructions, self._turn)
        system = (
            [ag.SystemMessage(id=INSTRUCTIONS_ID, content=instructions)] if instructions else []
        )
        return ag.RunAgentInput(
            thread_id=self._thread_id,
            run_id=new_id(),
            protocol_version=PROTOCOL_VERSION,
            state=self._thread.state,
            messages=[*system, *self._thread.for_agent()],
            tools=[as_tool(name, tool) for name, tool in self._tools.items()],
            context=self._page.context,
            forwarded_props=self._page.forwarded_props if self._task is None else self._task,
        )

    async def _observe(self, call: ag.ToolCall) -> Observation:
        name, arguments = call.function.name, call.function.arguments
        try:
            by_real_name = {tool.name: tool for tool in self._tools.values()}
            if not (tool := by_real_name.get(name) or self._tools.get(name)):
                listed = ", ".join(self._tools) or "none"
                raise Refused("unknown_tool", f"There is no tool {name!r}. The tools: {listed}.")
            if tool is COMPLETE_TASK:
                return self._complete(_checked(COMPLETE_TASK, arguments))
            if child := self._plan.delegates.get(tool.name):
                return await self._delegate(child, _checked(child.as_tool, arguments))
            model_id = self._thread.call_ids.as_given(call.id)
            return await self._device.run(tool.name, arguments, call.id, model_id=model_id)
        except Refused as refusal:
            if refusal.code == "not_claimed":
                raise
            return observe(refusal)

    def _complete(self, arguments: dict[str, Any]) -> Observation:
        result = arguments.get("result", arguments)
        self.report = result if isinstance(result, str) else encode(result).decode()
        return Observation("Reported.")

    async def _delegate(self, child: Plan, task: dict[str, Any]) -> Observation:
        """Run a delegate in an AG-UI thread of its own, and return only its report."""
        request = ag.UserMessage(id=new_id(), content=encode(task).decode())
        page = await page_of(self._turn, child.options.page_context)
        loop = Loop(child, self._turn, new_id(), Thread([request]), page, task=task)
        cause = "It stopped without calling complete_task."
        try:
            async with contextlib.aclosing(loop.events()) as events:
                async for _ in events:
                    pass
        except RunFailed as failure:
            cause = failure.message
        if loop.report is not None:
            return Observation(loop.report)
        text = f"Error (tool_error): The task was not completed. {cause} Its tools may have run."
        return Observation(text, is_error=True)


def _checked(tool: Tool, arguments: str) -> dict[str, Any]:
    """Check the arguments of a tool that runs here, as admission does for a device's tool."""
    request = CallRequest(user_id="", tool=tool.name, arguments=Raw(encode(arguments)))
    payload, value = read_arguments(request, Limits())
    problem, repaired = examine(compile_schema(tool.parameters), payload, "admit")
    if problem:
        raise Refused("invalid_arguments", f"Invalid arguments for {tool.name}: {problem}")
    return to_value(repaired) if repaired else value
