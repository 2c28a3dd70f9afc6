"""What an agent can do with calls. The HTTP API, the bus and a Bridge on Redis all end up here."""

from collections import OrderedDict
from time import monotonic

from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from toolbridge.core.calls import admission
from toolbridge.core.calls.admission import CheckedRequest, TurnTerms
from toolbridge.core.calls.grant_arguments import arguments_digest
from toolbridge.core.calls.reading import Payloads, without_payloads
from toolbridge.core.calls.senders import install_that_sent
from toolbridge.core.calls.waiting import Waiter, Waiters
from toolbridge.core.files.naming import naming
from toolbridge.core.policy import CurrentPolicy
from toolbridge.core.tools.listing import Owner, name_behind, some_tool_names
from toolbridge.core.tools.toolbox import Offer, Toolbox
from toolbridge.ledger.calls import agent_side
from toolbridge.ledger.calls.agent_side import Submitted, Terms, Wants, fill_in
from toolbridge.ledger.files.pins import CallPin
from toolbridge.ledger.installs.declarations import read_offer
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call, CallError, CallRequest, unknown_call
from toolbridge.protocol.errors import Refused, unless_refused
from toolbridge.protocol.keys import ROOT, Caller

_CACHED_OFFERS = 10_000
_CANCELLED = CallError("cancelled", "The call was cancelled.")


class _CachedOffer(Struct):
    toolbox: Toolbox
    basis: str
    offer: Offer
    is_of_page: bool
    may_need_consent: bool = False  # the ledger can say so too, since any device can add it


def _owner_of(checked: CheckedRequest) -> Owner:
    return Owner(checked.request.user_id, checked.request.install_id, checked.page_id)


