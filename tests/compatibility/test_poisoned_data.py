"""The first release stored requests that it could not read again. An upgrade recovers from them."""

import subprocess

from tests.bus.support import Producer, aimed
from tests.compatibility.upgrade.recording import RELEASE_PROGRAMS
from tests.support.backend import Backend
from tests.support.devices import socket_device
from tests.support.processes import PATIENCE, ROOT, clean_environment
from tests.support.release import unpack_release

HUGE = {"name": "huge", "max_output_bytes": 2**64}


async def test_an_upgrade_frees_the_relay_that_a_typo_had_stopped(tmp_path, own_redis):
    release, producer = str(unpack_release(tmp_path)), Producer(own_redis)
    old = Backend(tmp_path, own_redis.url)
    old.env["PYTHONPATH"] = release
    with old:
        async with socket_device(old, "mia", "phone", ["locate", HUGE]) as phone:
            subprocess.run(
                [*RELEASE_PROGRAMS, "make_typos", own_redis.url],
                env=clean_environment(PYTHONPATH=release),
                cwd=ROOT,
                timeout=PATIENCE,
                check=True,
            )
        async with socket_device(old, "noah", "phone", ["locate"]) as phone:
            producer.publish(aimed("noah", id="behind"))
            await phone.answer((await phone.call())["id"], output="Oslo")
        assert (await old.request("GET", "/v1/calls"))[0] == 503
        old.stop()
    assert producer.entries("toolbridge:outcomes") == []

    with Backend(tmp_path, own_redis.url) as backend:
        assert [call["output"] for call in await producer.outcomes("behind")] == ["Oslo"]
        async with backend.bridge() as bridge, socket_device(backend, "mia", "phone") as phone:
            typos = (await bridge.calls(user_id="mia")).calls
            assert [call.mode for call in typos] == ["blocking"] * 3
            for call in (*typos, await bridge.submit("huge", user_id="mia")):
                await phone.call(call.id)
                await phone.answer(call.id, output=1)
                assert (await bridge.get(call.id)).output == 1
        assert '"level": "error"' not in backend.output
