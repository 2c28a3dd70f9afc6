"""What a Stream Chat app posts. Its user's Stream token says who, and `client_id` which install."""

import asyncio
import contextlib
from functools import cache, lru_cache
from typing import TypeVar
from weakref import WeakValueDictionary

import jwt
import msgspec
from msgspec import Raw, Struct
from starlette.requests import Request
from starlette.responses import Response

from toolbridge.core.conversations.messages import stop_turn
from toolbridge.dialects.cut_text import parse_despite_cuts
from toolbridge.dialects.stream_chat.api import StreamApi, Unavailable
from toolbridge.dialects.stream_chat.delivery import claimant_for
from toolbridge.dialects.stream_chat.registration import register_tools
from toolbridge.dialects.stream_chat.revocations import Revocations
from toolbridge.dialects.stream_chat.settings import StreamSettings
from toolbridge.dialects.stream_chat.wire import is_cid
from toolbridge.ledger.conversations import records
from toolbridge.ledger.installs import registry
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.conversations import Stopped
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.frames import Decision, ReportedError
from toolbridge.protocol.limits import ENVELOPE_BYTES
from toolbridge.protocol.payloads import NULL, parse, to_value
from toolbridge.protocol.values import Finite
from toolbridge.web.access import bearer_of
from toolbridge.web.bodies import json_response, read_body
from toolbridge.web.rate import Allowance, check_rate
from toolbridge.web.services import Services
from toolbridge.web.tokens import UNREADABLE_TOKEN, read_claims

_CLOCK_SKEW_SECONDS = 5
_LOOKUPS_PER_SECOND = 4  # for one user, because all share Stream's rate limit


class _FromClient(Struct, kw_only=True):
    client_id: str


class _InChannel(_FromClient, kw_only=True):
    channel_id: str
    channel_type: str | None = None

    @property
    def cid(self) -> str:
        given = self.channel_id
        cid = given if ":" in given else f"{self.channel_type or 'messaging'}:{given}"
        if not is_cid(cid):
            raise Refused("bad_request", "`channel_id` must be a channel's id, or its `type:id`")
        return cid


class Registration(_InChannel, kw_only=True):
    tools: list[Raw]


class StopRequest(_InChannel, kw_only=True):
    message_id: str | None = None


class PostedResult(_FromClient, kw_only=True):
    tool_call_id: str
    output: Raw = NULL
    failure: str | None = None
    summary: str | None = None


class PostedApproval(_FromClient, kw_only=True):
    tool_call_id: str
    allowed: bool
    always: bool = False
    summary: str | None = None


class Accepted(Struct):
    duplicate: bool


class _UserClaims(Struct):
    user_id: str
    iat: Finite = 0  # so a token without one is older than any revocation


Body = TypeVar("Body", bound=_FromClient)
_decoder_of = cache(msgspec.json.Decoder)


class ClientRoutes:
    def __init__(self, services: Services, api: StreamApi, settings: StreamSettings) -> None:
        self._services = services
        self._hub = services.hub
        self._api = api
        self._settings = settings
        self._revocations = Revocations(api, settings.recheck_tokens_after)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def register_tools(self, request: Request) -> Response:
        try:
            device, body = await self._read(request, Registration, self._hub.limits.max_frame_bytes)
            await self._check_member(device, body.cid)
            async with self._lock_of(device.user_id):
                return json_response(await register_tools(self._hub, device, body.cid, body.tools))
        except Refused as refusal:
            if refusal.code != "bad_request":
                raise
            return json_response({"error": refusal.message}, 400)  # as Stream's samples answer

    async def take_result(self, request: Request) -> Accepted:
        device, body = await self._read(request, PostedResult, self._hub.limits.max_frame_bytes)
        duplicate = await claimant_for(self._hub, device).settle(
            body.tool_call_id,
            output=_unwrapped(body.output),
            error=None if body.failure is None else ReportedError(body.failure),
            summary=body.summary,
        )
        return Accepted(duplicate)

    async def take_approval(self, request: Request) -> Accepted:
        device, body = await self._read(request, PostedApproval)
        self._hub.limits.check_ids(tool_call_id=body.tool_call_id)
        allow: Decision = "allow_always" if body.always else "allow_once"
        decision: Decision = allow if body.allowed else "deny"
        claimant = claimant_for(self._hub, device)
        return Accepted(await claimant.decide(body.tool_call_id, decision, body.summary))

    async def stop_reply(self, request: Request) -> Stopped:
        device, body = await self._read(request, StopRequest)
        await self._check_member(device, body.cid)
        return await stop_turn(self._hub, body.cid, reply_id=body.message_id)

    async def _read(
        self, request: Request, shape: type[Body], max_bytes: int = ENVELOPE_BYTES
    ) -> tuple[Device, Body]:
        self._services.access.check_origin(request)
        user = self._user_in(bearer_of(request))
        body: Body = parse_despite_cuts(_decoder_of(shape), await read_body(request, max_bytes))
        self._hub.limits.check_ids(user_id=user.user_id, client_id=body.client_id)
        device = Device(user_id=user.user_id, install_id=body.client_id, issued_at=user.iat)
        check_rate(self._services, device)
        await self._revocations.check(user.user_id, user.iat)
        return device, body

    def _lock_of(self, user_id: str) -> asyncio.Lock:
        """A user's costly requests go one at a time."""
        return self._locks.setdefault(user_id, asyncio.Lock())

    def _user_in(self, token: str) -> _UserClaims:
        if not token:
            raise Refused("unauthorized", "Send the Stream user token as `Authorization: Bearer`.")
        try:
            claims = jwt.decode(token, self._settings.secret, ["HS256"], leeway=_CLOCK_SKEW_SECONDS)
            return read_claims(claims, _UserClaims)
        except UNREADABLE_TOKEN as error:
            raise Refused("unauthorized", f"The Stream user token is not valid: {error}") from None

    async def _check_member(self, device: Device, cid: str) -> None:
        """Stream is asked about those whom no webhook has named: apps register before they chat."""
        await registry.check_device(self._hub.store, device)
        self._hub.limits.check_ids(channel_id=cid)
        with unless_refused("not_member"):
            if await records.read_log(self._hub.store, cid, reader=device.user_id):
                return

        try:
            async with self._lock_of(device.user_id):
                while not _lookups_of(device.user_id).take(_LOOKUPS_PER_SECOND):
                    await asyncio.sleep(1 / _LOOKUPS_PER_SECOND)
                is_member = await self._api.is_member(cid, device.user_id)
        except Unavailable as outage:
            raise Refused(
                "unavailable", f"Stream could not be asked for members: {outage}"
            ) from None
        if not is_member:
            raise Refused("not_member", f"This user is not a member of the channel {cid}.")


@lru_cache(maxsize=10_000)
def _lookups_of(user_id: str) -> Allowance:
    return Allowance()


def _unwrapped(output: Raw) -> Raw:
    """Android holds an output as JSON text. Text that is not JSON is the output itself."""
    if bytes(output).startswith(b'"'):
        with contextlib.suppress(Refused):
            value: Raw = parse(_decoder_of(Raw), to_value(output))
            return value
    return output
