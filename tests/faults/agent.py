"""An agent process of a run. Started again, it repeats its unfinished calls with their keys."""

import asyncio
import contextlib
import itertools
import json
import math
import sys
from pathlib import Path

import aiohttp
import uvloop

from tests.faults.files import download_result, upload_inputs
from tests.faults.plan import STRAY, TIMEOUT, plan_of
from tests.faults.producer import Producer
from tests.faults.records import UNKNOWN, Accepted, Asked, Ended, Started, Writer
from tests.faults.streams import read_stream
from toolbridge import Bridge, Refused
from toolbridge.protocol.errors import unless_refused
from toolbridge.runtime.retries import once_available

# A call that takes longer goes on, but no longer holds up the next one.
HOLDS_UP_SECONDS = 1
# Or a slow machine would be given calls faster than it ends them.
MOST_OPEN_PER_HAND = 3


class Agent:
    """Calls through a Bridge. Now and then it also plays a device that has no right to a call."""

    def __init__(self, records, url, api_key, gateway, tokens):
        self.records, self.gateway, self.tokens = records, gateway, tokens
        self.bridge = Bridge(url, api_key=api_key, retry_for=math.inf)

    async def open(self):
        self.http = aiohttp.ClientSession()
        await once_available(self.bridge.__aenter__, "waiting")

    async def aclose(self):
        await self.http.close()
        await self.bridge.__aexit__()

    async def submit(self, plan):
        """After a restart the input is uploaded again, and must still lead to the same call."""
        while True:
            with unless_refused("unknown_file"):  # a failover can lose the upload
                return await self.bridge.submit(
                    plan.twin,
                    plan.arguments,
                    user_id=plan.user,
                    install_id=plan.install,
                    idempotency_key=plan.key,
                    timeout=plan.timeout,
                    input_files=await upload_inputs(self.bridge, plan, self.records.path.parent),
                )

    async def see_through(self, key, was_accepted):
        plan = plan_of(key)
        call = await self.submit(plan)
        self.records.write(Accepted(key, call.id, str(call.created_at)))
        if plan.is_meddled_with and plan.install:
            lacks_consent = plan.tool == "share" and plan.answer != "allow_once"
            await self.claim_as(plan.user, plan.install if lacks_consent else STRAY, key, call.id)
        try:
            if plan.cancel_after is not None:
                await asyncio.sleep(plan.cancel_after)
                call = await self.bridge.cancel(call.id)
            if plan.chunks:
                self.records.write(await read_stream(self.bridge, key, call.id))
            if not call.is_final:
                call = await self.bridge.get(call.id, wait=math.inf)
            if plan.file_bytes:
                self.records.write(await download_result(self.bridge, key, call))
        except Refused as refusal:
            if refusal.code != "unknown_call":
                raise
            self.records.write(Ended(key, UNKNOWN))
        else:
            self.records.write(Ended.of(key, call))

    async def claim_as(self, user, install, key, call_id):
        """Such a device would run the tool if it were let, so a grant counts as a start."""
        frame = {"type": "claim", "call_id": call_id, "claim_id": "unentitled"}
        headers = {"authorization": f"Bearer {self.tokens[install][user]}"}
        with contextlib.suppress(aiohttp.ClientError, TimeoutError):
            url = f"{self.gateway}/v1/device"
            async with (
                asyncio.timeout(5),
                self.http.post(url, json=frame, headers=headers) as reply,
            ):
                if reply.ok:
                    self.records.write(Started(key, user, install))


async def keep_calling(folder, name, seed, is_producer, in_hand, **settings):
    """Until a file named `stop` appears, and then until the last call has ended."""
    records, stop = Writer(folder, name), Path(folder) / "stop"
    asked, accepted, ended = (
        {record.key for record in earlier if isinstance(record, kind)}
        for earlier in [records.earlier()]
        for kind in (Asked, Accepted, Ended)
    )
    caller = (Producer if is_producer else Agent)(records, **settings)
    await caller.open()
    numbers = itertools.count(len(asked))

    async def one_after_another():
        mine = set()
        while not stop.exists():
            key = f"{name}-{seed}-{next(numbers)}"
            plan = plan_of(key)
            records.write(Asked.of(key, plan, plan.install))
            mine.add(call := tasks.create_task(caller.see_through(key, False)))
            call.add_done_callback(mine.discard)
            await asyncio.wait([call], timeout=HOLDS_UP_SECONDS)
            if not call.done() and len(mine) >= MOST_OPEN_PER_HAND:
                await asyncio.wait(mine, timeout=TIMEOUT, return_when=asyncio.FIRST_COMPLETED)

    async with contextlib.aclosing(caller), asyncio.TaskGroup() as tasks:
        for key in asked - ended:
            tasks.create_task(caller.see_through(key, key in accepted))
        for _ in range(8 if is_producer else in_hand):
            tasks.create_task(one_after_another())


if __name__ == "__main__":
    uvloop.run(keep_calling(**json.loads(sys.argv[1])))
