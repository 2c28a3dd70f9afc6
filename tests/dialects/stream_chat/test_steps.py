"""Calls as steps on a message that another agent wrote: claims, consent, results and room."""

import asyncio
import itertools
import json

import pytest

from tests.dialects.stream_chat.support import App, Channel, runner_on
from tests.support.devices import socket_device
from tests.support.waiting import eventually

IMAGE = {"type": "image", "image_url": "https://example.com/a.png", "size": 2**63}


async def settled(app, message_id):
    """Returns once the message's writer has seen every call that was made before now."""
    witness = App(app.channel, f"{app.user_id}-witness")
    await app.channel.step("awaiting_client", await witness.called(message_id))


async def test_a_step_is_claimed_before_it_shows_and_leaves_the_rest_of_the_message(channel, app):
    message_id = channel.foreign_reply(IMAGE)
    call_id = await app.called(message_id, arguments={"n": 2**63, "nul": "\0", "none": []})
    step = await channel.step("awaiting_client")
    call = await app.call(call_id, wait=0)
    assert (call["state"], call["may_have_run"]) == ("running", True)
    assert step["arguments"] == call["arguments"]

    await app.post("tool-results", tool_call_id=call_id, failure="Permission refused")
    assert (await channel.step("failed"))["summary"] == "Permission refused"
    message = channel.stream.messages[message_id]
    assert (message["text"], message["attachments"][0]) == ("One moment.", IMAGE)
    assert channel.of_type("ai_indicator") == []


async def test_a_cut_emoji_in_an_output_ends_its_call(channel, app):
    call_id = await app.called(channel.foreign_reply())
    await channel.step("awaiting_client")
    await app.post("tool-results", tool_call_id=call_id, output={"meal": "Lunch \ud83e"})
    assert (await app.call(call_id))["error"]["code"] == "invalid_output"


async def test_an_agents_invocation_from_the_webhook_becomes_a_step(channel, app):
    await app.say()
    invocation = {
        "type": "custom_client_tool_invocation",
        "user": {"id": f"ai-bot-{channel.id}"},
        "message_id": channel.foreign_reply(),
        "tool": {"name": "read_battery", "parameters": None},
        "args": {},
    }
    assert await channel.hook(invocation) == (200, "accepted")
    assert (await channel.step("awaiting_client"))["target_client_id"] == app.client_id


@pytest.mark.parametrize(
    ("sent", "output"),
    [({"a": [1]}, {"a": [1]}), ('{"a": [1]}', {"a": [1]}), ("plain", "plain"), (None, None)],
)
async def test_an_output_is_json_or_json_text(channel, app, sent, output):
    call_id = await app.called(channel.foreign_reply())
    await channel.step("awaiting_client")
    await app.post("tool-results", tool_call_id=call_id, output=sent, message_id="any")
    call = await app.call(call_id)
    assert (call["state"], call["output"]) == ("completed", output)


async def test_one_result_is_taken_and_only_from_the_target(channel, app, user):
    call_id = await app.called(channel.foreign_reply())
    await channel.step("awaiting_client")

    def answer(sender, output):
        return sender.post("tool-results", tool_call_id=call_id, output=output)

    assert (await answer(App(channel, user, "tablet"), 1))[1]["error"]["code"] == "wrong_install"
    assert (await answer(App(channel, "noah"), 2))[1]["error"]["code"] == "unknown_call"
    assert await answer(app, 3) == (200, {"duplicate": False})
    assert await answer(app, 4) == (200, {"duplicate": True})
    assert (await app.call(call_id))["output"] == 3


async def test_a_waiting_step_is_announced_again_so_that_a_failed_send_is_retried(channel, app):
    async with runner_on(app, failing_sends=2, read_battery=lambda: 64) as runner:
        call_id = await app.called(channel.foreign_reply())
        assert (await app.call(call_id))["output"] == 64
    assert (runner.runs, runner.tries) == ({call_id: 1}, {call_id: 3})


async def test_a_step_that_nobody_answers_fails_at_its_deadline(channel, app):
    call_id = await app.called(channel.foreign_reply(), timeout=1)
    assert "in time" in (await channel.step("failed"))["summary"]
    assert (await app.post("tool-results", tool_call_id=call_id, output=1))[0] == 409


async def test_a_tool_runs_only_after_its_own_install_has_approved(channel, app, user):
    message_id = channel.foreign_reply()
    async with runner_on(app, locate=lambda: "Oslo") as runner:
        call_id = await app.called(message_id, "locate")
        assert (await channel.step("awaiting_approval"))["approval"] == {
            "title": "Share your location?"
        }
        assert (await app.post("tool-results", tool_call_id=call_id, output=1))[0] == 409
        yes = {"tool_call_id": call_id, "allowed": True, "always": True}
        assert (await App(channel, user, "tablet").post("tool-approvals", **yes))[0] == 403
        assert not runner.runs
        assert await app.post("tool-approvals", **yes) == (200, {"duplicate": False})
        assert (await channel.step("completed"))["approval"]["decision"] == "allowed"

        again = await app.called(message_id, "locate")
        assert (await app.call(again))["output"] == "Oslo"
    assert "approval" not in channel.steps(again)[0]


