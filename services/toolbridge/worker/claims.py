"""The device's side of a claim: getting it, keeping it, and handing in its result."""

import asyncio
import contextlib
import itertools
from collections.abc import Awaitable

from toolbridge.protocol import frames
from toolbridge.protocol.calls import Progress
from toolbridge.protocol.frames import Ok, RefusedFrame, Reply, Result
from toolbridge.protocol.limits import KIB, SMALL_FRAME_BYTES
from toolbridge.runtime.log import log
from toolbridge.worker import clocks
from toolbridge.worker.chunks import ChunkSender
from toolbridge.worker.connection import Connection, pause
from toolbridge.worker.early_claims import EarlyClaim
from toolbridge.worker.journal.entries import Journal
from toolbridge.worker.journal.records import Entry, ResultWithFiles
from toolbridge.worker.results import failure, interruption, size_of, too_large
from toolbridge.worker.uploads import upload_files

# Refusals that say where the call stands. Any other is about the frame, or about this connection.
CALL_MOVED_ON = ("already_claimed", "call_ended", "consent_required", "not_claimed", "unknown_call")
RENEWALS_PER_LEASE = 3
_LARGE_RESULT_BYTES = 32 * KIB  # on a slow link, a few of these take longer than a lease
_LONGEST_PAUSE_BETWEEN_UPLOADS = 2.0


