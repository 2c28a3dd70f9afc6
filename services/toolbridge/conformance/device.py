"""The device under test, as a case sees it: its process, its link, and calls to it.

device ── link (bytes: slow, cut) ── frames (noted, edited) ── backend
"""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from pathlib import Path
from time import monotonic
from typing import Any, Self, TypeVar, Unpack

import aiohttp

from toolbridge.agent.bridge import Bridge, CallOptions
from toolbridge.conformance.backend import Backend
from toolbridge.conformance.calls import TracedCall
from toolbridge.conformance.checks import Failure, require
from toolbridge.conformance.frame_proxy import Frame, FrameProxy
from toolbridge.conformance.process import DeviceProcess
from toolbridge.conformance.proxy import Proxy
from toolbridge.protocol.tools import Tool

T = TypeVar("T")
Arguments = Mapping[str, Any] | None

_INSTALL = "device"
_CALL_TIMEOUT = 600.0  # so that a case's own patience ends first, and names what it waited for


class Device:
    """One install of a user of its own. `patience` is the seconds that any one step may take."""

    def __init__(
        self, command: Sequence[str], backend: Backend, folder: Path, patience: float
    ) -> None:
        self.command, self.backend, self.folder, self.patience = command, backend, folder, patience
        self.user = f"user-{secrets.token_hex(6)}"
        self.state_dir, self.log = folder / "state", folder / "device.log"
        self.token_file = folder / "token"
        self.process: DeviceProcess | None = None
        self.frames = FrameProxy(backend.port)
        self.link = Proxy()
        self._is_direct = False
        self._calls: list[TracedCall] = []

    async def __aenter__(self) -> Self:
        self.state_dir.mkdir(parents=True)
        self.give_token(await self.new_token())
        await self.frames.__aenter__()
        await self.link.lead_to(self.frames.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()
        await self.link.__aexit__()
        await self.frames.__aexit__()

    @property
    def bridge(self) -> Bridge:
        return self.backend.bridge

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace") if self.log.exists() else ""

    @property
    def uses_socket(self) -> bool:
        return self.frames.has_seen_a_socket

    async def new_token(self, ttl: float | None = None) -> str:
        return await self.bridge.token(self.user, _INSTALL, ttl=ttl)

    def give_token(self, token: str) -> None:
        self.token = token
        (draft := self.folder / "token.draft").write_text(token)
        draft.replace(self.token_file)

    def spawn(self, url: str, **variables: str) -> DeviceProcess:
        """A process on this device's state folder, which the caller must kill."""
        variables |= {
            "TOOLBRIDGE_URL": url,
            "TOOLBRIDGE_TOKEN": self.token,
            "TOOLBRIDGE_TOKEN_FILE": str(self.token_file),
            "TOOLBRIDGE_STATE_DIR": str(self.state_dir),
        }
        return DeviceProcess(self.command, variables, self.log)

    async def start(self, **variables: str) -> list[Tool]:
        """Starts the command, and gives the tools that it declares."""
        seen = len(self.frames.sent)
        self.process = self.spawn(self.link.url, **variables)
        await self.until(
            "the device connects to TOOLBRIDGE_URL and declares its tools",
            lambda: any(each.get("tools") and each.reply for each in self.frames.sent[seen:]),
            2 * self.patience,
        )
        return await self.tools()

    async def kill(self) -> None:
        process, self.process = self.process, None
        if process:
            await process.kill()

    def signal(self, number: int) -> None:
        assert self.process
        self.process.signal(number)

    def check_alive(self, expected: str) -> None:
        if self.process and self.process.status is not None:
            raise Failure(expected, f"the command exited with status {self.process.status}")

    async def until(
        self, expected: str, look: Callable[[], T | None], patience: float | None = None
    ) -> T:
        """The first true value of `look()`."""

        async def look_now() -> T | None:
            return look()

        return await self.until_async(expected, look_now, patience)

    async def until_async(
        self, expected: str, look: Callable[[], Awaitable[T | None]], patience: float | None = None
    ) -> T:
        patience = patience or self.patience
        give_up_at = monotonic() + patience
        while not (found := await look()):
            self.check_alive(expected)
            require(monotonic() < give_up_at, expected, f"it did not, in {patience:g} s")
            await asyncio.sleep(0.03)
        return found

    async def tools(self) -> list[Tool]:
        return list(await self.bridge.tools(self.user, _INSTALL))

    async def submit(
        self, tool: str, arguments: Arguments = None, **options: Unpack[CallOptions]
    ) -> TracedCall:
        arguments = {"trace": self._new_path("trace"), **(arguments or {})}
        options.setdefault("timeout", _CALL_TIMEOUT)
        made = await self.bridge.submit(tool, arguments, user_id=self.user, **options)
        self._calls.append(call := TracedCall(self, made))
        return call

    async def submit_gated(
        self, tool: str, arguments: Arguments = None, **options: Unpack[CallOptions]
    ) -> TracedCall:
        gated = {"gate": self._new_path("gate"), **(arguments or {})}
        return await self.submit(tool, gated, **options)

    async def hold(
        self, tool: str, arguments: Arguments = None, **options: Unpack[CallOptions]
    ) -> TracedCall:
        """Makes a call, and returns once its tool has started. It then waits at its gate."""
        call = await self.submit_gated(tool, arguments, **options)
        await call.tool_starts()
        return call

    async def hold_claimed(self, tool: str, arguments: Arguments = None) -> TracedCall:
        """As `hold`, until its progress shows. Before that a grant could still become void."""
        call = await self.hold(tool, {"progress": "At the gate", **(arguments or {})})
        await call.shows_progress()
        return call

    async def catch_up(self) -> None:
        """Runs a whole call. By its end the device has acted on what it was sent before."""
        await (await self.submit("work")).completes()

    async def catch_up_with(self, call: TracedCall) -> None:
        """As `catch_up`, but a later failure shows the frames about `call`, not the other's."""
        before = list(self.frames.transcript)
        await self.catch_up()
        transcript = self.frames.transcript
        kept = [line for line in transcript if call.id in line or line in before]
        transcript.clear()
        transcript.extend(kept)

    async def reconnect(self) -> None:
        self.link.drop_connections()
        await self.catch_up()

    async def go_direct(self, is_direct: bool) -> None:
        """Leaves out `frames`, which would hide a slow link by passing on only whole frames."""
        if is_direct != self._is_direct:
            self._is_direct = is_direct
            self.link.move_to(self.backend.port if is_direct else self.frames.port)
            await self.reconnect()
            await self.reset()  # these frames are no part of the case

    async def move_to(self, backend: Backend) -> None:
        """From now on the same URL leads to another backend."""
        self.backend, self.frames.backend_port = backend, backend.port
        self.link.drop_connections()
        sign = "in its next `hello`" if self.uses_socket else "when a poll's `tools_tag` changes"
        expected = (
            f"the device declares its tools again {sign}. "
            "This is a step in setting up the case, which moves it to a Redis that lacks them"
        )
        await self.until_async(expected, self.tools)

    @contextlib.asynccontextmanager
    async def on_own_deployment(self, **settings: Any) -> AsyncIterator[None]:
        """Use a separate deployment, for a case that needs other limits or breaks shared state."""
        usual = self.backend
        async with usual.deployment.anew() as deployment, deployment.backend(**settings) as backend:
            await self.move_to(backend)
            yield
            await self.reset()
            await self.move_to(usual)
            await self.catch_up()  # or the next case would see it connect and declare

    async def request(
        self, method: str, path: str, frame: Frame | None = None
    ) -> Mapping[str, Any]:
        """As another client of the install, past the proxies. Gives `status` and the headers."""
        headers = {"Authorization": f"Bearer {self.token}", "Tus-Resumable": "1.0.0"}
        url = f"http://127.0.0.1:{self.backend.port}{path}"
        async with aiohttp.request(method, url, json=frame, headers=headers) as response:
            return {
                "status": response.status,
                **{k.lower(): v for k, v in response.headers.items()},
            }

    async def reset(self) -> None:
        """Undoes what a case did, so that the next can use the same process."""
        calls, self._calls = self._calls, []
        self.frames.ignored_calls.update(call.id for call in calls)
        await self.frames.release()
        self.frames.reset()
        self.link.bits_per_second, self.link.delay = None, 0
        self.link.on_reply = lambda data: None
        for call in calls:
            if not call.latest.is_final:
                await call.cancel()

    def _new_path(self, kind: str) -> str:
        return str(self.folder / f"{secrets.token_hex(6)}.{kind}")
