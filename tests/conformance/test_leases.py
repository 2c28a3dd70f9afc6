"""What a lease's end does. The tools here have leases short enough to lapse at once."""

import asyncio

from tests.conformance.support import ending, final, verdict
from tests.support.processes import PATIENCE


async def requeued(bridge, call):
    call = await bridge.get(call.id)
    while call.state == "running":
        call = await bridge.get(call.id, wait=PATIENCE, after=call.revision)
    return call


async def test_an_idempotent_call_is_offered_again_three_times_in_all(bridge, submit, phone):
    call = await submit("flaky_sensor")
    for attempt in 1, 2:
        claim = {"call_id": call.id, "claim_id": await phone.claim(call.id)}
        await phone.frame(
            lambda frame, n=attempt: (
                (frame["call"]["state"], frame["call"]["attempt"]) == ("queued", n)
            )
        )
        assert verdict(await phone.ask("result", **claim)) == "not_claimed"
        assert verdict(await phone.ask("claim", **claim)) == "not_claimed"
    await phone.claim(call.id)
    failed = await final(bridge, call)
    assert (*ending(failed), failed.attempt) == ("failed", "interrupted", 3)


async def test_any_other_call_waits_for_its_device(bridge, submit, phone):
    payment, witness = await submit("pay"), await submit("flaky_sensor")
    claim_id = await phone.claim(payment.id)
    await phone.claim(witness.id)
    await requeued(bridge, witness)
    assert verdict(await phone.ask("claim", call_id=payment.id, claim_id="c")) == "already_claimed"
    assert verdict(await phone.ask("result", call_id=payment.id, claim_id=claim_id)) == "ok"


async def test_progress_renews_a_lease(bridge, submit, device):
    phone = await device("phone", [{"name": "slow", "idempotent": True, "lease": 3}])
    busy, silent = await submit("slow"), await submit("slow")
    claim = {"call_id": busy.id, "claim_id": await phone.claim(busy.id)}
    await phone.claim(silent.id)
    lapsing = asyncio.create_task(requeued(bridge, silent))
    while not (await asyncio.wait([lapsing], timeout=0.05))[0]:
        assert (await phone.ask("progress", **claim))["lease_ms"] == 3000
    assert lapsing.result().state == "queued"
    assert verdict(await phone.ask("result", **claim)) == "ok"
