"""What a case is. Its name is its module's and its function's, and its title is its docstring."""

import inspect
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from toolbridge.conformance.device import Device

PROMISES = {
    "P1": "Right device",
    "P2": "One run",
    "P3": "One answer",
    "P4": "Honest endings",
    "P5": "Nothing lost",
    "P6": "Consent is real",
    "P8": "No bystanders",
}

# What a body returns is for tests that hold one SDK to more than the protocol asks.
Body = Callable[[Device], Awaitable[object]]


@dataclass(frozen=True)
class Case:
    name: str
    title: str
    promise: str
    body: Body
    needs: tuple[str, ...]
    socket_only: bool
    is_direct: bool
    seconds: float

    def why_skipped(self, tools: Collection[str], uses_socket: bool) -> str | None:
        if missing := [name for name in self.needs if name not in tools]:
            return f"The device does not declare {', '.join(missing)}."
        if self.socket_only and not uses_socket:
            return "The device uses plain HTTP, and this is about WebSockets."
        return None

    async def run_on(self, device: Device) -> object:
        await device.go_direct(self.is_direct)
        return await self.body(device)


def case(
    promise: str, *needs: str, socket_only: bool = False, direct: bool = False, seconds: float = 0
) -> Callable[[Body], Case]:
    """`needs` are optional tools. `seconds` is about how long it waits: the longest start first.

    A `direct` case has only the link between the device and the backend, and sees no frames.
    """

    def define(body: Body) -> Case:
        name = f"{body.__module__.rpartition('.')[2]}.{body.__name__}"
        title = (inspect.getdoc(body) or "").partition("\n")[0]
        return Case(name, title, promise, body, needs, socket_only, direct, seconds)

    return define
