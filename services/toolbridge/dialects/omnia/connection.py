"""One Omnia socket. Refusals are HTTP, before the upgrade, and then the server speaks first."""

from collections.abc import Awaitable, Callable

from starlette.websockets import WebSocket

from toolbridge.dialects.cut_text import parse_despite_cuts
from toolbridge.dialects.omnia import wire
from toolbridge.dialects.omnia.chat import Session
from toolbridge.dialects.omnia.timers import Timers
from toolbridge.dialects.omnia.tool_calls import ToolCalls
from toolbridge.dialects.posting import may_name
from toolbridge.dialects.socket_client import SocketClient, authenticate
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import close_code_for
from toolbridge.runtime.faults import as_refusal
from toolbridge.runtime.tasks import alongside
from toolbridge.web.answers import error_response, refusal_for
from toolbridge.web.services import Services
from toolbridge.web.sockets import Socket, accept

_HTTP_STATUSES = {"bad_request": 400, "unauthorized": 401, "forbidden": 403, "internal": 500}


def _agent_in(websocket: WebSocket) -> str:
    return websocket.path_params.get("name") or websocket.query_params.get("agent", "")


class OmniaEndpoint:
    def __init__(self, services: Services, timers: Timers) -> None:
        self._services = services
        self._timers = timers

    async def serve(self, websocket: WebSocket) -> None:
        try:
            client = await self._admit(websocket)
        except Exception as error:
            refusal = refusal_for(websocket, error, "omnia_failed")
            status = _HTTP_STATUSES.get(refusal.code, 503)
            await websocket.send_denial_response(error_response(refusal, status))
            return
        try:
            async with accept(websocket) as socket:
                await _Connection(client, socket, self._timers, websocket).serve()
        finally:
            client.session.close()

    async def _admit(self, websocket: WebSocket) -> SocketClient:
        self._services.access.check_origin(websocket)
        if not _agent_in(websocket):
            raise Refused("bad_request", "Name an agent, as in /ws?agent=assistant.")
        client = SocketClient(
            self._services, await authenticate(self._services, websocket), "omnia"
        )
        await client.session.open(client)  # it declares nothing, and so has the catalog
        return client


class _Connection:
    def __init__(
        self, client: SocketClient, socket: Socket, timers: Timers, websocket: WebSocket
    ) -> None:
        self._websocket = websocket
        self._client = client
        self._socket = socket
        # Every client must name an agent, so a name that is not ours is no mistake.
        agent = _agent_in(websocket)
        self._session = Session(client, socket, agent if may_name(client.hub, agent) else None)
        self._calls = ToolCalls(client, self._session, timers)

    async def serve(self) -> None:
        self._session.send_connected()
        try:
            async with (
                alongside(self._hang_up_if_it_fails(self._calls.follow)),
                alongside(self._hang_up_if_it_fails(self._session.replies.relay)),
            ):
                async for data in self._client.frames(self._socket):
                    try:
                        await self._handle(parse_despite_cuts(wire.CLIENT_FRAMES, data))
                    except Exception as error:
                        self._session.report(as_refusal(error, "omnia_failed"))
        finally:
            self._calls.disconnect()

    async def _hang_up_if_it_fails(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except Exception as error:
            code = refusal_for(self._websocket, error, "omnia_failed").code
            self._socket.close(close_code_for(code), code)

    async def _handle(self, frame: wire.ClientFrame) -> None:
        match frame:
            case wire.Message():
                await self._session.say(frame)
            case wire.Ack():
                self._calls.acknowledge(frame.tool_call_ack)
            case wire.Nack():
                await self._calls.decline(frame.tool_call_nack)
            case wire.Result():
                await self._calls.answer(frame.tool_result)
            case wire.Hangup():
                await self._session.replies.stop()
                self._socket.close(1000)
