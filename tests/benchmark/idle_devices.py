"""Many sockets that say hello and then nothing, and come back when they are cut off."""

import asyncio
import contextlib
import random
import time

import aiohttp
import jwt

from tests.benchmark.party import TOKEN_SECRET, say_ready

ALL_CONNECTED = "all connected"
_DIALS_AT_ONCE = 256


async def hold_sockets(url, count):
    now, connected, dialling = time.time(), set(), asyncio.Semaphore(_DIALS_AT_ONCE)

    async def device(number):
        claims = {"sub": f"idle-{number}", "install_id": "phone", "iat": now, "exp": now + 3600}
        token = jwt.encode(claims, TOKEN_SECRET)
        hello = {"type": "hello", "protocol": 1, "token": token, "tools": [{"name": "later"}]}
        while True:
            with contextlib.suppress(aiohttp.ClientError, aiohttp.WSMessageTypeError):
                async with dialling:
                    socket = await session.ws_connect(f"{url}/v1/device")
                    await socket.send_json(hello)
                    is_welcome = (await socket.receive_json())["type"] == "welcome"
                if is_welcome:
                    connected.add(number)
                    if len(connected) == count:
                        say_ready()
                        print(ALL_CONNECTED, flush=True)
                async for _ in socket:
                    pass
            connected.discard(number)
            await asyncio.sleep(random.uniform(0.5, 3))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        await asyncio.gather(*map(device, range(count)))
