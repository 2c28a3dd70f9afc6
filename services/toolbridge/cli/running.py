"""The event loop and the signals of a command."""

import asyncio
import contextlib
import os
import signal
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from toolbridge.runtime.tasks import first_of

T = TypeVar("T")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def run(main: Coroutine[Any, Any, T]) -> T:
    new_loop: Callable[[], asyncio.AbstractEventLoop] | None = None
    with contextlib.suppress(ImportError):  # there is none for Windows
        from uvloop import new_event_loop as new_loop
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)


def on_stop_signal(react: Callable[[], object]) -> None:
    """Call `react` on the running loop at each SIGTERM or Ctrl-C."""
    loop = asyncio.get_running_loop()

    def on_signal(number: int, _: object) -> None:
        if loop.is_closed():  # only a thread that will not end is left to wait for
            os._exit(128 + number)
        loop.call_soon_threadsafe(react)

    for number in _STOP_SIGNALS:
        signal.signal(number, on_signal)


def stop_requested() -> asyncio.Event:
    """Set by the first SIGTERM or Ctrl-C. A second one ends the process at once."""
    stop = asyncio.Event()

    def react() -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        stop.set()

    on_stop_signal(react)
    return stop


async def until_stopped(
    work: Coroutine[Any, Any, object], stop: asyncio.Event | None = None
) -> bool:
    """Run `work`, and cancel it at SIGTERM or Ctrl-C, or else when the given `stop` is set.

    Returns whether it got to its end.
    """
    stop = stop or stop_requested()
    stopping, working = asyncio.create_task(stop.wait()), asyncio.create_task(work)
    try:
        await first_of(stopping, working)
    finally:
        stopping.cancel()
        working.cancel()
        await asyncio.wait([working])
    if working.cancelled():
        return False
    working.result()
    return True
