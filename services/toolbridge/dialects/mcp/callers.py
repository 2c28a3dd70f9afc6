"""Whose tools a request may use: it has the API key and names a user, or has an agent token."""

from typing import NamedTuple
from urllib.parse import unquote

import msgspec
from msgspec import Struct
from starlette.requests import Request

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import check_device
from toolbridge.ledger.redis.clock import clock
from toolbridge.protocol.api import Token
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.keys import ROOT, Caller
from toolbridge.protocol.tools import Seconds
from toolbridge.protocol.values import Finite
from toolbridge.web.access import bearer_of
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.permissions import PERMISSIONS
from toolbridge.web.services import Services
from toolbridge.web.tokens import DEFAULT_TTL, UNREADABLE_TOKEN, read_claims

# Device tokens have no audience, so neither kind passes for the other.
_AUDIENCE = "toolbridge:agent"

endpoints = Endpoints()


class Client(NamedTuple):
    """`caller` is the key that it holds, or that made its token."""

    caller: Caller
    user_id: str
    install_id: str | None


class AgentTokenRequest(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Asks for a token that can call one user's tools, or one install's, for `ttl` seconds."""

    user_id: str
    install_id: str | None = None
    ttl: Seconds | None = None


class _Claims(Struct, omit_defaults=True):
    aud: str
    sub: str
    iat: Finite
    exp: Finite
    install_id: str | None = None
    key_id: str | None = None


@endpoints.add("POST", "/v1/agent-tokens")
async def mint_agent_token(services: Services, caller: Caller, body: AgentTokenRequest) -> Token:
    """A token for /mcp, scoped to one user. It lasts a day unless `ttl` says otherwise."""
    caller.require("call", "an agent token")
    services.hub.limits.check_ids(user_id=body.user_id, install_id=body.install_id)
    now = await clock(services.hub.store, body.user_id)
    expiry = now + (body.ttl or DEFAULT_TTL)
    claims = _Claims(_AUDIENCE, body.user_id, now, expiry, body.install_id, caller.key_id)
    return Token(services.access.tokens.sign(msgspec.to_builtins(claims)))


async def identify(services: Services, request: Request) -> Client:
    services.access.check_origin(request)
    user_id = _header(request, "toolbridge-user")
    install_id = _header(request, "toolbridge-install")
    if services.access.has_key(request):
        caller = await services.access.caller_of(request, services.keyring)
        PERMISSIONS["ANY /mcp"].check(caller)
        if not user_id:
            raise Refused("bad_request", "With the API key, name the user in Toolbridge-User.")
        client = Client(caller, user_id, install_id)
    else:
        client = await _scoped_by(services, request, user_id, install_id)
    services.hub.limits.check_ids(user_id=client.user_id, install_id=client.install_id)
    client.caller.require_user(client.user_id)
    return client


def _header(request: Request, name: str) -> str | None:
    """An id in UTF-8, percent-encoded or not."""
    value = request.headers.get(name)
    return None if value is None else unquote(value.encode("latin-1"))


async def _scoped_by(
    services: Services, request: Request, user_id: str | None, install_id: str | None
) -> Client:
    token = bearer_of(request)
    try:
        claims = read_claims(services.access.tokens.decode(token, audience=_AUDIENCE), _Claims)
    except UNREADABLE_TOKEN as error:
        raise Refused("unauthorized", f"The token is not valid: {error}") from None
    if user_id not in (None, claims.sub):
        raise Refused("forbidden", "This token is for another user.")
    if claims.install_id and install_id not in (None, claims.install_id):
        raise Refused("forbidden", "This token is for another install.")
    # Erasing the user voids it, and so does revoking the install that it names.
    scope = Device(user_id=claims.sub, install_id=claims.install_id or "", issued_at=claims.iat)
    await check_device(services.hub.store, scope)
    caller = await services.keyring.caller_with(claims.key_id, request) if claims.key_id else ROOT
    return Client(caller, claims.sub, claims.install_id or install_id)
