"""CopilotKit's runs for suggestions: a copy of the thread, a prompt, and one tool to answer with.

Nobody runs that tool, and the page is still running its own in the real thread.
"""

from hashlib import blake2b

from msgspec import Struct
from msgspec.structs import replace

from toolbridge.dialects.ag_ui.wire import RunInput
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.payloads import read_as

_TOOL = "copilotkitSuggest"


class _Function(Struct):
    name: str


class _Choice(Struct):
    function: _Function


class _Props(Struct, rename="camel"):
    tool_choice: _Choice


def asks_for_suggestions(run: RunInput) -> bool:
    props = read_as(run.forwarded_props, _Props)
    return props is not None and props.tool_choice.function.name == _TOOL


def suggesting_install(device: Device) -> Device:
    """A separate install for suggestions, so that they and the real thread do not share tools."""
    digest = blake2b(device.install_id.encode(), digest_size=8).hexdigest()
    return replace(device, install_id=f"suggestions-{digest}")
