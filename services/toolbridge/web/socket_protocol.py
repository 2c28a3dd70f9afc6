"""uvicorn's WebSocket protocol, with a way past ASGI for whole text messages.

Through ASGI each message costs a queue or a task. Whatever cannot be done at once still goes there.
"""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

SCOPE_KEY = "toolbridge.protocol"


class SocketProtocol(WebSocketsSansIOProtocol):
    # Is offered each message that would be next in the queue, and says whether it took it.
    take_now: Callable[[str], bool] | None = None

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
        transport = self.transport
        if (
            self.conn.state is not OPEN
            or transport.is_closing()
            or transport.get_write_buffer_size()
        ):
            return False
        self.conn.send_text(text)
        transport.writelines(self.conn.data_to_send())
        return True
