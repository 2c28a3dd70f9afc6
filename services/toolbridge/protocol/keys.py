"""API keys, and what the caller that holds one may do."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.globs import MAX_GLOB_LENGTH, matches_any
from toolbridge.protocol.limits import DAY
from toolbridge.protocol.tools import ROOT_NAME

KeyScope = Literal["call", "read", "turns", "tokens", "admin"]
Globs = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=MAX_GLOB_LENGTH)], ...],
    Meta(min_length=1, max_length=64),
]


class KeyRequest(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Asks for a key. `tools` and `users` narrow it, and it lapses after `ttl` seconds.

    A repeat with the same `idempotency_key` is refused while the key that it made exists.
    """

    name: Annotated[str, Meta(min_length=1, max_length=64)]
    scopes: Annotated[tuple[KeyScope, ...], Meta(min_length=1, max_length=16)]
    tools: Globs | None = None
    users: Globs | None = None
    ttl: Annotated[float, Meta(gt=0, le=3650 * DAY)] | None = None
    idempotency_key: Annotated[str, Meta(min_length=1, max_length=256)] | None = None


class Key(Struct, kw_only=True):
    """A key without its secret. Keys that share a `name` are one caller."""

    id: str
    name: str
    scopes: tuple[KeyScope, ...]
    tools: tuple[str, ...] | None = None
    users: tuple[str, ...] | None = None
    created_at: datetime
    expires_at: datetime | None = None


class NewKey(Key, kw_only=True):
    """The only answer that holds the `key` itself."""

    key: str


class KeyList(Struct):
    keys: list[Key]


def _matches(text: str, globs: tuple[str, ...] | None) -> bool:
    return globs is None or matches_any(text, globs)


class Caller(Struct, frozen=True):
    """Whoever makes a request. The keys in the environment have no `key_id`."""

    name: str
    scopes: tuple[KeyScope, ...]
    tools: tuple[str, ...] | None = None
    users: tuple[str, ...] | None = None
    key_id: str | None = None

    def has(self, scope: KeyScope) -> bool:
        return "admin" in self.scopes or scope in self.scopes

    @property
    def is_narrowed(self) -> bool:
        return self.tools is not None or self.users is not None

    def covers_user(self, user_id: str) -> bool:
        return _matches(user_id, self.users)

    def covers_tool(self, tool: str) -> bool:
        return _matches(tool, self.tools)

    def covers(self, call: Call) -> bool:
        return self.covers_user(call.user_id) and self.covers_tool(call.tool)

    def may_cancel(self, call: Call) -> bool:
        """Whether this caller may cancel the call.

        Any agent may take over a turn, and so needs to reach the calls that the turn has made.
        """
        is_own = call.caller == self.name and self.has("call")
        is_in_reach = is_own or self.has("admin") or (bool(call.in_turn) and self.has("turns"))
        return is_in_reach and self.covers(call)

    def may_read(self, call: Call) -> bool:
        return self.covers(call) if self.has("read") else self.may_cancel(call)

    def require(self, scope: KeyScope, needed_by: str) -> None:
        if not self.has(scope):
            raise self.refusal(f"lacks the scope `{scope}`, which {needed_by} needs")

    def require_user(self, user_id: str) -> None:
        if not self.covers_user(user_id):
            raise self.refusal(f"is not for the user {user_id[:256]!r}")

    def require_tool(self, tool: str) -> None:
        if not self.covers_tool(tool):
            raise self.refusal(f"is not for the tool {tool[:256]!r}")

    def refusal(self, fact: str) -> Refused:
        if self is READ_ONLY:
            return Refused("forbidden", "This API key is read-only.")
        return Refused("forbidden", f"The key {self.name!r} {fact}.")


ROOT = Caller(ROOT_NAME, ("admin",))
READ_ONLY = Caller("read-only", ("read",))
