"""Consent is stored, comes from the install that runs the tool, and is never given by silence."""

import pytest

from tests.conformance.support import ASKS, ending, eventually, final, verdict, with_connections
from tests.support.backend import Backend, private_backend
from tests.support.devices import socket_device


@pytest.fixture
def decide(phone):
    async def send(call, decision):
        return await phone.ask("consent", call_id=call.id, decision=decision)

    return send


async def test_a_call_cannot_be_claimed_until_it_is_allowed(bridge, submit, phone, decide):
    call = await submit("locate")
    prompt = (await phone.call(call.id, "awaiting_consent"))["consent"]
    assert prompt == ASKS
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "consent_required"
    await decide(call, "allow_once")
    await phone.call(call.id, "queued")
    await phone.answer(call.id)
    assert (await final(bridge, call)).state == "completed"


async def test_a_denied_call_never_runs(bridge, submit, phone, decide):
    call = await submit("locate")
    await decide(call, "deny")
    assert verdict(await decide(call, "allow_once")) == "call_ended"
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="c")) == "call_ended"
    denied = await final(bridge, call)
    assert (*ending(denied), denied.may_have_run) == ("denied", "denied", False)


async def test_the_first_decision_wins(bridge, submit, decide, user):
    call = await submit("locate")
    assert "duplicate" not in await decide(call, "allow_once")
    assert (await decide(call, "deny"))["duplicate"]
    assert (await decide(call, "allow_always"))["duplicate"]
    assert (await bridge.get(call.id)).state == "queued"
    assert await bridge.grants(user) == []


async def test_silence_expires_the_call_and_closes_the_prompt(bridge, submit, phone, decide):
    call = await submit("locate", timeout=0.05)
    assert ending(await final(bridge, call)) == ("expired", "no_consent")
    assert verdict(await decide(call, "allow_once")) == "call_ended"


async def test_allow_always_covers_that_install_and_its_open_prompts(submit, phone, decide):
    first, second = await submit("locate"), await submit("locate")
    await decide(first, "allow_always")
    await phone.call(second.id, "queued")
    assert (await submit("locate")).state == "queued"
    assert (await submit("locate", install_id="laptop")).state == "awaiting_consent"


async def test_new_wording_is_asked_about_again(submit, phone, decide):
    await phone.ask("tools", tools=[{"name": "echo", "consent": {"message": "Echo?"}}])
    await decide(await submit("echo"), "allow_always")
    assert (await submit("echo")).state == "queued"
    await phone.ask("tools", tools=[{"name": "echo", "consent": {"message": "Echo, and keep?"}}])
    assert (await submit("echo")).state == "awaiting_consent"


@pytest.mark.parametrize("by", ["operator", "device"])
async def test_grants_are_listed_and_withdrawn(bridge, submit, phone, decide, user, by):
    await decide(await submit("locate"), "allow_always")
    queued = await submit("locate")
    assert [(g.install_id, g.tool) for g in await bridge.grants(user)] == [("phone", "locate")]
    assert [g["consent"] for g in (await phone.ask("grants"))["grants"]] == [ASKS]
    if by == "operator":
        await bridge.withdraw_grants(user, tool="locate")
    else:
        await phone.ask("withdraw_grant", tool="locate")
    assert await bridge.grants(user) == []
    assert verdict(await phone.ask("claim", call_id=queued.id, claim_id="c")) == "consent_required"
    await phone.call(queued.id, "awaiting_consent")


async def test_a_device_sees_and_withdraws_only_its_own_grants(
    bridge, submit, device, decide, user
):
    await decide(await submit("locate"), "allow_always")
    laptop = await device("laptop")
    assert (await laptop.ask("grants"))["grants"] == []
    await laptop.ask("withdraw_grant", tool="locate")
    assert len(await bridge.grants(user)) == 1


async def test_a_prompt_survives_a_reconnect(submit, device, phone):
    call = await submit("locate")
    await phone.call(call.id, "awaiting_consent")
    await phone.leave()
    await (await device()).call(call.id, "awaiting_consent")


@pytest.mark.parametrize(("decision", "state"), [("allow_once", "queued"), ("deny", "denied")])
async def test_an_answer_closes_the_prompt_in_other_tabs(submit, device, decide, decision, state):
    other_tab = await device()
    call = await submit("locate")
    await other_tab.call(call.id, "awaiting_consent")
    await decide(call, decision)
    await other_tab.call(call.id, state)


