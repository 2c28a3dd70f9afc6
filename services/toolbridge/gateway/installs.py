"""The agent API for installs: their tools, tokens and grants."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.devices import installs
from toolbridge.core.tools.toolbox import exported, matching_tags
from toolbridge.protocol.api import (
    INSTALLS_PER_PAGE,
    GrantList,
    GrantWithdrawal,
    InstallList,
    InstallRef,
    Revocation,
    Token,
    TokenRequest,
    ToolList,
)
from toolbridge.protocol.keys import Caller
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


class InstallFilter(OfUserOrInstall):
    cursor: str | None = None
    limit: int | None = None


@endpoints.add("GET", "/v1/tools", returns=ToolList)
async def list_tools(
    services: Services, caller: Caller, query: ToolFilter, request: Request
) -> Response:
    """The tools of an install, a user or the catalog. `format` names a provider's form."""
    tags = [tag for tags in request.query_params.getlist("tags") for tag in tags.split(",") if tag]
    tools = await installs.list_tools(services.hub, query.user_id, query.install_id)
    tools = [tool for tool in tools if caller.covers_tool(tool.name)]
    if query.format:
        return json_response({"tools": await exported(tools, tags, query.format)})
    listed = for_level(ToolList(tools), level_of(request))
    return json_response(ToolList(matching_tags(listed.tools, tags)))


@endpoints.add("GET", "/v1/installs")
async def list_installs(services: Services, caller: Caller, query: InstallFilter) -> InstallList:
    """A user's installs: all of them, the one that is named, or with `limit` or `cursor` a page."""
    hub, user_id = services.hub, query.user_id
    if query.install_id or (query.limit is None and query.cursor is None):
        found = InstallList(await installs.list_installs(hub, user_id, query.install_id))
    else:
        limit = INSTALLS_PER_PAGE if query.limit is None else query.limit
        found = await installs.page_of_installs(hub, user_id, query.cursor, limit)
    for install in found.installs:
        install.tools = list(filter(caller.covers_tool, install.tools))
    return found


@endpoints.add("POST", "/v1/installs/revoke")
async def revoke_install(services: Services, caller: Caller, body: InstallRef) -> Revocation:
    """Close an install's sockets, cancel its calls, drop its grants and void its tokens."""
    hub = services.hub
    return Revocation(
        await installs.revoke_install(hub, body.user_id, body.install_id, caller.name)
    )


@endpoints.add("POST", "/v1/tokens")
async def mint_token(services: Services, body: TokenRequest) -> Token:
    """A device token. It lasts a day unless `ttl` says otherwise."""
    return Token(
        await services.access.tokens.mint(services.hub, body.user_id, body.install_id, body.ttl)
    )


@endpoints.add("GET", "/v1/grants")
async def list_grants(services: Services, caller: Caller, query: OfUserOrInstall) -> GrantList:
    """What a user has allowed always."""
    grants = await installs.list_grants(services.hub, query.user_id, query.install_id)
    return GrantList([grant for grant in grants if caller.covers_tool(grant.tool)])


@endpoints.add("POST", "/v1/grants/withdraw")
async def withdraw_grants(services: Services, caller: Caller, body: GrantWithdrawal) -> GrantList:
    """Withdraw grants, and list the ones withdrawn."""
    if body.tool:
        caller.require_tool(body.tool)
    elif caller.tools is not None:
        raise caller.refusal("is only for some tools, so it must name the `tool`")
    withdrawn = await installs.withdraw_grants(
        services.hub, body.user_id, body.install_id, body.tool
    )
    return GrantList(withdrawn)
