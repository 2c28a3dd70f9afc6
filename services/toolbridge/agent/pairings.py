"""The methods of a Bridge with which an app's server pairs its users' devices."""

from functools import partial
from urllib.parse import quote

from msgspec.structs import asdict

from toolbridge.agent.connection import Connection
from toolbridge.core.pairing import codes
from toolbridge.protocol.keys import ROOT
from toolbridge.protocol.pairing import Pairing, PairingApproval, PairingDenial
from toolbridge.protocol.values import checked_text


class Pairings(Connection):
    async def pairing(self, user_code: str, *, user_id: str | None = None) -> Pairing:
        """The request of the device that shows this code. Wrong codes count against `user_id`."""
        await self._require_level_2("pairing")
        user_code, user_id = _entered(user_code, user_id)
        in_core = partial(codes.look_up, user_code=user_code, user_id=user_id, caller=ROOT)
        path = f"/v1/pairings/{quote(user_code, safe='')}"
        return await self._ask(in_core, "GET", path, Pairing, user_id=user_id)

    async def approve_pairing(self, user_code: str, *, user_id: str) -> Pairing:
        """Make the device with this code a new install of this user.

        Tried once, since a code works once.
        """
        await self._require_level_2("pairing")
        body = PairingApproval(*checked_text(str, user_code=user_code, user_id=user_id))
        in_core = partial(codes.approve, **asdict(body), caller=ROOT)
        return await self._ask_once(in_core, "POST", "/v1/pairings/approve", Pairing, body)

    async def deny_pairing(self, user_code: str, *, user_id: str | None = None) -> Pairing:
        """Deny the device that shows this code. The request is not retried."""
        await self._require_level_2("pairing")
        body = PairingDenial(*_entered(user_code, user_id))
        in_core = partial(codes.deny, **asdict(body), caller=ROOT)
        return await self._ask_once(in_core, "POST", "/v1/pairings/deny", Pairing, body)


def _entered(user_code: object, user_id: object) -> tuple[str, str | None]:
    return checked_text(str, user_code=user_code)[0], checked_text(str | None, user_id=user_id)[0]
