"""One scripted model for all the adapters, which notes what it is asked in the same words.

Each has two server-side tools: `search`, which repeats its `query`, and `fail`, which raises.
"""

import asyncio
import json
import uuid
from collections import deque
from typing import Any, NamedTuple

import agents
from ag_ui import core as ag
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from openai.types import responses
from pydantic_ai import Agent
from pydantic_ai.models.function import DeltaThinkingPart, DeltaToolCall, FunctionModel

from tests.support.waiting import soon
from toolbridge.agent import langchain, openai_agents, pydantic_ai
from toolbridge.agent.ag_ui import AgUiRunner

agents.set_tracing_disabled(True)  # or the library sends every run to OpenAI


class Think(NamedTuple):
    text: str
    signature: str


class Use(NamedTuple):
    tool: str
    arguments: dict = {}  # noqa: RUF012
    id: str = "call_0"  # as some models do, always the same


HANG = object()


def search(query: str, times: int = 1) -> str:
    """Searches."""
    return query * times


def fail() -> str:
    """Fails."""
    raise OSError("The index is down")


class Model:
    """Plays one list for each request. `seen` and `tools` have what each request held."""

    def __init__(self, *answers):
        self.answers = deque(answers)
        self.seen, self.tools = [], []
        self._hangs = asyncio.Event()

    async def hangs(self):
        await soon(self._hangs.wait())

    async def play(self, seen, tools):
        self.seen.append(seen)
        self.tools.append(sorted({*tools} - {"search", "fail"}))
        for item in self.answers.popleft():
            if item is HANG:
                self._hangs.set()
                await asyncio.Event().wait()
            yield item


def with_pydantic_ai(model, **options):
    def line(part):
        match part.part_kind:
            case "thinking":
                return f"think {part.content} {part.signature}"
            case "tool-call":
                return f"call {part.tool_name}"
        kinds = {"user-prompt": "user", "tool-return": "result", "text": "text"}
        return f"{kinds[part.part_kind]} {part.content}"

    async def stream(messages, info):
        seen = [line(part) for message in messages for part in message.parts]
        at = 0
        async for item in model.play(seen, [tool.name for tool in info.function_tools]):
            at += 1
            if isinstance(item, Think):
                yield {at: DeltaThinkingPart(content=item.text, signature=item.signature)}
            elif isinstance(item, Use):
                yield {
                    at: DeltaToolCall(item.tool, json.dumps(item.arguments), tool_call_id=item.id)
                }
            else:
                yield item

    agent = Agent(FunctionModel(stream_function=stream), tools=[search, fail])
    return pydantic_ai.answer_with(agent, **options)


class ChatModel(BaseChatModel):
    model: Any
    _llm_type = "scripted"

    def bind_tools(self, tools, **_):
        return self.bind(names=[tool.name for tool in tools])

    def _generate(self, *_, **__):
        raise NotImplementedError

    async def _astream(self, messages, stop=None, run_manager=None, names=(), **_):
        def lines(message):
            for block in message.content_blocks:
                if block["type"] == "reasoning":
                    yield f"think {block['reasoning']} {block['extras']['signature']}"
                elif block["type"] == "tool_call":
                    yield f"call {block['name']}"
                elif block["type"] == "text":
                    kind = {"human": "user", "tool": "result"}.get(message.type, "text")
                    yield f"{kind} {block['text']}"

        at = 0
        async for item in self.model.play([x for each in messages for x in lines(each)], names):
            at += 1
            if isinstance(item, Think):
                extras = {"signature": item.signature}
                chunk = AIMessageChunk(
                    [{"type": "reasoning", "reasoning": item.text, "extras": extras}]
                )
            elif isinstance(item, Use):
                call = {"name": item.tool, "args": json.dumps(item.arguments), "id": item.id}
                chunk = AIMessageChunk([], tool_call_chunks=[call | {"index": at}])
            else:
                block = {"type": "text", "text": item} if isinstance(item, str) else item
                chunk = AIMessageChunk([block])
            yield ChatGenerationChunk(message=chunk)


def with_langgraph(model, **options):
    return langchain.answer_with(ChatModel(model=model), tools=[search, fail], **options)


