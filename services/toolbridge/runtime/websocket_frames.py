"""WebSocket framing (RFC 6455, section 5) for both ends of a device's socket, with no extensions.

A call takes five small frames. Parsing and building them in a general library costs about as much
as all else that a backend does for the call.
"""

import random

from websockets.frames import apply_mask as apply_mask  # type: ignore[attr-defined]  # it is in C

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
FINAL = MASKED = 0x80
MOST_HEADER_BYTES = 14


def header_of(opcode: int, size: int, masked: int = 0) -> bytes:
    """The header of a final frame, without its mask."""
    start = (FINAL | opcode) << 8 | masked
    if size < 126:
        return (start | size).to_bytes(2)
    if size < 65536:
        return ((start | 126) << 16 | size).to_bytes(4)
    return ((start | 127) << 64 | size).to_bytes(10)


def masked_frame(opcode: int, payload: bytes) -> bytes:
    mask = random.getrandbits(32).to_bytes(4)
    return header_of(opcode, len(payload), MASKED) + mask + apply_mask(payload, mask)


class Splitter:
    """Cuts a stream into whole frames. While one is incomplete, `awaited` is its least size."""

    __slots__ = ("_begun", "awaited")

    def __init__(self) -> None:
        self.awaited = 0
        self._begun: bytearray | None = None

    def split(self, data: bytes) -> list[tuple[bytes, int]]:
        """Each frame that is now whole, and where its payload starts."""
        if self._begun:
            self._begun += data
            if len(self._begun) < self.awaited:
                return []
            data, self._begun, self.awaited = bytes(self._begun), None, 0
        frames, at, available = [], 0, len(data)
        while at < available:
            second = data[at + 1] if at + 1 < available else 0
            start, size = 2, second & 127
            if size > 125:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[at + 2 : at + start]) if at + start <= available else 0
            if second > 127:
                start += 4
            end = at + start + size
            if end > available:
                self._begun, self.awaited = bytearray(data[at:]), start + size
                break
            frames.append((data[at:end], start))
            at = end
        return frames
