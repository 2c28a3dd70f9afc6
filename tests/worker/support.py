import asyncio

LINKS = ("websocket", "http", "redis")
PATIENCE = 30


async def options_for(backend, link, user_id, install_id="laptop"):
    if link == "redis":
        return {"url": backend.redis_url, "user_id": user_id, "install_id": install_id}
    token = await backend.token(user_id, install_id)
    return {"url": backend.url, "token": token, "transport": link}


async def soon(awaitable):
    return await asyncio.wait_for(awaitable, PATIENCE)


async def until(bridge, call, condition):
    """The call, once a change makes the condition true."""
    async with asyncio.timeout(PATIENCE):
        while not condition(call):
            call = await bridge.get(call.id, wait=0 if call.is_final else 5, after=call.revision)
            await asyncio.sleep(0.02 if call.is_final else 0)
    return call


async def final(bridge, call):
    return await until(bridge, call, lambda call: call.is_final)


async def eventually(condition):
    """For what gives no signal, such as a file that another process writes."""
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)
