"""The floor: XADD, XREADGROUP, XADD, XREAD on dedicated connections, with no state or checks."""

import asyncio
import contextlib

from redis.asyncio import ConnectionPool

from tests.benchmark.party import say_ready


async def raw_connection(url):
    connection = ConnectionPool.from_url(url, protocol=2, socket_timeout=None).make_connection()
    await connection.connect()
    return connection


async def _pipeline(connection, commands):
    await connection.send_packed_command(connection.pack_commands(commands))
    return [await connection.read_response() for _ in commands]


@contextlib.asynccontextmanager
async def pipelined(connection):
    """Gives `send(command)`. What is sent in one loop tick goes out together."""
    unsent, has_work = [], asyncio.Event()

    def send(command):
        unsent.append(command)
        has_work.set()

    async def write():
        while await has_work.wait():
            has_work.clear()
            commands = unsent[:]
            unsent.clear()
            await _pipeline(connection, commands)

    writing = asyncio.create_task(write())
    yield send
    writing.cancel()


async def serve(url):
    connection = await raw_connection(url)
    await _pipeline(connection, [("XGROUP", "CREATE", "calls", "workers", 0, "MKSTREAM")])
    say_ready()
    read = ("XREADGROUP", "GROUP", "workers", "a", "BLOCK", 0, "NOACK", "STREAMS", "calls", ">")
    replies = []
    while True:
        *_, [(_, entries)] = await _pipeline(connection, [*replies, read])
        replies = [("XADD", "replies", "*", *fields) for _, fields in entries]


@contextlib.asynccontextmanager
async def connect(url):
    writer, reader = await raw_connection(url), await raw_connection(url)
    waiting = {}

    async def read():
        last = 0
        while True:
            [[(_, entries)]] = await _pipeline(
                reader, [("XREAD", "BLOCK", 0, "STREAMS", "replies", last)]
            )
            for _, (slot, text) in entries:
                waiting.pop(int(slot)).set_result(text.decode())
            last = entries[-1][0]

    async def echo(slot, text):
        waiting[slot] = asyncio.get_running_loop().create_future()
        send(("XADD", "calls", "*", slot, text))
        return await waiting[slot]

    reading = asyncio.create_task(read())
    async with pipelined(writer) as send:
        yield echo
    reading.cancel()


def set_up(stage):
    stage.party("worker", serve, url=stage.redis.url)
    return stage.caller(connect, url=stage.redis.url)
