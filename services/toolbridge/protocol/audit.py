"""The audit trail's records, and how they are searched."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field

from toolbridge.protocol.errors import AnyErrorCode
from toolbridge.protocol.payloads import to_value
from toolbridge.protocol.states import State
from toolbridge.protocol.times import TimeText

AuditType = Literal["call", "consent", "revocation", "pairing", "key"]
MAX_AUDIT_PAGE = 1000


class AuditRecord(Struct, kw_only=True, omit_defaults=True):
    """One thing that happened. It has the fields that apply, and never arguments or outputs.

    `caller` names the key that did it, and for a consent the key whose call it was.
    """

    id: str
    at: datetime
    type: AuditType
    user_id: str | None = None
    install_id: str | None = None
    call_id: str | None = None
    tool: str | None = None
    caller: str | None = None
    raw_metadata: Raw | UnsetType = field(default=UNSET, name="metadata")
    state: State | None = None
    error_code: AnyErrorCode | None = None
    decision: str | None = None

    @property
    def metadata(self) -> dict[str, Any]:
        return {} if self.raw_metadata is UNSET else dict(to_value(self.raw_metadata))


class AuditPage(Struct):
    """Newest first. `cursor` leads to older records, and is null on the last page."""

    records: list[AuditRecord]
    cursor: str | None


class AuditQuery(Struct, kw_only=True):
    """A record must match every filter. `since` is included, and `until` is not."""

    user_id: str | None = None
    tool: str | None = None
    caller: str | None = None
    type: AuditType | None = None
    since: TimeText | None = None
    until: TimeText | None = None
    cursor: str | None = None
    limit: Annotated[int, Meta(ge=1, le=MAX_AUDIT_PAGE)] = 50
