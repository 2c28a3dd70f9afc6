"""The device's side of a claim: getting it, keeping it, and handing in its result."""

from time import monotonic, time

import msgspec

from toolbridge.protocol import frames
from toolbridge.protocol.calls import Progress
from toolbridge.protocol.errors import RefusalCode
from toolbridge.protocol.frames import Ok, Reply, Result
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.log import log
from toolbridge.worker.connection import Connection
from toolbridge.worker.journal.entries import Entry, Journal, new_claim_id
from toolbridge.worker.results import failure, interruption

# The monotonic clock stands still while a machine sleeps. A gap this wide shows that it did.
_SLEPT_SECONDS = 1.0


def refusal_of(reply: Reply) -> RefusalCode | None:
    return None if isinstance(reply, Ok) else reply.code


class Claim:
    """One entry of the journal, and the frames that are sent under it."""

    __slots__ = ("_connection", "_is_presumed", "_journal", "entry", "lease")

    def __init__(self, entry: Entry, connection: Connection, journal: Journal) -> None:
        self.entry = entry
        self.lease = 0.0  # seconds
        self._connection = connection
        self._journal = journal
        self._is_presumed = False  # the journal says "started" ahead of the ledger's answer

    async def acquire(self, replaces: str | None) -> RefusalCode | None:
        """Get the right to start the tool at once, or the reason why not."""
        entry = self.entry
        self._is_presumed = entry.guard is not None
        while True:
            asked_at, asked_on_the_wall = monotonic(), time()
            refusal = await self._ask(replaces)
            is_in_journal, self._is_presumed = self._is_presumed or entry.started, False
            entry.started = entry.guard is not None and not refusal
            if refusal:
                return refusal
            if entry.started and not is_in_journal:
                await self._journal.update(entry)
            # An `ok` that was held up may be for a call that has ended or moved on since.
            took = monotonic() - asked_at
            if took <= self.lease and time() - asked_on_the_wall - took < _SLEPT_SECONDS:
                return None

    def note_if_unanswered(self) -> None:
        """Journal that the tool has not started, so that a crash leaves the call free to be run."""
        if self._is_presumed:
            self._is_presumed = False
            self._journal.update(self.entry)

    async def renew(self, progress: Progress) -> RefusalCode | None:
        frame = frames.ReportProgress(
            call_id=self.entry.call_id,
            claim_id=self.entry.claim_id,
            message=progress.message,
            fraction=progress.fraction,
        )
        refusal = refusal_of(await self._connection.ask(frame))
        return await self._regain() if refusal == "not_claimed" else refusal

    async def hand_in(self, result: Result) -> None:
        """Save the result, then send it until the ledger has answered."""
        self.entry.result = encode(result)
        await self._journal.update(self.entry)
        await self._send(result)

    async def resume(self) -> None:
        """Finish a claim found in the journal, without running its tool."""
        entry = self.entry
        if entry.result:
            await self._send(msgspec.json.decode(entry.result, type=Result))
            return
        # Asked first, because on a call that has ended a result would read as a late success.
        if entry.started:
            is_held = not await self._ask()
        else:  # unless the claim had arrived, the call is still free to be run
            probe = frames.ReportProgress(call_id=entry.call_id, claim_id=entry.claim_id)
            is_held = isinstance(await self._connection.ask(probe), Ok)
        if is_held:
            await self._send(interruption(entry.call_id))

    async def _ask(self, replaces: str | None = None) -> RefusalCode | None:
        entry = self.entry
        frame = frames.Claim(call_id=entry.call_id, claim_id=entry.claim_id, replaces=replaces)
        reply = await self._connection.ask(frame)
        if not isinstance(reply, Ok):
            return reply.code
        self.lease = (reply.lease_ms or 0) / 1000
        return None

    async def _regain(self) -> RefusalCode | None:
        """Redis forgot the claim, or it lapsed. Claim again, so that the work is not done twice."""
        refusal = await self._ask()
        if refusal == "not_claimed":
            self.entry.claim_id = new_claim_id()
            await self._journal.update(self.entry)
            refusal = await self._ask()
        return refusal

    async def _send(self, result: Result) -> None:
        while True:
            result.claim_id = self.entry.claim_id
            reply = await self._connection.ask(result)
            if isinstance(reply, Ok):
                return
            if reply.code == "not_claimed" and not await self._regain():
                continue
            if reply.code in ("too_large", "bad_request") and not result.error:
                # Refused on the way, the call would be left with no result at all.
                result = failure(
                    result.call_id,
                    "too_large" if reply.code == "too_large" else "invalid_output",
                    reply.message,
                )
                continue
            log.info("result not taken", call_id=result.call_id, code=reply.code)
            return
