"""Which Python functions stream, on each link. tests/sdk_conformance has what both SDKs share."""

import asyncio
import functools
import threading
from collections.abc import AsyncIterator, Iterator

import pytest

from tests.support.waiting import soon
from toolbridge import ToolContext, Worker, testing


def letters(text: str = "ab") -> Iterator[str]:
    yield from text


async def letters_async(text: str = "ab") -> AsyncIterator[str]:
    for letter in text:
        yield letter


def passed_through(function):
    @functools.wraps(function)
    def wrapper(**arguments):
        return function(**arguments)

    return wrapper


@functools.wraps(letters_async)
async def gathered(**arguments):
    return [letter async for letter in letters_async(**arguments)]


class Speller:
    def __call__(self):
        yield from "ab"

    def spell(self):
        yield from "ab"


class AsyncSpeller:
    async def __call__(self):
        yield "a"
        yield "b"


STREAMING = [
    letters,
    letters_async,
    functools.partial(letters, text="ab"),
    functools.partial(letters_async, text="ab"),
    passed_through(letters_async),
    Speller().spell,
    AsyncSpeller(),
]
# The first release refused generator functions, but took these, and sent an array.
RETURNING = [lambda: (letter for letter in "ab"), passed_through(letters), Speller(), gathered]


async def test_a_generator_function_streams_and_a_returned_generator_is_still_an_array():
    worker = Worker()
    for number, function in enumerate(STREAMING + RETURNING):
        worker.tool(function, name=f"tool_{number}")
    async with testing.device(worker) as device:
        calls = [await device.call(f"tool_{number}") for number in range(len(worker.tools))]
        seen = [(call.state, call.output, await device.chunks(call)) for call in calls]
    streamed, returned = ("completed", None, ["a", "b"]), ("completed", ["a", "b"], [])
    assert seen == [streamed] * len(STREAMING) + [returned] * len(RETURNING)


async def test_a_chunk_is_what_was_yielded_at_that_moment_on_every_link(serve, link, bridge, user):
    worker, threads = Worker(), set()

    @worker.tool
    def grow():
        state = {"count": 0}
        for state["count"] in range(3000):
            threads.add(threading.get_ident())
            yield state

    await serve(worker, link)
    call = await bridge.submit("grow", user_id=user)
    assert [chunk.data["count"] async for chunk in bridge.stream(call.id)] == list(range(3000))
    assert len(threads - {threading.get_ident()}) == len(threads) == 1


@pytest.mark.parametrize("is_async", [False, True])
async def test_a_worker_that_stops_closes_its_generators(serve, bridge, user, is_async):
    worker, closed = Worker(), threading.Event()

    def tail(context: ToolContext):
        try:
            while True:
                yield "line"
                context.sleep(0.01)
        finally:
            closed.set()

    async def tail_async():
        try:
            yield "line"
            await asyncio.Future()
        finally:
            closed.set()

    worker.tool(tail_async if is_async else tail, name="tail")
    await serve(worker, drain_timeout=0)
    call = await bridge.submit("tail", user_id=user)
    await soon(anext(bridge.stream(call.id)))
    worker.stop()
    assert (await bridge.get(call.id, wait=30)).error.code == "interrupted"
    assert await asyncio.to_thread(closed.wait, 30)
