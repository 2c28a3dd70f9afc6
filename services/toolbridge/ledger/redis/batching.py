"""All batching for Redis lives here: what is asked of a script together goes as one command.

Each Redis server gets one dedicated connection. A full batch is sent at once. Any other
goes at the end of the loop tick, or, while Redis owes the connection a reply, when that has come.
A batch is sent again only when Redis says that it did not run.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

import msgspec
from redis import exceptions

from toolbridge.ledger.redis.pipe import Pipe, open_pipe
from toolbridge.ledger.redis.script import Script, guard_keys, pack_items, prefix_of
from toolbridge.ledger.redis.topology import REDIS_FAILURES, TIMEOUT, Topology
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.tasks import stop_tasks

T = TypeVar("T")

# Small enough that the sender, Redis and the receiver each work on a different batch at once.
MAX_BATCH = 32
# A single server has no slots to keep apart, so every batch runs under this tag.
SHARED_TAG = "0"
_REPLICA_WAIT_MS = 1000
_REDIRECT_PAUSE = 0.05
_ASK_ELSEWHERE = (exceptions.AskError, exceptions.TryAgainError, exceptions.ClusterDownError)
# After READONLY the server was demoted, and a new connection will find the master.
_RECONNECT = (exceptions.ReadOnlyError, exceptions.ConnectionError)

_FENCE: Script[None] = Script(__package__, "fence", None)
_pack = msgspec.msgpack.Encoder().encode


@dataclass(slots=True)
class _Batch:
    script: Script[Any]
    tag: str
    items: list[object] = field(default_factory=list)  # each after its key prefix
    futures: list[asyncio.Future[Any]] = field(default_factory=list)
    created_at: float = field(default_factory=monotonic)
    send_source: bool = False
    connection: "_Connection | None" = None

    def resolve(self, pieces: list[bytes]) -> None:
        answers = self.script.decoder.decode(b"".join(pieces))
        for future, answer in zip(self.futures, answers, strict=True):
            if future.done():
                continue
            if answer.refused:
                future.set_exception(Refused(answer.refused.code, answer.refused.message))
            else:
                future.set_result(answer.value)


class Batcher:
    """Runs scripts. `failures` counts the batches that Redis did not answer."""

    def __init__(self, topology: Topology) -> None:
        self.topology = topology
        self.packed_limits = _pack(Limits())
        self.replicas = 0
        self.failures = 0
        self._filling: dict[tuple[Script[Any], str], _Batch] = {}
        self._connections: dict[str, _Connection] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.get_running_loop()
        self._closed = False

    def configure(self, limits: Limits, replicas: int) -> None:
        self.packed_limits, self.replicas = _pack(limits), replicas

    def run(self, script: Script[T], tag: str, item: object) -> asyncio.Future[T]:
        key = (script, tag if self.topology.is_cluster else SHARED_TAG)
        batch = self._filling.get(key)
        is_new = batch is None or len(batch.futures) >= MAX_BATCH
        if batch is None or is_new:
            batch = self._filling[key] = _Batch(*key)
        future: asyncio.Future[T] = self._loop.create_future()
        batch.items += prefix_of(tag), item
        batch.futures.append(future)
        if is_new:
            self.enqueue(batch)
        elif len(batch.futures) == MAX_BATCH and batch.connection:
            batch.connection.send()
        return future

    def enqueue(self, batch: _Batch) -> None:
        if self._closed:
            return self.fail(batch, "the connection is closed")
        try:
            node = self.topology.node_for(batch.tag)
        except REDIS_FAILURES as error:
            return self.redirect(batch, error)
        if node not in self._connections:
            self._connections[node] = _Connection(self, node)
            self._spawn(self._connections[node].serve())
        return self._connections[node].add(batch)

    def seal(self, batch: _Batch) -> None:
        if self._filling.get((batch.script, batch.tag)) is batch:
            del self._filling[batch.script, batch.tag]

    def fail(self, batch: _Batch, cause: object) -> None:
        self.seal(batch)
        self.failures += 1
        message = f"Redis at {self.topology.address} is unavailable: {cause}"
        for future in batch.futures:
            if not future.done():
                future.set_exception(Refused("unavailable", message))

    def redirect(self, batch: _Batch, cause: Exception) -> None:
        """Send a batch again once its slot has settled, if that is soon."""

        async def resend() -> None:
            try:
                await asyncio.sleep(_REDIRECT_PAUSE)
                await self.refresh()
            finally:
                self.enqueue(batch)

        self.seal(batch)
        if monotonic() - batch.created_at > TIMEOUT / 2:
            self.fail(batch, cause)
        else:
            self._spawn(resend())

    async def refresh(self) -> None:
        with contextlib.suppress(*REDIS_FAILURES):
            async with asyncio.timeout(TIMEOUT):
                await self.topology.refresh()

    def _spawn(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._closed = True
        await stop_tasks(*self._tasks)
        for connection in self._connections.values():
            connection.fail_all("the connection is closed")


class _Connection:
    def __init__(self, batcher: Batcher, node: str) -> None:
        self._batcher = batcher
        self._node = node
        self._pipe: Pipe | None = None
        self._unsent: deque[_Batch] = deque()
        self._sent: deque[_Batch | None] = deque()  # None stands for a WAIT
        # Answered, but held back until replicas have them. One WAIT covers them all.
        self._unconfirmed: list[tuple[_Batch, list[bytes]]] = []
        self._confirming: list[tuple[_Batch, list[bytes]]] = []
        self._is_fenced = False
        self._has_work = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def add(self, batch: _Batch) -> None:
        if not self._pipe:
            self._has_work.set()
        elif not (self._sent or self._unsent):
            self._loop.call_soon(self._send_if_idle)
        self._unsent.append(batch)
        batch.connection = self

    def fail_all(self, cause: object) -> None:
        held = [batch for batch, _ in self._confirming + self._unconfirmed]
        for batch in filter(None, (*held, *self._sent, *self._unsent)):
            self._batcher.fail(batch, cause)
        for queue in (self._confirming, self._unconfirmed, self._sent, self._unsent):
            queue.clear()

    async def serve(self) -> None:
        while True:
            await self._has_work.wait()
            try:
                async with open_pipe(self._batcher.topology, self._node, self._on_reply) as pipe:
                    self._pipe = pipe
                    self._send_if_idle()
                    while not self._sent or monotonic() - pipe.heard_at < TIMEOUT:
                        await pipe.check_for(TIMEOUT / 5)
                    raise TimeoutError
            except Exception as error:
                self._pipe = None
                self._has_work.clear()
                self.fail_all(str(error) or "no answer in time")
            await self._batcher.refresh()

    def _send_if_idle(self) -> None:
        if not self._sent and (self._unsent or self._unconfirmed):
            self.send()

    def send(self) -> None:
        if not self._pipe:
            return
        if not self._sent:
            self._pipe.heard_at = monotonic()
        try:
            self._pipe.send(self._commands())
        except Exception as error:
            self._pipe.fail(error)

    def _commands(self) -> Iterator[tuple[Any, ...]]:
        while self._unsent:
            yield self._command_for(self._unsent.popleft())
        if self._unconfirmed and not self._confirming:
            self._confirming, self._unconfirmed = self._unconfirmed, []
            tag = self._confirming[0][0].tag
            yield self._command_for(_Batch(_FENCE, tag, [prefix_of(tag), 0], send_source=True))
            self._sent.append(None)
            yield "WAIT", self._batcher.replicas, _REPLICA_WAIT_MS

    def _command_for(self, batch: _Batch) -> tuple[Any, ...]:
        self._batcher.seal(batch)
        self._sent.append(batch)
        script = batch.script
        verb = ("EVAL", script.source) if batch.send_source else ("EVALSHA", script.sha)
        items, payloads = pack_items(batch.items)
        return (*verb, 2, *guard_keys(batch.tag), items, self._batcher.packed_limits, *payloads)

    def _on_reply(self, reply: Any) -> None:
        if isinstance(reply, _RECONNECT):
            raise reply
        batcher, batch = self._batcher, self._sent[0]
        if batch is None:
            self._confirm(self._is_fenced and isinstance(reply, int) and reply >= batcher.replicas)
        elif batch.script is _FENCE:
            self._is_fenced = isinstance(reply, list)
        elif isinstance(reply, list) and batch.script.replicated and batcher.replicas:
            self._unconfirmed.append((batch, reply))
        elif isinstance(reply, list):
            batch.resolve(reply)
        elif isinstance(reply, exceptions.NoScriptError):
            batch.send_source = True
            self._unsent.append(batch)
        elif isinstance(reply, _ASK_ELSEWHERE):
            batcher.redirect(batch, reply)
        else:
            batcher.fail(batch, reply)
        self._sent.popleft()
        self._send_if_idle()

    def _confirm(self, is_replicated: bool) -> None:
        for batch, reply in self._confirming:
            if is_replicated:
                batch.resolve(reply)
            else:
                self._batcher.fail(batch, "too few replicas confirmed the write")
        self._confirming = []
