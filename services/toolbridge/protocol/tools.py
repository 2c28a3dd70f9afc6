"""Tools, the installs that have them, and the grants that let them run unasked."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

Mode = Literal["blocking", "async", "notify"]
Scope = Literal["install", "page"]
Seconds = Annotated[float, Meta(gt=0)]
ToolFormat = Literal["openai", "anthropic", "mcp"]
Remember = Literal["tool", "arguments", "never"]

MAX_REMEMBER_SECONDS = 10 * 365 * 24 * 3600


class Consent(Struct, frozen=True):
    """What the person is asked before a tool runs.

    `remember` is what `allow_always` covers: the tool, only equal arguments, or nothing more than
    `allow_once`. Its grant lapses after `remember_for` seconds.
    """

    message: Annotated[str, Meta(min_length=1, max_length=1024)]
    categories: Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=16)] = ()
    remember: Remember = "tool"
    remember_for: Annotated[float, Meta(gt=0, le=MAX_REMEMBER_SECONDS)] | None = None


def _any_object() -> dict[str, Any]:
    return {"type": "object", "properties": {}}


class Tool(Struct, kw_only=True):
    """A tool's definition, from the catalog or from a device's declaration."""

    name: str
    description: str = ""
    parameters: dict[str, Any] = field(default_factory=_any_object)
    instructions: str | None = None
    output_schema: dict[str, Any] | None = None
    mode: Mode = "blocking"
    tags: tuple[str, ...] = ()
    timeout: Seconds | None = None
    lease: Seconds | None = None
    idempotent: bool = False
    max_output_bytes: Annotated[int, Meta(gt=0)] | None = None
    consent: Consent | None = None
    scope: Scope = "install"
    attempts: Annotated[int, Meta(ge=1, le=100)] | None = None


class Rejection(Struct):
    """A declaration that was not taken."""

    name: str
    message: str


class Install(Struct, kw_only=True):
    """One copy of an app on one device. `tools` holds the names that can be called on it."""

    user_id: str
    install_id: str
    online: bool
    last_seen: datetime
    tools: list[str]
    name: str | None = None  # given at pairing by the device itself, so it proves nothing


class Grant(Struct, kw_only=True):
    """An `allow_always` decision, which holds for this consent text until it is withdrawn."""

    user_id: str
    install_id: str
    tool: str
    consent: Consent
    granted_at: datetime
