"""Every route that a backend serves, with every kind of key."""

import asyncio
import contextlib
import re

import aiohttp
import pytest
from starlette.routing import WebSocketRoute
from websockets import ConnectionClosed, InvalidStatus

from tests.files.support import READ_ONLY_KEY
from tests.keys.conftest import STREAM
from tests.support.backend import API_KEY
from tests.support.devices import hello_with, open_socket
from toolbridge.backend.service import Backend
from toolbridge.core.hub import open_hub
from toolbridge.dialects import DIALECTS
from toolbridge.gateway.app import create_app
from toolbridge.web.access import Access
from toolbridge.web.permissions import PERMISSIONS
from toolbridge.web.services import Services
from toolbridge.web.tokens import Tokens

# What each scope is meant to reach, written apart from the table so that a slip there shows here.
_A_CALL = r"GET /v1/calls/.*|GET /v1/files/.*|GET /v1/caller"
_OWN = r".* /v1/(files|uploads).*|POST /v1/calls/.*/cancel"
_LISTS = r"GET /v1/(calls|tools|installs)|ANY /mcp"
REACHES = {
    "call": rf"{_A_CALL}|{_OWN}|{_LISTS}|POST /v1/calls(/batch)?",
    "read": rf"{_A_CALL}|{_LISTS}|GET /v1/(feed|activity|grants|dead-letters|conversations.*)",
    "turns": rf"{_A_CALL}|{_OWN}|.* /v1/(conversations|turns).*|GET /v1/tools",
    "tokens": r"POST /v1/(agent-)?tokens|GET /v1/caller",
    "admin": r".*",
}
_FOR_ALL = r".* /v1/(keys|pairings|events|users|audit|activity|dead-letters).*"
CANNOT_NARROW = {
    "users": rf"{_FOR_ALL}|.* /v1/(conversations|turns)/.*",
    "tools": rf"{_FOR_ALL}|POST /v1/(tokens|installs/revoke)|(PATCH|DELETE) /v1/conversations.*"
    r"|POST /v1/conversations/.*/(members|stop)|GET /v1/conversations/.*/entries",
}
PUBLIC = (
    r"GET /(v1/version|healthz|readyz|metrics|toolbridge.*\.js|console.*|\.well-known.*)"
    r"|OPTIONS /v1/uploads|POST /oauth/device_authorization"
)
KEYED = [route for route, permission in PERMISSIONS.items() if permission.scopes]
NOT_FOR_KEYS = [r for r in PERMISSIONS if r not in KEYED and not re.fullmatch(PUBLIC, r)]
KINDS = [
    (scope, narrowed)
    for scope in REACHES
    for narrowed in (None, "users", "tools")
    if (scope, narrowed) != ("tokens", "tools")
]


def url_of(backend, route):
    return backend.url + re.sub(r"\{.*?\}", "0" * 32, route.partition(" ")[2])


async def statuses(backend, routes, key):
    """The requests are empty, so one that is let in changes nothing."""
    headers = {"tus-resumable": "1.0.0", "toolbridge-user": "mia", "toolbridge-api": "2"}
    headers |= {"authorization": f"Bearer {key}"} if key else {}

    async def status_of(route):
        method = route.partition(" ")[0].replace("ANY", "POST")
        async with http.request(method, url_of(backend, route)) as response:
            return response.status

    async with aiohttp.ClientSession(headers=headers) as http:
        return dict(zip(routes, await asyncio.gather(*map(status_of, routes)), strict=True))


def let_in(found):
    assert 401 not in found.values()
    return {route for route, status in found.items() if status != 403}


def matching(pattern):
    return {route for route in KEYED if re.fullmatch(pattern, route)}


async def test_the_table_has_each_route_and_no_other(backend, monkeypatch):
    for name, value in STREAM.items():
        monkeypatch.setenv(f"TOOLBRIDGE_{name.upper()}", value)
    async with open_hub(backend.redis_url) as hub:
        app = create_app(Services(hub, Backend(hub), Access("key", Tokens(["secret"]))), DIALECTS)

    def methods_of(route):
        if isinstance(route, WebSocketRoute):
            return {"WEBSOCKET"}
        return {"GET"} if "GET" in (route.methods or ()) else route.methods or {"ANY"}

    served = {f"{method} {route.path}" for route in app.routes for method in methods_of(route)}
    assert served == set(PERMISSIONS)


@pytest.mark.parametrize(("scope", "narrowed"), KINDS)
async def test_a_key_reaches_what_its_scope_is_for(backend, holder, scope, narrowed):
    key = (await holder(scope, **({narrowed: ["m*"]} if narrowed else {}))).key.key
    expected = matching(REACHES[scope]) - matching(CANNOT_NARROW.get(narrowed, ""))
    assert let_in(await statuses(backend, KEYED, key)) == expected


async def test_the_keys_in_the_environment_are_admin_and_read(backend):
    assert let_in(await statuses(backend, KEYED, API_KEY)) == set(KEYED)
    assert let_in(await statuses(backend, KEYED, READ_ONLY_KEY)) == matching(REACHES["read"])


async def test_nothing_else_passes_for_a_key(backend, bridge, holder, user):
    live, deleted = (await holder("admin")).key, (await holder("admin")).key
    await bridge.delete_key(deleted.id)
    for key in None, "wrong", deleted.key, live.key[:-1], live.id:
        assert set((await statuses(backend, KEYED, key)).values()) == {401}, key

    agent_token = (await backend.request("POST", "/v1/agent-tokens", {"user_id": "mia"}))[1]
    for token, reach in (
        (await backend.token(user, "phone"), r".* /v1/(files|uploads).*"),
        (agent_token["token"], "ANY /mcp"),
    ):
        found = await statuses(backend, KEYED, token)
        assert {route for route, status in found.items() if status != 401} == matching(reach)


async def test_no_key_passes_for_a_device(backend, holder):
    sockets = [route for route in NOT_FOR_KEYS if route.startswith("WEBSOCKET")]
    requests = [route for route in NOT_FOR_KEYS if route not in sockets]
    for key in API_KEY, (await holder("admin")).key.key:
        found = await statuses(backend, requests, key)
        assert found.pop("POST /oauth/token") == 400
        assert set(found.values()) == {401}, found
        for route in sockets:
            with contextlib.suppress(InvalidStatus):
                async with open_socket(f"{url_of(backend, route)}?token={key}") as socket:
                    with contextlib.suppress(ConnectionClosed):
                        await socket.send(hello_with([], token=key))
                    await socket.close_code()
                    assert {frame["type"] for frame in socket.inbox} <= {"refused", "error"}
