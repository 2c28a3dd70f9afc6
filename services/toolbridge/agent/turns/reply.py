"""The reply that a turn streams. Tokens that come close together go out as one entry."""

import asyncio

from msgspec import Raw

from toolbridge.agent.turns.link import TurnLink
from toolbridge.protocol.conversations import MAX_MESSAGE_BYTES
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.turns import EmitPart, TurnClaim, WriteText
from toolbridge.protocol.values import checked

_GATHER_SECONDS = 0.05


class ReplyWriter:
    def __init__(self, link: TurnLink, claim: TurnClaim) -> None:
        self._link = link
        self._claim = claim
        self._unsent: list[str] = []
        self._unconfirmed: WriteText | None = None
        self._parts = 0
        self.size = 0
        self._has_text = asyncio.Event()
        self._writing = asyncio.Lock()

    def add(self, text: str) -> None:
        (text,) = checked(str, text=text)
        size = self.size + len(text.encode())
        if size > MAX_MESSAGE_BYTES:
            raise Refused("too_large", f"A reply can have {MAX_MESSAGE_BYTES} bytes.")
        if text:
            self.size = size
            self._unsent.append(text)
            self._has_text.set()

    async def stream(self) -> None:
        """Send text as it comes: the first at once, and more after a short pause."""
        while True:
            await self._has_text.wait()
            self._has_text.clear()
            await self.flush()
            await asyncio.sleep(_GATHER_SECONDS)

    async def flush(self) -> None:
        async with self._writing:
            await self._send_text()

    async def emit(self, id: str, type: str, data: Raw) -> None:
        async with self._writing:
            await self._send_text()
            self._parts += 1
            await self._link.emit(
                EmitPart(claim=self._claim, part=self._parts, id=id, type=type, data=data)
            )

    async def _send_text(self) -> None:
        # A part whose sender was cancelled is sent again as it was, so it counts once.
        while self._unconfirmed or self._unsent:
            if not self._unconfirmed:
                self._parts += 1
                text, self._unsent = "".join(self._unsent), []
                self._unconfirmed = WriteText(claim=self._claim, part=self._parts, text=text)
            await self._link.write(self._unconfirmed)
            self._unconfirmed = None
