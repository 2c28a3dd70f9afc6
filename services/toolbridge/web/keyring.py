"""A backend's copy of the stored keys, so that checking one asks nothing of Redis."""

import asyncio
import hmac
from time import monotonic
from typing import NamedTuple

from starlette.requests import HTTPConnection

from toolbridge.core.operations.keys import KEY_PREFIX, has_lapsed
from toolbridge.ledger.keys import records
from toolbridge.ledger.redis.digests import digest_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.keys import Caller, Key
from toolbridge.web.cutoffs import Cutoff, cutoff_of

_CHECK_SECONDS = 0.5
# A deleted key must be refused within 2 s, also by a backend that has lost sight of Redis.
_TRUSTED_SECONDS = 1.5


class _Entry(NamedTuple):
    key: Key
    digest: str
    caller: Caller


def _entry_of(key: Key, digest: str) -> _Entry:
    return _Entry(key, digest, Caller(key.name, key.scopes, key.tools, key.users, key.id))


def _void_key() -> Refused:
    return Refused("unauthorized", "This API key is wrong, was deleted, or has lapsed.")


class Keyring:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._entries: dict[str, _Entry] = {}
        self._version: bytes | None = None
        self._read_at = 0.0  # when the last reading that succeeded began
        self._reading: asyncio.Task[None] | None = None
        self._requests: dict[Cutoff, str] = {}  # those under way, with the ids of their keys

    async def holder_of(self, secret: str, request: HTTPConnection) -> Caller:
        key_id = secret.removeprefix(KEY_PREFIX).partition("_")[0]
        caller = await self.caller_with(key_id, request)
        if not hmac.compare_digest(digest_of(secret), self._entries[key_id].digest):
            raise _void_key()
        return caller

    async def caller_with(self, key_id: str, request: HTTPConnection) -> Caller:
        """The caller that holds a key. From here on, deleting the key ends the request."""
        now = monotonic()
        # Another backend may have made the key a moment ago.
        await self.read_since(now - _TRUSTED_SECONDS if key_id in self._entries else now)
        if not self._is_valid(key_id):
            raise _void_key()
        cutoff = cutoff_of(request)
        self._requests[cutoff] = key_id
        cutoff.on_end = lambda: self._requests.pop(cutoff, None)
        return self._entries[key_id].caller

    async def read_since(self, moment: float) -> None:
        """Read the keys, unless that was done since `moment`.

        Concurrent callers share a reading.
        """
        while self._read_at < moment:
            if not self._reading or self._reading.done():
                self._reading = asyncio.create_task(self._read())
                self._reading.add_done_callback(lambda task: task.cancelled() or task.exception())
            await asyncio.shield(self._reading)

    async def keep_current(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            if self._entries:
                with unless_refused("unavailable"):
                    await self.read_since(monotonic())
            for cutoff, key_id in list(self._requests.items()):
                if not self._is_valid(key_id):
                    cutoff.end_with(_void_key())

    def _is_valid(self, key_id: str) -> bool:
        return key_id in self._entries and not has_lapsed(self._entries[key_id].key)

    async def _read(self) -> None:
        began, version = monotonic(), await records.read_version(self._store)
        if version != self._version:
            stored = await records.read_all(self._store)
            self._entries = {each.key.id: _entry_of(each.key, each.digest) for each in stored}
        self._version, self._read_at = version, began
