"""One sender's burst is let in bit by bit, and nobody else waits for it."""

import asyncio

from tests.support.devices import socket_device
from toolbridge.protocol.limits import MIB
from toolbridge.web.pacing import Pacer


def started(turns):
    return [turn.done() for turn in turns]


async def test_a_burst_starts_one_by_one_and_another_sender_starts_at_once():
    pacer = Pacer()
    burst = [pacer.turn("ivan") for _ in range(5)]
    assert started([*burst, pacer.turn("eli")]) == [True, False, False, False, False, True]
    await burst[1]
    assert not burst[-1].done()
    await asyncio.gather(*burst)


async def test_a_small_request_does_not_wait_behind_its_senders_large_ones():
    pacer = Pacer()
    large = [pacer.turn("ivan", 1024 * MIB) for _ in range(2)]
    await asyncio.gather(*(pacer.turn("ivan") for _ in range(100)))
    assert started(large) == [True, False]


async def test_a_request_that_was_given_up_costs_the_next_no_pause():
    pacer = Pacer()
    _, given_up, last = (pacer.turn("ivan", size) for size in (MIB, 2**50, MIB))
    given_up.cancel()
    assert await last is None


async def test_large_results_that_wait_for_their_turn_on_sockets_all_arrive(backend, bridge, user):
    async def answer(number):
        async with socket_device(backend, user, f"phone-{number}", ["look"]) as phone:
            call = await bridge.submit("look", user_id=user, install_id=f"phone-{number}")
            await phone.ask("claim", call_id=call.id, claim_id="c")
            await phone.ask("result", call_id=call.id, claim_id="c", output=f"{number}" * 4 * MIB)
        return (await bridge.get(call.id)).output == f"{number}" * 4 * MIB

    assert await asyncio.gather(*map(answer, range(8))) == [True] * 8
