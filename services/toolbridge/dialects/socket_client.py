"""What the WebSocket dialects share: one socket of a client that makes no claims."""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from time import monotonic
from typing import TypeVar

from msgspec import Raw
from starlette.websockets import WebSocket

from toolbridge.core.devices.session import DeviceSession
from toolbridge.dialects.claiming import Claimant
from toolbridge.dialects.outages import through_outage
from toolbridge.ledger.calls.device_side import hand_over
from toolbridge.ledger.conversations import records
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused, unless_refused
from toolbridge.protocol.frames import BackendFrame, CallFrame, ReportedError, Welcome
from toolbridge.protocol.payloads import NULL
from toolbridge.protocol.states import State
from toolbridge.protocol.tools import Rejection
from toolbridge.runtime.log import log
from toolbridge.web.access import bearer_of
from toolbridge.web.rate import Allowance
from toolbridge.web.services import Services
from toolbridge.web.sockets import Socket
from toolbridge.web.tokens import VerifiedToken

T = TypeVar("T")


_OUTAGE_SECONDS = 300.0
# A result that meets a fault is kept this long. Meanwhile its socket's other frames wait.
_FAULT_SECONDS = 30.0
_AFTER_FAULT_SECONDS = 2.0
# A call made in a conversation is left this long to the socket that shows that conversation.
_HEAD_START_SECONDS = 1.0
_NAMES_LOGGED = 16


async def authenticate(
    services: Services, websocket: WebSocket, token: str | None = None
) -> VerifiedToken:
    query = websocket.query_params
    token = token or bearer_of(websocket) or query.get("token", "")
    return await services.access.tokens.verify(token, query.get("install_id"))


def new_id(kind: str) -> str:
    return f"{kind}-{os.urandom(12).hex()}"


def log_rejected(rejected: list[Rejection]) -> None:
    """Log rejected declarations, since these protocols have no frame to report them."""
    if rejected:
        names = [each.name for each in rejected[:_NAMES_LOGGED]]
        log.warning("tools_not_taken", count=len(rejected), tools=names, cause=rejected[0].message)


class SocketClient:
    """Hears of an install's calls, and takes those that this socket alone is to pass on.

    `wakeup` is set when `changed_calls` has more to give, or `refusal` says that the install
    has been revoked.
    """

    def __init__(self, services: Services, token: VerifiedToken, dialect: str) -> None:
        self.hub = services.hub
        self._expires_at = token.expires_at
        # Without the connection, so that this socket also hears of the changes that it makes.
        self.device = token.device
        self.claimant = Claimant(services.hub, token.device, dialect)
        self.session = DeviceSession(services.hub, token.device)
        self.wakeup = asyncio.Event()
        self.refusal: Refused | None = None
        self.open_calls: set[str] = set()
        self._changed: dict[str, None] = {}  # an ordered set
        self._left_until: dict[str, float] = {}

    def send(self, frame: BackendFrame) -> None:
        if isinstance(frame, CallFrame):
            self.look_at(frame.call.id)
        elif isinstance(frame, Welcome):
            log_rejected(frame.rejected)

    def revoked(self, refusal: Refused) -> None:
        self.refusal = refusal
        self.wakeup.set()

    def look_at(self, *call_ids: str) -> None:
        self._changed.update(dict.fromkeys(call_ids))
        self.wakeup.set()

    async def changed_calls(self) -> dict[str, Call | None]:
        """The calls that have changed, read afresh because notices can overtake each other.

        One that is no longer kept is None. Pass them to `look_at` if dealing with them fails.
        """
        self.wakeup.clear()
        if self.refusal:
            raise self.refusal
        ids, self._changed = list(self._changed), {}
        try:
            reads = await asyncio.gather(*map(self._read, ids))
        except Refused:
            self.look_at(*ids)
            raise
        calls = {call_id: call for read in reads for call_id, call in read.items()}
        for call_id, call in calls.items():
            if call and self.is_open_here(call):
                self.open_calls.add(call_id)
            else:
                self.open_calls.discard(call_id)
                self._left_until.pop(call_id, None)
        return calls

    async def _read(self, call_id: str) -> dict[str, Call | None]:
        """Empty if the call meets a fault, which must not keep the others from the client."""
        with unless_refused("internal"):
            return {call_id: await self.hub.calls.get_if_kept(call_id, without_output=True)}
        self._look_later(_AFTER_FAULT_SECONDS, call_id)
        return {}

    def _look_later(self, seconds: float, call_id: str) -> None:
        asyncio.get_running_loop().call_later(seconds, self.look_at, call_id)

    def is_open_here(self, call: Call) -> bool:
        return not call.is_final and call.install_id in (None, self.device.install_id)

    async def take(
        self,
        call: Call,
        conversation_id: str,
        *,
        asks_person: bool = False,
        dialect_statuses: dict[State, str] | None = None,
    ) -> bool:
        """Claim a call. Returns whether this socket, of all the install's, is to pass it on."""
        if call.conversation_id not in (None, conversation_id):
            until = self._left_until.setdefault(call.id, monotonic() + _HEAD_START_SECONDS)
            if (left := until - monotonic()) > 0:
                self._look_later(left, call.id)
                return False
        try:
            await self.claimant.claim(
                call.id, asks_person=asks_person, dialect_statuses=dialect_statuses
            )
            return await hand_over(self.hub.store, self.session.device, call.id, inherits=False)
        except Refused as refusal:
            if refusal.code in ("unavailable", "unauthorized"):
                raise
            if refusal.code == "internal":
                self._look_later(_AFTER_FAULT_SECONDS, call.id)
            return False

    async def inherit(self, call_id: str) -> bool:
        """Take a running call from a socket that has gone. Returns whether it is now this one's."""
        return await hand_over(self.hub.store, self.session.device, call_id, inherits=True)

    async def settle(
        self, call_id: str, *, output: Raw = NULL, error: ReportedError | None = None
    ) -> bool:
        """End a claimed call. Returns whether it had been answered already."""
        attempt = partial(self.claimant.settle, call_id, output=output, error=error)
        return await through_outage(
            self.hub, attempt, _OUTAGE_SECONDS, fault_seconds=_FAULT_SECONDS
        )

    async def persistently(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Retry through an outage of Redis, because these clients never resend anything."""
        return await through_outage(self.hub, attempt, _OUTAGE_SECONDS)

    async def may_continue(self, conversation_id: str) -> bool:
        """Whether the conversation exists and has this user as a member."""
        try:
            self.hub.limits.check_ids(conversation_id=conversation_id)
            reader = self.device.user_id
            return bool(await records.read_log(self.hub.store, conversation_id, reader=reader))
        except Refused as refusal:
            if refusal.code in UNKNOWN_OUTCOME_CODES:
                raise
            return False

    async def frames(self, socket: Socket) -> AsyncIterator[str | bytes]:
        """What the client sends. Past the rate limit it is read slowly, and so nothing is lost."""
        socket.close_when_token_expires(self._expires_at)
        allowance = Allowance()
        while (data := await socket.receive()) is not None:
            while not allowance.take(rate := self.hub.limits.max_frames_per_second):
                await asyncio.sleep(1 / rate)
            if not self.refusal:
                yield data
