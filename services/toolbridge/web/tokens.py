"""Device tokens: HS256 JWTs with `sub`, `install_id`, `iat` and `exp`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import jwt
import msgspec

from toolbridge.core.hub import Hub
from toolbridge.ledger.devices import Device
from toolbridge.ledger.upkeep import clock
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import DAY

DEFAULT_TTL = DAY


class Bearer(NamedTuple):
    """Who a token is for, and until when."""

    device: Device
    expires_at: float


class _Claims(msgspec.Struct):
    sub: str
    install_id: str
    iat: float
    exp: float


class Tokens:
    """Signs with the first secret and accepts them all, so that a secret can be rotated."""

    def __init__(self, secrets: Sequence[str]) -> None:
        self._secrets = secrets

    async def mint(self, hub: Hub, user_id: str, install_id: str, ttl: float | None) -> str:
        hub.limits.check_ids(user_id=user_id, install_id=install_id)
        # Dated to the microsecond by the clock that dates revocations, so the two never cross.
        now = await clock(hub.store, user_id)
        claims = _Claims(user_id, install_id, now, now + (ttl or DEFAULT_TTL))
        return self.sign(msgspec.structs.asdict(claims))

    def sign(self, claims: dict[str, Any]) -> str:
        return jwt.encode(claims, self._secrets[0], "HS256")

    def decode(self, token: str, *, audience: str | None = None) -> dict[str, Any]:
        """The claims of a token that we signed and that has not expired."""
        if not token:
            raise Refused("unauthorized", "A device token is missing.")
        for secret in self._secrets:
            try:
                return jwt.decode(
                    token,
                    secret,
                    ["HS256"],
                    audience=audience,
                    options={"require": ["sub", "iat", "exp"], "verify_iat": False},
                )
            except jwt.InvalidSignatureError:
                continue
            except (jwt.InvalidTokenError, UnicodeError) as error:
                raise Refused("unauthorized", f"The token is not valid: {error}") from None
        raise Refused("unauthorized", "The token was not signed with this backend's secret.")

    async def verify(self, token: str) -> Bearer:
        try:
            claims = msgspec.convert(self.decode(token), _Claims)
        except msgspec.ValidationError as error:
            raise Refused("unauthorized", f"The token is not valid: {error}") from None
        device = Device(user_id=claims.sub, install_id=claims.install_id, issued_at=claims.iat)
        return Bearer(device, claims.exp)
