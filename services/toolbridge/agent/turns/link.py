"""Carries a turn's requests over a Bridge, to `core` or to a backend, and through outages."""

from collections.abc import Awaitable, Callable
from types import NoneType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from toolbridge.agent.bridge import Bridge
from toolbridge.agent.transports.redis import RedisTransport
from toolbridge.core.conversations import turns
from toolbridge.core.hub import Hub
from toolbridge.protocol.calls import Call
from toolbridge.protocol.turns import (
    EndTurn,
    History,
    HoldTurn,
    OnTurn,
    TakenTurns,
    TakeTurns,
    TurnCall,
    WriteText,
)

if TYPE_CHECKING:
    from toolbridge.agent.transports.http import HttpTransport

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

    async def write(self, request: WriteText) -> None:
        await self._ask("write", turns.write_text, request, NoneType)

    async def call(self, request: TurnCall) -> Call:
        return await self._ask("call", turns.call_in_turn, request, Call)

    async def end(self, request: EndTurn) -> None:
        await self._ask("end", turns.end_turn, request, NoneType)

    async def _ask(
        self, route: str, in_core: Callable[[Hub, Any], Awaitable[T]], request: object, shape: Any
    ) -> T:
        transport = self.bridge._transport
        if isinstance(transport, RedisTransport):
            return await self.bridge._retrying(in_core, transport.hub, request)
        send: Callable[..., Awaitable[T]] = cast("HttpTransport", transport).request
        return await self.bridge._retrying(send, "POST", f"/v1/turns/{route}", shape, request)
