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
    """The arguments of `Worker.run`. `through` is a `Wire` to put on the way."""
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


class Wire:
    """A TCP relay on loopback that can lose or hold up what passes through it."""

    def __init__(self):
        self.is_cut = False
        self.turned_away = 0
        self.on_reply = lambda data: None
        self.replies_flow = asyncio.Event()
        self.replies_flow.set()
        self._writers = set()
        self._server = None

    async def lead_to(self, port):
        async def relay(reader, writer):
            self._writers.add(writer)
            if self.is_cut:
                self.turned_away += 1
                return writer.close()
            try:
                far_reader, far_writer = await self.connect(port, reader, writer)
            except OSError:
                return writer.close()
            self._writers.add(far_writer)
            return await asyncio.gather(
                self._pump(reader, far_writer, False), self._pump(far_reader, writer, True)
            )

        self._server = await asyncio.start_server(relay, "127.0.0.1", 0)
        return self._server.sockets[0].getsockname()[1]

    async def connect(self, port, reader, writer):
        return await asyncio.open_connection("127.0.0.1", port)

    async def _pump(self, reader, writer, is_reply):
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if is_reply:
                    self.on_reply(data)
                    await self.replies_flow.wait()
                if writer.is_closing():
                    return
                writer.write(data)

    def drop_connections(self):
        while self._writers:
            self._writers.pop().transport.abort()

    def cut(self):
        self.is_cut = True
        self.drop_connections()

    def mend(self):
        self.is_cut = False

    def close(self):
        self.replies_flow.set()
        self.cut()
        if self._server:
            self._server.close()
