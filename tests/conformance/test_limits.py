"""Each limit, at its default unless reaching that would take long."""

import asyncio
import contextlib
import json
from collections import Counter
from datetime import timedelta

import pytest

from tests.conformance.support import (
    deployment,
    ending,
    eventually,
    final,
    refused,
    through_a_backend,
    token_for,
    tool_names,
    verdict,
    with_connections,
)
from tests.support.backend import API_KEY
from tests.support.devices import hello_with, open_socket, socket_device

KIB, MIB, DAY = 1024, 1024 * 1024, 86400
DEFAULTS = {
    "max_arguments_bytes": 256 * KIB,
    "max_result_bytes": 8 * MIB,
    "max_nesting": 64,
    "max_id_chars": 256,
    "max_tools_per_install": 256,
    "max_open_calls_per_user": 1000,
    "max_frames_per_second": 1000,
    "default_timeout": 60,
    "consent_timeout": 300,
    "max_timeout": 7 * DAY,
    "call_retention": 3600,
    "key_retention": DAY,
    "install_retention": 90 * DAY,
    "conversation_retention": 7 * DAY,
}


def nested(levels):
    return json.loads('{"a":' * levels + "1" + "}" * levels)


def many_tools(start, stop):
    return [{"name": f"tool_{n}"} for n in range(start, stop)]


async def test_welcome_states_the_limits(phone):
    assert phone.welcome["limits"].items() >= DEFAULTS.items()


async def test_arguments_arrive_whole_up_to_their_limit(submit, phone):
    text = "x" * (256 * KIB - len('{"a":""}'))
    assert (await phone.call((await submit("echo", {"a": text})).id))["arguments"] == {"a": text}
    with refused("too_large", "arguments"):
        await submit("echo", {"a": text + "x"})


async def test_a_result_arrives_whole_up_to_its_limit_and_is_never_cut(bridge, submit, phone):
    text = "x" * (8 * MIB - len('""'))
    fits, over = await submit("echo"), await submit("echo")
    await phone.answer(fits.id, output=text)
    assert verdict(await phone.answer(over.id, output=text + "x")) == "too_large"
    assert len((await final(bridge, fits)).output) == len(text)
    failed = await final(bridge, over)
    assert (*ending(failed), failed.output) == ("failed", "too_large", None)


async def test_a_tools_own_limit_counts_attachments(bridge, submit, phone):
    call = await submit("brief")
    attachments = [{"mime_type": "text/plain", "data": "AAAA" * 8}]
    assert verdict(await phone.answer(call.id, attachments=attachments)) == "too_large"
    assert ending(await final(bridge, call)) == ("failed", "too_large")


async def test_a_frame_far_past_the_limit_closes_the_socket(backend, user):
    async with socket_device(backend, user, "phone") as phone:
        # Only the header of a masked text frame: the refusal must not wait for the rest.
        phone.socket.transport.write(b"\x81\xff" + (64 * MIB).to_bytes(8) + b"mask")
        assert await phone.close_code() == 1009


@pytest.mark.parametrize("path", ["/v1/calls", "/v1/device", "/v1/tokens"])
async def test_a_body_far_past_the_limit_is_refused_before_it_is_sent(backend, user, path):
    key = token_for(user) if path == "/v1/device" else API_KEY
    reader, writer = await asyncio.open_connection("127.0.0.1", backend.port)
    with contextlib.closing(writer):
        head = f"host: test\r\nauthorization: Bearer {key}\r\ncontent-length: {64 * MIB}"
        writer.write(f"POST {path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
        assert b" 413 " in await reader.readline()
        await reader.readuntil(b'"too_large"')


async def test_nesting_is_limited_both_ways(bridge, submit, phone):
    fits, over = await submit("echo", nested(64)), await submit("echo")
    await phone.answer(fits.id, output=nested(64))
    await phone.answer(over.id, output=nested(65))
    assert (await final(bridge, fits)).output == nested(64)
    assert ending(await final(bridge, over)) == ("failed", "too_large")
    for arguments in nested(65), '{"a":' + "[" * 50_000 + "]" * 50_000 + "}":
        with refused("too_large"):
            await submit("echo", arguments)


async def test_ids_are_limited_in_characters(submit, phone):
    call = await submit("echo", message_id="米" * 256)
    for field in "user_id", "install_id", "conversation_id", "message_id":
        with refused("bad_request", field):
            await submit("echo", **{field: "x" * 257})
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="x" * 257)) == "bad_request"
    assert verdict(await phone.ask("claim", call_id=call.id, claim_id="米" * 256)) == "ok"


