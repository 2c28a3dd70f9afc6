"""Calls the user's functions, sync or async, without blocking the event loop."""

import asyncio
import contextlib
import contextvars
import functools
import inspect
import threading
from collections.abc import Callable
from typing import Any


def is_async(function: Callable[..., Any]) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(
        type(function).__call__
    )


async def call_in_thread(function: Callable[[], Any]) -> Any:
    """Call on a daemon thread. In a pool, a hung function would keep the process alive."""
    loop = asyncio.get_running_loop()
    finished: asyncio.Future[tuple[Any, BaseException | None]] = loop.create_future()

    def finish(value: Any, error: BaseException | None) -> None:
        if not finished.done():
            finished.set_result((value, error))

    def work() -> None:
        value, error = None, None
        try:
            value = function()
        except BaseException as raised:
            error = raised
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(finish, value, error)

    threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
    value, error = await finished
    if error:
        raise error
    # A plain wrapper around an async function, such as a lambda, returns its coroutine.
    return await value if inspect.isawaitable(value) else value


async def call_back(callback: Callable[..., Any], *arguments: Any) -> Any:
    if is_async(callback):
        return await callback(*arguments)
    return await call_in_thread(functools.partial(callback, *arguments))
