"""The one reader of an event stream. It routes no event ahead of an earlier one."""

from toolbridge.backend.bus import counters
from toolbridge.backend.bus.batch import Batch
from toolbridge.backend.bus.broker import BATCH_SIZE, subscribe
from toolbridge.backend.bus.deliveries import Delivery, read_delivery
from toolbridge.core.hub import Hub
from toolbridge.ledger.bus import streams
from toolbridge.ledger.bus.streams import StreamEntry
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.events import ClientToolResult
from toolbridge.runtime.log import log


class StreamReader:
    def __init__(self, hub: Hub, stream: str) -> None:
        self._hub = hub
        self._stream = stream
        self._is_held_up = False
        self._awaiting_call: set[str] = set()  # pending invocations that are routed already

    async def run(self) -> None:
        self._awaiting_call.clear()
        await self._on_entries([])
        await subscribe(self._hub.store, self._stream, self._on_entries)

    async def _on_entries(self, entries: list[StreamEntry]) -> None:
        """Whatever fails here leaves its entries pending, and the next round starts with those."""
        try:
            await self._handle_oldest_first(entries)
        except Refused as refusal:
            if not self._is_held_up:
                log.warning("bus_held_up", stream=self._stream, cause=refusal.message)
            self._is_held_up = True
        except Exception:
            log.exception("bus_reader_failed", stream=self._stream)
        else:
            if self._is_held_up:
                log.info("bus_resumed", stream=self._stream)
            self._is_held_up = False

    async def _handle_oldest_first(self, entries: list[StreamEntry]) -> None:
        # Something older is pending after a crash, a lost reply, a passing error, or a read by
        # a backend that had lost the lease without knowing it.
        pending = await streams.check_in(self._hub.store, self._stream)
        if not pending.count or (entries and pending.oldest == entries[0].id.decode()):
            self._awaiting_call.clear()
            await self._handle(self._read(entries))
            return
        all_are_routed = pending.count == len(self._awaiting_call) + len(entries)
        try:
            await self._handle_pending()
        except Refused:
            # A full Redis takes no new calls, but all else goes on. Results need no order.
            new = self._read(entries)
            await self._handle(
                [d for d in new if all_are_routed or isinstance(d.event, ClientToolResult)]
            )
            raise

    async def _handle_pending(self) -> None:
        store = self._hub.store
        while entries := await streams.read_pending(store, self._stream, BATCH_SIZE):
            counters.REDELIVERIES.inc(len(entries))
            await self._handle(self._read(entries))
            await streams.check_in(store, self._stream)

    def _read(self, entries: list[StreamEntry]) -> list[Delivery]:
        return [read_delivery(self._stream, entry) for entry in entries]

    async def _handle(self, deliveries: list[Delivery]) -> None:
        if not deliveries:
            return
        batch = Batch(self._hub)
        await batch.handle(deliveries)
        self._awaiting_call |= batch.routed
        self._awaiting_call.difference_update(batch.done)
        if batch.done:
            await streams.acknowledge(self._hub.store, self._stream, batch.done)
        if batch.passing_error:
            raise batch.passing_error
