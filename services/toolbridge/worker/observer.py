"""The events that a worker reports to a user interface, such as the companion's screen."""

from collections.abc import Collection
from typing import Protocol

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Welcome


class Observer(Protocol):
    def connected(self, welcome: Welcome) -> None: ...
    def declared(self, tools: Collection[str]) -> None: ...
    def heard(self, call: Call) -> None: ...
    def started(self, call: Call) -> None: ...
    def draining(self, calls: int) -> None: ...
    def ran(self, call: Call, ending: str) -> None:
        """`ending` is `completed`, an error's code, or why the tool was stopped."""
