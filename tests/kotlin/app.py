"""Steers the app in services/kotlin/src/test/kotlin/driver."""

import asyncio
import itertools
import json
import uuid
from collections import defaultdict

from tests.browser.waiting import reaches
from tests.kotlin.programs import java
from tests.support.waiting import eventually, soon


class Thrown(Exception):
    """What the SDK threw: a refusal's code or else the class's name, and the message."""


class App:
    """One JVM."""

    def __init__(self):
        self.events = defaultdict(list)
        self._endings = {}
        self._ids = itertools.count(1)

    async def __aenter__(self):
        pipe = asyncio.subprocess.PIPE
        self.process = await asyncio.create_subprocess_exec(
            *java("driver.MainKt"), stdin=pipe, stdout=pipe, limit=2**24
        )
        self._reading = asyncio.create_task(self._read())
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()
        await self._reading

    def begin(self, **command):
        """A future of the command's value, with the command's `id`."""
        ending = asyncio.get_running_loop().create_future()
        ending.id = next(self._ids)
        self._endings[ending.id] = ending
        self.process.stdin.write(json.dumps({"id": ending.id, **command}).encode() + b"\n")
        return ending

    async def _read(self):
        async for line in self.process.stdout:
            said = json.loads(line)
            if "event" in said:
                self.events[said["device"], said["event"]].append(said["value"])
            elif (ending := self._endings.pop(said["id"])).cancelled():
                continue
            elif "error" in said:
                ending.set_exception(Thrown(*said["error"]))
            else:
                ending.set_result(said["value"])


class Phone:
    """A `Device` in an app, and the agent's side of its calls."""

    def __init__(self, app, backend, bridge, user, folder):
        self.app, self.backend, self.bridge = app, backend, bridge
        self.user, self.folder = user, folder
        self.name = uuid.uuid4().hex
        self._begun = []

    async def create(self, url=None, action="new"):
        if not (self.folder / "token").exists():
            (self.folder / "token").write_text(await self.backend.token(self.user, "phone"))
        await self.do(action, url=url or self.backend.url, folder=str(self.folder))
        return self

    def in_app(self, app):
        """The same install, with the same journal."""
        return Phone(app, self.backend, self.bridge, self.user, self.folder)

    def begin(self, action, **fields):
        self._begun.append(ending := self.app.begin(device=self.name, action=action, **fields))
        return ending

    async def do(self, action, **fields):
        return await soon(self.begin(action, **fields))

    async def cancel(self, ending):
        await self.do("cancel", command=ending.id)
        return await soon(ending)

    async def close(self):
        for ending in [each for each in self._begun if not each.done()]:
            await self.cancel(ending)

    async def connect(self):
        running = self.begin("run")
        await self.do("connected")
        return running

    def events(self, kind):
        return self.app.events[self.name, kind]

    async def submit(self, tool, *, gated=False, **arguments):
        """A call of a conformance tool. It has `runs()`, and if it is gated `open_gate()`."""
        trace = self.folder / f"trace-{uuid.uuid4().hex}"
        trace.touch()
        arguments |= {"trace": str(trace)} | ({"gate": f"{trace}.gate"} if gated else {})
        call = await self.bridge.submit(tool, arguments, user_id=self.user, install_id="phone")
        return Traced(self.bridge, call, trace)

    def journal(self, kind):
        return list(self.folder.glob(f"state/*/*.{kind}"))


class Traced:
    def __init__(self, bridge, call, trace):
        self.id, self._bridge, self._call, self._trace = call.id, bridge, call, trace

    def runs(self):
        return self._trace.read_text().count("started")

    async def starts(self):
        await eventually(self.runs)

    def open_gate(self):
        self._trace.with_suffix(".gate").touch()

    async def reaches(self, wanted):
        return await reaches(self._bridge, self._call, wanted)
