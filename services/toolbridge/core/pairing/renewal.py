"""Exchanges a device code or a refresh token for the next refresh token."""

import base64
import secrets
from typing import NamedTuple

import msgspec

from toolbridge.core.hub import Hub
from toolbridge.ledger.calls import of_install
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.pairing import chains, requests
from toolbridge.ledger.redis.digests import digest_of
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.pairing import OAuthError
from toolbridge.runtime.log import log

POLL_INTERVAL = 2
_VOID = "This device was signed out, or was unused for too long. Pair it again."


class Presented(NamedTuple):
    """A token that a device sent, and whose it claims to be.

    `chain` is a secret that all of an install's refresh tokens hold. It tells a retired token,
    which shows a theft, from a made-up one, which must not sign anybody out.
    """

    device: Device
    chain: str
    token: str
    name: str | None = None


async def read_device_code(hub: Hub, device_code: str, client_id: str | None) -> Presented:
    polled = await requests.poll(hub.store, device_code[:9], device_code)
    if not polled or client_id not in (None, polled.pairing.client_id):
        raise OAuthError("invalid_grant", "This client was given no such device code.")
    pairing = polled.pairing
    if pairing.user_id and pairing.install_id:
        device = Device(
            user_id=pairing.user_id, install_id=pairing.install_id, issued_at=polled.approved_at
        )
        return Presented(device, digest_of(f"chain {device_code}")[:32], device_code, pairing.name)
    if pairing.state == "denied":
        raise OAuthError("access_denied", "The pairing was denied.")
    if polled.has_expired:
        raise OAuthError("expired_token", "Nobody approved the code in 10 minutes.")
    if polled.pause is not None and polled.pause < POLL_INTERVAL / 2:
        raise OAuthError("slow_down", "Wait `interval` seconds between polls.")
    raise OAuthError("authorization_pending", "Nobody has approved the code yet.")


def read_refresh_token(hub: Hub, token: str) -> Presented:
    try:
        packed = base64.urlsafe_b64decode(token.partition(".")[0] + "==")
        user_id, install_id, chain = msgspec.msgpack.decode(packed, type=tuple[str, str, str])
        hub.limits.check_ids(user_id=user_id, install_id=install_id)
    except (ValueError, Refused):
        raise OAuthError("invalid_grant", "That is not a refresh token.") from None
    return Presented(Device(user_id=user_id, install_id=install_id), chain, token)


async def rotate(hub: Hub, presented: Presented) -> str:
    """The token's successor. The token itself stays good until that is used."""
    device, chain, token, name = presented
    packed = msgspec.msgpack.encode((device.user_id, device.install_id, chain))
    successor = f"{base64.urlsafe_b64encode(packed).decode().rstrip('=')}.{secrets.token_urlsafe()}"
    outcome = await chains.rotate(hub.store, device, chain, token, successor, name)
    if outcome == "reused":
        # Two parties hold this install's tokens, and either may be the thief.
        log.warning("refresh_token_reused", user_id=device.user_id, install_id=device.install_id)
        await of_install.revoke(hub.store, device, "token_reused")
        raise OAuthError("invalid_grant", "This token was replaced, so the device is signed out.")
    if outcome == "void":
        raise OAuthError("invalid_grant", _VOID)
    return successor
