"""`Bridge`, the client through which an agent calls tools and manages a deployment."""

import asyncio
import contextlib
import math
import os
from collections.abc import (
    AsyncGenerator,
    Awaitable,
    Callable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from time import monotonic, time
from typing import Annotated, Any, TypedDict, Unpack, overload

from msgspec import Meta

from toolbridge.agent.arguments import Arguments, as_dict, file_ids, raw_arguments, raw_json
from toolbridge.agent.audit import Audit
from toolbridge.agent.conversations import Conversations
from toolbridge.agent.fleet import CONCURRENCY, RATE, FleetRun, find_targets, summary_of
from toolbridge.agent.keys import Keys
from toolbridge.agent.pairings import Pairings
from toolbridge.core.calls.excerpt import with_chunks_as_output
from toolbridge.core.devices.installs import page_of_installs
from toolbridge.core.tools.toolbox import exported
from toolbridge.protocol.api import INSTALLS_PER_PAGE, InstallList
from toolbridge.protocol.calls import Call, CallPage, CallQuery, CallRequest, IfOffline
from toolbridge.protocol.chunks import MAX_SEQ, Chunk
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.protocol.events import DeadLetterPage, Published
from toolbridge.protocol.exact_json import exact_json
from toolbridge.protocol.feed import FeedEvent
from toolbridge.protocol.files import FileInfo
from toolbridge.protocol.operations import Erasure
from toolbridge.protocol.payloads import NULL, encode
from toolbridge.protocol.states import State
from toolbridge.protocol.times import time_text
from toolbridge.protocol.tools import Grant, Install, Mode, Seconds, Tool, ToolFormat
from toolbridge.protocol.values import checked, checked_number, checked_text
from toolbridge.runtime import tracing
from toolbridge.runtime.faults import internal_error
from toolbridge.runtime.local_files import AnyPath, Upload

_Count = Annotated[int, Meta(ge=0, le=MAX_SEQ)]
_PAGE = 50


class CallOptions(TypedDict, total=False):
    """The optional fields of a call's request."""

    install_id: str | None
    conversation_id: str | None
    message_id: str | None
    reply_to: str | None
    idempotency_key: str | None
    mode: Mode | None
    timeout: float | None
    pickup_timeout: float | None
    if_offline: IfOffline
    input_files: Sequence[FileInfo | str]
    metadata: Mapping[str, Any] | None


class Bridge(Audit, Conversations, Keys, Pairings):
    """Calls tools on people's devices. Use it as `async with Bridge(url) as bridge`.

    `url` is a backend's (with `api_key`) or Redis's. Both default to TOOLBRIDGE_URL and
    TOOLBRIDGE_API_KEY, and then to what `toolbridge serve` left in the data folder. Through an
    outage each request is repeated, safely, for `retry_for` seconds; then it raises
    `Refused("unavailable")`. A fault raises `Refused("internal")` at once.
    """

    async def call(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        user_id: str,
        **options: Unpack[CallOptions],
    ) -> Call:
        """Make a call and return it once it is final, or at once if it is `async` or `notify`.

        A call that fails, expires or is denied is returned too; only a refusal raises.
        """
        with tracing.span("toolbridge call", None, None, tool) as traceparent:
            request, key_made_at = _request(tool, arguments, user_id, options, traceparent)
            if request.metadata != NULL:
                await self._require_level_2("metadata")
            submit = self._transport.submit
            call = await self._retrying(submit, request, math.inf, True, key_made_at)
            if call.is_final or call.mode != "blocking":
                return call
            return await self.get(call.id, wait=math.inf)

    async def submit(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        user_id: str,
        **options: Unpack[CallOptions],
    ) -> Call:
        """Make a call and return it as soon as it is accepted."""
        with tracing.span("toolbridge submit", None, None, tool) as traceparent:
            request, key_made_at = _request(tool, arguments, user_id, options, traceparent)
            if request.metadata != NULL:
                await self._require_level_2("metadata")
            return await self._retrying(self._transport.submit, request, 0, False, key_made_at)

    async def call_all(
        self,
        tool: str,
        arguments: Arguments = None,
        *,
        user_id: str,
        concurrency: int = CONCURRENCY,
        rate: float = RATE,
        on_refused: Callable[[str, Refused], object] | None = None,
        on_progress: Callable[[int, int], object] | None = None,
        on_stopped: Callable[[Call], object] | None = None,
        **options: Unpack[CallOptions],
    ) -> AsyncGenerator[Call, None]:
        """Call each of a user's installs that has the tool, and yield each call as it ends.

        At most `concurrency` calls are open, and `rate` start in a second. Leaving the loop cancels
        the open ones. An install's own refusal goes to `on_refused` with its id, or without that is
        raised after the last call. `on_progress` is given the installs done, and the total.
        After a stop, `on_stopped` is given each call that was made but not yielded, and
        `on_refused` each install whose request got no answer.
        """
        if options.pop("install_id", None) is not None or options.get("reply_to") is not None:
            message = "A call to all installs takes no `install_id` or `reply_to`."
            raise Refused("bad_request", message)
        (concurrency,) = checked(Annotated[int, Meta(ge=1)], concurrency=concurrency)
        (rate,) = checked(Annotated[float, Meta(gt=0)], rate=rate)
        (tool,) = checked_text(str, tool=tool)
        (key,) = checked_text(str | None, idempotency_key=options.get("idempotency_key"))
        if not isinstance(arguments, str):  # each install gets them as they are now
            arguments = bytes(raw_arguments(arguments)).decode()

        def submit(install_id: str) -> Awaitable[Call]:
            own_key = encode((key, install_id)).decode() if key else None
            own = options | CallOptions(install_id=install_id, idempotency_key=own_key)
            return self.submit(tool, arguments, user_id=user_id, **own)

        install_ids, room = await find_targets(self._install_pages(user_id), tool)
        total, report = len(install_ids), on_progress or (lambda done, total: None)
        refused: list[tuple[str, Refused]] = []
        report(0, total)
        run = FleetRun(
            self,
            submit,
            install_ids,
            argument_bytes=len(arguments.encode(errors="replace")),
            concurrency=min(concurrency, room),
            rate=rate,
            on_refused=on_refused,
            on_stopped=on_stopped,
        )
        async with self._ending_with(run.stop):
            for done in range(1, total + 1):
                install_id, outcome = await run.next()
                report(done, total)
                if isinstance(outcome, Call):
                    yield outcome
                elif on_refused:
                    on_refused(install_id, outcome)
                else:
                    refused.append((install_id, outcome))
        if refused:
            raise summary_of(refused[0], len(refused), total)

    async def get(self, call_id: str, *, wait: float = 0, after: int | None = None) -> Call:
        """Read a call. Waits up to `wait` seconds for it to end, or to pass revision `after`."""
        (call_id,), wait = checked_text(str, call_id=call_id), checked_number("wait", wait)
        if after is not None:
            after = math.floor(max(-1, min(checked_number("after", after), 2**53)))
        give_up_at = monotonic() + wait
        while True:
            call = await self._retrying(
                lambda: self._transport.get(call_id, max(0, give_up_at - monotonic()), after)
            )
            has_changed = after is not None and call.revision > after
            if call.is_final or has_changed or monotonic() >= give_up_at:
                return call

    async def stream(
        self, call_id: str, *, attempt: int | None = None, after: int = 0
    ) -> AsyncGenerator[Chunk, None]:
        """A call's chunks as they come, until it is final. It resumes through outages.

        To go on from a chunk that was read before, give its `attempt`, and its `seq` as `after`.
        """
        (call_id,) = checked_text(str, call_id=call_id)
        attempt, after = checked(_Count | None, attempt=attempt) + checked(_Count, after=after)
        while True:
            page = await self._retrying(self._transport.chunks, call_id, attempt, after, math.inf)
            for chunk in page.chunks:
                attempt, after = page.attempt, chunk.seq
                yield Chunk(attempt, after, chunk.data)
            if page.done:
                return

    async def _as_shown_to_models(self, call: Call) -> Call:
        return await with_chunks_as_output(call, partial(self._retrying, self._transport.chunks))

    async def cancel(self, call_id: str) -> Call:
        """Cancel a call, and return it as it now stands."""
        return await self._retrying(self._transport.cancel, *checked_text(str, call_id=call_id))

    async def upload(
        self,
        path: AnyPath,
        *,
        user_id: str,
        name: str | None = None,
        mime_type: str | None = None,
        on_progress: Callable[[int], object] | None = None,
    ) -> FileInfo:
        """Store a file for a user's calls. It resumes through outages.

        `name` defaults to the path's last part, and `mime_type` to a guess from the name.
        `on_progress` is given the number of bytes that have been sent.
        """
        (user_id,) = checked_text(str, user_id=user_id)
        files = self._files()
        upload = Upload.of(path, *checked(str | None, name=name, mime_type=mime_type))
        try:
            file_id = await files.upload(upload, user_id=user_id, on_progress=on_progress)
            return await files.info(file_id)
        except (Exception, asyncio.CancelledError):
            await files.abandon([upload])  # nobody else knows its id
            raise

    async def download(
        self,
        file: FileInfo | str,
        path: AnyPath,
        *,
        on_progress: Callable[[int], object] | None = None,
    ) -> Path:
        """Save a file and check its digest. In a folder it gets a safe name that is not taken."""
        files = self._files()
        return await files.save(await self.file_info(file), path, on_progress)

    async def read_file(self, file: FileInfo | str) -> bytes:
        """Read a whole file into memory. For files that are known to be small."""
        return await self._files().read(await self.file_info(file))

    async def file_info(self, file: FileInfo | str) -> FileInfo:
        if isinstance(file, FileInfo):
            return file
        return await self._files().info(*checked_text(str, file=file))

    async def delete_file(self, file: FileInfo | str) -> None:
        """Delete a file now, even if a call or message refers to it."""
        file_id = file.id if isinstance(file, FileInfo) else file
        await self._files().delete(*checked_text(str, file=file_id))

    async def calls(
        self,
        *,
        user_id: str | None = None,
        state: State | None = None,
        tool: str | None = None,
        caller: str | None = None,
        since: datetime | date | str | None = None,
        until: datetime | date | str | None = None,
        cursor: str | None = None,
        limit: int = _PAGE,
    ) -> CallPage:
        """A page of calls, newest first. A date or a naive datetime is local time."""
        query = CallQuery()
        query.user_id, query.tool, query.caller = checked_text(
            str | None, user_id=user_id, tool=tool, caller=caller
        )
        (query.state,) = checked(State | None, state=state or None)
        query.since, query.until = checked(
            str | None, since=time_text(since), until=time_text(until)
        )
        query.cursor, query.limit = _paging(cursor, limit)
        if query.caller or query.since or query.until:
            await self._require_level_2("searching calls by caller or time")
        return await self._retrying(self._transport.calls, query)

    @overload
    async def tools(
        self,
        user_id: str | None = None,
        install_id: str | None = None,
        *,
        tags: Sequence[str] = (),
    ) -> list[Tool]: ...

    @overload
    async def tools(
        self,
        user_id: str | None = None,
        install_id: str | None = None,
        *,
        tags: Sequence[str] = (),
        format: ToolFormat,
    ) -> list[dict[str, Any]]: ...

    async def tools(
        self,
        user_id: str | None = None,
        install_id: str | None = None,
        *,
        tags: Sequence[str] = (),
        format: ToolFormat | None = None,
    ) -> list[Tool] | list[dict[str, Any]]:
        """The tools of an install, a user or the catalog. `format` names a provider's form."""
        is_several = isinstance(tags, Iterable) and not isinstance(tags, str)
        (tags,) = checked(list[str], tags=list(tags) if is_several else [tags])
        (format,) = checked(ToolFormat | None, format=format or None)
        target = checked_text(str | None, user_id=user_id, install_id=install_id)
        tools = await self._retrying(self._transport.tools, *target, [] if format else tags)
        return await exported(tools, tags, format) if format else tools

    async def installs(self, user_id: str) -> list[Install]:
        """All of a user's installs, in the order of their ids."""
        return [each async for page in self._install_pages(user_id) for each in page.installs]

    async def _install_pages(self, user_id: str) -> AsyncGenerator[InstallList, None]:
        """A user's installs, page by page. A backend at level 1 gives them all as one page."""
        query: dict[str, Any] = {"cursor": None, "limit": INSTALLS_PER_PAGE}
        (query["user_id"],) = checked_text(str, user_id=user_id)
        while True:
            in_core = partial(page_of_installs, **query)
            page = await self._ask(in_core, "GET", "/v1/installs", InstallList, **query)
            yield page
            if not page.cursor:
                return
            query["cursor"] = page.cursor

    async def revoke(self, user_id: str, install_id: str) -> int:
        """Sign an install out. Returns how many of its calls were cancelled."""
        install = checked_text(str, user_id=user_id, install_id=install_id)
        return await self._retrying(self._transport.revoke, *install)

    async def erase_user(self, user_id: str) -> Erasure:
        """Erase all that is stored about a user, and void their tokens."""
        (user_id,) = checked_text(str, user_id=user_id)
        return await self._retrying(self._transport.erase_user, user_id, may_wait=False)

    async def grants(self, user_id: str, install_id: str | None = None) -> list[Grant]:
        whose = checked_text(str, user_id=user_id) + checked_text(str | None, install_id=install_id)
        return await self._retrying(self._transport.grants, *whose)

    async def withdraw_grants(
        self, user_id: str, install_id: str | None = None, *, tool: str | None = None
    ) -> list[Grant]:
        """Withdraw a user's grants, or those of one install or tool, and return them."""
        (user_id,) = checked_text(str, user_id=user_id)
        which = checked_text(str | None, install_id=install_id, tool=tool)
        return await self._retrying(self._transport.withdraw_grants, user_id, *which)

    async def token(self, user_id: str, install_id: str, *, ttl: float | None = None) -> str:
        """A token for a device. Needs a backend's URL, because Redis holds no secret."""
        install = checked_text(str, user_id=user_id, install_id=install_id)
        (ttl,) = checked(Seconds | None, ttl=ttl)
        return await self._retrying(self._transport.token, *install, ttl)

    async def publish(self, event: Mapping[str, Any] | bytes) -> Published:
        """Put one event on the bus. Tried once: without an `id`, a repeat is a second call."""
        try:
            data = event if isinstance(event, bytes) else exact_json(as_dict(event))
        except (TypeError, ValueError, RecursionError) as error:
            raise Refused("bad_request", f"`event` is not JSON: {error}") from None
        with _faults_as_refusals():
            return await self._transport.publish(data)

    async def dead_letters(
        self, *, cursor: str | None = None, limit: int = _PAGE
    ) -> DeadLetterPage:
        """A page of the entries that the bus refused, newest first."""
        return await self._retrying(self._transport.dead_letters, *_paging(cursor, limit))

    async def replay(self, letter_id: str) -> Published:
        """Put a dead letter's event back on the bus. Tried once, as `publish` is."""
        with _faults_as_refusals():
            return await self._transport.replay(*checked_text(str, letter_id=letter_id))

    async def feed_position(self) -> str:
        """The id to pass to `feed` for everything that happens from now on."""
        return await self._retrying(self._transport.feed_position)

    async def feed(self, after: str | None = None) -> AsyncGenerator[FeedEvent, None]:
        """Life-cycle events after an event's id, or from now. It resumes through outages."""
        after = checked_text(str | None, after=after)[0] or await self.feed_position()
        while True:
            try:
                with _faults_as_refusals():
                    async with contextlib.aclosing(self._transport.feed(after)) as events:
                        async for event in events:
                            after = event.id
                            yield event
            except Refused as refusal:
                if refusal.code != "unavailable":
                    raise
            await asyncio.sleep(0.1)
            await self.feed_position()  # waits for the outage to end, or gives up


@contextlib.contextmanager
def _faults_as_refusals() -> Iterator[None]:
    """On a Redis URL toolbridge's own code runs here, and fails as it would in a backend."""
    try:
        yield
    except (Refused, SetupError):
        raise
    except Exception as error:
        raise internal_error(error, "bridge_failed") from error


def _paging(cursor: object, limit: object) -> list[Any]:
    limit = _PAGE if limit in (None, "") else limit
    return checked_text(str | None, cursor=cursor or None) + checked(int, limit=limit)


def _request(
    tool: str, arguments: Arguments, user_id: str, options: CallOptions, traceparent: str | None
) -> tuple[CallRequest, float | None]:
    """Build a call's request.

    Also gives the time when its idempotency key was generated, if it was.
    """
    raw = raw_arguments(arguments)
    if "input_files" in options:
        options["input_files"] = file_ids(options["input_files"] or ())
    metadata = options.pop("metadata", None)
    request = CallRequest(
        user_id=user_id,
        tool=tool,
        arguments=raw,
        traceparent=traceparent,
        **options,  # type: ignore[arg-type]
    )
    if metadata is not None:
        request.metadata = raw_json("metadata", metadata)
    # The first release took these on a Redis URL.
    request.mode, request.if_offline = request.mode or None, request.if_offline or "wait"
    if isinstance(request.timeout, Decimal) or isinstance(request.pickup_timeout, Decimal):
        request.timeout, request.pickup_timeout = checked(
            float | None, timeout=request.timeout, pickup_timeout=request.pickup_timeout
        )
    if request.idempotency_key:
        return request, None
    request.idempotency_key = os.urandom(16).hex()
    return request, time()
