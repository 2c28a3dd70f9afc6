"""Drives the release's backend through everything that it stores, and kills it in mid-work."""

import asyncio
import contextlib
import dataclasses
import json
import subprocess
import sys

from tests.compatibility.stored.dialects import leave_in_mid_call
from tests.compatibility.upgrade.deployment import (
    CATALOG,
    Device,
    WakeReceiver,
    api_of,
    backend_on,
    feed_between,
    for_each,
    stream_service,
)
from tests.compatibility.upgrade.report import report
from tests.support.devices import hello_with, open_socket
from tests.support.processes import PATIENCE, ROOT, clean_environment
from tests.support.waiting import eventually

RELEASE_PROGRAMS = [sys.executable, "-m", "tests.compatibility.upgrade.release_programs"]
USERS = 80
AWKWARD = {"city": "Tromsø", "empty": [], "large": 2**63, "nul": "\0", "slash": '/\\"|\n'}
PICTURE = {"mime_type": "image/png", "data": "iVBORw=="}
SCAN = {
    "name": "scan",
    "description": "Declared by a device.",
    "parameters": {"type": "object", "properties": {"pages": {"type": "integer"}}},
    "tags": ["office"],
}


@dataclasses.dataclass(eq=False)
class Person:
    """One user's share of the data. Each call's idempotency key is its name in `calls`."""

    user: str
    chats: bool
    calls: dict = dataclasses.field(default_factory=dict)
    requests: dict = dataclasses.field(default_factory=dict)
    tokens: dict = dataclasses.field(default_factory=dict)
    cursor: str = ""
    turn: dict | None = None

    @property
    def conversation(self):
        return f"room-of-{self.user.encode().hex()}"

    async def submit(self, api, name, tool="locate", on="phone", **fields):
        request = {"user_id": self.user, "install_id": on, "tool": tool, "idempotency_key": name}
        self.requests[name] = request | fields
        self.calls[name] = (await api.ask("/v1/calls", self.requests[name]))["id"]
        return self.calls[name]


def invocation(key, user, tool="locate"):
    return {
        "type": "custom_client_tool_invocation",
        "id": key,
        "tool": {"name": tool},
        "target_user_id": user,
        "target_client_id": "phone",
    }


