"""Making, listing and deleting API keys."""

import re
import secrets
from datetime import UTC, datetime, timedelta

from msgspec.structs import asdict

from toolbridge.core.hub import Hub
from toolbridge.ledger.keys import records
from toolbridge.ledger.keys.records import StoredKey
from toolbridge.ledger.redis.digests import digest_of
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.globs import check_globs
from toolbridge.protocol.keys import READ_ONLY, ROOT, Caller, Key, KeyList, KeyRequest, NewKey

# The prefix lets a scanner for leaked secrets recognise a key.
KEY_PREFIX = "tbk_"
_TOOL_GLOB = re.compile(r"[\w.*?!^\[\]-]+", re.ASCII)


async def create_key(hub: Hub, request: KeyRequest, caller: Caller = ROOT) -> NewKey:
    name = request.name
    if not name.isprintable() or name != name.strip():
        raise Refused("bad_request", "`name` must be visible characters, with no space at an end.")
    if name.casefold() in (ROOT.name, READ_ONLY.name):
        raise Refused("bad_request", f"The name {name!r} is kept for a key in the environment.")
    if "tokens" in request.scopes and request.tools:
        raise Refused(
            "bad_request",
            "`tokens` cannot be combined with `tools`: a device token reaches all of its tools.",
        )
    for glob in request.tools or ():
        if not _TOOL_GLOB.fullmatch(glob):
            raise Refused("bad_request", f"No tool can match {glob!r}. Give each glob on its own.")
    try:
        check_globs((*(request.tools or ()), *(request.users or ())))
    except ValueError as error:
        raise Refused("bad_request", f"The key was not made: {error}.") from None
    now = datetime.now(UTC)
    key = Key(
        id=digest_of(request.idempotency_key or secrets.token_hex(16))[:16],
        name=name,
        scopes=tuple(dict.fromkeys(request.scopes)),
        tools=request.tools,
        users=request.users,
        created_at=now,
        expires_at=now + timedelta(seconds=request.ttl) if request.ttl else None,
    )
    secret = f"{KEY_PREFIX}{key.id}_{secrets.token_hex(24)}"
    await records.create(hub.store, StoredKey(key, digest_of(secret)), caller.name)
    return NewKey(**asdict(key), key=secret)


async def list_keys(hub: Hub) -> KeyList:
    keys = [each.key for each in await records.read_all(hub.store) if not has_lapsed(each.key)]
    return KeyList(sorted(keys, key=lambda key: key.created_at))


async def delete_key(hub: Hub, key_id: str, caller: Caller = ROOT) -> None:
    hub.limits.check_ids(id=key_id)
    await records.delete(hub.store, key_id, caller.name)


def has_lapsed(key: Key) -> bool:
    return key.expires_at is not None and key.expires_at <= datetime.now(UTC)
