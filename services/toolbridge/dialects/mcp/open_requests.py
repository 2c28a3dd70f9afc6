"""Which calls a session's request id stands for, so that any backend can cancel them.

Some clients give every request the same id, so it cannot name a call.
"""

import contextlib
from collections.abc import AsyncIterator, Awaitable
from hashlib import blake2b

import anyio

from toolbridge.ledger.redis.script import Script
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode

_REMOVE_SECONDS = 1.0

_SCRIPT: Script[list[str]] = Script(__package__, "open_requests", list[str])


class OpenRequests:
    def __init__(self, store: Store, user_id: str, session_id: str, request_id: object) -> None:
        self._store = store
        self._shard = shard_of(user_id)
        named = encode((user_id, session_id, str(request_id)))
        self._name = blake2b(named, digest_size=16).hexdigest()

    def call_ids(self) -> Awaitable[list[str]]:
        return self._run()

    @contextlib.asynccontextmanager
    async def including(self, call_id: str) -> AsyncIterator[None]:
        try:
            await self._run(add=call_id)
            yield
        finally:
            with anyio.move_on_after(_REMOVE_SECONDS, shield=True), contextlib.suppress(Refused):
                await self._run(remove=call_id)

    def _run(self, **change: str) -> Awaitable[list[str]]:
        return self._store.run(_SCRIPT, self._shard, {"name": self._name, **change})
