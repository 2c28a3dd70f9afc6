"""What the webhook puts on the bus, and what it keeps off."""

import asyncio
import gzip
import json

import pytest

from tests.conversations.support import chatting
from tests.dialects.stream_chat.support import App, Channel, signed
from toolbridge.protocol.events import event_stream

ACCEPTED, DUPLICATE, IGNORED = (200, "accepted"), (200, "duplicate"), (200, "ignored")


@pytest.fixture
def published(stream_redis):
    """How many events have gone on the bus during the test."""

    def total():
        return stream_redis.client.xinfo_stream(event_stream(0))["entries-added"]

    before = total()
    return lambda: total() - before


async def test_a_signed_message_reaches_its_conversation_plain_or_zipped(backend, channel, app):
    assert await channel.hook(app.message("plain")) == ACCEPTED
    zipped = {"wrap": gzip.compress, "content-encoding": "gzip"}
    assert await channel.hook(app.message("zipped"), **zipped) == ACCEPTED
    path = f"/v1/conversations/{channel.cid}/entries"
    for after, text in enumerate(["plain", "zipped"]):
        _, page = await backend.request("GET", path, after=after, wait=30)
        assert (page["entries"][0]["text"], page["entries"][0]["install_id"]) == (text, "android-1")


async def test_a_bad_signature_is_refused(channel, app, published):
    event = app.message()
    body = json.dumps({"cid": channel.cid, **event}).encode()
    for signature in ("", "å", signed(body, "another secret"), signed(body + b" ")):
        assert await channel.hook(event, **{"x-signature": signature}) == (401, "unauthorized")
    assert published() == 0


async def test_a_body_that_is_too_large_or_malformed_is_refused(channel, app, published):
    large = app.message("a" * 2**20)
    assert await channel.hook(large, wrap=gzip.compress) == (413, "too_large")
    cut_short = await channel.hook(app.message(), wrap=lambda body: gzip.compress(body)[:-9])
    assert cut_short == await channel.hook({"type": "message.new"}) == (422, "bad_request")
    assert published() == 0


async def test_retries_and_replays_reach_the_bus_once(channel, app, published):
    event, same_id = app.message(), {"x-webhook-id": channel.id}
    answers = await asyncio.gather(*(channel.hook(event, **same_id) for _ in range(5)))
    assert sorted(answers) == [ACCEPTED, *[DUPLICATE] * 4]
    assert await channel.hook(event) == DUPLICATE
    assert await channel.hook({**event, "watcher_count": 2}) == DUPLICATE
    typing = {"type": "typing.start", "user": event["user"]}
    assert [await channel.hook(typing), await channel.hook(typing)] == [ACCEPTED, DUPLICATE]
    assert published() == 2


async def test_a_member_cannot_call_or_answer_through_an_event(channel, app, user, published):
    target = {"user": {"id": "noah"}, "target_user_id": user, "user_id": "ai-bot"}
    invocation = {"type": "custom_client_tool_invocation", "tool": {"name": "read_battery"}}
    result = {"type": "client_tool_result", "tool_call_id": "a", "client_id": "b", "claim_id": "c"}
    assert await channel.hook({**invocation, **target}) == IGNORED
    assert await channel.hook({**result, **target}) == IGNORED
    assert published() == 0


async def test_only_an_agent_can_write_an_agents_reply(channel, app, published):
    """A member who did would make a group count as one person's, whose phone gets every call."""
    assert await channel.hook(app.message(ai_generated=True)) == IGNORED
    assert published() == 0
    agent = {"id": f"ai-bot-{channel.id}"}
    assert await channel.hook(app.message(ai_generated=True, user=agent)) == ACCEPTED
    assert published() == 1


async def test_a_device_that_took_a_channels_id_first_cannot_read_it(backend, channel, app, user):
    async with chatting(backend, f"{user}-early", channel.cid, follows=False) as early:
        assert (await early.say("First"))["type"] == "ok"
        assert await channel.hook({**app.message(), "members": [{"user_id": user}]}) == ACCEPTED
        assert (await early.ask("follow"))["code"] == "not_member"


async def test_a_bots_or_the_systems_message_starts_no_turn(channel, app, published):
    assert await channel.hook(app.message(user={"id": "ai-bot"})) == IGNORED
    assert await channel.hook(app.message(type="system")) == IGNORED
    assert published() == 0


async def test_a_message_that_not_every_member_sees_is_ignored(channel, app, user, published):
    assert await channel.hook(app.message(restricted_visibility=[user])) == IGNORED
    assert await channel.hook(app.message(shadowed=True)) == IGNORED
    assert published() == 0
    assert await channel.hook(app.message(restricted_visibility=[], shadowed=False)) == ACCEPTED


async def test_an_agents_id_lacks_the_mark_of_a_distinct_channel(backend, stream, user):
    channel = Channel(backend, stream, user, id="!members-Xq3")
    reply = App(channel, f"ai-bot-{channel.id[1:]}").message(ai_generated=True)
    assert await channel.hook(reply) == ACCEPTED
