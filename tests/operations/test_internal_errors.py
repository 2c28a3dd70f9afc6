"""An exception that nobody expected is `internal` at every entry, and is logged and counted."""

import asyncio
import json

import pytest
import structlog
from websockets.exceptions import InvalidStatus

from tests.adapters.support import mcp_client
from tests.operations.probes import scrape
from tests.support.devices import open_socket, socket_device
from tests.support.in_process import in_process_backend, raising
from tests.support.waiting import soon
from toolbridge import Bridge, Refused, run_agent
from toolbridge.core.calls.service import Calls
from toolbridge.core.conversations import turns
from toolbridge.dialects.ag_ui.front_end import FrontEnd
from toolbridge.dialects.claiming import Claimant
from toolbridge.ledger.conversations import records
from toolbridge.ledger.installs import grants, registry
from toolbridge.runtime import faults
from toolbridge.runtime.tasks import alongside

LEVEL_2 = {"Toolbridge-Api": "2"}
SECRET = "a payload in the exception's text"
each_level = pytest.mark.parametrize(
    ("headers", "code"), [({}, "unavailable"), (LEVEL_2, "internal")]
)


@pytest.fixture
async def local(tmp_path):
    dialects = ("mcp", "ag-ui", "mekik", "omnia")
    async with in_process_backend(tmp_path, dialects=dialects) as running:
        yield running


@pytest.fixture
def plant(monkeypatch):
    return lambda owner, name: monkeypatch.setattr(owner, name, raising(KeyError(SECRET)))


def fail_once(monkeypatch, owner, name):
    """Returns a list that is empty once the fault has been met."""
    real, errors = getattr(owner, name), [Refused("internal", "No.")]

    def stand_in(*arguments, **options):
        return (raising(errors.pop()) if errors else real)(*arguments, **options)

    monkeypatch.setattr(owner, name, stand_in)
    return errors


def of_type(name):
    return lambda frame: frame["type"] == name


def test_a_fault_is_logged_without_its_text_and_not_without_end(caplog, monkeypatch):
    monkeypatch.setattr(structlog, "is_configured", lambda: False)
    monkeypatch.setattr(faults, "monotonic", lambda: 0)
    for _ in range(25):
        try:
            raise KeyError(SECRET)
        except KeyError as error:
            refusal = faults.internal_error(error, "flood_failed")
    assert (refusal.code, faults.FAULTS["flood_failed"]) == ("internal", 25)
    assert len(caplog.records) == faults.MAX_LOGGED_PER_SECOND
    assert "raise KeyError(SECRET)" in caplog.text
    assert SECRET not in caplog.text + refusal.message


@pytest.mark.parametrize("url", ["url", "redis_url"])
async def test_a_bridge_raises_internal_without_repeating_the_request(local, plant, url):
    plant(grants, "read_grants")
    before = (await scrape(local)).total("faults_total")
    async with Bridge(getattr(local, url), api_key=local.services.access.api_key) as bridge:
        with pytest.raises(Refused, match=r"^internal: .*KeyError"):
            await bridge.grants("mia")
        assert await bridge.installs("mia") == []
    after = await scrape(local)
    assert after.total("faults_total") == before + 1
    assert after.total("refusals_total", code="internal") == (url == "url")
    assert after.total("refusals_total", code="unavailable") == 0


async def test_a_fault_in_one_call_of_a_batch_fails_no_other(local, monkeypatch):
    submit = Calls.submit

    async def submit_or_fail(self, request, **options):
        if request.user_id == "noah":
            raise KeyError(SECRET)
        return await submit(self, request, **options)

    monkeypatch.setattr(Calls, "submit", submit_or_fail)
    async with socket_device(local, "mia", "phone", ["ping"]), local.bridge() as bridge:
        calls = (bridge.submit("ping", user_id=user) for user in ("noah", "mia"))
        failed, made = await asyncio.gather(*calls, return_exceptions=True)
    assert (failed.code, made.state) == ("internal", "queued")


