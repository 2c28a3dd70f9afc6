"""Sends a turn's requests through a Bridge, to `core` or to a backend, and retries in outages."""

from collections.abc import Awaitable, Callable
from types import NoneType
from typing import Any, TypeVar

from toolbridge.agent.bridge import Bridge
from toolbridge.core.conversations import turns
from toolbridge.core.hub import Hub
from toolbridge.protocol.api import ToolList
from toolbridge.protocol.calls import Call
from toolbridge.protocol.turns import (
    EmitPart,
    EndTurn,
    History,
    HoldTurn,
    OnTurn,
    Remember,
    TakenTurns,
    TakeTurns,
    TurnCall,
    WriteText,
)

T = TypeVar("T")


class TurnLink:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    async def take(self, request: TakeTurns) -> TakenTurns:
        return await self._ask("take", turns.take_turns, request, TakenTurns)

    async def hold(self, request: HoldTurn) -> None:
        await self._ask("hold", turns.hold_turn, request, NoneType)

    async def history(self, request: OnTurn) -> History:
        return await self._ask("history", turns.read_history, request, History)

    async def tools(self, request: OnTurn) -> ToolList:
        return await self._ask("tools", turns.list_tools, request, ToolList)

    async def write(self, request: WriteText) -> None:
        await self._ask("write", turns.write_text, request, NoneType)

    async def emit(self, request: EmitPart) -> None:
        await self._ask("emit", turns.emit_part, request, NoneType)

    async def remember(self, request: Remember) -> None:
        await self._ask("remember", turns.remember, request, NoneType)

    async def call(self, request: TurnCall) -> Call:
        return await self._ask("call", turns.call_in_turn, request, Call)

    async def end(self, request: EndTurn) -> None:
        await self._ask("end", turns.end_turn, request, NoneType)

    def _ask(
        self, route: str, in_core: Callable[[Hub, Any], Awaitable[T]], request: object, shape: Any
    ) -> Awaitable[T]:
        path = f"/v1/turns/{route}"
        return self.bridge._ask(lambda hub: in_core(hub, request), "POST", path, shape, request)
