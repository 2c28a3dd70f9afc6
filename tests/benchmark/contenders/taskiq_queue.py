"""taskiq on Redis streams. Its caller polls for results, so each load gets its best interval."""

import asyncio
import contextlib

from taskiq.receiver import Receiver
from taskiq_redis import RedisAsyncResultBackend, RedisStreamBroker

from tests.benchmark.load import closed_loop
from tests.benchmark.party import say_ready

POLL_SECONDS = (0.001, 0.005, 0.02)


def _broker(url):
    broker = RedisStreamBroker(url).with_result_backend(RedisAsyncResultBackend(url))

    @broker.task(task_name="echo")
    async def echo(text: str) -> str:
        return text

    return broker, echo


async def serve(url):
    broker, _ = _broker(url)
    broker.is_worker_process = True
    await broker.startup()
    say_ready()
    receiver = Receiver(broker, max_async_tasks=128, max_prefetch=128, run_startup=False)
    await receiver.listen(asyncio.Event())


class _Caller:
    def __init__(self, task):
        self._task = task
        self._best_poll = {}

    async def _loop(self, poll, in_flight, seconds):
        async def echo(slot, text):
            sent = await self._task.kiq(text)
            return (await sent.wait_result(check_interval=poll)).return_value

        return await closed_loop(echo, in_flight, seconds)

    async def closed_loop(self, in_flight, seconds):
        if in_flight not in self._best_poll:  # the warm-up
            await self._loop(POLL_SECONDS[0], in_flight, seconds)
            rates = {
                poll: (await self._loop(poll, in_flight, seconds))["per_second"]
                for poll in POLL_SECONDS
            }
            self._best_poll[in_flight] = max(rates, key=rates.get)
        return await self._loop(self._best_poll[in_flight], in_flight, seconds)


@contextlib.asynccontextmanager
async def connect(url):
    broker, task = _broker(url)
    await broker.startup()
    yield _Caller(task)


def set_up(stage):
    stage.party("worker", serve, url=stage.redis.url)
    return stage.caller(connect, url=stage.redis.url)
