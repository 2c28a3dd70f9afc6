"""The link that holds a WebSocket to a backend."""

import asyncio
import itertools
from typing import NoReturn

import aiohttp
import msgspec
from aiohttp import WSMsgType
from msgspec import Raw

from toolbridge.protocol import frames
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import DeviceFrame, Ok, Ref, RefusedFrame, Reply, Welcome
from toolbridge.protocol.payloads import encode
from toolbridge.worker.links.gateway import CONNECT_SECONDS, NETWORK_FAILURES, Gateway
from toolbridge.worker.links.link import Receiver, no_reply

# A socket that answers no ping is given up, which is also what bounds the wait for a reply.
_PING_SECONDS = 20.0
_CLOSE_SECONDS = 2.0


class WebSocketLink:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._socket: aiohttp.ClientWebSocketResponse | None = None
        self._refs = itertools.count(1)
        self._unanswered: dict[Ref, asyncio.Future[Reply]] = {}
        self._loop = asyncio.get_running_loop()

    async def serve(self, tools: list[Raw], receive: Receiver) -> NoReturn:
        gateway = self._gateway
        hello = gateway.hello(await gateway.fresh_token(), tools)
        async with (
            gateway.client() as client,
            asyncio.timeout(CONNECT_SECONDS) as greeting,
            client.ws_connect(
                gateway.url,
                heartbeat=_PING_SECONDS,
                max_msg_size=0,  # the deployment's own limits bound what it sends
                timeout=aiohttp.ClientWSTimeout(ws_close=_CLOSE_SECONDS),
            ) as socket,
        ):
            await socket.send_frame(encode(hello), WSMsgType.TEXT)
            try:
                refusal = await self._read(socket, receive, greeting)
            finally:
                was_welcomed, self._socket = self._socket is not None, None
                self._give_up_on_replies()
        if socket.close_code == frames.CLOSE_TOKEN_EXPIRED:
            raise gateway.token_expired()
        if refusal and (refusal.code == "unauthorized" or not was_welcomed):
            raise gateway.refusal(refusal)
        if socket.close_code == frames.CLOSE_UNAUTHORIZED:
            raise Refused("unauthorized", "The backend refused this device's token.")
        raise Refused("unavailable", f"The socket closed with code {socket.close_code}.")

    async def request(self, frame: DeviceFrame) -> Reply:
        if self._socket is None:
            return no_reply()
        frame.ref = ref = next(self._refs)
        reply: asyncio.Future[Reply] = self._loop.create_future()
        self._unanswered[ref] = reply
        try:
            await self._socket.send_frame(encode(frame), WSMsgType.TEXT)
        except NETWORK_FAILURES:
            self._unanswered.pop(ref, None)
            return no_reply()
        return await reply

    def _give_up_on_replies(self) -> None:
        for reply in self._unanswered.values():
            if not reply.done():
                reply.set_result(no_reply())
        self._unanswered.clear()

    async def _read(
        self, socket: aiohttp.ClientWebSocketResponse, receive: Receiver, greeting: asyncio.Timeout
    ) -> Refused | None:
        """Returns once the socket closes, with the backend's reason if it gave one."""
        refusal = None
        while (message := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
            try:
                frame = frames.BACKEND_FRAMES.decode(message.data)
            except msgspec.ValidationError:
                continue  # a frame of a later release
            except msgspec.DecodeError:
                return Refused("unavailable", "The server sent a frame that is not JSON.")
            if isinstance(frame, Ok | RefusedFrame):
                if reply := self._unanswered.pop(frame.ref, None):
                    if not reply.done():
                        reply.set_result(frame)
                elif isinstance(frame, RefusedFrame):
                    # Of the connection, or of a frame too large to be searched for its `ref`.
                    refusal = frame.as_error()
                    self._give_up_on_replies()
                continue
            if isinstance(frame, Welcome):
                greeting.reschedule(None)
                self._socket, self._gateway.was_reached = socket, True
            receive(frame)
        return refusal
