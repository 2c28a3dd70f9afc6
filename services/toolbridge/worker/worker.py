"""`Worker`: registers Python functions as tools, and runs them for one install."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypedDict, TypeVar, Unpack, overload

from toolbridge.protocol import frames
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.tools import Consent, Grant, Mode, Rejection, Scope, Tool
from toolbridge.runtime.tasks import first_of
from toolbridge.worker.consent import ConsentCallback
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.journal.folder import default_state_dir
from toolbridge.worker.lifecycle import Lifecycle
from toolbridge.worker.links.choice import Transport, choose_link
from toolbridge.worker.links.link import Link
from toolbridge.worker.observer import Observer

if TYPE_CHECKING:
    from toolbridge.runtime.transfers import FileClient

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_CONCURRENCY = 16
DEFAULT_DRAIN_TIMEOUT = 25.0  # inside the 30 seconds that orchestrators usually allow


class ToolOptions(TypedDict, total=False):
    """The fields of a `Tool`. Each one given replaces what the function implies."""

    name: str
    description: str
    parameters: dict[str, Any]
    instructions: str | None
    output_schema: dict[str, Any] | None
    inputSchema: dict[str, Any]
    input_schema: dict[str, Any]
    outputSchema: dict[str, Any] | None
    mode: Mode
    tags: Sequence[str]
    timeout: float | None
    lease: float | None
    idempotent: bool
    max_output_bytes: int | None
    consent: str | Consent | dict[str, Any] | None
    scope: Scope
    attempts: int | None


class Worker:
    """A set of tools. `on_consent` is given each call that needs the person's consent."""

    def __init__(self, *, on_consent: ConsentCallback | None = None) -> None:
        self.on_consent = on_consent
        self._functions: dict[str, ToolFunction] = {}
        self._lifecycle: Lifecycle | None = None
        self._sandbox_files: FileClient | None = None  # for its link, which is to Redis
        self._link_wrappers: list[Callable[[Link], Link]] = []
        self._observer: Observer | None = None  # for the companion's screen
        self._awaiting_start: list[asyncio.Future[None]] = []
        self._ended: asyncio.Future[BaseException] | None = None

    @overload
    def tool(self, function: F, /, **options: Unpack[ToolOptions]) -> F: ...
    @overload
    def tool(self, /, **options: Unpack[ToolOptions]) -> Callable[[F], F]: ...
    def tool(self, function: Any = None, /, **options: Unpack[ToolOptions]) -> Any:
        """Register a function, sync or async, as a tool. This also works while the worker runs."""
        if unknown := options.keys() - ToolOptions.__optional_keys__:
            raise SetupError(f"A tool has no option `{min(unknown)}`")
        if function is None:
            return lambda function: self.tool(function, **options)
        if not callable(function):
            raise SetupError("A tool is a function; to name it, write @worker.tool(name=...)")
        fields: dict[str, Any] = dict(options)
        if isinstance(fields.get("consent"), str):
            fields["consent"] = Consent(fields["consent"])
        registered = ToolFunction(function, fields)
        name = registered.tool.name
        if name in self._functions:
            raise SetupError(f"Tool {name!r} is registered already; remove it or give a `name`")
        self._functions[name] = registered
        if self._lifecycle:
            self._lifecycle.tools_changed()
        return function

    def remove_tool(self, name: str) -> None:
        """Withdraw a tool. Its running calls finish; its waiting ones fail `not_implemented`."""
        if self._functions.pop(name, None) is None:
            raise SetupError(f"There is no tool {name!r} to remove")
        if self._lifecycle:
            self._lifecycle.tools_changed()

    def copy(self) -> "Worker":
        """Another worker with these tools and this callback, to serve another install."""
        twin = Worker(on_consent=self.on_consent)
        twin._functions.update(self._functions)
        return twin

    @property
    def tools(self) -> list[Tool]:
        """The definitions that this worker declares."""
        return [function.tool for function in self._functions.values()]

    @property
    def rejected(self) -> list[Rejection]:
        """The declarations that the deployment did not take, and why."""
        return list(self._lifecycle.rejected) if self._lifecycle else []

    async def run(
        self,
        url: str,
        *,
        token: str | Callable[[], str | Awaitable[str]] | None = None,
        user_id: str | None = None,
        install_id: str | None = None,
        page_id: str | None = None,
        transport: Transport = "websocket",
        state_dir: str | PathLike[str] | None = None,
        concurrency: int = DEFAULT_CONCURRENCY,
        drain_timeout: float = DEFAULT_DRAIN_TIMEOUT,
        ca_file: str | PathLike[str] | None = None,
        metrics_port: int | None = None,
        metrics_host: str = "127.0.0.1",
    ) -> None:
        """Serve calls until `stop` or `sign_out`, reconnecting whenever the link is lost.

        An http(s) URL takes a `token`, or a function that gives a fresh one for each connection.
        A Redis URL takes `user_id` and `install_id`. Raises `Refused` if the token is refused or
        the install revoked, and `SetupError` for a setting that cannot work.

        Tools whose `scope` is `page` are offered only to turns whose message names `page_id`.
        """
        if self._lifecycle:
            raise SetupError("This worker is running already; run a copy() for each connection")
        self._ended = ended = asyncio.get_running_loop().create_future()
        ending: BaseException = Refused("unavailable", "The worker has stopped.")
        for waiter in self._awaiting_start:
            if not waiter.done():
                waiter.set_result(None)
        try:
            if concurrency < 1:
                raise SetupError(f"`concurrency` must be at least 1, not {concurrency}")
            link = choose_link(
                url,
                token=token,
                user_id=user_id,
                install_id=install_id,
                page_id=page_id,
                transport=transport,
                ca_file=ca_file,
            )
            link.files = link.files or self._sandbox_files
            for wrap in self._link_wrappers:
                link = wrap(link)
            folder = Path(state_dir).expanduser() if state_dir else default_state_dir(url)
            self._lifecycle = lifecycle = Lifecycle(
                link, self._functions, lambda: self.on_consent, folder.absolute(), concurrency
            )
            lifecycle.runner.observer = self._observer
            async with contextlib.AsyncExitStack() as stack:
                if metrics_port is not None:
                    from toolbridge.worker.metrics import serve_metrics

                    metrics = serve_metrics(lifecycle.runner, metrics_host, metrics_port)
                    await stack.enter_async_context(metrics)
                await lifecycle.run(drain_timeout)
        except Exception as error:
            ending = error
            raise
        finally:
            self._lifecycle = None
            ended.set_result(ending)

    @contextlib.asynccontextmanager
    async def running(self, url: str, **options: Any) -> AsyncIterator[Self]:
        """`run` in the background: connected when the block starts, and drained when it ends."""
        run = asyncio.create_task(self.run(url, **options))
        connected = asyncio.create_task(self.wait_connected())
        try:
            await first_of(run, connected)
            await (run if run.done() else connected)
            yield self
        finally:
            connected.cancel()
            await asyncio.gather(connected, return_exceptions=True)
            if not run.done():
                self.stop()
            await run

    async def wait_connected(self) -> None:
        """Return once the worker is connected and its tools, as they now are, can be called.

        Raises what `run` raises if that ends first.
        """
        if not self._lifecycle:
            started = asyncio.get_running_loop().create_future()
            self._awaiting_start.append(started)
            try:
                await started
            finally:
                self._awaiting_start.remove(started)
        lifecycle, ended = self._lifecycle, self._ended
        assert ended
        if lifecycle:
            declared = asyncio.create_task(lifecycle.is_declared.wait())
            try:
                await first_of(declared, ended)
            finally:
                declared.cancel()
        if ended.done():
            raise ended.result()

    def stop(self) -> None:
        """Claim no more calls, and let `run` return once the running ones have been answered.

        A second call, like `drain_timeout`, interrupts them. Safe from any thread or signal.
        """
        if lifecycle := self._lifecycle:
            lifecycle.loop.call_soon_threadsafe(lifecycle.stop)

    async def grants(self) -> list[Grant]:
        """What the person has always allowed on this install."""
        return (await self._running().request(frames.ListGrants())).grants or []

    async def withdraw_grant(self, tool: str) -> None:
        """Have the person asked again before this tool runs."""
        await self._running().request(frames.WithdrawGrant(tool=tool))

    async def sign_out(self) -> None:
        """Revoke this install, with its calls, grants and tokens. `run` then returns."""
        await self._running().sign_out()

    def _exchange_tools(
        self, old: Mapping[str, ToolFunction], new: Mapping[str, ToolFunction]
    ) -> None:
        """Replace tools in one step, so that no declaration misses a tool in both sets."""
        for name, function in old.items():
            if self._functions.get(name) is function:
                del self._functions[name]
        self._functions.update(new)
        if self._lifecycle:
            self._lifecycle.tools_changed()

    def _running(self) -> Lifecycle:
        if not self._lifecycle:
            raise Refused("unavailable", "The worker is not running.")
        return self._lifecycle
