"""Two backends on one Redis behave as one, and neither holds anything that matters."""

import asyncio

import pytest

from tests.conformance.support import CATALOG, final, tool_names, verdict
from tests.support.backend import Backend
from tests.support.devices import socket_device


@pytest.fixture(scope="module")
def second(tmp_path_factory, backend):
    with Backend(tmp_path_factory.mktemp("second"), backend.redis_url, catalog=CATALOG) as running:
        yield running


async def test_a_call_made_on_one_reaches_a_device_on_the_other(bridge, device, second, user):
    phone = await device("phone", ["scan"], to=second)
    calling = asyncio.create_task(bridge.call("scan", user_id=user))
    await phone.answer((await phone.call())["id"], output="page")
    assert (await calling).output == "page"


async def test_tabs_on_both_share_one_prompt_and_one_claim(submit, device, second):
    tabs = [await device(), await device(to=second)]
    call = await submit("locate")
    await tabs[1].call(call.id, "awaiting_consent")
    await tabs[0].ask("consent", call_id=call.id, decision="allow_once")
    await tabs[1].call(call.id, "queued")
    claims = (tabs[n % 2].ask("claim", call_id=call.id, claim_id=f"c{n}") for n in range(10))
    assert list(map(verdict, await asyncio.gather(*claims))).count("ok") == 1


async def test_a_key_sent_to_both_makes_one_call(backend, second, user):
    request = {"user_id": user, "tool": "echo", "idempotency_key": "k"}
    sends = (each.request("POST", "/v1/calls", request) for each in (backend, second))
    statuses, calls = zip(*await asyncio.gather(*sends), strict=True)
    assert (sorted(statuses), calls[0]["id"]) == ([200, 201], calls[1]["id"])


async def test_one_sees_at_once_what_is_declared_on_the_other(bridge, submit, device, second, user):
    phone = await device("phone", ["echo"], to=second)
    await submit("echo")
    await phone.ask("tools", tools=[{"name": "echo", "consent": {"message": "Echo?"}}])
    assert (await submit("echo")).state == "awaiting_consent"
    assert await tool_names(bridge, user) == ["echo"]


async def test_revoking_on_one_disconnects_a_device_on_the_other(bridge, device, second, user):
    phone = await device(to=second)
    await bridge.revoke(user, "phone")
    await phone.frame(lambda frame: verdict(frame) == "unauthorized")


async def test_a_prompt_and_a_claim_survive_their_backends_death(bridge, submit, second, user):
    async with socket_device(second, user, "phone") as phone:
        prompt, running = await submit("locate"), await submit("echo", timeout=600)
        await phone.call(prompt.id, "awaiting_consent")
        claim_id = await phone.claim(running.id)
        second.kill()
    await asyncio.to_thread(second.start)
    async with socket_device(second, user, "phone") as phone:
        await phone.call(prompt.id, "awaiting_consent")
        await phone.ask("result", call_id=running.id, claim_id=claim_id, output="kept")
    assert (await final(bridge, running)).output == "kept"
