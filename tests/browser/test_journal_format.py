"""Journal entries as they lie in people's browsers. Later releases must go on reading these."""

import json

import pytest

from tests.browser.storage import in_storage
from tests.browser.tabs import Tab
from tests.browser.waiting import reaches
from tests.support.devices import socket_device


@pytest.fixture
async def tab(profile, backend, user):
    """One that has connected before, and is not connected now."""
    tab = await Tab.open(profile, backend, user)
    await tab.run("app.device.close()")
    return tab


async def store(tab, call, entry):
    key = f"/{call.user_id}/journal/{tab.install_id}/{call.id}/0123456789abcdef"
    await tab.run(in_storage(f"put({json.dumps(json.dumps(entry))}, '{key}')"))
    return key


async def test_a_result_saved_in_format_1_is_sent(tab, backend, bridge, user):
    async with socket_device(backend, user, tab.install_id, ["echo"]) as earlier:
        call = await bridge.submit("echo", user_id=user)
        entry = {
            "format": 1,
            "call": await earlier.call(call.id),
            "claimId": await earlier.claim(call.id),
            "started": True,
            "outcome": {"output": {"saved": True}, "summary": "Saved"},
        }
    await store(tab, call, entry)
    await tab.reload()

    call = await reaches(bridge, call, "completed")
    assert (call.output, call.summary) == ({"saved": True}, "Saved")
    assert await tab.run("app.runs") == []


async def test_a_newer_format_is_left_untouched_and_its_call_is_not_run(tab, bridge, user):
    call = await bridge.submit("echo", user_id=user)
    key = await store(tab, call, {"format": 2})
    await tab.reload()
    await tab.until("app.seen('warning').some(({ message }) => message.includes('has format 2'))")
    other = await bridge.call("echo", user_id=user)

    assert await tab.run("app.runs") == [other.id]
    assert (await bridge.get(call.id)).state == "queued"
    assert await tab.run(in_storage(f"get('{key}')")) == '{"format": 2}'
