"""What a running backend and worker serve: routes, the dialects' included, and metrics."""

import asyncio
import contextlib
import os
import tempfile
from unittest import mock

import aiohttp
import msgspec
from prometheus_client.parser import text_string_to_metric_families
from starlette.routing import WebSocketRoute

from schemas.generator.shapes import wire_shapes
from tests.compatibility.surface.spelling import Speller
from tests.compatibility.surface.wire import of_struct
from tests.support.backend import API_KEY, TOKEN_SECRET
from tests.support.processes import PATIENCE, free_port
from toolbridge import Worker, testing
from toolbridge.backend.service import Backend
from toolbridge.core.hub import open_hub
from toolbridge.dialects import DIALECTS
from toolbridge.gateway.app import create_app
from toolbridge.web.access import Access
from toolbridge.web.services import Services
from toolbridge.web.tokens import Tokens

# The dialects are mounted but never started, so nothing connects to Stream.
_DIALECT_SETTINGS = {"TOOLBRIDGE_STREAM_API_KEY": "key", "TOOLBRIDGE_STREAM_API_SECRET": "secret"}


def facts():
    return asyncio.run(_read())


async def _read():
    async with testing.sandbox() as box, open_hub(box.url) as hub, asyncio.timeout(PATIENCE):
        services = Services(hub, Backend(hub), Access(API_KEY, Tokens([TOKEN_SECRET]), None, ()))
        with mock.patch.dict(os.environ, _DIALECT_SETTINGS):
            routes = create_app(services, DIALECTS).routes
        # Labels show only once a series has them.
        of_worker = await _metrics_after_a_call(box)
        await _make_a_dead_letter(box.bridge)
        hub.refusals["bad_request"] += 1
        of_backend = (await services.backend.metrics.render()).decode()
    spell = Speller(wire_shapes())
    return [
        *(f"dialect {name}" for name in DIALECTS),
        *(fact for route in routes for fact in _of_route(route, spell)),
        *_of_metrics(of_backend + of_worker),
    ]


async def _metrics_after_a_call(box):
    worker, port = Worker(), free_port()
    worker.tool(lambda: None, name="ping")
    with tempfile.TemporaryDirectory() as folder:
        options = {"user_id": "mia", "install_id": "laptop", "state_dir": folder}
        async with worker.running(box.url, metrics_port=port, **options):
            await box.bridge.call("ping", user_id="mia")
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
                return await response.text()


async def _make_a_dead_letter(bridge):
    """The bus is read in order, so the last event's refusal shows that the first was counted."""
    async with contextlib.aclosing(bridge.feed(await bridge.feed_position())) as feed:
        for _ in range(2):
            await bridge.publish({"type": "custom_client_tool_invocation", "tool": {"name": "no"}})
            while not (await anext(feed)).error:
                pass


def _of_route(route, spell):
    if route.path.startswith("/console/"):  # the console's own files
        return
    if isinstance(route, WebSocketRoute):
        yield f"route {route.path} WebSocket"
        return
    for method in (route.methods or {"ANY"}) - {"HEAD"}:
        name = f"route {route.path} {method}"
        yield name
        if endpoint := getattr(route.endpoint, "__self__", None):
            yield f"{name} takes credential: {endpoint.permission.credential}"
            yield f"{name} answers {endpoint.status}: {spell(endpoint.returns)}"
            for part in endpoint.needs.keys() & {"body", "query"}:
                shape = endpoint.needs[part]
                # A query is spelt out, because its shape's name is nowhere on the wire.
                is_named = part == "body" and shape in wire_shapes().values()
                if is_named or not msgspec.inspect.is_struct_type(shape):
                    yield f"{name} {part}: {spell(shape)}"
                else:
                    yield from of_struct(f"{name} {part}", shape, spell)


def _of_metrics(text):
    for family in text_string_to_metric_families(text):
        if family.name.startswith("toolbridge_") and not family.name.endswith("_created"):
            yield f"metric {family.name} is a {family.type}"
            for sample in family.samples:
                yield from (f"metric {family.name} has label {label}" for label in sample.labels)
