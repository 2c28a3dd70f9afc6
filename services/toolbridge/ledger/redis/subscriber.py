"""A process's one subscription, shared by its sockets and waiting requests.

Pub/sub only wakes: whatever a message says can also be read from the ledger. Since this connection
is always open and pinged, it is also where the log learns of an outage.
"""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from time import monotonic

from toolbridge.ledger.redis.liveness import TIMEOUT
from toolbridge.ledger.redis.pipe import open_pipe
from toolbridge.ledger.redis.shards import SHARED_TAG
from toolbridge.ledger.redis.topology import REDIS_FAILURES, Topology
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import wait_for

# Gets each message, and None each time the subscription starts: messages may have been missed.
Listener = Callable[[bytes | None], None]

_RECONNECT_PAUSE = 0.25


class Subscriber:
    def __init__(self, topology: Topology) -> None:
        self._topology = topology
        self._listeners: dict[bytes, list[Listener]] = {}
        self._changed = asyncio.Event()
        self.last_failure: BaseException | None = None
        self._is_answered = False

    @contextlib.contextmanager
    def listen(self, channel: str, listener: Listener) -> Iterator[None]:
        """Call `listener` for the channel's messages. It must not block or raise."""
        name = channel.encode()
        if name not in self._listeners:
            self._changed.set()
        self._listeners.setdefault(name, []).append(listener)
        try:
            yield
        finally:
            self._listeners[name].remove(listener)
            if not self._listeners[name]:
                del self._listeners[name]
                self._changed.set()

    @contextlib.contextmanager
    def wakeups(self, channel: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever something may have changed. Clear it, read, then wait."""
        event = asyncio.Event()
        with self.listen(channel, lambda _: event.set()):
            yield event

    async def run(self) -> None:
        while True:
            try:
                await self._stay_connected()
            except Exception as failure:
                if self._is_answered:
                    cause = str(failure) or "no answer in time"
                    log.warning("redis_lost", address=str(self._topology.address), cause=cause)
                self.last_failure, self._is_answered = failure, False
            await asyncio.sleep(_RECONNECT_PAUSE)
            with contextlib.suppress(*REDIS_FAILURES):
                await self._topology.refresh()

    async def _stay_connected(self) -> None:
        topology, subscribed = self._topology, set[bytes]()
        # In a Cluster, PUBLISH reaches the subscribers of every node.
        async with open_pipe(topology, topology.node_for(SHARED_TAG), self._on_reply) as pipe:
            pipe.failure.add_done_callback(lambda _: self._changed.set())
            failovers = topology.failovers
            while monotonic() - pipe.heard_at < TIMEOUT:
                if pipe.failure.done():
                    raise pipe.failure.result()
                if failovers != topology.failovers:
                    raise ConnectionError("a node has failed, perhaps with messages unsent")
                self._changed.clear()
                wanted = set(self._listeners)
                if added := wanted - subscribed:
                    pipe.send([("SUBSCRIBE", *added)])
                if dropped := subscribed - wanted:
                    pipe.send([("UNSUBSCRIBE", *dropped)])
                subscribed = wanted
                if not await wait_for(self._changed, TIMEOUT / 3):
                    pipe.send([("PING",)])
            raise TimeoutError

    def _on_reply(self, reply: list[bytes] | Exception) -> None:
        if isinstance(reply, Exception):
            raise reply
        if self.last_failure and not self._is_answered:
            log.info("redis_reached", address=str(self._topology.address))
        self._is_answered = True
        if reply[0] in (b"message", b"subscribe"):
            for listener in tuple(self._listeners.get(reply[1], ())):
                listener(reply[2] if reply[0] == b"message" else None)
