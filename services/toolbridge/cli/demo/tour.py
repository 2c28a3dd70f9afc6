"""One call from the bus to a device and back, and two attempts to spoil it.

Every line reports what the deployment answered, and each promise is checked against that.
"""

import asyncio
import contextlib
import os

import msgspec

from toolbridge.cli.demo import screen
from toolbridge.cli.demo.deployment import DESKTOP, LAPTOP, USER, Deployment
from toolbridge.cli.terminal import duration_text, json_text, plain, state_text
from toolbridge.core.conversations.messages import stop_turn
from toolbridge.core.operations.events import publish_event
from toolbridge.protocol import events
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import Ok, RefusedFrame, Result
from toolbridge.protocol.payloads import encode
from toolbridge.worker.journal.entries import saved_result
from toolbridge.worker.journal.folder import folder_of

_QUESTION, _TOOL = "How much disk space do I have left?", "disk_space"
_PATIENCE_SECONDS = 90.0


async def tour(deployment: Deployment) -> bool:
    """Returns whether every promise held."""
    conversation_id = f"messaging:tour-{os.urandom(3).hex()}"
    position = await deployment.bridge.feed_position()
    await _publish(deployment, conversation_id)
    call = await _follow_call(deployment, conversation_id, position)
    # The tour has played the agent's part, so no agent should answer the message again.
    await stop_turn(deployment.hub, conversation_id, reply_id=None)
    if not _show_result(call):
        return False
    result = _saved_result(deployment, call)
    refused = await _answer_from_wrong_install(deployment, call, result)
    return await _answer_again(deployment, call, result) and refused


async def _publish(deployment: Deployment, cid: str) -> None:
    screen.heading(f"{USER} writes on her {LAPTOP}, and an agent asks for a tool", 1)
    asked = events.ChatMessage(id="m1", user=events.User(USER), text=_QUESTION, client_id=LAPTOP)
    reply = events.ChatMessage(id="reply-1", user=events.User("bot"), text="", ai_generated=True)
    invocation = events.Invocation(cid=cid, message_id=reply.id, tool=events.ToolName(_TOOL))
    for event, gist in (
        (events.MessageNew(cid=cid, message=asked), f'"{_QUESTION}"'),
        (events.MessageNew(cid=cid, message=reply), "the agent's reply begins"),
        (invocation, f"{_TOOL}, with no install named"),
    ):
        published = await publish_event(deployment.hub, encode(event))
        screen.row("event", (events.EVENT_TYPES[type(event)], "yellow"), "  ", gist)
    screen.row("bus", (f"added to the Redis stream {published.stream}", "dim"))


async def _follow_call(deployment: Deployment, conversation_id: str, position: str) -> Call:
    screen.heading("Both installs have that tool. The call goes to the one that she wrote on", 2)
    with contextlib.suppress(TimeoutError):
        async with (
            asyncio.timeout(_PATIENCE_SECONDS),
            contextlib.aclosing(deployment.bridge.feed(position)) as feed,
        ):
            async for event in feed:
                if event.error:
                    raise Refused(event.error.code, event.error.message)
                if (call := event.call) and call.conversation_id == conversation_id:
                    where = "for " if call.state == "queued" else "on "
                    took = f" after {duration_text(call)}" if call.is_final else ""
                    screen.row(state_text(call.state), where, screen.install(call.install_id), took)
                    if call.is_final:
                        return await deployment.bridge.get(call.id)
    raise Refused("unavailable", f"The demo's call did not end in {_PATIENCE_SECONDS:g} seconds.")


def _show_result(call: Call) -> bool:
    if call.error:
        screen.row("error", plain(call.error.message))
    elif call.raw_output:
        screen.row("output", json_text(call.raw_output, indent=0))
    holds = (call.state, call.install_id, call.attempt) == ("completed", LAPTOP, 1)
    screen.verdict(holds, f"The {LAPTOP} ran it, once.")
    return holds


def _saved_result(deployment: Deployment, call: Call) -> Result:
    """The frame that the worker sent, from its journal, as it would resend it after a crash."""
    return saved_result(folder_of(deployment.state_dir, USER, LAPTOP), call.id)


async def _answer_from_wrong_install(deployment: Deployment, call: Call, result: Result) -> bool:
    screen.heading(f"Her {DESKTOP} sends a result of its own for that call", 3)
    forged = msgspec.structs.replace(result, output=msgspec.Raw(b'{"free_gb":0}'), summary=None)
    reply = await _send(deployment, DESKTOP, forged)
    holds = isinstance(reply, RefusedFrame) and reply.code == "wrong_install"
    holds = holds and await deployment.bridge.get(call.id) == call
    screen.verdict(holds, "Only the install that a call is for can answer it.")
    return holds


async def _answer_again(deployment: Deployment, call: Call, result: Result) -> bool:
    screen.heading(f"The {LAPTOP}'s result arrives again, as after a lost reply", 4)
    reply = await _send(deployment, LAPTOP, result)
    after = await deployment.bridge.get(call.id)
    screen.row("call", f"revision {call.revision} before, revision {after.revision} after")
    holds = isinstance(reply, Ok) and reply.duplicate and after == call
    screen.verdict(holds, "A repeated result changes nothing.")
    return holds


async def _send(deployment: Deployment, install_id: str, result: Result) -> object:
    screen.row(screen.install(install_id), "result ", json_text(result.output, indent=0))
    reply = await deployment.send_as(install_id, result)
    if isinstance(reply, RefusedFrame):
        screen.row("backend", (f"refused: {reply.code}", "red"), "  ", plain(reply.message, "dim"))
    else:
        screen.row("backend", json_text(encode(reply), indent=0))
    return reply