async def test_the_install_that_consents_is_the_one_that_runs(submit, device, decide):
    laptop = await device("laptop")
    call = await submit("locate", install_id=None)
    await laptop.call(call.id, "awaiting_consent")
    await decide(call, "allow_once")
    assert (await laptop.call(call.id, "queued"))["install_id"] == "phone"
    assert verdict(await laptop.ask("claim", call_id=call.id, claim_id="c")) == "wrong_install"


async def test_one_installs_grant_does_not_let_another_claim(submit, device, decide):
    laptop = await device("laptop")
    await decide(await submit("locate"), "allow_always")
    call = await submit("locate", install_id=None)
    assert call.state == "queued"
    assert verdict(await laptop.ask("claim", call_id=call.id, claim_id="c")) == "consent_required"


async def test_an_install_is_asked_once_the_one_with_a_grant_has_left(
    backend, bridge, submit, phone, user
):
    async def online():
        return [install.install_id for install in await bridge.installs(user) if install.online]

    async with socket_device(backend, user, "laptop") as laptop:
        granted = await submit("locate", install_id="laptop")
        await laptop.ask("consent", call_id=granted.id, decision="allow_always")
        call = await submit("locate", install_id=None)
        assert call.state == "queued"
    await eventually(online, ["phone"])
    await phone.ask("tools", tools=[{"name": "locate"}])  # sooner than its routine check would
    assert (await phone.call(call.id, "awaiting_consent"))["consent"] == ASKS


async def test_a_device_can_add_consent_but_not_change_the_catalogs(submit, device):
    own = {"message": "Fine?"}
    await device("phone", [{"name": "echo", "consent": own}, {"name": "locate", "consent": own}])
    await device("laptop", ["locate"])
    assert (await submit("echo")).consent.message == "Fine?"
    assert (await submit("locate")).consent.message == ASKS["message"]
    assert (await submit("locate", install_id="laptop")).state == "awaiting_consent"


@with_connections
@pytest.mark.parametrize("tool", ["echo", "open_file"])
async def test_one_tab_cannot_take_away_the_consent_another_asks(bridge, submit, device, tool):
    await device("phone", [{"name": tool, "consent": {"message": "Fine?"}}])
    earlier = await submit(tool)
    await device("phone", [tool])
    assert (await bridge.get(earlier.id)).state == "awaiting_consent"
    assert (await submit(tool)).state == "awaiting_consent"


async def test_a_device_that_asks_after_claiming_can_report_a_denial(bridge, submit, phone):
    call = await submit("echo")
    await phone.answer(call.id, error={"code": "denied", "message": "Not now."})
    assert ending(await final(bridge, call)) == ("denied", "denied")


async def events_of(backend, call):
    _, body = await backend.request("GET", f"/v1/calls/{call.id}/timeline")
    return [entry["event"] for entry in body["timeline"]]


@pytest.mark.parametrize("install_id", ["phone", None])
async def test_an_install_that_was_offline_throughout_is_not_said_to_be_silent(
    backend, bridge, submit, install_id
):
    call = await final(bridge, await submit("locate", install_id=install_id, timeout=0.05))
    assert ending(call) == ("expired", "no_consent")
    assert "offline and never saw" in call.error.message
    assert await events_of(backend, call) == ["created", "device_offline", "expired"]


async def test_an_install_that_came_online_was_asked(backend, bridge, submit, device):
    call = await submit("locate", timeout=3)
    await (await device()).call(call.id, "awaiting_consent")
    assert "did not answer" in (await final(bridge, call)).error.message
    assert await events_of(backend, call) == [
        "created",
        "device_offline",
        "device_online",
        "expired",
    ]


@pytest.mark.parametrize("install_id", ["phone", None])
async def test_consent_that_the_catalog_adds_holds_for_a_waiting_call(tmp_path, install_id):
    tool = {"name": "look", "idempotent": True}
    with private_backend(tmp_path, catalog=[tool]) as old:
        async with old.bridge() as bridge:
            call = await bridge.submit("look", user_id="mia", install_id=install_id, timeout=300)
        old.kill()
        with Backend(tmp_path, old.redis_url, catalog=[{**tool, "consent": ASKS}]) as new:
            async with socket_device(new, "mia", "phone") as phone:
                reply = await phone.ask("claim", call_id=call.id, claim_id="unasked")
                assert verdict(reply) == "consent_required"
                asked = await phone.call(call.id, "awaiting_consent")
                assert asked["consent"]["message"] == ASKS["message"]
                await phone.ask("consent", call_id=call.id, decision="allow_once")
                assert verdict(await phone.answer(call.id)) == "ok"
