"""Pairing a device by a short code: RFC 8628's bodies, and those of the app that approves."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

DEVICE_CODE_GRANT = "urn:ietf:params:oauth:grant-type:device_code"
MAX_NAME_CHARS = 100

OAuthErrorCode = Literal[
    "access_denied",
    "authorization_pending",
    "expired_token",
    "invalid_grant",
    "invalid_request",
    "server_error",
    "slow_down",
    "temporarily_unavailable",
    "unsupported_grant_type",
]


class OAuthError(Exception):
    """An error of RFC 6749 or RFC 8628."""

    def __init__(self, code: OAuthErrorCode, description: str) -> None:
        super().__init__(description)
        self.code = code


class OAuthErrorBody(Struct):
    """The body of every error from /oauth."""

    error: OAuthErrorCode
    error_description: str = ""


class PairingCode(Struct, kw_only=True):
    """The start of a pairing. The person enters `user_code` at `verification_uri`."""

    device_code: str
    user_code: str
    verification_uri: str
    verification_uri_complete: str
    expires_in: int
    interval: int


class PairedTokens(Struct, kw_only=True):
    """`access_token` is a device token. `refresh_token` gets the next one."""

    access_token: str
    token_type: Literal["Bearer"]
    expires_in: int
    refresh_token: str
    user_id: str
    install_id: str


class Pairing(Struct, kw_only=True):
    """A device's request to be paired. It chose `name` and `client_id` itself: neither is verified.

    `address` is where the request came from. An approval gives `user_id` and `install_id`.
    """

    user_code: str
    state: Literal["pending", "approved", "denied"]
    client_id: str
    address: str
    created_at: datetime
    expires_at: datetime
    name: str | None = None
    user_id: str | None = None
    install_id: str | None = None


class PairingApproval(Struct, forbid_unknown_fields=True):
    """Makes the device that shows this code an install of this user."""

    user_code: str
    user_id: str


class PairingDenial(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Turns down the device that shows this code. `user_id` is who entered it."""

    user_code: str
    user_id: str | None = None
