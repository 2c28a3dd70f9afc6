"""Who a device or an agent is, and what ends that."""

import time
from itertools import count

import aiohttp
import pytest
from websockets.exceptions import InvalidStatus

from tests.conformance.support import (
    APP_ORIGIN,
    PREVIOUS_SECRET,
    READ_ONLY_KEY,
    ending,
    final,
    greet,
    through_a_backend,
    token_for,
    tool_names,
    verdict,
)
from tests.support.devices import hello_with, open_socket
from toolbridge.ledger.redis.shards import shard_of


@pytest.mark.parametrize("by", ["operator", "device"])
async def test_revoking_ends_an_installs_connections_calls_and_grants(
    bridge, submit, device, phone, transport, user, by
):
    other_tab = await device()
    running, elsewhere = await submit("locate"), await submit("echo", install_id="laptop")
    await phone.ask("consent", call_id=running.id, decision="allow_always")
    await phone.claim(running.id)
    if by == "operator":
        assert await bridge.revoke(user, "phone") == 1
    else:
        assert verdict(await phone.ask("sign_out")) == "ok"

    for tab in phone, other_tab:
        await tab.frame(lambda frame: verdict(frame) == "unauthorized")
        if transport == "websocket":
            assert await tab.close_code() == 4401
    assert ending(await final(bridge, running)) == ("cancelled", "install_revoked")
    assert (await bridge.get(elsewhere.id)).state == "queued"
    assert (await bridge.grants(user), await bridge.installs(user)) == ([], [])


@through_a_backend
async def test_revoking_voids_the_tokens_issued_so_far(backend, bridge, transport, user):
    old, others = await bridge.token(user, "phone"), await bridge.token(user, "laptop")
    await bridge.revoke(user, "phone")
    new = await bridge.token(user, "phone")
    verdicts = [verdict(await greet(backend, transport, token)) for token in (old, others, new)]
    assert verdicts == ["unauthorized", "welcome", "welcome"]


@through_a_backend
async def test_a_bad_token_is_refused(backend, transport, user):
    for token in (
        "",
        "not.a.token",
        token_for(user, secret="another-secret-0123456789abcdef0123456789"),
        token_for(user, secret=None, algorithm="none"),
        token_for(user, exp=1),
        token_for(user, iat=time.time() * 1000),
        token_for(user, install_id=7),
        *(token_for(user, **{claim: None}) for claim in ("sub", "install_id", "iat", "exp")),
    ):
        assert verdict(await greet(backend, transport, token)) == "unauthorized"


@through_a_backend
async def test_a_device_cannot_name_another_install_than_its_tokens(backend, transport, user):
    assert verdict(await greet(backend, transport, token_for(user), "phone")) == "welcome"
    for token in token_for(user), token_for(user, install_id=None):
        assert verdict(await greet(backend, transport, token, "laptop")) == "unauthorized"


@through_a_backend
async def test_the_previous_secret_still_works(backend, transport, user):
    assert (await greet(backend, transport, token_for(user, PREVIOUS_SECRET)))["user_id"] == user


@through_a_backend
async def test_only_an_expired_token_is_refused_as_expired(backend, bridge, transport, user):
    expired = await greet(backend, transport, token_for(user, exp=time.time() - 1))
    assert (expired["code"], expired["token_expired"]) == ("unauthorized", True)
    token = await backend.token(user, "phone")
    await bridge.revoke(user, "phone")
    revoked = await greet(backend, transport, token)
    assert (revoked["code"], revoked.get("token_expired")) == ("unauthorized", None)


async def test_a_token_read_from_a_file_may_end_in_a_line_break(backend, user):
    assert (await greet(backend, "websocket", token_for(user) + "\n"))["user_id"] == user


