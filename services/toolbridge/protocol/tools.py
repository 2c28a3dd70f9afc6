"""Tools, the installs that have them, and the grants that let them run unasked."""

from datetime import datetime
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct, field
from msgspec.structs import replace

# The caller of what is done with the API key in the environment, on Redis, or on the bus.
ROOT_NAME = "root"

Mode = Literal["blocking", "async", "notify"]
Scope = Literal["install", "page"]
Seconds = Annotated[float, Meta(gt=0)]
ToolFormat = Literal["openai", "anthropic", "mcp"]
ConsentScope = Literal["tool", "arguments", "never"]  # from the widest to the narrowest

MAX_REMEMBER_SECONDS = 10 * 365 * 24 * 3600


class Consent(Struct, frozen=True, omit_defaults=True):
    """What the person is asked before a tool runs.

    `remember` is what `allow_always` covers: the tool, only equal arguments, or nothing more than
    `allow_once`. Its grant lapses after `remember_for` seconds. Both are left out at their default.
    """

    message: Annotated[str, Meta(min_length=1, max_length=1024)]
    # With a factory it is sent even when it is empty, as the first release sent it.
    categories: Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=16)] = (
        field(default_factory=lambda: ())
    )
    remember: ConsentScope = "tool"
    remember_for: Annotated[float, Meta(gt=0, le=MAX_REMEMBER_SECONDS)] | None = None


def is_narrowed(consent: Consent | None) -> bool:
    """Whether `allow_always` covers less than it did in the first release."""
    return consent is not None and (consent.remember, consent.remember_for) != ("tool", None)


def narrowed(consent: Consent, by: Consent) -> Consent:
    """`consent`, remembered no more widely and no longer than `by`. As in _consent.lua."""
    remember = max(consent.remember, by.remember, key=get_args(ConsentScope).index)
    seconds = min(filter(None, (consent.remember_for, by.remember_for)), default=None)
    return replace(consent, remember=remember, remember_for=seconds)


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
    """An `allow_always` decision. It holds for this consent text until it lapses or is withdrawn.

    With the `scope` of `arguments` it covers only those, which `arguments_preview` shows in short.
    It covers only the calls of `caller`.
    """

    user_id: str
    install_id: str
    tool: str
    consent: Consent
    granted_at: datetime
    scope: Literal["tool", "arguments"] = "tool"
    expires_at: datetime | None = None
    arguments_preview: str | None = None
    caller: str = ROOT_NAME
