"""What an operator asks of a deployment as a whole: to check itself, or to forget a user."""

from typing import Literal

from msgspec import Struct


class UserRef(Struct, forbid_unknown_fields=True):
    """Names one user."""

    user_id: str


class Erasure(Struct):
    """How many calls and installs were erased with a user."""

    calls: int
    installs: int


class Finding(Struct):
    """One result of the deployment check. Every status but `ok` comes with a `fix`."""

    check: str
    status: Literal["ok", "warning", "problem"]
    message: str
    fix: str | None = None
