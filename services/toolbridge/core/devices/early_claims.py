"""Claims idempotent calls for a connection that is `ready`, which saves it a round trip."""

import os
from collections.abc import Callable

from msgspec.structs import replace

from toolbridge.core.calls.claims import claim_call
from toolbridge.core.devices.delivery import Delivery
from toolbridge.core.hub import Hub
from toolbridge.ledger.calls.device_side import ClaimOptions, EarlyClaim
from toolbridge.ledger.calls.record import as_datetime
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call
from toolbridge.protocol.errors import Refused
from toolbridge.protocol.frames import BackendFrame, CallFrame, GrantFrame
from toolbridge.protocol.limits import KIB

_EARLY = ClaimOptions(is_early=True)
# A larger call might not reach a device on a slow link in the time that it has to take it up.
_MAX_ARGUMENTS_BYTES = 32 * KIB
# Grants that are being made are not on the link yet, so nothing else holds a burst of them back.
_MAX_BYTES_GRANTING = 128 * KIB


class EarlyClaims:
    __slots__ = ("_bytes_granting", "_delivery", "_device", "_hub", "_send", "slots")

    def __init__(
        self,
        hub: Hub,
        device: Device,
        delivery: Delivery,
        send: Callable[[BackendFrame], None],
        slots: int,
    ) -> None:
        self._hub = hub
        self._device = device
        self._delivery = delivery
        self._send = send
        self._bytes_granting = 0
        self.slots = slots

    def takes(self, call: Call) -> bool:
        """Whether a grant is on its way in place of the `call` frame."""
        held = self._delivery.held
        if not (call.idempotent and call.state == "queued" and len(held) < self.slots):
            return False
        # A grant that a cut keeps from being taken up would leave an open form without its lease.
        if call.page_id:
            return False
        size = len(call.raw_arguments or b"")
        if size > _MAX_ARGUMENTS_BYTES or self._bytes_granting > _MAX_BYTES_GRANTING:
            return False
        held[call.id] = ""
        self._bytes_granting += size
        self._hub.sessions.spawn(self._grant(call, size))
        return True

    async def _grant(self, call: Call, size: int) -> None:
        delivery, claim_id = self._delivery, os.urandom(12).hex()
        try:
            claim = await claim_call(self._hub.calls, self._device, call.id, claim_id, _EARLY)
        except Refused:
            if delivery.known.get(call.id) == call.revision:
                self._send(CallFrame(call=call))
            delivery.held.pop(call.id, None)
            return
        finally:
            self._bytes_granting -= size
        assert isinstance(claim, EarlyClaim)
        status = claim.status
        if call.id not in delivery.held or delivery.known.get(call.id, 0) > status.revision:
            return  # it has ended or moved on meanwhile
        delivery.known[call.id] = status.revision
        granted = replace(
            call,
            state=status.state,
            revision=status.revision,
            install_id=status.install_id,
            attempt=status.attempt,
            may_have_run=True,
            started_at=as_datetime(status.started_at),
        )
        self._send(GrantFrame(call=granted, claim_id=claim_id, lease_ms=claim.lease_ms))
