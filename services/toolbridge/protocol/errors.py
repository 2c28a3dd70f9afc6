"""Why a request is refused, and why a call ended badly."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, Self, get_args

from msgspec import Meta, Struct

RefusalCode = Literal[
    "already_claimed",
    "ambiguous_target",
    "bad_request",
    "call_ended",
    "consent_required",
    "forbidden",
    "internal",
    "invalid_arguments",
    "key_reused",
    "no_target",
    "not_claimed",
    "not_configured",
    "not_found",
    "not_member",
    "quota_exceeded",
    "rate_limited",
    "result_gone",
    "too_large",
    "too_many_calls",
    "unauthorized",
    "unavailable",
    "unknown_call",
    "unknown_file",
    "unknown_tool",
    "wrong_install",
    "wrong_offset",
]

ErrorCode = Literal[
    # failed
    "tool_error",
    "not_implemented",
    "invalid_output",
    "too_large",
    "interrupted",
    "offline",
    # expired
    "not_picked_up",
    "no_consent",
    "no_result",
    # denied
    "denied",
    # cancelled
    "cancelled",
    "install_revoked",
]

# A later release may add codes, so a field that holds one decodes any string. Type checkers and
# schemas/ still see the known codes, which catches a misspelt comparison.
if TYPE_CHECKING:
    AnyRefusalCode = RefusalCode
    AnyErrorCode = ErrorCode
else:
    AnyRefusalCode = Annotated[str, Meta(extra_json_schema={"enum": sorted(get_args(RefusalCode))})]
    AnyErrorCode = Annotated[str, Meta(extra_json_schema={"enum": sorted(get_args(ErrorCode))})]

# After these refusals the request may have taken effect, and it is safe to repeat.
UNKNOWN_OUTCOME_CODES: tuple[RefusalCode, ...] = ("unavailable", "internal")

HTTP_STATUS: dict[RefusalCode, int] = {
    "already_claimed": 409,
    "ambiguous_target": 422,
    "bad_request": 422,
    "call_ended": 409,
    "consent_required": 403,
    "forbidden": 403,
    "internal": 500,
    "invalid_arguments": 422,
    "key_reused": 409,
    "no_target": 422,
    "not_claimed": 409,
    "not_configured": 501,
    "not_found": 404,
    "not_member": 403,
    "quota_exceeded": 429,
    "rate_limited": 429,
    "result_gone": 410,
    "too_large": 413,
    "too_many_calls": 429,
    "unauthorized": 401,
    "unavailable": 503,
    "unknown_call": 404,
    "unknown_file": 404,
    "unknown_tool": 422,
    "wrong_install": 403,
    "wrong_offset": 409,
}


class Refused(Exception):
    """toolbridge would not do what was asked. `code` is stable; `message` names the cause.

    After `unavailable` or `internal` the outcome is unknown, and the same request is safe to
    repeat. A newer backend may give a code that `RefusalCode` does not list.
    """

    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(code, message)
        self.code: RefusalCode = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class TokenExpired(Refused):
    """An `unauthorized` that a newer token cures, unlike that of a bad or revoked one."""


@contextlib.contextmanager
def unless_refused(*codes: RefusalCode) -> Iterator[None]:
    """Leave the block quietly on a refusal with one of these codes."""
    try:
        yield
    except Refused as refusal:
        if refusal.code not in codes:
            raise


class SetupError(Exception):
    """A mistake in a file, a setting or the deployment. The message has the cause and the fix."""


class Refusal(Struct, omit_defaults=True):
    """A refusal as data. `token_expired` marks an `unauthorized` that a newer token cures."""

    code: AnyRefusalCode
    message: str
    token_expired: bool = False

    @classmethod
    def of(cls, error: Refused) -> Self:
        return cls(error.code, error.message, isinstance(error, TokenExpired))

    def as_error(self) -> Refused:
        return (TokenExpired if self.token_expired else Refused)(self.code, self.message)


class ErrorBody(Struct):
    """The body of every error from the agent API."""

    error: Refusal
