"""Who may register tools, which are taken, and where they count."""

import time

import pytest

from tests.dialects.stream_chat.stand_in import API_SECRET
from tests.dialects.stream_chat.support import App, Channel, user_token


async def tools_of(bridge, app):
    return [tool.name for tool in await bridge.tools(app.user_id, app.client_id)]


async def test_tools_are_taken_under_the_declaration_policy(bridge, channel, app):
    scan = {"name": "scan", "description": "Scan", "parameters": None, "instructions": None}
    status, answer = await app.register(scan, "read_battery", "wipe", {"name": "beep"}, 7)
    assert (status, answer["channel_id"], answer["count"]) == (200, channel.id, 2)
    assert answer["invalid_tools"] == ["wipe", "beep", ""]
    assert "--accept-declarations" in answer["rejected"][0]["message"]
    described = {t.name: t.description for t in await bridge.tools(app.user_id, app.client_id)}
    assert described == {"read_battery": "Battery level", "scan": "Scan"}


async def test_a_bad_registration_is_a_400_and_changes_nothing(bridge, channel, app):
    await app.register("scan")
    good = {"channel_id": channel.cid, "tools": []}
    for bad in (
        {"tools": {}},
        {"tools": [{"name": " "}]},
        {"channel_id": "a/b"},
        {"client_id": ""},
    ):
        status, answer = await app.post("register-tools", **{**good, **bad})
        assert (status, type(answer["error"])) == (400, str)
    assert await tools_of(bridge, app) == ["scan"]
    assert (await app.post("register-tools", **good))[1]["count"] == 0
    assert await tools_of(bridge, app) == []


async def test_only_members_register_and_webhooks_keep_them_current(channel, app):
    noah = App(channel, f"{app.user_id}-noah")
    member = {"member": {"user_id": noah.user_id}}
    assert (await noah.register("scan"))[1]["error"]["code"] == "not_member"
    await channel.hook({"type": "member.added", **member})
    assert (await noah.register("scan"))[0] == 200
    await channel.hook({"type": "member.removed", **member})
    assert (await noah.register("scan"))[0] == 403
    channel.fail("members", 503)
    assert [(await app.register("scan"))[0] for _ in range(2)] == [503, 200]


async def test_a_registration_counts_in_its_own_channel_only(backend, bridge, stream, channel, app):
    await app.register("scan")
    await app.register("beep", channel=Channel(backend, stream, app.user_id))
    assert await tools_of(bridge, app) == ["beep", "scan"]
    message_id = channel.foreign_reply()
    await channel.step("awaiting_client", await app.called(message_id, "scan"))
    call = await app.call(await app.called(message_id, "beep"))
    assert (call["error"]["code"], call["may_have_run"]) == ("not_implemented", False)


async def test_erasing_a_user_takes_their_registrations(bridge, channel, app, stream_redis):
    await app.register("scan")
    status, _ = await channel.backend.request("POST", "/v1/users/erase", {"user_id": app.user_id})
    assert (status, stream_redis.client.keys(f"*{app.user_id}*")) == (200, [])
    assert (await app.register("scan"))[0] == 401


@pytest.mark.parametrize("route", ["register-tools", "tool-results", "tool-approvals", "stop"])
async def test_every_route_needs_a_stream_user_token(backend, app, user, route):
    for app.token in (  # noqa: B020
        None,
        "nonsense",
        user_token(server=True),
        user_token(API_SECRET[::-1], user_id=user),
        user_token(user_id=user, exp=int(time.time()) - 60),
        user_token(user_id=user, iat=int(time.time()) + 600),
        await backend.token(user, app.client_id),
    ):
        status, answer = await app.post(route)
        assert (status, answer["error"]["code"]) == (401, "unauthorized")
