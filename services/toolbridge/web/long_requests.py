"""Responses that are held open: long polls and server-sent events."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from toolbridge.runtime.tasks import cancel_tasks, first_of

T = TypeVar("T")

EVENT_STREAM_HEADERS = {"cache-control": "no-store", "x-accel-buffering": "no"}
KEEP_ALIVE = b": waiting\n\n"


async def until_client_leaves(request: Request, poll: Coroutine[Any, Any, T]) -> T:
    """The server does not stop a handler whose client has gone, so every long poll needs this."""
    polling, leaving = asyncio.create_task(poll), asyncio.create_task(_disconnection(request))
    try:
        if polling not in await first_of(polling, leaving):
            raise ClientDisconnect
        return polling.result()
    finally:
        await cancel_tasks([polling, leaving])


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