async def test_a_token_that_expires_closes_its_socket_with_4408(backend, user):
    # A busy machine can miss a short life before it connects, so try longer ones.
    for life in 0.3, 3, 30:
        async with open_socket(f"{backend.url}/v1/device") as device:
            await device.send(hello_with(None, token=token_for(user, exp=time.time() + 1 + life)))
            if verdict(await device.frame(lambda frame: True)) == "welcome":
                assert await device.close_code() == 4408
                return
    pytest.fail("never welcomed")


async def test_the_read_only_key_reads_and_cannot_write(backend, submit, user):
    call, install = await submit("echo"), {"user_id": user, "install_id": "phone"}
    for path in "calls", f"calls/{call.id}", "tools", "installs", "grants":
        status, _ = await backend.request("GET", f"/v1/{path}", key=READ_ONLY_KEY, user_id=user)
        assert status == 200
    writes = "calls", f"calls/{call.id}/cancel", "tokens", "installs/revoke", "grants/withdraw"
    for path in *writes, "users/erase":
        status, body = await backend.request("POST", f"/v1/{path}", install, key=READ_ONLY_KEY)
        assert (status, body["error"]["code"]) == (403, "forbidden")


async def test_the_agent_api_takes_only_an_api_key(backend, user):
    for key in None, "wrong", token_for(user):
        status, body = await backend.request("GET", "/v1/calls", key=key)
        assert (status, body["error"]["code"]) == (401, "unauthorized")


async def test_only_allowed_origins_open_a_socket(backend):
    for origin in APP_ORIGIN, backend.url:
        async with open_socket(f"{backend.url}/v1/device", origin=origin):
            pass
    with pytest.raises(InvalidStatus, match="403"):
        async with open_socket(f"{backend.url}/v1/device", origin="https://other.example"):
            pass


@pytest.mark.parametrize(("origin", "status"), [(APP_ORIGIN, 200), ("https://other.example", 403)])
async def test_only_allowed_origins_poll(backend, user, origin, status):
    headers = {"origin": origin, "authorization": f"Bearer {token_for(user)}"}
    async with aiohttp.request(
        "GET", f"{backend.url}/v1/device/calls", headers=headers
    ) as response:
        assert response.status == status
        allowed = response.headers.get("access-control-allow-origin")
        assert allowed == (origin if status == 200 else None)


async def test_ids_of_any_shape_work(bridge, device, user):
    for shape in "a b/c:d|e", '{x}%2F?&#"\\', "ميا 米娅 🙂", "\n\0*", "é" * 200:
        user_id = shape + user
        phone = await device(shape, ["locate"], user_id=user_id)
        assert (phone.welcome["user_id"], phone.welcome["install_id"]) == (user_id, shape)
        call = await bridge.submit(
            "locate", user_id=user_id, install_id=shape, message_id=shape, idempotency_key=shape
        )
        await phone.call(call.id)
        await phone.ask("consent", call_id=call.id, decision="allow_always")
        await phone.answer(call.id)
        done = await final(bridge, call)
        assert (done.state, done.user_id, done.install_id) == ("completed", user_id, shape)
        assert [grant.install_id for grant in await bridge.grants(user_id, shape)] == [shape]
        assert await tool_names(bridge, user_id, shape) == ["locate"]


async def test_pairs_that_read_alike_share_nothing(bridge, device, user):
    for mark in "", ":", "|", "/":
        one, other = same_shard_pairs(user, mark)
        await device(one[1], ["mine"], user_id=one[0])
        await device(other[1], ["yours"], user_id=other[0])
        assert await tool_names(bridge, *one) == ["mine"]
        await bridge.revoke(*one)
        assert await tool_names(bridge, *other) == ["yours"]


def same_shard_pairs(user, mark):
    """Two (user, install) pairs that are equal when joined by `mark`, under one hash tag."""
    middle = next(n for n in count() if shard_of(f"{user}{mark}{n}") == shard_of(user))
    return (user, f"{middle}{mark}phone"), (f"{user}{mark}{middle}", "phone")
