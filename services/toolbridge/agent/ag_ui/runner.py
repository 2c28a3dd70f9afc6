"""The runner: a loop's rounds as a turn's reply, and as one AG-UI run."""

import contextlib
from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from typing import Any

from ag_ui import core as ag

from toolbridge.agent.ag_ui.loop import COMPLETE_TASK, PROTOCOL_VERSION, Loop, PerRound, Plan
from toolbridge.agent.ag_ui.messages import AgUiFormat
from toolbridge.agent.ag_ui.page import page_of
from toolbridge.agent.ag_ui.progress import Progress
from toolbridge.agent.ag_ui.sources import RunFailed, Source, over_http
from toolbridge.agent.ag_ui.thread import Thread
from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.answering.options import TOOLS, Options, PageContext, Shown
from toolbridge.agent.answering.recall import history_for_model
from toolbridge.agent.turns.turn import Turn, TurnFailed
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.tool_rules import problem_with_tool
from toolbridge.protocol.tools import Tool

_TASK_PARAMETERS = {
    "type": "object",
    "properties": {"task": {"type": "string", "description": "What to do"}},
    "required": ["task"],
}


class AgUiRunner:
    """An agent for `run_agent`. `agent` is an AG-UI server's URL, or an async generator function.

    `tools` names the device tools that the agent may use; by default all of the turn's. Each of
    `delegates` is offered to it as a tool, under that runner's `name`, `description` and
    `parameters`. `max_turns` limits the rounds.
    """

    def __init__(
        self,
        agent: str | Source,
        *,
        instructions: str | PerRound[str | None] | None = None,
        tools: Collection[str] | PerRound[Collection[str] | None] | None = None,
        delegates: Sequence["AgUiRunner"] = (),
        max_turns: int = 10,
        headers: Mapping[str, str] | None = None,
        name: str = "agent",
        description: str = "",
        parameters: dict[str, Any] | None = None,
        page_context: PageContext = True,
        parts: Collection[Shown] = TOOLS,
        follow_up: bool = False,
        remember: bool = True,
    ) -> None:
        if max_turns < 1:
            raise SetupError(f"`max_turns` must be at least 1, not {max_turns}")
        tool = Tool(name=name, description=description, parameters=parameters or _TASK_PARAMETERS)
        if problem := problem_with_tool(tool, Limits()):
            raise SetupError(f"Runner {name!r} cannot be offered as a tool: {problem}")
        by_name = {delegate._plan.as_tool.name: delegate._plan for delegate in delegates}
        if len(by_name.keys() - {COMPLETE_TASK.name}) < len(delegates):
            raise SetupError("Give each of `delegates` a `name` of its own.")
        source = over_http(agent, headers or {}) if isinstance(agent, str) else agent
        options = Options(page_context, parts, follow_up, remember)
        self._plan: Plan = Plan(source, instructions, tools, by_name, max_turns, tool, options)

    async def __call__(self, turn: Turn) -> None:
        try:
            async with contextlib.aclosing(self._answer(turn)) as events:
                async for _ in events:
                    pass
        except RunFailed as failure:
            # Every member reads this, and the agent's own words can quote a tool's output.
            raise TurnFailed(failure.message) from None

    async def run(self, turn: Turn) -> AsyncGenerator[ag.BaseEvent, None]:
        """Answer a turn, and yield all of its rounds as the events of one AG-UI run."""
        try:
            async with contextlib.aclosing(self._answer(turn)) as events:
                async for event in events:
                    yield event
        except RunFailed as failure:
            yield ag.RunErrorEvent(message=failure.detail or failure.message, code=failure.code)

    async def _answer(self, turn: Turn) -> AsyncGenerator[ag.BaseEvent, None]:
        thread_id, run_id = turn.conversation_id, turn.reply_id
        yield ag.RunStartedEvent(
            thread_id=thread_id, run_id=run_id, protocol_version=PROTOCOL_VERSION
        )
        plan, format = self._plan, AgUiFormat()
        page = await page_of(turn, plan.options.page_context)
        thread = Thread(await history_for_model(turn, format))
        thread.state = page.state
        async with Answer(turn, format, plan.options) as answer:
            progress = Progress(answer, thread, plan.delegates)
            loop = Loop(plan, turn, thread_id, thread, page, progress=progress)
            async with contextlib.aclosing(loop.events()) as events:
                async for event in events:
                    await progress.take(event)
                    yield event
        yield ag.RunFinishedEvent(
            thread_id=thread_id,
            run_id=run_id,
            result={"maxTurnsReached": True} if loop.ran_out else None,
            outcome=ag.RunFinishedCancelledOutcome() if loop.was_cancelled else None,
        )
