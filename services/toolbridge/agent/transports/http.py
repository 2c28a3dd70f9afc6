"""A Bridge on an HTTP URL calls a backend's agent API."""

import contextlib
from collections.abc import AsyncGenerator, AsyncIterator, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
from yarl import URL

from toolbridge.agent.transports.call_batches import CallBatches
from toolbridge.agent.transports.transport import Silence
from toolbridge.ledger.redis.shards import shard_of_call
from toolbridge.protocol import api
from toolbridge.protocol.calls import Call, CallPage, CallQuery, CallRequest
from toolbridge.protocol.chunks import ChunkPage
from toolbridge.protocol.errors import ErrorBody, Refused, SetupError, unless_refused
from toolbridge.protocol.events import DeadLetterPage, Published
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.frames import API_LEVEL
from toolbridge.protocol.levels import API_HEADER
from toolbridge.protocol.operations import Erasure, UserRef
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Grant, Tool
from toolbridge.runtime.transfers import FileClient

T = TypeVar("T")

# A backend answers within its `wait`, and the feed sends a comment, well inside this.
_SILENCE_SECONDS = 45.0
MAX_WAIT = 25.0
# The HTTP server answers a longer one itself, and not as toolbridge does.
_MAX_URL_CHARS = 65_535


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape)


@lru_cache(maxsize=64, typed=True)  # nearly every call is made at the same one
def _url_of(address: str, **query: object) -> URL:
    given = {name: value for name, value in query.items() if value is not None}
    url = f"{address}?{urlencode(given)}"
    if len(url) > _MAX_URL_CHARS:
        raise Refused("bad_request", "An id, a cursor or a filter is too long for a URL.")
    return URL(url, encoded=True)


def _path_of(call_id: str) -> str:
    shard_of_call(call_id)  # refuses anything but an id, which could lead to another route
    return f"/v1/calls/{call_id}"


async def _server_sent(response: aiohttp.ClientResponse) -> AsyncIterator[list[bytes]]:
    """The data of the events that have arrived. aiohttp's own lines are too short for a result."""
    unfinished: list[bytes] = []
    async for chunk in response.content.iter_any():
        unfinished.append(chunk)
        if b"\n" in chunk:
            *lines, rest = b"".join(unfinished).split(b"\n")
            unfinished = [rest]
            yield [line.removeprefix(b"data: ") for line in lines if line.startswith(b"data: ")]


