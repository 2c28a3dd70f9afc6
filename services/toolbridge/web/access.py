"""Who may use the agent API, and from which pages."""

import hmac
from dataclasses import dataclass
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from toolbridge.core.operations.keys import KEY_PREFIX
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import INSTALL_HEADER
from toolbridge.protocol.keys import READ_ONLY, ROOT, Caller
from toolbridge.web.keyring import Keyring
from toolbridge.web.tokens import Tokens, VerifiedToken


def bearer_of(connection: HTTPConnection) -> str:
    scheme, _, credential = connection.headers.get("authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else ""


@dataclass(frozen=True)
class PairingOptions:
    """The settings of `serve --pairing`."""

    token_ttl: int
    starts_per_minute: int
    public_url: str | None = None
    page_url: str | None = None


@dataclass(frozen=True)
class Access:
    api_key: str
    tokens: Tokens
    read_only_api_key: str | None = None
    allowed_origins: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    pairing: PairingOptions | None = None

    def __post_init__(self) -> None:
        # People copy an origin from the address bar; browsers send it without the slash.
        origins = tuple(origin.rstrip("/").lower() for origin in self.allowed_origins)
        object.__setattr__(self, "allowed_origins", origins)

    async def device_token(self, request: HTTPConnection) -> VerifiedToken:
        """The token of the device that makes an HTTP request."""
        self.check_origin(request)
        install_id = request.headers.get(INSTALL_HEADER)
        return await self.tokens.verify(bearer_of(request), install_id and unquote(install_id))

    def has_key(self, request: HTTPConnection) -> bool:
        """Whether the Bearer is an API key rather than a token (a JWT, with three parts)."""
        credential, keys = bearer_of(request), (self.api_key, self.read_only_api_key)
        return credential.count(".") != 2 or any(_is_same(credential, key) for key in keys)

    async def caller_of(self, request: HTTPConnection, keyring: Keyring) -> Caller:
        key = bearer_of(request)
        if _is_same(key, self.api_key):
            return ROOT
        if _is_same(key, self.read_only_api_key):
            return READ_ONLY
        if key.startswith(KEY_PREFIX):
            return await keyring.holder_of(key, request)
        if not key:
            raise Refused("unauthorized", "Send the API key as `Authorization: Bearer <key>`.")
        if key.count(".") == 2:
            raise Refused("unauthorized", "This route takes an API key, and that is a token.")
        raise Refused("unauthorized", "The API key is wrong. Use the backend's TOOLBRIDGE_API_KEY.")

    def require_pairing(self) -> PairingOptions:
        if not self.pairing:
            raise Refused("not_configured", "This backend pairs no devices. Give it --pairing.")
        return self.pairing

    def check_origin(self, connection: HTTPConnection) -> None:
        if not self.allows_origin(connection):
            raise Refused("forbidden", "This page's origin is not in --allowed-origins.")

    def allows_origin(self, connection: HTTPConnection) -> bool:
        """Whether a page may connect. With no list any may: a token is never sent unasked."""
        origin = connection.headers.get("origin")
        if origin is None or not self.allowed_origins or "*" in self.allowed_origins:
            return True
        is_own = origin.partition("://")[2] == connection.headers.get("host")
        return is_own or origin in self.allowed_origins


def _is_same(given: str, key: str | None) -> bool:
    return bool(key) and hmac.compare_digest(given.encode(), str(key).encode())
