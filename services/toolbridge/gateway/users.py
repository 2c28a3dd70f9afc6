"""The agent API for a user as a whole."""

from toolbridge.core.operations import erasure
from toolbridge.protocol.operations import Erasure, UserRef
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("POST", "/v1/users/erase")
async def erase_user(services: Services, body: UserRef) -> Erasure:
    """Erase all that is stored about a user, and void their tokens. Safe to repeat."""
    return await erasure.erase_user(services.hub, body.user_id)
