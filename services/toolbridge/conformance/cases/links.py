"""Links that are cut, slow or silently dead. Buffers on the way hide the last two."""

import asyncio

from toolbridge.conformance.case import case
from toolbridge.conformance.cases.claims import claimed_with_replies_held_up
from toolbridge.conformance.checks import expect, require
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import LOST, first

_KEEPS_ITS_LEASE = "its lease lasts while the link is busy"


@case("P5")
async def unanswered_result(device: Device) -> None:
    """A result that got no reply is sent again on the next connection."""
    device.frames.answer = first(1, "result", LOST)
    call = await device.submit("work", {"value": "kept"})
    await call.sends("result")
    device.link.drop_connections()
    await call.completes("kept", why="the device keeps a result until it is answered")


@case("P2")
async def unanswered_claim(device: Device) -> None:
    """A claim whose `ok` was lost is repeated with the same id, and its tool runs once."""
    call = await claimed_with_replies_held_up(device, "work")
    device.link.drop_connections()
    device.link.replies_flow.set()
    await call.completes(attempt=1, why="the device repeats a claim that got no reply")


@case("P8", seconds=4)
async def outage(device: Device) -> None:
    """A device tries again with backoff while it cannot connect, and then runs what waited."""
    before = device.link.turned_away
    device.link.cut()
    call = await device.submit("work")
    await asyncio.sleep(2)
    tries = device.link.turned_away - before
    require(tries <= 40, "pauses between tries to connect", f"{tries} tries in 2 s")
    device.link.mend()
    await call.completes()


@case("P5", socket_only=True, direct=True, seconds=60)
async def dead_socket(device: Device) -> None:
    """Within a minute, an idle device leaves a socket that died silently."""
    await device.catch_up()
    dead = device.link.go_half_open()
    call = await device.submit("work")
    expected = "the device pings its quiet socket, and reconnects when that stays silent"
    await call.until(expected, lambda call: call.attempt, patience=60 + device.patience)
    await call.completes()
    device.link.drop_connections(dead)


@case("P2", direct=True, seconds=6)
async def slow_result(device: Device) -> None:
    """Leases last through a result that takes longer than they do."""
    downloaded = bytearray()
    device.link.on_reply = downloaded.extend
    beside = await device.hold_claimed("work_idempotent")
    device.link.bits_per_second = 2_400_000  # five seconds for the result
    call = await device.submit("work_idempotent", {"length": 750_000})
    await call.completes(attempt=1, why=_KEEPS_ITS_LEASE)
    beside.open_gate()
    await beside.completes(attempt=1, why=_KEEPS_ITS_LEASE)
    was_told = b'"type":"receiving"' in downloaded
    expect("a socket at `api: 2` was sent `receiving`", was_told, device.uses_socket)


@case("P2", direct=True, seconds=6)
async def slow_result_cut(device: Device) -> None:
    """A lease lasts when a slow result starts over on another connection."""
    link = device.link
    link.bits_per_second, before = 2_400_000, link.bytes_from_clients
    arguments = {"length": 600_000, "padding": "x" * 40_000}  # too large to come as a grant
    call = await device.submit("work_idempotent", arguments)
    await device.until("the result is sent", lambda: link.bytes_from_clients > before + 20_000)
    link.drop_connections()
    await call.completes(attempt=1, why="`progress` goes ahead of it on each new connection")


@case("P2", direct=True, seconds=6)
async def many_small_results(device: Device) -> None:
    """Leases last while many small results share a slow link."""
    device.link.bits_per_second = 600_000  # five seconds for them all
    arguments = {"length": 15_000}
    calls = await asyncio.gather(*(device.submit("work_idempotent", arguments) for _ in range(12)))
    for call in calls:
        await call.completes(attempt=1, why=_KEEPS_ITS_LEASE)


@case("P8", direct=True, seconds=4)
async def large_calls(device: Device) -> int:
    """Large calls that waited are not fetched over and over, and the first starts early."""
    size, count, downloaded = 250_000, 10, bytearray()
    device.link.cut()
    calls = [await device.submit("work", {"padding": "~" * size}) for _ in range(count)]
    device.link.bits_per_second, device.link.on_reply = 6_000_000, downloaded.extend
    device.link.mend()

    await device.until("a call starts", lambda: any(call.runs for call in calls))
    copies = downloaded.count(b"~") // size
    require(copies < 6, f"a call starts before 6 of {count} have come", f"{copies} had come")
    for call in calls:
        await call.completes()
    await device.catch_up()
    # On HTTP, a poll without `after` may fetch them once more.
    copies, most = downloaded.count(b"~") // size, count if device.uses_socket else 2 * count
    require(copies <= most, f"at most {most} copies of {count} calls come", f"{copies} came")
    return copies
