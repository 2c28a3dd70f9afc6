"""An agent SDK in a process of its own, used from a test as if it were here.

`await bridge.get(id, wait=5)` sends one line to agent.py or agent.mjs, which calls that method and
answers with a line. Values come back as JSON, and bridges, iterators and turns as a `Remote`.
"""

import asyncio
import itertools
import json
import queue
import subprocess
import threading
from collections import defaultdict

from tests.support.backend import API_KEY
from tests.support.processes import PATIENCE, clean_environment


class Thrown(Exception):
    """`kind` is a refusal's code, `aborted`, or the name of any other error."""

    def __init__(self, kind, message):
        super().__init__(f"{kind}: {message}")
        self.kind = kind


class Sdk:
    def __init__(self, language, command, log, **env):
        self.language, self.log = language, log
        with log.open("ab") as errors:
            self.popen = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=clean_environment(**env),
            )
        self._ids = itertools.count()
        self._answers = defaultdict(queue.SimpleQueue)
        self._lock = threading.Lock()
        self._reading = threading.Thread(target=self._read, daemon=True)
        self._reading.start()

    def _read(self):
        for line in self.popen.stdout:
            if line.startswith(b'{"id"'):
                answer = json.loads(line)
                self._queue_of(answer["id"]).put(answer)

    def _queue_of(self, id):
        with self._lock:
            return self._answers[id]

    def order(self, on, method, *args, as_written=None, **options):
        """Starts at once. The names in `as_written` are not put into camelCase."""
        id = next(self._ids)
        order = {"id": id, "on": on, "method": method, "args": args, "options": options}
        self.popen.stdin.write(
            json.dumps({**order, "as_written": as_written or {}}).encode() + b"\n"
        )
        self.popen.stdin.flush()
        return Order(self, id)

    async def answer(self, id):
        try:
            answer = await asyncio.to_thread(self._queue_of(id).get, timeout=PATIENCE)
        except queue.Empty:
            raise AssertionError(f"No answer to {id}:\n{self.log.read_text()}") from None
        if "error" in answer:
            raise Thrown(answer["error"], answer["message"])
        value = answer["value"]
        is_handle = isinstance(value, dict) and value.keys() == {"handle"}
        return Remote(self, value["handle"]) if is_handle else value

    def bridge(self, url, **options):
        return self.order(None, "open", url=url, **{"api_key": API_KEY, **options})

    async def turn(self, conversation_id):
        """The next turn that its agent is given there."""
        return await self.answer(f"turn-{conversation_id}")

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._reading.join()
        self.popen.stdin.close()
        self.popen.stdout.close()


class Order:
    def __init__(self, sdk, id):
        self._sdk, self._id = sdk, id

    def __await__(self):
        return self._sdk.answer(self._id).__await__()

    async def signal(self):
        await self._sdk.order(None, "abort", self._id)

    async def abort(self):
        """Returns once the method has ended because of it."""
        await self.signal()
        assert await thrown_by(self) == "aborted"


class Remote:
    def __init__(self, sdk, handle):
        self._sdk, self._handle = sdk, handle

    def __getattr__(self, method):
        return lambda *args, **options: self._sdk.order(self._handle, method, *args, **options)

    async def over(self):
        """Until a turn's agent has been told to stop."""
        await self._sdk.answer(f"over-{self._handle}")


async def thrown_by(order):
    try:
        value = await order
    except Thrown as thrown:
        return thrown.kind
    raise AssertionError(f"Nothing was thrown. It gave {value!r}")
