"""A worker process of a run. It serves one install of each user, and records every start."""

import asyncio
import json
import sys

import uvloop

from tests.faults import files
from tests.faults.plan import USERS
from tests.faults.records import MARK, Decided, Started, Writer
from tests.faults.streams import SUFFIX, in_bursts
from toolbridge import ToolContext, ToolResult, Worker


def worker_for(user, install, records):
    async def ask_the_person(call):
        key = call.arguments["key"]
        answer = call.arguments.get("answer") or await asyncio.Future()
        records.write(Decided(key, user, install, answer != "deny"))
        return answer

    async def run(
        key: str, seconds: float = 0, padding: str = "", output_padding: int = 0, answer: str = ""
    ) -> str:
        records.write(started := Started(key, user, install, padding=len(padding)))
        await asyncio.sleep(seconds)
        return MARK + started.run + "x" * output_padding

    async def stream(key: str, chunks: int, seconds: float = 0, **sizes):
        records.write(started := Started(key, user, install, padding=len(sizes.get("padding", ""))))
        async for chunk in in_bursts(started.run, chunks, seconds):
            yield chunk
        yield ToolResult(MARK + started.run + "x" * sizes.get("output_padding", 0))

    async def with_files(context: ToolContext, key: str, seconds: float = 0, **sizes):
        records.write(started := Started(key, user, install, padding=len(sizes.get("padding", ""))))
        await asyncio.sleep(seconds)
        file = await files.answer_file(context, started.run, records.path.parent)
        return ToolResult(MARK + started.run + "x" * sizes.get("output_padding", 0), files=[file])

    worker = Worker(on_consent=ask_the_person)
    for tool in ("charge", "look", "share"):
        worker.tool(stream, name=tool + SUFFIX, idempotent=tool == "look")
        worker.tool(with_files, name=tool + files.SUFFIX, idempotent=tool == "look")
    worker.tool(run, name="charge")
    worker.tool(run, name="look", idempotent=True)
    worker.tool(run, name="share")
    return worker


async def serve(folder, name, url, install, state_dir, tokens):
    records = Writer(folder, name)
    async with asyncio.TaskGroup() as tasks:
        for user in USERS:
            who = {"token": tokens[user]} if tokens else {"user_id": user, "install_id": install}
            worker = worker_for(user, install, records)
            tasks.create_task(worker.run(url, state_dir=state_dir, concurrency=256, **who))


if __name__ == "__main__":
    uvloop.run(serve(**json.loads(sys.argv[1])))
