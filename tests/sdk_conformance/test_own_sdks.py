"""What the Python worker and the TypeScript SDK do beyond the protocol, or only with their
clocks, timers or disks tampered with. What holds for any SDK is a case of `toolbridge conformance`.
"""

import asyncio
import resource
import signal
import sys
from pathlib import Path

import pytest
import pytest_asyncio

from tests.sdk_conformance.programs import python
from tests.support.backend import private_backend
from tests.support.processes import PATIENCE
from tests.support.waiting import eventually
from toolbridge import Refused
from toolbridge.cli.embedded.redis import EmbeddedRedis
from toolbridge.conformance.backend import Backend, Deployment
from toolbridge.conformance.cases import chunks, files, links, refusals
from toolbridge.conformance.cases.early_claims import until_ready
from toolbridge.conformance.device import Device
from toolbridge.conformance.frame_proxy import REFUSAL_MESSAGE, every, refusal

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def runner_backend():
    async with Deployment(EmbeddedRedis).anew() as deployment, deployment.backend() as backend:
        yield backend


def kinds(frames):
    return [frame["type"] for frame in frames]


def traced(call, line):
    return Path(call.arguments["trace"]).read_text().split().count(line)


async def test_a_tool_that_outlasts_its_cancellation_has_its_late_result_recorded(device):
    call = await device.hold("stubborn")
    await call.cancel()
    result = await call.sends("result")
    await eventually(lambda: result.reply)
    call = await call.refresh()
    assert (call.state, call.output, call.late_result) == ("cancelled", None, True)


async def test_a_result_that_keeps_meeting_a_fault_is_given_up_at_the_deadline(device):
    device.frames.answer = every("result", refusal("internal"))
    call = await device.submit("work", timeout=1.5)
    await call.fails("no_result")
    await eventually(lambda: "'internal'" in device.output)
    assert 2 <= len(call.sent_of("result")) <= 9  # what the shortest pauses allow


@pytest.mark.parametrize(
    ("case", "reports"),
    [(refusals.declaration, 2), (refusals.declaration_past_quota, 1)],
    ids=["passing", "for good"],
)
async def test_each_refused_declaration_is_reported_once(device, case, reports):
    await case.run_on(device)
    assert device.output.count(f"The tools were not changed: {REFUSAL_MESSAGE}") == reports


async def test_a_device_that_cannot_connect_says_so(device):
    device.link.cut()
    await eventually(lambda: f":{device.link.port}/v1/device" in device.output)
    device.link.mend()
    await device.catch_up()


@pytest.mark.parametrize("code", ["quota_exceeded", "from_the_future"])
async def test_a_first_hello_that_is_refused_ends_the_device_with_the_cause(unstarted, code):
    unstarted.frames.answer = lambda frame: refusal(code)
    unstarted.process = unstarted.spawn(unstarted.link.url)
    await eventually(lambda: unstarted.process.status is not None)
    assert (len(unstarted.frames.sent), REFUSAL_MESSAGE in unstarted.output) == (1, True)


async def test_a_token_function_that_gives_nothing_is_asked_again(unstarted):
    unstarted.token_file.write_text("")
    starting = asyncio.create_task(unstarted.start())
    await eventually(lambda: "gave no token" in unstarted.output)
    unstarted.give_token(unstarted.token)
    await starting
    await unstarted.catch_up()


async def test_with_no_idempotent_tool_a_device_never_asks_yet_leaves_a_dead_socket(unstarted):
    await unstarted.start(ONLY_TOOL="work", HURRY="20")
    await unstarted.catch_up()
    assert [kind for kind in kinds(unstarted.frames.sent) if kind in ("ready", "tools")] == []
    await links.dead_socket.run_on(unstarted)


async def test_over_http_the_worker_fetches_large_calls_once_each(runner_backend, tmp_path):
    async with Device(python("http"), runner_backend, tmp_path, PATIENCE) as device:
        await device.start()
        assert await links.large_calls.run_on(device) == 10


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the files of another process.")
async def test_a_disk_that_refuses_writes_starts_no_tool_and_loses_no_result(unstarted):
    device = unstarted
    await device.start()
    large = {"value": "x" * 100_000}  # takes the journal past the limit, which the log stays under
    await (await device.submit("work", large)).completes()
    running = await device.hold_claimed("work", large)

    usual = resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE, (50_000, usual[1]))
    for tool in ("work", "work_idempotent"):
        call = await device.submit(tool, large)
        assert "too large" in await call.fails("tool_error", "cannot write its journal")
        assert call.runs == 0
    running.open_gate()
    await running.completes(large["value"])

    resource.prlimit(device.process.pid, resource.RLIMIT_FSIZE, usual)
    await (await device.submit("work", large)).completes()


# Early claims


