"""A person's device tools as LangChain tools."""

import asyncio
import os
from collections import Counter, OrderedDict
from hashlib import blake2b
from typing import Any, NamedTuple, Unpack

import msgspec
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, ToolException

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.device_tools import DeviceTools, Target
from toolbridge.agent.langchain.current import answering
from toolbridge.agent.langchain.messages import content_of
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.tool_formats import description_for_model, parameters_for_model

_REMEMBERED_NODE_RUNS = 1024
_MAX_KEY_CHARS = 256


async def device_tools(source: Bridge | Turn, **target: Unpack[Target]) -> list[BaseTool]:
    """The tools of a turn's sender, or with a Bridge those that `user_id` has now."""
    return await tools_of(source, target, refresh=True)


async def tools_of(source: Bridge | Turn, target: Target, *, refresh: bool) -> list[BaseTool]:
    if (answer := answering.get()) and answer.turn is source:
        device = DeviceTools(source, **(Target(follow_up=answer.options.follow_up) | target))
        device.on_call = answer.memory.link
    else:
        device = DeviceTools(source, **target)
    return [
        _DeviceTool(
            name=alias,
            real_name=tool.name,
            description=description_for_model(tool),
            args_schema=parameters_for_model(tool),
            handle_tool_error=True,
            device=device,
            loop=asyncio.get_running_loop(),
        )
        for alias, tool in (await device.list(refresh=refresh)).items()
    ]


class _DeviceTool(BaseTool):
    real_name: str
    device: DeviceTools
    loop: asyncio.AbstractEventLoop

    def _to_args_and_kwargs(
        self, tool_input: str | dict[str, Any], tool_call_id: str | None
    ) -> tuple[tuple[str, ...], dict[str, Any]]:
        # As keywords, arguments named `config` or `run_manager` would vanish, and so would the id.
        return (), {"arguments": tool_input, "tool_call_id": tool_call_id}

    async def _arun(
        self, arguments: str | dict[str, Any], tool_call_id: str | None, config: RunnableConfig
    ) -> str | list[Any]:
        graph = config.get("configurable", {})
        key = _key_of(graph, tool_call_id, self.real_name, arguments)
        # A graph with a thread can be interrupted in one turn and resumed in the next,
        # unless `answer_with` runs it, which starts it anew each time.
        can_resume = graph.get("thread_id") is not None and not self.device.on_call
        observation = await self.device.run(
            self.real_name, arguments, key, model_id=tool_call_id, outlives_turn=can_resume
        )
        if observation.is_error:
            raise ToolException(observation.text)
        return content_of(observation)

    def _run(
        self, arguments: str | dict[str, Any], tool_call_id: str | None, config: RunnableConfig
    ) -> str | list[Any]:
        """Synchronous nodes run on other threads, from where the Bridge's loop can do the work."""
        if _is_on(self.loop) or not self.loop.is_running():
            raise SetupError("Device tools need their Bridge's event loop. Use `ainvoke`.")
        running = self._arun(arguments, tool_call_id, config)
        return asyncio.run_coroutine_threadsafe(running, self.loop).result()


def _is_on(loop: asyncio.AbstractEventLoop) -> bool:
    try:
        return asyncio.get_running_loop() is loop
    except RuntimeError:
        return False


def _key_of(graph: dict[str, Any], tool_call_id: str | None, tool: str, arguments: object) -> str:
    """Names a call so that a node which runs again from its top makes the same call again.

    Some models give every call the same id. What is unique is `checkpoint_ns`, which names one step
    of one node, and a node's nth like call is the same one in each run of that step.
    """
    thread, node = graph.get("thread_id"), graph.get("checkpoint_ns")
    if not node:
        return os.urandom(16).hex()
    asked = (tool, arguments, tool_call_id) if tool_call_id else (tool, arguments)
    what = msgspec.json.encode(asked, order="sorted", enc_hook=repr)
    digest = blake2b(what, digest_size=8).hexdigest()
    made = _calls_made_by(node, graph)
    made[digest] += 1
    key = f"{thread}:{node}:{digest}:{made[digest]}"
    return key if len(key) <= _MAX_KEY_CHARS else blake2b(key.encode()).hexdigest()


class _NodeRun(NamedTuple):
    """Each run of a node has a new scratchpad, except a retry, which has a new `attempt`."""

    scratchpad: object
    attempt: int
    calls: Counter[str]


_node_runs: OrderedDict[str, _NodeRun] = OrderedDict()


def _calls_made_by(node: str, graph: dict[str, Any]) -> Counter[str]:
    execution = getattr(graph.get("__pregel_runtime"), "execution_info", None)
    run = _NodeRun(
        graph.get("__pregel_scratchpad"), getattr(execution, "node_attempt", 1), Counter()
    )
    known = _node_runs.pop(node, run)
    is_same = known.scratchpad is run.scratchpad and known.attempt == run.attempt
    _node_runs[node] = run = known if is_same else run
    if len(_node_runs) > _REMEMBERED_NODE_RUNS:
        _node_runs.popitem(last=False)
    return run.calls
