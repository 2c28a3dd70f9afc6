"""Tokens that expire. The proxy shows the backend a short-lived one in place of the device's."""

import asyncio

from toolbridge.conformance.case import case
from toolbridge.conformance.device import Device

_RENEWS = "the device reads a new token from TOOLBRIDGE_TOKEN_FILE"


async def _expire_in(device: Device, seconds: float, *, reconnect_after: float) -> None:
    """The new token is put in its file only once the device has shown the old one again."""
    old, new = device.token, await device.new_token()
    short_lived = await device.new_token(seconds)

    def swap(token: str) -> str:
        if token != old:
            return token
        device.give_token(new)
        return short_lived

    await asyncio.sleep(reconnect_after)
    device.frames.swap_token = swap
    device.link.drop_connections()
    await asyncio.sleep(seconds - reconnect_after)


@case("P5", seconds=4)
async def expires_in_use(device: Device) -> None:
    """When its token expires a device gets a new one, and a running call loses nothing."""
    call = await device.hold("work", {"value": "kept"})
    await _expire_in(device, 3, reconnect_after=0)
    await (await device.submit("work")).completes(why=_RENEWS)
    call.open_gate()
    await call.completes("kept", why=_RENEWS)


@case("P5", seconds=2)
async def expired_while_away(device: Device) -> None:
    """After a refusal with `token_expired`, a device comes back with a new token."""
    await _expire_in(device, 1, reconnect_after=1)
    await (await device.submit("work")).completes(why=_RENEWS)
