"""The device of docs/conformance.md on the Python worker. device.mjs has the same tools."""

import asyncio
import contextlib
import os
import signal
import sys
import time
from pathlib import Path

from toolbridge import Attachment, Denied, File, ToolContext, ToolResult, Worker
from toolbridge.worker import clocks
from toolbridge.worker.links import framing

SHORT_LEASE = {"idempotent": True, "lease": 3}


async def decide(call):
    return call.arguments.get("decision") or await asyncio.Future()


worker = Worker(on_consent=decide)


def note(arguments, line):
    with open(arguments["trace"], "a") as trace:
        print(line, file=trace)


@contextlib.contextmanager
def traced(arguments):
    note(arguments, "started")
    try:
        yield
    finally:
        note(arguments, "ended")


async def pass_gate(arguments):
    while "gate" in arguments and not Path(arguments["gate"]).exists():
        await asyncio.sleep(0.02)


def offer(function, name=None, **options):
    worker.tool(function, name=name or function.__name__, parameters={"type": "object"}, **options)


def tool(name=None, **options):
    def register(body):
        async def run(context: ToolContext, **arguments):
            with traced(arguments):
                return await body(arguments, context)

        offer(run, name or body.__name__, **options)
        return body

    return register


@tool("work_idempotent", **SHORT_LEASE)
@tool("work_early", **SHORT_LEASE)
@tool("work_long_lease", idempotent=True, lease=3600)
@tool("work_with_consent", consent="May it run?")
@tool()
async def work(arguments, context):
    if "progress" in arguments:
        context.progress(arguments["progress"], 0.5)
    await pass_gate(arguments)
    if "error" in arguments:
        raise RuntimeError(arguments["error"])
    return "é" * arguments["length"] if "length" in arguments else arguments.get("value")


async def recite(**arguments):
    with traced(arguments):
        for value in arguments.get("before", ()):
            yield value
        await pass_gate(arguments)
        for value in arguments.get("after", ()):
            yield value
        if "error" in arguments:
            raise RuntimeError(arguments["error"])


def count(**arguments):
    with traced(arguments):
        yield from range(1, arguments["to"] + 1)


offer(recite)
offer(recite, "recite_idempotent", **SHORT_LEASE)
offer(count)


@tool("send_idempotent", **SHORT_LEASE)
@tool()
async def send(arguments, context):
    files = [File(path, mime_type="video/mp4") for path in arguments["paths"]]
    return ToolResult(arguments["value"], files=files) if "value" in arguments else files


@tool()
async def receive(arguments, context):
    for file in context.input_files:
        await file.save(Path(arguments["folder"], file.id))
    return [[file.name, file.mime_type, file.size] for file in context.input_files]


@tool()
async def photo(arguments, context):
    attachments = [Attachment("image/png", bytes(range(256)))]
    return ToolResult({"width": 1}, summary="Took a photo", attachments=attachments)


@tool()
async def decline(arguments, context):
    raise Denied(arguments["error"])


@tool()
async def not_json(arguments, context):
    cycle = []
    cycle.append(cycle)
    return cycle


@tool()
async def add_tool(arguments, context):
    tool(arguments["name"])(work)


# The remaining tools, and the variables HURRY and ONLY_TOOL, are for test_own_sdks.py.


@tool()
async def stubborn(arguments, context):
    await context.wait_cancelled()
    return "finished anyway"


@tool()
async def sleep_for_hours(arguments, context):
    """As a machine that sleeps, which moves the wall clock and not the monotonic one."""
    clocks.time = lambda: time.time() + 7200


def count_widely(**arguments):
    with traced(arguments):
        for number in range(1, arguments["to"] + 1):
            note(arguments, "yielding")
            yield str(number).ljust(10_000)
    return "counted"


async def end_oddly(**arguments):
    with traced(arguments):
        yield "a"
        yield {
            "not_json": float("nan"),
            "too_large": "x" * 9_000_000,
            "result": ToolResult("recited", summary="Said it all"),
        }[arguments["with"]]
        yield "never"


offer(count_widely)
offer(end_oddly)


async def main():
    framing.QUIET_SECONDS /= int(os.environ.get("HURRY", 1))
    for each in worker.tools:
        if each.name != os.environ.get("ONLY_TOOL", each.name):
            worker.remove_tool(each.name)
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, worker.stop)
    await worker.run(
        os.environ["TOOLBRIDGE_URL"],
        token=Path(os.environ["TOOLBRIDGE_TOKEN_FILE"]).read_text,
        transport=sys.argv[1] if sys.argv[1:] else "websocket",
        state_dir=os.environ["TOOLBRIDGE_STATE_DIR"],
    )


asyncio.run(main())
