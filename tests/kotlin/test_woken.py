"""`runWaitingCalls`: an app that a push has woken."""

import asyncio
import base64
import json
import queue

import pytest
from standardwebhooks import Webhook

from tests.conformance.support import outside_server
from tests.files.support import LARGE, digest, file_backend, stored_bytes
from tests.kotlin.app import App, Thrown
from tests.support.processes import PATIENCE
from tests.support.proxy import Proxy
from tests.support.waiting import eventually, soon
from toolbridge.conformance.frame_proxy import LOST, FrameProxy, every

pytestmark = pytest.mark.asyncio(loop_scope="module")

SECRET = "whsec_" + base64.b64encode(bytes(32)).decode()
WAKES = queue.SimpleQueue()
CATALOG = [{"name": "find_notes"}]
SHORT = 4  # a budget in which calls start for 2 seconds, and tools are cancelled after 3


@pytest.fixture(scope="module")
def backend(app, tmp_path_factory):
    def receive(headers, body):
        WAKES.put(Webhook(SECRET).verify(body, headers)["data"])
        return 204, b""

    folder = tmp_path_factory.mktemp("backend")
    with (
        outside_server(receive) as url,
        file_backend(folder, catalog=CATALOG, wake_url=url, wake_secret=SECRET) as running,
    ):
        yield running


@pytest.fixture
def asleep(phone):
    """Gives the phone after a first run, which declared its tools."""

    async def declared(url=None):
        await phone.create(url)
        assert await phone.do("wake") == report({})
        return phone

    return declared


def report(outcomes, *, retry=False):
    by_id = {call.id: outcome for call, outcome in outcomes.items()}
    return {"outcomes": by_id, "asking": [], "failure": None, "retry": retry}


async def test_the_pages_examples_answer_a_call_after_a_wake_webhook(phone):
    await phone.create(action="new_example")
    (note := phone.folder / "milk.txt").write_text("Oat")
    options = {"user_id": phone.user, "install_id": "phone"}
    call = await phone.bridge.submit("find_notes", {"query": "milk"}, **options)
    wake = {}
    while wake.get("call_id") != call.id:
        wake = await asyncio.to_thread(WAKES.get, timeout=PATIENCE)
    assert wake["install_ids"] == ["phone"]

    await phone.do("example_backup", text=str(note))
    assert await phone.do("example_push") is False
    assert (await phone.bridge.get(call.id)).output == ["milk.txt"]

    await phone.connect()
    call = await phone.bridge.call("back_up", **options)
    assert (call.summary, await phone.bridge.read_file(*call.files)) == ("Sent 1 notes", b"Oat")
    assert [chunk.data async for chunk in phone.bridge.stream(call.id)] == ["Adding milk.txt"]


async def test_one_run_serves_more_calls_than_fit_in_its_slots_or_on_a_page(asleep):
    phone = await asleep()
    calls = [await phone.submit("work", value=n, padding="x" * 20_000) for n in range(20)]
    failing = await phone.submit("work", error="No camera.")
    outcomes = dict.fromkeys(calls, "COMPLETED") | {failing: "FAILED"}
    assert await phone.do("wake") == report(outcomes)
    assert [(await phone.bridge.get(call.id)).output for call in calls] == list(range(20))
    assert await phone.do("wake") == report({})
    assert {call.runs() for call in outcomes} == {1}


async def test_a_run_that_lingers_takes_the_next_call(asleep):
    phone = await asleep()
    first = await phone.submit("work")
    waking = phone.begin("wake", linger=PATIENCE, budget=10 * PATIENCE)
    await first.reaches("completed")
    await (await phone.submit("work")).reaches("completed")
    assert not waking.done()


async def test_a_call_that_needs_consent_is_reported_and_runs_after_the_answer(asleep):
    phone = await asleep()
    call = await phone.submit("work_with_consent", decision="allow_once")
    told = await phone.do("wake")
    assert [(each["call"], each["message"]) for each in told["asking"]] == [
        (call.id, "May it work?")
    ]
    assert (told["outcomes"], told["retry"], phone.events("prompt")) == ({}, False, [])
    assert (await phone.bridge.get(call.id)).state == "awaiting_consent"

    await phone.do("decide", name=call.id, text="ALLOW_ONCE")
    assert await phone.do("wake") == report({call: "COMPLETED"})


