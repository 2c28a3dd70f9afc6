"""Plain requests that are repeated through outages, without any of toolbridge's own clients."""

import asyncio
import contextlib

import aiohttp

from tests.support.backend import API_KEY

_TIMEOUT = aiohttp.ClientTimeout(total=10)


class TurnedDown(Exception):
    pass


async def insist(http, url, body=None, key=API_KEY):
    """A POST if there is a body. Any refusal other than an outage is raised."""
    method, headers = "POST" if body else "GET", {"authorization": f"Bearer {key}"}
    while True:
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            async with http.request(
                method, url, json=body, headers=headers, timeout=_TIMEOUT
            ) as response:
                if response.ok:
                    return await response.json()
                if response.status != 503:
                    raise TurnedDown(await response.text())
        await asyncio.sleep(0.1)