class ResponsesModel(agents.Model):
    """The SDK fails a run that uses a call's id twice, so the ids repeat only in later turns."""

    def __init__(self, model):
        self.model = model

    async def get_response(self, *_, **__):
        raise NotImplementedError

    async def stream_response(self, instructions, input, settings, tools, *_, **__):
        seen, output = list(map(self.line, input)), []
        asked_at = max(at for at, item in enumerate(input) if item.get("role") == "user")
        async for item in self.model.play(seen, [tool.name for tool in tools]):
            id = uuid.uuid4().hex
            if isinstance(item, Think):
                summary = [{"type": "summary_text", "text": item.text}]
                made = {"summary": summary, "encrypted_content": item.signature}
                output.append(responses.ResponseReasoningItem(type="reasoning", id=id, **made))
            elif isinstance(item, Use):
                call_id = f"{item.id}_{len(input) - asked_at}_{len(output)}"
                made = {"name": item.tool, "arguments": json.dumps(item.arguments)}
                call = responses.ResponseFunctionToolCall
                output.append(call(type="function_call", call_id=call_id, **made))
            else:
                yield responses.ResponseTextDeltaEvent.model_construct(
                    type="response.output_text.delta", delta=item
                )
                content = [{"type": "output_text", "text": item, "annotations": []}]
                made = {"role": "assistant", "status": "completed", "content": content}
                output.append(responses.ResponseOutputMessage(type="message", id=id, **made))
        response = responses.Response.model_construct(id=uuid.uuid4().hex, output=output)
        yield responses.ResponseCompletedEvent.model_construct(
            type="response.completed", response=response
        )

    @staticmethod
    def line(item):
        match item.get("type"):
            case "reasoning":
                return f"think {item['summary'][0]['text']} {item['encrypted_content']}"
            case "function_call":
                return f"call {item['name']}"
            case "function_call_output":
                return f"result {item['output']}"
            case "message":
                return f"text {item['content'][0]['text']}"
        return f"{'user' if item['role'] == 'user' else 'text'} {item['content']}"


def with_openai_agents(model, **options):
    tools = [agents.function_tool(each, failure_error_function=None) for each in (search, fail)]
    agent = agents.Agent("helper", model=ResponsesModel(model), tools=tools)
    return openai_agents.answer_with(agent, **options)


def with_ag_ui(model, **options):
    def lines(message):
        if message.role == "reasoning":
            yield f"think {message.content} {message.encrypted_value}"
        elif message.content:
            kind = {"assistant": "text", "tool": "result"}.get(message.role, message.role)
            yield f"{kind} {message.content}"
        for call in getattr(message, "tool_calls", None) or ():
            yield f"call {call.function.name}"

    async def agent(input):
        seen = [line for message in input.messages for line in lines(message)]
        seen += [f"context {each.value}" for each in input.context]
        while True:  # it asks its model again, unless a call is left for the device
            id, uses = uuid.uuid4().hex, []
            async for item in model.play(seen, [tool.name for tool in input.tools]):
                if isinstance(item, Think):
                    yield ag.ReasoningMessageChunkEvent(message_id=f"r{id}", delta=item.text)
                    yield ag.ReasoningEncryptedValueEvent(
                        subtype="message", entity_id=f"r{id}", encrypted_value=item.signature
                    )
                elif isinstance(item, Use):
                    uses.append(item)
                    yield ag.ToolCallChunkEvent(
                        tool_call_id=item.id,
                        tool_call_name=item.tool,
                        parent_message_id=id,
                        delta=json.dumps(item.arguments),
                    )
                    yield ag.ToolCallEndEvent(tool_call_id=item.id)
                else:
                    yield ag.TextMessageChunkEvent(message_id=id, delta=item)
            own = [use for use in uses if use.tool in ("search", "fail")]
            for use in own:
                output = {"search": search, "fail": fail}[use.tool](**use.arguments)
                yield ag.ToolCallResultEvent(
                    message_id=uuid.uuid4().hex, tool_call_id=use.id, content=output
                )
            if not uses or own != uses:
                return

    return AgUiRunner(agent, **options)
