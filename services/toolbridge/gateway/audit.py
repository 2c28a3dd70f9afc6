"""The agent API for the audit trail."""

from starlette.requests import Request

from toolbridge.protocol.audit import AuditPage, AuditQuery
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.times import epoch_milliseconds
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("GET", "/v1/audit", refuses=("not_configured",))
async def search_audit(services: Services, request: Request, query: AuditQuery) -> AuditPage:
    """Search the audit trail, newest first."""
    if services.backend.audit is None:
        raise Refused("not_configured", "This backend keeps no audit trail. Give it --audit-url.")
    # For an auditor, everybody's records and nobody's are both worse than an error.
    for name in "user_id", "tool", "caller":
        if request.query_params.get(name) == "":
            raise Refused("bad_request", f"`{name}` cannot be empty. To match all, leave it out.")
    if "*" in (query.tool or ""):
        raise Refused("bad_request", "`tool` takes one tool's whole name, and no glob.")
    since, until = query.since, query.until
    if since and until and epoch_milliseconds("since", since) > epoch_milliseconds("until", until):
        raise Refused("bad_request", "`since` is later than `until`.")
    return await services.backend.audit.search(query)