async def test_a_feed_that_cannot_be_read_says_so_instead_of_ending_for_ever(local, monkeypatch):
    async def unreadable(*_):
        raise KeyError(SECRET)
        yield

    async with local.bridge() as bridge:
        position = await bridge.feed_position()
        monkeypatch.setattr("toolbridge.gateway.feed.follow_feed", unreadable)
        with pytest.raises(Refused, match=r"^internal"):
            await soon(anext(bridge.feed(position)))


async def test_an_agent_outlasts_a_fault_in_taking_turns(local, monkeypatch):
    errors, texts = fail_once(monkeypatch, turns, "take_turns"), asyncio.Queue()
    message = {"id": "m", "user_id": "mia", "text": "Hello"}
    await local.request("POST", "/v1/conversations/c/messages", message)
    async with local.bridge() as bridge, alongside(run_agent(lambda t: texts.put(t.text), bridge)):
        assert await soon(texts.get()) == "Hello"
    assert not errors


async def test_mcp_tells_the_model_that_the_tool_may_have_run(local, plant):
    plant(Calls, "submit")
    for named, code in ({}, "unavailable"), ({"api": "2"}, "internal"):
        async with mcp_client(local, user="mia", **named) as client:
            (told,) = (await client.call_tool("ping")).content
        assert told.text.startswith(f"Error ({code})")
        assert told.text.endswith("The tool may have run.")
    assert local.hub.refusals == {"internal": 2}


@each_level
async def test_an_ag_ui_run_ends_with_an_error(local, plant, headers, code):
    plant(FrontEnd, "claim_queued")
    run, token = {"threadId": "t", "runId": "r", "messages": []}, await local.token("mia", "tab")
    _, events = await local.request("POST", "/ag-ui", run, key=token, headers=headers)
    last = json.loads(events.rpartition("data: ")[2])
    assert (last["type"], last["code"]) == ("RUN_ERROR", code)


async def test_a_mekik_socket_reports_a_fault_and_stays_open(local, plant):
    plant(records, "post")
    async with open_socket(f"{local.url}/mekik?token={await local.token('mia', 'tab')}") as client:
        for _ in range(2):
            await client.send({"type": "text", "data": {"text": "Hello"}})
            assert (await client.frame(of_type("error")))["data"]["code"] == "internal"
    assert local.hub.refusals == {"internal": 2}


@pytest.mark.parametrize("step", ["claim", "settle"])
async def test_a_dialects_call_completes_after_a_passing_fault(local, monkeypatch, step):
    errors = fail_once(monkeypatch, Claimant, step)
    hello = {"type": "hello", "token": await local.token("mia", "tab"), "tools": [{"name": "ping"}]}
    async with open_socket(f"{local.url}/mekik") as client, local.bridge() as bridge:
        await client.send(hello)
        await client.frame(of_type("welcome"))
        call = await bridge.submit("ping", user_id="mia")
        await client.frame(of_type("interrupt"))
        await client.send({"type": "resume", "answers": {call.id: {"ok": True, "result": 1}}})
        assert (await soon(bridge.get(call.id, wait=60))).output == 1
    assert not errors


@each_level
async def test_omnia_reports_a_fault_in_a_frame_and_in_the_handshake(local, plant, headers, code):
    url = f"{local.url}/ws?agent=a&token={await local.token('mia', 'tab')}"
    plant(records, "post")
    async with open_socket(url) as client:
        await client.send({"type": "message", "content": "Hello"})
        assert (await client.frame(of_type("error")))["error"]["code"] == "INTERNAL_ERROR"
    plant(registry, "connect")
    with pytest.raises(InvalidStatus) as denial:
        async with open_socket(url, additional_headers=headers):
            pass
    assert denial.value.response.status_code == {"internal": 500, "unavailable": 503}[code]
    assert json.loads(denial.value.response.body)["error"]["code"] == code
