"""Device tokens: HS256 JWTs with `sub`, `install_id`, `iat` and `exp`, or an outside issuer's."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import jwt
import msgspec

from toolbridge.core.hub import Hub
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.clock import clock
from toolbridge.protocol.errors import Refused, TokenExpired
from toolbridge.protocol.limits import DAY
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.values import Finite

if TYPE_CHECKING:
    from toolbridge.web.issuer import Issuer

DEFAULT_TTL = DAY
_CLOCK_SKEW_SECONDS = 300
_GET_ANOTHER = "Get a new one from POST /v1/tokens or `toolbridge token`."
# What decoding a token and `read_claims` raise. PyJWT overflows on a time of Infinity.
UNREADABLE_TOKEN = (msgspec.ValidationError, jwt.PyJWTError, UnicodeError, OverflowError)

Claims = TypeVar("Claims")


def read_claims(claims: dict[str, Any], shape: type[Claims]) -> Claims:
    read = msgspec.convert(claims, shape)
    encode(read)  # PyJWT lets through lone surrogates, which no key in Redis can hold
    return read


class VerifiedToken(NamedTuple):
    """Who a token is for, and until when."""

    device: Device
    expires_at: float


class _Claims(msgspec.Struct):
    sub: str | int  # some issuers number their users
    iat: Finite
    exp: Finite
    install_id: str | None = None


class Tokens:
    """Signs with the first secret and accepts them all, so that a secret can be rotated."""

    def __init__(self, secrets: Sequence[str], issuer: "Issuer | None" = None) -> None:
        self._secrets = secrets
        self._issuer = issuer

    async def mint(self, hub: Hub, user_id: str, install_id: str, ttl: float | None) -> str:
        hub.limits.check_ids(user_id=user_id, install_id=install_id)
        # Dated to the microsecond by the clock that dates revocations, so the two never cross.
        now = await clock(hub.store, user_id)
        claims = _Claims(user_id, now, now + (ttl or DEFAULT_TTL), install_id)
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
            except (jwt.InvalidTokenError, UnicodeError, OverflowError) as error:
                raise _invalid(error) from None
        raise Refused("unauthorized", "The token was not signed with this backend's secret.")

    async def verify(self, token: str, install_id: str | None = None) -> VerifiedToken:
        """`install_id` is the device's own word, which counts only on an outside issuer's token."""
        try:
            claims = await self._claims_of(token.strip(), install_id)
        except UNREADABLE_TOKEN as error:
            raise _invalid(error) from None
        now = time.time()
        if claims.exp <= now:
            raise _expired()
        if claims.iat > now + _CLOCK_SKEW_SECONDS:  # no revocation could void it
            raise _invalid("`iat` is in the future; it counts seconds")
        if claims.install_id is None:
            raise _invalid("it has no `install_id`")
        if install_id not in (None, claims.install_id):
            raise _invalid("it is for another install than the device named")
        device = Device(user_id=str(claims.sub), install_id=claims.install_id, issued_at=claims.iat)
        return VerifiedToken(device, claims.exp)

    async def _claims_of(self, token: str, install_id: str | None) -> _Claims:
        issuer = self._issuer
        header = jwt.get_unverified_header(token) if issuer and token else {}
        if not issuer or header.get("alg", "HS256") == "HS256":
            return read_claims(self.decode(token), _Claims)
        given = await issuer.decode(token, header.get("kid"), leeway=_CLOCK_SKEW_SECONDS)
        claims = read_claims({**given, "sub": given[issuer.user_claim]}, _Claims)
        claims.install_id = claims.install_id or install_id
        if claims.install_id is None:
            raise Refused(
                "unauthorized",
                "This token names no install. Send `install_id` in `hello`, or over HTTP "
                "the header Toolbridge-Install-Id.",
            )
        return claims


def _expired() -> TokenExpired:
    return TokenExpired("unauthorized", f"The token has expired. {_GET_ANOTHER}")


def _invalid(cause: object) -> Refused:
    if isinstance(cause, jwt.ExpiredSignatureError):
        return _expired()
    return Refused("unauthorized", f"The token is not valid ({cause}). {_GET_ANOTHER}")
