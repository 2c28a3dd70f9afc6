"""The backends of both versions, what surrounds them, and plain JSON requests to either."""

import asyncio
import base64
import contextlib
import json

import aiohttp
import msgspec
from aiohttp import web

from tests.dialects.stream_chat import stand_in
from tests.support.backend import API_KEY, Backend
from tests.support.processes import free_port

CATALOG = [
    {"name": "locate", "description": "Where the device is."},
    {"name": "look", "description": "May run again.", "idempotent": True},
    {"name": "brief", "description": "Its claim soon lapses.", "idempotent": True, "lease": 2},
    {"name": "measure", "output_schema": {"type": "integer"}, "max_output_bytes": 8},
    {"name": "read_notes", "consent": {"message": "Read notes?", "categories": ["notes"]}},
    {"name": "take_photo", "consent": {"message": "Take a photo?"}},
]
# Nothing runs out by itself between the recording and the last test that opens a copy of it.
_LONG_TIMES = (
    "default_timeout",
    "consent_timeout",
    "default_lease",
    "call_retention",
    "omnia_ack_timeout",
    "omnia_result_timeout",
)


def backend_on(redis_url, folder, stream, wakes, **settings):
    """Today's, unless `env` is given the release's PYTHONPATH."""
    settings = {
        **dict.fromkeys(_LONG_TIMES, 7200),
        "stream_api_key": stand_in.API_KEY,
        "stream_api_secret": stand_in.API_SECRET,
        "stream_base_url": stream.url,
        "wake_url": wakes.url,
        "wake_secret": "whsec_" + base64.b64encode(b"s" * 32).decode(),
        **settings,
    }
    dialects = ("--dialects", "mekik,omnia,stream-chat")
    return Backend(folder, redis_url, *dialects, catalog=CATALOG, **settings)


@contextlib.asynccontextmanager
async def stream_service():
    with contextlib.ExitStack() as stack:
        # It starts an event loop of its own, which a thread with a running one cannot.
        yield await asyncio.to_thread(stack.enter_context, stand_in.StandIn())


class WakeReceiver:
    """Keeps each call's `webhook-id`. It refuses one user's wakes, which therefore keep waiting."""

    REFUSED_USER = "sleeper"

    def __init__(self):
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}/"
        self.ids = {}

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._receive))
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self._port).start()
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def _receive(self, request):
        with contextlib.suppress(ConnectionError):  # Backends are killed in mid-request.
            wake = json.loads(await request.content.read())["data"]
            self.ids[wake["call_id"]] = request.headers["webhook-id"]
            return web.Response(status=503 if wake["user_id"] == self.REFUSED_USER else 204)
        return web.Response(status=400)


class Api:
    """A client of API level 1 that keeps its connections, for thousands of requests."""

    def __init__(self, http):
        self._http = http

    async def send(self, path, body=None, *, key=API_KEY, **query):
        """A POST if there is a body. Returns the answer, which may be a refusal."""
        method, headers = "GET" if body is None else "POST", {"authorization": f"Bearer {key}"}
        async with self._http.request(
            method, path, json=body, params=query, headers=headers
        ) as response:
            return await response.json() or {}

    async def ask(self, path, body=None, **options):
        """As `send`, for what must not be refused."""
        answer = await self.send(path, body, **options)
        assert answer.keys() != {"error"} and answer.get("type") != "refused", (path, body, answer)
        return answer

    async def pages(self, path, member, **query):
        items = []
        while True:
            page = await self.ask(path, **query)
            items += page[member]
            if not page.get("cursor"):
                return items
            query["cursor"] = page["cursor"]

    async def device(self, user, install):
        minted = await self.ask("/v1/tokens", {"user_id": user, "install_id": install})
        return Device(self, minted["token"])


class Device:
    """Posts frames with a token. Its one claim id is `CLAIM`, unless it is given another."""

    CLAIM = "the-first-claim"

    def __init__(self, api, token):
        self._api, self.token = api, token

    async def send(self, type, **fields):
        return await self._api.send("/v1/device", {"type": type, **fields}, key=self.token)

    async def ask(self, type, **fields):
        return await self._api.ask("/v1/device", {"type": type, **fields}, key=self.token)

    async def poll(self, **query):
        return await self._api.ask("/v1/device/calls", key=self.token, **query)

    async def claim(self, call_id, claim_id=CLAIM, **fields):
        await self.ask("claim", call_id=call_id, claim_id=claim_id, **fields)

    async def answer(self, call_id, **result):
        await self.claim(call_id)
        await self.ask("result", call_id=call_id, claim_id=self.CLAIM, **result)


@contextlib.asynccontextmanager
async def api_of(backend):
    async with aiohttp.ClientSession(backend.url) as http:
        yield Api(http)


async def for_each(things, act):
    """Returns `act`'s result for each of `things`, by thing."""
    return dict(zip(things, await asyncio.gather(*map(act, things)), strict=True))


async def feed_between(backend, after, is_last):
    """The feed's events as JSON values, up to the first for which `is_last` is true."""
    events = []
    async with backend.bridge() as bridge, contextlib.aclosing(bridge.feed(after)) as feed:
        while not (events and is_last(events[-1])):
            events.append(json.loads(msgspec.json.encode(await anext(feed))))
    return events
