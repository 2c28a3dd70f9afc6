"""A person in a test's conversation, who waits for each reply."""

import asyncio
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from toolbridge.agent.chat import ChatMessage, Transcript
from toolbridge.protocol.files import FileInfo

if TYPE_CHECKING:
    from toolbridge.testing.deployment import Device

_WAIT_SECONDS = 20.0


class Chat:
    """One conversation of a `device`. `timeout` is how many seconds a reply may take.

    What the agent raises, other than `TurnFailed`, is raised again here.
    """

    def __init__(
        self, device: "Device", id: str, agent: str | None, errors: dict[str, Exception]
    ) -> None:
        self.id = id
        self.device = device
        self.timeout = 30.0
        self._agent = agent
        self._errors = errors
        self._transcript = Transcript()
        self._returned: set[str] = set()
        self._reading = asyncio.Lock()

    async def send(
        self, text: str, *, context: Any = None, files: Sequence[Path | str | FileInfo] = ()
    ) -> ChatMessage:
        """Send a message, with the files at these paths, and return the whole reply."""
        device, bridge = self.device, self.device.bridge
        stored = [
            each
            if isinstance(each, FileInfo)
            else await bridge.upload(each, user_id=device.user_id)
            for each in files
        ]
        await bridge.change_members(self.id, add=[device.user_id])
        posted = await bridge.send_message(
            self.id,
            text,
            user_id=device.user_id,
            install_id=device.install_id,
            page_id=device.page_id,
            files=stored,
            context=context,
            agent=self._agent,
        )
        return await self._reply(lambda id: id == posted.reply_id)

    async def regenerate(self) -> ChatMessage:
        """Have the last message answered anew, and return that reply."""
        posted = await self.device.bridge.regenerate(self.id)
        return await self._reply(lambda id: id == posted.reply_id)

    async def follow_up(self) -> ChatMessage:
        """The reply of the next turn that the end of a call starts."""
        return await self._reply(lambda id: id in self._transcript.follow_ups - self._returned)

    async def messages(self) -> list[ChatMessage]:
        """The conversation as its members see it."""
        return await self.device.bridge.messages(self.id)

    async def _reply(self, is_wanted: Callable[[str], bool]) -> ChatMessage:
        bridge = self.device.bridge
        try:
            async with asyncio.timeout(self.timeout), self._reading:
                while not (reply := self._ended_reply(is_wanted)):
                    await bridge._read_on(self.id, self._transcript, _WAIT_SECONDS)
        except TimeoutError:
            agent = (await bridge.conversation(self.id)).agent
            raise TimeoutError(
                f"The agent {agent!r} ended no such turn within {self.timeout:g} s."
            ) from None
        self._returned.add(reply.id)
        if error := self._errors.pop(reply.id, None):
            raise error
        # The log has no outputs, and a test wants them.
        parts = [
            replace(part, call=await bridge.get(part.call.id)) if part.call else part
            for part in reply.parts
        ]
        return replace(reply, parts=parts)

    def _ended_reply(self, is_wanted: Callable[[str], bool]) -> ChatMessage | None:
        ended = (m for m in self._transcript.messages if m.reply_to and m.status != "streaming")
        return next((reply for reply in ended if is_wanted(reply.id)), None)
