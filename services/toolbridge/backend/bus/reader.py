"""The one reader of an event stream. It reads on while earlier entries are being handled."""

import asyncio

from toolbridge.backend.bus import counters
from toolbridge.backend.bus.dispatcher import RETRY_SECONDS, Dispatcher
from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.ledger.bus.reading import open_reader
from toolbridge.protocol.errors import Refused
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.log import log
from toolbridge.runtime.supervisor import report_progress

# Nothing waits for an acknowledgement, so ids are gathered this long and sent together.
_GATHER_SECONDS = 0.02
_IDS_AT_ONCE = 1000
_TRIM_SECONDS = 0.5


class StreamReader:
    def __init__(self, hub: Hub, stream: str) -> None:
        self._hub = hub
        self._stream = stream
        self._is_held_up = False
        self._done: list[str] = []
        self._has_done = asyncio.Event()
        self._may_trim = asyncio.Event()

    async def run(self) -> None:
        """Read the stream.

        After a failure its entries stay pending, and the next run starts with them.
        """
        while True:
            try:
                await self._attempt()
            except* Refused as failures:
                if not self._is_held_up:
                    cause = as_refusal(failures, "bus_reader_failed").message
                    log.warning("bus_held_up", stream=self._stream, cause=cause)
                self._is_held_up = True
            await asyncio.sleep(RETRY_SECONDS)
            await self._hub.store.batcher.refresh()

    async def _attempt(self) -> None:
        # After a failover Redis may have forgotten what was done, so that is done again too.
        self._done.clear()
        self._may_trim.set()
        dispatcher = Dispatcher(self._hub, self._stream, self._on_done)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._read(dispatcher))
                tasks.create_task(dispatcher.work_off_backlog())
                tasks.create_task(self._acknowledge())
                tasks.create_task(self._trim())
        finally:
            await dispatcher.close()

    async def _read(self, dispatcher: Dispatcher) -> None:
        report_progress()
        async with open_reader(self._hub.store, self._stream) as reader:
            while entries := await reader.read_pending():
                counters.REDELIVERIES.inc(len(entries))
                dispatcher.add(entries)
                await dispatcher.wait_for_room()
                report_progress()
            if self._is_held_up:
                log.info("bus_resumed", stream=self._stream)
            self._is_held_up = False
            while True:
                dispatcher.add(await reader.read_new())
                await dispatcher.wait_for_room()
                report_progress()

    def _on_done(self, entry_id: str) -> None:
        self._done.append(entry_id)
        self._has_done.set()

    async def _acknowledge(self) -> None:
        while True:
            await self._has_done.wait()
            await asyncio.sleep(_GATHER_SECONDS)
            self._has_done.clear()
            ids, self._done = self._done, []
            for start in range(0, len(ids), _IDS_AT_ONCE):
                some = ids[start : start + _IDS_AT_ONCE]
                await streams.acknowledge(self._hub.store, self._stream, some)
            self._may_trim.set()

    async def _trim(self) -> None:
        """Trim the stream while it has entries.

        This polls: other groups' acknowledgements give no signal.
        """
        while True:
            await self._may_trim.wait()
            await asyncio.sleep(_TRIM_SECONDS)
            self._may_trim.clear()
            if await streams.trim_events(self._hub.store, self._stream):
                self._may_trim.set()
