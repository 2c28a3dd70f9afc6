"""Connecting, sessions and turns."""

from datetime import datetime
from time import monotonic

import pytest
from websockets.exceptions import InvalidStatus

from tests.dialects.omnia.dashboard import dashboard
from tests.support.devices import open_socket
from toolbridge.dialects.omnia.settings import read_settings
from toolbridge.protocol.errors import SetupError


async def refusal(url, **options):
    with pytest.raises(InvalidStatus) as refused:
        async with open_socket(url, **options):
            pass
    return refused.value.response.status_code


async def test_the_server_speaks_first_and_refuses_before_the_upgrade(backend, bridge, user):
    token = await backend.token(user, "browser")
    url = f"{backend.url}/ws?agent=helper&token={token}"
    async with open_socket(url) as device:
        connected = await device.frame(bool)
        assert datetime.fromisoformat(connected["timestamp"]).tzinfo
        capabilities = connected["connected"]["capabilities"]
        assert (capabilities["protocol_version"], capabilities["binary_frames"]) == (1, False)
        assert await refusal(f"{backend.url}/ws?token={token}") == 400
        assert await refusal(f"{backend.url}/ws?agent=helper&device_id={user}") == 401
        assert await refusal(url, origin="https://other.example.com") == 403
        await bridge.revoke(user, "browser")
        assert await device.close_code() == 4401
    assert await refusal(url) == 401
    assert token not in backend.output


async def test_a_reply_is_streamed_and_then_sent_whole(client):
    await client.say("unused", parts=[{"type": "text", "text": "hello"}])
    assert (await client.next("done"))["content"] == "You said hello"
    assert "".join(frame["content"] for frame in client.unread("chunk")) == "You said hello"
    await client.say("fail")
    assert await client.error() == {"code": "INTERNAL_ERROR", "message": "The model is away."}


async def test_bad_frames_draw_errors_and_leave_the_socket_open(client):
    for bad in ("{", {"type": "dance"}, {"type": "tool_result"}, {"type": "message"}):
        await client.send(bad)
        assert (await client.error())["code"] == "INVALID_MESSAGE"
    await client.say("", parts=[{"type": "image", "media": {}}])
    assert (await client.error())["code"] == "MEDIA_NOT_ENABLED"
    await client.catch_up()


async def test_one_turn_is_in_flight_and_hanging_up_stops_it(bridge, client):
    await client.say("call battery")
    call = await client.prompt()
    await client.say("another")
    assert (await client.error())["code"] == "RATE_LIMITED"
    await client.send({"type": "hangup"})
    assert await client.device.close_code() == 1000
    assert (await bridge.get(call["id"], wait=30)).state == "cancelled"


async def test_a_session_continues_on_a_later_socket_for_its_owner_only(backend, client, user):
    await client.catch_up()
    async with dashboard(backend, user) as later:
        await later.say("again", session_id=client.session)
        assert (await later.next("done"))["session_id"] == client.session
    async with dashboard(backend, f"{user}-other") as other:
        for session_id in (client.session, "long-gone"):
            await other.say("hello", session_id=session_id)
            assert (await other.error())["code"] == "SESSION_EXPIRED"
        await other.say("hello", session_id=None)  # as the dashboard then does
        assert (await other.next("connected"))["session_id"] == other.session
        assert (await other.next("done"))["content"] == "You said hello"


def test_the_timers_are_5_and_60_seconds_unless_set(monkeypatch):
    settings = read_settings()
    assert (settings.ack_timeout, settings.result_timeout) == (5, 60)
    monkeypatch.setenv("TOOLBRIDGE_OMNIA_ACK_TIMEOUT", "soon")
    with pytest.raises(SetupError, match=r"TOOLBRIDGE_OMNIA_ACK_TIMEOUT must be .* not 'soon'"):
        read_settings()


async def test_frames_past_the_rate_limit_are_read_slowly_and_none_is_lost(hasty_backend, user):
    async with dashboard(hasty_backend, user) as client:
        began = monotonic()
        for _ in range(80):
            await client.send("{")
        for _ in range(80):
            assert (await client.error())["code"] == "INVALID_MESSAGE"
        assert monotonic() - began > 0.9  # 40 at once, and 40 in the next second
