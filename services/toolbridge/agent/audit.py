"""The method of a Bridge that searches the audit trail."""

from datetime import date, datetime

from msgspec.structs import asdict

from toolbridge.agent.connection import Connection
from toolbridge.protocol.audit import AuditPage, AuditQuery, AuditType
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.times import time_text
from toolbridge.protocol.values import checked, checked_text


async def _on_redis(_: object) -> AuditPage:
    raise SetupError("Only a backend can read the audit trail. Use its http(s):// URL.")


class Audit(Connection):
    async def audit(
        self,
        *,
        user_id: str | None = None,
        tool: str | None = None,
        caller: str | None = None,
        type: AuditType | None = None,
        since: datetime | date | str | None = None,
        until: datetime | date | str | None = None,
        cursor: str | None = None,
        limit: int = 50,
    ) -> AuditPage:
        """A page of the audit trail, newest first. A date or a naive datetime is local time."""
        await self._require_level_2("the audit trail")
        (user_id,) = checked_text(str | None, user_id=user_id)
        fields = {"user_id": user_id, "tool": tool, "caller": caller, "type": type}
        times = {"since": time_text(since), "until": time_text(until)}
        (query,) = checked(AuditQuery, query={**fields, **times, "cursor": cursor, "limit": limit})
        page: AuditPage = await self._ask(_on_redis, "GET", "/v1/audit", AuditPage, **asdict(query))
        return page
