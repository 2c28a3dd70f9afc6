"""With TOOLBRIDGE_STREAM_NOTIFY_AS=event, `notify` calls go out as events and not as steps."""

INVOCATION = "custom_client_tool_invocation"


async def test_a_notify_call_is_one_event_and_no_step_even_after_a_429(channel, app):
    fault = channel.fail("event", 429, headers={"Retry-After": "0"})
    message_id = channel.foreign_reply()
    call = await app.call(await app.called(message_id, "toast", arguments={"text": "Hi"}))
    assert (call["state"], fault.hits) == ("completed", 1)
    await channel.step("awaiting_client", await app.called(message_id))

    [event] = channel.of_type(INVOCATION)
    assert (event["message_id"], event["args"]) == (message_id, {"text": "Hi"})
    assert (event["channel_type"], event["channel_id"]) == ("messaging", channel.id)
    assert (event["tool"]["name"], event["tool"]["description"]) == ("toast", "Show a note")
    assert channel.steps(call["id"]) == []


async def test_an_event_that_may_have_arrived_is_not_sent_again(channel, app):
    channel.fail("event", 504, lands=True)
    call = await app.call(await app.called(channel.foreign_reply(), "toast"))
    assert (call["error"]["code"], call["may_have_run"]) == ("interrupted", True)
    assert len(channel.of_type(INVOCATION)) == 1


async def test_arguments_too_large_for_an_event_fail_the_call(channel, app):
    call_id = await app.called(channel.foreign_reply(), "toast", arguments={"a": "a" * 6000})
    call = await app.call(call_id)
    assert (call["error"]["code"], call["may_have_run"]) == ("too_large", False)


async def test_a_tool_with_consent_stays_a_step_even_once_granted(channel, app):
    message_id = channel.foreign_reply()
    asked = await app.called(message_id, "buzz")
    await channel.step("awaiting_approval")
    await app.post("tool-approvals", tool_call_id=asked, allowed=True, always=True)
    await channel.step("awaiting_client", await app.called(message_id, "buzz"))
    assert channel.of_type(INVOCATION) == []
