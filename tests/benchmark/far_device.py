"""How many round trips a call takes when the device is far from the backend."""

import asyncio
import statistics
import time

from tests.benchmark import delaying_proxy, versions
from tests.benchmark.contenders.toolbridge_paths import serve_on_sockets
from tests.benchmark.load import check, next_text
from tests.benchmark.party import API_KEY
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table
from tests.support.processes import free_port
from toolbridge import Bridge

_ROUND_TRIP = 0.2
_LEASE = 15
_TOOLS = {"look": "Idempotent", "echo": "Not idempotent"}
_DEVICES_PER_TOOL = 4
_CALLS_IN_A_ROW = 5


async def _use_device(bridge, number, tool):
    """The round trips of some calls in a row, and of one more after a pause."""

    async def round_trips():
        text, began = next_text(), time.perf_counter()
        call = await bridge.call(
            tool, {"text": text}, user_id=f"user-{number}", install_id="device"
        )
        check(call.error or call.output, text)
        return (time.perf_counter() - began) / _ROUND_TRIP

    await round_trips()
    in_a_row = [await round_trips() for _ in range(_CALLS_IN_A_ROW)]
    # The pauses differ, so that they end at different moments between a device's heartbeats.
    await asyncio.sleep(_LEASE + 0.5 + 0.6 * number)
    return {(tool, "back to back"): in_a_row, (tool, "after a pause"): [await round_trips()]}


async def _use_devices(url):
    samples = {}
    async with Bridge(url, api_key=API_KEY) as bridge:
        tools = enumerate([*_TOOLS] * _DEVICES_PER_TOOL)
        for runs in await asyncio.gather(*(_use_device(bridge, *each) for each in tools)):
            for case, trips in runs.items():
                samples.setdefault(case, []).extend(trips)
    return samples


def _set_up(stage):
    backend, port = stage.backend(default_lease=_LEASE), free_port()
    stage.party(
        "proxy", delaying_proxy.serve, port=port, to_port=backend.port, round_trip=_ROUND_TRIP
    )
    stage.party(
        "worker",
        serve_on_sockets,
        url=f"http://127.0.0.1:{port}",
        state_dir=str(stage.folder),
        devices=len(_TOOLS) * _DEVICES_PER_TOOL,
    )
    return backend.url


def far_device(options):
    async def use_both(urls):  # at once, because both mostly wait
        return await asyncio.gather(*map(_use_devices, urls))

    def spread(trips):
        return f"{statistics.median(trips):.2f} (at most {max(trips):.2f})"

    with Stage(versions.TODAY) as ours, Stage(versions.RELEASE) as its:
        today, release = asyncio.run(use_both([_set_up(ours), _set_up(its)]))
    rows = [
        [f"{_TOOLS[tool]}, {when}", f"{len(trips)}", spread(trips), spread(release[tool, when])]
        for (tool, when), trips in today.items()
    ]
    title = f"Round trips per call, to a device {_ROUND_TRIP * 1000:.0f} ms away"
    print_table(title, ["", "Calls", "Today", "Release"], rows)
