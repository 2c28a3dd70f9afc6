"""Tools that an app registers for one channel. An install declares those of all its channels."""

import msgspec
from msgspec import Raw, Struct, field

from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import Hub
from toolbridge.core.tools.declarations import read_declarations
from toolbridge.dialects.stream_chat import channel_tools
from toolbridge.dialects.stream_chat.channel_tools import ChannelTool
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.payloads import encode, parse, to_text
from toolbridge.protocol.tools import Rejection


class Registered(Struct, omit_defaults=True):
    """`invalid_tools` names the entries that were skipped, and `rejected` says why."""

    message: str
    channel_id: str
    count: int
    invalid_tools: list[str] = []
    rejected: list[Rejection] = []


class _Entry(Struct):
    name: str = ""
    description: str | None = None
    camel_case: bool | None = field(default=None, name="showExternalSourcesIndicator")
    snake_case: bool | None = field(default=None, name="show_external_sources_indicator")


_ENTRIES = msgspec.json.Decoder(_Entry)
_FIELDS = msgspec.json.Decoder(dict[str, Raw])


async def register_tools(hub: Hub, device: Device, cid: str, entries: list[Raw]) -> Registered:
    most = hub.limits.max_tools_per_install
    if len(entries) > most:
        raise Refused("too_large", f"`tools` has {len(entries)} tools; the limit is {most}")
    tools: dict[str, ChannelTool] = {}
    rejected = []
    for entry in entries:
        read = await _read_entry(hub, device.user_id, entry)
        if isinstance(read, Rejection):
            rejected.append(read)
        else:
            tools.setdefault(*read)  # the runner takes the first of a name, too
    if rejected and not tools:
        raise Refused("bad_request", f"No tool was taken. {rejected[0].message}")

    declared, union = None, await channel_tools.register(hub.store, device, cid, tools, most)
    while union != declared:  # another channel's registration may have crossed this one
        await DeviceSession(hub, device).declare([Raw(each) for each in union.values()])
        declared, union = union, (await channel_tools.read(hub.store, device)).declarations
    return Registered(
        message="Client tools registered",
        channel_id=cid.partition(":")[2],
        count=len(tools),
        invalid_tools=[each.name for each in rejected],
        rejected=rejected,
    )


async def _read_entry(hub: Hub, user_id: str, raw: Raw) -> tuple[str, ChannelTool] | Rejection:
    name = ""
    try:
        entry = parse(_ENTRIES, raw)
        name = entry.name[:128]
        if not (entry.name.strip() and (entry.description or "").strip()):
            raise Refused("bad_request", "it needs a `name` and a `description`")
        # Stream's clients send null for what a tool does not have.
        given = {
            key: value for key, value in parse(_FIELDS, raw).items() if bytes(value) != b"null"
        }
        declaration = to_text(encode(given), "tools")
    except Refused as refusal:
        return Rejection(name, f"Tool {name!r} was not taken: {refusal.message}")
    _, rejected = await read_declarations([Raw(declaration)], user_id, hub.toolbox, hub.limits)
    if rejected:
        return rejected[0]
    return entry.name, ChannelTool(declaration, False not in (entry.camel_case, entry.snake_case))
