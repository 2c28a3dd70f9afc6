"""A Bridge for code that is not async."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterator
from functools import wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, Unpack

from toolbridge.agent.arguments import Arguments
from toolbridge.agent.bridge import Bridge, CallOptions
from toolbridge.agent.fleet import CONCURRENCY, RATE
from toolbridge.protocol.calls import Call
from toolbridge.protocol.chunks import Chunk
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.feed import FeedEvent

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[Bridge, P], Awaitable[T]],
) -> Callable[Concatenate["BlockingBridge", P], T]:
    @wraps(method)
    def wait_for_it(self: "BlockingBridge", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._run(lambda: method(self._bridge, *args, **kwargs))

    return wait_for_it


class BlockingBridge:
    """`Bridge`'s methods, run on a thread of its own. Any number of threads may share one."""

    def __init__(
        self, url: str | None = None, *, api_key: str | None = None, retry_for: float = 30.0
    ) -> None:
        self._bridge = Bridge(url, api_key=api_key, retry_for=retry_for)
        self._loop: asyncio.AbstractEventLoop | None = None

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=_run_until_stopped, args=[self._loop], daemon=True)
        self._thread.start()
        try:
            self._run(self._bridge.__aenter__)
        except BaseException:
            self._stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._run(self._bridge.__aexit__)
        finally:
            self._stop()

    def _stop(self) -> None:
        loop, self._loop = self._loop, None
        if loop:
            loop.call_soon_threadsafe(loop.stop)
            self._thread.join()

    def _run(self, start: Callable[[], Awaitable[T]]) -> T:
        async def run() -> T:
            return await start()

        if self._loop is None:
            raise SetupError("This bridge is not open. Use it as `with BlockingBridge(...) as b`.")
        future = asyncio.run_coroutine_threadsafe(run(), self._loop)
        try:
            return future.result()
        finally:
            future.cancel()  # after Ctrl-C

    call = _blocking(Bridge.call)
    submit = _blocking(Bridge.submit)
    get = _blocking(Bridge.get)
    cancel = _blocking(Bridge.cancel)
    upload = _blocking(Bridge.upload)
    download = _blocking(Bridge.download)
    read_file = _blocking(Bridge.read_file)
    file_info = _blocking(Bridge.file_info)
    delete_file = _blocking(Bridge.delete_file)
    calls = _blocking(Bridge.calls)
    tools: Callable[..., list[Any]] = _blocking(Bridge.tools)
    installs = _blocking(Bridge.installs)
    revoke = _blocking(Bridge.revoke)
    erase_user = _blocking(Bridge.erase_user)
    grants = _blocking(Bridge.grants)
    withdraw_grants = _blocking(Bridge.withdraw_grants)
    token = _blocking(Bridge.token)
    caller = _blocking(Bridge.caller)
    create_key = _blocking(Bridge.create_key)
    keys = _blocking(Bridge.keys)
    delete_key = _blocking(Bridge.delete_key)
    audit = _blocking(Bridge.audit)
    pairing = _blocking(Bridge.pairing)
    approve_pairing = _blocking(Bridge.approve_pairing)
    deny_pairing = _blocking(Bridge.deny_pairing)
    publish = _blocking(Bridge.publish)
    dead_letters = _blocking(Bridge.dead_letters)
    replay = _blocking(Bridge.replay)
    feed_position = _blocking(Bridge.feed_position)
    conversations = _blocking(Bridge.conversations)
    conversation = _blocking(Bridge.conversation)
    messages = _blocking(Bridge.messages)
    send_message = _blocking(Bridge.send_message)
    change_members = _blocking(Bridge.change_members)
    change_conversation = _blocking(Bridge.change_conversation)
    delete_conversation = _blocking(Bridge.delete_conversation)
    regenerate = _blocking(Bridge.regenerate)
    stop_turn = _blocking(Bridge.stop_turn)

    def call_all(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        user_id: str,
        concurrency: int = CONCURRENCY,
        rate: float = RATE,
        on_refused: Callable[[str, Refused], object] | None = None,
        on_progress: Callable[[int, int], object] | None = None,
        on_stopped: Callable[[Call], object] | None = None,
        **options: Unpack[CallOptions],
    ) -> Iterator[Call]:
        """As `Bridge.call_all`.

        The callbacks run on the bridge's thread, and must not call the bridge.
        """
        calls = self._bridge.call_all(
            tool,
            arguments,
            user_id=user_id,
            concurrency=concurrency,
            rate=rate,
            on_refused=on_refused,
            on_progress=on_progress,
            on_stopped=on_stopped,
            **options,
        )
        in_use = asyncio.Lock()  # after Ctrl-C a step is still cancelling the open calls

        async def step(start: Callable[[], Awaitable[T]]) -> T:
            async with in_use:
                return await start()

        try:
            while call := self._run(lambda: step(lambda: anext(calls, None))):
                yield call
        finally:
            # Garbage collection may get here on the bridge's thread, which cannot wait for itself.
            if self._loop and threading.current_thread() is not self._thread:
                self._run(lambda: step(calls.aclose))

    def stream(
        self, call_id: str, *, attempt: int | None = None, after: int = 0
    ) -> Iterator[Chunk]:
        """A call's chunks as they come, until it is final."""
        chunks = self._bridge.stream(call_id, attempt=attempt, after=after)
        while chunk := self._run(lambda: anext(chunks, None)):
            yield chunk

    def feed(self, after: str | None = None) -> Iterator[FeedEvent]:
        """Life-cycle events after an event's id, or from now."""
        events = self._bridge.feed(after)
        while True:
            yield self._run(events.__anext__)


def _run_until_stopped(loop: asyncio.AbstractEventLoop) -> None:
    # Leaving the runner cancels what other threads still wait for.
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.get_loop().run_forever()
