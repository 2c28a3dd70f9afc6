"""A Bridge's connection to its deployment: opening it, and retrying requests through outages."""

import asyncio
import contextlib
import math
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from time import monotonic
from typing import TYPE_CHECKING, Any, Self, TypeVar

from toolbridge.agent.transports.transport import Silence, Transport
from toolbridge.ledger.redis.address import is_redis_url
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.data_folder import DEFAULT_FOLDER, DataFolder
from toolbridge.runtime.faults import internal_error
from toolbridge.runtime.locating import find_api_key, find_url
from toolbridge.runtime.retries import backoff

if TYPE_CHECKING:
    from toolbridge.core.hub import Hub
    from toolbridge.runtime.transfers import FileClient

T = TypeVar("T")


class Connection:
    def __init__(
        self, url: str | None = None, *, api_key: str | None = None, retry_for: float = 30.0
    ) -> None:
        folder = DataFolder(os.environ.get("TOOLBRIDGE_DATA_DIR") or DEFAULT_FOLDER)
        self.url = find_url(url, folder)
        self._unopened = _transport_for(self.url, api_key, folder, retry_for)
        self._opened: Transport | None = None
        self._retry_for = retry_for
        self._endings: set[Callable[[], Awaitable[None]]] = set()

    async def __aenter__(self) -> Self:
        try:
            await self._unopened.open()
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            raise SetupError(
                f"{self.url} is not the root of its backend. Leave out a path such as /v1."
            ) from None
        self._opened = self._unopened
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            await asyncio.gather(*(end() for end in self._endings))
        finally:
            self._opened = None
            await self._unopened.close()

    @contextlib.asynccontextmanager
    async def _ending_with(self, end: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Run `end` after the block, and also if the Bridge is closed first.

        After a `break` Python closes a generator only later, when it may be too late to ask.
        """
        self._endings.add(end)
        try:
            yield
        finally:
            await end()
            self._endings.remove(end)

    @property
    def _transport(self) -> Transport:
        if self._opened is None:
            raise SetupError(
                "This Bridge is not open. Use it as `async with Bridge(...) as bridge`."
            )
        return self._opened

    def _files(self) -> "FileClient":
        return self._transport.files(self._retry_for)

    async def _retrying(
        self, attempt: Callable[..., Awaitable[T]], *arguments: Any, may_wait: bool = True
    ) -> T:
        """Retry through an outage.

        Unless `may_wait` is set, the time that an attempt takes to fail counts as part of the
        outage.
        """
        give_up_at, failures = math.inf, 0
        while True:
            started_at = monotonic()
            try:
                return await attempt(*arguments)
            except Refused as refusal:
                now = monotonic()
                # A long wait that was cut short had reached the other side: the outage is new.
                was_waiting = may_wait and not isinstance(refusal, Silence)
                if give_up_at == math.inf or (was_waiting and now - started_at > self._retry_for):
                    give_up_at = now + self._retry_for
                if refusal.code != "unavailable" or now >= give_up_at:
                    raise
            except SetupError:
                raise
            except Exception as error:
                raise internal_error(error, "bridge_failed") from error
            await asyncio.sleep(backoff(failures, 0.05, 1.0))
            failures += 1

    async def _ask(
        self,
        in_core: Callable[["Hub"], Awaitable[T]],
        method: str,
        path: str,
        shape: Any,
        body: object = None,
        **query: object,
    ) -> T:
        """Make a request: run `in_core` on a Redis URL, or call the equivalent route over HTTP."""
        return await self._retrying(self._transport.ask, in_core, method, path, shape, body, query)

    async def _ask_once(
        self,
        in_core: Callable[["Hub"], Awaitable[T]],
        method: str,
        path: str,
        shape: Any,
        body: object = None,
    ) -> T:
        """As `_ask`, for a request that is not safe to repeat."""
        return await self._transport.ask(in_core, method, path, shape, body, {})

    async def _has_level_2(self) -> bool:
        return await self._retrying(self._transport.level) >= 2

    async def _require_level_2(self, feature: str) -> None:
        """The first release's backend would ignore some of what it does not know."""
        if not await self._has_level_2():
            raise Refused(
                "not_found", f"The backend at {self.url} is too old for {feature}. Upgrade it."
            )


def _transport_for(
    url: str, api_key: str | None, folder: DataFolder, retry_for: float
) -> Transport:
    # Imported here so that each kind of Bridge loads only what it uses.
    if is_redis_url(url):
        from toolbridge.agent.transports.redis import RedisTransport

        return RedisTransport(url, retry_for)
    if not url.startswith(("http://", "https://")):
        raise SetupError("A Bridge's URL must start with http://, https://, redis:// or rediss://.")
    from toolbridge.agent.transports.http import HttpTransport

    return HttpTransport(url, find_api_key(api_key, url, folder))
