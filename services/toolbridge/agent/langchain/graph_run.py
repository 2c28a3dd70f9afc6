"""Runs a graph for one turn, and turns what it streams into the reply."""

import contextlib
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

from langchain_core.messages import (
    AIMessage,
    AIMessageChunk,
    BaseMessage,
    RemoveMessage,
    ToolMessage,
    convert_to_messages,
    message_chunk_to_message,
)
from langgraph.graph.message import REMOVE_ALL_MESSAGES
from pydantic_core import to_json

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.answering.formats import Asked, Returned
from toolbridge.agent.langchain.messages import LangChainFormat
from toolbridge.agent.turns.turn import TurnFailed


async def run_graph(graph: Any, answer: Answer[BaseMessage], given: Mapping[str, Any]) -> None:
    turn, options, messages = answer.turn, dict(given), await answer.history()
    watcher, config = _Watcher(answer, messages), dict(options.pop("config", None) or {})
    if graph.checkpointer:
        # The rest of the state may hold outputs, so each member has a thread of their own. Its
        # messages are replaced: it knows nothing of other members, late results or a regeneration.
        thread_id = blake2b(to_json((turn.conversation_id, turn.user_id)), digest_size=16)
        config["configurable"] = {"thread_id": thread_id.hexdigest()} | config.get(
            "configurable", {}
        )
        messages = [RemoveMessage(REMOVE_ALL_MESSAGES), *messages]
    input = {**options.pop("input", {}), "messages": messages}
    modes, state, is_interrupted = ["messages", "values", "updates"], {}, False
    stream = graph.astream(input, config, stream_mode=modes, subgraphs=True, **options)
    async with contextlib.aclosing(stream):
        async for subgraph, mode, data in stream:
            if mode == "messages":
                await watcher.take_text(*data)
            elif mode == "updates":
                is_interrupted = is_interrupted or "__interrupt__" in data
            elif not subgraph:
                state = data
                await watcher.take_messages(convert_to_messages(state.get("messages", ())))
    if is_interrupted:
        raise TurnFailed("The agent asked for input that a turn cannot give.")
    await watcher.finish(state.get("structured_response"))


class _Watcher:
    def __init__(self, answer: Answer[BaseMessage], history: list[BaseMessage]) -> None:
        self._answer = answer
        self._earlier = {message.id for message in history}
        self._added: dict[object, BaseMessage] = {}
        self._speaking: str | None = None  # the node whose message is being streamed
        self._streamed: set[str | None] = set()
        self._said_in_step = ""

    async def take_text(self, message: BaseMessage, metadata: dict[str, Any]) -> None:
        answer, node = self._answer, metadata.get("langgraph_checkpoint_ns", "")
        # A model that a tool or a middleware asks is not speaking to the person.
        is_aside = "|tools:" in f"|{node}" or "lc_internal_call" in metadata
        if is_aside or not isinstance(message, AIMessage) or message.id in self._earlier:
            return
        self._streamed.add(message.id)
        is_whole = not isinstance(message, AIMessageChunk)
        if is_whole and message.text and message.text in self._said_in_step:
            return  # a node has put its model's words into a message of its own
        if node != self._speaking:
            answer.paragraphs.start()
        for block in message.content_blocks:
            if block["type"] == "reasoning":
                await answer.parts.reason(block.get("reasoning", ""))
            elif block["type"] == "text":
                self._said_in_step += block["text"]
                await answer.say(block["text"])
        has_ended = is_whole or getattr(message, "chunk_position", None) == "last"
        self._speaking = None if has_ended else node
        if has_ended:
            await answer.parts.end_reasoning()

    async def take_messages(self, messages: list[BaseMessage]) -> None:
        """What is new follows all that is known. A summary, which goes before it, is not."""
        keyed = {message.id or at: message for at, message in enumerate(messages)}
        added: dict[object, BaseMessage] = {}
        for key, message in keyed.items():
            if key in self._added:
                self._added[key] = message  # a middleware may have rewritten it
            if key in self._added or key in self._earlier:
                added.clear()
            elif message.type != "system":  # each turn states its own
                added[key] = message
        self._added |= added
        for message in added.values():
            if message.id not in self._streamed:  # as when a node returns a tuple or a dict
                await self.take_text(message_chunk_to_message(message), {})
        self._said_in_step = ""
        await self._answer.memory.keep(self._added.values())
        for message in added.values():
            await self._show_calls(message)

    async def finish(self, structured: object) -> None:
        """Add a structured response to the reply if it came as a tool call, not as text."""
        last = next(reversed(self._added.values()), None)
        if structured is not None and isinstance(last, ToolMessage):
            self._answer.paragraphs.start()
            await self._answer.say(to_json(structured).decode())
            await self._answer.memory.keep(self._added.values())

    async def _show_calls(self, message: BaseMessage) -> None:
        parts, read = self._answer.parts, LangChainFormat().read(message)
        if isinstance(read, Returned):
            return await parts.end_tool(read)
        for block in message.content_blocks:  # the tools that the provider ran
            if block["type"] == "server_tool_call":
                await parts.start_tool(Asked(block["id"], block["name"], block.get("args")))
            elif block["type"] == "server_tool_result":
                output = to_json(block.get("output"), fallback=str).decode()
                is_error = block.get("status") == "error"
                await parts.end_tool(Returned(block["tool_call_id"], output, is_error, False))
        for call in read.calls:
            if not self._answer.is_device_tool(call.name):
                await parts.start_tool(call)
        return None
