"""What every device SDK must do. Each case runs on the Python worker and on the TypeScript SDK."""

import asyncio
import signal

import pytest

from tests.browser.waiting import reaches
from tests.support.proxy import Proxy


async def at_the_gate(bridge, install, tool="gated"):
    call = await bridge.submit(tool, user_id=install.user)
    return await reaches(bridge, call, lambda call: call.progress)


async def test_values_come_out_as_they_went_in(bridge, device):
    values = [None, False, 0, 1.5, "", "\0", "日本語 😀", [], {}, 2**63, -(2**63) - 1, 1e300]
    values += ['\\" 12345678901234567890', {"__proto__": [2**53 + 1, 0.1234567890123456]}]
    for value in values:
        call = await bridge.call("echo", {"value": value}, user_id=device.user)
        assert (call.state, call.output) == ("completed", value)


async def test_a_tool_that_returns_nothing_completes_with_null(bridge, device):
    call = await bridge.call("echo", user_id=device.user)
    assert (call.state, call.output) == ("completed", None)


@pytest.mark.parametrize(
    ("as_denial", "state", "code"), [(False, "failed", "tool_error"), (True, "denied", "denied")]
)
async def test_an_exception_ends_the_call_with_its_message(bridge, device, as_denial, state, code):
    arguments = {"message": "No camera.", "as_denial": as_denial}
    call = await bridge.call("fail", arguments, user_id=device.user)
    assert (call.state, call.error.code, call.error.message) == (state, code, "No camera.")


async def test_a_long_message_is_clipped_even_in_the_middle_of_a_character(bridge, device):
    call = await bridge.call("fail", {"message": "😀" * 5000}, user_id=device.user)
    assert call.error.code == "tool_error"
    assert call.error.message.startswith("😀" * 2000)


async def test_an_output_that_is_not_json_fails_the_call(bridge, device):
    assert (await bridge.call("not_json", user_id=device.user)).error.code == "invalid_output"


async def test_the_result_limit_counts_bytes_and_keeps_the_connection(bridge, device):
    most = (8 * 1024 * 1024 - len('""')) // len("é".encode())
    for length in (most + 1, 2 * most):
        call = await bridge.call("text", {"length": length}, user_id=device.user)
        assert call.error.code == "too_large"
    assert len((await bridge.call("text", {"length": most}, user_id=device.user)).output) == most


async def test_a_summary_and_attachments_arrive(bridge, device):
    call = await bridge.call("photo", user_id=device.user)
    assert (call.output, call.summary) == ({"width": 1}, "Took a photo")
    assert [(a.mime_type, a.data) for a in call.attachments] == [("image/png", bytes(range(256)))]


async def test_progress_arrives_and_other_calls_run_meanwhile(bridge, device):
    call = await at_the_gate(bridge, device)
    assert (call.progress.message, call.progress.fraction) == ("At the gate", 0.5)
    assert (await bridge.call("echo", user_id=device.user)).state == "completed"
    device.open_gate(call)
    await reaches(bridge, call, "completed")


async def test_consent_decides_whether_the_tool_runs(bridge, device):
    def ask(decision):
        return bridge.call("private", {"decision": decision}, user_id=device.user)

    denied = await ask("deny")
    assert (denied.state, denied.may_have_run, device.runs_of(denied)) == ("denied", False, 0)
    assert (await ask("allow_once")).output == "allowed"
    assert (await ask("deny")).state == "denied"
    assert (await ask("allow_always")).output == "allowed"
    assert (await ask("deny")).output == "allowed"  # nobody is asked any more


async def test_a_tool_hears_of_cancellation_and_its_late_result_is_recorded(bridge, device):
    call = await bridge.submit("stubborn", user_id=device.user)
    await device.until(lambda: device.runs_of(call))
    await bridge.cancel(call.id)
    call = await reaches(bridge, call, lambda call: call.late_result)
    assert (call.state, call.output) == ("cancelled", None)


async def test_a_lease_is_kept_while_the_process_lives_and_retaken_after_it_froze(bridge, device):
    call = await at_the_gate(bridge, device, "gated_short_lease")
    await asyncio.sleep(4)
    assert (await bridge.get(call.id)).attempt == 1

    device.processes[0].signal(signal.SIGSTOP)
    await reaches(bridge, call, "queued")
    device.processes[0].signal(signal.SIGCONT)
    await reaches(bridge, call, lambda call: call.attempt == 2)
    device.open_gate(call)
    await reaches(bridge, call, "completed")


async def test_a_call_that_ended_while_the_device_slept_never_starts(bridge, device):
    device.processes[0].signal(signal.SIGSTOP)
    expired = await bridge.call("echo", user_id=device.user, timeout=0.2)
    device.processes[0].signal(signal.SIGCONT)
    await bridge.call("echo", user_id=device.user)
    assert (expired.state, expired.may_have_run, device.runs_of(expired)) == ("expired", False, 0)


async def test_two_processes_run_each_call_once_and_leave_each_other_alone(bridge, install):
    await install.start()
    held = await at_the_gate(bridge, install)
    await install.start()
    calls = await asyncio.gather(*(bridge.call("echo", user_id=install.user) for _ in range(30)))
    install.open_gate(held)
    calls.append(await reaches(bridge, held, "completed"))
    assert {(call.state, install.runs_of(call)) for call in calls} == {("completed", 1)}


async def test_after_a_crash_only_an_idempotent_call_runs_again(bridge, install):
    process = await install.start()
    once = await at_the_gate(bridge, install)
    again = await at_the_gate(bridge, install, "gated_idempotent")
    process.kill()
    waiting = await bridge.submit("echo", user_id=install.user)
    install.open_gate(again)
    await install.start()

    once = await reaches(bridge, once, "failed")
    assert (once.error.code, install.runs_of(once)) == ("interrupted", 1)
    again = await reaches(bridge, again, "completed")
    assert (again.attempt, install.runs_of(again)) == (2, 2)
    await reaches(bridge, waiting, "completed")


@pytest.mark.parametrize("tool", ["gated", "gated_short_lease"])
async def test_a_finished_result_outlives_a_lost_network_and_a_crash(
    backend, bridge, install, tool
):
    async with Proxy(backend.port) as relay:
        process = await install.start(relay.url)
        call = await at_the_gate(bridge, install, tool)
        relay.cut()
        install.open_gate(call)
        await install.until(lambda: install.has_saved("through the gate"))
        process.kill()
    if call.idempotent:
        await reaches(bridge, call, "queued")
    await install.start()

    call = await reaches(bridge, call, "completed")
    assert (call.output, install.runs_of(call)) == ("through the gate", 1)
