"""Copies of an agent and of those that it hands off to, which have one turn's device tools."""

import copy
from typing import Any

from agents import Agent, Handoff, RunContextWrapper, Tool

from toolbridge.agent.device_tools import DeviceTools
from toolbridge.agent.openai_agents.tools import function_tool


class TurnAgents:
    """The app's agents serve many turns at a time, so they are never changed."""

    def __init__(self, device: DeviceTools) -> None:
        self._device = device
        self._copies: dict[int, tuple[Agent[Any], Agent[Any]]] = {}  # holding one keeps its id
        self.offered: set[str] = set()  # the device's tools in the latest request

    def copy_of(self, agent: Agent[Any]) -> Agent[Any]:
        if id(agent) not in self._copies:
            clone = agent.clone()
            self._copies[id(agent)] = self._copies[id(clone)] = agent, clone  # handoffs may loop
            clone.handoffs = list(map(self._handoff, agent.handoffs))
            self._add_device_tools(clone)
        return self._copies[id(agent)][1]

    def _add_device_tools(self, agent: Agent[Any]) -> None:
        own_tools = agent.get_all_tools

        async def all_tools(run_context: RunContextWrapper[Any]) -> list[Tool]:
            own = await own_tools(run_context)
            # No device may stand in for a tool of the agent, even for one that is switched off.
            taken = {tool.name for tool in (*own, *agent.tools)} | {
                each.tool_name if isinstance(each, Handoff) else Handoff.default_tool_name(each)
                for each in agent.handoffs
            }
            tools = {k: tool for k, tool in (await self._device.list()).items() if k not in taken}
            self.offered = set(tools)
            return [*own, *(function_tool(self._device, *each) for each in tools.items())]

        # The SDK calls it before each request to the model.
        agent.get_all_tools = all_tools  # type: ignore[method-assign]

    def _handoff(self, to: Agent[Any] | Handoff[Any, Any]) -> Agent[Any] | Handoff[Any, Any]:
        if not isinstance(to, Handoff):
            return self.copy_of(to)

        async def invoke(context: RunContextWrapper[Any], arguments: str) -> Agent[Any]:
            return self.copy_of(await to.on_invoke_handoff(context, arguments))

        handoff = copy.copy(to)
        handoff.on_invoke_handoff = invoke
        return handoff
