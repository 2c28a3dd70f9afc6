"""All batching lives here: what is asked of a script in one loop tick goes as one command.

Each Redis server gets one dedicated connection, a lane, on which batches are pipelined.
A batch is sent again only when Redis says that it did not run.
"""

import asyncio
import contextlib
from collections import deque
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeVar

import hiredis
import msgspec
from redis import exceptions
from redis.asyncio.connection import AbstractConnection

from toolbridge.ledger.script import Script, guard_keys, prefix_of
from toolbridge.ledger.tasks import stop_tasks
from toolbridge.ledger.topology import REDIS_FAILURES, TIMEOUT, Topology
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import Limits

T = TypeVar("T")

# Small enough that the sender, Redis and the receiver each work on a different batch at once.
MAX_BATCH = 32
# A single server has no slots to keep apart, so every batch runs under this tag.
SHARED_TAG = "0"
_TICKS_TO_NEXT_REQUEST = 6  # a worker's, from a granted claim through its journal to the result
_REPLICA_WAIT_MS = 1000
_REDIRECT_PAUSE = 0.05
_ASK_ELSEWHERE = (exceptions.AskError, exceptions.TryAgainError, exceptions.ClusterDownError)

_FENCE: Script[None] = Script("fence", None)
_pack = msgspec.msgpack.Encoder().encode


@dataclass(slots=True)
class _Batch:
    script: Script[Any]
    tag: str
    items: list[tuple[str, object]] = field(default_factory=list)
    futures: list[asyncio.Future[Any]] = field(default_factory=list)
    created_at: float = field(default_factory=monotonic)
    send_source: bool = False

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
        self._lanes: dict[str, _Lane] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop = asyncio.get_running_loop()
        self._closed = False

    def configure(self, limits: Limits, replicas: int) -> None:
        self.packed_limits, self.replicas = _pack(limits), replicas

    def run(self, script: Script[T], tag: str, item: object) -> asyncio.Future[T]:
        key = (script, tag if self.topology.is_cluster else SHARED_TAG)
        batch = self._filling.get(key)
        is_new = batch is None or len(batch.items) >= MAX_BATCH
        if batch is None or is_new:
            batch = self._filling[key] = _Batch(*key)
        future: asyncio.Future[T] = self._loop.create_future()
        batch.items.append((prefix_of(tag), item))
        batch.futures.append(future)
        if is_new:
            self.enqueue(batch)
        return future

    def enqueue(self, batch: _Batch) -> None:
        if self._closed:
            return self.fail(batch, "the connection is closed")
        try:
            node = self.topology.node_for(batch.tag)
        except REDIS_FAILURES as error:
            return self.redirect(batch, error)
        if node not in self._lanes:
            self._lanes[node] = _Lane(self, node)
            self._spawn(self._lanes[node].serve())
        return self._lanes[node].add(batch)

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
        for lane in self._lanes.values():
            lane.fail_all("the connection is closed")


class _Lane:
    def __init__(self, batcher: Batcher, node: str) -> None:
        self._batcher = batcher
        self._node = node
        self._unsent: deque[_Batch] = deque()
        self._sent: deque[_Batch] = deque()
        # Answered, but held back until replicas have them. One WAIT at a time covers them all,
        # because it blocks the connection.
        self._unconfirmed: list[tuple[_Batch, list[bytes]]] = []
        self._confirming: list[tuple[_Batch, list[bytes]]] = []
        self._has_work = asyncio.Event()
        self._heard_at = 0.0

    def add(self, batch: _Batch) -> None:
        self._unsent.append(batch)
        self._has_work.set()

    def fail_all(self, cause: object) -> None:
        held = [batch for batch, _ in self._confirming + self._unconfirmed]
        for batch in (*held, *self._sent, *self._unsent):
            self._batcher.fail(batch, cause)
        for queue in (self._confirming, self._unconfirmed, self._sent, self._unsent):
            queue.clear()

    async def serve(self) -> None:
        while True:
            await self._has_work.wait()
            connection = self._batcher.topology.new_connection(self._node)
            try:
                async with asyncio.timeout(TIMEOUT):
                    await connection.connect()  # type: ignore[no-untyped-call]
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._write(connection))
                    tasks.create_task(self._read(connection))
                    tasks.create_task(self._watch())
            except* Exception as failure:
                self._has_work.clear()
                self.fail_all(str(failure.exceptions[0]) or "no answer in time")
            finally:
                await connection.disconnect(nowait=True)
            await self._batcher.refresh()

    async def _write(self, connection: AbstractConnection) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            commands: list[tuple[Any, ...]] = []
            if not self._sent:
                self._heard_at = monotonic()
            while self._unsent:
                commands.append(self._send(self._unsent.popleft()))
            if self._unconfirmed and not self._confirming:
                self._confirming, self._unconfirmed = self._unconfirmed, []
                tag = self._confirming[0][0].tag
                commands.append(
                    self._send(_Batch(_FENCE, tag, [(prefix_of(tag), 0)], send_source=True))
                )
                commands.append(("WAIT", self._batcher.replicas, _REPLICA_WAIT_MS))
            packed = b"".join(map(hiredis.pack_command, commands))
            await connection.send_packed_command(packed, check_health=False)

    def _send(self, batch: _Batch) -> tuple[Any, ...]:
        self._batcher.seal(batch)
        self._sent.append(batch)
        script = batch.script
        verb = ("EVAL", script.source) if batch.send_source else ("EVALSHA", script.sha)
        return (*verb, 2, *guard_keys(batch.tag), _pack(batch.items), self._batcher.packed_limits)

    async def _read(self, connection: AbstractConnection) -> None:
        batcher = self._batcher
        while True:
            reply = await _read_reply(connection)
            batch = self._sent[0]
            if batch.script is _FENCE:
                replicas = await connection.read_response()
                self._confirm(isinstance(reply, list) and replicas >= batcher.replicas)
            elif isinstance(reply, list) and batch.script.replicated and batcher.replicas:
                self._unconfirmed.append((batch, reply))
                self._has_work.set()
            elif isinstance(reply, list):
                batch.resolve(reply)
            elif isinstance(reply, exceptions.NoScriptError):
                batch.send_source = True
                self.add(batch)
            elif isinstance(reply, _ASK_ELSEWHERE):
                batcher.redirect(batch, reply)
            else:
                batcher.fail(batch, reply)
            self._heard_at = monotonic()
            self._sent.popleft()
            # With many batches in flight everyone has work, and a small one is not worth a pause.
            if 0 < len(self._sent) <= 3 and len(batch.items) >= MAX_BATCH // 4:
                await _let_callers_go_on()

    def _confirm(self, is_replicated: bool) -> None:
        for batch, reply in self._confirming:
            if is_replicated:
                batch.resolve(reply)
            else:
                self._batcher.fail(batch, "too few replicas confirmed the write")
        self._confirming = []
        if self._unconfirmed:
            self._has_work.set()

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(TIMEOUT / 5)
            if self._sent and monotonic() - self._heard_at > TIMEOUT:
                raise TimeoutError


async def _let_callers_go_on() -> None:
    """Let what follows from one reply be sent before the next reply is read.

    Otherwise the batches merge into one convoy, and Redis and its clients take turns to idle.
    """
    for _ in range(_TICKS_TO_NEXT_REQUEST):
        await asyncio.sleep(0)


async def _read_reply(connection: AbstractConnection) -> list[bytes] | Exception:
    try:
        reply: list[bytes] = await connection.read_response()
    except exceptions.ReadOnlyError:
        raise  # the server was demoted, and a new connection will find the master
    except exceptions.ResponseError as error:
        return error
    return reply
