"""Which of the 64 hash tags a user, or a call, lives under. Part of the stored format."""

import re
from functools import lru_cache
from hashlib import blake2b
from zlib import crc32

from toolbridge.protocol.calls import unknown_call
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import ROOT_NAME

# A single server has no slots to keep apart, so the items of all shards run under this tag.
SHARED_TAG = "0"
SHARDS = tuple(str(number) for number in range(64))

_CALL_ID = re.compile(r"[0-9a-f]{32}")


@lru_cache(maxsize=4096)
def shard_of(name: str) -> str:
    """The shard of a user, or of anything else that is spread by its name."""
    return SHARDS[crc32(name.encode()) % len(SHARDS)]


@lru_cache(maxsize=4096)
def id_suffix_of(user_id: str) -> str:
    """How the ids of a user's calls end. It leads from an id to its shard."""
    return f"{crc32(user_id.encode()) & 0xFFFFFF:06x}"


def user_suffix_in(call_id: str) -> str:
    return call_id[-6:]


def call_id_of(
    user_id: str,
    conversation_id: str | None,
    message_id: str | None,
    key: str,
    caller: str = ROOT_NAME,
) -> str:
    """The call id for an idempotency key.

    Different callers' keys never collide. A turn's calls get their ids as the root caller's do.
    """
    parts = user_id, conversation_id, message_id, key
    digest = blake2b(encode(parts if caller == ROOT_NAME else (*parts, caller)), digest_size=13)
    return digest.hexdigest() + id_suffix_of(user_id)


def shard_of_call(call_id: str) -> str:
    if not _CALL_ID.fullmatch(call_id):
        raise unknown_call()
    return SHARDS[int(user_suffix_in(call_id), 16) % len(SHARDS)]
