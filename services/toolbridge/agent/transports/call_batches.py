"""Calls that an HTTP Bridge makes in one loop tick share a request, and are answered one by one."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass, field

from msgspec import Raw

from toolbridge.protocol.api import MAX_BATCH_CALLS, BatchAnswer
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import ENVELOPE_BYTES, KIB
from toolbridge.runtime.tasks import cancel_tasks

# Every deployment takes a body of this size, whatever its limits.
_MAX_BATCH_BYTES = ENVELOPE_BYTES - KIB

# Makes the requests, with `wait` and `if_blocking`, and gives their answers as they come.
Send = Callable[[list[Raw], float, bool], AsyncGenerator[list[BatchAnswer], None]]


@dataclass(slots=True)
class _Batch:
    requests: list[Raw] = field(default_factory=list)
    futures: list[asyncio.Future[Call]] = field(default_factory=list)
    size: int = 0
    task: asyncio.Task[None] = field(init=False)

    def has_room_for(self, request: Raw) -> bool:
        return len(self.requests) < MAX_BATCH_CALLS and self.size + len(request) <= _MAX_BATCH_BYTES


class CallBatches:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._filling: dict[tuple[float, bool], _Batch] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def submit(self, request: Raw, wait: float, if_blocking: bool) -> Call:
        loop, batch = asyncio.get_running_loop(), self._filling.get((wait, if_blocking))
        if batch is None or not batch.has_room_for(request):
            batch = self._filling[wait, if_blocking] = _Batch()
            batch.task = loop.create_task(self._serve(batch, wait, if_blocking))
            self._tasks.add(batch.task)
            batch.task.add_done_callback(self._tasks.discard)
        batch.requests.append(request)
        batch.futures.append(loop.create_future())
        batch.size += len(request)
        try:
            return await batch.futures[-1]
        except asyncio.CancelledError:
            if all(future.done() for future in batch.futures):
                batch.task.cancel()
            raise

    async def _serve(self, batch: _Batch, wait: float, if_blocking: bool) -> None:
        if self._filling.get((wait, if_blocking)) is batch:
            del self._filling[wait, if_blocking]
        failure: Exception = Refused("unavailable", "The backend's answer was cut short.")
        try:
            async with contextlib.aclosing(self._send(batch.requests, wait, if_blocking)) as stream:
                async for answers in stream:
                    for answer in answers:
                        _resolve(batch.futures[answer.index], answer)
        except Exception as error:
            failure = error
        finally:
            for future in batch.futures:
                if not future.done():
                    future.set_exception(failure)

    async def close(self) -> None:
        await asyncio.sleep(0)  # a task that has not started could not fail its calls
        await cancel_tasks(self._tasks)


def _resolve(future: asyncio.Future[Call], answer: BatchAnswer) -> None:
    if future.done():  # its caller was cancelled
        return
    if answer.call:
        future.set_result(answer.call)
    elif answer.error:
        future.set_exception(answer.error.as_error())
