"""The deployment's policy, stored so that every backend, worker and Bridge applies the same."""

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
    """`accept_declarations` holds globs of tool names, or `all`."""

    catalog: tuple[Tool, ...] = ()
    accept_declarations: tuple[str, ...] = ()
    limits: Limits = Limits()
    wait_for_replicas: int = 0
    event_streams: int = 1


_STORE_POLICY: Script[None] = Script(__package__, "store_policy", None, replicated=True)


async def read_policy(store: Store) -> bytes | None:
    async with store.commands() as redis:
        stored: bytes | None = await redis.get(prefix_of(_TAG) + "current")
    return stored


async def store_policy(store: Store, policy: Policy) -> None:
    async with store.commands():
        await read_format(store.topology)  # sets it again, if Redis has lost its data
    await store.run(_STORE_POLICY, _TAG, {"policy": encode(policy).decode()})
