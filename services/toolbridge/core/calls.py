"""What an agent can do with calls. The HTTP API, the bus and a Bridge on Redis all end up here."""

import os
from collections import OrderedDict
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from toolbridge.core import admission
from toolbridge.core.senders import install_that_sent
from toolbridge.core.toolbox import Offer, Toolbox
from toolbridge.core.waiting import Waiter
from toolbridge.ledger import calls, installs
from toolbridge.ledger.calls import NewCall, Submission, Submitted, Wants
from toolbridge.ledger.shards import call_id_of
from toolbridge.protocol.calls import Call, CallError, CallRequest
from toolbridge.protocol.errors import Refused, unless_refused

if TYPE_CHECKING:
    from toolbridge.core.hub import Hub

# Notices can be lost, so a waiting request also reads the ledger this often.
_REREAD_SECONDS = 5.0
_CACHED_TARGETS = 10_000
_CANCELLED = CallError("cancelled", "The call was cancelled.")


class _Offers(NamedTuple):
    toolbox: Toolbox
    version: str
    by_name: dict[str, Offer]


class Calls:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._store = hub.store
        self._offers: OrderedDict[tuple[str, str | None], _Offers] = OrderedDict()

    async def submit(
        self,
        request: CallRequest,
        *,
        wait: float = 0,
        if_blocking: bool = False,
        outcome_key: str | None = None,
    ) -> tuple[Call, bool]:
        """Make a call, or find the one that its key made. Returns it, and whether it is new.

        `if_blocking` skips the wait for other modes. With an `outcome_key` the call's
        ending is also published to the bus's outcomes.
        """
        hub = self._hub
        admission.check_request(request, hub.limits)
        arguments = admission.read_arguments(request, hub.limits)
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
            outcome_key=outcome_key,
            traceparent=request.traceparent,
        )
        if not wait:
            return await self._place(request, arguments, new, None)
        waiter = hub.waiters.add(new.id)
        try:
            call, created = await self._place(request, arguments, new, hub.process)
            if call.mode == "blocking" or not if_blocking:
                call = await self._wait(call, waiter, wait, None)
            return call, created
        finally:
            hub.waiters.remove(new.id, waiter)

    async def _place(
        self,
        request: CallRequest,
        arguments: admission.Arguments,
        new: NewCall,
        watcher: str | None,
    ) -> tuple[Call, bool]:
        try:
            if request.reply_to and not new.install_id:
                new.install_id = await install_that_sent(
                    self._store, request.user_id, request.conversation_id, request.reply_to
                )
            submitted = await self._submit_with_current_tools(request, arguments, new, watcher)
        except Refused as refusal:
            if refusal.code not in ("unknown_tool", "invalid_arguments", "no_target"):
                raise
            # A repeated key gets its call even if the tool, or the message, has gone since.
            submitted = await calls.submit(
                self._store, Submission(call=new, version="never", watcher=watcher)
            )
            if submitted.call is None:
                raise
        assert submitted.call
        return submitted.call, submitted.created

    async def _submit_with_current_tools(
        self,
        request: CallRequest,
        arguments: admission.Arguments,
        new: NewCall,
        watcher: str | None,
    ) -> Submitted:
        """Check against cached tools, and again against fresh ones if those turn out stale."""
        target = (new.user_id, new.install_id)
        offers = self._offers.get(target)
        while True:
            is_fresh = offers is None or offers.toolbox is not self._hub.toolbox
            if offers is None or is_fresh:
                offers = await self._read_offers(*target)
            try:
                submission = admission.admit(
                    request, arguments, new, offers.by_name, offers.version, self._hub.limits
                )
            except Refused:
                if is_fresh:
                    raise
            else:
                submission.watcher = watcher
                submitted = await calls.submit(self._store, submission)
                if submitted.call:
                    return submitted
            offers = None

    async def _read_offers(self, user_id: str, install_id: str | None) -> _Offers:
        user = await installs.read(self._store, user_id, install_id)
        toolbox = self._hub.toolbox
        offers = _Offers(toolbox, user.version, toolbox.offers_of(user))
        self._offers[user_id, install_id] = offers
        if len(self._offers) > _CACHED_TARGETS:
            self._offers.popitem(last=False)
        return offers

    async def get(self, call_id: str, *, wait: float = 0, after: int | None = None) -> Call:
        """The call, once it is final or its revision is above `after`, or `wait` has run out."""
        if not wait:
            return await calls.get(self._store, call_id)
        waiter = self._hub.waiters.add(call_id)
        try:
            return await self._wait(await self._watch(call_id, after), waiter, wait, after)
        finally:
            self._hub.waiters.remove(call_id, waiter)

    async def _watch(self, call_id: str, after: int | None) -> Call:
        wants: Wants = "ending" if after is None else "changes"
        return await calls.watch(self._store, call_id, self._hub.process, wants)

    async def _wait(self, call: Call, waiter: Waiter, wait: float, after: int | None) -> Call:
        give_up_at = monotonic() + wait
        while not call.is_final and (after is None or call.revision <= after):
            left = give_up_at - monotonic()
            if left <= 0 or self._hub.waiters.released:
                break
            news = await waiter.next(min(left, _REREAD_SECONDS))
            news = news or await self._watch(call.id, after)
            if news.revision >= call.revision:
                call = news
        return call

    async def cancel(self, call_id: str) -> Call:
        return await calls.end(self._store, call_id, "cancelled", _CANCELLED)

    async def get_if_kept(self, call_id: str, *, without_output: bool = False) -> Call | None:
        with unless_refused("unknown_call"):
            return await calls.get(self._store, call_id, without_output=without_output)
        return None
