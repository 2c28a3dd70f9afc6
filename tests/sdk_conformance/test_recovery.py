"""What a device does when Redis forgets, a lease lapses, or its limits, disk or token change."""

import resource
import sys

import pytest

from tests.browser.waiting import reaches
from tests.sdk_conformance.conftest import Install
from tests.support.backend import Backend, private_backend
from tests.support.proxy import Proxy
from tests.support.waiting import eventually


async def test_a_finished_call_that_redis_forgot_is_answered_without_another_run(program, tmp_path):
    with private_backend(tmp_path) as backend, Install(program, backend, tmp_path) as install:
        async with backend.bridge() as bridge:

            async def echo(value):
                user = install.user
                call = await bridge.call(
                    "echo", {"value": value}, user_id=user, idempotency_key="k"
                )
                await bridge.call("echo", user_id=user)  # by its end the device has had its `ok`
                return call

            def forget(call):
                backend.redis.client.delete(*backend.redis.client.keys(f"*{call.id}*"))

            process = await install.start()
            first = await echo(1)
            forget(first)
            again = await echo(1)
            process.kill()
            forget(again)
            await install.start()
            after_a_restart = await echo(1)
            for call in (again, after_a_restart):
                assert (call.id, call.output, install.runs_of(call)) == (first.id, 1, 1)
                assert call.created_at > first.created_at

            forget(after_a_restart)
            assert (await echo(2)).output == 2  # the same id, but another call


async def test_after_not_claimed_a_running_tool_goes_on_under_a_new_claim(backend, bridge, install):
    async with Proxy(backend.port) as link:
        await install.start(link.url)
        call = await bridge.submit("gated_short_lease", user_id=install.user)
        await reaches(bridge, call, lambda call: call.progress)
        link.cut()
        await reaches(bridge, call, "queued")
        link.mend()
        await reaches(bridge, call, lambda call: call.attempt == 2)
        install.open_gate(call)
        call = await reaches(bridge, call, "completed")
    assert (call.attempt, install.runs_of(call)) == (2, 1)


async def test_a_limit_that_is_raised_reaches_a_connected_device(program, tmp_path):
    with (
        private_backend(tmp_path, max_result_bytes=1000) as backend,
        Install(program, backend, tmp_path) as install,
    ):
        async with backend.bridge() as bridge:
            await install.start()
            larger_than_a_frame = {"length": 1_000_000}
            call = await bridge.call("text", larger_than_a_frame, user_id=install.user)
            assert call.error.code == "too_large"
            with Backend(tmp_path, backend.redis_url, max_result_bytes=3_000_000):
                call = await bridge.call("text", larger_than_a_frame, user_id=install.user)
    assert call.state == "completed"


@pytest.mark.skipif(sys.platform != "linux", reason="It limits the files of another process.")
async def test_a_disk_that_refuses_writes_starts_no_tool_and_loses_no_result(bridge, install):
    process = await install.start()
    large = {"value": "x" * 100_000}  # takes the journal past the limit, which the log stays under
    await bridge.call("echo", large, user_id=install.user)
    running = await bridge.submit("gated", large, user_id=install.user)
    await reaches(bridge, running, lambda call: call.progress)

    usual = resource.prlimit(process.popen.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.popen.pid, resource.RLIMIT_FSIZE, (50_000, usual[1]))
    for tool in ("echo", "echo_idempotent"):
        call = await bridge.call(tool, large, user_id=install.user)
        assert (call.error.code, install.runs_of(call)) == ("tool_error", 0)
        assert "cannot write its journal" in call.error.message
        assert "too large" in call.error.message
    install.open_gate(running)
    assert (await reaches(bridge, running, "completed")).output == "through the gate"

    resource.prlimit(process.popen.pid, resource.RLIMIT_FSIZE, usual)
    assert (await bridge.call("echo", large, user_id=install.user)).state == "completed"


async def test_a_token_function_that_gives_nothing_is_asked_again(backend, bridge, install):
    file = install.folder / "token"
    file.write_text("")
    process = await install.launch(TOKEN_FROM=file)
    await eventually(lambda: "gave no token" in process.output)
    file.write_text(await backend.token(install.user, "laptop"))
    await install.until(lambda: "connected" in process.output.splitlines())
    assert (await bridge.call("echo", user_id=install.user)).state == "completed"
