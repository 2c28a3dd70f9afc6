"""The methods of a Bridge that manage API keys."""

from collections.abc import Sequence
from functools import partial
from types import NoneType
from urllib.parse import quote

from toolbridge.agent.connection import Connection
from toolbridge.core.operations import keys
from toolbridge.protocol.keys import ROOT, Caller, Key, KeyList, KeyRequest, KeyScope, NewKey
from toolbridge.protocol.values import checked, checked_text


async def _on_redis(_: object) -> Caller:
    return ROOT


class Keys(Connection):
    async def caller(self) -> Caller:
        """The name, scopes and globs of this Bridge's key. On a Redis URL the caller is `root`."""
        await self._require_level_2("keys")
        return await self._ask(_on_redis, "GET", "/v1/caller", Caller)

    async def create_key(
        self,
        name: str,
        scopes: Sequence[KeyScope],
        *,
        tools: Sequence[str] | None = None,
        users: Sequence[str] | None = None,
        ttl: float | None = None,
    ) -> NewKey:
        """Make a key, narrowed to the globs in `tools` and `users`. Tried once."""
        await self._require_level_2("keys")
        fields = {"name": name, "scopes": scopes, "tools": tools, "users": users, "ttl": ttl}
        (request,) = checked(KeyRequest, key=fields)
        in_core = partial(keys.create_key, request=request)
        return await self._ask_once(in_core, "POST", "/v1/keys", NewKey, request)

    async def keys(self) -> list[Key]:
        await self._require_level_2("keys")
        return (await self._ask(keys.list_keys, "GET", "/v1/keys", KeyList)).keys

    async def delete_key(self, key_id: str) -> None:
        """Delete a key. Every backend refuses it within 2 s. The request is not retried."""
        await self._require_level_2("keys")
        (key_id,) = checked_text(str, key_id=key_id)
        path = f"/v1/keys/{quote(key_id, safe='')}"
        await self._ask_once(partial(keys.delete_key, key_id=key_id), "DELETE", path, NoneType)
