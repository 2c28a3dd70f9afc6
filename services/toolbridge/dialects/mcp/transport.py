"""The SDK's stateless HTTP transport behind our credentials, so any backend serves any request."""

import asyncio
import os

import msgspec
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import Message, Receive, Scope, Send

from toolbridge.dialects.mcp.callers import Client, identify
from toolbridge.dialects.mcp.tools import SESSION_HEADER, McpTools
from toolbridge.web.answers import error_response, refusal_for
from toolbridge.web.bodies import read_body
from toolbridge.web.services import Services


class _Initialize(msgspec.Struct, tag="initialize", tag_field="method"):
    pass


class _Named(msgspec.Struct, rename="camel"):
    request_id: str | int


class _Cancelled(msgspec.Struct, tag="notifications/cancelled", tag_field="method"):
    params: _Named


_SESSION_MESSAGES: msgspec.json.Decoder[_Initialize | _Cancelled]
_SESSION_MESSAGES = msgspec.json.Decoder(_Initialize | _Cancelled)


class McpEndpoint:
    """An ASGI application.

    Clients of the revisions with a handshake cancel in a request of its own, which may reach
    another backend. They get a session id that only tells their requests from other clients'.
    """

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tools = McpTools(services.hub, services.backend.files)
        self._max_body = services.hub.limits.max_request_bytes
        self._is_running = asyncio.Event()

    async def run(self) -> None:
        # A manager runs only once, and this may be started again after a fault.
        self._manager = StreamableHTTPSessionManager(
            self._tools.server, stateless=True, max_request_body_size=self._max_body
        )
        async with self._manager.run():
            self._is_running.set()
            try:
                await asyncio.Future()
            finally:
                self._is_running.clear()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            request.state.client = client = await identify(self._services, request)
            body = await read_body(request, self._max_body)
            session_id = await self._keep_session(request, client, body)
        except ClientDisconnect:
            return None
        except Exception as error:
            response = error_response(refusal_for(request, error, "mcp_failed"))
            return await response(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        async def send_with_session(message: Message) -> None:
            if session_id and message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers[SESSION_HEADER] = session_id
                headers["access-control-expose-headers"] = SESSION_HEADER
            await send(message)

        await self._is_running.wait()
        return await self._manager.handle_request(scope, receive_again, send_with_session)

    async def _keep_session(self, request: Request, client: Client, body: bytes) -> str | None:
        """Acts on a cancellation. Returns a session id if the request opens a session."""
        try:
            message = _SESSION_MESSAGES.decode(body)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return None  # any other message, well formed or not, is the SDK's to answer
        if isinstance(message, _Initialize):
            return os.urandom(16).hex()
        if client.caller.has("call") and (session_id := request.headers.get(SESSION_HEADER)):
            await self._tools.cancel(client, session_id, message.params.request_id)
        return None
