"""While a call runs: modes, progress, leases, cancellation, late results, attachments, the feed."""

import asyncio
import base64
import contextlib
import os

import pytest

from tests.conformance.support import ending, final, verdict
from tests.support.processes import PATIENCE


async def test_a_blocking_call_waits_for_its_result(bridge, phone, user):
    calling = asyncio.create_task(bridge.call("echo", user_id=user))
    await phone.answer((await phone.call())["id"], output=1)
    assert (await calling).output == 1


@pytest.mark.parametrize(("mode", "kept"), [("async", 1), ("notify", None)])
async def test_other_modes_return_at_once_and_notify_drops_its_output(
    bridge, phone, user, mode, kept
):
    call = await bridge.call("echo", user_id=user, mode=mode)
    assert (call.state, (await phone.call())["mode"]) == ("queued", mode)
    await phone.answer(call.id, output=1)
    done = await final(bridge, call)
    assert (done.state, done.output) == ("completed", kept)


async def test_if_offline_fail_ends_the_call_only_for_an_offline_install(submit, device):
    assert ending(await submit("echo", if_offline="fail")) == ("failed", "offline")
    await device()
    assert (await submit("echo", if_offline="fail")).state == "queued"


async def test_pickup_timeout_ends_a_call_that_nobody_claims(bridge, submit):
    call = await submit("echo", pickup_timeout=0.05, timeout=3600)
    assert ending(await final(bridge, call)) == ("expired", "not_picked_up")


async def test_pickup_timeout_does_not_hurry_a_person_who_is_being_asked(bridge, submit, phone):
    call = await submit("locate", pickup_timeout=0.05)
    await final(bridge, await submit("echo", pickup_timeout=0.05))
    assert (await bridge.get(call.id)).state == "awaiting_consent"


async def test_progress_is_visible_on_the_call(bridge, submit, phone):
    call = await submit("echo")
    claim_id = await phone.claim(call.id)
    revision = (await bridge.get(call.id)).revision
    watching = asyncio.create_task(bridge.get(call.id, wait=PATIENCE, after=revision))
    await phone.ask("progress", call_id=call.id, claim_id=claim_id, message="Half", fraction=0.5)
    progress = (await watching).progress
    assert (progress.message, progress.fraction) == ("Half", 0.5)


async def test_a_tools_error_fails_the_call_with_its_message(bridge, submit, phone):
    call = await submit("echo")
    await phone.answer(call.id, error={"message": "No GPS.", "code": "cancelled"})
    failed = await final(bridge, call)
    assert (*ending(failed), failed.error.message) == ("failed", "tool_error", "No GPS.")


async def test_an_idempotent_claim_can_be_replaced_and_no_other(bridge, submit, phone):
    for tool, expected, attempts in ("read_sensor", "ok", 2), ("echo", "already_claimed", 1):
        call = await submit(tool)
        old = await phone.claim(call.id)
        reply = await phone.ask("claim", call_id=call.id, claim_id="new", replaces=old)
        assert (verdict(reply), (await bridge.get(call.id)).attempt) == (expected, attempts)


async def test_cancelling_reaches_the_running_device(bridge, submit, phone):
    call = await submit("echo")
    await phone.call(call.id)
    claim_id = await phone.claim(call.id)
    await bridge.cancel(call.id)
    await phone.call(call.id, "cancelled")
    assert verdict(await phone.ask("progress", call_id=call.id, claim_id=claim_id)) == "call_ended"


async def test_expiry_reaches_the_device_and_a_late_result_is_refused_but_noted(
    bridge, submit, phone
):
    # A busy machine can miss a short deadline before it claims, so try longer ones.
    for timeout in 0.3, 3, 30:
        call = await submit("echo", timeout=timeout)
        if verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "ok":
            break
    await phone.call(call.id, "expired")
    assert not (await bridge.get(call.id)).late_result
    late = await phone.ask("result", call_id=call.id, claim_id="c", output="done")
    assert verdict(late) == "call_ended"
    noted = await bridge.get(call.id)
    assert ending(noted) == ("expired", "no_result")
    assert (noted.late_result, noted.may_have_run, noted.output) == (True, True, None)


async def test_attachments_travel_whole(bridge, submit, phone):
    image = os.urandom(1_000_000)
    call = await submit("echo")
    attachment = {"mime_type": "image/png", "data": base64.b64encode(image).decode()}
    await phone.answer(call.id, attachments=[attachment])
    [received] = (await final(bridge, call)).attachments
    assert (received.mime_type, received.data) == ("image/png", image)


async def test_other_tabs_never_see_the_output(submit, device, phone):
    other_tab = await device()
    call = await submit("echo")
    await other_tab.call(call.id)
    await phone.answer(call.id, output="private")
    assert "private" not in str(await other_tab.call(call.id, "completed"))


async def test_the_feed_tells_a_calls_life_in_order_and_resumes(bridge, submit, phone):
    async def events_after(position):
        events = []
        async with contextlib.aclosing(bridge.feed(position)) as feed:
            async for event in feed:
                events += [event] if event.call and event.call.id == call.id else []
                if events and events[-1].call.is_final:
                    return events
        raise AssertionError("the feed ended")

    start = await bridge.feed_position()
    call = await submit("locate", {"where": "private"})
    await phone.ask("consent", call_id=call.id, decision="allow_once")
    await phone.answer(call.id, output="private")
    events = await events_after(start)
    states = ["awaiting_consent", "queued", "running", "completed"]
    assert [event.type for event in events] == [f"call.{state}" for state in states]
    assert all((event.call.arguments, event.call.output) == ({}, None) for event in events)
    assert await events_after(events[1].id) == events[2:]


async def test_a_stale_feed_position_gets_reset(bridge):
    async with contextlib.aclosing(bridge.feed("1-1")) as feed:
        assert (await anext(feed)).type == "reset"
