"""Claims calls on behalf of other products' clients, whose protocols have no claims."""

from dataclasses import dataclass
from hashlib import blake2b

from msgspec import Raw

from toolbridge.core.calls.claims import claim_call, decide_on_call
from toolbridge.core.calls.results import accept_result
from toolbridge.core.hub import Hub
from toolbridge.dialects.cut_text import CUT_OUTPUT, was_cut
from toolbridge.ledger.calls.device_side import ClaimOptions
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.frames import Decision, ReportedError, Result
from toolbridge.protocol.payloads import NULL, encode
from toolbridge.protocol.states import State


@dataclass(frozen=True)
class Claimant:
    """Claims, answers and consents to calls for one install's clients of one dialect.

    A claim's id follows from the call, the install and the dialect, so any backend can later repeat
    the claim or settle the call without having stored anything, and no other dialect can.
    """

    hub: Hub
    device: Device
    dialect: str

    async def claim(
        self,
        call_id: str,
        *,
        asks_person: bool = False,
        dialect_statuses: dict[State, str] | None = None,
    ) -> None:
        """Claim a call until its deadline, just before it is passed on.

        It succeeds again while the call runs, so success does not prove that no client has seen
        the call: `hand_over` does. Otherwise it is refused as a device's own claim would be.
        """
        self.hub.limits.check_ids(call_id=call_id)
        options = ClaimOptions(
            holds=True, asks_person=asks_person, dialect_statuses=dialect_statuses
        )
        await claim_call(self.hub.calls, self.device, call_id, self._claim_id(call_id), options)

    async def settle(
        self,
        call_id: str,
        *,
        output: Raw = NULL,
        error: ReportedError | None = None,
        summary: str | None = None,
        attachments: tuple[Attachment, ...] = (),
    ) -> bool:
        """End a claimed call. Returns whether it was answered already."""
        if was_cut(output):
            output, error = NULL, error or CUT_OUTPUT
        result = Result(
            call_id=call_id,
            claim_id=self._claim_id(call_id),
            output=output,
            error=error,
            summary=summary,
            attachments=attachments,
        )
        return await accept_result(self.hub.calls, self.device, result)

    async def decide(self, call_id: str, decision: Decision, reason: str | None = None) -> bool:
        """Store the person's answer to a consent prompt. Returns whether there was one already."""
        return await decide_on_call(self.hub.calls, self.device, call_id, decision, reason)

    def _claim_id(self, call_id: str) -> str:
        digest = blake2b(encode((call_id, self.device.install_id)), digest_size=12)
        return f"{self.dialect}-{digest.hexdigest()}"
