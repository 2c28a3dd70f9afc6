"""Listing calls by their caller and by the time at which they were made."""

import asyncio
from datetime import date, timedelta

import pytest

from tests.support.devices import socket_device
from toolbridge import Bridge, Refused


@pytest.mark.parametrize("address", ["url", "redis_url"])
async def test_calls_are_found_by_caller_and_time(backend, bridge, user, address):
    key = await bridge.create_key(user, ["call"])
    async with socket_device(backend, user, "phone", ["ring"]):
        await asyncio.gather(*(bridge.submit("ring", user_id=user) for _ in range(5)))
        request = {"tool": "ring", "user_id": user}
        _, theirs = await backend.request("POST", "/v1/calls", request, key=key.key)
        await bridge.cancel(theirs["id"])
        await bridge.submit("ring", user_id=user)
    made = (await bridge.calls(user_id=user)).calls

    async with opened(backend, address) as searcher:

        async def found(**filters):
            ids, cursor = [], None
            while True:
                page = await searcher.calls(user_id=user, limit=2, cursor=cursor, **filters)
                ids += [call.id for call in page.calls]
                if not (cursor := page.cursor):
                    return ids

        assert await found(caller=user) == [theirs["id"]]
        assert await found(caller="root") == [call.id for call in made if call.id != theirs["id"]]
        for at in {call.created_at + timedelta(milliseconds=ms) for call in made for ms in (0, 1)}:
            assert await found(since=at) == [call.id for call in made if call.created_at >= at]
            assert await found(until=at) == [call.id for call in made if call.created_at < at]
        assert len(await found(since="0001-01-01", until="9999-01-01")) == 7
        assert await found(until=date(1960, 1, 1)) == []
        with pytest.raises(Refused, match="`since` must be a time"):
            await found(since="soon")

    for name, count in (user, 1), ("root", 0):
        _, page = await backend.request("GET", "/v1/calls", key=key.key, user_id=user, caller=name)
        assert len(page["calls"]) == count


def opened(backend, address):
    return backend.bridge() if address == "url" else Bridge(backend.redis_url)


async def test_payloads_are_left_out_on_request(backend, bridge, user):
    small, large = "a", "a" * 40_000
    sizes = [(small, small), (small, large), (large, small)]
    ids = []
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        for text, output in sizes:
            ids.append((await bridge.submit("echo", {"text": text}, user_id=user)).id)
            await phone.answer(ids[-1], output=output)

    for query, kept in (
        ({}, [small, large]),
        ({"payloads": "all"}, [small, large]),
        ({"payloads": "small"}, [small]),
        ({"payloads": "none"}, []),
    ):
        _, page = await backend.request("GET", "/v1/calls", user_id=user, **query)
        listed = {call["id"]: call for call in page["calls"]}
        for id, (text, output) in zip(ids, sizes, strict=True):
            _, call = await backend.request("GET", f"/v1/calls/{id}", **query)
            assert call == listed[id]
            assert call.get("arguments") == ({"text": text} if text in kept else None)
            assert call.get("output", ...) == (output if output in kept else ...)

    path = f"/v1/calls/{ids[0]}"
    stranger = await bridge.create_key(user, ["call"])
    assert (await backend.request("GET", path, key=stranger.key, payloads="none"))[0] == 404
    assert (await backend.request("GET", path, payloads="some"))[0] == 422


@pytest.mark.parametrize(
    ("payloads", "size", "has_output"),
    [("small", 1, True), ("small", 40_000, False), ("none", 1, False)],
)
async def test_a_wait_ends_with_the_payloads_that_were_asked_for(
    backend, bridge, user, payloads, size, has_output
):
    async with socket_device(backend, user, "phone", ["echo"]) as phone:
        id = (await bridge.submit("echo", user_id=user)).id
        path = f"/v1/calls/{id}"
        (_, call), _ = await asyncio.gather(
            backend.request("GET", path, payloads=payloads, wait=60),
            phone.answer(id, output="a" * size),
        )
    assert (call["state"], "output" in call) == ("completed", has_output)
    assert call == (await backend.request("GET", path, payloads=payloads))[1]
