"""At the stated limits, no script about calls or installs loads or runs much more than a page."""

import asyncio

import pytest

from tests.support.devices import socket_device
from tests.support.scripts import meter_scripts
from toolbridge.core.devices.session import DeviceSession
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.frames import DEVICE_FRAMES
from toolbridge.protocol.limits import MIB
from toolbridge.protocol.payloads import encode
from toolbridge.runtime.faults import FAULTS

PHONE = {"user_id": "mia", "install_id": "phone"}
GUARDED = {"name": "guarded", "consent": {"message": "May I?"}}


@pytest.fixture(autouse=True)
def metered(monkeypatch):
    """A script may also fail on one of several records, which only the count of faults shows."""
    meter_scripts(monkeypatch)
    before = FAULTS.copy()
    yield
    assert before == FAULTS


async def each(things, act):
    things, results = list(things), []
    for start in range(0, len(things), 50):
        results += await asyncio.gather(*map(act, things[start : start + 50]))
    return results


async def send(backend, install, type, **fields):
    """One frame, as plain HTTP delivers it."""
    session = DeviceSession(backend.hub, Device(user_id="mia", install_id=install))
    reply = await session.handle(DEVICE_FRAMES.decode(encode({"type": type, **fields})))
    assert not hasattr(reply, "code") and not reply.rejected, reply


async def all_pages(agent, **filters):
    pages = [await agent.calls(limit=500, **filters)]
    while pages[-1].cursor:
        pages.append(await agent.calls(limit=500, cursor=pages[-1].cursor, **filters))
    return [page.calls for page in pages]


async def test_a_thousand_large_calls_are_delivered_listed_and_revoked_in_pages(local, agent):
    def submit(number):
        # The smaller is nearly the most that scripts read. The larger they must leave alone.
        text = "x" * (260_000 if number % 10 == 0 else 32_000)
        return agent.submit("work", {"text": text}, timeout=600, **PHONE)

    await send(local, "phone", "tools", tools=[{"name": "work"}, {"name": "rare"}])
    rare = await agent.submit("rare", timeout=600, **PHONE)
    ids = {rare.id, *(call.id for call in await each(range(999), submit))}

    async with socket_device(local, "mia", "phone") as phone:
        assert {(await phone.call())["id"] for _ in ids} == ids
    token = await local.token("mia", "phone")
    _, polled = await local.request("GET", "/v1/device/calls", key=token)
    pages = await all_pages(agent)
    for page in (polled["calls"], *pages):
        assert 0 < len(encode(page)) < 5 * MIB
    assert sorted(call.id for page in pages for call in page) == sorted(ids)
    assert [call.id for page in await all_pages(agent, tool="rare") for call in page] == [rare.id]
    assert await agent.revoke("mia", "phone") == 1000


async def test_large_results_are_read_outside_scripts_and_listed_one_to_a_page(local, agent):
    output = "x" * (8 * MIB - 2)
    await send(local, "phone", "tools", tools=[{"name": "work"}])
    calls = await each(range(4), lambda _: agent.submit("work", **PHONE))
    for call in calls:
        await send(local, "phone", "claim", call_id=call.id, claim_id="c")
        await send(local, "phone", "result", call_id=call.id, claim_id="c", output=output)

    async def is_whole(call):
        return len((await agent.get(call.id)).raw_output) == 8 * MIB

    assert await each(calls * 8, is_whole) == [True] * 32
    assert list(map(len, await all_pages(agent))) == [1, 1, 1, 1]


@pytest.mark.parametrize("tool", ["work", "guarded"])
async def test_a_fleet_takes_a_thousand_untargeted_calls(local, agent, tool):
    tools = [{"name": "work"}, GUARDED]
    await each(range(400), lambda number: send(local, str(number), "tools", tools=tools))
    calls = await each(range(1000), lambda _: agent.submit(tool, user_id="mia", timeout=600))
    async with socket_device(local, "mia", "7", tools) as device:
        assert {(await device.call())["id"] for _ in calls} == {call.id for call in calls}
        if tool == "guarded":
            await device.ask("consent", call_id=calls[0].id, decision="allow_always")
        await device.answer(calls[-1].id, output=1)
    assert (await agent.get(calls[-1].id)).output == 1
    assert len(await agent.installs("mia")) == 400
    await agent.erase_user("mia")
    assert await agent.installs("mia") == []


async def test_a_hundred_installs_each_declare_900_kb(local, agent):
    def tools_of(install):
        description = f"Of {install}".ljust(30_000)
        return [{"name": f"tool_{number}", "description": description} for number in range(30)]

    for install in map(str, range(100)):
        await send(local, install, "tools", tools=tools_of(install))
    async with socket_device(local, "mia", "0", tools_of("0")) as device:
        call = await agent.submit("tool_3", user_id="mia")
        assert (await device.answer(call.id, output=1))["type"] == "ok"
    listed = await agent.tools("mia")
    assert (len(listed), {tool.description.strip() for tool in listed}) == (30, {"Of 0"})
    assert len(await agent.installs("mia")) == 100
    await agent.erase_user("mia")


async def test_a_stream_at_its_limit_is_read_in_pages_and_large_chunks_outside_scripts(
    local, agent
):
    await send(local, "phone", "tools", tools=[{"name": "work"}])
    call = await agent.submit("work", **PHONE)
    claim = {"call_id": call.id, "claim_id": "k"}
    await send(local, "phone", "claim", **claim)
    sent = [*range(2000), "x" * (8 * MIB - 2), "y" * 200_000, *["z" * 100_000] * 80]
    for seq, data in enumerate(sent, 1):
        await send(local, "phone", "chunk", **claim, seq=seq, data=data)
    await send(local, "phone", "result", **claim, chunk_count=len(sent))
    assert [chunk.data async for chunk in agent.stream(call.id)] == sent