class Recording:
    """What the release stored and said, and what its devices and agents still hold."""

    def __init__(self, release, folder):
        self.release = release
        self._folder = folder
        # Some ids hold the characters that a key's layout or a script could trip on.
        names = ["mia", "a:b", "{9}", "ø 1|", "5:mia", *(f"user-{n}" for n in range(USERS - 5))]
        self.people = [Person(name, chats=number % 8 == 0) for number, name in enumerate(names)]
        self.others = Person("others", chats=False)
        self.sleeper = Person(WakeReceiver.REFUSED_USER, chats=False)

    async def make(self, redis_url):
        async with stream_service() as self.stream, WakeReceiver() as self._wakes:
            async with asyncio.timeout(1.5 * PATIENCE):
                with self._backend(redis_url, call_retention=0.01) as backend:
                    await self._forgotten_call(backend)
                    backend.stop()  # so that the next need not wait for its leases
                with self._backend(redis_url) as backend:
                    await self._work_and_crash(backend)
        made = subprocess.check_output(
            [*RELEASE_PROGRAMS, "after_the_crash", redis_url],
            env=clean_environment(PYTHONPATH=self.release),
            cwd=ROOT,
            timeout=PATIENCE,
        )
        self.others.calls |= json.loads(made)
        return self

    def _backend(self, redis_url, **settings):
        backend = backend_on(redis_url, self._folder, self.stream, self._wakes, **settings)
        backend.env["PYTHONPATH"] = str(self.release)
        return backend

    async def _forgotten_call(self, backend):
        """Of which only the used key is left."""
        async with api_of(backend) as api:
            call_id = await self.others.submit(api, "forgotten")
            await api.ask(f"/v1/calls/{call_id}/cancel", {})
            while "id" in await api.send(f"/v1/calls/{call_id}"):
                await asyncio.sleep(0.05)

    async def _work_and_crash(self, backend):
        async with api_of(backend) as api, contextlib.AsyncExitStack() as self._sockets:
            async with backend.bridge() as bridge:
                self.feed_start = await bridge.feed_position()
            await for_each(self.people, lambda person: self._installs(api, backend, person))
            await for_each(self.people, lambda person: self._calls(api, person))
            for person in self.people:
                if person.chats:
                    await self._conversation(api, person)
            await self._bus(api, backend)
            self.dialects = await leave_in_mid_call(backend, self.stream, self._sockets, 7200)

            woken = await self.sleeper.submit(api, "waking")
            self.wake_id = await eventually(lambda: self._wakes.ids.get(woken))
            self.feed = await self._feed_until_now(api, backend)
            self.report = await report(api, self.people)
            phone = await api.device(self.others.user, "phone")
            self.others.tokens["phone"] = phone.token
            await phone.claim(await self.others.submit(api, "lapsing", "brief"))
            backend.kill()

    async def _feed_until_now(self, api, backend):
        last = await self.others.submit(api, "last in the feed")
        return await feed_between(
            backend, self.feed_start, lambda event: event.get("call", {}).get("id") == last
        )

    async def _installs(self, api, backend, person):
        """A phone that polls, a laptop with two open sockets, and a watch that has left."""
        for install in ("phone", "laptop", "watch", "tablet"):
            person.tokens[install] = (await api.device(person.user, install)).token

        async def connect(sockets, install, tools):
            socket = await sockets.enter_async_context(open_socket(f"{backend.url}/v1/device"))
            await socket.send(hello_with(tools, token=person.tokens[install]))
            await socket.welcomed()

        guarded = {"name": "locate", "consent": {"message": "The laptop asks first."}}
        for _ in range(2):
            await connect(self._sockets, "laptop", [guarded, "look", SCAN])
        async with contextlib.AsyncExitStack() as sockets:
            await connect(sockets, "watch", [{"name": "buzz", "mode": "notify"}])
        tools = [{"name": tool["name"]} for tool in CATALOG]
        await Device(api, person.tokens["phone"]).ask("hello", protocol=1, tools=[*tools, SCAN])

    async def _calls(self, api, person):
        phone, claim = Device(api, person.tokens["phone"]), Device.CLAIM

        def submit(*arguments, **fields):
            return person.submit(api, *arguments, **fields)

        async def cancelled(call_id):
            await api.ask(f"/v1/calls/{call_id}/cancel", {})
            return call_id

        async def claimed(call_id):
            await phone.claim(call_id)
            return call_id

        async def decide(name, tool, decision, **fields):
            call_id = await submit(name, tool, **fields)
            await phone.ask("consent", call_id=call_id, decision=decision)

        trace = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
        expiring = await submit("expired", timeout=0.01)
        completed = await submit("completed", arguments=AWKWARD, traceparent=trace)
        await phone.answer(completed, output=AWKWARD, summary="Found | ø", attachments=[PICTURE])
        await phone.answer(await submit("large"), output="x" * (300_000 if person.chats else 2000))
        await phone.answer(await submit("completed for any", "look", on=None), output=None)
        await phone.answer(await submit("failed"), error={"message": "No | signal."})
        await submit("offline", on="away", if_offline="fail")
        await decide("denied", "take_photo", "deny")
        await cancelled(await submit("cancelled"))
        late = await cancelled(await claimed(await submit("late")))
        await phone.send("result", call_id=late, claim_id=claim, output="too late")
        await cancelled(await claimed(await submit("cancelled while running")))
        await submit("revoked", on="tablet")
        await api.ask("/v1/installs/revoke", {"user_id": person.user, "install_id": "tablet"})
        await api.ask(f"/v1/calls/{expiring}", wait=PATIENCE)

        await submit("queued", arguments=AWKWARD, mode="async", pickup_timeout=3600)
        await submit("queued for any", "scan", on=None, arguments={"pages": 2})
        await submit("queued for the watch", "buzz", on="watch")
        await submit("asking", "take_photo")
        await submit("asking any", "take_photo", on=None)
        await submit("asking the laptop", on="laptop")
        await decide("allowed once", "take_photo", "allow_once")
        await decide("allowed by one", "take_photo", "allow_once", on=None)
        await decide("allowed always", "read_notes", "allow_always")
        await submit("granted", "read_notes")
        person.cursor = (await phone.poll())["cursor"]
        running = await claimed(await submit("running"))
        await phone.ask("progress", call_id=running, claim_id=claim, message="Half", fraction=0.5)
        await phone.send("claim", call_id=running, claim_id="a refused claim")
        await claimed(await submit("running for any", "scan", on=None))
        await claimed(await submit("wrong output", "measure"))
        await claimed(await submit("long output", "measure"))
        again = await claimed(await submit("claimed twice", "look"))
        await phone.claim(again, "the-second-claim", replaces=claim)

    async def _conversation(self, api, person):
        """A finished turn, a turn in mid-reply with an open call, and a turn that waits."""
        phone = Device(api, person.tokens["phone"])

        async def start_turn(name):
            await phone.ask("message", conversation_id=person.conversation, id=name, text=name)
            taken = await api.ask("/v1/turns/take", {"lease": 3600, "wait": 30})
            turn = {"claim": taken["turns"][0]["claim"]}
            await api.ask("/v1/turns/write", {**turn, "part": 1, "text": "Let me look. "})
            call = {**turn, "tool": "locate", "idempotency_key": name}
            person.calls[f"of the {name} turn"] = (await api.ask("/v1/turns/call", call))["id"]
            return turn

        first = await start_turn("first")
        await phone.answer(person.calls["of the first turn"], output="Oslo", summary="Located")
        await api.ask("/v1/turns/end", {**first, "status": "finished"})
        await api.ask(f"/v1/conversations/{person.conversation}/members", {"add": ["a friend"]})
        person.turn = (await start_turn("second"))["claim"]
        await phone.ask("message", conversation_id=person.conversation, id="third", text="third")

        # The relay writes the steps, and the log must be complete before it is reported.
        entries, path = [], f"/v1/conversations/{person.conversation}/entries"
        while person.calls["of the second turn"] not in json.dumps(entries):
            entries += (await api.ask(path, after=len(entries), wait=30))["entries"]

    async def _bus(self, api, backend):
        """Dead letters, and an open call whose producer waits for its outcome."""
        phone = await api.device("producer", "phone")
        await phone.ask("hello", protocol=1, tools=[{"name": "locate"}])
        for number in range(20):
            await api.ask("/v1/events", invocation(f"refused-{number}", "producer", "new_tool"))
        await api.ask("/v1/events", invocation("open", "producer"))
        (call,) = (await phone.poll(wait=30))["calls"]
        self.others.calls["invoked"], self.others.tokens["producer"] = call["id"], phone.token
        while len(await api.pages("/v1/dead-letters", "dead_letters")) < 20:
            await asyncio.sleep(0.05)
