"""A worker from start to stop: it connects, keeps its tools declared, and drains."""

import asyncio
import contextlib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NoReturn

from msgspec import Raw

from toolbridge.protocol import frames
from toolbridge.protocol.errors import Refused, SetupError, TokenExpired
from toolbridge.protocol.frames import BackendFrame, DeviceFrame, Ok, Welcome
from toolbridge.protocol.tools import Rejection, is_narrowed
from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import first_of, wait_for
from toolbridge.worker.connection import LONGEST_PAUSE_WHEN_FULL, PASSING, Connection, pause
from toolbridge.worker.consent import ConsentCallback, Prompts
from toolbridge.worker.execution import GRACE_SECONDS
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.journal.entries import Journal
from toolbridge.worker.journal.folder import folder_of
from toolbridge.worker.links.link import Link
from toolbridge.worker.runner import Runner

_TEND_SECONDS = 1.0
_REQUEST_SECONDS = 30.0
# For the endings of interrupted tools to be journaled and sent. With the default drain and the
# tools' grace, that stays under 30 seconds.
_REPORT_SECONDS = 2.5


class Lifecycle:
    def __init__(
        self,
        link: Link,
        functions: Mapping[str, ToolFunction],
        on_consent: Callable[[], ConsentCallback | None],
        state_dir: Path,
        concurrency: int,
    ) -> None:
        self.loop = asyncio.get_running_loop()
        self.connection = Connection(link)
        self._prompts = Prompts(self.connection, on_consent)
        self.runner = Runner(functions, self.connection, self._prompts, concurrency)
        self.rejected: list[Rejection] = []
        self.is_declared = asyncio.Event()  # connected, and with the tools as they now are
        self._functions = functions
        self._state_dir = state_dir
        self._journal: Journal | None = None
        self._identity: tuple[str, str] | None = None
        self._declared: list[Raw] = []
        self._tools_changed = asyncio.Event()
        self._stop_asked: asyncio.Future[None] = self.loop.create_future()
        self._hurry_asked: asyncio.Future[None] = self.loop.create_future()
        self._failure: asyncio.Future[BaseException] = self.loop.create_future()
        self._is_signing_out = False

    async def run(self, drain_timeout: float) -> None:
        background = [
            asyncio.create_task(self.connection.keep_open(self._declarations, self._receive)),
            asyncio.create_task(self._keep_declared()),
            asyncio.create_task(self._tend_forever()),
            asyncio.create_task(self.runner.early_claims.keep_asking()),
        ]
        for work in background:
            work.add_done_callback(self._background_task_ended)
        try:
            await first_of(self._stop_asked, self._failure)
            await self._drain(drain_timeout)
        finally:
            self.runner.start_draining()
            self.runner.note_unanswered_claims()
            self.runner.interrupt_tools()
            await _cancel([*self.runner.tasks.values(), *self._prompts.close_all()])
            await _cancel(background)
            if self._journal:
                self._journal.close()
        if self._failure.done() and not self._is_signing_out:
            raise self._failure.result()

    def stop(self) -> None:
        for request in (self._stop_asked, self._hurry_asked):
            if not request.done():
                return request.set_result(None)
        return None

    def tools_changed(self) -> None:
        """Have the tools declared again. Safe from any thread."""
        self.is_declared.clear()
        self.loop.call_soon_threadsafe(self._tools_changed.set)

    async def request(self, frame: DeviceFrame) -> Ok:
        """Send a frame on behalf of the user's code, with a time limit."""
        asking = asyncio.create_task(self.connection.ask(frame))
        try:
            await first_of(asking, self._failure, timeout=_REQUEST_SECONDS)
        finally:
            await _cancel([asking])
        if asking.cancelled():
            if self._failure.done():
                raise self._failure.result()
            raise Refused("unavailable", "The backend did not answer in time.")
        reply = asking.result()
        if not isinstance(reply, Ok):
            raise reply.as_error()
        return reply

    async def sign_out(self) -> None:
        self._is_signing_out = True
        try:
            await self.request(frames.SignOut())
        except Refused as refusal:
            # The revocation can close the connection ahead of its own `ok`.
            if refusal.code != "unauthorized" or isinstance(refusal, TokenExpired):
                self._is_signing_out = False
                raise
        self._fail(Refused("unauthorized", "This install was signed out."))

    async def _drain(self, timeout: float) -> None:
        runner = self.runner
        runner.start_draining()
        self._prompts.close_all()
        if not runner.tasks:
            return
        log.info("draining", calls=len(runner.tasks))
        finished = asyncio.create_task(asyncio.wait(list(runner.tasks.values())))
        try:
            # A tool that outlives its token still finishes: the next process sends its result.
            if self._failure.done() and isinstance(self._failure.result(), TokenExpired):
                await self._until_tools_end(timeout)
            await first_of(finished, self._hurry_asked, self._failure, timeout=timeout)
            runner.interrupt_tools()
            if self._failure.done():
                await self._until_tools_end(GRACE_SECONDS + 1)
            else:
                await first_of(finished, timeout=GRACE_SECONDS + _REPORT_SECONDS)
        finally:
            finished.cancel()

    async def _until_tools_end(self, timeout: float) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                while self.runner.counts.running and not self._hurry_asked.done():
                    await asyncio.sleep(0.02)

    def _receive(self, frame: BackendFrame) -> None:
        if self._failure.done():
            return
        if isinstance(frame, frames.CallFrame):
            self.runner.hear(frame.call)
        elif isinstance(frame, frames.GrantFrame):
            self.runner.hear_grant(frame)
        elif isinstance(frame, Welcome):
            try:
                self._welcomed(frame)
            except SetupError as error:
                self._fail(error)

    def _welcomed(self, welcome: Welcome) -> None:
        identity = welcome.user_id, welcome.install_id
        if self._journal is None:
            self._journal, self._identity = Journal(folder_of(self._state_dir, *identity)), identity
        elif identity != self._identity:
            raise SetupError("The new token is for another user or install than the first one.")
        self.connection.level = welcome.api
        self._check_level()
        log.info("connected", user_id=welcome.user_id, install_id=welcome.install_id)
        self._note(welcome.rejected)
        self.connection.opened(welcome.limits)
        self.runner.welcomed(welcome, self._journal)
        self._tools_changed.set()  # they may have, since `hello` was sent

    def _check_level(self) -> None:
        for tool in (function.tool for function in list(self._functions.values())):
            if self.connection.level < 2 and (tool.scope == "page" or tool.attempts):
                raise SetupError(
                    f"Tool {tool.name!r} has `scope` or `attempts`, and the backend is too old for "
                    "them. Upgrade it."
                )
            if self.connection.level < 2 and is_narrowed(tool.consent):
                raise SetupError(
                    f"The consent of tool {tool.name!r} has `remember` or `remember_for`, and the "
                    'backend is too old for them: its "always" would cover any arguments, for '
                    "good. Upgrade it."
                )

    def _declarations(self) -> list[Raw]:
        self.is_declared.clear()
        self._declared = self._current_tools()
        return self._declared

    def _current_tools(self) -> list[Raw]:
        return [function.declaration for function in list(self._functions.values())]

    async def _keep_declared(self) -> NoReturn:
        while True:
            await self._tools_changed.wait()
            self._tools_changed.clear()
            await self.connection.is_open.wait()
            self._check_level()
            await self._declare()
            for name in list(self._functions):
                self.runner.counts.of(name)  # so that its series start at zero
            self.runner.tools_declared()
            self.is_declared.set()

    async def _declare(self) -> None:
        failures = 0
        while (tools := self._current_tools()) != self._declared or failures:
            await self.connection.is_open.wait()
            reply = await self.connection.ask_once(frames.Declare(tools=tools))
            if isinstance(reply, Ok):
                self._note(reply.rejected or [])
            else:
                self._note([Rejection("", f"The tools were not changed: {reply.message}")])
            if isinstance(reply, Ok) or reply.code not in (*PASSING, "unauthorized"):
                self._declared, failures = tools, 0
            else:
                await wait_for(self._tools_changed, pause(failures, LONGEST_PAUSE_WHEN_FULL))
                self._tools_changed.clear()
                failures += 1

    def _note(self, rejected: list[Rejection]) -> None:
        by_cause: dict[str, list[Rejection]] = {}
        for each in rejected:
            if each not in self.rejected:
                by_cause.setdefault(each.message.replace(each.name, ""), []).append(each)
        for first, *alike in by_cause.values():
            more = {"and_others_alike": len(alike)} if alike else {}
            log.warning("tool not taken", tool=first.name, cause=first.message, **more)
        self.rejected = rejected

    async def _tend_forever(self) -> NoReturn:
        while True:
            await asyncio.sleep(_TEND_SECONDS)
            self.runner.note_unanswered_claims()
            if self.connection.is_open.is_set():
                self.runner.tend()

    def _background_task_ended(self, work: asyncio.Task[NoReturn]) -> None:
        if not work.cancelled() and (error := work.exception()):
            self._fail(error)

    def _fail(self, error: BaseException) -> None:
        if not self._failure.done():
            self._failure.set_result(error)


async def _cancel(tasks: Collection[asyncio.Task[Any]]) -> None:
    """Cancel tasks, repeatedly if need be: a cancelled tool goes on to report how it ended."""
    for _ in range(10):
        if not (tasks := [task for task in tasks if task.cancel()]):
            return
        await asyncio.wait(tasks, timeout=0.5)
