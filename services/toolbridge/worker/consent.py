"""Asks the person about calls that await consent, and closes prompts that no longer matter."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import get_args

from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Decide, Decision, Ok
from toolbridge.runtime.causes import leaves_of
from toolbridge.runtime.log import log
from toolbridge.worker.connection import Connection
from toolbridge.worker.journal.entries import longest_life
from toolbridge.worker.results import Denied, as_note
from toolbridge.worker.threads import call_back

ConsentCallback = Callable[[Call], Decision | bool | Awaitable[Decision | bool]]

NOBODY_TO_ASK = "The tool needs the person's consent, and this device has nobody to ask."
FAILED_TO_ASK = "The device failed to ask the person for consent."
# Frames can overtake each other, so a closed prompt's revision is kept for a while.
_REMEMBER_SECONDS = 5.0
# A new connection is told of every open call right after `welcome`.
_ANNOUNCED_WITHIN_SECONDS = 2.0
# After a prompt closes by itself, an answer that was on its way must not land on the next one.
_PAUSE_AFTER_CLOSING = 1.0
# Time for a new grant to close the waiting prompts that it covers, before one is shown.
_PAUSE_AFTER_GRANTING = 0.5


class OneAtATime:
    """Wraps a consent callback so that only one prompt is open at a time."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._quiet_until = 0.0

    async def ask(self, prompt: Callable[[], Awaitable[Decision]]) -> Decision:
        async with self._turn:
            await asyncio.sleep(self._quiet_until - time.monotonic())
            try:
                decision = await prompt()
            except asyncio.CancelledError:
                self._quiet_until = time.monotonic() + _PAUSE_AFTER_CLOSING
                raise
            if decision == "allow_always":
                self._quiet_until = time.monotonic() + _PAUSE_AFTER_GRANTING
            return decision


class Prompts:
    def __init__(
        self, connection: Connection, callback: Callable[[], ConsentCallback | None]
    ) -> None:
        self._connection = connection
        self._callback = callback
        self._open: dict[str, tuple[Call, asyncio.Task[None]]] = {}
        self._closed_at: dict[str, int] = {}  # the revision at which a call had moved on
        self._unannounced: set[str] = set()

    def show(self, call: Call) -> None:
        self._unannounced.discard(call.id)
        if call.revision <= self._closed_at.get(call.id, 0):
            return
        if call.id in self._open:
            shown, task = self._open[call.id]
            is_same_question = shown.consent == call.consent and shown.allowed_at == call.allowed_at
            if call.revision <= shown.revision or (is_same_question and not task.done()):
                return
            task.cancel()
        self._open[call.id] = call, asyncio.create_task(self._ask(call))

    def moved_on(self, call: Call) -> None:
        """The call is in another state now, or is another install's."""
        shown = self._open.get(call.id)
        if shown and shown[0].revision > call.revision:
            return
        self._close(call.id)
        self._closed_at[call.id] = max(call.revision, self._closed_at.get(call.id, 0))
        asyncio.get_running_loop().call_later(_REMEMBER_SECONDS, self._closed_at.pop, call.id, 0)

    def concern(self, call: Call) -> bool:
        return call.consent is not None or call.id in self._open

    def reconnected(self) -> None:
        """Close the prompts whose calls ended while the link was down. The others stay open."""
        self._closed_at.clear()
        self._unannounced = unannounced = set(self._open)

        def close_the_rest() -> None:
            if self._unannounced is unannounced and self._connection.is_open.is_set():
                for call_id in unannounced:
                    self._close(call_id)

        asyncio.get_running_loop().call_later(_ANNOUNCED_WITHIN_SECONDS, close_the_rest)

    def close_all(self) -> list[asyncio.Task[None]]:
        """Close every prompt. The calls go on waiting, for another process of the install."""
        tasks = [task for _, task in self._open.values()]
        for call_id in list(self._open):
            self._close(call_id)
        return tasks

    def _close(self, call_id: str) -> None:
        if shown := self._open.pop(call_id, None):
            shown[1].cancel()

    async def _ask(self, call: Call) -> None:
        try:
            async with asyncio.timeout(longest_life(call)):
                reply = await self._connection.ask(await self._answer(call), math.inf)
        except TimeoutError:
            self._close(call.id)
        else:
            if not isinstance(reply, Ok):
                log.info("answer not taken", call_id=call.id, code=reply.code, cause=reply.message)

    async def _answer(self, call: Call) -> Decide:
        callback = self._callback()
        try:
            if callback is None:
                log.warning("denied: no consent callback", call_id=call.id, tool=call.tool)
                raise Denied(NOBODY_TO_ASK)
            answer = await call_back(callback, call)
            if isinstance(answer, bool):
                answer = "allow_once" if answer else "deny"
            if answer in get_args(Decision):
                return Decide(call_id=call.id, decision=answer)
            problem = "it must return allow_once, allow_always, deny, True or False"
        except Exception as error:
            if isinstance(cause := leaves_of(error)[0], Denied):
                return Decide(call_id=call.id, decision="deny", reason=as_note(cause) or None)
            problem = f"it raised {type(cause).__name__}"
        log.error("denied: the consent callback failed", call_id=call.id, cause=problem)
        return Decide(call_id=call.id, decision="deny", reason=FAILED_TO_ASK)
