"""Searching the audit trail."""

from tests.agent_conformance.driver import thrown_by
from tests.support.audit import records_when


async def test_the_trail_is_searched_a_page_at_a_time(remote, bridge, device, user):
    calls = [await bridge.submit("echo", {}, user_id=user, metadata={"n": 2**70}) for _ in "ab"]
    for call in calls:
        await device.answer(call.id, output=1)
    await bridge.revoke(user, "tv")
    expected = (await records_when(3, bridge, user_id=user))[1::-1]

    only = {"user_id": user, "tool": "echo", "caller": "root", "type": "call", "limit": 1}
    first = await remote.audit(**only, since="2020-01-01T00:00:00+02:00")
    last = await remote.audit(**only, cursor=first["cursor"])
    assert [each["id"] for each in first["records"] + last["records"]] == [e.id for e in expected]
    assert (last["records"][0]["metadata"], last["cursor"]) == ({"n": 2**70}, None)
    assert (await remote.audit(**only, until="2020-01-01"))["records"] == []
    for wrong in {"user_id": ""}, {"since": "soon"}, {"limit": 1001}:
        assert await thrown_by(remote.audit(**wrong)) == "bad_request"
