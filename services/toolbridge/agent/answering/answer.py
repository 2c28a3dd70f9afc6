"""One adapter's answer to one turn: the history it reads, and all that it writes."""

import contextlib
from types import TracebackType
from typing import Generic, Self

from toolbridge.agent.answering.formats import Format, M
from toolbridge.agent.answering.memory import Memory
from toolbridge.agent.answering.notes import context_for_model
from toolbridge.agent.answering.options import Options
from toolbridge.agent.answering.paragraphs import Paragraphs
from toolbridge.agent.answering.parts import Parts
from toolbridge.agent.answering.recall import history_for_model
from toolbridge.agent.turns.turn import Turn
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.tool_names import aliases_of


class Answer(Generic[M]):
    def __init__(self, turn: Turn, format: Format[M], options: Options) -> None:
        self.turn = turn
        self.options = options
        self.paragraphs = Paragraphs(turn)
        self.parts = Parts(turn, options.parts)
        self.memory = Memory(turn, format, is_on=options.remember)
        self._format = format

    async def history(self) -> list[M]:
        context = await context_for_model(self.turn, self.options.page_context)
        return await history_for_model(self.turn, self._format, context)

    async def say(self, text: str) -> None:
        if text:
            await self.parts.end_reasoning()
            await self.paragraphs.say(text)

    def is_device_tool(self, name: str) -> bool:
        """Whether a name is a device tool's. Such a tool's calls show as steps, not as parts."""
        aliases = aliases_of(tool.name for tool in self.turn.tools)
        return name in aliases or name in aliases.values()

    async def __aenter__(self) -> Self:
        if not await self.turn.bridge._has_level_2():  # it has neither parts nor private data
            self.parts.shown.clear()
            self.memory.is_on = False
        return self

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        if error is None:
            await self.parts.close()
        elif isinstance(error, Exception):  # a cancelled turn can write nothing more
            with contextlib.suppress(Refused):
                await self.parts.close()
