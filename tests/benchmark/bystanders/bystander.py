"""Another user's small calls, made on a timetable by a process of their own.

A call is made when it is due, whatever became of the earlier ones, and is timed from then. In a
closed loop a stall of seconds would spoil one sample, and no percentile would show it.
"""

import asyncio
import itertools
import math
import time
from typing import NamedTuple

from tests.benchmark.load import next_text
from tests.benchmark.party import API_KEY, say_ready
from toolbridge import Bridge, Refused

CALLS_PER_SECOND = 100
_GIVE_UP_SECONDS = 10
_TARGET = {"user_id": "user-0", "install_id": "device"}


async def keep_calling(url, record):
    """Adds a line to the file `record` for each call, in the order in which they were due."""
    made = asyncio.Queue()

    async def call(due):
        text = next_text()
        try:
            async with asyncio.timeout(_GIVE_UP_SECONDS):
                is_right = (await bridge.call("echo", {"text": text}, **_TARGET)).output == text
        except (Refused, TimeoutError):
            is_right = False
        return f"{due} {time.perf_counter() - due} {is_right:d}"

    async def write():
        with open(record, "w") as file:
            say_ready()
            while True:
                print(await (await made.get()), file=file, flush=True)

    async with Bridge(url, api_key=API_KEY, retry_for=0) as bridge, asyncio.TaskGroup() as tasks:
        tasks.create_task(write())
        for due in itertools.count(time.perf_counter(), 1 / CALLS_PER_SECOND):
            await asyncio.sleep(due - time.perf_counter())
            # A timer may fire a little early, which must not shorten the sample.
            made.put_nowait(tasks.create_task(call(min(due, time.perf_counter()))))


class Samples(NamedTuple):
    calls: int
    failed: int
    p99_ms: float


async def samples_between(record, began, ended):
    """Of the calls that were due between two times of `perf_counter`, which processes share."""
    async with asyncio.timeout(6 * _GIVE_UP_SECONDS):
        while True:
            *lines, _ = record.read_text().split("\n")
            if lines and float(lines[-1].split()[0]) >= ended:
                break
            await asyncio.sleep(0.05)
    calls = (map(float, line.split()) for line in lines)
    within = sorted((seconds, ok) for due, seconds, ok in calls if began <= due < ended)
    p99, _ = within[math.ceil(0.99 * len(within)) - 1]
    return Samples(len(within), sum(not ok for _, ok in within), p99 * 1000)
