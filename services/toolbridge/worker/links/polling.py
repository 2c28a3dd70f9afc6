"""The link for networks that pass no WebSocket: one request per frame, and long polls for calls."""

import asyncio
from time import monotonic
from typing import Any, Literal, NoReturn, TypeVar

import aiohttp
import msgspec
from msgspec import Raw

from toolbridge.protocol import frames
from toolbridge.protocol.calls import PolledCalls
from toolbridge.protocol.errors import Refusal, Refused, TokenExpired
from toolbridge.protocol.frames import DeviceFrame, Ok, Reply, Welcome
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.runtime.transfers import FileClient
from toolbridge.worker.links.gateway import CONNECT_SECONDS, NETWORK_FAILURES, Gateway
from toolbridge.worker.links.link import Receiver, no_reply, unreadable_reply

T = TypeVar("T")

POLL_SECONDS = 10
_PAUSE_WHEN_LIMITED = 0.1
_LARGE_PAGE_BYTES = 100_000
# Buffers on the way hide how far an upload is, so it gets the time that it takes at this rate.
_SLOWEST_BYTES_PER_SECOND = 16_000


class _RefusalBody(msgspec.Struct):
    """A `refused` frame, or the error body of the HTTP API."""

    error: Refusal | None = None


class _AnyReply(msgspec.Struct):
    type: Literal["ok", "refused", "welcome"]


def _is_large(page: PolledCalls) -> bool:
    """Whether a poll's answer is so large that more calls may be waiting.

    Reading the open calls now would then bring some of them twice.
    """
    return sum(len(call.raw_arguments or b"") for call in page.calls) > _LARGE_PAGE_BYTES


class PollingLink:
    carries_grants = is_one_stream = False

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self.files: FileClient | None = gateway.file_client()
        self._client: aiohttp.ClientSession | None = None
        self._endings: asyncio.Queue[Exception] = asyncio.Queue()

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        try:
            await self._converse(tools, receive)
        except TokenExpired:
            raise self._gateway.token_expired() from None

    async def _converse(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        gateway = self._gateway
        token = await gateway.fresh_token()
        if not token.isprintable():
            raise Refused("unauthorized", "The token holds a line break or a control character.")
        async with gateway.client() as client:
            client.headers.update(gateway.headers(token))
            hello = encode(gateway.hello(token, tools))
            welcome = await self._exchange(client, Welcome, "POST", data=hello)
            self._client, self._endings, gateway.was_reached = client, asyncio.Queue(), True
            receive(welcome)
            polling = asyncio.create_task(self._poll(client, receive))
            try:
                raise await self._endings.get()
            finally:
                self._client = None
                polling.cancel()
                await asyncio.wait([polling])

    async def request(self, frame: DeviceFrame) -> Reply:
        client, endings = self._client, self._endings
        if client is None:
            return no_reply()
        try:
            return await self._exchange(client, Ok, "POST", data=encode(frame))
        except NETWORK_FAILURES as error:
            return no_reply(type(error).__name__)
        except Refused as refusal:
            if refusal.code != "unauthorized":
                return frames.RefusedFrame.of(refusal)
            endings.put_nowait(refusal)  # without waiting for the poll to notice
            return no_reply(refusal.message)

    async def _poll(self, client: aiohttp.ClientSession, receive: Receiver) -> None:
        async def read(**query: str | float) -> PolledCalls:
            while True:
                try:
                    page = await self._exchange(client, PolledCalls, "GET", "/calls", params=query)
                except Refused as refusal:
                    if refusal.code != "rate_limited":
                        raise
                    await asyncio.sleep(_PAUSE_WHEN_LIMITED)
                    continue
                for call in page.calls:
                    receive(frames.CallFrame(call=call))
                return page

        try:
            page = await read()
            tools_tag = page.tools_tag
            while True:
                reread_at = monotonic() + POLL_SECONDS
                while monotonic() < reread_at or _is_large(page):
                    page = await read(after=page.cursor or "", wait=POLL_SECONDS)
                    if page.tools_tag != tools_tag:
                        raise Refused("unavailable", "The backend needs the tools declared again.")
                # If Redis lost its last writes, calls are open again that no cursor would show.
                await read()
        except Exception as error:
            self._endings.put_nowait(error)

    async def _exchange(
        self, client: aiohttp.ClientSession, kind: type[T], method: str, path: str = "", **sent: Any
    ) -> T:
        url = f"{self._gateway.url}{path}"
        patience = POLL_SECONDS + 20 + len(sent.get("data", b"")) / _SLOWEST_BYTES_PER_SECOND
        timeout = aiohttp.ClientTimeout(patience + 300, CONNECT_SECONDS, sock_read=patience)
        async with client.request(method, url, timeout=timeout, **sent) as response:
            body = await response.read()
        try:
            if response.ok:
                return msgspec.json.decode(body, type=kind)
            given = msgspec.json.decode(body, type=_RefusalBody).error
            given = given or msgspec.json.decode(body, type=Refusal)
        except msgspec.DecodeError as error:
            if read_as(body, _AnyReply):
                raise unreadable_reply(error).as_error() from None
            # It is not the backend's answer, but a proxy's.
            if response.status == 413:
                raise Refused("too_large", "A proxy on the way refused the size.") from None
            status = response.status
            raise aiohttp.ClientResponseError(response.request_info, (), status=status) from None
        raise given.as_error()
