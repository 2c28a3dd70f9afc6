"""uvicorn's WebSocket protocol, with a way past ASGI for whole text messages.

Through ASGI each message costs a queue or a task. Whatever cannot be done at once still goes there.
"""

from collections.abc import Callable
from typing import Any

from websockets.frames import Frame
from websockets.http11 import Request

from toolbridge.web.socket_flow import FlowProtocol

SCOPE_KEY = "toolbridge.protocol"


class SocketProtocol(FlowProtocol):
    """`max_bytes` gives the limit on a message, which may change while a socket is open."""

    __slots__ = ("_max_bytes", "take_now")

    def __init__(self, max_bytes: Callable[[], int], **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        # Is offered each message that would be next in the queue, and says whether it took it.
        self.take_now: Callable[[str], bool] | None = None
        self._max_bytes = max_bytes

    def data_received(self, data: bytes) -> None:
        self.conn.max_message_size = self._max_bytes()
        super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if self.response.status_code == 101:
            self.scope["state"][SCOPE_KEY] = self

    def handle_text(self, event: Frame) -> None:
        if self.take_now and event.fin and self.queue.empty() and not self.close_sent:
            try:
                if self.take_now(str(event.data, "utf-8")):
                    return
            except UnicodeDecodeError:
                pass  # uvicorn closes the socket for it
        super().handle_text(event)

    def send_now(self, text: bytes) -> bool:
        """Send a text message, unless the socket is closing or its peer is behind."""
        if not self.is_open() or self.transport.get_write_buffer_size():
            return False
        self.write(text)
        return True
