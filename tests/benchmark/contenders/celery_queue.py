"""Celery with its solo pool, which is its fastest for a task this short."""

import collections
import contextlib
import time

from celery import Celery, signals

from tests.benchmark.load import check, next_text, summary
from tests.benchmark.party import say_ready


def _app(url):
    app = Celery(broker=url, backend=url)
    app.conf.update(worker_prefetch_multiplier=128, worker_redirect_stdouts=False)

    @app.task(name="echo")
    def echo(text):
        return text

    return app, echo


async def serve(url):
    app, _ = _app(url)
    signals.worker_ready.connect(lambda **_: say_ready(), weak=False)
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=ERROR"]
    app.worker_main(["worker", "--pool=solo", *quiet])


class _Caller:
    """Celery's client blocks, so one thread keeps a window of calls in flight."""

    def __init__(self, task):
        self._task = task

    async def closed_loop(self, in_flight, seconds):
        window, latencies = collections.deque(), []
        began = time.perf_counter()
        while (is_on := time.perf_counter() < began + seconds) or window:
            while is_on and len(window) < in_flight:
                text = next_text()
                window.append((time.perf_counter(), text, self._task.delay(text)))
            started, text, result = window.popleft()
            check(result.get(timeout=30), text)
            latencies.append(time.perf_counter() - started)
        return summary(latencies, time.perf_counter() - began)


@contextlib.asynccontextmanager
async def connect(url):
    yield _Caller(_app(url)[1])


def set_up(stage):
    stage.party("worker", serve, url=stage.redis.url)
    return stage.caller(connect, url=stage.redis.url)
