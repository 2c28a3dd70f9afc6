"""The long poll of a device that has no socket."""

import pytest

from tests.conformance.support import token_for


@pytest.fixture
def poll(backend, user):
    async def get(**query):
        status, page = await backend.request(
            "GET", "/v1/device/calls", key=token_for(user), **query
        )
        assert status == 200, page
        return {call["id"]: call["state"] for call in page["calls"]}, page["cursor"]

    return get


async def test_a_cursor_gives_what_changed_since_endings_included(bridge, submit, poll):
    same, ended = await submit("echo"), await submit("echo")
    calls, cursor = await poll()
    assert calls == {same.id: "queued", ended.id: "queued"}
    new = await submit("echo")
    await bridge.cancel(ended.id)
    await submit("echo", install_id="laptop")
    calls, cursor = await poll(after=cursor)
    assert calls == {ended.id: "cancelled", new.id: "queued"}
    assert (await poll(after=cursor, wait=0.05))[0] == {}
    assert (await poll())[0] == {same.id: "queued", new.id: "queued"}


async def test_a_cursor_older_than_the_record_gives_every_open_call(submit, poll):
    call = await submit("echo")
    assert (await poll(after=1))[0] == {call.id: "queued"}


async def test_a_cursor_that_was_never_given_is_refused(backend, user):
    status, body = await backend.request("GET", "/v1/device/calls", key=token_for(user), after="x")
    assert (status, body["error"]["code"]) == (422, "bad_request")