async def test_a_grant_starts_at_once_even_after_a_pause_longer_than_its_lease(device):
    await until_ready(device)
    device.frames.sent.clear()
    # They come every half lease.
    await eventually(lambda: any(each.reply for each in device.frames.sent_of("ready")[2:]))
    call = await device.submit("work_early")
    await call.completes()
    assert kinds(call.sent) == ["result"]


async def test_no_grants_are_asked_for_while_a_round_trip_would_outlast_them(device):
    await until_ready(device)
    frames = device.frames
    frames.held = []
    # One may have been sent already, and then no other comes.
    await eventually(lambda: any(each.reply in frames.held for each in frames.sent_of("ready")))
    await asyncio.sleep(2.1)  # the link's delay
    frames.sent.clear()
    await frames.release()
    await eventually(lambda: any(each["slots"] for each in frames.sent_of("ready")))
    assert frames.sent_of("ready")[0]["slots"] == 0


async def test_a_grant_after_the_machine_slept_is_claimed_and_stopping_asks_for_none(unstarted):
    device = unstarted
    await device.start()
    await until_ready(device)
    device.frames.answer = every("ready", refusal("rate_limited"))
    await (await device.submit("sleep_for_hours")).completes()
    call = await device.hold_claimed("work_long_lease")
    claim, (grant,) = call.sent[0], call.grants
    assert (claim["type"], claim["claim_id"]) == ("claim", grant["claim_id"])

    device.frames.answer = lambda frame: None
    assert device.frames.sent_of("ready")[-1]["slots"] > 0
    device.signal(signal.SIGTERM)
    await eventually(lambda: device.frames.sent_of("ready")[-1]["slots"] == 0)


@pytest.fixture(scope="module")
def with_catalog(tmp_path_factory):
    catalog = [{"name": "work", "idempotent": True}]
    with private_backend(tmp_path_factory.mktemp("catalog"), catalog=catalog) as backend:
        yield backend


async def test_a_tool_that_only_the_catalog_calls_idempotent_gets_grants_too(
    command, with_catalog, tmp_path
):
    async with (
        with_catalog.bridge() as bridge,
        Device(command, Backend(with_catalog.port, bridge, None), tmp_path, PATIENCE) as device,
    ):
        await device.start(ONLY_TOOL="work")
        await device.catch_up()
        await eventually(lambda: any(each.reply for each in device.frames.sent_of("ready")))
        call = await device.submit("work")
        await call.completes()
    assert kinds(call.sent) == ["result"]


# Generators


async def test_a_generator_returns_its_output_even_if_it_yields_nothing(device):
    for to in (0, 3):
        call = await device.submit("count_widely", {"to": to})
        await call.completes("counted")
        assert len(await chunks.read(device, call)) == to


async def test_a_yielded_result_ends_the_tool(device):
    call = await device.submit("end_oddly", {"with": "result"})
    assert (await call.completes("recited")).summary == "Said it all"
    assert (await chunks.read(device, call), traced(call, "ended")) == (["a"], 1)


@pytest.mark.parametrize(("odd", "code"), [("not_json", "invalid_output"), ("too_large",) * 2])
async def test_a_chunk_that_cannot_be_sent_is_named_and_follows_those_before_it(device, odd, code):
    call = await device.submit("end_oddly", {"with": odd})
    await call.fails(code, "Chunk 2")
    assert await chunks.read(device, call) == ["a"]


async def test_a_tool_waits_for_a_link_that_does_not_answer(device):
    frames = device.frames

    def hold_replies(frame):
        if frame["type"] == "chunk" and frame["seq"] == 1:
            frames.held = []

    frames.answer = hold_replies
    call = await device.submit("count_widely", {"to": 1000})
    await eventually(lambda: (chunk := call.sent_of("chunk")) and chunk[0].reply)
    # Another call's whole run gives the first tool time to run ahead, if it would.
    frames.answer, unanswered, frames.held = (lambda frame: None), frames.held, None
    await device.catch_up()
    assert traced(call, "yielding") <= 14  # two frames of 64 KiB
    for frame in unanswered:
        await frames.pass_on(frame)
    assert [int(data) for data in await chunks.read(device, call)] == list(range(1, 1001))


# Files


async def test_a_file_that_is_refused_or_held_up_is_said_to_be(device):
    assert "not uploaded: The file is over" in await files.too_large.run_on(device)
    assert device.frames.uploads  # so the case has seen the other file deleted
    for call in await files.store_outage.run_on(device):
        assert "held up: The file store is full or failing" in call.progress.message


async def test_an_agent_too_is_told_that_a_backend_has_no_store(with_catalog):
    async with with_catalog.bridge() as bridge:
        with pytest.raises(Refused, match="--file-store"):
            await bridge.upload(__file__, user_id="mia")
