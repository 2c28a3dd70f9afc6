"""A Bridge on a Redis URL runs `core` itself, so a call passes through no backend."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from time import monotonic, time
from typing import NoReturn, TypeVar

from toolbridge.core.calls import history
from toolbridge.core.devices import installs
from toolbridge.core.hub import Hub, open_hub
from toolbridge.core.operations.erasure import erase_user
from toolbridge.core.operations.events import list_dead_letters, publish_event, replay_dead_letter
from toolbridge.core.operations.feed import feed_position, follow_feed
from toolbridge.ledger.redis.format import AwaitingMigration
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.protocol.calls import Call, CallPage, CallQuery, CallRequest
from toolbridge.protocol.chunks import ChunkPage
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.events import DeadLetterPage, Published
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.frames import API_LEVEL
from toolbridge.protocol.operations import Erasure
from toolbridge.protocol.tools import Grant, Tool
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS

T = TypeVar("T")


class RedisTransport:
    hub: Hub

    def __init__(self, url: str, patience: float) -> None:
        self._patience = patience
        self._safe_retention = 10 * max(patience, 60)
        self._url = url
        self._stack = contextlib.AsyncExitStack()

    async def open(self) -> None:
        """Waits for a migration that is under way, and `patience` seconds for one to begin."""
        give_up_at, reason = monotonic() + self._patience, ""
        while True:
            try:
                self.hub = await self._stack.enter_async_context(open_hub(self._url))
                return
            except AwaitingMigration as waiting:
                if not waiting.is_under_way and monotonic() >= give_up_at:
                    raise
                if waiting.message != reason:
                    log.warning("waiting_for_migration", cause=(reason := waiting.message))
            await asyncio.sleep(RETRY_SECONDS)

    async def close(self) -> None:
        await self._stack.aclose()

    async def level(self) -> int:
        return API_LEVEL

    async def ask(self, in_core: Callable[[Hub], Awaitable[T]], *_: object) -> T:
        return await in_core(self.hub)

    async def submit(
        self, request: CallRequest, wait: float, if_blocking: bool, key_made_at: float | None
    ) -> Call:
        calls = self.hub.calls
        retention = calls.current.limits.call_retention
        # A made-up key is needed only for retries, which end long before its call is forgotten.
        keeps_key = key_made_at is None or retention < self._safe_retention
        if key_made_at and not keeps_key and time() - key_made_at > retention:
            await self._check_still_kept(request)  # this process may have been asleep
        call, _ = await calls.submit(
            request, wait=wait, if_blocking=if_blocking, keeps_key=keeps_key
        )
        return call

    async def _check_still_kept(self, request: CallRequest) -> None:
        key = request.idempotency_key or ""
        call_id = call_id_of(request.user_id, request.conversation_id, request.message_id, key)
        if not await self.hub.calls.get_if_kept(call_id, without_output=True):
            raise Refused("result_gone", "This call may have been made, but is no longer kept.")

    async def get(self, call_id: str, wait: float, after: int | None) -> Call:
        return await self.hub.calls.get(call_id, wait=wait, after=after)

    async def chunks(self, call_id: str, attempt: int | None, after: int, wait: float) -> ChunkPage:
        return await self.hub.chunks.read(call_id, attempt, after, wait)

    async def cancel(self, call_id: str) -> Call:
        return await self.hub.calls.cancel(call_id)

    async def calls(self, query: CallQuery) -> CallPage:
        return await history.list_calls(self.hub.calls, query)

    async def tools(
        self, user_id: str | None, install_id: str | None, tags: Sequence[str]
    ) -> list[Tool]:
        return await installs.list_tools(self.hub, user_id, install_id, tags)

    async def revoke(self, user_id: str, install_id: str) -> int:
        return await installs.revoke_install(self.hub, user_id, install_id)

    async def erase_user(self, user_id: str) -> Erasure:
        return await erase_user(self.hub, user_id)

    async def grants(self, user_id: str, install_id: str | None) -> list[Grant]:
        return await installs.list_grants(self.hub, user_id, install_id)

    async def withdraw_grants(
        self, user_id: str, install_id: str | None, tool: str | None
    ) -> list[Grant]:
        return await installs.withdraw_grants(self.hub, user_id, install_id, tool)

    async def token(self, user_id: str, install_id: str, ttl: float | None) -> str:
        raise SetupError("Only a backend can sign tokens. Give this Bridge its http(s):// URL.")

    def files(self, retry_for: float) -> NoReturn:
        raise SetupError("Files go through a backend. Give this Bridge its http(s):// URL.")

    async def publish(self, event: bytes) -> Published:
        return await publish_event(self.hub, event)

    async def dead_letters(self, cursor: str | None, limit: int) -> DeadLetterPage:
        return await list_dead_letters(self.hub, cursor=cursor, limit=limit)

    async def replay(self, letter_id: str) -> Published:
        return await replay_dead_letter(self.hub, letter_id)

    async def feed_position(self) -> str:
        return await feed_position(self.hub)

    async def feed(self, after: str) -> AsyncGenerator[FeedEvent, None]:
        async with contextlib.aclosing(follow_feed(self.hub, after)) as pages:
            async for events in pages:
                for event in events:
                    yield event
