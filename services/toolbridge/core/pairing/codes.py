"""User codes: a device asks for one, and the person's app approves or denies it."""

import ipaddress
import re
import secrets

from toolbridge.core.hub import Hub
from toolbridge.ledger.pairing import requests
from toolbridge.ledger.pairing.requests import Decision, NewRequest
from toolbridge.ledger.redis.clock import clock
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.pairing import MAX_NAME_CHARS, OAuthError, Pairing

LIFETIME = 600
WRONG_CODES_PER_MINUTE = 10
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # without vowels they spell no word
_USER_CODE = re.compile(f"([{_LETTERS}]{{4}})([{_LETTERS}]{{4}})")
_SPACES_AND_DASHES = re.compile(r"[\s\u2010-\u2015-]")


async def start(
    hub: Hub, client_id: str, name: str | None, address: str, most_per_minute: int
) -> tuple[str, str]:
    """A user code and its device code."""
    for field, text in ("client_id", client_id), ("name", name or ""):
        if len(text) > MAX_NAME_CHARS or not "".join(text.split(" ")).isprintable():
            problem = f"`{field}` must be one line of at most {MAX_NAME_CHARS} visible characters."
            raise OAuthError("invalid_request", problem)
    if not await requests.count(hub.store, f"start {_network_of(address)}", 1, most_per_minute):
        raise Refused(
            "rate_limited",
            f"This address has started {most_per_minute} pairings in a minute. Wait a minute.",
        )
    while True:
        user_code = _written("".join(secrets.choice(_LETTERS) for _ in range(8)))
        device_code = f"{user_code}.{secrets.token_urlsafe(32)}"
        request = NewRequest(user_code=user_code, client_id=client_id, address=address, name=name)
        if await requests.start(hub.store, request, device_code, LIFETIME):
            return user_code, device_code


async def look_up(hub: Hub, user_code: str, user_id: str | None, caller: Caller) -> Pairing:
    return await _enter(hub, user_code, user_id, caller, None)


async def approve(hub: Hub, user_code: str, user_id: str, caller: Caller) -> Pairing:
    hub.limits.check_ids(user_id=user_id)
    approval = Decision(
        state="approved",
        caller=caller.name,
        user_id=user_id,
        install_id=f"paired-{secrets.token_hex(6)}",
        approved_at=repr(await clock(hub.store, user_id)),
    )
    return await _enter(hub, user_code, user_id, caller, approval)


async def deny(hub: Hub, user_code: str, user_id: str | None, caller: Caller) -> Pairing:
    denial = Decision(state="denied", caller=caller.name, denied_by=user_id)
    return await _enter(hub, user_code, user_id, caller, denial)


async def _enter(
    hub: Hub, typed: str, user_id: str | None, caller: Caller, decision: Decision | None
) -> Pairing:
    hub.limits.check_ids(user_id=user_id)
    user_code, tries = _written(typed), f"wrong {caller.key_id} {user_id or ''}"
    # Counted first and given back if right, so that guesses sent together cannot all get through.
    if not await requests.count(hub.store, tries, 1, WRONG_CODES_PER_MINUTE):
        raise Refused("rate_limited", "Too many wrong codes were entered. Wait a minute.")
    if not (user_code and (pairing := await requests.decide(hub.store, user_code, decision))):
        raise Refused(
            "not_found",
            "No device is waiting with that code. A code looks like BCDF-GHJK, lasts 10 minutes "
            "and works once.",
        )
    await requests.count(hub.store, tries, -1, WRONG_CODES_PER_MINUTE)
    return pairing


def _written(typed: str) -> str:
    """A code as it is shown and stored, or nothing if this is no code."""
    halves = _USER_CODE.fullmatch(_SPACES_AND_DASHES.sub("", typed).upper())
    return "-".join(halves.groups()) if halves else ""


def _network_of(address: str) -> str:
    """The network that an address counts under. Whoever has one IPv6 address has its whole /64."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
