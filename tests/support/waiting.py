"""Waiting in tests, for no longer than `PATIENCE`."""

import asyncio

from tests.support.processes import PATIENCE


async def soon(awaitable):
    return await asyncio.wait_for(awaitable, PATIENCE)


async def eventually(look):
    """The first true value of `look()`. For what gives no signal, such as a file or a Redis key."""
    async with asyncio.timeout(PATIENCE):
        while not (found := look()):
            await asyncio.sleep(0.01)
    return found
