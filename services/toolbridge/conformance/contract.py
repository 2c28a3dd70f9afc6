"""The tools that a device declares for the cases, as docs/conformance.md gives them."""

from collections.abc import Iterable
from typing import NamedTuple

from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.tools import Tool

SHORT_LEASE = 3


class Declaration(NamedTuple):
    idempotent: bool = False
    lease: float | None = None
    asks_consent: bool = False

    def __str__(self) -> str:
        lease = f"`lease: {self.lease:g}`" if self.lease else "no `lease`"
        consent = "`consent`" if self.asks_consent else "no `consent`"
        return f"`idempotent: {str(self.idempotent).lower()}`, {lease} and {consent}"


_PLAIN, _IDEMPOTENT = Declaration(), Declaration(idempotent=True, lease=SHORT_LEASE)
REQUIRED = {
    "work": _PLAIN,
    "work_idempotent": _IDEMPOTENT,
    "work_long_lease": Declaration(idempotent=True, lease=3600),
    "work_with_consent": Declaration(asks_consent=True),
}
OPTIONAL = {
    "work_early": _IDEMPOTENT,
    "recite": _PLAIN,
    "recite_idempotent": _IDEMPOTENT,
    "count": _PLAIN,
    "send": _PLAIN,
    "send_idempotent": _IDEMPOTENT,
    "receive": _PLAIN,
    "photo": _PLAIN,
    "decline": _PLAIN,
    "not_json": _PLAIN,
    "add_tool": _PLAIN,
}


def check_declarations(tools: Iterable[Tool]) -> None:
    declared = {t.name: Declaration(t.idempotent, t.lease, t.consent is not None) for t in tools}
    if missing := [name for name in REQUIRED if name not in declared]:
        raise SetupError(
            f"The device lacks a required tool: {', '.join(missing)}. "
            f"It declared {', '.join(declared) or 'none'}. See docs/conformance.md."
        )
    for name, wanted in (REQUIRED | OPTIONAL).items():
        if declared.get(name, wanted) != wanted:
            raise SetupError(
                f"The tool {name} must be declared with {wanted}. It has {declared[name]}."
            )
