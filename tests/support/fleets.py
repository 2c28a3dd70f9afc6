"""Many installs of one user in the test's own process, on one set of Redis connections."""

import asyncio
import contextlib

from tests.support.devices import RedisDevice, _RedisOutlet, as_text, hello_with
from toolbridge.core.devices.installs import list_installs
from toolbridge.core.devices.session import DeviceSession
from toolbridge.core.hub import open_hub
from toolbridge.ledger.installs.device import Device
from toolbridge.protocol.frames import DEVICE_FRAMES


class Fleet:
    """`offered` has the id of each install that is sent a call, once for each call."""

    def __init__(self, hub, user_id, tasks):
        self.offered = []
        self._hub, self._user_id, self._tasks = hub, user_id, tasks

    async def add(self, install_ids, tools=("echo",), *, online=True, answers=True):
        """Each answers a call with its own id, unless it is offline or has `answers` off."""
        declared = DEVICE_FRAMES.decode(as_text(hello_with(tools))).tools

        async def add_one(install_id):
            session = DeviceSession(self._hub, Device(user_id=self._user_id, install_id=install_id))
            member = _Member(session, install_id, self.offered, self._tasks if answers else None)
            await session.open(_RedisOutlet(member), declared)
            if not online:
                session.close()

        await asyncio.gather(*map(add_one, install_ids))
        while not online and await self._has_online(install_ids):  # closing gives no signal
            await asyncio.sleep(0.01)

    async def _has_online(self, install_ids):
        installs = await list_installs(self._hub, self._user_id)
        return bool({each.install_id for each in installs if each.online} & set(install_ids))


class _Member(RedisDevice):
    def __init__(self, session, install_id, offered, tasks):
        super().__init__(session)
        self._install_id, self._offered, self._tasks = install_id, offered, tasks
        self._seen = set()

    def take(self, frame):
        if frame["type"] != "call":
            return super().take(frame)
        if (call_id := frame["call"]["id"]) not in self._seen:
            self._seen.add(call_id)
            self._offered.append(self._install_id)
            if self._tasks is not None:
                self._tasks.append(asyncio.create_task(self._answer(call_id)))
        return None

    async def _answer(self, call_id):
        """Either frame is refused if the call has been cancelled meanwhile."""
        await self.ask("claim", call_id=call_id, claim_id="c")
        await self.ask("result", call_id=call_id, claim_id="c", output=self._install_id)


@contextlib.asynccontextmanager
async def fleet_of(backend, user_id):
    tasks = []
    async with open_hub(backend.redis_url) as hub:
        yield Fleet(hub, user_id, tasks)
        await asyncio.gather(*tasks)


def named(prefix, count):
    return [f"{prefix}-{number:04}" for number in range(count)]


async def calls_of(bridge, user_id, count=0):
    """The user's calls, once there are `count` of them."""
    while len(calls := (await bridge.calls(user_id=user_id, limit=500)).calls) < count:
        await asyncio.sleep(0.01)
    return calls
