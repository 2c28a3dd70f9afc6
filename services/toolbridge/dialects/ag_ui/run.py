"""One run: it takes in what the front end brings, then streams until the front end must act."""

import asyncio
import contextlib
import os
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from functools import partial
from time import monotonic

from starlette.requests import Request

from toolbridge.core.conversations.following import pages_after, read_entries, wait_for_wakeup
from toolbridge.core.conversations.messages import stop_turn
from toolbridge.core.files.service import Files
from toolbridge.core.hub import Hub
from toolbridge.dialects.ag_ui import inputs
from toolbridge.dialects.ag_ui.files import post_with_files
from toolbridge.dialects.ag_ui.front_end import FrontEnd, call_events, consent_interrupt
from toolbridge.dialects.ag_ui.parts import PartEvents
from toolbridge.dialects.ag_ui.regeneration import regenerate_if_asked
from toolbridge.dialects.ag_ui.reply import ReplyEvents
from toolbridge.dialects.ag_ui.suggestions import asks_for_suggestions, suggesting_install
from toolbridge.dialects.ag_ui.wire import (
    PROTOCOL_VERSION,
    AssistantMessage,
    Message,
    RunInput,
    UrlOptions,
    UserMessage,
    event,
)
from toolbridge.dialects.socket_client import log_rejected
from toolbridge.ledger.conversations.records import channel_of_conversation
from toolbridge.ledger.installs.device import Device
from toolbridge.ledger.installs.registry import check_device
from toolbridge.protocol.errors import UNKNOWN_OUTCOME_CODES, Refused
from toolbridge.web.answers import refusal_for
from toolbridge.web.long_requests import KEEP_ALIVE

_GATHER_SECONDS = 0.05  # parallel calls come one by one; any that miss this wait for the next run
_KEEP_ALIVE_SECONDS = 15.0
_MAX_NEW_MESSAGES = 16


