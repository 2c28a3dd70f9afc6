"""One connection on which batches go to one Redis server, and wait for its replicas."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any, Protocol

import msgspec
from redis import exceptions

from toolbridge.ledger.redis.batch import Batch, QueuedItem, fault_in
from toolbridge.ledger.redis.liveness import TIMEOUT
from toolbridge.ledger.redis.pipe import Pipe, open_pipe
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.shards import SHARED_TAG
from toolbridge.ledger.redis.topology import Topology

_REPLICA_WAIT_MS = 1000
# Buffers hide how far a write has got, so it is given as long as it takes at this speed.
_SLOWEST_BYTES_PER_SECOND = 100_000
_SHORTEST_REST, _LONGEST_REST = 0.001, 0.005
_ASK_ELSEWHERE = (exceptions.AskError, exceptions.TryAgainError, exceptions.ClusterDownError)
# After READONLY the server was demoted, and a new connection will find the master.
_RECONNECT = (exceptions.ReadOnlyError, exceptions.ConnectionError)
_FENCE: Script[None] = Script(__package__, "fence", None)


class Owner(Protocol):
    """The batcher, which decides what becomes of a batch that was not answered."""

    topology: Topology
    packed_limits: Callable[[Script[Any]], bytes]
    replicas: int

    def add(self, script: Script[Any], item: QueuedItem, is_bulk: bool) -> None: ...
    def seal(self, batch: Batch) -> None: ...
    def fail(self, batch: Batch, cause: object) -> None: ...
    def redirect(self, batch: Batch, cause: Exception) -> None: ...
    async def refresh(self) -> None: ...


class ScriptConnection:
    """Batches go at the end of the loop tick, or, while Redis owes a reply, when that has come.

    A bulk connection sends one at a time, and its hash tags take turns, so that one user's
    backlog does not hold up another's. After a long batch it rests, which leaves Redis and this
    process to the small ones.
    """

    def __init__(self, owner: Owner, node: str, is_bulk: bool) -> None:
        self._owner = owner
        self._node = node
        self._is_bulk = is_bulk
        # A bulk batch has its shard's tag, to take turns by. A single server still has one outbox.
        self._shared_tag = None if owner.topology.is_cluster else SHARED_TAG
        self._pipe: Pipe | None = None
        self._unsent: dict[str, deque[Batch]] = {}  # by hash tag
        self._sent: deque[Batch | None] = deque()  # None stands for a WAIT
        # Answered, but held back until replicas have them. One WAIT covers them all.
        self._unconfirmed: list[tuple[Batch, list[Any]]] = []
        self._confirming: list[tuple[Batch, list[Any]]] = []
        self._is_fenced = False
        self._sent_at = 0.0
        self._is_resting = False
        self._has_work = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def add(self, batch: Batch) -> None:
        if not self._pipe:
            self._has_work.set()
        elif not (self._sent or self._unsent):
            self._loop.call_soon(self._send_if_idle)
        self._unsent.setdefault(batch.tag, deque()).append(batch)

    def hurry(self) -> None:
        """Send now. A batch is full, so nothing is gained by waiting."""
        if self._unsent and not self._is_bulk:
            self._send()

    def fail_all(self, cause: object) -> None:
        held = [batch for batch, _ in self._confirming + self._unconfirmed]
        unsent = [batch for batches in self._unsent.values() for batch in batches]
        for batch in filter(None, (*held, *self._sent, *unsent)):
            self._owner.fail(batch, cause)
        for queue in (self._confirming, self._unconfirmed, self._sent, self._unsent):
            queue.clear()

    async def serve(self) -> None:
        while True:
            await self._has_work.wait()
            try:
                async with open_pipe(self._owner.topology, self._node, self._on_reply) as pipe:
                    self._pipe = pipe
                    self._send_if_idle()
                    while not self._is_overdue(pipe):
                        await pipe.check_for(TIMEOUT / 5)
                    raise TimeoutError
            except Exception as error:
                self._pipe = None
                self._has_work.clear()
                self.fail_all(str(error) or "no answer in time")
                await self._owner.topology.learn_from(error)
            await self._owner.refresh()

    def _is_overdue(self, pipe: Pipe) -> bool:
        if not self._sent:
            return False
        # Redis cannot answer before the batch has reached it.
        sending = (self._sent[0].size if self._sent[0] else 0) / _SLOWEST_BYTES_PER_SECOND
        return monotonic() - pipe.heard_at > TIMEOUT + sending

    def _send_if_idle(self) -> None:
        if not (self._sent or self._is_resting) and (self._unsent or self._unconfirmed):
            self._send()

    def _rest(self) -> None:
        def go_on() -> None:
            self._is_resting = False
            self._send_if_idle()

        if (took := monotonic() - self._sent_at) > _SHORTEST_REST:
            self._is_resting = True
            self._loop.call_later(min(took, _LONGEST_REST), go_on)

    def _send(self) -> None:
        if not self._pipe:
            return
        if not self._sent:
            self._pipe.heard_at = self._sent_at = monotonic()
        try:
            self._pipe.send(self._commands(), are_large=self._is_bulk)
        except Exception as error:
            self._pipe.fail(error)

    def _commands(self) -> Iterator[tuple[Any, ...]]:
        while self._unsent and not (self._is_bulk and self._sent):
            tag = next(iter(self._unsent))
            batches = self._unsent.pop(tag)
            batch = batches.popleft()
            if batches:
                self._unsent[tag] = batches
            yield self._command_for(batch)
        if self._unconfirmed and not self._confirming:
            self._confirming, self._unconfirmed = self._unconfirmed, []
            tag = self._confirming[0][0].tag
            packed = msgspec.msgpack.encode((prefix_of(tag), 0))
            item = self._loop.create_future(), tag, 0, (packed,)
            item[0].cancel()  # nobody waits for it
            yield self._command_for(Batch(_FENCE, tag, items=[item], send_source=True))
            self._sent.append(None)
            yield "WAIT", self._owner.replicas, _REPLICA_WAIT_MS

    def _command_for(self, batch: Batch) -> tuple[Any, ...]:
        self._owner.seal(batch)
        self._sent.append(batch)
        return batch.command(self._owner.packed_limits(batch.script), self._shared_tag)

    def _on_reply(self, reply: Any) -> None:
        if isinstance(reply, _RECONNECT):
            raise reply
        owner, batch = self._owner, self._sent[0]
        if batch is None:
            self._confirm(self._is_fenced and isinstance(reply, int) and reply >= owner.replicas)
        elif batch.script is _FENCE:
            self._is_fenced = isinstance(reply, list) and not reply[1]
        elif isinstance(reply, list) and batch.script.replicated and owner.replicas:
            self._unconfirmed.append((batch, reply))
        elif isinstance(reply, list):
            self._resolve(batch, reply)
        elif isinstance(reply, exceptions.NoScriptError):
            batch.send_source = True
            self.add(batch)
        elif isinstance(reply, _ASK_ELSEWHERE):
            owner.redirect(batch, reply)
        elif "user_script" in str(reply):  # it failed before it came to its items
            batch.refuse("internal", fault_in(batch.script, str(reply)).message)
        else:
            owner.fail(batch, reply)
        self._sent.popleft()
        if self._is_bulk and not self._sent:
            self._rest()
        self._send_if_idle()

    def _resolve(self, batch: Batch, reply: list[Any]) -> None:
        for item in batch.resolve(reply):
            self._owner.add(batch.script, item, True)

    def _confirm(self, is_replicated: bool) -> None:
        for batch, reply in self._confirming:
            if is_replicated:
                self._resolve(batch, reply)
            else:
                self._owner.fail(batch, "too few replicas confirmed the write")
        self._confirming = []
