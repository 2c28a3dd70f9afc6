"""Claims and consent decisions, for a device or on behalf of a dialect's client."""

from msgspec.structs import replace

from toolbridge.core.calls.grant_arguments import grant_arguments
from toolbridge.core.calls.service import Calls
from toolbridge.core.tools.toolbox import Offer
from toolbridge.ledger.calls import device_side, of_install
from toolbridge.ledger.calls.agent_side import fill_in
from toolbridge.ledger.calls.device_side import ClaimOptions, EarlyClaim, ToolChanged
from toolbridge.ledger.installs.declarations import read_definition
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.calls import Call
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.limits import clip


async def claim_call(
    calls: Calls, device: Device, call_id: str, claim_id: str, options: ClaimOptions | None = None
) -> int | EarlyClaim:
    """Claim a call. Returns the lease in milliseconds, with further details for an early claim."""
    while True:
        answer = await device_side.claim(calls.store, device, call_id, claim_id, options)
        if not isinstance(answer, ToolChanged):
            return answer
        options = await _checked_again(calls, answer, options or ClaimOptions())


async def _checked_again(calls: Calls, changed: ToolChanged, options: ClaimOptions) -> ClaimOptions:
    """Recheck the arguments: the catalog or the device's schema changed after admission."""
    call = await fill_in(calls.store, changed.call, without_output=True)
    listed = calls.current.toolbox.catalog.get(call.tool)
    misfit = None
    if listed:
        misfit = await _misfit(call, listed)
    elif changed.definition:
        misfit = await _misfit(call, Offer(read_definition(changed.definition)))
    elif changed.definition is not None:
        misfit = f"The device's declaration of {call.tool} was not taken."
    return replace(
        options,
        checked=changed.basis,
        catalog_consent=listed.rules.catalog_consent if listed else None,
        misfit=misfit,
        misfit_everywhere=listed is not None,
    )


async def _misfit(call: Call, offer: Offer) -> str | None:
    # The message goes to the feed, so it may not quote the arguments.
    arguments = bytes(call.raw_arguments or b"{}")
    problem, _ = await offer.parameters.check(arguments, call.user_id, "audit")
    if problem:
        return clip(f"The arguments do not fit {call.tool} as this device now has it: {problem}.")
    if call.idempotent and not offer.tool.idempotent:
        return f"The call may be run again, but {call.tool} is not idempotent on this device."
    return None


async def decide_on_call(
    calls: Calls, device: Device, call_id: str, decision: Decision, reason: str | None
) -> bool:
    """Store the person's answer to a consent prompt. Returns whether there was one already."""
    calls.current.limits.check_ids(call_id=call_id)
    reason = clip(reason) if reason else None
    call = decision == "allow_always" and await calls.get_if_kept(call_id, without_output=True)
    # The script refuses a call that is unknown or another user's.
    arguments = await grant_arguments(call) if call and call.user_id == device.user_id else None
    is_repeat = await device_side.decide(calls.store, device, call_id, decision, reason, arguments)
    # A grant closes the prompts of other calls. Also after a repeat, in case that was cut short.
    if decision == "allow_always":
        await of_install.review_all(calls.store, device)
    return is_repeat
