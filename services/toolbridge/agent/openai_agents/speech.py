"""Writes a model's text, reasoning and hosted tool calls into the reply."""

import asyncio
from collections import Counter

from agents.items import TResponseStreamEvent

from toolbridge.agent.answering.answer import Answer
from toolbridge.agent.openai_agents.items import Item, as_asked, as_returned, is_call, text_of


class Speech:
    """A run does not wait for whoever reads its events, so they can be behind.

    When a response ends, the rest of it is written at once and its late events are passed over.
    That puts its text before its calls, and loses none if the run then fails.
    """

    def __init__(self, answer: Answer[list[Item]]) -> None:
        self._answer = answer
        self._lock = asyncio.Lock()
        self._responses_behind = 0
        self._streamed: Counter[str] = Counter()  # this response's characters, by type of item
        self._hosted_calls: set[str] = set()

    async def take_event(self, event: TResponseStreamEvent) -> None:
        async with self._lock:
            if event.type in ("response.completed", "response.incomplete"):
                self._responses_behind -= 1
            elif self._responses_behind <= 0:
                await self._stream(event)

    async def end_response(self, items: list[Item]) -> None:
        async with self._lock:
            self._responses_behind += 1
            for item in items:
                if (kind := item["type"]) in ("message", "reasoning"):
                    text = text_of([*(item.get("summary") or ()), *(item.get("content") or ())])
                    rest = text[self._streamed[kind] :]
                    self._streamed[kind] = max(0, self._streamed[kind] - len(text))
                    if not rest:
                        continue
                    await self._write(kind, rest)
                await self._end_item(item)
            self._streamed.clear()
            await self._end_item({"type": "message"})

    async def _stream(self, event: TResponseStreamEvent) -> None:
        if event.type == "response.output_text.delta":
            kind = "message"
        elif event.type in (
            "response.reasoning_summary_text.delta",
            "response.reasoning_text.delta",
        ):
            kind = "reasoning"
        else:
            if event.type == "response.output_item.done":
                await self._end_item(event.item.model_dump(exclude_unset=True))
            elif event.type == "response.reasoning_summary_part.done":
                await self._answer.parts.end_reasoning()
            return
        self._streamed[kind] += len(event.delta)
        await self._write(kind, event.delta)

    async def _write(self, kind: str, text: str) -> None:
        await (self._answer.say if kind == "message" else self._answer.parts.reason)(text)

    async def _end_item(self, item: Item) -> None:
        parts = self._answer.parts
        await parts.end_reasoning()
        if item["type"] == "message":
            self._answer.paragraphs.start()
        is_hosted = item["type"].endswith("_call") and not is_call(item)
        if is_hosted and (call := as_asked(item)).id not in self._hosted_calls:
            self._hosted_calls.add(call.id)
            await parts.start_tool(call)
            await parts.end_tool(as_returned(item))
