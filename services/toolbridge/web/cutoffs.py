"""Lets a request that is under way be ended from outside: a long wait, a stream or a transfer."""

import asyncio
from collections.abc import Callable

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from toolbridge.protocol.errors import Refusal, Refused

_IN_SCOPE = "toolbridge.cutoff"


class Cutoff:
    refusal: Refused | None = None
    on_end: Callable[[], object] | None = None

    def __init__(self) -> None:
        self.timeout = asyncio.timeout(None)

    def end_with(self, refusal: Refused) -> None:
        if not self.refusal:
            self.refusal = refusal
            self.timeout.reschedule(0)


def cutoff_of(request: HTTPConnection) -> Cutoff:
    cutoff: Cutoff = request.scope[_IN_SCOPE]
    return cutoff


class CutoffMiddleware:
    def __init__(self, app: ASGIApp, response_to: Callable[[Refusal], Response]) -> None:
        self._app = app
        self._response_to = response_to

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        scope[_IN_SCOPE] = cutoff = Cutoff()
        start: Message | None = None

        async def note_and_send(message: Message) -> None:
            nonlocal start
            start = start or message
            await send(message)

        try:
            async with cutoff.timeout:
                await self._app(scope, receive, note_and_send)
        except TimeoutError:
            if not cutoff.refusal:
                raise
            if not start:
                await self._response_to(Refusal.of(cutoff.refusal))(scope, receive, send)
            elif b"content-length" not in dict(start["headers"]):  # else the server hangs up
                await send({"type": "http.response.body"})
        finally:
            if cutoff.on_end:
                cutoff.on_end()
        return None
