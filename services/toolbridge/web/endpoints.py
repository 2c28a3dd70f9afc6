"""HTTP endpoints, declared once for both serving and the OpenAPI document.

A handler names what it needs: `services`, `request`, `body` and `query` (each typed with a struct),
the path's parameters, and who asks: a key's `caller`, a token's `device`, or as `who` either one.
permissions.py says which of those a route takes. A handler returns a struct or a Response, or
raises `Refused`. Any other exception is answered as `internal`.
"""

import re
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import check_device
from toolbridge.protocol.errors import RefusalCode, Refused
from toolbridge.protocol.keys import Caller
from toolbridge.protocol.levels import for_level
from toolbridge.protocol.limits import ENVELOPE_BYTES, Limits
from toolbridge.protocol.payloads import parse
from toolbridge.web.answers import error_response, level_of, refusal_for
from toolbridge.web.bodies import json_response, read_body
from toolbridge.web.permissions import PERMISSIONS, Permission
from toolbridge.web.rate import check_rate
from toolbridge.web.services import services_of

BodyParser = Callable[[msgspec.json.Decoder[Any], bytes], Any]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


@dataclass
class Endpoint:
    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int
    returns: Any
    refuses: tuple[RefusalCode, ...]
    max_body: Callable[[Limits], int]
    parse_body: BodyParser

    def __post_init__(self) -> None:
        self.permission = PERMISSIONS[f"{self.method} {self.path}"]
        self.needs = get_type_hints(self.handler, include_extras=True)
        returned = self.needs.pop("return")
        self.returns = self.returns or returned
        self._bodies = msgspec.json.Decoder(self.needs.get("body", Any))

    async def respond(self, request: Request) -> Response:
        try:
            result = await self.handler(**await self._arguments(request))
            if isinstance(result, Response):
                return result
            return json_response(for_level(result, level_of(request)), self.status)
        except ClientDisconnect:
            return Response(status_code=400)
        except Exception as error:
            return self.answer_error(request, error)

    def answer_error(self, request: Request, error: Exception) -> Response:
        return error_response(refusal_for(request, error, "route_failed"))

    async def _arguments(self, request: Request) -> dict[str, Any]:
        services = services_of(request)
        available = {**request.path_params, "services": services, "request": request}
        if who := await _identify(request, self.permission):
            available["who"] = available["caller" if isinstance(who, Caller) else "device"] = who
        if "query" in self.needs:
            available["query"] = _parse_query(request, self.needs["query"])
        body = b""
        if "body" in self.needs:
            body = await read_body(request, self.max_body(services.hub.limits))
            available["body"] = self.parse_body(self._bodies, body)
        if user_id := _user_in(available):
            if isinstance(who, Caller):
                who.require_user(user_id)
            await services.pacer.turn(user_id, len(body))
        return {name: available[name] for name in self.needs}


class Endpoints(list[Endpoint]):
    """A module's endpoints."""

    def __init__(self, given: Iterable[Endpoint] = (), *, kind: type[Endpoint] = Endpoint) -> None:
        super().__init__(given)
        self._kind = kind

    def add(
        self,
        method: str,
        path: str,
        *,
        status: int = 200,
        returns: Any = None,
        refuses: tuple[RefusalCode, ...] = (),
        max_body: Callable[[Limits], int] = lambda limits: ENVELOPE_BYTES,
        parse_body: BodyParser = parse,
    ) -> Callable[[Handler], Handler]:
        """`returns` and `refuses` only document; `returns` is for handlers that give a Response."""

        def register(handler: Handler) -> Handler:
            self.append(
                self._kind(
                    method,
                    path,
                    handler,
                    status,
                    returns,
                    refuses,
                    max_body,
                    parse_body,
                )
            )
            return handler

        return register

    @property
    def routes(self) -> list[Route]:
        routes = [Route(each.path, each.respond, methods=[each.method]) for each in self]
        for route in routes:  # an id may hold a line break
            route.path_regex = re.compile(route.path_regex.pattern, re.DOTALL)
        return routes


def _user_in(arguments: dict[str, Any]) -> str | None:
    """Whom a request is about. A key must be for that user, whatever the route."""
    parts = map(arguments.get, ("device", "body", "query"))
    return next(filter(None, (getattr(part, "user_id", None) for part in parts)), None)


async def _identify(request: Request, permission: Permission) -> Caller | Device | None:
    services = services_of(request)
    if permission.scopes and (not permission.takes_device or services.access.has_key(request)):
        caller = await services.access.caller_of(request, services.keyring)
        permission.check(caller)
        return caller
    if not permission.takes_device:
        return None
    device = (await services.access.device_token(request)).device
    services.hub.limits.check_ids(user_id=device.user_id, install_id=device.install_id)
    if permission.scopes:  # a route that is only for devices does this itself
        check_rate(services, device)
        await check_device(services.hub.store, device)
    return device


def _parse_query(request: Request, shape: Any) -> Any:
    given = {name: value for name, value in request.query_params.multi_items() if value}
    # A misspelt filter would widen the answer to every user's. The first release ignored it.
    if level_of(request) >= 2 and (unknown := given.keys() - set(shape.__struct_fields__)):
        known = ", ".join(shape.__struct_fields__)
        raise Refused("bad_request", f"The query has no {min(unknown)[:64]!r}. It takes {known}.")
    try:
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refused("bad_request", f"In the query: {error}") from None
