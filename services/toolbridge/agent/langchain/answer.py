"""Answers turns with a LangGraph graph.

`device_tools` needs only langchain-core, so the other packages are imported where they are used.
"""

import inspect
from collections.abc import Callable, Collection
from typing import Any, Unpack

from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.answering.options import (
    TOOLS,
    Options,
    PageContext,
    PerTurn,
    Shown,
    options_for,
)
from toolbridge.agent.device_tools import Target
from toolbridge.agent.langchain.current import answering
from toolbridge.agent.langchain.messages import LangChainFormat
from toolbridge.agent.langchain.tools import tools_of
from toolbridge.agent.turns.runner import Agent
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.installation import needs_extra


def device_middleware(**target: Unpack[Target]) -> Any:
    """For `create_agent`: offers the current turn's device tools. Outside a turn it offers none."""
    with needs_extra("langgraph"):
        from toolbridge.agent.langchain.middleware import DeviceMiddleware
    return DeviceMiddleware(target)


def answer_with(
    agent: str | Runnable[Any, Any] | Callable[[list[BaseTool]], Any],
    *,
    per_turn: PerTurn | None = None,
    page_context: PageContext = True,
    parts: Collection[Shown] = TOOLS,
    follow_up: bool = False,
    remember: bool = True,
    **agent_options: Any,
) -> Agent:
    """An agent for `run_agent`: it gets each turn's history and tools, and its text is streamed.

    `agent` is a chat model or its name, with `agent_options` for `create_agent`; a compiled graph;
    or a function that builds one from the turn's device tools. `per_turn` returns options for the
    graph's `astream`, such as `context`, `config`, and `input` for more of the state.
    """
    with needs_extra("langgraph"):
        from langchain.agents import create_agent
        from langgraph.pregel import Pregel

        from toolbridge.agent.langchain.graph_run import run_graph

    options = Options(page_context, parts, follow_up, remember)
    if isinstance(agent, str | BaseChatModel):
        # It comes first, so that the app's middleware sees the device's tools too.
        middleware = [device_middleware(), *agent_options.pop("middleware", ())]
        agent = create_agent(agent, middleware=middleware, **agent_options)
    elif not (isinstance(agent, Pregel) or callable(agent)):
        raise SetupError("Pass a chat model, a compiled graph, or a function that builds one.")
    elif agent_options:
        raise SetupError(f"`{min(agent_options)}` is for `create_agent`, so it needs a chat model.")

    async def graph_for(turn: Turn) -> Any:
        if isinstance(agent, Runnable):
            return agent
        built = agent(await tools_of(turn, {}, refresh=False))
        return await built if inspect.isawaitable(built) else built

    async def answer_turn(turn: Turn) -> None:
        async with Answer(turn, LangChainFormat(), options) as answer:
            token = answering.set(answer)
            try:
                await run_graph(await graph_for(turn), answer, await options_for(turn, per_turn))
            finally:
                answering.reset(token)

    return answer_turn
