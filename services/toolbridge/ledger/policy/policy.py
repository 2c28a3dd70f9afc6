"""The deployment's policy, stored so that every backend, worker and Bridge applies the same."""

from time import monotonic

import msgspec

from toolbridge.ledger.redis.format import read_format
from toolbridge.ledger.redis.script import Script, prefix_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.limits import Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.tools import Tool

POLICY_CHANNEL = "toolbridge:policy"
_TAG = "policy"


class Policy(msgspec.Struct, frozen=True, kw_only=True):
    """`accept_declarations` and `device_agents` hold globs of names, or `all`.

    `audit_buffer_bytes` is 0 unless there is an audit trail.
    """

    catalog: tuple[Tool, ...] = ()
    accept_declarations: tuple[str, ...] = ()
    limits: Limits = Limits()
    wait_for_replicas: int = 0
    event_streams: int = 1
    device_agents: tuple[str, ...] = ()
    audit_buffer_bytes: int = 0


class _Dated(msgspec.Struct):
    since: int = 0


_STORE_POLICY = Script(__package__, "store_policy", read=bytes, replicated=True)


def is_older(stored: bytes, than: bytes) -> bool:
    """Compares two stored policies by when their backends started."""
    first, second = (msgspec.json.decode(each, type=_Dated).since for each in (stored, than))
    return first < second


async def read_policy(store: Store) -> bytes | None:
    async with store.commands() as redis:
        stored: bytes | None = await redis.get(prefix_of(_TAG) + "current")
    return stored


async def store_policy(store: Store, policy: Policy, started_at: float) -> bytes:
    """Store this backend's policy, unless another started later.

    `started_at` is from `monotonic`.
    """
    return await store.run(_STORE_POLICY, _TAG, (monotonic() - started_at,), encode(policy))


async def restore_policy(store: Store, stored: bytes) -> None:
    """Store a policy again after Redis has lost data. A newer one stays."""
    async with store.commands():
        await read_format(store.topology)  # sets it again
    await store.run(_STORE_POLICY, _TAG, (), stored)
