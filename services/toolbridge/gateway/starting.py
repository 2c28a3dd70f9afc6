"""Answers for a backend that is not ready yet, so that probes and people are told why."""

import asyncio

from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from toolbridge.protocol.errors import Refusal
from toolbridge.runtime.tasks import wait_for
from toolbridge.web.answers import error_response
from toolbridge.web.bodies import json_response

# An ordinary start takes less, so those who come early are served and not turned away.
_PATIENCE = 1.0


class Starting:
    """Passes each request to the application, once `open` has given it one."""

    def __init__(self) -> None:
        self.reason = "The backend is connecting to Redis."
        self._app: ASGIApp | None = None
        self._opened = asyncio.Event()

    def report(self, reason: str) -> None:
        self.reason = reason

    def open(self, app: ASGIApp) -> None:
        self._app = app
        self._opened.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._app:
            await wait_for(self._opened, _PATIENCE)
        await (self._app or self._stand_in(scope))(scope, receive, send)

    def _stand_in(self, scope: Scope) -> Response:
        if scope["path"] == "/healthz":
            return json_response({"status": "ok"})
        return error_response(Refusal("unavailable", self.reason))