async def test_when_the_budget_runs_out_only_an_idempotent_call_runs_again(asleep):
    phone = await asleep()
    once = await phone.submit("work", gated=True)
    again = await phone.submit("work_long_lease", gated=True)
    blocking = await phone.submit("block", gated=True, value="late")
    waking = phone.begin("wake", budget=2 * SHORT)
    outcomes = {once: "FAILED", again: "UNFINISHED", blocking: "UNFINISHED"}
    await once.starts()
    await asyncio.sleep(SHORT)  # into the second half of the budget, where no call starts
    too_late = await phone.submit("work")
    told = await soon(waking)
    assert (await phone.bridge.get(too_late.id)).state == "queued"
    told["outcomes"].pop(too_late.id, None)  # unless the run had ended before it heard of that
    assert told == report(outcomes, retry=True)
    assert (await phone.bridge.get(once.id)).error.code == "interrupted"

    for call in outcomes:
        call.open_gate()
    await eventually(
        lambda: any('\\"late\\"' in path.read_text() for path in phone.journal("open"))
    )
    waking = phone.begin("wake", linger=PATIENCE, budget=10 * PATIENCE)
    assert (await blocking.reaches("completed")).output == "late"
    await again.reaches("completed")
    assert [call.runs() for call in outcomes] == [1, 2, 1]


async def test_a_call_that_found_no_slot_is_left_for_the_next_run(asleep):
    phone = await asleep()
    filling = [await phone.submit("work", gated=True) for _ in range(16)]
    waiting = await phone.submit("work")
    told = await phone.do("wake", budget=SHORT)  # the slots come free when the tools are cancelled
    assert (told["outcomes"][waiting.id], told["retry"]) == ("UNFINISHED", True)
    assert (await phone.bridge.get(waiting.id)).may_have_run is False
    for call in filling:
        call.open_gate()
    assert (await phone.do("wake"))["outcomes"][waiting.id] == "COMPLETED"
    assert {call.runs() for call in [*filling, waiting]} == {1}


@pytest.mark.parametrize("action", ["wake", "run"])
async def test_a_run_that_is_cancelled_reports_its_call_as_interrupted(asleep, action):
    phone = await asleep()
    call = await phone.submit("work", gated=True)
    running = phone.begin(action)
    await call.starts()
    assert await phone.cancel(running) == "cancelled"
    assert ((await phone.bridge.get(call.id)).error.code, call.runs()) == ("interrupted", 1)


async def test_a_call_that_is_cancelled_stops_its_tool_and_ends_the_run(asleep):
    phone = await asleep()
    call = await phone.submit("work_long_lease", gated=True)
    waking = phone.begin("wake", budget=10 * PATIENCE)
    await call.starts()
    await phone.bridge.cancel(call.id)
    assert await soon(waking) == report({call: "DROPPED"})


@pytest.mark.parametrize("lost", ["claim", "result"])
async def test_the_next_run_goes_on_from_a_frame_that_got_no_answer(asleep, backend, lost):
    async with FrameProxy(backend.port) as proxy:
        phone = await asleep(proxy.url)
        proxy.answer = every(lost, LOST)
        call = await phone.submit("work", value="kept")
        assert await phone.do("wake", budget=SHORT) == report({call: "UNFINISHED"}, retry=True)
        proxy.answer = lambda frame: None
        assert await phone.do("wake") == report({call: "COMPLETED"})
    assert ((await phone.bridge.get(call.id)).output, call.runs()) == ("kept", 1)


