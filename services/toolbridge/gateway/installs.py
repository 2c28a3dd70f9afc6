"""The agent API for installs: their tools, tokens and grants."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.devices import installs
from toolbridge.core.tools.toolbox import exported, matching_tags
from toolbridge.protocol.api import (
    GrantList,
    GrantWithdrawal,
    InstallList,
    InstallRef,
    Revocation,
    Token,
    TokenRequest,
    ToolList,
)
from toolbridge.protocol.levels import for_level
from toolbridge.protocol.tools import ToolFormat
from toolbridge.web.answers import level_of
from toolbridge.web.bodies import json_response
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


class ToolFilter(Struct):
    user_id: str | None = None
    install_id: str | None = None
    tags: Annotated[str, Meta(description="Separated by commas")] = ""
    format: ToolFormat | None = None


class OfUser(Struct):
    user_id: str


class OfUserOrInstall(OfUser):
    install_id: str | None = None


@endpoints.add("GET", "/v1/tools", "read", returns=ToolList)
async def list_tools(services: Services, query: ToolFilter, request: Request) -> Response:
    """The tools of an install, of a user, or of the catalog; with `format`, in a provider's."""
    tags = [tag for tags in request.query_params.getlist("tags") for tag in tags.split(",") if tag]
    tools = await installs.list_tools(services.hub, query.user_id, query.install_id)
    if query.format:
        return json_response({"tools": await exported(tools, tags, query.format)})
    listed = for_level(ToolList(tools), level_of(request))
    return json_response(ToolList(matching_tags(listed.tools, tags)))


@endpoints.add("GET", "/v1/installs", "read")
async def list_installs(services: Services, query: OfUser) -> InstallList:
    """A user's installs."""
    return InstallList(await installs.list_installs(services.hub, query.user_id))


@endpoints.add("POST", "/v1/installs/revoke", "write")
async def revoke_install(services: Services, body: InstallRef) -> Revocation:
    """Close an install's sockets, cancel its calls, drop its grants and void its tokens."""
    return Revocation(await installs.revoke_install(services.hub, body.user_id, body.install_id))


@endpoints.add("POST", "/v1/tokens", "write")
async def mint_token(services: Services, body: TokenRequest) -> Token:
    """A device token. It lasts a day unless `ttl` says otherwise."""
    return Token(
        await services.access.tokens.mint(services.hub, body.user_id, body.install_id, body.ttl)
    )


@endpoints.add("GET", "/v1/grants", "read")
async def list_grants(services: Services, query: OfUserOrInstall) -> GrantList:
    """What a user has allowed always."""
    return GrantList(await installs.list_grants(services.hub, query.user_id, query.install_id))


@endpoints.add("POST", "/v1/grants/withdraw", "write")
async def withdraw_grants(services: Services, body: GrantWithdrawal) -> GrantList:
    """Withdraw grants, and list the ones withdrawn."""
    withdrawn = await installs.withdraw_grants(
        services.hub, body.user_id, body.install_id, body.tool
    )
    return GrantList(withdrawn)
