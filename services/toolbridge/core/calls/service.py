"""What an agent can do with calls. The HTTP API, the bus and a Bridge on Redis all end up here."""

import os
from collections import OrderedDict
from time import monotonic
from typing import NamedTuple

from msgspec import Raw

from toolbridge.core.calls import admission
from toolbridge.core.calls.senders import install_that_sent
from toolbridge.core.calls.waiting import Waiter, Waiters
from toolbridge.core.policy import CurrentPolicy
from toolbridge.core.tools.toolbox import Offer, Toolbox
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.agent_side import NewCall, Submission, Submitted, Wants
from toolbridge.ledger.installs import registry
from toolbridge.ledger.redis.shards import call_id_of
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call, CallError, CallRequest
from toolbridge.protocol.errors import Refused, unless_refused

# Notices can be lost, so a waiting request also reads the ledger this often.
_REREAD_SECONDS = 5.0
_CACHED_TARGETS = 10_000
_CANCELLED = CallError("cancelled", "The call was cancelled.")


class _Offers(NamedTuple):
    toolbox: Toolbox
    version: str
    by_name: dict[str, Offer]


class Calls:
    def __init__(
        self, store: Store, process: str, current: CurrentPolicy, waiters: Waiters
    ) -> None:
        self.store = store
        self._process = process
        self.current = current
        self._waiters = waiters
        self._offers: OrderedDict[tuple[str, str | None], _Offers] = OrderedDict()

    async def submit(
        self, request: CallRequest, *, wait: float = 0, if_blocking: bool = False
    ) -> tuple[Call, bool]:
        """Make a call, or find the one that its key made. Returns it, and whether it is new.

        `if_blocking` skips the wait for other modes.
        """
        new, arguments = self._read(request)
        if not wait:
            submitted = await self._place(request, arguments, new)
            assert submitted.call
            return submitted.call, submitted.created
        waiter = self._waiters.add(new.id)
        try:
            submitted = await self._place(request, arguments, new, self._process, is_brief=True)
            call = submitted.call
            if call and call.mode != "blocking" and if_blocking:
                return call, submitted.created
            given = call.raw_arguments if call else Raw(arguments.text.encode())
            call = await self._wait(new.id, call, waiter, wait, None)
            call.raw_arguments = given  # a notice has none
            return call, submitted.created
        finally:
            self._waiters.remove(new.id, waiter)

    async def submit_for_outcome(self, request: CallRequest, outcome_key: str) -> Call | None:
        """Make a call whose ending goes to the bus's outcomes. Returns it only if it is not new."""
        new, arguments = self._read(request)
        new.outcome_key = outcome_key
        submitted = await self._place(request, arguments, new, is_brief=True)
        return None if submitted.created else submitted.call

    def _read(self, request: CallRequest) -> tuple[NewCall, admission.Arguments]:
        limits = self.current.limits
        admission.check_request(request, limits)
        arguments = admission.read_arguments(request, limits)
        key = request.idempotency_key or os.urandom(16).hex()
        new = NewCall(
            id=call_id_of(request.user_id, request.conversation_id, request.message_id, key),
            fingerprint=admission.fingerprint_of(request.tool, arguments),
            user_id=request.user_id,
            tool=request.tool,
            install_id=request.install_id,
            conversation_id=request.conversation_id,
            message_id=request.message_id,
            pickup_timeout=request.pickup_timeout,
            traceparent=request.traceparent,
        )
        return new, arguments

    async def _place(
        self,
        request: CallRequest,
        arguments: admission.Arguments,
        new: NewCall,
        watcher: str | None = None,
        *,
        is_brief: bool = False,
    ) -> Submitted:
        """Check against cached tools, and again against fresh ones if those turn out stale.

        With `is_brief`, a new blocking call is not sent back.
        """
        try:
            if request.reply_to and not new.install_id:
                new.install_id = await install_that_sent(
                    self.store, request.user_id, request.conversation_id, request.reply_to
                )
            offers = self._offers.get((new.user_id, new.install_id))
            while True:
                is_fresh = offers is None or offers.toolbox is not self.current.toolbox
                if offers is None or is_fresh:
                    offers = await self._read_offers(new.user_id, new.install_id)
                try:
                    submission = admission.admit(
                        request, arguments, new, offers.by_name, offers.version, self.current.limits
                    )
                except Refused:
                    if is_fresh:
                        raise
                else:
                    submission.watcher = watcher
                    submission.is_brief = is_brief and new.mode == "blocking"
                    submitted = await agent_side.submit(self.store, submission)
                    if not submitted.stale:
                        return submitted
                offers = None
        except Refused as refusal:
            if refusal.code not in ("unknown_tool", "invalid_arguments", "no_target"):
                raise
            # A repeated key gets its call even if the tool, or the message, has gone since.
            submitted = await agent_side.submit(
                self.store, Submission(call=new, version="never", watcher=watcher)
            )
            if submitted.stale:
                raise
            return submitted

    async def _read_offers(self, user_id: str, install_id: str | None) -> _Offers:
        user = await registry.read(self.store, user_id, install_id)
        toolbox = self.current.toolbox
        offers = _Offers(toolbox, user.version, toolbox.offers_of(user))
        self._offers[user_id, install_id] = offers
        if len(self._offers) > _CACHED_TARGETS:
            self._offers.popitem(last=False)
        return offers

    async def get(self, call_id: str, *, wait: float = 0, after: int | None = None) -> Call:
        """The call, once it is final or its revision is above `after`, or `wait` has run out."""
        if not wait:
            return await agent_side.get(self.store, call_id)
        waiter = self._waiters.add(call_id)
        try:
            first = await self._watch(call_id, after)
            call = await self._wait(call_id, first, waiter, wait, after)
            call.raw_arguments = first.raw_arguments  # a notice has none
            return call
        finally:
            self._waiters.remove(call_id, waiter)

    async def _watch(self, call_id: str, after: int | None) -> Call:
        wants: Wants = "ending" if after is None else "changes"
        return await agent_side.watch(self.store, call_id, self._process, wants)

    async def _wait(
        self, call_id: str, call: Call | None, waiter: Waiter, wait: float, after: int | None
    ) -> Call:
        """`call` is how it stands, if that is known."""
        give_up_at = monotonic() + wait
        while not (call and (call.is_final or (after is not None and call.revision > after))):
            left = give_up_at - monotonic()
            if left <= 0 or self._waiters.released:
                return call or await agent_side.get(self.store, call_id)
            latest = await waiter.next(min(left, _REREAD_SECONDS))
            latest = latest or await self._watch(call_id, after)
            if not call or latest.revision >= call.revision:
                call = latest
        return call

    async def cancel(self, call_id: str) -> Call:
        return await agent_side.end(self.store, call_id, "cancelled", _CANCELLED)

    async def get_if_kept(self, call_id: str, *, without_output: bool = False) -> Call | None:
        with unless_refused("unknown_call"):
            return await agent_side.get(self.store, call_id, without_output=without_output)
        return None
