"""A chatting device, and an agent that runs for the length of a block."""

import asyncio
import contextlib
import uuid

from tests.support.devices import socket_device
from toolbridge import run_agent

TOOLS = [
    {"name": "read_battery"},
    {"name": "locate", "tags": ["maps"]},
    {"name": "send_text", "tags": ["phone"]},
    {"name": "scan", "mode": "async"},
    {"name": "toast", "mode": "notify"},
]


class Person:
    """`log` holds the entries that have arrived, in the order that they did."""

    def __init__(self, device, cid):
        self.device = device
        self.cid = cid
        self.log = []

    async def ask(self, type, **fields):
        return await self.device.ask(type, conversation_id=self.cid, **fields)

    async def say(self, text, id=None, **fields):
        return await self.ask("message", id=id or uuid.uuid4().hex, text=text, **fields)

    async def until(self, **wanted):
        """Reads on to the next entry that has these fields."""
        while True:
            frame = await self.device.frame(lambda frame: frame["type"] == "entry")
            self.log.append(frame["entry"])
            if wanted.items() <= frame["entry"].items():
                return frame["entry"]

    async def until_step(self, **wanted):
        """Reads on to the next step whose call has these fields."""
        while not wanted.items() <= (await self.until(kind="step"))["call"].items():
            pass

    async def answer(self):
        """The text of the next reply, once its turn has finished."""
        reply = await self.until(kind="message", role="assistant")
        assert (await self.until(kind="turn"))["status"] == "finished"
        return reply["text"]


@contextlib.asynccontextmanager
async def chatting(backend, user, cid, install="phone", *, follows=True, tools=TOOLS, **hello):
    async with socket_device(backend, user, install, tools, **hello) as device:
        person = Person(device, cid)
        if follows:
            assert (await person.ask("follow"))["type"] == "ok"
        yield person


@contextlib.asynccontextmanager
async def running(agent, bridge, **options):
    task = asyncio.create_task(run_agent(agent, bridge, **options))
    try:
        yield
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


def recording(reply="Done"):
    """An agent that only answers, and the queue of its turns."""
    turns = asyncio.Queue()

    async def agent(turn):
        turns.put_nowait(turn)
        return reply

    return agent, turns


def stored_text(redis):
    """All that conversations hold, and the names of every key."""
    readers = {b"hash": redis.hgetall, b"set": redis.smembers, b"string": redis.get}
    readers[b"list"] = lambda key: redis.lrange(key, 0, -1)
    values = [readers.get(redis.type(key), str)(key) for key in redis.keys("*:conversation:*")]
    return repr((values, redis.keys()))
