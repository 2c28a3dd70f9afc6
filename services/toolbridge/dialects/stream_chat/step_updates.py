"""Brings a message's steps up to date, claiming each call as its step is added."""

from collections.abc import Sequence

from msgspec.structs import replace

from toolbridge.dialects.stream_chat.attachments import MAX_ATTACHMENTS, MAX_BYTES, Attachments
from toolbridge.dialects.stream_chat.delivery import Delivery
from toolbridge.dialects.stream_chat.steps import step_of


async def update_steps(
    attachments: Attachments, deliveries: Sequence[Delivery], announcement: int
) -> None:
    """A call for which there is no room stays unclaimed until another step ends."""
    calls = {each.call.id: each.call for each in deliveries}
    for step in attachments.steps.values():
        if step.id in calls:  # whoever runs it in the end
            attachments.put(step_of(calls[step.id], announcement))
        elif not step.is_final:
            attachments.put(replace(step, status="failed", summary="No longer on record."))

    # A claimed step may have been seen though its update was not confirmed, so it goes first.
    for each in sorted(deliveries, key=lambda each: each.is_unclaimed):
        if each.way != "step":
            continue
        if each.is_unclaimed and not (
            each.call.id in attachments.steps or await _finds_room(each, attachments)
        ):
            continue
        if each.call.state == "queued" and each.install_id:
            await each.claim()
        attachments.put(step_of(each.call, announcement))


async def _finds_room(delivery: Delivery, attachments: Attachments) -> bool:
    """Fails a call that will never fit. Its step then says so, and that does fit."""
    step = replace(step_of(delivery.call), target_client_id=delivery.install_id)
    if attachments.has_room_for(step, once_others_end=True):
        return attachments.has_room_for(step)
    await delivery.fail(
        "too_large",
        f"The arguments ({len(delivery.call.raw_arguments or b'')} bytes) do not fit on the "
        f"message: Stream Chat takes {MAX_ATTACHMENTS} attachments and {MAX_BYTES} bytes in all.",
    )
    return True
