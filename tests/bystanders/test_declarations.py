"""What devices declare counts against their own user alone, and a handler gets what it declared."""

import pytest

from tests.support.backend import private_backend
from tests.support.devices import socket_device
from toolbridge import Refused
from toolbridge.protocol.limits import MIB


def large_tools(mark, prefix="tool"):
    return [{"name": f"{prefix}_{n}", "description": f"{mark}".ljust(30_000)} for n in range(10)]


def scan(kind):
    pages = {"type": "object", "properties": {"pages": {"type": kind}}, "required": ["pages"]}
    return {"name": "scan", "parameters": pages}


async def test_declarations_count_against_the_quota_and_rejected_ones_are_not_stored(tmp_path):
    with private_backend(tmp_path, accept="tool_*", max_device_bytes_per_user=MIB) as backend:

        async def declare(user, install, tools):
            token, frame = await backend.token(user, install), {"type": "tools", "tools": tools}
            level = {"toolbridge-api": "2"}
            return await backend.request("POST", "/v1/device", frame, key=token, headers=level)

        for install in "abcde":
            _, reply = await declare("mia", install, large_tools("REJECTED", prefix="other"))
            assert len(reply["rejected"]) == 10
        redis = backend.redis.client
        redis.config_set("rdbcompression", "no")
        assert not any(b"REJECTED" in (redis.dump(key) or b"") for key in redis.scan_iter())

        answers = [await declare("mia", install, large_tools(install)) for install in "abcd"]
        assert [status for status, _ in answers] == [200, 200, 200, 429]
        assert answers[-1][1]["code"] == "quota_exceeded"
        assert (await declare("noah", "d", large_tools("d")))[0] == 200
        async with backend.bridge() as bridge:
            await bridge.revoke("mia", "a")
        assert (await declare("mia", "d", large_tools("d")))[0] == 200


async def test_of_two_installs_only_the_one_whose_schema_fits_may_claim(backend, bridge, user):
    async with (
        socket_device(backend, user, "phone", [scan("string")]) as phone,
        socket_device(backend, user, "laptop", [scan("integer")]) as laptop,
    ):
        with pytest.raises(Refused, match="invalid_arguments"):
            await bridge.submit("scan", {"pages": 2}, user_id=user, install_id="phone")
        call = await bridge.submit("scan", {"pages": 2}, user_id=user)
        assert (await phone.ask("claim", call_id=call.id, claim_id="c"))["code"] == "wrong_install"
        await laptop.answer(call.id, output="scanned")
    assert (await bridge.get(call.id)).output == "scanned"


async def test_of_two_tabs_only_the_one_whose_schema_fits_may_claim(backend, bridge, user):
    async with (
        socket_device(backend, user, "browser", [scan("string")]) as old_tab,
        socket_device(backend, user, "browser", [scan("integer")]) as new_tab,
    ):
        call = await bridge.submit("scan", {"pages": 2}, user_id=user, install_id="browser")
        refused = await old_tab.ask("claim", call_id=call.id, claim_id="c")
        assert refused["code"] == "wrong_install"
        await new_tab.claim(call.id)


@pytest.mark.parametrize(("kind", "ending"), [("string", "failed"), ("number", "running")])
async def test_an_install_that_returns_with_another_schema_runs_only_what_fits(
    backend, bridge, user, kind, ending
):
    async with socket_device(backend, user, "phone", [scan("integer")]):
        pass
    call = await bridge.submit("scan", {"pages": 2}, user_id=user, install_id="phone")
    async with socket_device(backend, user, "phone", [scan(kind)]) as phone:
        await phone.ask("claim", call_id=call.id, claim_id="c")
    call = await bridge.get(call.id)
    assert (call.state, call.may_have_run) == (ending, ending == "running")
    assert ending == "running" or call.error.code == "not_implemented"
