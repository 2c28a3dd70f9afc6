"""Who may use each route. No route is served without its line here."""

from typing import Literal, NamedTuple

from toolbridge.protocol.keys import Caller, KeyScope

GlobKind = Literal["users", "tools"]


class Permission(NamedTuple):
    """A key needs one of `scopes`, or `admin`. With no scopes the route takes no key.

    `narrows` names the globs that the route applies. A key that has others is refused.
    """

    scopes: tuple[KeyScope, ...] = ()
    narrows: tuple[GlobKind, ...] = ()
    takes_device: bool = False

    @property
    def credential(self) -> str:
        """Which environment keys the route takes: `read` is both, `write` only the root key."""
        if not self.scopes:
            return "device" if self.takes_device else "none"
        key = "read" if "read" in self.scopes else "write"
        return f"{key}_or_device" if self.takes_device else key

    def check(self, caller: Caller) -> None:
        if not any(map(caller.has, self.scopes)):
            needed = " or ".join(f"`{scope}`" for scope in self.scopes)
            raise caller.refusal(f"lacks the scope that this route needs: {needed}")
        for kind, globs in ("users", caller.users), ("tools", caller.tools):
            if globs is not None and kind not in self.narrows:
                raise caller.refusal(
                    f"is only for some {kind}, and this route cannot be kept to them"
                )


_BOTH: tuple[GlobKind, ...] = ("users", "tools")

_OPEN = Permission()
_CHECKS_ITS_OWN = Permission()  # a token in a frame or a form, or another product's signature
_DEVICE = Permission(takes_device=True)
_ADMIN = Permission(("admin",))
_READ_A_CALL = Permission(("call", "read", "turns"), _BOTH)
_READ_FILE = Permission(("call", "read", "turns"), _BOTH, takes_device=True)
_WRITE_FILE = Permission(("call", "turns"), _BOTH, takes_device=True)
# A conversation has several users, and an agent takes the turns of all.
_TURN = Permission(("turns",), ("tools",))
_READ_CONVERSATION = Permission(("read", "turns"), ("tools",))