class Run:
    _front_end: FrontEnd
    _wakeup: asyncio.Event

    def __init__(
        self, hub: Hub, files: Files | None, device: Device, run: RunInput, options: UrlOptions
    ) -> None:
        hub.limits.check_ids(threadId=run.thread_id, runId=run.run_id)
        self._hub = hub
        self._files = files
        self._page = device
        self._is_for_suggestions = asks_for_suggestions(run)
        self._device = suggesting_install(device) if self._is_for_suggestions else device
        self._input = run
        self._options = options
        self._context_problem: Refused | None = None
        self._thread_id = run.thread_id
        self._ids = {"threadId": run.thread_id, "runId": run.run_id}
        self._reply: ReplyEvents | None = None
        self._has_ended = False
        self._resources = contextlib.ExitStack()

    async def open(self) -> None:
        hub, messages = self._hub, inputs.messages_of(self._input)
        if self._is_for_suggestions:  # all but the prompt belongs to the real thread
            await check_device(hub.store, self._page)
            messages = messages[-1:]
        with contextlib.ExitStack() as stack:
            wakeups = hub.store.subscriber.wakeups(channel_of_conversation(self._thread_id))
            self._wakeup = stack.enter_context(wakeups)
            self._front_end = front_end = FrontEnd(hub, self._device, self._input, self._wakeup)
            await front_end.open(self._options.scope)
            stack.callback(front_end.session.close)
            log_rejected(front_end.rejected)  # CopilotKit does not show the event that lists them
            await front_end.deliver_answers(messages)
            parts = PartEvents(inputs.reasoning_shown(self._input))
            reply = await self._post(messages, parts)
            self._reply = reply or ReplyEvents.resumed_from(messages, parts)
            self._resources = stack.pop_all()

    def close(self) -> None:
        self._resources.close()

    async def stop_if_unfinished(self) -> None:
        if self._reply and (self._is_for_suggestions or not self._has_ended):
            await self._stop(self._reply.id)

    async def _stop(self, reply_id: str) -> None:
        await stop_turn(self._hub, self._thread_id, user_id=self._device.user_id, reply_id=reply_id)

    async def _post(self, messages: list[Message], parts: PartEvents) -> ReplyEvents | None:
        """Post the user messages that the thread ends with. One posted before keeps its turn."""
        posted, context = None, inputs.context_of(self._input)
        for message in inputs.trailing(messages, UserMessage)[-_MAX_NEW_MESSAGES:]:
            try:
                posted, self._context_problem = await post_with_files(
                    self._hub,
                    self._files,
                    self._device,
                    self._thread_id,
                    message,
                    context=context,
                    agent=self._options.agent,
                )
            except Refused as refusal:
                # A message that an earlier run was refused for stays in the front end's thread.
                if message is messages[-1] or refusal.code in UNKNOWN_OUTCOME_CODES:
                    raise
        if not posted:
            return None
        if not posted.duplicate:
            await self._stop_abandoned_turns(messages)
        posted = await regenerate_if_asked(self._hub, self._input, self._device.user_id, posted)
        return ReplyEvents(posted.reply_id, posted.seq, parts) if posted.reply_id else None

    async def _stop_abandoned_turns(self, messages: list[Message]) -> None:
        """The person wrote again instead of answering a call, which would hold up the new turn."""
        shown = {
            call.id
            for message in messages
            if isinstance(message, AssistantMessage)
            for call in message.tool_calls or ()
        }
        for call in self._front_end.calls("running"):
            if call.id in shown and call.mode == "blocking" and call.message_id:
                await self._stop(call.message_id)

    async def frames(self, request: Request) -> AsyncGenerator[bytes, None]:
        yield event("RUN_STARTED", **self._ids, protocolVersion=PROTOCOL_VERSION)
        if self._front_end.rejected:
            yield event("CUSTOM", name="toolbridge.rejected_tools", value=self._front_end.rejected)
        if problem := self._context_problem:
            cause = {"code": problem.code, "message": problem.message}
            yield event("CUSTOM", name="toolbridge.context_left_out", value=cause)
        try:
            async for frame in self._follow():
                yield frame
        except Exception as error:
            refusal = refusal_for(request, error, "ag_ui_failed")
            yield self._end(event("RUN_ERROR", message=refusal.message, code=refusal.code))

    async def _follow(self) -> AsyncIterator[bytes]:
        front_end, reply = self._front_end, self._reply
        if reply and front_end.late_answer:  # the reply was written without it
            raise front_end.late_answer
        began_at = spoke_at = monotonic()
        while True:
            self._check_health(monotonic() - began_at)
            has_calls = front_end.calls("queued") or front_end.calls("awaiting_consent")
            if has_calls:
                await asyncio.sleep(_GATHER_SECONDS)
            async for frame in self._new_frames():
                spoke_at = monotonic()
                yield frame
            is_over = not reply or reply.ending
            if (has_calls or is_over) and (last := await self._last_frames(bool(is_over))):
                yield last
                return
            if monotonic() - spoke_at > _KEEP_ALIVE_SECONDS:
                spoke_at = monotonic()
                yield KEEP_ALIVE
            await wait_for_wakeup(self._hub, self._wakeup, _KEEP_ALIVE_SECONDS)

    def _check_health(self, waited: float) -> None:
        if self._front_end.revocation:
            raise self._front_end.revocation
        if self._hub.waiters.released:
            raise Refused("unavailable", "This backend is stopping. Run again to go on.")
        if (
            self._reply
            and not self._reply.has_started
            and waited > self._hub.limits.default_timeout
        ):
            raise Refused(
                "unavailable", "No agent has taken up the message yet. Run again to keep waiting."
            )

    async def _new_frames(self) -> AsyncIterator[bytes]:
        reply = self._reply
        if not reply or reply.ending:
            return
        read = partial(read_entries, self._hub, self._thread_id, reader=self._device.user_id)
        async for page in pages_after(read, reply.after):
            if page.last < reply.after:  # the conversation is no longer kept
                raise Refused("not_found", "This turn is no longer kept. Send a new message.")
            if frames := b"".join(frame for entry in page.entries for frame in reply.take(entry)):
                yield frames
            if reply.ending:
                return

    async def _last_frames(self, is_over: bool) -> bytes | None:
        """The frames that end the run, or None if there is nothing for the front end to do yet."""
        front_end, reply = self._front_end, self._reply
        if reply and reply.ending == "failed":
            message = reply.error or "The agent failed."
            return self._end(event("RUN_ERROR", message=message, code="turn_failed"))
        if reply and reply.ending == "stopped":
            return self._finish(type="cancelled")
        await front_end.session.caught_up()
        if calls := await front_end.claim_queued():
            parent_id = reply.message_id() if reply else os.urandom(12).hex()
            events = (frame for call in calls for frame in call_events(call, parent_id))
            return self._finish(events, type="success", pendingToolCallIds=[c.id for c in calls])
        if asking := front_end.next_calls("awaiting_consent"):
            return self._finish(type="interrupt", interrupts=list(map(consent_interrupt, asking)))
        return self._finish(type="success") if is_over else None

    def _finish(self, frames: Iterable[bytes] = (), **outcome: object) -> bytes:
        return self._end(*frames, event("RUN_FINISHED", **self._ids, outcome=outcome))

    def _end(self, *frames: bytes) -> bytes:
        self._has_ended = True
        return b"".join((*(self._reply.close_message() if self._reply else ()), *frames))
