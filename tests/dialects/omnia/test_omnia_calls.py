"""The life of a call, with the tools of a ToolRegistry."""

import asyncio

import pytest

from tests.dialects.omnia.dashboard import dashboard
from tests.support.processes import PATIENCE
from toolbridge import Refused
from toolbridge.dialects.cut_text import CUT_OUTPUT

NOT_PENDING = {"code": "INVALID_MESSAGE", "message": "no pending tool call"}


async def ending(bridge, call_id):
    call = await bridge.get(call_id, wait=PATIENCE)
    return call.state, call.dialect_status, call.error.message if call.error else call.output


async def test_a_turn_calls_a_registry_tool_with_its_consent_text(bridge, client, user):
    await client.say("call battery")
    call = await client.prompt()
    assert call == {
        "id": call["id"],
        "name": "battery",
        "arguments": {},
        "consent_message": "Read the battery level?",
        "categories": ["device"],
    }
    await client.tell("tool_result", call["id"], result={"pct": 71})
    assert (await client.next("done"))["content"] == 'completed {"pct": 71}'
    assert await ending(bridge, call["id"]) == ("completed", "success", {"pct": 71})
    assert {frame["type"] for frame in client.device.inbox} <= {"chunk"}  # no confirmation


async def test_the_registry_gives_client_tools_only_and_their_schemas_hold(bridge, client, user):
    assert sorted(tool.name for tool in await bridge.tools(user)) == ["battery", "theme"]
    with pytest.raises(Refused, match="invalid_arguments"):
        await bridge.submit("battery", {"unit": 5}, user_id=user)
    await bridge.submit("theme", user_id=user)
    assert (await client.prompt()).keys() == {"id", "name", "arguments"}


@pytest.mark.parametrize(
    ("type", "body", "expected"),
    [
        ("tool_result", {"result": [], "error": ""}, ("completed", "success", [])),
        ("tool_result", {}, ("completed", "success", None)),
        # What the dashboard answers for a tool that it has no handler for.
        (
            "tool_result",
            {"result": {"approved": True}},
            ("completed", "success", {"approved": True}),
        ),
        ("tool_result", {"result": 1, "error": "Flat"}, ("failed", "error", "Flat")),
        ("tool_result", {"result": "Lunch \ud83e"}, ("failed", "error", CUT_OUTPUT.message)),
        ("tool_result", {"error": "User denied"}, ("denied", "denied", "User denied")),
        ("tool_result", {"error": "Denied by user"}, ("denied", "denied", "Denied by user")),
        ("tool_call_nack", {"reason": "Not now"}, ("denied", "denied", "Not now")),
        ("tool_call_nack", {"reason": ""}, ("denied", "denied", "The person declined.")),
    ],
)
@pytest.mark.parametrize("acks", [True, False])
async def test_each_answer_ends_the_call(bridge, client, user, acks, type, body, expected):
    call = await bridge.submit("battery", user_id=user)
    await client.prompt(acks=acks)
    await client.tell(type, call.id, **body)
    assert await ending(bridge, call.id) == expected


async def test_an_ack_is_not_consent_and_nothing_is_ever_granted(bridge, client, user):
    for _ in range(2):
        call = await bridge.submit("battery", user_id=user)
        assert (await client.prompt())["consent_message"]
        await client.catch_up()
        call = await bridge.get(call.id)
        assert (call.state, call.dialect_status, call.allowed_at) == ("running", "pending", None)
        await client.tell("tool_result", call.id, result=1)
    assert await bridge.grants(user) == []


async def test_silence_ends_a_call_and_closes_the_prompt(hasty_backend, user):
    async with hasty_backend.bridge() as bridge, dashboard(hasty_backend, user) as client:
        expected = {}
        for acks, text in (
            (False, "client did not acknowledge tool call within timeout"),
            (True, "client tool timeout (2.5s)"),
        ):
            await bridge.submit("battery", user_id=user)
            expected[(await client.prompt(acks=acks))["id"]] = text
        for call_id, text in expected.items():
            assert await ending(bridge, call_id) == ("expired", "denied", text)
            assert (await client.next("tool_result"))["tool_result"] == {
                "id": call_id,
                "error": text,
            }
        await client.tell("tool_result", call_id, result="late")
        assert await client.error() == NOT_PENDING


async def test_a_turn_survives_a_call_that_ends_unanswered(bridge, client):
    await client.say("call battery")
    call = await client.prompt()
    await bridge.cancel(call["id"])
    assert (await client.next("tool_result"))["tool_result"]["id"] == call["id"]
    assert (await client.next("done"))["content"] == "cancelled null"


async def test_stray_results_draw_an_error_and_stray_acks_and_nacks_nothing(bridge, client, user):
    call = await bridge.submit("theme", user_id=user)
    await client.prompt()
    await client.tell("tool_result", call.id, result="first")
    for call_id in (call.id, "no-such"):
        await client.tell("tool_call_ack", call_id)
        await client.tell("tool_call_nack", call_id, reason="no")
        await client.tell("tool_result", call_id, result="second")
    await client.catch_up()
    assert [frame["error"] for frame in client.unread("error")] == [NOT_PENDING] * 2
    assert await ending(bridge, call.id) == ("completed", "success", "first")


async def test_only_the_target_can_answer(backend, bridge, client, user):
    call = await bridge.submit("battery", user_id=user, install_id="browser")
    await client.prompt()
    for who, install in ((user, "phone"), (f"{user}-other", "browser")):
        async with dashboard(backend, who, install) as other:
            await other.tell("tool_call_nack", call.id, reason="no")
            await other.tell("tool_result", call.id, result="forged")
            assert await other.error() == NOT_PENDING
    assert (await bridge.get(call.id)).state == "running"


async def test_a_socket_that_closes_before_its_ack_ends_the_call(backend, bridge, user):
    call = await bridge.submit("battery", user_id=user, install_id="browser")  # still offline
    async with dashboard(backend, user) as client:
        await client.prompt(acks=False)
    assert await ending(bridge, call.id) == ("expired", "denied", "client disconnected")


async def test_a_call_is_never_resent_but_the_next_socket_may_answer_it(backend, bridge, user):
    async with dashboard(backend, user) as client:
        call = await bridge.submit("battery", user_id=user)
        await client.prompt()
    async with dashboard(backend, user) as client:
        await client.catch_up()
        await client.tell("tool_result", call.id, result=1)
        assert await ending(bridge, call.id) == ("completed", "success", 1)
        assert not client.unread("tool_call")


async def test_one_tab_gets_each_call_and_a_turns_goes_to_its_own(backend, bridge, client, user):
    async with dashboard(backend, user) as other:
        await other.say("call theme")
        await other.tell("tool_result", (await other.prompt())["id"], result="dark")
        await other.next("done")
        calls = await asyncio.gather(*(bridge.submit("theme", user_id=user) for _ in range(12)))
        for call in calls:
            await bridge.get(call.id, wait=PATIENCE, after=1)
        for tab in (client, other):
            await tab.catch_up()
        shown = [f["tool_call"]["id"] for tab in (client, other) for f in tab.unread("tool_call")]
        assert sorted(shown) == sorted(call.id for call in calls)
