"""The agent API for keys."""

from time import monotonic

from starlette.responses import Response

from toolbridge.core.operations import keys
from toolbridge.protocol.keys import Caller, KeyList, KeyRequest, NewKey
from toolbridge.web.endpoints import Endpoints
from toolbridge.web.services import Services

endpoints = Endpoints()


@endpoints.add("GET", "/v1/caller")
async def get_caller(caller: Caller) -> Caller:
    """The name, scopes and globs of the key that asks."""
    return caller


@endpoints.add("POST", "/v1/keys", status=201, refuses=("key_reused",))
async def create_key(services: Services, caller: Caller, body: KeyRequest) -> NewKey:
    """Make a key. Only its hash is stored, so this is the only time that it is shown."""
    return await keys.create_key(services.hub, body, caller)


@endpoints.add("GET", "/v1/keys")
async def list_keys(services: Services) -> KeyList:
    """The keys, oldest first, without those in the environment."""
    return await keys.list_keys(services.hub)


@endpoints.add("DELETE", "/v1/keys/{id}", status=204, returns=bytes, refuses=("not_found",))
async def delete_key(services: Services, caller: Caller, id: str) -> Response:
    """Delete a key. Within 2 s every backend refuses it, and ends its open requests."""
    await keys.delete_key(services.hub, id, caller)
    await services.keyring.read_since(monotonic())
    return Response(status_code=204)
