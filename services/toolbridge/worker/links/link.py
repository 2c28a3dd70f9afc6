"""What every transport provides."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NoReturn, Protocol

from msgspec import Raw

from toolbridge.protocol.frames import BackendFrame, DeviceFrame, RefusedFrame, Reply

if TYPE_CHECKING:
    from toolbridge.runtime.transfers import FileClient

Receiver = Callable[[BackendFrame], None]


class Link(Protocol):
    carries_grants: bool  # whether `ready` is worth sending on it
    is_one_stream: bool  # whether a frame waits behind a large one, instead of overtaking it
    files: "FileClient | None"  # only a backend has any

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        """Make one connection, and pass on its `welcome` and its calls until it is lost.

        Raises `Refused`: `unavailable`, `rate_limited` or `internal` if another try may succeed.
        """

    def request(self, frame: DeviceFrame) -> Awaitable[Reply]:
        """The reply to a frame; `unavailable` if it is not known whether the frame arrived."""


def no_reply(cause: str = "The connection was lost.") -> RefusedFrame:
    return RefusedFrame(code="unavailable", message=cause)


def unreadable_reply(error: Exception) -> RefusedFrame:
    """Report an unreadable reply as `internal`.

    The frame's outcome is unknown, and asking again may never help.
    """
    return RefusedFrame(code="internal", message=f"The backend's reply cannot be read: {error}")
