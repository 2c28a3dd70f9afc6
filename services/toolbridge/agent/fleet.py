"""Makes one call to each of a user's installs, with limits on concurrency and rate."""

import asyncio
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from time import monotonic
from typing import TYPE_CHECKING

from msgspec.structs import replace

from toolbridge.protocol.api import InstallList
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import (
    UNKNOWN_OUTCOME_CODES,
    RefusalCode,
    Refused,
    SetupError,
    unless_refused,
)
from toolbridge.protocol.limits import MIB, Limits
from toolbridge.protocol.tool_names import real_name
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import backoff
from toolbridge.runtime.tasks import cancel_tasks

if TYPE_CHECKING:
    from toolbridge.agent.bridge import Bridge

# Each open call holds a connection, and many systems give a process only 256 files.
CONCURRENCY = 200
# Calls a second. Without a limit, a whole burst would queue ahead of other users' calls.
RATE = 100.0

# Requests share the link. With many large ones under way, none would be answered in time.
_MAX_SENDING_BYTES = MIB
_CANCEL_SECONDS = 10.0
_UNANSWERED = "The request got no answer, so the call may have been made and the tool may run."
# Any other refusal would meet every install, and so ends the run.
_OF_ONE_INSTALL: tuple[RefusalCode, ...] = (
    "internal",
    "invalid_arguments",
    "key_reused",
    "no_target",
    "result_gone",
    "unknown_call",
    "unknown_tool",
)


async def find_targets(pages: AsyncIterator[InstallList], tool: str) -> tuple[list[str], int]:
    """The installs that have the tool, and how many calls to them may be open at once.

    Those that are online come first, so that none waits for a call that nobody picks up. Half of
    the user's limit is left for their other calls.
    """
    online: list[str] = []
    offline: list[str] = []
    has_installs, limit = False, Limits().max_open_calls_per_user  # level 1 does not report it
    async for page in pages:
        limit = page.max_open_calls or limit
        for install in page.installs:
            has_installs = True
            if real_name(tool, install.tools):
                (online if install.online else offline).append(install.install_id)
    if not has_installs:
        raise Refused("no_target", "The user has no installs.")
    if not (online or offline):
        message = f"None of the user's installs has a tool {tool!r} that this key may call."
        raise Refused("unknown_tool", message)
    return online + offline, max(1, limit // 2)


def summary_of(first: tuple[str, Refused], count: int, total: int) -> Refused:
    install_id, refusal = first
    said = f"The call was refused for {count:,} of {total:,} installs, first for {install_id!r}"
    return Refused(refusal.code, f"{said}: {refusal.message}")


class FleetRun:
    """The calls of one `call_all`, which start at once.

    Each task moves to its next install only when its last outcome is being read.
    """

    def __init__(
        self,
        bridge: "Bridge",
        submit: Callable[[str], Awaitable[Call]],
        install_ids: list[str],
        *,
        argument_bytes: int,
        concurrency: int,
        rate: float,
        on_refused: Callable[[str, Refused], object] | None,
        on_stopped: Callable[[Call], object] | None,
    ) -> None:
        self._on_refused, self._on_stopped = on_refused, on_stopped
        # By install: its call that has ended, or else the request that makes the call.
        self._unread: dict[str, Call | asyncio.Future[Call]] = {}
        self._sending = asyncio.Semaphore(max(1, _MAX_SENDING_BYTES // (argument_bytes or 1)))
        self._bridge = bridge
        self._submit = submit
        self._remaining = iter(install_ids)
        self._interval = 1 / rate
        self._last_start = -math.inf
        self._starting = asyncio.Lock()
        self._outcomes: asyncio.Queue[tuple[str, Call | Exception]] = asyncio.Queue(1)
        self._stopping: asyncio.Task[None] | None = None
        count = min(concurrency, len(install_ids))
        self._tasks = [asyncio.create_task(self._work()) for _ in range(count)]

    async def next(self) -> tuple[str, Call | Refused]:
        """An install, with its call that has ended or its own refusal."""
        install_id, outcome = ("", _closed()) if self._stopping else await self._outcomes.get()
        if isinstance(outcome, Call) or (
            isinstance(outcome, Refused) and outcome.code in _OF_ONE_INSTALL
        ):
            self._unread.pop(install_id, None)
            return install_id, outcome
        raise outcome

    async def stop(self) -> None:
        """Cancel the open calls. That goes on even if whoever waits for it is cancelled."""
        if not self._stopping:
            self._stopping = asyncio.create_task(self._wind_down())
            if self._outcomes.empty():
                self._outcomes.put_nowait(("", _closed()))  # another task may be waiting in `next`
        await asyncio.shield(self._stopping)

    async def _wind_down(self) -> None:
        await cancel_tasks(self._tasks)
        outcomes = await asyncio.gather(*map(self._abandon, self._unread))
        for install_id, outcome in zip(self._unread, outcomes, strict=True):
            if isinstance(outcome, Call) and self._on_stopped:
                self._on_stopped(outcome)
            elif isinstance(outcome, Refused) and self._on_refused:
                self._on_refused(install_id, outcome)

    async def _work(self) -> None:
        for install_id in self._remaining:
            outcome: Call | Exception
            try:
                outcome = await self._call(install_id)
            except Exception as error:
                outcome = error
            if self._stopping:
                return
            await self._outcomes.put((install_id, outcome))

    async def _call(self, install_id: str) -> Call:
        async def submit() -> Call:
            async with self._sending:
                request = self._unread[install_id] = asyncio.ensure_future(self._submit(install_id))
                return await asyncio.shield(request)  # only its answer tells which call to cancel

        call = await self._when_there_is_room(submit)
        if not call.is_final:
            call = await self._bridge.get(call.id, wait=math.inf)
        self._unread[install_id] = call
        return call

    async def _when_there_is_room(self, submit: Callable[[], Awaitable[Call]]) -> Call:
        async with self._starting:
            self._last_start = max(self._last_start + self._interval, monotonic())
            await asyncio.sleep(self._last_start - monotonic())
        with unless_refused("too_many_calls"):
            return await submit()
        # One task asks again and again, and the others wait behind it.
        async with self._starting:
            failures = 0
            while True:
                with unless_refused("too_many_calls"):
                    return await submit()
                await asyncio.sleep(backoff(failures := failures + 1, 0.01, 1.0))

    async def _abandon(self, install_id: str) -> Call | Refused | None:
        """Cancel an install's call, and give what is known of it. None means that none was made."""
        if isinstance(request := self._unread[install_id], Call):
            return request
        call = None
        try:
            async with asyncio.timeout(_CANCEL_SECONDS):
                call = await request
                return call if call.is_final else await self._bridge.cancel(call.id)
        except (Refused, SetupError, TimeoutError) as error:
            if not call and isinstance(error, Refused) and error.code not in UNKNOWN_OUTCOME_CODES:
                return None
            cause = str(error) or "no answer in time"
            log.warning("call_not_cancelled", install_id=install_id, cause=cause)
        # The call is still open, so its tool may have started since it was seen, or may yet.
        return replace(call, may_have_run=True) if call else Refused("unavailable", _UNANSWERED)


def _closed() -> SetupError:
    return SetupError("The Bridge was closed during `call_all`, and its open calls are cancelled.")
