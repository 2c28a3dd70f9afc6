"""A producer on the bus: XADD in, and the outcomes stream out."""

import asyncio
import contextlib
import json

import msgspec

from tests.faults.plan import plan_of
from tests.faults.records import MARK, Accepted, Ended
from toolbridge import Refused
from toolbridge.ledger.redis.store import Store
from toolbridge.protocol.calls import Call
from toolbridge.protocol.events import OUTCOMES_STREAM, event_stream
from toolbridge.runtime.retries import once_available


def events_for(key):
    """A person's message, and a reply's invocation that is routed by it."""
    plan = plan_of(key)
    cid = f"messaging:{plan.user}-{plan.room}"
    invocation = {"type": "custom_client_tool_invocation", "cid": cid, "id": key}
    invocation |= {"tool": {"name": plan.tool}, "args": plan.arguments, "timeout": plan.timeout}
    if plan.install:
        message = {"id": key, "text": "Do it", "user": {"id": plan.user}, "client_id": plan.install}
        yield {"type": "message.new", "cid": cid, "message": message}
        yield {**invocation, "reply_to": key}
    else:
        yield {**invocation, "target_user_id": plan.user}
    if plan.is_meddled_with:  # a result for no call, which must lose its output as a dead letter
        result = {"type": "client_tool_result", "tool_call_id": "0" * 32, "claim_id": "none"}
        yield {**result, "user_id": plan.user, "client_id": "phone", "output": MARK}


class Producer:
    def __init__(self, records, url):
        self.records, self.url = records, url
        self.prefix = f"{records.path.stem}-"
        self.bookmark = records.path.with_suffix(".bookmark")
        self.ended, self.waiting = set(), {}

    async def open(self):
        # Only for a client that fits any kind of URL.
        self.store = await once_available(lambda: Store.open(self.url), "waiting")
        self.reading = asyncio.create_task(self.read_outcomes())

    async def aclose(self):
        self.reading.cancel()
        await self.store.close()

    async def command(self, name, *arguments, **options):
        while True:
            with contextlib.suppress(Refused):
                async with self.store.commands() as redis:
                    return await getattr(redis, name)(*arguments, **options)
            await asyncio.sleep(0.25)

    async def see_through(self, key, was_accepted):
        if not was_accepted:
            for event in events_for(key):
                await self.command("xadd", event_stream(0), {"event": json.dumps(event)})
            self.records.write(Accepted(key))
        if key not in self.ended:
            await self.waiting.setdefault(key, asyncio.Event()).wait()

    async def read_outcomes(self):
        position = (self.bookmark.exists() and self.bookmark.read_bytes()) or "0"
        while True:
            streams = await self.command("xread", {OUTCOMES_STREAM: position}, 100, block=1000)
            for _, entries in streams:
                for _, fields in entries:
                    self.take(fields[b"key"].decode(), fields[b"call"])
                self.bookmark.write_bytes(position := entries[-1][0])

    def take(self, key, call):
        if key.startswith(self.prefix):
            self.records.write(Ended.of(key, msgspec.json.decode(call, type=Call)))
            self.ended.add(key)
            self.waiting.pop(key, asyncio.Event()).set()
