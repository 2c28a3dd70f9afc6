"""What a kept call and an idle device cost in memory, today and in the release."""

import psutil

from tests.benchmark import versions
from tests.benchmark.contenders import toolbridge_paths as paths
from tests.benchmark.idle_devices import hold_sockets
from tests.benchmark.stage import Stage
from tests.benchmark.tables import print_table, times
from tests.support.processes import PATIENCE

_CALLS = 20_000  # enough to fill the feed; a second run doubles the keys, as Redis does its tables
_DEVICES = 10_000


def _stored_bytes(stage):
    """Redis's memory without its connections' buffers, which grow and shrink by themselves."""
    stage.settle()
    memory = stage.redis.client.info("memory")
    return memory["used_memory"] - memory["mem_clients_normal"]


def _kept_call(version):
    with Stage(version) as stage:
        caller = paths.redis_to_redis(stage)
        # The first run fills the feed, which is bounded, so the second adds only what is kept.
        caller.run(in_flight=64, seconds=PATIENCE, calls=_CALLS)
        before = _stored_bytes(stage)
        calls = caller.run(in_flight=64, seconds=PATIENCE, calls=_CALLS)["calls"]
        return {"Redis, per kept call": (_stored_bytes(stage) - before) / calls}


def _idle_device(version):
    with Stage(version) as stage:
        backend = stage.backend()
        resident = psutil.Process(backend.popen.pid).memory_info
        stored, empty = _stored_bytes(stage), resident().rss
        stage.party("crowd", hold_sockets, url=backend.url, count=_DEVICES)
        return {
            "Redis, per idle device with one tool": (_stored_bytes(stage) - stored) / _DEVICES,
            "Backend, per idle device": (resident().rss - empty) / _DEVICES,
        }


def _compare(title, measure):
    today, release = map(measure, versions.BOTH)
    rows = [
        [name, f"{size:,.0f}", f"{release[name]:,.0f}", times(size / release[name])]
        for name, size in today.items()
    ]
    print_table(title, ["Bytes", "Today", "Release", "Ratio"], rows)


def memory_per_call(options):
    _compare(f"Memory, over {_CALLS:,} calls", _kept_call)


def memory_per_device(options):
    _compare(f"Memory, over {_DEVICES:,} devices", _idle_device)
