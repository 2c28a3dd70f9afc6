"""Bodies of the agent API that are not a call, a tool or an install themselves."""

from msgspec import Struct

from toolbridge.protocol.calls import TimelineEntry
from toolbridge.protocol.tools import Grant, Install, Seconds, Tool


class InstallRef(Struct, forbid_unknown_fields=True):
    """Names one install."""

    user_id: str
    install_id: str


class TokenRequest(InstallRef, omit_defaults=True):
    """Asks for a device token that lasts `ttl` seconds."""

    ttl: Seconds | None = None


class Token(Struct):
    token: str


class GrantWithdrawal(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Withdraws a user's grants: all of them, or those of one install or tool."""

    user_id: str
    install_id: str | None = None
    tool: str | None = None


class ToolList(Struct):
    tools: list[Tool]


class InstallList(Struct):
    installs: list[Install]


class GrantList(Struct):
    grants: list[Grant]


class Timeline(Struct):
    timeline: list[TimelineEntry]


class Revocation(Struct):
    """How many open calls a revocation cancelled."""

    cancelled: int
