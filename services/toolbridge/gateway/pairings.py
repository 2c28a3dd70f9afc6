"""The agent API for pairing: the app's server shows a device's request, and answers it."""

from msgspec import Struct

from toolbridge.core.pairing import codes
from toolbridge.protocol.errors import RefusalCode
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.pairing import Pairing, PairingApproval, PairingDenial
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()

_REFUSES: tuple[RefusalCode, ...] = ("not_configured", "not_found", "rate_limited")


class EnteredBy(Struct):
    user_id: str | None = None


@endpoints.add("GET", "/v1/pairings/{user_code:path}", refuses=_REFUSES)
async def get_pairing(
    services: Services, caller: Caller, user_code: str, query: EnteredBy
) -> Pairing:
    """The request of the device that shows this code. Wrong codes count against `user_id`."""
    services.access.require_pairing()
    return await codes.look_up(services.hub, user_code, query.user_id, caller)


@endpoints.add("POST", "/v1/pairings/approve", refuses=_REFUSES)
async def approve_pairing(services: Services, caller: Caller, body: PairingApproval) -> Pairing:
    """Make the device a new install of this user."""
    services.access.require_pairing()
    return await codes.approve(services.hub, body.user_code, body.user_id, caller)


@endpoints.add("POST", "/v1/pairings/deny", refuses=_REFUSES)
async def deny_pairing(services: Services, caller: Caller, body: PairingDenial) -> Pairing:
    """Turn the device down."""
    services.access.require_pairing()
    return await codes.deny(services.hub, body.user_code, body.user_id, caller)