PERMISSIONS: dict[str, Permission] = {
    # Calls. Without `read`, a key reaches only its own name's, and with `turns` those of turns.
    "POST /v1/calls": Permission(("call",), _BOTH),
    "POST /v1/calls/batch": Permission(("call",), _BOTH),
    "GET /v1/calls": Permission(("call", "read"), _BOTH),
    "GET /v1/calls/{id}": _READ_A_CALL,
    "GET /v1/calls/{id}/chunks": _READ_A_CALL,
    "GET /v1/calls/{id}/timeline": _READ_A_CALL,
    "POST /v1/calls/{id}/cancel": Permission(("call", "turns"), _BOTH),
    "GET /v1/feed": Permission(("read",), _BOTH),
    "GET /v1/activity": Permission(("read",)),
    # Installs
    "GET /v1/tools": Permission(("call", "read", "turns"), _BOTH),
    "GET /v1/installs": Permission(("call", "read"), _BOTH),
    "POST /v1/installs/revoke": Permission(("admin",), ("users",)),
    "GET /v1/grants": Permission(("read",), _BOTH),
    "POST /v1/grants/withdraw": Permission(("admin",), _BOTH),
    "POST /v1/tokens": Permission(("tokens",), ("users",)),
    # Files
    "POST /v1/files": _WRITE_FILE,
    "GET /v1/files/{id}": _READ_FILE,
    "GET /v1/files/{id}/info": _READ_FILE,
    "DELETE /v1/files/{id}": _WRITE_FILE,
    "OPTIONS /v1/uploads": _OPEN,
    "POST /v1/uploads": _WRITE_FILE,
    "HEAD /v1/uploads/{id}": _WRITE_FILE,
    "PATCH /v1/uploads/{id}": _WRITE_FILE,
    "DELETE /v1/uploads/{id}": _WRITE_FILE,
    "POST /v1/uploads/{id}": _WRITE_FILE,
    # Conversations. A turn can call its sender's install, so starting one also needs `call`.
    "GET /v1/conversations": Permission(("read", "turns"), _BOTH),
    "GET /v1/conversations/{id:path}/info": _READ_CONVERSATION,
    "GET /v1/conversations/{id:path}/members": _READ_CONVERSATION,
    "GET /v1/conversations/{id:path}/entries": Permission(("read", "turns")),  # every tool's steps
    "POST /v1/conversations/{id:path}/messages": _TURN,
    "POST /v1/conversations/{id:path}/regenerate": _TURN,
    "POST /v1/conversations/{id:path}/members": Permission(("turns",)),
    "POST /v1/conversations/{id:path}/stop": Permission(("turns",)),
    "PATCH /v1/conversations/{id:path}": Permission(("turns",)),
    "DELETE /v1/conversations/{id:path}": Permission(("turns",)),
    "POST /v1/turns/take": _TURN,
    "POST /v1/turns/hold": _TURN,
    "POST /v1/turns/history": _TURN,
    "POST /v1/turns/write": _TURN,
    "POST /v1/turns/emit": _TURN,
    "POST /v1/turns/remember": _TURN,
    "POST /v1/turns/tools": _TURN,
    "POST /v1/turns/call": _TURN,
    "POST /v1/turns/end": _TURN,
    # Administration
    "GET /v1/caller": Permission(("call", "read", "turns", "tokens"), _BOTH),
    "POST /v1/keys": _ADMIN,
    "GET /v1/keys": _ADMIN,
    "DELETE /v1/keys/{id}": _ADMIN,
    "GET /v1/audit": _ADMIN,
    "GET /v1/pairings/{user_code:path}": _ADMIN,
    "POST /v1/pairings/approve": _ADMIN,
    "POST /v1/pairings/deny": _ADMIN,
    "POST /v1/events": _ADMIN,
    "GET /v1/dead-letters": Permission(("read",)),
    "POST /v1/dead-letters/{id}/replay": _ADMIN,
    "POST /v1/users/erase": _ADMIN,
    # Devices
    "WEBSOCKET /v1/device": _CHECKS_ITS_OWN,
    "POST /v1/device": _CHECKS_ITS_OWN,
    "GET /v1/device/calls": _DEVICE,
    "GET /v1/device/conversations/{id:path}/entries": _DEVICE,
    "POST /oauth/device_authorization": _OPEN,
    "POST /oauth/token": _CHECKS_ITS_OWN,
    # Dialects. On /mcp `read` only lists, and an agent token also needs `call` to be made.
    "ANY /mcp": Permission(("call", "read"), _BOTH),
    "POST /v1/agent-tokens": Permission(("tokens",), _BOTH),
    "POST /ag-ui": _DEVICE,
    "WEBSOCKET /mekik": _CHECKS_ITS_OWN,
    "WEBSOCKET /ws": _CHECKS_ITS_OWN,
    "WEBSOCKET /api/agents/{namespace}/{name}/ws": _CHECKS_ITS_OWN,
    "POST /stream-chat/webhook": _CHECKS_ITS_OWN,
    "POST /stream-chat/register-tools": _CHECKS_ITS_OWN,
    "POST /stream-chat/tool-results": _CHECKS_ITS_OWN,
    "POST /stream-chat/tool-approvals": _CHECKS_ITS_OWN,
    "POST /stream-chat/stop": _CHECKS_ITS_OWN,
    # Public
    "GET /.well-known/oauth-authorization-server{issuer_path:path}": _OPEN,
    "GET /v1/version": _OPEN,
    "GET /healthz": _OPEN,
    "GET /readyz": _OPEN,
    "GET /metrics": _OPEN,
    "GET /toolbridge.js": _OPEN,
    "GET /toolbridge-extras.js": _OPEN,
    "GET /console": _OPEN,
    "GET /console/console.js": _OPEN,
    "GET /console/console.css": _OPEN,
    "GET /console/icon.svg": _OPEN,
}
