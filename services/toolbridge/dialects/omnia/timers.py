"""The timers that end a call whose client stays silent. They outlive the client's socket."""

import asyncio
import contextlib

from toolbridge.core.hub import Hub
from toolbridge.dialects.omnia.settings import OmniaSettings
from toolbridge.dialects.outages import through_outage
from toolbridge.ledger.calls import agent_side
from toolbridge.protocol.calls import CallError
from toolbridge.protocol.errors import Refused

_NO_ACK = "client did not acknowledge tool call within timeout"
_DISCONNECTED = "client disconnected"


def _as_go_duration(seconds: float) -> str:
    if seconds < 1:
        return f"{seconds * 1000:g}ms"
    hours, minutes = divmod(int(seconds // 60), 60)
    larger = f"{hours}h{minutes}m" if hours else f"{minutes}m" if minutes else ""
    return f"{larger}{seconds % 60:g}s"


class Timers:
    """One process's timers. If it dies, the calls end at their own deadlines."""

    def __init__(self, hub: Hub, settings: OmniaSettings) -> None:
        self._hub = hub
        self._settings = settings
        self._running: dict[str, asyncio.Task[None]] = {}

    def await_ack(self, call_id: str) -> None:
        self._start(call_id, self._settings.ack_timeout, _NO_ACK)

    def await_result(self, call_id: str) -> None:
        seconds = self._settings.result_timeout
        self._start(call_id, seconds, f"client tool timeout ({_as_go_duration(seconds)})")

    def give_up(self, call_id: str) -> None:
        self._start(call_id, 0, _DISCONNECTED)

    def stop(self, call_id: str) -> None:
        if timer := self._running.pop(call_id, None):
            timer.cancel()

    def _start(self, call_id: str, seconds: float, message: str) -> None:
        self.stop(call_id)
        self._running[call_id] = asyncio.create_task(self._expire(call_id, seconds, message))

    async def _expire(self, call_id: str, seconds: float, message: str) -> None:
        await asyncio.sleep(seconds)
        hub, error = self._hub, CallError("no_result", message)
        with contextlib.suppress(Refused):
            await through_outage(hub, lambda: agent_side.end(hub.store, call_id, "expired", error))
        del self._running[call_id]
