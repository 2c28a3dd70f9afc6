"""Answers turns with an agent of the OpenAI Agents SDK."""

import contextlib
import dataclasses
import inspect
from collections.abc import AsyncGenerator, Collection, Mapping
from typing import Any, cast

import agents
from agents.run import CallModelData, ModelInputData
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
from toolbridge.agent.device_tools import DeviceTools
from toolbridge.agent.openai_agents.items import Item, OpenAiAgentsFormat
from toolbridge.agent.openai_agents.model_input import flattened, with_unique_call_ids
from toolbridge.agent.openai_agents.turn_agents import TurnAgents
from toolbridge.agent.openai_agents.watcher import Watcher
from toolbridge.agent.turns.runner import Agent
from toolbridge.agent.turns.turn import Turn, TurnFailed
from toolbridge.protocol.errors import Refused, SetupError

_OTHER_HISTORIES = (
    "session",
    "conversation_id",
    "previous_response_id",
    "auto_previous_response_id",
)


def answer_with(
    agent: agents.Agent[Any],
    *,
    per_turn: PerTurn | None = None,
    page_context: PageContext = True,
    parts: Collection[Shown] = TOOLS,
    follow_up: bool = False,
    remember: bool = True,
    **run_options: Any,
) -> Agent:
    """An agent for `run_agent`: it gets each turn's history and tools, and its text is streamed.

    `run_options` go to `Runner.run_streamed`, and so do those that `per_turn` returns, such as
    `context`. The agents that it hands off to get the device's tools too.
    """
    options = Options(page_context, parts, follow_up, remember)
    _check(run_options)

    async def answer_turn(turn: Turn) -> None:
        _check(given := {**run_options, **(await options_for(turn, per_turn))})
        async with Answer(turn, OpenAiAgentsFormat(), options) as answer:
            await _run(agent, answer, given)

    return answer_turn


def _check(run_options: Mapping[str, Any]) -> None:
    for name in _OTHER_HISTORIES:
        if run_options.get(name):
            raise SetupError(f"The conversation is the agent's history. Leave out `{name}`.")


async def _run(agent: agents.Agent[Any], answer: Answer[list[Item]], given: dict[str, Any]) -> None:
    device = DeviceTools(answer.turn, follow_up=answer.options.follow_up)
    device.on_call = answer.memory.link
    copies = TurnAgents(device)
    watcher = Watcher(answer, copies, given.pop("hooks", None))
    config = given.pop("run_config", None) or {}
    config = agents.RunConfig(**config) if isinstance(config, dict) else config

    async def before_request(data: CallModelData[Any]) -> ModelInputData:
        await watcher.take_results(run.new_items)
        request = data.model_data
        request.input = cast(Any, with_unique_call_ids(cast(list[Item], request.input)))
        if not config.call_model_input_filter:
            return request
        filtered = config.call_model_input_filter(data)
        return await filtered if inspect.isawaitable(filtered) else filtered

    run = watcher.run = agents.Runner.run_streamed(
        copies.copy_of(agent),
        cast(Any, flattened(await answer.history())),
        hooks=watcher,
        run_config=dataclasses.replace(
            config,
            call_model_input_filter=before_request,
            # The history names tools that went away with a page or a device.
            tool_not_found_behavior="return_error_to_model",
        ),
        **given,
    )
    await _stream(run, watcher)
    await watcher.take_results(run.new_items)
    if run.interruptions:
        raise TurnFailed("The agent asked for an approval that a turn cannot give.")
    if watcher.ends_with_result and (output := run.final_output) is not None:
        # A tool or an error handler gave the answer, so it was not streamed.
        await answer.say(output if isinstance(output, str) else to_json(output).decode())


async def _stream(run: agents.RunResultStreaming, watcher: Watcher) -> None:
    events = cast(AsyncGenerator[agents.StreamEvent], run.stream_events())
    async with contextlib.aclosing(events):
        try:
            async for event in events:
                if event.type == "raw_response_event" and not watcher.is_blocked:
                    await watcher.speech.take_event(event.data)
        except BaseException as error:
            run.cancel()  # closing the events would only wait for the run
            is_wrapped = isinstance(error, agents.UserError)  # as a tool's exception is
            if is_wrapped and isinstance(error.__cause__, Refused | TurnFailed):
                raise error.__cause__ from None
            raise
