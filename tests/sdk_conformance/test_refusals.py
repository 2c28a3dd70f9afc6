"""What a device does with a fault, a full deployment, and a reply that it does not know."""

import pytest

from tests.browser.waiting import reaches
from tests.sdk_conformance.proxy import first, refusal
from tests.support.waiting import eventually

UNREADABLE = ({"type": "ok", "lease_ms": "soon"}, {"type": "refused", "code": 7})


async def test_a_device_states_its_level_and_comes_back_after_a_fault_at_hello(install, proxy):
    proxy.answer = first(2, "hello", refusal("internal"))
    await install.start(proxy.url)
    assert [hello["api"] for hello in proxy.sent_of("hello")] == [2, 2, 2]


@pytest.mark.parametrize("code", ["quota_exceeded", "from_the_future"])
async def test_a_first_hello_that_is_refused_ends_the_device_with_the_cause(install, proxy, code):
    proxy.answer = lambda frame: refusal(code)
    process = await install.launch(proxy.url)
    await eventually(lambda: process.popen.poll() is not None)
    assert (len(proxy.sent), "Refused for the test." in process.output) == (1, True)


async def test_a_frame_that_met_a_fault_is_sent_again(bridge, install, proxy):
    await install.start(proxy.url)
    for kind in ("consent", "claim", "result"):
        for reply in (refusal("internal"), *UNREADABLE):
            proxy.answer = first(1, kind, reply)
            call = await bridge.call("private", {"decision": "allow_once"}, user_id=install.user)
            assert (call.output, install.runs_of(call)) == ("allowed", 1)
            assert proxy.kinds_about(call).count(kind) == 2

    proxy.answer = first(2, "progress", refusal("internal"))
    call = await bridge.submit("gated", user_id=install.user)
    await reaches(bridge, call, lambda call: call.progress)
    install.open_gate(call)
    assert (await reaches(bridge, call, "completed")).output == "through the gate"


async def test_a_result_that_keeps_meeting_a_fault_is_given_up_at_the_deadline(
    bridge, install, proxy
):
    process = await install.start(proxy.url)
    proxy.answer = first(1000, "result", refusal("internal"))
    call = await bridge.call("echo", user_id=install.user, timeout=1.5)
    await eventually(lambda: "'internal'" in process.output)
    assert (call.state, install.runs_of(call)) == ("expired", 1)
    assert 2 <= proxy.kinds_about(call).count("result") <= 9  # what the shortest pauses allow


async def test_a_result_refused_with_an_unknown_code_fails_the_call(bridge, install, proxy):
    await install.start(proxy.url)
    proxy.answer = first(1, "result", refusal("from_the_future"))
    call = await bridge.call("echo", user_id=install.user)
    assert (call.state, call.error.code) == ("failed", "tool_error")
    assert "from_the_future" in call.error.message


@pytest.mark.parametrize("code", ["wrong_install", "from_the_future"])
async def test_a_refused_claim_is_repeated_only_when_the_tools_have_changed(
    bridge, install, proxy, code
):
    await install.start(proxy.url)
    proxy.answer = first(1, "claim", refusal(code))
    call = await bridge.submit("echo", user_id=install.user)
    await eventually(lambda: proxy.sent_about(call))
    await bridge.call("echo", user_id=install.user)
    offer = next(frame for frame in proxy.received if frame["type"] == "call")
    await proxy.pass_on({"type": "call", "call": offer["call"] | {"revision": call.revision + 1}})
    await bridge.call("echo", user_id=install.user)
    assert (proxy.kinds_about(call), install.runs_of(call)) == (["claim"], 0)

    await bridge.call("add_tool", user_id=install.user)
    await reaches(bridge, call, "completed")


@pytest.mark.parametrize("code", ["unavailable", "internal"])
async def test_a_declaration_that_may_yet_be_taken_is_reported_and_repeated(
    bridge, install, proxy, code
):
    process = await install.start(proxy.url)
    proxy.answer = first(3, "tools", refusal(code))
    await bridge.call("add_tool", user_id=install.user)
    await eventually(lambda: len(proxy.sent_of("tools")) == 4)
    await proxy.reply_to(proxy.sent_of("tools")[-1])
    assert (await bridge.call("added", user_id=install.user)).output == "added"
    assert process.output.count("The tools were not changed: Refused for the test.") == 1


async def test_a_declaration_past_the_quota_is_reported_and_not_repeated(bridge, install, proxy):
    process = await install.start(proxy.url)
    proxy.answer = first(1, "tools", refusal("quota_exceeded"))
    await bridge.call("add_tool", user_id=install.user)
    await eventually(lambda: "The tools were not changed: Refused for the test." in process.output)
    assert (await bridge.call("echo", user_id=install.user)).state == "completed"
    assert len(proxy.sent_of("tools")) == 1
