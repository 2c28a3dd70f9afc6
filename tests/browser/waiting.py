import asyncio

from tests.support.processes import PATIENCE


async def reaches(bridge, call, wanted):
    """The call, once it is in the state `wanted`, or once the function `wanted` is true of it."""
    is_there = wanted if callable(wanted) else lambda call: call.state == wanted
    async with asyncio.timeout(PATIENCE):
        while not is_there(call := await bridge.get(call.id)):
            # A final call changes only by a late result, which wakes nobody.
            assert callable(wanted) or not call.is_final, call
            await bridge.get(call.id, wait=PATIENCE, after=call.revision)
    return call
