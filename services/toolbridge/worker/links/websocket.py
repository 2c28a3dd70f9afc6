"""The link that holds a WebSocket to a backend."""

import asyncio
import functools
import itertools
from typing import Any, NoReturn

import msgspec
from msgspec import Raw

from toolbridge.protocol import frames
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import DeviceFrame, Ok, Ref, RefusedFrame, Reply, Welcome
from toolbridge.protocol.payloads import encode, read_as
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import first_of
from toolbridge.runtime.transfers import FileClient
from toolbridge.worker.links.framing import Socket, open_socket
from toolbridge.worker.links.gateway import CONNECT_SECONDS, Gateway
from toolbridge.worker.links.link import Receiver, no_reply, unreadable_reply


class _AnyFrame(msgspec.Struct):
    type: Any = None


class WebSocketLink:
    carries_grants = is_one_stream = True

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self.files: FileClient | None = gateway.file_client()
        self._socket: Socket | None = None
        self._greeting: asyncio.Timeout | None = None  # set until `welcome`
        self._refusal: Refused | None = None  # the backend's reason for closing, if it gave one
        self._refs = itertools.count(1)
        self._unanswered: dict[Ref, asyncio.Future[Reply]] = {}
        self._loop = asyncio.get_running_loop()

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        gateway, self._refusal = self._gateway, None
        hello = gateway.hello(await gateway.fresh_token(), tools)
        async with (
            gateway.client() as client,
            asyncio.timeout(CONNECT_SECONDS) as self._greeting,
            open_socket(client, gateway.url, functools.partial(self._take, receive)) as socket,
        ):
            self._socket = socket
            try:
                socket.send(encode(hello))
                await first_of(socket.closed)
            finally:
                self._socket = None
                self._answer_all(no_reply())
            close_code = socket.closed.result()
        refusal = self._refusal
        if close_code == frames.CLOSE_TOKEN_EXPIRED:
            raise gateway.token_expired()
        if refusal and (refusal.code == "unauthorized" or self._greeting):
            raise gateway.refusal(refusal)
        if close_code == frames.CLOSE_UNAUTHORIZED:
            raise Refused("unauthorized", "The backend refused this device's token.")
        raise Refused("unavailable", f"The socket closed with code {close_code}.")

    def request(self, frame: DeviceFrame) -> asyncio.Future[Reply]:
        reply: asyncio.Future[Reply] = self._loop.create_future()
        if self._socket is None or self._greeting:
            reply.set_result(no_reply())
        else:
            frame.ref = ref = next(self._refs)
            self._socket.send(encode(frame))
            self._unanswered[ref] = reply
        return reply

    def _take(self, receive: Receiver, message: bytes) -> None:
        if self._socket is None:  # it is being closed
            return
        try:
            frame = frames.BACKEND_FRAMES.decode(message)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            self._take_unreadable(message, error)
            return
        if isinstance(frame, (Ok, RefusedFrame)):
            if reply := self._unanswered.pop(frame.ref, None):
                if not reply.done():
                    reply.set_result(frame)
            elif isinstance(frame, RefusedFrame):
                # Of the connection, or of a frame too large to be searched for its `ref`.
                self._refusal = frame.as_error()
                self._answer_all(no_reply())
            return
        if self._greeting and isinstance(frame, Welcome):
            self._greeting.reschedule(None)
            self._greeting, self._gateway.was_reached = None, True
        receive(frame)

    def _take_unreadable(self, message: bytes, error: Exception) -> None:
        frame = read_as(message, _AnyFrame)
        if frame is None:
            raise Refused("unavailable", "The server sent a frame that is not a JSON object.")
        if frame.type not in ("welcome", "ok", "refused"):
            if frame.type in ("call", "grant"):  # any other is a frame of a later release
                log.warning("cannot read a call", cause=str(error))
            return
        if self._greeting:
            raise unreadable_reply(error).as_error()
        if reply := self._unanswered.pop(frames.ref_of(message), None):
            if not reply.done():
                reply.set_result(unreadable_reply(error))
        else:  # it may be the reply to any of them
            self._answer_all(unreadable_reply(error))

    def _answer_all(self, refusal: RefusedFrame) -> None:
        for reply in self._unanswered.values():
            if not reply.done():
                reply.set_result(refusal)
        self._unanswered.clear()
