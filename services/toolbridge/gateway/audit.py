"""The agent API for the audit trail."""

from toolbridge.protocol.audit import AuditPage, AuditQuery
from toolbridge.protocol.errors import Refused
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("GET", "/v1/audit", refuses=("not_configured",))
async def search_audit(services: Services, query: AuditQuery) -> AuditPage:
    """Search the audit trail, newest first."""
    if services.backend.audit is None:
        raise Refused("not_configured", "This backend keeps no audit trail. Give it --audit-url.")
    return await services.backend.audit.search(query)
