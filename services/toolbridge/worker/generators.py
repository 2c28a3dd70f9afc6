"""Runs a generator tool: what it yields becomes chunks, and what it returns the result."""

import asyncio
import contextlib
import inspect
from collections.abc import AsyncGenerator, Coroutine, Generator
from typing import Any

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import RefusedFrame, Result
from toolbridge.worker.chunks import ChunkSender
from toolbridge.worker.claims import CALL_MOVED_ON, Claim
from toolbridge.worker.connection import Connection
from toolbridge.worker.context import CallEnded, StopReason, ToolContext
from toolbridge.worker.execution import Execution
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.results import ToolResult, failure, result_of_value
from toolbridge.worker.run_counts import RunCounts
from toolbridge.worker.threads import call_in_thread

_PAUSE_FOR_A_NEW_CLAIM = 0.1


class _BadChunk(Exception):
    def __init__(self, result: Result) -> None:
        self.result = result


class _StreamedFunction(ToolFunction):
    """Stands in for a generator function, so that `Execution` sees a tool that simply returns."""

    def __init__(self, function: ToolFunction, execution: "StreamingExecution") -> None:
        self.context_parameter, self.is_async = function.context_parameter, function.is_async
        self._generator_function, self._execution = function, execution

    async def start(self, call: Call, context: ToolContext | None) -> Any:
        started = self._generator_function.start(call, context)
        generator = await started if inspect.isawaitable(started) else started
        self.is_async = inspect.isasyncgen(generator)
        if not (self.is_async or inspect.isgenerator(generator)):
            return generator  # a decorator has gathered what was yielded
        return await self._execution.stream(generator)


class StreamingExecution(Execution):
    """One run of a generator tool. It keeps its lease until the last chunk is stored."""

    _connection: Connection
    _sender: ChunkSender

    def __init__(self, call: Call, function: ToolFunction, claim: Claim) -> None:
        super().__init__(call, _StreamedFunction(function, self), claim)
        self._loop = asyncio.get_running_loop()
        self._has_chunks = asyncio.Event()
        self._has_ended = False
        self._sending: asyncio.Task[None] | None = None
        self._refusal: RefusedFrame | None = None

    async def run(
        self, task: asyncio.Task[None], install_id: str, connection: Connection, counts: RunCounts
    ) -> Result | None:
        self._connection = connection
        self._sender = self.claim.chunks = ChunkSender(self.claim.entry, connection)
        result = await super().run(task, install_id, connection, counts)
        if refusal := self._refusal:
            is_size = refusal.code in ("too_large", "quota_exceeded")
            message = f"The tool was stopped, because a chunk was refused: {refusal.message}"
            return failure(self.call.id, "too_large" if is_size else "tool_error", message)
        if result:
            result.chunk_count = self._sender.count or None
        return result

    def stop(self, reason: StopReason) -> None:
        super().stop(reason)
        if self._sending:
            self._sending.cancel()
            self._sender.frame_taken.set()  # the tool may be waiting for that

    async def stream(self, generator: Generator[Any, None, Any] | AsyncGenerator[Any, None]) -> Any:
        """Run the generator.

        Returns its result, or raises its error, once its chunks are stored.
        """
        if self._connection.level < 2:
            raise NotImplementedError("The backend is too old for streams.")
        self._connection.open_streams += 1
        self._sending = sending = asyncio.create_task(self._keep_sending())
        try:
            if isinstance(generator, AsyncGenerator):
                return await self._iterate_async(generator)
            return await call_in_thread(lambda: self._iterate(generator))
        except asyncio.CancelledError:
            if self._task and self._task.cancelling():  # not the tool's own doing
                self.stop("interrupted")
            raise
        finally:
            self._has_ended = True
            self._has_chunks.set()
            try:
                if not self.stop_reason:
                    await asyncio.wait([sending])
                    self._raise_if_stopped()
                    sending.result()
                elif self._sender.has_unsent:  # a result would pass for the whole stream's
                    self._raise_if_stopped()
            finally:
                self._connection.open_streams -= 1
                sending.cancel()

    async def _iterate_async(self, generator: AsyncGenerator[Any, None]) -> Any:
        async with contextlib.aclosing(generator):
            async for value in generator:
                if isinstance(value, ToolResult):
                    return value
                # Always a turn of the loop, which a generator that never awaits would hold up.
                await (self._add(value) or asyncio.sleep(0))
                self._raise_if_stopped()
        return None

    def _iterate(self, generator: Generator[Any, None, Any]) -> Any:
        """Run a sync generator, on the tool's thread."""
        with contextlib.closing(generator):
            while True:
                self._raise_if_stopped()
                try:
                    value = next(generator)
                except StopIteration as end:
                    return end.value
                if isinstance(value, ToolResult):
                    return value
                if wait := self._add(value):
                    asyncio.run_coroutine_threadsafe(wait, self._loop).result()

    def _add(
        self, value: Any, *, limits_are_fresh: bool = False
    ) -> Coroutine[Any, Any, None] | None:
        """Queue a chunk, from any thread.

        Returns what the tool must wait for first, if anything.
        """
        self._raise_if_stopped()
        checked = result_of_value(self.call.id, ToolResult(value), self._connection.limits)
        if error := checked.error:
            if error.code == "too_large" and not limits_are_fresh:
                return self._add_under_fresh_limits(value)
            error.message = f"Chunk {self._sender.count + 1} cannot be sent. {error.message}"
            raise _BadChunk(checked)
        if self._sender.add(bytes(checked.output)):
            self._loop.call_soon_threadsafe(self._has_chunks.set)
        return self._wait_for_room() if self._sender.is_full else None

    async def _add_under_fresh_limits(self, value: Any) -> None:
        await self._connection.refresh_limits()
        if wait := self._add(value, limits_are_fresh=True):
            await wait

    async def _wait_for_room(self) -> None:
        while self._sender.is_full and not self.stop_reason:
            self._sender.frame_taken.clear()
            await self._sender.frame_taken.wait()

    async def _keep_sending(self) -> None:
        while self._sender.has_unsent or not self._has_ended:
            if not self._sender.has_unsent:
                await self._has_chunks.wait()
                self._has_chunks.clear()
            elif refusal := await self._sender.flush():
                if refusal.code != "not_claimed":
                    self._refusal = None if refusal.code in CALL_MOVED_ON else refusal
                    return self.stop(
                        "cancelled" if self._refusal else self._reason_for(refusal.code)
                    )
                self.renew_now()  # which claims again, or stops the tool
                await asyncio.sleep(_PAUSE_FOR_A_NEW_CLAIM)
        return None

    def _raise_if_stopped(self) -> None:
        if self.stop_reason:
            raise CallEnded(self.stop_reason)

    def _result_of(self, error: BaseException) -> Result:
        return error.result if isinstance(error, _BadChunk) else super()._result_of(error)
