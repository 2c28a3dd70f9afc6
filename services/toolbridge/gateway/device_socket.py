"""The device protocol on a WebSocket."""

import asyncio
from time import monotonic

import msgspec
from starlette.websockets import WebSocket

from toolbridge.core.devices.session import DeviceSession, check_protocol
from toolbridge.protocol import frames
from toolbridge.protocol.errors import Refusal, Refused
from toolbridge.protocol.frames import BackendFrame, DeviceFrame, Ref, RefusedFrame
from toolbridge.protocol.levels import for_level
from toolbridge.protocol.limits import ENVELOPE_BYTES
from toolbridge.protocol.payloads import parse
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.tasks import first_of, start_task
from toolbridge.web.rate import Allowance
from toolbridge.web.services import Services, services_of
from toolbridge.web.sockets import Socket, accept

# Past either of these the socket is not read until Redis has caught up.
_MAX_FRAMES_IN_HAND = 256
_MAX_BYTES_IN_HAND = 16 * 1024 * 1024
_SLOW_UPLOAD_SECONDS = 2.0
_RENEWAL_SECONDS = 0.5


class _Credentials(msgspec.Struct):
    """All of a first frame that is decoded before its sender is known."""

    type: str
    token: str = ""
    install_id: str | None = None
    api: int = 1


_CREDENTIALS = msgspec.json.Decoder(_Credentials)
_HELLOS = msgspec.json.Decoder(frames.Hello)


async def device_socket(websocket: WebSocket) -> None:
    services = services_of(websocket)
    if not services.access.allows_origin(websocket):
        await websocket.close()
        return
    async with accept(websocket) as socket:
        connection = _Connection(services, socket)
        if session := await connection.greet():
            try:
                await connection.serve(session)
            finally:
                session.close()


class _Connection:
    __slots__ = (
        "_bytes_in_hand",
        "_declaring",
        "_in_hand",
        "_latest",
        "_level",
        "_loop",
        "_services",
        "_session",
        "_socket",
    )

    def __init__(self, services: Services, socket: Socket) -> None:
        self._services = services
        self._socket = socket
        self._level = 1
        self._loop = asyncio.get_running_loop()
        self._in_hand: set[asyncio.Task[None]] = set()
        self._bytes_in_hand = 0
        self._declaring: asyncio.Task[None] | None = None
        self._latest: dict[str, asyncio.Task[None]] = {}

    def send(self, frame: BackendFrame) -> None:
        self._socket.send(for_level(frame, self._level))

    def revoked(self, refusal: Refused) -> None:
        self._hang_up(refusal, None)

    def link_is_busy(self, uploading_for: float) -> None:
        self._session.renew_leases()
        if self._level >= 2 and uploading_for >= _SLOW_UPLOAD_SECONDS:
            self.send(frames.Receiving())  # a browser shows a page nothing but whole messages

    def turn_to_read(self, size: int) -> asyncio.Future[None]:
        return self._services.pacer.turn(self._session.device.user_id, size)

    def _refuse(self, refusal: Refused, ref: Ref) -> None:
        self._services.hub.refusals[refusal.code] += 1
        self.send(RefusedFrame.of(refusal, ref))

    def _hang_up(self, refusal: Refused, ref: Ref) -> None:
        self._refuse(refusal, ref)
        code = for_level(Refusal.of(refusal), self._level).code
        self._socket.close(frames.close_code_for(code), code)

    async def greet(self) -> DeviceSession | None:
        data = await self._socket.receive_first()
        if data is None:
            return None
        try:
            first = parse(_CREDENTIALS, data)
            self._level = first.api
            if first.type != "hello":
                raise Refused("unauthorized", "The first frame must be `hello`, with a token.")
            token = await self._services.access.tokens.verify(first.token, first.install_id)
            await self._services.pacer.turn(token.device.user_id, len(data))
            hello = parse(_HELLOS, data)
            check_protocol(hello)
            session = DeviceSession(self._services.hub, token.device)
            self._session = session
            self._socket.report_to(self)
            await session.open(
                self, hello.tools, pace=self._socket, level=self._level, page_id=hello.page_id
            )
        except Exception as error:
            self._hang_up(as_refusal(error, "hello_failed"), frames.ref_of(data))
            return None
        self._socket.close_when_token_expires(token.expires_at)
        return session

    async def serve(self, session: DeviceSession) -> None:
        allowance = Allowance()

        def take(data: str | bytes) -> bool:
            is_allowed = allowance.take(session.hub.limits.max_frames_per_second)
            if is_allowed:
                self._take(session, data)
            return is_allowed

        def take_now(data: str) -> bool:
            return not self._has_hands_full() and take(data)

        while (data := await self._socket.receive(take_now)) is not None:
            if not take(data):
                rate = session.hub.limits.max_frames_per_second
                ref = frames.ref_of(data) if len(data) < 16 * ENVELOPE_BYTES else None
                self._refuse(Refused("rate_limited", f"The limit is {rate} frames a second."), ref)
                await asyncio.sleep(0.001)  # a flood is read slowly, and delays nobody else
            del data
            if self._has_hands_full():
                await self._until_hands_are_free()
        # A result sent just before the socket closed still counts.
        if self._in_hand:
            await asyncio.wait(self._in_hand)

    async def _until_hands_are_free(self) -> None:
        """Wait until there is room for more frames.

        The device's renewals and pings stay unread meanwhile, as behind a slow upload.
        """
        began = renewed_at = monotonic()
        while self._has_hands_full():
            await first_of(*self._in_hand, timeout=_RENEWAL_SECONDS)
            if (now := monotonic()) - renewed_at >= _RENEWAL_SECONDS:
                renewed_at = now
                self.link_is_busy(now - began)

    def _has_hands_full(self) -> bool:
        return len(self._in_hand) > _MAX_FRAMES_IN_HAND or self._bytes_in_hand > _MAX_BYTES_IN_HAND

    def _take(self, session: DeviceSession, data: str | bytes) -> None:
        try:
            frame = frames.read_device_frame(data)
        except Refused as refusal:
            self._refuse(refusal, frames.ref_of(data))
            return
        # Frames about one call are handled in order, and so are all the frames about none.
        subject = getattr(frame, "call_id", "")
        self._bytes_in_hand += len(data)
        earlier = [self._latest[subject]] if subject in self._latest else []
        # An agent that reads a result must find the tools that were declared before it.
        if self._declaring and isinstance(frame, frames.Result):
            earlier.append(self._declaring)
        handling = self._handle(session, frame, len(data), subject, earlier)
        self._latest[subject] = task = start_task(handling, loop=self._loop)
        if isinstance(frame, frames.Declare):
            self._declaring = task
        self._in_hand.add(task)

    async def _handle(
        self,
        session: DeviceSession,
        frame: DeviceFrame,
        size: int,
        subject: str,
        earlier: list[asyncio.Task[None]],
    ) -> None:
        try:
            if earlier:
                await asyncio.wait(earlier)
            reply = await session.handle(frame)
            self.send(reply)
            if isinstance(reply, RefusedFrame) and reply.code == "unauthorized":
                self._socket.close(frames.CLOSE_UNAUTHORIZED, reply.code)
        finally:
            task = asyncio.current_task(self._loop)
            self._in_hand.discard(task)
            self._bytes_in_hand -= size
            if self._latest.get(subject) is task:
                del self._latest[subject]
            if self._declaring is task:
                self._declaring = None
