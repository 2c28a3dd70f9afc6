"""The device's side of pairing: RFC 8628's two routes, and RFC 8414's metadata."""

from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.pairing import codes, renewal
from toolbridge.protocol.errors import HTTP_STATUS, Refusal, Refused
from toolbridge.protocol.pairing import (
    DEVICE_CODE_GRANT,
    OAuthError,
    OAuthErrorBody,
    OAuthErrorCode,
    PairedTokens,
    PairingCode,
)
from toolbridge.runtime.faults import as_refusal
from toolbridge.web.bodies import json_response, read_body
from toolbridge.web.endpoints import Endpoint, Endpoints
from toolbridge.web.services import Services, services_of

_MAX_FORM_BYTES = 16 * 1024
_FORM = "application/x-www-form-urlencoded"
_AS_OAUTH: dict[str, OAuthErrorCode] = {
    "internal": "server_error",
    "rate_limited": "slow_down",
    "unavailable": "temporarily_unavailable",
}


class _OAuthEndpoint(Endpoint):
    async def respond(self, request: Request) -> Response:
        response = await super().respond(request)
        response.headers.update({"cache-control": "no-store", "pragma": "no-cache"})
        return response

    def answer_error(self, request: Request, error: Exception) -> Response:
        if isinstance(error, OAuthError):
            return json_response(OAuthErrorBody(error.code, str(error)), 400)
        refusal = Refusal.of(as_refusal(error, "route_failed"))
        services_of(request).hub.refusals[refusal.code] += 1
        body = OAuthErrorBody(_AS_OAUTH.get(refusal.code, "invalid_request"), refusal.message)
        return json_response(body, HTTP_STATUS[refusal.code])


endpoints = Endpoints(kind=_OAuthEndpoint)


@endpoints.add("POST", "/oauth/device_authorization")
async def start_pairing(services: Services, request: Request) -> Response:
    options = services.access.require_pairing()
    form = await _form_of(request)
    user_code, device_code = await codes.start(
        services.hub,
        _required(form, "client_id"),
        form.get("name", "").strip() or None,
        request.client.host if request.client else "",
        options.starts_per_minute,
    )
    page = options.page_url or f"{_issuer(services, request)}/console#/pair"
    started = PairingCode(
        device_code=device_code,
        user_code=user_code,
        verification_uri=page,
        verification_uri_complete=f"{page}{'&' if '?' in page else '?'}user_code={user_code}",
        expires_in=codes.LIFETIME,
        interval=renewal.POLL_INTERVAL,
    )
    return json_response(started)


@endpoints.add("POST", "/oauth/token")
async def renew_tokens(services: Services, request: Request) -> Response:
    hub, ttl = services.hub, services.access.require_pairing().token_ttl
    form = await _form_of(request)
    grant_type = _required(form, "grant_type")
    if grant_type == DEVICE_CODE_GRANT:
        device_code = _required(form, "device_code")
        presented = await renewal.read_device_code(hub, device_code, form.get("client_id"))
    elif grant_type == "refresh_token":
        presented = renewal.read_refresh_token(hub, _required(form, "refresh_token"))
    else:
        known = f"The grant types are {DEVICE_CODE_GRANT} and refresh_token."
        raise OAuthError("unsupported_grant_type", known)
    user_id, install_id = presented.device.user_id, presented.device.install_id
    # Dated before the rotation's check, so that a revocation in between voids it too.
    access_token = await services.access.tokens.mint(hub, user_id, install_id, ttl)
    tokens = PairedTokens(
        access_token=access_token,
        token_type="Bearer",
        expires_in=ttl,
        refresh_token=await renewal.rotate(hub, presented),
        user_id=user_id,
        install_id=install_id,
    )
    return json_response(tokens)


# RFC 8414 puts the issuer's own path, if it has one, at the end.
@endpoints.add("GET", "/.well-known/oauth-authorization-server{issuer_path:path}")
async def describe_server(services: Services, request: Request) -> Response:
    if not services.access.pairing:  # MCP clients look here, and go on after a 404
        raise Refused("not_found", "This backend has no --pairing.")
    issuer = _issuer(services, request)
    metadata = {
        "issuer": issuer,
        "device_authorization_endpoint": f"{issuer}/oauth/device_authorization",
        "token_endpoint": f"{issuer}/oauth/token",
        "grant_types_supported": [DEVICE_CODE_GRANT, "refresh_token"],
        "response_types_supported": ["none"],
        "token_endpoint_auth_methods_supported": ["none"],
    }
    return json_response(metadata)


def _issuer(services: Services, request: Request) -> str:
    return (services.access.require_pairing().public_url or str(request.base_url)).rstrip("/")


async def _form_of(request: Request) -> dict[str, str]:
    if not request.headers.get("content-type", "").lower().startswith(_FORM):
        raise OAuthError("invalid_request", f"Send the fields as a form: {_FORM}.")
    try:
        fields = parse_qsl((await read_body(request, _MAX_FORM_BYTES)).decode(), errors="strict")
    except UnicodeError:
        raise OAuthError("invalid_request", "The form is not UTF-8.") from None
    if len(form := dict(fields)) < len(fields):
        raise OAuthError("invalid_request", "A field is given twice.")
    return form


def _required(form: dict[str, str], name: str) -> str:
    if name not in form:
        raise OAuthError("invalid_request", f"The form has no `{name}`.")
    return form[name]
