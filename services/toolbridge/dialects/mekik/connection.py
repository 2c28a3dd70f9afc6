"""One mekik socket: its handshake, and the frames that its client sends."""

import itertools

from msgspec import Raw
from starlette.websockets import WebSocket

from toolbridge.core.conversations.messages import start_conversation, stop_turn
from toolbridge.dialects.cut_text import parse_despite_cuts
from toolbridge.dialects.mekik import wire
from toolbridge.dialects.mekik.lines import APPROVAL_PREFIX, interrupt_for
from toolbridge.dialects.mekik.transcript import Transcript
from toolbridge.dialects.mekik.wire import CLIENT_FRAMES, ClientFrame
from toolbridge.dialects.posting import allowed_agent, post_despite_context
from toolbridge.dialects.socket_client import SocketClient, authenticate, log_rejected, new_id
from toolbridge.protocol.conversations import NewMessage
from toolbridge.protocol.errors import Refusal, RefusalCode, Refused
from toolbridge.protocol.frames import ReportedError, close_code_for
from toolbridge.protocol.limits import clip
from toolbridge.protocol.payloads import NULL, read_as
from toolbridge.runtime.tasks import alongside
from toolbridge.web.answers import refusal_for
from toolbridge.web.services import services_of
from toolbridge.web.sockets import Socket, accept

_IGNORED_TYPES = ("hello", "genui_event", "client_skills", "survey")
_ERROR_CODES: dict[RefusalCode, str] = {
    "unauthorized": "unauthorized",
    "unavailable": "internal",
    "internal": "internal",
    "rate_limited": "busy",
    "not_member": "no_session",
    "unknown_call": "not_interrupted",
    "wrong_install": "not_interrupted",
    "not_claimed": "not_interrupted",
    "call_ended": "not_interrupted",
}


async def mekik_socket(websocket: WebSocket) -> None:
    services = services_of(websocket)
    if not services.access.allows_origin(websocket):
        await websocket.close()
        return
    async with accept(websocket) as socket:
        if (first := await socket.receive_first()) is None:
            return
        try:
            frame = parse_despite_cuts(CLIENT_FRAMES, first)
            # A client that has its identity in the URL may leave `hello` out.
            hello = frame if frame.type == "hello" else ClientFrame("hello")
            token = await authenticate(services, websocket, read_as(hello.token, str))
            client = SocketClient(services, token, "mekik")
            try:
                transcript = await _greet(client, socket, hello, websocket)
                await _Connection(client, socket, transcript, websocket, hello.meta).serve(first)
            finally:
                client.session.close()
        except Exception as error:
            _hang_up(socket, refusal_for(websocket, error, "mekik_failed"))


async def _greet(
    client: SocketClient, socket: Socket, hello: ClientFrame, websocket: WebSocket
) -> Transcript:
    query = websocket.query_params
    # Without `tools` it has none: an old connector would show a call as Approve and Cancel.
    most = client.hub.limits.max_tools_per_install
    declared = wire.declarations_in(read_as(hello.tools, list[Raw]) or [], most)
    await client.session.open(client, declared.declarations)

    conversation_id = read_as(hello.conversation_id, str) or query.get("conversationId")
    watermark = read_as(hello.watermark, int)
    if watermark is None:
        watermark = read_as(Raw(query.get("watermark", "")), int)
    if not (conversation_id and await client.may_continue(conversation_id)):
        conversation_id, watermark = new_id("mekik"), 0
        await start_conversation(client.hub, conversation_id, client.device.user_id)
    transcript = Transcript(client, socket, conversation_id, declared.client_names)
    await transcript.welcome(max(watermark or 0, 0))
    return transcript


def _report(socket: Socket, refusal: Refusal) -> None:
    code = _ERROR_CODES.get(refusal.code, "bad_request")
    socket.send(wire.ErrorFrame(wire.Problem(code, clip(refusal.message))))


def _hang_up(socket: Socket, refusal: Refusal) -> None:
    _report(socket, refusal)
    socket.close(close_code_for(refusal.code), refusal.code)