async def test_a_declined_step_is_cancelled_and_never_ran(channel, app):
    call_id = await app.called(channel.foreign_reply(), "locate")
    await channel.step("awaiting_approval")
    await app.post("tool-approvals", tool_call_id=call_id, allowed=False)
    assert (await channel.step("cancelled"))["approval"]["decision"] == "declined"
    call = await app.call(call_id)
    assert (call["state"], call["may_have_run"]) == ("denied", False)
    assert "awaiting_client" not in [step["status"] for step in channel.steps()]


async def test_an_untargeted_call_goes_to_the_only_install_and_never_to_a_guess(channel, app, user):
    message_id, tablet = channel.foreign_reply(), App(channel, user, "tablet")
    await app.register("read_battery", "locate")
    only = await app.called(message_id, install_id=None)
    assert (await channel.step("awaiting_client", only))["target_client_id"] == app.client_id

    await tablet.register("read_battery", "locate")
    unclear = await app.called(message_id, install_id=None)
    assert "target_client_id" not in await channel.step("running", unclear)
    assert (await app.call(unclear, wait=0))["state"] == "queued"

    asked = await app.called(message_id, "locate", install_id=None)
    assert "target_client_id" not in await channel.step("awaiting_approval", asked)
    await tablet.post("tool-approvals", tool_call_id=asked, allowed=True)
    assert (await channel.step("awaiting_client", asked))["target_client_id"] == "tablet"


async def test_a_natively_connected_install_gets_no_step_until_it_leaves(
    backend, channel, app, user
):
    message_id = channel.foreign_reply()
    async with socket_device(backend, user, app.client_id, ["read_battery"]) as device:
        answered, left = await app.called(message_id), await app.called(message_id)
        await settled(app, message_id)
        assert channel.steps(left) == []
        assert (await device.answer(answered, output=1))["type"] == "ok"
    await channel.step("awaiting_client", left)
    assert channel.steps(answered) == []


async def test_a_message_of_another_channel_gets_no_step(backend, stream, channel, app):
    other = Channel(backend, stream)
    call_id = await app.called(other.foreign_reply(), timeout=1)
    call = await app.call(call_id)
    assert (call["error"]["code"], call["may_have_run"]) == ("not_picked_up", False)
    assert other.events == channel.events == []


async def test_a_revoked_install_is_refused_and_not_claimed_for(backend, channel, app, user):
    message_id = channel.foreign_reply()
    await app.register("read_battery")
    first = await app.called(message_id)
    await channel.step("awaiting_client")
    install = {"user_id": user, "install_id": app.client_id}
    await backend.request("POST", "/v1/installs/revoke", install)
    await channel.step("cancelled")

    second = await app.called(message_id)
    await settled(app, message_id)
    assert channel.steps(second) == []
    for route in ("tool-results", "tool-approvals", "stop", "register-tools"):
        body = {"tool_call_id": first, "allowed": True, "channel_id": channel.id, "tools": []}
        assert (await app.post(route, **body))[0] == 401

    await App(channel, user).register("read_battery")
    await channel.step("awaiting_client", second)


async def test_more_calls_than_fit_wait_for_room_and_no_open_step_is_dropped(channel, app):
    message_id = channel.foreign_reply(IMAGE)
    padded = [{"pad": "<" * (100 if n % 8 == 0 else 0)} for n in range(40)]
    call_ids = await asyncio.gather(*(app.called(message_id, arguments=a) for a in padded))
    await eventually(lambda: any(step.get("announcement") for step in channel.steps()))
    shown = [{each.get("id") for each in e["message"]["attachments"]} for e in channel.events]
    assert all(earlier <= later for earlier, later in itertools.pairwise(shown))
    assert "queued" in [(await app.call(id, wait=0))["state"] for id in call_ids]

    async with runner_on(app, read_battery=lambda pad: len(pad)) as runner:
        calls = await asyncio.gather(*map(app.call, call_ids))
    assert [call["output"] for call in calls] == [len(each["pad"]) for each in padded]
    assert set(runner.runs.values()) == {1}
    assert all(event["message"]["attachments"][0] == IMAGE for event in channel.events)


async def test_steps_keep_within_thirty_attachments(channel, app):
    message_id = channel.foreign_reply(*[{"type": "file"}] * 29)
    first = await app.called(message_id)
    await channel.step("awaiting_client", first)
    second, updates = await app.called(message_id), len(channel.events)
    await eventually(lambda: len(channel.events) > updates + 1)
    assert (await app.call(second, wait=0))["state"] == "queued"
    await app.post("tool-results", tool_call_id=first, output=1)
    await channel.step("awaiting_client", second)


async def test_arguments_that_cannot_fit_fail_the_call_before_any_claim(channel, app):
    call = await app.call(await app.called(channel.foreign_reply(), arguments={"a": "å" * 2500}))
    assert (call["error"]["code"], call["may_have_run"]) == ("too_large", False)
    assert "do not fit" in (await channel.step("failed"))["summary"]
    assert "å" not in json.dumps(channel.events, ensure_ascii=False)