class Claim:
    """One entry of the journal, and the frames that are sent under it."""

    __slots__ = (
        "_connection",
        "_journal",
        "_reports",
        "chunks",
        "entry",
        "is_held",
        "lease",
        "newer",
        "take_up_by",
    )

    def __init__(self, entry: Entry, connection: Connection, journal: Journal) -> None:
        self.entry = entry
        self.chunks: ChunkSender | None = None  # of a generator tool that ran here
        self.lease = 0.0  # seconds
        self.is_held = False
        self.take_up_by = float("inf")  # when an early claim needs its first frame
        self.newer: EarlyClaim | None = None  # made for this connection while this one was in use
        self._connection = connection
        self._journal = journal
        self._reports: asyncio.Queue[Progress] | None = None  # while files are uploaded

    async def acquire(self, replaces: str | None, early: EarlyClaim | None) -> RefusedFrame | None:
        """Get the right to start the tool at once, or the reason why not."""
        entry = self.entry
        if early and early.may_start_at_once():
            self.is_held, self.lease, self.take_up_by = True, early.lease, early.take_up_by
            return None
        while True:
            asked = clocks.now()
            frame = frames.Claim(call_id=entry.call_id, claim_id=entry.claim_id, replaces=replaces)
            reply = await self._connection.ask(frame, entry.expires_at)
            if not isinstance(reply, Ok):
                self.is_held = entry.started = False
                return reply
            self.is_held, self.lease = True, (reply.lease_ms or 0) / 1000
            if not (entry.started or entry.call):  # see `note_if_unanswered`
                entry.started = True
                await self._save()
            # An `ok` that was held up may be for a call that has ended or moved on since.
            if clocks.is_within(self.lease, asked):
                return None

    def note_if_unanswered(self) -> None:
        """Journal that the tool has not started, so that a crash leaves the call free to be run."""
        entry = self.entry
        if entry.started and entry.owner and not (self.is_held or entry.was_settled):
            entry.started = False
            self._journal.update(entry)

    async def renew(self, progress: Progress) -> str | None:
        """Renew the lease. Returns the refusal's code if the claim is lost."""
        frame = frames.ReportProgress(
            call_id=self.entry.call_id,
            claim_id=self.entry.claim_id,
            message=progress.message,
            fraction=progress.fraction,
        )
        refusal = await self._ask_for_lease(frame)
        return await self._regain() if refusal == "not_claimed" else refusal

    def renew_if_uploading(self, message: str | None = None) -> None:
        """Renew at once, and so give up the upload of a result's files if the claim is lost."""
        if self._reports and self._reports.empty():
            self._reports.put_nowait(Progress(message))

    async def resume(self) -> None:
        """Finish a claim found in the journal, without running its tool."""
        entry = self.entry
        if entry.result:
            await self.send(entry.result)
            return
        # Asked first, because on a call that has ended a result would read as a late success.
        if entry.started:
            is_held = not await self._claim_again()
        else:  # unless the claim had arrived, the call is still free to be run
            probe = frames.ReportProgress(call_id=entry.call_id, claim_id=entry.claim_id)
            is_held = isinstance(await self._connection.ask(probe, entry.expires_at), Ok)
        if is_held:
            await self.send(interruption(entry.call_id))

    async def send(self, result: Result) -> None:
        """Send a result until the ledger has answered."""
        if type(result) is ResultWithFiles and result.uploads:
            uploaded = await upload_files(
                self.entry,
                result,
                self._connection,
                keep_lease=self._keep_lease,
                save=self._save,
                on_held_up=self.renew_if_uploading,
            )
            if not uploaded:
                return
            result = uploaded
        while True:
            result.claim_id = self.entry.claim_id
            if (size := size_of(result)) > _LARGE_RESULT_BYTES:
                result, reply = await self._upload(result)
            elif size > SMALL_FRAME_BYTES:  # many at once are as slow as a large one
                reply = await self._renewing(self._connection.ask(result, self.entry.expires_at))
            else:
                reply = await self._connection.ask(result, self.entry.expires_at)
            if isinstance(reply, Ok):
                return
            if reply.code == "not_claimed" and not await self._regain():
                continue
            if reply.code == "bad_request" and result.chunk_count:
                result = await self._after_missing_chunks(result, reply)
                continue
            if result.error or reply.code in (*CALL_MOVED_ON, "internal", "wrong_install"):
                log.warning("result not taken", call_id=result.call_id, code=reply.code)
                return
            # Refused on the way, the call would be left with no result at all.
            result = _failure_for(result.call_id, reply)

    async def _after_missing_chunks(self, result: Result, refusal: RefusedFrame) -> Result:
        """Send the chunks again. If they are gone, a success must not pass for a whole one."""
        if self.chunks and self.chunks.start_over():
            await self.chunks.flush()  # if that is refused, so is the result
            return result
        result.chunk_count = None
        message = f"The tool ran, but its chunks were lost. {refusal.message}"
        return result if result.error else failure(result.call_id, "interrupted", message)

    async def _upload(self, result: Result) -> tuple[Result, Reply]:
        """Send a large result under a lease that lasts. Gives what was sent, and the reply."""
        connection, size = self._connection, size_of(result)
        for failures in itertools.count():
            # This tells a new connection of the claim, which a backend renews during the upload.
            await self.renew(Progress())
            if size > connection.limits.max_result_bytes:
                await connection.refresh_limits()
            if size > connection.limits.max_result_bytes:
                result = too_large(result.call_id, size, connection.limits)
                break
            result.claim_id = self.entry.claim_id
            reply = await self._renewing(connection.ask_once(result))
            if _code_of(reply) == "internal":
                break
            if _code_of(reply) not in ("unavailable", "rate_limited", "unauthorized"):
                return result, reply
            await asyncio.sleep(pause(failures, _LONGEST_PAUSE_BETWEEN_UPLOADS))
        result.claim_id = self.entry.claim_id
        return result, await connection.ask(result, self.entry.expires_at)

    async def _renewing(self, upload: Awaitable[Reply]) -> Reply:
        if self._connection.is_one_stream:  # renewals would wait behind it, so the backend renews
            return await upload
        keeper = asyncio.create_task(self._renew_beside_upload())
        try:
            return await upload
        finally:
            keeper.cancel()

    async def _renew_beside_upload(self) -> None:
        frame = frames.ReportProgress(call_id=self.entry.call_id, claim_id=self.entry.claim_id)
        while self.lease:
            await asyncio.sleep(self.lease / RENEWALS_PER_LEASE)
            if await self._ask_for_lease(frame):
                return

    async def _keep_lease(self) -> str:
        """Returns only when the claim is lost, with the code of the refusal."""
        self._reports, progress = asyncio.Queue(), Progress()
        while not (refusal := await self.renew(progress)):
            progress = Progress()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.lease / RENEWALS_PER_LEASE):
                    progress = await self._reports.get()
        return refusal

    async def _claim_again(self) -> str | None:
        frame = frames.Claim(call_id=self.entry.call_id, claim_id=self.entry.claim_id)
        return await self._ask_for_lease(frame)

    async def _ask_for_lease(self, frame: frames.Claim | frames.ReportProgress) -> str | None:
        reply = await self._connection.ask(frame, self.entry.expires_at)
        if isinstance(reply, Ok):
            self.lease = (reply.lease_ms or 0) / 1000
        return _code_of(reply)

    async def _regain(self) -> str | None:
        """Redis forgot the claim, or it lapsed. Claim again, so that the work is not done twice."""
        refusal = await self._claim_again()
        if refusal == "not_claimed" and not self.newer:
            refusal = await self._change_to(self._journal.new_claim_id())
        if refusal in ("not_claimed", "already_claimed") and self.newer:
            newer, self.newer = self.newer, None
            refusal = await self._change_to(newer.claim_id)
            if refusal == "not_claimed":  # that one is void too
                return await self._regain()
        return refusal

    async def _change_to(self, claim_id: str) -> str | None:
        self.entry.claim_id = claim_id
        await self._save()
        return await self._claim_again()

    async def _save(self) -> None:
        if self.entry.owner:
            self._journal.update(self.entry)
            await self._journal.written()


def _code_of(reply: Reply) -> str | None:
    return None if isinstance(reply, Ok) else reply.code


def _failure_for(call_id: str, refusal: RefusedFrame) -> Result:
    if refusal.code == "too_large":
        return failure(call_id, "too_large", refusal.message)
    if refusal.code == "bad_request":
        return failure(call_id, "invalid_output", refusal.message)
    message = f"The tool ran, but its result was refused as {refusal.code}: {refusal.message}"
    return failure(call_id, "tool_error", message)