class HttpTransport:
    def __init__(self, url: str, api_key: str) -> None:
        self._url = url.rstrip("/")
        self._headers = {
            "authorization": f"Bearer {api_key}",
            "content-type": "application/json",
            API_HEADER: str(API_LEVEL),
        }
        self._batches = CallBatches(self._make_calls)
        self._level = 1

    async def open(self) -> None:
        self._session = aiohttp.ClientSession(
            headers=self._headers,
            connector=aiohttp.TCPConnector(limit=0),  # each waiting call holds a connection
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(sock_connect=5, sock_read=_SILENCE_SECONDS),
        )
        try:
            await self.request("GET", "/healthz", dict[str, str])
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        await self._batches.close()
        await self._session.close()

    async def level(self) -> int:
        """A backend at level 1 is asked each time, because it may have been upgraded."""
        if self._level < API_LEVEL:
            with unless_refused("not_found"):
                self._level = (await self.request("GET", "/v1/version", api.Version)).api
        return self._level

    async def ask(
        self,
        _: object,
        method: str,
        path: str,
        shape: type[T],
        body: object,
        query: dict[str, object],
    ) -> T:
        return await self.request(method, path, shape, body, **query)

    async def request(
        self, method: str, path: str, shape: type[T], body: object = None, **query: object
    ) -> T:
        """One request. Query values that are None are left out; `path` must be quoted already."""
        url = _url_of(self._url + path, **query)
        data = None if body is None else encode(body)
        with self._reaching():
            async with self._session.request(method, url, data=data) as response:
                return self._decode(response.status, await response.read(), shape)

    def _decode(self, status: int, content: bytes, shape: type[T]) -> T:
        expected: Any = shape if status < 300 else ErrorBody
        try:
            decoded = _decoder(expected).decode(b"null" if status == 204 else content)
        except msgspec.DecodeError:
            if status >= 500:  # from a proxy with no backend behind it
                raise Refused("unavailable", f"{self._url} answered {status}") from None
            if status == 413:
                raise Refused("too_large", f"{self._url} refused the request's size") from None
            message = f"{self._url} answered {status}, but not as toolbridge does. Check the URL."
            raise SetupError(message) from None
        if isinstance(decoded, ErrorBody):
            raise decoded.error.as_error()
        result: T = decoded
        return result

    @contextlib.contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except aiohttp.InvalidURL:
            raise SetupError(f"{self._url!r} is not a valid URL.") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = str(error) or "no answer in time"
            message = f"No backend answers at {self._url} ({cause}). Is `toolbridge serve` there?"
            kind = Silence if isinstance(error, TimeoutError) else Refused
            raise kind("unavailable", message) from None

    async def submit(
        self, request: CallRequest, wait: float, if_blocking: bool, key_made_at: float | None
    ) -> Call:
        try:
            encoded = msgspec.Raw(encode(request))
        except (TypeError, UnicodeError, RecursionError) as error:
            raise Refused("bad_request", f"The request is not JSON: {error}") from None
        return await self._batches.submit(encoded, min(wait, MAX_WAIT), if_blocking)

    async def _make_calls(
        self, requests: list[msgspec.Raw], wait: float, if_blocking: bool
    ) -> AsyncGenerator[list[api.BatchAnswer], None]:
        query = {"wait": wait, "if_blocking": int(if_blocking)}
        if len(requests) == 1:
            call = await self.request("POST", "/v1/calls", Call, requests[0], **query)
            yield [api.BatchAnswer(0, call)]
            return
        url, body = _url_of(self._url + "/v1/calls/batch", **query), api.CallBatch(requests)
        with self._reaching():
            async with self._session.post(url, data=encode(body)) as response:
                if response.status != 200:
                    self._decode(response.status, await response.read(), ErrorBody)
                async for events in _server_sent(response):
                    yield [self._decode(200, data, api.BatchAnswer) for data in events]

    async def get(self, call_id: str, wait: float, after: int | None) -> Call:
        return await self.request(
            "GET", _path_of(call_id), Call, wait=min(wait, MAX_WAIT), after=after
        )

    async def chunks(self, call_id: str, attempt: int | None, after: int, wait: float) -> ChunkPage:
        query = {"attempt": attempt, "after": after, "wait": min(wait, MAX_WAIT)}
        try:
            return await self.request("GET", f"{_path_of(call_id)}/chunks", ChunkPage, **query)
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            message = f"The backend at {self._url} is too old for streams. Upgrade it."
            raise Refused("not_found", message) from None

    async def cancel(self, call_id: str) -> Call:
        return await self.request("POST", f"{_path_of(call_id)}/cancel", Call)

    async def calls(self, query: CallQuery) -> CallPage:
        return await self.request("GET", "/v1/calls", CallPage, **msgspec.structs.asdict(query))

    async def tools(
        self, user_id: str | None, install_id: str | None, tags: Sequence[str]
    ) -> list[Tool]:
        query = {"user_id": user_id, "install_id": install_id, "tags": ",".join(tags)}
        return (await self.request("GET", "/v1/tools", api.ToolList, **query)).tools

    async def revoke(self, user_id: str, install_id: str) -> int:
        body = api.InstallRef(user_id, install_id)
        return (await self.request("POST", "/v1/installs/revoke", api.Revocation, body)).cancelled

    async def erase_user(self, user_id: str) -> Erasure:
        return await self.request("POST", "/v1/users/erase", Erasure, UserRef(user_id))

    async def grants(self, user_id: str, install_id: str | None) -> list[Grant]:
        query = {"user_id": user_id, "install_id": install_id}
        return (await self.request("GET", "/v1/grants", api.GrantList, **query)).grants

    async def withdraw_grants(
        self, user_id: str, install_id: str | None, tool: str | None
    ) -> list[Grant]:
        body = api.GrantWithdrawal(user_id, install_id, tool)
        return (await self.request("POST", "/v1/grants/withdraw", api.GrantList, body)).grants

    async def token(self, user_id: str, install_id: str, ttl: float | None) -> str:
        body = api.TokenRequest(user_id, install_id, ttl)
        return (await self.request("POST", "/v1/tokens", api.Token, body)).token

    def files(self, retry_for: float) -> FileClient:
        async def new_session() -> aiohttp.ClientSession:
            connector = self._session.connector
            return aiohttp.ClientSession(
                headers=self._headers, connector=connector, connector_owner=False
            )

        return FileClient(self._url, new_session, retry_for=retry_for)

    async def publish(self, event: bytes) -> Published:
        return await self.request("POST", "/v1/events", Published, msgspec.Raw(event))

    async def dead_letters(self, cursor: str | None, limit: int) -> DeadLetterPage:
        query = {"cursor": cursor, "limit": limit}
        return await self.request("GET", "/v1/dead-letters", DeadLetterPage, **query)

    async def replay(self, letter_id: str) -> Published:
        path = f"/v1/dead-letters/{quote(letter_id, safe='')}/replay"
        return await self.request("POST", path, Published)

    async def feed_position(self) -> str:
        with self._reaching():
            async with await self._open_feed("") as response:
                return response.headers["toolbridge-feed-position"]

    async def feed(self, after: str) -> AsyncGenerator[FeedEvent, None]:
        with self._reaching():
            async with await self._open_feed(after) as response:
                async for events in _server_sent(response):
                    for data in events:
                        yield self._decode(200, data, FeedEvent)

    async def _open_feed(self, after: str) -> aiohttp.ClientResponse:
        headers = {"last-event-id": quote(after)}
        response = await self._session.get(f"{self._url}/v1/feed", headers=headers)
        if response.status != 200:
            self._decode(response.status, await response.read(), ErrorBody)
        return response
