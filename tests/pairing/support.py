"""A backend that pairs, and a device's side of pairing in plain HTTP."""

import re

import aiohttp

from tests.support.backend import private_backend

DEVICE_CODE = "urn:ietf:params:oauth:grant-type:device_code"


def pairing_backend(folder, *flags, **settings):
    settings = {"pairing_starts_per_minute": 10_000, **settings}
    return private_backend(folder, "--pairing", *flags, **settings)


async def post(backend, route, headers=None, **form):
    url = f"{backend.url}/oauth/{route}"
    async with aiohttp.request("POST", url, data=form, headers=headers) as response:
        assert response.headers["cache-control"] == "no-store"
        return response.status, await response.json()


async def start(backend, **form):
    status, started = await post(backend, "device_authorization", client_id="test", **form)
    assert status == 200, started
    return started


async def redeem(backend, started):
    form = {"grant_type": DEVICE_CODE, "device_code": started["device_code"], "client_id": "test"}
    return (await post(backend, "token", **form))[1]


async def refresh(backend, tokens):
    form = {"grant_type": "refresh_token", "refresh_token": tokens["refresh_token"]}
    return (await post(backend, "token", **form))[1]


async def paired(backend, bridge, user):
    started = await start(backend)
    await bridge.approve_pairing(started["user_code"], user_id=user)
    return started, await redeem(backend, started)


def code_in(output):
    return re.findall(r"approve the code ([A-Z]{4}-[A-Z]{4})", output)[-1]
