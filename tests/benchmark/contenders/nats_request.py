"""Core NATS request and reply. It stores nothing, so a call to a device that is away is lost."""

import asyncio
import contextlib
import os
import shutil
import sys

import nats

from tests.benchmark.party import say_ready
from tests.support.processes import Process, free_port


class _Server(Process):
    def is_ready(self):
        return "Server is ready" in self.output


async def serve(url):
    async def echo(message):
        await message.respond(message.data)

    client = await nats.connect(url)
    await client.subscribe("echo", cb=echo)
    await client.flush()
    say_ready()
    await asyncio.Event().wait()


@contextlib.asynccontextmanager
async def connect(url):
    async with await nats.connect(url) as client:

        async def echo(slot, text):
            return (await client.request("echo", text.encode(), timeout=30)).data.decode()

        yield echo


def find_server():
    program = shutil.which("nats-server", path=f"{os.environ['PATH']}:/usr/sbin")
    return program or sys.exit("The NATS row needs `nats-server`, which Debian has as a package.")


def set_up(stage):
    port = free_port()
    command = [find_server(), "--addr", "127.0.0.1", "--port", port]
    stage.add("nats", _Server(command, stage.folder / "nats.log"))
    stage.party("worker", serve, url=f"nats://127.0.0.1:{port}")
    return stage.caller(connect, url=f"nats://127.0.0.1:{port}")
