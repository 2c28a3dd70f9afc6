"""Offers a `create_agent` graph the device's tools as they are before each model request."""

from collections.abc import Awaitable, Callable
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ToolCallRequest
from langchain_core.tools import BaseTool

from toolbridge.agent.device_tools import Target
from toolbridge.agent.langchain.current import answering
from toolbridge.agent.langchain.tools import tools_of


class DeviceMiddleware(AgentMiddleware[Any, Any]):
    """Adds the device's tools to each model request.

    The agent's own tools keep their names, so that no device can stand in for one.
    """

    def __init__(self, target: Target) -> None:
        self._target = target

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[Any]]
    ) -> Any:
        own = [t.name if isinstance(t, BaseTool) else t.get("name") for t in request.tools]
        tools = [tool for tool in await self._tools(refresh=True) if tool.name not in own]
        return await handler(request.override(tools=[*request.tools, *tools]))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        if request.tool is None:
            for tool in await self._tools(refresh=False):
                if tool.name == request.tool_call["name"]:
                    return await handler(request.override(tool=tool))
        return await handler(request)

    async def _tools(self, *, refresh: bool) -> list[BaseTool]:
        answer = answering.get()
        return await tools_of(answer.turn, self._target, refresh=refresh) if answer else []
