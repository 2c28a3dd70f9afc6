"""A backend with two users: one sends whatever a test generates, and one must not notice."""

import asyncio
import contextlib
import json
import re
import uuid

import aiohttp

from tests.bus.support import DEAD_LETTERS, OUTCOMES, Producer, invocation
from tests.bystanders import damage
from tests.support.backend import API_KEY
from tests.support.devices import socket_device
from tests.support.waiting import eventually, soon
from toolbridge import Bridge

BYSTANDER = "bystander"
FAULT_CODES = ("internal", "unavailable")
_FAULT = re.compile(r'"code": ?"(internal|unavailable)"')


def assert_no_fault(answer, sent):
    assert not _FAULT.search(answer), f"{answer[:300]} for {ascii(sent)[:1000]}"


class Scene:
    @classmethod
    @contextlib.asynccontextmanager
    async def open(cls, backend, redis):
        self = cls()
        self.backend, self.producer = backend, Producer(redis)
        async with (
            aiohttp.ClientSession(backend.url) as self.http,
            # Neither repeats a request, so no failure of the bystander's is hidden.
            Bridge(backend.url, api_key=API_KEY, retry_for=0) as self.on_http,
            Bridge(redis.url, retry_for=0) as self.on_redis,
            socket_device(backend, BYSTANDER, "phone") as self._device,
        ):
            self._feed_position = await self.on_http.feed_position()
            self._completed, self._log_read = set(), 0
            yield self

    async def play(self, send):
        """Runs `send` for a new user with a claimed call, while the bystander's calls are open."""
        user, key = f"user-{uuid.uuid4().hex[:12]}", uuid.uuid4().hex
        theirs = {"user_id": BYSTANDER, "install_id": "phone"}
        their_call = await self.on_redis.submit("echo", **theirs)
        their_claim = await self._device.claim(their_call.id)
        async with socket_device(self.backend, user, "phone") as self.device:
            call = await self.on_redis.submit("echo", user_id=user, install_id="phone")
            self.user, self.token = user, await self.on_http.token(user, "phone")
            self._stand_ins = {
                damage.USER: user,
                damage.CALL: call.id,
                damage.CLAIM: await self.device.claim(call.id),
                damage.TOKEN: self.token,
                damage.THEIR_CALL: their_call.id,
            }
            self.producer.publish(
                invocation(tool="echo", id=key, message_id=key, target_user_id=BYSTANDER)
            )
            _, *calls = await asyncio.gather(
                soon(send()),
                self.on_redis.submit("echo", **theirs),
                self.on_http.submit("echo", **theirs),
            )
        await self._device.ask("result", call_id=their_call.id, claim_id=their_claim, output=key)
        from_bus = await self._device.frame(lambda f: f.get("call", {}).get("message_id") == key)
        call_ids = [*(call.id for call in calls), from_bus["call"]["id"]]
        for call_id in call_ids:
            await self._device.answer(call_id, output=key)
        for call_id in (their_call.id, *call_ids):
            ended = await self.on_redis.get(call_id)
            assert (ended.state, ended.output) == ("completed", key)
            self._completed.add(call_id)
        self._device.inbox.clear()

    async def check(self):
        """What shows only later: outcomes, the feed, dead letters, the log and readiness."""
        await self.producer.drained()

        def outcomes():
            calls = [json.loads(entry["call"]) for entry in self.producer.entries(OUTCOMES)]
            return {call["id"] for call in calls} & self._completed

        await eventually(lambda: len(outcomes()) * 4 == len(self._completed))
        await soon(self._find_in_feed(self._completed))
        for letter in self.producer.entries(DEAD_LETTERS):
            assert letter["code"] not in FAULT_CODES, letter
        self.producer.redis.delete(DEAD_LETTERS)
        log, self._log_read = self.backend.output[self._log_read :], len(self.backend.output)
        assert [line for line in log.splitlines() if '"level": "error"' in line] == []
        assert (await self.backend.request("GET", "/readyz"))[0] == 200

    async def _find_in_feed(self, call_ids):
        async with contextlib.aclosing(self.on_http.feed(self._feed_position)) as feed:
            while call_ids:
                event = await anext(feed)
                if event.type == "call.completed":
                    call_ids.discard(event.call.id)
        self._feed_position = await self.on_http.feed_position()

    def fill(self, value):
        """The value with this example's user, call and so on in place of their stand-ins."""
        if type(value) is dict:
            return {self.fill(key): self.fill(member) for key, member in value.items()}
        if type(value) is list:
            return [self.fill(member) for member in value]
        return self._stand_ins.get(value, value) if isinstance(value, str) else value

    def as_json(self, value):
        return damage.as_json(self.fill(value))

    async def request(self, method, path, body=None, key=API_KEY, **headers):
        """Sends one request. One that is held, as a long poll may rightly be, is given up."""
        headers = {
            "authorization": f"Bearer {key}",
            "content-type": "application/json",
            "accept": "application/json, text/event-stream",
            "toolbridge-api": "2",
            **headers,
        }
        with contextlib.suppress(TimeoutError):
            async with (
                asyncio.timeout(0.15),
                self.http.request(method, path, data=body, headers=headers) as response,
            ):
                answer = await response.text()
                assert response.status < 500, f"{answer} for {str(path)[:200]} {ascii(body)[:1000]}"
                assert_no_fault(answer, (str(path)[:200], body))
