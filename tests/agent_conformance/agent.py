"""Does what each line of its input says with the Python agent SDK. See driver.py."""

import asyncio
import contextlib
import inspect
import json
import sys

import msgspec

from toolbridge import Bridge, CallResult, ChatMessage, FileInfo, Refused, TurnFailed, run_agent
from toolbridge.agent.device_tools import DeviceTools

SPECIAL = {"$nan": float("nan"), "$bytes": b"\0"}

objects, tasks, endings = [], {}, {}
bridges = contextlib.AsyncExitStack()


def show(**answer):
    print(msgspec.json.encode(answer).decode(), flush=True)


def keep(kept):
    objects.append(kept)
    return {"handle": len(objects) - 1}


def plain(value):
    if inspect.isasyncgen(value):
        return keep(value)
    if isinstance(value, list):
        return [plain(each) for each in value]
    if isinstance(value, CallResult):
        return {name: getattr(value, name) for name in ("call", "output", "text", "is_error")}
    if isinstance(value, ChatMessage):
        return {**msgspec.structs.asdict(value), "text": value.text, "calls": value.calls}
    if hasattr(value, "raw_data"):
        return {"attempt": value.attempt, "seq": value.seq, "data": value.data}
    return value


async def agent(turn):
    """The test answers each turn, through the handle that it is told of."""
    kept = keep(turn)
    endings[turn] = asyncio.get_running_loop().create_future()
    show(id=f"turn-{turn.conversation_id}", value=kept)
    try:
        return await endings[turn]
    finally:
        show(id=f"over-{kept['handle']}", value=None)


async def do(on, method, args, options):
    match method:
        case "open":
            return keep(await bridges.enter_async_context(Bridge(**options)))
        case "abort":
            tasks[args[0]].cancel()
        case "next":
            return await anext(on, None)
        case "rest":
            return [each async for each in on]
        case "leave":
            await on.aclose()
        case "call_all":
            if id := options.get("on_refused"):
                options["on_refused"] = lambda which, error: show(id=id, value=[which, error.code])
            if stop_id := options.get("on_stopped"):
                options["on_stopped"] = lambda call: show(
                    id=stop_id, value=[call.state, call.may_have_run]
                )
            return on.call_all(*args, **options)
        case "read_all":
            return [each async for each in on.call_all(*args, **options)]
        case "run_tool":  # as the adapters do
            return await DeviceTools(on, **options).run(*args, {}, "key")
        case "download":
            await on.download(*args)
        case "run_agent":
            await run_agent(agent, on, **options)
        case "read":
            return [getattr(on, name) for name in args]
        case "finish":
            endings[on].set_result(args[0])
        case "fail" | "crash":
            endings[on].set_exception((TurnFailed if method == "fail" else TypeError)(args[0]))
        case "say":
            for text in args:
                await on.say(text)
        case _:
            done = getattr(on, method)(*args, **options)
            return await done if inspect.isawaitable(done) else done
    return None


def as_python(value):
    if isinstance(value, dict) and "sha256" in value:
        return FileInfo(**value)
    if isinstance(value, dict):
        return {name: as_python(each) for name, each in value.items()}
    if isinstance(value, list):
        return [as_python(each) for each in value]
    return SPECIAL.get(value, value)


async def obey(id, on, method, args, options, as_written):
    try:
        on = None if on is None else objects[on]
        value = await do(on, method, as_python(args), as_python(options) | as_written)
        show(id=id, value=plain(value))
    except asyncio.CancelledError:
        show(id=id, error="aborted", message="")
    except Exception as error:
        kind = error.code if isinstance(error, Refused) else type(error).__name__
        show(id=id, error=kind, message=str(error))


async def main():
    async with bridges:
        while line := await asyncio.to_thread(sys.stdin.readline):
            order = json.loads(line)
            tasks[order["id"]] = asyncio.create_task(obey(**order))
        for task in tasks.values():
            task.cancel()
        await asyncio.gather(*tasks.values())


asyncio.run(main())
