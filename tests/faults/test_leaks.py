"""What is left in Redis once calls have flowed, processes have died, and retention has passed."""

import asyncio
import contextlib
import re
import time

import pytest

from tests.faults.recovery import until_flowing
from tests.faults.stage import Stage
from tests.support.processes import PATIENCE
from tests.support.topologies import Single
from toolbridge.protocol.events import OUTCOMES_STREAM, event_stream

RETENTION = {f"{what}_retention": 10 for what in ("call", "key", "conversation", "file")}
KEPT = re.compile(
    r"""toolbridge:(
        \{\d+\}:(user|installs|install|tools|offers|quota|grants):.+
      | \{\d+\}:revoked | format | \{policy\}:current | events:0 | outcomes | dead-letters
      | \{feed\}:(events|head|marks) | \{0\}:(changes|state-counts)
    )""",
    re.VERBOSE,
)
# A live backend's leases, the dead letters' bookkeeping and the charts' counts. Each must expire.
PASSING = re.compile(r"toolbridge:\{.+\}:(lease:.+|is-read|resumed|bytes|filed:.+|activity:\d+)")
EMPTIED = [event_stream(0), OUTCOMES_STREAM, "toolbridge:{0}:changes"]


def leftovers(client):
    keys = [key.decode() for key in client.scan_iter(count=10_000)]
    passing = {key for key in keys if PASSING.fullmatch(key) and client.ttl(key) != -1}
    unexpected = [key for key in keys if not KEPT.fullmatch(key) and key not in passing]
    return unexpected + [stream for stream in EMPTIED if client.xlen(stream)]


@pytest.mark.timeout(300)
async def test_only_installs_settings_and_bounded_streams_outlive_retention(tmp_path):
    with Single(tmp_path / "redis") as redis:
        client = redis.servers[0].client
        async with Stage(tmp_path, redis, backends=1, **RETENTION).running() as stage:
            await until_flowing(stage, time.time())
            # Nobody says goodbye, so all that they leave must be cleared up by the next backend.
            stage.held_down.update(stage.agents + stage.answerers + stage.workers)
            for process in [*stage.held_down, *stage.backends]:
                stage.kill(process)
            assert leftovers(client)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PATIENCE):
                    while leftovers(client):
                        await asyncio.sleep(0.5)

            assert leftovers(client) == []
            assert list((tmp_path / "file-store").glob("*/*")) == []
            [group] = client.xinfo_groups(event_stream(0))
            assert (group["consumers"], group["pending"]) == (1, 0)
            assert set(client.hvals("toolbridge:{0}:state-counts")) == {b"0"}
            for user in client.keys("toolbridge:*:user:*"):
                assert client.hkeys(user) == [b"polls"]
            for install in client.keys("toolbridge:*:install:*"):
                assert not client.hget(install, "connections")