async def test_too_many_tools_are_refused_and_the_earlier_set_stays(bridge, device, user):
    phone = await device("phone", many_tools(0, 256))
    assert verdict(await phone.ask("tools", tools=many_tools(0, 257))) == "too_large"
    assert len(await tool_names(bridge, user)) == 256


@with_connections
async def test_the_limit_on_tools_is_for_the_whole_install(device):
    await device("phone", many_tools(0, 200))
    other_tab = await device()
    assert verdict(await other_tab.ask("tools", tools=many_tools(200, 257))) == "too_large"


async def test_timeouts_have_defaults_and_a_ceiling(submit):
    for tool, timeout, seconds in ("echo", None, 60), ("locate", None, 300), ("echo", 7 * DAY, 0):
        call = await submit(tool, timeout=timeout)
        assert call.deadline - call.created_at == pytest.approx(
            timedelta(seconds=seconds or timeout), abs=timedelta(milliseconds=1)
        )
    with refused("bad_request", "timeout"):
        await submit("echo", timeout=7 * DAY + 1)


class TestWithLowLimits:
    @pytest.fixture(scope="class")
    @classmethod
    def backend(cls, tmp_path_factory):
        with deployment(
            tmp_path_factory.mktemp("low"),
            max_open_calls_per_user=3,
            max_connections_per_install=2,
            max_frames_per_second=10,
            call_retention=0.2,
            install_retention=1,
        ) as running:
            yield running

    async def test_open_calls_are_limited_per_user(self, bridge, submit, user):
        calls = [await submit("echo") for _ in range(3)]
        with refused("too_many_calls"):
            await submit("echo")
        await submit("echo", user_id=f"{user}x")
        await bridge.cancel(calls[0].id)
        await submit("echo")

    async def test_connections_are_limited_per_install(self, backend, user):
        async with (
            socket_device(backend, user, "phone"),
            socket_device(backend, user, "phone"),
            open_socket(f"{backend.url}/v1/device") as third,
        ):
            await third.send(hello_with(None, token=token_for(user)))
            assert verdict(await third.frame(lambda frame: True)) == "rate_limited"
            assert await third.close_code() == 1013

    @through_a_backend
    async def test_a_flood_is_refused_while_another_device_is_served(self, submit, device):
        flooder, phone = await device("laptop"), await device()
        flood = asyncio.gather(*(flooder.ask("grants") for _ in range(200)))
        call = await submit("echo")
        assert verdict(await phone.answer(call.id)) == "ok"
        verdicts = Counter(map(verdict, await flood))
        assert set(verdicts) == {"ok", "rate_limited"}

    async def test_a_dropped_calls_key_answers_result_gone(self, backend, bridge, submit):
        call = await submit("echo", idempotency_key="k")
        await bridge.cancel(call.id)

        async def status():
            return (await backend.request("GET", f"/v1/calls/{call.id}"))[0]

        await eventually(status, 404)
        with refused("result_gone"):
            await submit("echo", idempotency_key="k")

    async def test_an_install_that_stays_away_is_forgotten(self, backend, bridge, user):
        async with socket_device(backend, user, "phone", ["scan"]):
            pass
        await eventually(lambda: bridge.installs(user), [])
        assert "scan" not in await tool_names(bridge, user, "phone")
