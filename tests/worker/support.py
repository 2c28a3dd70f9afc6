import asyncio
import contextlib
import json
import sys
import uuid
from pathlib import Path

from tests.support.processes import Process
from tests.support.waiting import eventually
from toolbridge.worker.journal.records import entry_of

LINKS = ("websocket", "http", "redis")
PATIENCE = 30


async def options_for(backend, link, user_id, install_id="laptop", *, through=None):
    """The arguments of `Worker.run`. `through` is a `Proxy` to put on the way."""
    if link == "redis":
        options = {"url": backend.redis_url, "user_id": user_id, "install_id": install_id}
    else:
        token = await backend.token(user_id, install_id)
        options = {"url": backend.url, "token": token, "transport": link}
    if through:
        host, _, port = options["url"].rpartition(":")
        options["url"] = f"{host}:{await through.lead_to(int(port))}"
    return options


async def until(bridge, call, condition):
    """The call, once a change makes the condition true."""
    async with asyncio.timeout(PATIENCE):
        while not condition(call):
            await asyncio.sleep(0.02 if call.is_final else 0)  # nothing waits on a final call
            call = await bridge.get(call.id, wait=5, after=call.revision)
    return call


async def final(bridge, call):
    return await until(bridge, call, lambda call: call.is_final)


def journal_entries(state_dir):
    """The last line of each entry that is on disk, open or not."""
    entries = {}
    for path in sorted(Path(state_dir).glob("*/*.jsonl")):
        with contextlib.suppress(FileNotFoundError):
            lines = path.read_bytes().splitlines()
            entries |= {entry.key: entry for entry in map(entry_of, lines) if entry}
    return list(entries.values())


class WorkerProcess(Process):
    """Runs program.py. Processes given one folder share a state folder and a list of starts."""

    def __init__(self, folder, options):
        options = json.dumps({"state_dir": str(folder / "state"), **options})
        command = [sys.executable, "-u", Path(__file__).with_name("program.py"), folder, options]
        super().__init__(command, folder / f"worker-{uuid.uuid4().hex}.log")

    async def logs(self, text):
        await eventually(lambda: text in self.output or self.popen.poll() is not None)
        assert text in self.output, self.output
