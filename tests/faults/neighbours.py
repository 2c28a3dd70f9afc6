"""Two users on one backend and in one shard of Redis. One misbehaves, and one must not notice."""

import asyncio
import contextlib
import itertools
import json
import random
import time
from collections import Counter

import aiohttp

from tests.faults.insisting import TurnedDown, insist
from tests.faults.records import MARK, Probe, Writer
from tests.support.backend import API_KEY
from toolbridge.protocol.api import MAX_BATCH_CALLS
from toolbridge.protocol.events import event_stream
from toolbridge.protocol.limits import KIB, Limits

BYSTANDER, TROUBLEMAKER = "eli", "ivan"
LIMITS = Limits()
_ODD_VALUES = ["1e999", "-1", "1" + "0" * 400, "null", '"\\ud800"', "[" * 5000 + "]" * 5000, "{}"]


async def stand_by(stage, http, token):
    """Makes one call after another and answers it, and times each by its own clock."""
    records, url = Writer(stage.folder, "bystander"), stage.backends[0].url
    for number in itertools.count():
        if stage.is_finishing:
            return
        key, start, problem = f"bystander-{number}", time.time(), None
        request = {"user_id": BYSTANDER, "install_id": "phone", "tool": "charge", "timeout": 600}
        request |= {"arguments": {"key": key}, "idempotency_key": key}
        try:
            call = await insist(http, f"{url}/v1/calls", request)
            for frame in {"type": "claim"}, {"type": "result", "output": MARK + key}:
                frame |= {"call_id": call["id"], "claim_id": key}
                await insist(http, f"{url}/v1/device", frame, token)
            call = await insist(http, f"{url}/v1/calls/{call['id']}")
            problem = None if call["output"] == MARK + key else f"It ended {call['state']}."
        except TurnedDown as refusal:
            problem = str(refusal)
        records.write(Probe(key, start, time.time(), problem))
        await asyncio.sleep(0.1)


class Troublemaker:
    """Goes to the limits and past them, as an agent, a device and a producer on the bus."""

    def __init__(self, stage, http, token):
        self._stage, self._http, self._token = stage, http, token
        self._url = stage.backends[0].url
        self._dice = random.Random(stage.seed)
        self.acts = Counter()
        self.has_acted = asyncio.Event()

    async def keep_at_it(self):
        acts = [
            self.open_too_many_calls,
            self.send_odd_values,
            self.flood_a_socket,
            self.put_junk_on_the_bus,
            self.declare_too_much,
            self.send_too_much,
            self.leave_a_socket_unread,
        ]
        for act in itertools.cycle(acts):
            if self._stage.is_finishing:
                return
            with contextlib.suppress(aiohttp.ClientError, OSError):
                async with asyncio.timeout(10):
                    await act()
                self.acts[act.__name__] += 1
            self.has_acted.set()
            await asyncio.sleep(1)

    async def _post(self, path, body, key=API_KEY):
        data = body if isinstance(body, str) else json.dumps(body)
        headers = {"authorization": f"Bearer {key}"}
        async with self._http.post(self._url + path, data=data, headers=headers) as response:
            await response.read()

    @contextlib.asynccontextmanager
    async def _socket(self):
        async with self._http.ws_connect(f"{self._url}/v1/device") as socket:
            await socket.send_json({"type": "hello", "protocol": 1, "token": self._token})
            await socket.receive()
            yield socket

    def _call(self, **fields):
        request = {"user_id": TROUBLEMAKER, "install_id": "phone", "tool": "look", "timeout": 30}
        return request | {"arguments": {"key": "trouble"}} | fields

    def _spoiled(self, message):
        """As JSON, with one field's value replaced by an odd one. It stays this user's."""
        field = self._dice.choice([name for name in message if "user" not in name])
        return json.dumps(message | {field: "?"}).replace('"?"', self._dice.choice(_ODD_VALUES))

    async def open_too_many_calls(self):
        batch = {"calls": [self._call()] * MAX_BATCH_CALLS}
        count = LIMITS.max_open_calls_per_user // MAX_BATCH_CALLS + 1
        await asyncio.gather(*(self._post("/v1/calls/batch", batch) for _ in range(count)))

    async def send_odd_values(self):
        frame = {"type": "progress", "call_id": "0" * 32, "claim_id": "c", "fraction": 0.5}
        for _ in range(10):
            await self._post("/v1/calls", self._spoiled(self._call(pickup_timeout=1)))
            await self._post("/v1/device", self._spoiled(frame), self._token)

    async def flood_a_socket(self):
        async with self._socket() as socket:
            for number in range(LIMITS.max_frames_per_second + 100):
                await socket.send_json(
                    {"type": "claim", "call_id": f"{number:032}", "claim_id": "c"}
                )

    async def put_junk_on_the_bus(self):
        event = {"type": "custom_client_tool_invocation", "tool": {"name": "look"}, "timeout": 1}
        event |= {"target_user_id": TROUBLEMAKER, "args": {"key": "trouble"}, "cid": "trouble"}
        entries = [self._spoiled(event) for _ in range(20)] + [b"\xff" * 64 * KIB]
        await self._stage.add_to_stream(event_stream(0), entries)

    async def declare_too_much(self):
        description = f"{self._dice.random()} " * 20
        names = ["look", *(f"tool_{number}" for number in range(LIMITS.max_tools_per_install))]
        for some in names[:-1], names:
            tools = [{"name": name, "description": description} for name in some]
            await self._post("/v1/device", {"type": "declare", "tools": tools}, self._token)

    async def send_too_much(self):
        result = {"type": "result", "call_id": "0" * 32, "claim_id": "c"}
        output = "x" * (LIMITS.max_result_bytes + 1)
        await self._post("/v1/device", result | {"output": output}, self._token)
        message = {"type": "message", "conversation_id": "trouble", "text": "x" * 250 * KIB}
        await self._post("/v1/device", message | {"id": str(self._dice.random())}, self._token)

    async def leave_a_socket_unread(self):
        """It asks for early claims, and takes up none."""
        async with self._socket() as socket:
            await socket.send_json({"type": "ready", "slots": 64})
            await asyncio.sleep(1)
