"""The suite's catalog, its deployments, and ways to say what is expected."""

import asyncio
import contextlib
import http.server
import threading
import time
from urllib.parse import quote

import jwt
import pytest

from tests.support.backend import TOKEN_SECRET, private_backend
from tests.support.devices import hello_with, open_socket
from tests.support.processes import PATIENCE
from toolbridge import Refused

READ_ONLY_KEY = "read-only-key-0123456789abcdef0123456789"
PREVIOUS_SECRET = "previous-token-secret-0123456789abcdef0123456789"
APP_ORIGIN = "https://app.example"

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
ASKS = {"message": "Share your location?", "categories": ["location"]}
CATALOG = [
    {"name": "echo", "description": "Says it back."},
    {"name": "locate", "consent": ASKS, "tags": ["place"]},
    {"name": "weather", "parameters": CITY, "output_schema": CITY, "tags": ["place", "sky"]},
    {"name": "read_sensor", "idempotent": True},
    {"name": "flaky_sensor", "idempotent": True, "lease": 0.2},
    {"name": "pay", "lease": 0.2},
    {"name": "brief", "max_output_bytes": 16},
]

# Only a connection has a set of tools of its own, and only a backend checks tokens and frames.
with_connections = pytest.mark.parametrize("transport", ["websocket", "redis"])
through_a_backend = pytest.mark.parametrize("transport", ["websocket", "http"])


def deployment(folder, **settings):
    """A backend with the catalog, on a Redis of its own."""
    return private_backend(folder, catalog=CATALOG, **settings)


@contextlib.contextmanager
def refused(code, naming=""):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.code == code, caught.value
    assert naming in caught.value.message


def verdict(reply):
    """`ok`, `welcome`, or the refusal's code."""
    return reply.get("code", reply["type"])


def ending(call):
    return call.state, call.error and call.error.code


async def final(bridge, call):
    return await bridge.get(call.id, wait=PATIENCE)


async def tool_names(bridge, *owner, **filters):
    return [tool.name for tool in await bridge.tools(*owner, **filters)]


async def eventually(read, expected):
    """For what sends no signal, such as a record expiring."""
    give_up_at = time.monotonic() + PATIENCE
    while (found := await read()) != expected:
        assert time.monotonic() < give_up_at, found
        await asyncio.sleep(0.05)


async def until_offline(bridge, user):
    async def online():
        return [each.install_id for each in await bridge.installs(user) if each.online]

    await eventually(online, [])


def token_for(user, secret=TOKEN_SECRET, algorithm="HS256", headers=None, **changes):
    """A token as an app's own server would sign it. A claim set to None is left out."""
    now = int(time.time())
    claims = {"sub": user, "install_id": "phone", "iat": now, "exp": now + 600, **changes}
    given = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(given, secret, algorithm, headers)


async def greet(backend, transport, token, install_id=None):
    """The reply to a `hello`, once its close code or status is seen to match it."""
    if transport == "http":
        headers = {"toolbridge-install-id": quote(install_id)} if install_id else {}
        status, reply = await backend.request(
            "POST", "/v1/device", hello_with(None), key=token, headers=headers
        )
        assert status == {"welcome": 200, "unauthorized": 401, "unavailable": 503}[verdict(reply)]
        return reply
    async with open_socket(f"{backend.url}/v1/device") as device:
        await device.send(hello_with(None, token=token, install_id=install_id))
        reply = await device.frame(lambda frame: True)
        if reply["type"] == "refused":
            close_codes = {"unauthorized": 4401, "unavailable": 1013}
            assert await device.close_code() == close_codes[reply["code"]]
        return reply


@contextlib.contextmanager
def outside_server(respond):
    """The URL of a server on loopback. `respond(headers, body)` gives a status and a body.

    It may add pairs of a header and its value.
    """

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            status, answer, *headers = respond(dict(self.headers), body)
            with contextlib.suppress(OSError):  # the backend may have given up
                self.send_response(status)
                for header in headers:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(answer)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
