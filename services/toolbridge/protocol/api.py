"""Bodies of the agent API that are not a call, a tool or an install themselves."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from toolbridge.protocol.calls import Call, TimelineEntry
from toolbridge.protocol.errors import Refusal
from toolbridge.protocol.tools import Grant, Install, Seconds, Tool

MAX_BATCH_CALLS = 32
INSTALLS_PER_PAGE = 100


class Version(Struct):
    """`api` is the backend's API level."""

    api: int


class CallBatch(Struct, forbid_unknown_fields=True):
    """Requests for calls, each as `POST /v1/calls` takes it. One that is refused stops no other."""

    calls: Annotated[list[Raw], Meta(max_length=MAX_BATCH_CALLS)]


class BatchAnswer(Struct, omit_defaults=True):
    """The answer to a batch's request number `index`, from 0. `created`: its key was new."""

    index: int
    call: Call | None = None
    created: bool = False
    error: Refusal | None = None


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


class InstallList(Struct, omit_defaults=True):
    """Installs in the order of their ids.

    Only a page has the other fields: `cursor` unless it is the last, and `max_open_calls`, the
    user's limit, for whoever means to call them all.
    """

    installs: list[Install]
    cursor: str | None = None
    max_open_calls: int | None = None


class GrantList(Struct):
    grants: list[Grant]


class Timeline(Struct):
    timeline: list[TimelineEntry]


class Revocation(Struct):
    """How many open calls a revocation cancelled."""

    cancelled: int
