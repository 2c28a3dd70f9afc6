"""An install's tools by channel. They are merged here, because they can have megabytes."""

from collections.abc import Awaitable
from typing import Literal

import msgspec
from msgspec import Struct

from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.redis.script import Item, Script, prefix_of
from toolbridge.ledger.redis.shards import shard_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.limits import KIB
from toolbridge.protocol.payloads import encode

# Past either the oldest channels are forgotten. A script reads their tools' names.
_MAX_CHANNELS = 256
_MAX_NAME_BYTES = 512 * KIB


class ChannelTool(Struct):
    declaration: str
    shows_sources: bool


class _Channel(Struct):
    at: float  # higher for a later registration
    tools: dict[str, bool]  # whether each shows sources


class Registrations(Struct):
    """`declarations` has those of all the channels, as JSON by name."""

    version: str
    channels: dict[str, _Channel]
    declarations: dict[str, str]


class Reach(Struct):
    """An `unknown` install has registered nothing; a `not_registered` one, not this tool here."""

    install_id: str
    way: Literal["native", "registered", "unknown", "not_registered", "revoked"]
    shows_sources: bool = True


class _Reach(Item):
    user_id: str
    tool: str
    cid: str | None = None
    install_id: str | None = None


_REGISTER: Script[bool] = Script(__package__, "register", bool, replicated=True)
_REACH: Script[list[Reach]] = Script(__package__, "reach", list[Reach])


async def read(store: Store, device: Device) -> Registrations:
    user_id = device.user_id
    key = f"{prefix_of(shard_of(user_id))}install:{len(user_id.encode())}:{user_id}"
    async with store.commands() as redis:
        version, channels, declarations = await redis.hmget(
            key + device.install_id, "channels_version", "channels", "channel_tools"
        )
    return Registrations(
        (version or b"").decode(),
        msgspec.json.decode(channels or b"{}", type=dict[str, _Channel]),
        msgspec.json.decode(declarations or b"{}", type=dict[str, str]),
    )


async def register(
    store: Store, device: Device, cid: str, tools: dict[str, ChannelTool], most: int
) -> dict[str, str]:
    """Replace the install's tools in one channel. Returns the declarations of all its channels."""
    while True:
        stored = await read(store, device)
        at = max((channel.at for channel in stored.channels.values()), default=0) + 1
        stored.channels[cid] = _Channel(at, {n: tool.shows_sources for n, tool in tools.items()})
        channels = _newest(stored.channels)
        known = stored.declarations | {name: tool.declaration for name, tool in tools.items()}
        declarations = {name: known[name] for each in channels.values() for name in each.tools}
        if len(declarations) > most:
            message = f"This install would have {len(declarations)} tools; the limit is {most}."
            raise Refused("too_large", message)
        item, payloads = (device, stored.version), (encode(channels), encode(declarations))
        if await store.run(_REGISTER, shard_of(device.user_id), item, *payloads):
            return declarations


def _newest(channels: dict[str, _Channel]) -> dict[str, _Channel]:
    kept, size = dict[str, _Channel](), 0
    for cid, channel in sorted(channels.items(), key=lambda each: -each[1].at)[:_MAX_CHANNELS]:
        size += len(cid) + len(encode(channel))
        if kept and size > _MAX_NAME_BYTES:
            break
        kept[cid] = channel
    return kept


def reach(store: Store, call: Call) -> Awaitable[list[Reach]]:
    item = _Reach(
        user_id=call.user_id, tool=call.tool, cid=call.conversation_id, install_id=call.install_id
    )
    return store.run(_REACH, shard_of(call.user_id), item)
