"""A closed loop of checked calls, bounded in time."""

import asyncio
import itertools
import math
import statistics
import time

ECHO_BYTES = 200
WARM_UP_SECONDS = 0.3

_numbers = itertools.count()


def next_text():
    """Every call has its own text, so a crossed or cached reply fails the check."""
    return f"{next(_numbers):0{ECHO_BYTES}}"


def check(reply, text):
    if reply != text:
        raise AssertionError(f"a wrong reply: {reply!r:.300}")


def summary(latencies, seconds):
    return {
        "calls": len(latencies),
        "per_second": len(latencies) / seconds,
        "p50_ms": statistics.median(latencies) * 1000,
    }


async def closed_loop(echo, in_flight, seconds, calls=math.inf):
    """`echo(slot, text)` makes one call. It ends after `seconds`, or sooner after `calls`."""
    latencies, begun = [], itertools.count()

    async def slot(number):
        while (started := time.perf_counter()) < stop_at and next(begun) < calls:
            text = next_text()
            check(await echo(number, text), text)
            latencies.append(time.perf_counter() - started)

    began = time.perf_counter()
    stop_at = began + seconds
    await asyncio.gather(*map(slot, range(in_flight)))
    return summary(latencies, time.perf_counter() - began)
