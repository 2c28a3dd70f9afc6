"""Stands between a device and its backend, and notes, holds back, edits or answers their frames."""

import asyncio
import contextlib
import json
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, NamedTuple, Self

import aiohttp
from aiohttp import WSCloseCode, WSMsgType, web

from toolbridge.conformance.checks import shown
from toolbridge.protocol.errors import HTTP_STATUS

Frame = dict[str, Any]
Answer = Callable[[Frame], Frame | None]

LOST: Frame = {"type": "lost"}  # as an answer: the frame neither arrives nor gets a reply
REFUSAL_MESSAGE = "Refused for the test."
_NOT_PASSED_ON = {"host", "connection", "keep-alive", "transfer-encoding", "upgrade", "expect"}
_TRANSCRIPT_LINES = 2000


def refusal(code: str) -> Frame:
    return {"type": "refused", "code": code, "message": REFUSAL_MESSAGE}


def first(count: int, kind: str, reply: Frame) -> Answer:
    """Gives `reply` to the first frames of a kind."""
    replies = iter([reply] * count)
    return lambda frame: next(replies, None) if frame["type"] == kind else None


def every(kind: str, reply: Frame) -> Answer:
    return lambda frame: reply if frame["type"] == kind else None


class Sent(Frame):
    """A frame of the device."""

    reply: Frame | None = None


class Upload(NamedTuple):
    """A resumable upload, with the offset at which each of its requests began."""

    path: str
    offsets: list[int]


