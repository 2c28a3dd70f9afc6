"""Claims for other products' clients, which make none themselves.

The claim's id follows from the call and the install, so any backend can later repeat the claim or
settle the call without having stored anything. Its lease lasts until the call's deadline.
"""

from hashlib import blake2b

from msgspec import Raw

from toolbridge.core.hub import Hub
from toolbridge.core.results import accept_result
from toolbridge.ledger import devices
from toolbridge.ledger.devices import ClaimItem, Device
from toolbridge.protocol.calls import Attachment
from toolbridge.protocol.frames import ReportedError, Result
from toolbridge.protocol.payloads import NULL, encode
from toolbridge.protocol.states import State


def claim_id_of(call_id: str, install_id: str) -> str:
    return "held-" + blake2b(encode((call_id, install_id)), digest_size=12).hexdigest()


async def claim_for_client(
    hub: Hub,
    device: Device,
    call_id: str,
    *,
    asks_person: bool = False,
    dialect_statuses: dict[State, str] | None = None,
) -> float:
    """Claim a call just before it is handed over. Returns the seconds left until its deadline.

    It succeeds again for the same install while the call runs, so success does not prove that
    the client has not seen the call. Otherwise it is refused as a device's own claim would be.
    """
    hub.limits.check_ids(call_id=call_id)
    item = ClaimItem(
        device=device,
        call_id=call_id,
        claim_id=claim_id_of(call_id, device.install_id),
        holds=True,
        asks_person=asks_person,
        dialect_statuses=dialect_statuses,
    )
    return await devices.claim(hub.store, item) / 1000


async def settle_for_client(
    hub: Hub,
    device: Device,
    call_id: str,
    *,
    output: Raw = NULL,
    error: ReportedError | None = None,
    summary: str | None = None,
    attachments: tuple[Attachment, ...] = (),
) -> bool:
    """End a call that `claim_for_client` claimed. Returns whether it was answered already."""
    result = Result(
        call_id=call_id,
        claim_id=claim_id_of(call_id, device.install_id),
        output=output,
        error=error,
        summary=summary,
        attachments=attachments,
    )
    return await accept_result(hub, device, result)