async def test_an_upload_goes_on_in_the_next_run(asleep, backend):
    async with Proxy(backend.port) as link:
        phone = await asleep(link.url)
        (path := phone.folder / "film").write_bytes(LARGE)
        before, link.bits_per_second = stored_bytes(backend), 24e6
        call = await phone.submit("send_temporary", paths=[str(path)])
        waking = phone.begin("wake")
        await eventually(lambda: stored_bytes(backend) > before)
        link.cut()
        await phone.cancel(waking)
        link.mend()
        sent, link.bits_per_second = link.bytes_from_clients, None
        assert await phone.do("wake") == report({call: "COMPLETED"})
        assert link.bytes_from_clients - sent < len(LARGE)
    (file,) = (await phone.bridge.get(call.id)).files
    assert (file.sha256, path.exists()) == (digest(LARGE), False)


async def test_a_run_leaves_a_live_runs_calls_alone_and_takes_over_a_dead_ones(phone):
    async with App() as other_process:
        foreground = await phone.in_app(other_process).create()
        await foreground.connect()
        theirs = await phone.submit("work", gated=True)
        await theirs.starts()
        assert await phone.do("wake") == report({})
    assert await phone.do("wake") == report({theirs: "FAILED"})
    assert ((await phone.bridge.get(theirs.id)).error.code, theirs.runs()) == ("interrupted", 1)


async def test_runs_at_once_in_one_process_run_each_call_once(phone):
    await phone.connect()
    held = await phone.submit("work", gated=True)
    await held.starts()
    second = await phone.in_app(phone.app).create()
    for each in (phone, second):
        each.begin("wake", linger=PATIENCE, budget=10 * PATIENCE)
    calls = await asyncio.gather(*(phone.submit("work") for _ in range(30)))
    for call in calls:
        await call.reaches("completed")
    await second.close()
    held.open_gate()
    await held.reaches("completed")
    assert {call.runs() for call in [held, *calls]} == {1}


async def test_a_call_that_comes_as_a_run_ends_is_not_left_unfinished(phone):
    async def keep_calling():
        for _ in range(40):
            await (await phone.submit("work")).reaches("completed")

    await phone.connect()
    calling, reports = asyncio.create_task(keep_calling()), []
    while not calling.done():
        reports.append(await phone.do("wake"))
    await calling
    assert [told for told in reports if told["retry"]] == []


async def test_a_token_callback_that_never_returns_is_named(phone):
    await phone.create(action="new_without_token")
    told = await phone.do("wake", budget=0.5)
    assert told["failure"] == "The token callback did not return in time."


async def test_a_wrong_path_gets_a_hint(phone):
    await phone.create(f"{phone.backend.url}/wrong")
    with pytest.raises(Thrown, match="Check the path"):
        await phone.do("wake", budget=2)


async def test_without_a_network_a_run_asks_to_be_retried(asleep, backend):
    async with Proxy(backend.port) as link:
        phone = await asleep(link.url)
        link.cut()
        told = await phone.do("wake", budget=2)
    assert told["retry"] and f"Cannot reach {link.url}" in told["failure"]


async def test_a_revoked_install_is_not_retried(phone):
    await phone.bridge.revoke(phone.user, "phone")
    with pytest.raises(Thrown, match="unauthorized"):
        await phone.do("wake")


@pytest.mark.parametrize("text", [json.dumps({"format": 2}), '{"format": 1, "ca'])
async def test_an_entry_that_cannot_be_read_is_kept_and_its_call_is_not_run(asleep, text):
    phone = await asleep()
    await phone.submit("work")
    await phone.do("wake")
    call, other = await phone.submit("work"), await phone.submit("work")
    entry = phone.journal("finished")[0].with_name(f"{call.id.encode().hex()}.open")
    entry.write_text(text)
    assert await phone.do("wake") == report({other: "COMPLETED"})
    assert (call.runs(), entry.read_text()) == (0, text)


async def test_a_journal_that_cannot_be_written_starts_no_tool(asleep):
    phone = await asleep()
    (phone.folder / "state").write_text("not a folder")
    call = await phone.submit("work")
    assert await phone.do("wake") == report({call: "FAILED"})
    assert "cannot write its journal" in (await phone.bridge.get(call.id)).error.message
    assert call.runs() == 0