class FrameProxy:
    """A proxy for frames, over a WebSocket or plain HTTP.

    A call in a poll's answer counts as a `call` frame.
    """

    def __init__(self, backend_port: int) -> None:
        self.backend_port = backend_port
        self.has_seen_a_socket = False
        self.ignored_calls: set[str] = set()  # the device's frames about these pass unseen
        self._socket: web.WebSocketResponse | None = None
        self.reset()

    def reset(self) -> None:
        self.sent: list[Sent] = []
        self.received: list[Frame] = []
        self.uploads: list[Upload] = []
        self.transcript: deque[str] = deque(maxlen=_TRANSCRIPT_LINES)
        # Is given each frame of the device. A reply from it keeps the frame from arriving.
        self.answer: Answer = lambda frame: None
        self.edit: Callable[[Frame], Frame] | None = None  # changes each frame of the backend
        self.swap_token: Callable[[str], str] = lambda token: token
        self.held: list[Frame] | None = None  # while it is a list, a socket's frames go there
        self._began = monotonic()

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=0)
        app.router.add_get("/v1/device", self._relay_socket)
        app.router.add_post("/v1/device", self._relay_frame)
        app.router.add_get("/v1/device/calls", self._relay_poll)
        app.router.add_route("*", "/{path:.*}", self._relay_other)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(),
            skip_auto_headers=("Content-Type",),
        )
        app.middlewares.append(_passing_on_cuts)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port: int = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()
        await self._session.close()

    def sent_of(self, kind: str) -> list[Sent]:
        return [frame for frame in self.sent if frame["type"] == kind]

    def received_of(self, kind: str, call_id: str) -> list[Frame]:
        return [f for f in self.received if f["type"] == kind and f["call"]["id"] == call_id]

    async def pass_on(self, frame: Frame) -> None:
        """Sends the device a frame on its newest socket."""
        assert self._socket is not None
        self._write_down("← (from the proxy)", frame)
        await self._socket.send_json(frame)

    async def release(self) -> None:
        while self.held:
            await self.pass_on(self.held.pop(0))
        self.held = None

    def _write_down(self, direction: str, frame: Frame) -> None:
        brief = {name: "…" if name == "token" else value for name, value in frame.items()}
        if isinstance(call := brief.get("call"), dict):
            brief["call"] = {name: call.get(name) for name in ("id", "revision", "state", "tool")}
        self.transcript.append(f"{monotonic() - self._began:6.2f} {direction} {shown(brief)}")

    def _from_device(self, text: str) -> tuple[Sent, str, Frame | None]:
        """The frame, its text for the backend, and the proxy's own reply if it has one."""
        try:
            frame = Sent({"type": None, **json.loads(text)})
        except (ValueError, TypeError, RecursionError):  # the backend says what is wrong with it
            frame = Sent(type=None, unreadable=text)
        if frame.get("call_id") in self.ignored_calls:
            return frame, text, None
        self.sent.append(frame)
        self._write_down("→", frame)
        if isinstance(frame.get("token"), str):
            text = json.dumps({**frame, "token": self.swap_token(frame["token"])})
        if (reply := self.answer(frame)) is None:
            return frame, text, None
        if reply is not LOST:
            reply = frame.reply = {"ref": frame.get("ref"), **reply}
        self._write_down("← (from the proxy)", reply)
        return frame, text, reply

    def _from_backend(self, frame: Frame) -> Frame:
        self.received.append(frame)
        self._write_down("←" if self.held is None else "← (held back)", frame)
        return self.edit(frame) if self.edit else frame

    async def _relay_socket(self, request: web.Request) -> web.StreamResponse:
        device = web.WebSocketResponse(max_msg_size=0, compress=False)
        unanswered: dict[Any, Sent] = {}
        url = f"http://127.0.0.1:{self.backend_port}/v1/device"
        async with self._session.ws_connect(url, max_msg_size=0) as backend:
            await device.prepare(request)
            self._socket, self.has_seen_a_socket = device, True

            async def relay_downwards() -> None:
                with contextlib.suppress(ConnectionError):
                    async for message in backend:
                        frame = self._from_backend(json.loads(message.data))
                        if asked := unanswered.pop(frame.get("ref"), None):
                            asked.reply = frame
                        if self.held is not None:
                            self.held.append(frame)
                        else:
                            await device.send_str(json.dumps(frame) if self.edit else message.data)
                code = backend.close_code or WSCloseCode.ABNORMAL_CLOSURE
                self._write_down("←", {"close": code})
                if code == WSCloseCode.ABNORMAL_CLOSURE:  # which is never sent as a code
                    _cut(request)
                else:
                    await device.close(code=code)

            downwards = asyncio.create_task(relay_downwards())
            try:
                async for message in device:
                    if message.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                        break
                    data = message.data
                    sent, text, reply = self._from_device(
                        data if isinstance(data, str) else data.decode(errors="replace")
                    )
                    if reply is None:
                        unanswered[sent.get("ref")] = sent
                        await backend.send_str(text)
                    elif reply is not LOST:
                        await device.send_json(reply)
                        if sent["type"] == "hello":
                            await device.close(code=WSCloseCode.INTERNAL_ERROR)
            finally:
                downwards.cancel()
        return device

    async def _relay_frame(self, request: web.Request) -> web.StreamResponse:
        sent, text, reply = self._from_device((await request.read()).decode(errors="replace"))
        if reply is LOST:
            await asyncio.Future()  # until the device gives up, or its connection is dropped
        if reply is not None:
            status = HTTP_STATUS.get(reply.get("code", ""), 400)
            return web.json_response(reply, status=status if reply["type"] == "refused" else 200)
        async with self._forward(request, text.encode(), without="content-length") as response:
            sent.reply = self._from_backend(await response.json())
            return web.json_response(sent.reply, status=response.status)

    async def _relay_poll(self, request: web.Request) -> web.StreamResponse:
        async with self._forward(request, None) as response:
            page = await response.json()
        if response.ok:
            frames = [self._from_backend({"type": "call", "call": call}) for call in page["calls"]]
            page["calls"] = [frame["call"] for frame in frames]
        else:
            self._write_down("← (to a poll)", page)
        return web.json_response(self.edit(page) if self.edit else page, status=response.status)

    async def _relay_other(self, request: web.Request) -> web.StreamResponse:
        for upload in self.uploads:
            if request.method == "PATCH" and request.path == upload.path:
                upload.offsets.append(int(request.headers.get("Upload-Offset", 0)))
        body = request.content if request.body_exists else None
        async with self._forward(request, body) as response:
            self._write_down("↔", {request.method: request.path, "status": response.status})
            if request.path == "/v1/uploads" and "Location" in response.headers:
                self.uploads.append(Upload(response.headers["Location"], []))
            headers = {k: v for k, v in response.headers.items() if k.lower() not in _NOT_PASSED_ON}
            answer = web.StreamResponse(status=response.status, headers=headers)
            await answer.prepare(request)
            async for data in response.content.iter_any():
                await answer.write(data)
        return answer

    def _forward(
        self, request: web.Request, body: Any, without: str = ""
    ) -> contextlib.AbstractAsyncContextManager[aiohttp.ClientResponse]:
        headers = {name.lower(): value for name, value in request.headers.items()}
        headers = {k: v for k, v in headers.items() if k not in _NOT_PASSED_ON and k != without}
        if token := headers.get("authorization", "").partition(" ")[2]:
            headers["authorization"] = f"Bearer {self.swap_token(token)}"
        url = f"http://127.0.0.1:{self.backend_port}{request.raw_path}"
        return self._session.request(request.method, url, data=body, headers=headers)


def _cut(request: web.Request) -> None:
    if request.transport:
        request.transport.abort()


@web.middleware
async def _passing_on_cuts(request: web.Request, handler: Any) -> web.StreamResponse:
    """When either side's connection breaks, so does the other's."""
    try:
        response: web.StreamResponse = await handler(request)
    except (aiohttp.ClientError, ConnectionError):
        _cut(request)
        return web.Response()
    return response
