"""Builds responses and refusals for an HTTP client, at the API level that it states."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from toolbridge.protocol.errors import HTTP_STATUS, ErrorBody, Refusal
from toolbridge.protocol.levels import API_HEADER, for_level
from toolbridge.runtime.faults import as_refusal
from toolbridge.web.bodies import json_response
from toolbridge.web.services import services_of

# No client of the first release asks for these, so a client that states no level is at level 2.
_LEVEL_2_PATHS = ("/v1/files", "/v1/uploads")


def level_of(connection: HTTPConnection) -> int:
    """A header that holds no level counts as none, because every client can take level 1."""
    stated = connection.headers.get(API_HEADER, "")
    if stated.isdecimal() and len(stated) < 10:
        return int(stated)
    return 2 if connection.scope["path"].startswith(_LEVEL_2_PATHS) else 1


def refusal_for(connection: HTTPConnection, error: BaseException, event: str) -> Refusal:
    """What to tell a client of an exception. It is counted under its own code, whatever the level.

    Anything but a `Refused` is a fault, and is logged as `event`.
    """
    refused = as_refusal(error, event)
    services_of(connection).hub.refusals[refused.code] += 1
    return for_level(Refusal.of(refused), level_of(connection))


def error_response(refusal: Refusal, status: int | None = None) -> Response:
    response = json_response(ErrorBody(refusal), status or HTTP_STATUS[refusal.code])
    if refusal.code == "unauthorized":
        response.headers["www-authenticate"] = "Bearer"
    elif refusal.code in ("unavailable", "rate_limited", "too_many_calls"):
        response.headers["retry-after"] = "1"
    return response