class Calls:
    def __init__(
        self, store: Store, process: str, current: CurrentPolicy, waiters: Waiters
    ) -> None:
        self.store = store
        self.current = current
        self._process = process
        self._waiters = waiters
        self._offers: OrderedDict[tuple[str, str | None, str | None, str], _CachedOffer] = (
            OrderedDict()
        )

    async def submit(
        self,
        request: CallRequest,
        *,
        wait: float = 0,
        if_blocking: bool = False,
        keeps_key: bool = True,
        caller: Caller = ROOT,
        turn: TurnTerms | None = None,
    ) -> tuple[Call, bool]:
        """Make a call, or find the one that its key made. Returns it, and whether it is new.

        `if_blocking` skips the wait for other modes. Unless it `keeps_key`, the key is
        forgotten with the call.
        """
        checked = admission.check_request(
            request, self.current.limits, None, keeps_key, caller, turn
        )
        call_id = checked.head.id
        waiter = self._waiters.add(call_id)
        try:
            watcher = self._process if wait else None
            (call, created, _), arguments = await self._place(checked, watcher, bool(wait))
            given = Raw(arguments) if created or not call else call.raw_arguments
            if not call or (wait and (call.mode == "blocking" or not if_blocking)):
                call = await self._wait(call_id, call, waiter, wait, None)
        finally:
            self._waiters.remove(call_id, waiter)
        call.raw_arguments = given  # a notice has none
        if given is UNSET or call.raw_output is UNSET:
            await fill_in(self.store, call)
        return call, created

    async def submit_for_outcome(self, request: CallRequest, outcome_key: str) -> Call | None:
        """Make a call whose ending goes to the bus's outcomes. Returns it only if it is not new."""
        checked = admission.check_request(request, self.current.limits, outcome_key)
        (call, created, _), _ = await self._place(checked, None, True)
        return await fill_in(self.store, call) if call and not created else None

    async def _place(
        self, checked: CheckedRequest, watcher: str | None, is_brief: bool
    ) -> tuple[Submitted, bytes]:
        """Check against the cached tool, and again against a fresh one if that turns out stale.

        With `is_brief`, a new blocking call is not sent back. Also gives the arguments as stored.
        """
        request, head, page_id = checked.request, checked.head, checked.page_id
        try:
            if request.input_files and not head.input_files:
                return await self._place_with_files(checked, watcher, is_brief)
            if request.reply_to and not request.install_id:
                request.install_id = await install_that_sent(
                    self.store, request.user_id, request.conversation_id, request.reply_to
                )
            cached = self._offers.get((request.user_id, request.install_id, page_id, request.tool))
            while True:
                is_fresh = cached is None or cached.toolbox is not self.current.toolbox
                if cached is None or is_fresh:
                    cached = await self._read_offer(checked)
                elif cached.offer.tool.name != request.tool:
                    # The ledger would not notice that a tool has since taken the alias as its name.
                    cached = await self._offer_named(_owner_of(checked), request.tool) or cached
                checked.caller.require_tool(cached.offer.tool.name)
                try:
                    admitted = admission.admit_as_sent(checked, cached.offer)
                    if not admitted:
                        admitted = await admission.admit(checked, cached.offer, self.current.limits)
                except Refused:
                    if is_fresh:
                        raise
                else:
                    head, arguments = admitted.head, admitted.arguments
                    if cached.is_of_page:
                        head.rules = replace(head.rules, page_id=page_id)
                    terms = Terms(
                        cached.basis,
                        request.install_id,
                        request.timeout or cached.offer.tool.timeout,
                        watcher,
                        is_brief and head.rules.mode == "blocking",
                        request.if_offline == "fail",
                        cached.offer.output_schema,
                        page_id,
                    )
                    if cached.may_need_consent:
                        terms.arguments_digest = await arguments_digest(arguments, head.input_files)
                    submitted = await agent_side.submit(self.store, head, arguments, terms)
                    if submitted.created or submitted.call:
                        return submitted, arguments
                    if submitted.needs_digest:
                        cached.may_need_consent = True
                        continue
                cached = None
        except Refused as refusal:
            if refusal.code not in (
                "unknown_tool",
                "invalid_arguments",
                "no_target",
                "unknown_file",
            ):
                raise
            # A repeated key gets its call even if the tool, the message or a file has gone since.
            if earlier := await self.get_if_kept(head.id, without_output=True):
                head = admission.read_as_earlier(checked, earlier).head
            terms = Terms("never", request.install_id, None, watcher, False, False, None)
            submitted = await agent_side.submit(self.store, head, b"", terms)
            if not submitted.call:
                raise
            return submitted, b""

    async def _place_with_files(
        self, checked: CheckedRequest, watcher: str | None, is_brief: bool
    ) -> tuple[Submitted, bytes]:
        head, retention = checked.head, self.current.limits.call_retention
        ids, pin = checked.request.input_files, CallPin(head.id)
        async with naming(self.store, ids, pin, head.user_id, checked.caller, retention) as named:
            if named.refusal:
                raise named.refusal
            head.input_files = named.files
            with unless_refused("unknown_call"):
                earlier = await agent_side.peek(self.store, head.id, without_output=True)
                checked = admission.with_files_of(checked, earlier)
            submitted, arguments = await self._place(checked, watcher, is_brief)
            named.is_stored = submitted.created
        return submitted, arguments

    async def _read_offer(self, checked: CheckedRequest) -> _CachedOffer:
        toolbox, owner, request = self.current.toolbox, _owner_of(checked), checked.request
        cached = await self._offer_named(owner, request.tool)
        if not cached and (name := await name_behind(self.store, toolbox, owner, request.tool)):
            cached = await self._offer_named(owner, name)
        if not cached:
            self._offers.pop((*owner, request.tool), None)
            checked.caller.require_tool(request.tool)  # or it could find out which tools exist
            names = await some_tool_names(self.store, toolbox, owner)
            raise admission.unknown_tool(request, list(filter(checked.caller.covers_tool, names)))
        self._offers[*owner, request.tool] = cached
        if len(self._offers) > _CACHED_OFFERS:
            self._offers.popitem(last=False)
        return cached

    async def _offer_named(self, owner: Owner, name: str) -> _CachedOffer | None:
        stored = await read_offer(self.store, owner.user_id, owner.install_id, name, owner.page_id)
        toolbox = self.current.toolbox
        offer = toolbox.offer_for(name, stored)
        if not offer:
            return None
        asks = offer.tool.consent is not None
        return _CachedOffer(toolbox, stored.basis, offer, stored.is_of_page, asks)

    async def get(
        self,
        call_id: str,
        *,
        wait: float = 0,
        after: int | None = None,
        caller: Caller = ROOT,
        payloads: Payloads = "all",
    ) -> Call:
        """The call, once it is final or its revision is above `after`, or `wait` has run out."""
        call = await (
            self._peek_after(call_id, caller, wait, after) if wait else self.peek(call_id, caller)
        )
        if payloads == "all":
            return await fill_in(self.store, call)
        return call if payloads == "small" else without_payloads(call)

    async def _peek_after(
        self, call_id: str, caller: Caller, wait: float, after: int | None
    ) -> Call:
        waiter = self._waiters.add(call_id)
        try:
            first = await self._watch(call_id, after)
            if not caller.may_read(first):
                raise unknown_call()
            call = await self._wait(call_id, first, waiter, wait, after)
        finally:
            self._waiters.remove(call_id, waiter)
        call.raw_arguments = first.raw_arguments  # a notice has none
        return call

    async def peek(self, call_id: str, caller: Caller) -> Call:
        """The call without its large payloads."""
        if not caller.may_read(call := await agent_side.peek(self.store, call_id)):
            raise unknown_call()
        return call

    async def _watch(self, call_id: str, after: int | None) -> Call:
        wants: Wants = "ending" if after is None else "changes"
        return await agent_side.watch(self.store, call_id, self._process, wants)

    async def _wait(
        self, call_id: str, call: Call | None, waiter: Waiter, wait: float, after: int | None
    ) -> Call:
        """Wait for a call to change or end.

        `call` is its state, if known. Large payloads are not read.
        """
        give_up_at = monotonic() + wait
        while not (call and (call.finished_at or (after is not None and call.revision > after))):
            left = give_up_at - monotonic()
            if left <= 0 or self._waiters.released:
                return call or await agent_side.peek(self.store, call_id)
            latest = await waiter.next(left) or await self._watch(call_id, after)
            if not call or latest.revision >= call.revision:
                call = latest
        return call

    async def cancel(self, call_id: str, caller: Caller = ROOT) -> Call:
        if caller is not ROOT and not caller.may_cancel(await self.peek(call_id, caller)):
            raise unknown_call()
        return await agent_side.end(self.store, call_id, "cancelled", _CANCELLED)

    async def get_if_kept(self, call_id: str, *, without_output: bool = False) -> Call | None:
        with unless_refused("unknown_call"):
            return await agent_side.get(self.store, call_id, without_output=without_output)
        return None
