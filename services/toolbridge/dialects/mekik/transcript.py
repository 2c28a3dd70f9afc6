"""One socket's side of its conversation's transcript: it adds what it learns, and sends it on.

The transcript is in Redis, so its numbers are the same on every backend and after every restart.
"""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from functools import partial
from time import monotonic

from toolbridge.core.conversations.following import pages_after, read_entries
from toolbridge.dialects.mekik import storage, wire
from toolbridge.dialects.mekik.lines import CallLines, interrupt_for, shown_to, writes_for_entry
from toolbridge.dialects.mekik.storage import LINES_PER_SEQ, CallChange, Line, Page, Write
from toolbridge.dialects.socket_client import SocketClient, new_id
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.retries import RETRY_SECONDS
from toolbridge.runtime.tasks import wait_for
from toolbridge.web.sockets import Socket

_PAGE = 256
# A wake-up can be lost unnoticed, which matters more while a call is open.
_REREAD_SECONDS, _IDLE_REREAD_SECONDS = 5.0, 30.0
# A client may be back before its old socket, or that socket's backend, is known to be dead.
_INHERITING_SECONDS = 60.0


class Transcript:
    """`tools` has the client's names for what this socket declared. It is asked nothing else."""

    def __init__(
        self, client: SocketClient, socket: Socket, conversation_id: str, tools: Mapping[str, str]
    ) -> None:
        self.id = conversation_id
        self.connection_id = new_id("socket")  # also starts the ids of this socket's messages
        self.tools = tools
        self._client = client
        self._socket = socket
        self._user_id = client.device.user_id
        self._position = 0
        self._entry = 0
        self._replay_until = 0
        self._held: set[str] = set()  # the calls that this socket was asked to run
        self._open: set[str] = set()  # the user's calls that have an open interrupt
        self._notified: list[str] = []  # the notify calls that end once their frame is sent
        self._held_elsewhere: dict[str, Call] = {}  # those that were open before this socket

    async def welcome(self, watermark: int) -> None:
        """Send `welcome`. `follow` then sends what is numbered above the client's `watermark`."""
        page = await self._read()
        self._entry = page.entry
        seen = min(watermark, page.position // LINES_PER_SEQ)
        self._position = (seen + 1) * LINES_PER_SEQ - 1
        self._client.look_at(*self._open)
        calls = await self._record()
        page = await self._read()
        self._position = min(self._position, page.position)
        self._replay_until = page.position
        pending = []
        for interrupt in page.interrupts:
            call = calls.get(interrupt.call_id)
            if not (call and self._can_run(call)):
                continue
            if interrupt.is_approval or await self._inherit(call):
                frame = interrupt_for(call, self.tools)
                pending += [wire.Pending(frame.id, frame.data)] if frame.id == interrupt.id else []
            else:
                self._held_elsewhere[call.id] = call
        newest = page.position // LINES_PER_SEQ
        data = wire.WelcomeData(
            "mekik/1", self.id, self._user_id, self.connection_id, newest, pending
        )
        self._socket.send(wire.WelcomeFrame(data))

    async def follow(self) -> None:
        """Keep the client up to date, through outages. Raises `Refused` once it may not be."""
        client, inherits_until = self._client, monotonic() + _INHERITING_SECONDS
        channel = channel_of_conversation(self.id)
        with client.hub.store.subscriber.listen(channel, lambda _: client.wakeup.set()):
            while True:
                try:
                    await self._record()
                    await self._send_lines()
                    await self._complete_notified()
                    if monotonic() > inherits_until:
                        self._held_elsewhere.clear()
                    await self._announce_inherited()
                except Refused as refusal:
                    if refusal.code != "unavailable":
                        raise
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                pause = _REREAD_SECONDS if self._open else _IDLE_REREAD_SECONDS
                if not await wait_for(
                    client.wakeup, RETRY_SECONDS if self._held_elsewhere else pause
                ):
                    client.look_at(*self._open)

    async def _record(self) -> dict[str, Call | None]:
        calls = await self._client.changed_calls()
        try:
            await self._copy_log()  # first, so that a call comes after the message that led to it
            for call_id, call in calls.items():
                await self._record_call(call_id, call)
        except Refused:
            self._client.look_at(*calls)
            raise
        return calls

    async def _copy_log(self) -> None:
        read = partial(read_entries, self._client.hub, self.id, reader=self._user_id)
        async for page in pages_after(read, self._entry):
            if entries := page.entries:
                writes = [write for each in entries for write in writes_for_entry(each, self.id)]
                await self._write(writes, entry=entries[-1].seq)
                self._entry = entries[-1].seq

    async def _record_call(self, call_id: str, call: Call | None) -> None:
        client = self._client
        if call is None or call.is_final:
            self._held.discard(call_id)
            self._held_elsewhere.pop(call_id, None)
        if call is None:
            await self._write(
                [Write(resolves=CallChange(call_id=call_id, revision=0, is_final=True))]
            )
            return
        if call_id in self._held:
            return
        lines = CallLines(call, self.id)
        writes = [lines.progress()]
        is_taken = False
        if self._can_run(call) and call.state == "awaiting_consent":
            writes += [lines.start(), lines.interrupt(None, self.tools)]
        elif self._can_run(call) and (is_taken := await client.take(call, self.id)):
            holder = client.session.device.connection or ""
            call.install_id = client.device.install_id  # as the claim has made it
            asks = (
                lines.notification(holder, self.tools)
                if call.mode == "notify"
                else [lines.interrupt(holder, self.tools)]
            )
            writes += [lines.start(), *asks]
        await self._write(writes)
        if is_taken:
            self._held.add(call_id)
            self._notified += [call_id] if call.mode == "notify" else []

    def _can_run(self, call: Call) -> bool:
        return call.tool in self.tools and self._client.is_open_here(call)

    async def _inherit(self, call: Call) -> bool:
        if call.id in self._held or await self._client.inherit(call.id):
            self._held.add(call.id)
        return call.id in self._held

    async def _announce_inherited(self) -> None:
        for call in list(self._held_elsewhere.values()):
            if await self._inherit(call):
                del self._held_elsewhere[call.id]
                # The frame has no number, because that has gone out already.
                self._socket.send(interrupt_for(call, self.tools))

    async def _complete_notified(self) -> None:
        while self._notified:
            with contextlib.suppress(Refused):  # it has ended some other way
                await self._client.settle(self._notified.pop(0))

    async def _send_lines(self) -> None:
        while (page := await self._read(_PAGE)).lines:
            for line in page.lines:
                self._send(line)
                self._position = line.position
            if self._position == page.position:
                return

    def _send(self, line: Line) -> None:
        is_replay = line.position <= self._replay_until
        if is_replay and line.seq is None:
            return  # the status of a run is not replayed
        if (line.message_id or "").startswith(self.connection_id):
            return
        # A connector does not run a replayed interrupt, though it does fire a replayed notify.
        is_anothers = line.call_id in self._open and line.call_id not in self._held
        is_harmless = is_replay and line.call_id is not None and not is_anothers
        self._socket.send(shown_to(self._client.session.device, line, is_harmless=is_harmless))

    async def _read(self, limit: int = 0) -> Page:
        store = self._client.hub.store
        page = await storage.read(store, self.id, self._user_id, after=self._position, limit=limit)
        self._open = {each.call_id for each in page.interrupts if each.user_id == self._user_id}
        return page

    async def _write(self, writes: Sequence[Write], entry: int | None = None) -> None:
        await storage.write(self._client.hub.store, self.id, self._user_id, writes, entry=entry)