class _Connection:
    def __init__(
        self,
        client: SocketClient,
        socket: Socket,
        transcript: Transcript,
        websocket: WebSocket,
        meta: Raw,
    ) -> None:
        self._websocket = websocket
        self._client = client
        self._hub = client.hub
        self._socket = socket
        self._transcript = transcript
        self._meta = meta
        self._agent = allowed_agent(client.hub, websocket.query_params.get("agent"))
        self._message_numbers = itertools.count(1)

    async def serve(self, first: str | bytes) -> None:
        async with alongside(self._follow()):
            await self._take(first)
            async for data in self._client.frames(self._socket):
                await self._take(data)

    async def _take(self, data: str | bytes) -> None:
        try:
            await self._handle(parse_despite_cuts(CLIENT_FRAMES, data))
        except Exception as error:
            self._refuse(error)

    async def _follow(self) -> None:
        try:
            await self._transcript.follow()
        except Exception as error:
            _hang_up(self._socket, refusal_for(self._websocket, error, "mekik_failed"))

    def _refuse(self, error: Exception) -> None:
        refusal = refusal_for(self._websocket, error, "mekik_failed")
        (_hang_up if refusal.code == "unauthorized" else _report)(self._socket, refusal)

    async def _handle(self, frame: ClientFrame) -> None:
        match frame.type:
            case "text":
                if (data := read_as(frame.data, wire.Text)) is None:
                    raise Refused("bad_request", "`data.text` must be a string.")
                await self._say(data.text, frame.meta)
            case "resume":
                if not (answers := read_as(frame.answers, dict[str, Raw])):
                    raise Refused("bad_request", "`answers` must map interrupt ids to answers.")
                if len(answers) > (most := self._hub.limits.max_open_calls_per_user):
                    raise Refused("too_large", f"`answers` can have {most} answers.")
                for interrupt_id, answer in answers.items():
                    try:
                        await self._answer(interrupt_id, answer)
                    except Exception as error:
                        self._refuse(error)
            case "client_tools":
                await self._declare(frame.tools)
            case "abort":
                await stop_turn(self._hub, self._transcript.id, user_id=self._client.device.user_id)
            case other if other not in _IGNORED_TYPES:
                raise Refused("bad_request", f"There is no frame of type {other[:64]!r}.")

    async def _say(self, text: str, meta: Raw = NULL) -> None:
        device, transcript = self._client.device, self._transcript
        message = NewMessage(
            # Not the client's own id, which need not be unique across tabs and reloads.
            id=f"{transcript.connection_id}-{next(self._message_numbers)}",
            user_id=device.user_id,
            install_id=device.install_id,
            text=text,
            context=wire.context_of(self._meta, meta),
            agent=self._agent,
        )
        await self._client.persistently(
            lambda: post_despite_context(self._hub, transcript.id, message)
        )

    async def _declare(self, tools: Raw) -> None:
        client = self._client
        if (listed := read_as(tools, list[Raw])) is None:
            raise Refused("bad_request", "`tools` must be an array.")
        declared = wire.declarations_in(listed, self._hub.limits.max_tools_per_install)
        log_rejected(
            await client.persistently(lambda: client.session.declare(declared.declarations))
        )
        self._transcript.tools = declared.client_names
        client.look_at(*client.open_calls)

    async def _answer(self, interrupt_id: str, answer: Raw) -> None:
        is_approval = interrupt_id.startswith(APPROVAL_PREFIX)
        call_id = interrupt_id.split("-")[1] if is_approval else interrupt_id
        choice = read_as(answer, wire.Choice)
        if (typed := read_as(answer, str)) is not None:
            # The connector sends whatever is typed while one interrupt is open as its answer.
            await self._say(typed)
            if is_approval:
                await self._ask_again(call_id)
        elif not is_approval:
            await self._settle(call_id, answer)
        elif choice:
            client = self._client
            await client.persistently(lambda: client.claimant.decide(call_id, choice.decision))
        else:
            await self._ask_again(call_id)
            raise Refused(
                "bad_request", "Answer an approval with the `value` of one of its actions."
            )

    async def _ask_again(self, call_id: str) -> None:
        """A connector forgets an interrupt once it has sent any answer to it."""
        if call_id in self._client.open_calls:
            call = await self._hub.calls.get_if_kept(call_id, without_output=True)
            if call and call.state == "awaiting_consent":
                self._socket.send(interrupt_for(call, self._transcript.tools))

    async def _settle(self, call_id: str, answer: Raw) -> None:
        envelope = read_as(answer, wire.Envelope) or wire.Envelope(True, answer)
        error = None if envelope.ok else ReportedError(read_as(envelope.error, str) or "")
        if await self._client.settle(call_id, output=envelope.result, error=error):
            raise Refused("call_ended", "This interrupt has been answered already.")
