"""The conformance tools on the Python worker. device.mjs has the same ones."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

from toolbridge import Attachment, Denied, File, ToolContext, ToolResult, Worker
from toolbridge.worker import clocks
from toolbridge.worker.links import framing

url, _user_id, token, folder = sys.argv[1:]
if "TOKEN_FROM" in os.environ:
    token = Path(os.environ["TOKEN_FROM"]).read_text
framing.QUIET_SECONDS /= int(os.environ.get("HURRY", 1))
transport = os.environ.get("TRANSPORT", "websocket")
worker = Worker(on_consent=lambda call: call.arguments["decision"])


def tool(**options):
    """A tool that takes any arguments and prints each of its runs."""

    def register(body):
        async def run(context: ToolContext, **arguments):
            print("ran", context.call.id, flush=True)
            return await body(arguments, context)

        worker.tool(run, **{"name": body.__name__, "parameters": {"type": "object"}, **options})
        return body

    return register


@tool(name="echo_idempotent", idempotent=True, lease=2)
@tool()
async def echo(arguments, context):
    return arguments.get("value")


@tool(consent="May it run?")
async def private(arguments, context):
    return "allowed"


@tool()
async def fail(arguments, context):
    raise (Denied if arguments.get("as_denial") else RuntimeError)(arguments["message"])


@tool()
async def not_json(arguments, context):
    cycle = []
    cycle.append(cycle)
    return cycle


@tool(name="text_short_lease", idempotent=True, lease=3)
@tool()
async def text(arguments, context):
    return "é" * arguments["length"]


@tool()
async def photo(arguments, context):
    attachments = [Attachment("image/png", bytes(range(256)))]
    return ToolResult({"width": 1}, summary="Took a photo", attachments=attachments)


@tool(name="gated_idempotent", idempotent=True, lease=3600)
@tool(name="gated_short_lease", idempotent=True, lease=3)
@tool()
async def gated(arguments, context):
    context.progress("At the gate", 0.5)
    return await silent_idempotent(arguments, context)


@tool(idempotent=True, lease=3600)
async def silent_idempotent(arguments, context):
    while not Path(folder, context.call.id).exists():
        await asyncio.sleep(0.02)
    return "through the gate"


@tool()
async def stubborn(arguments, context):
    await context.wait_cancelled()
    return "finished anyway"


@tool()
async def add_tool(arguments, context):
    worker.tool(lambda: "added", name="added")


@tool()
async def sleep_for_hours(arguments, context):
    """As a machine that sleeps, which moves the wall clock and not the monotonic one."""
    clocks.time = lambda: time.time() + 7200


@tool(name="send_idempotent", idempotent=True, lease=2)
@tool()
async def send(arguments, context):
    """Returns files of the test's folder."""
    files = [File(Path(folder, name), mime_type="video/mp4") for name in arguments["names"]]
    return ToolResult("sent", files=files) if arguments.get("with_output") else files


@tool()
async def receive(arguments, context):
    for file in context.input_files:
        await file.save(Path(folder, file.id))
    return [[file.name, file.mime_type, file.size] for file in context.input_files]


def ran(context):
    print("ran", context.call.id, flush=True)


@worker.tool
def count(context: ToolContext, to: int, width: int = 0):
    ran(context)
    try:
        for number in range(1, to + 1):
            if width:
                print("yielding", number, flush=True)
            yield str(number).ljust(width) if width else number
    finally:
        print("closed", context.call.id, flush=True)
    return "counted"


async def recite(context: ToolContext, before: list, after: list = (), then: str = ""):
    """Yields `before`, and `after` once the gate is open, if there is any."""
    ran(context)
    try:
        for value in before:
            yield value
        if after:
            await silent_idempotent({}, context)
        for value in after:
            yield value
        if then == "raise":
            raise RuntimeError("It broke.")
        if then == "not_json":
            yield float("nan")
        if then == "result":
            yield ToolResult("recited", summary="Said it all")
            yield "never"
    finally:
        print("closed", context.call.id, flush=True)


worker.tool(recite)
worker.tool(recite, name="recite_idempotent", idempotent=True, lease=2)


async def main():
    for each in worker.tools:
        if each.name != os.environ.get("ONLY_TOOL", each.name):
            worker.remove_tool(each.name)
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, worker.stop)
    async with worker.running(
        url, token=token, transport=transport, state_dir=Path(folder, "state")
    ):
        print("connected", flush=True)
        await asyncio.Future()


asyncio.run(main())
