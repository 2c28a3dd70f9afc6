"""FastStream's `broker.request`, on a channel, which is its fastest. Replies are not durable."""

import asyncio
import contextlib

from faststream.redis import RedisBroker

from tests.benchmark.party import say_ready


async def serve(url):
    broker = RedisBroker(url, logger=None, apply_types=False)

    @broker.subscriber("echo")
    async def echo(text):
        return text

    await broker.start()
    say_ready()
    await asyncio.Event().wait()


@contextlib.asynccontextmanager
async def connect(url):
    async with RedisBroker(url, logger=None, apply_types=False, max_connections=256) as broker:

        async def echo(slot, text):
            return (await broker.request(text, "echo")).body.decode()

        yield echo


def set_up(stage):
    stage.party("worker", serve, url=stage.redis.url)
    return stage.caller(connect, url=stage.redis.url)
