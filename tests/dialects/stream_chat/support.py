"""A channel, an app in it, and a runner that follows the rules of Stream's Android one."""

import asyncio
import contextlib
import hmac
import json
import time
import uuid
from collections import Counter

import jwt

from tests.dialects.stream_chat.stand_in import API_KEY, API_SECRET, Fault
from tests.support.backend import Backend
from tests.support.processes import PATIENCE
from tests.support.waiting import eventually

CATALOG = [
    {"name": "read_battery", "description": "Battery level"},
    {
        "name": "locate",
        "description": "Where it is",
        "consent": {"message": "Share your location?"},
    },
    {"name": "toast", "description": "Show a note", "mode": "notify"},
    {"name": "buzz", "description": "Vibrate", "mode": "notify", "consent": {"message": "Buzz?"}},
]


def stream_backend(folder, redis, stream, **settings):
    settings = {
        "stream_api_key": API_KEY,
        "stream_api_secret": API_SECRET,
        "stream_base_url": stream.url,
        "stream_reannounce_after": 0.5,
        **settings,
    }
    flags = ("--dialects", "stream-chat")
    return Backend(folder, redis.url, *flags, catalog=CATALOG, accept="scan,beep", **settings)


def signed(body, secret=API_SECRET):
    return hmac.digest(secret.encode(), body, "sha256").hex()


def user_token(secret=API_SECRET, **claims):
    return jwt.encode(claims, secret, "HS256")


class Channel:
    def __init__(self, backend, stream, *members, id=None):
        self.backend, self.stream = backend, stream
        self.id = id or uuid.uuid4().hex[:12]
        self.cid = f"messaging:{self.id}"
        self.events = stream.events[self.cid]
        stream.members[self.cid].update(members)

    async def hook(self, event, *, wrap=lambda body: body, **headers):
        """Delivers a signed webhook. Returns the status and the receipt's own, or the error."""
        body = json.dumps({"cid": self.cid, **event}).encode()
        headers = {"x-signature": signed(body), "x-webhook-id": uuid.uuid4().hex, **headers}
        status, answer = await self.backend.request(
            "POST", "/stream-chat/webhook", wrap(body), key=None, headers=headers
        )
        return status, answer.get("status") or answer["error"]["code"]

    def foreign_reply(self, *attachments):
        """A reply that an agent outside toolbridge has written. Returns its id."""
        id = f"theirs/{uuid.uuid4().hex}"
        self.stream.messages[id] = {
            "id": id,
            "cid": self.cid,
            "text": "One moment.",
            "user": {"id": "their-bot"},
            "attachments": list(attachments),
        }
        return id

    def fail(self, route, status, **how):
        self.stream.faults[self.cid].append(fault := Fault(route, status, **how))
        return fault

    def of_type(self, prefix):
        return [event for event in self.events if event["type"].startswith(prefix)]

    def steps(self, call_id=None):
        """Every step that a watching client has received, in order."""
        return [
            each
            for event in self.of_type("message.")
            for each in event["message"]["attachments"]
            if each["type"] == "ai_tool_call" and call_id in (None, each["id"])
        ]

    async def step(self, status, call_id=None):
        return await eventually(
            lambda: next((each for each in self.steps(call_id) if each["status"] == status), None)
        )

    async def finished_reply(self, indicator="ai_indicator.clear"):
        """The stored reply, once its last indicator has been sent."""

        def last():
            return [e for e in self.events if indicator in (e["type"], e.get("ai_state"))]

        return self.stream.messages[(await eventually(last))[0]["message_id"]]


class App:
    def __init__(self, channel, user_id, client_id="android-1"):
        self.channel, self.user_id, self.client_id = channel, user_id, client_id
        self.token = user_token(user_id=user_id, iat=time.time())

    def message(self, text="Battery?", **fields):
        message = {"id": uuid.uuid4().hex, "text": text, "user": {"id": self.user_id}}
        return {
            "type": "message.new",
            "created_at": "2026-03-02T10:00:00.123456789Z",
            "user": message["user"],
            "message": {**message, "client_id": self.client_id, **fields},
        }

    async def say(self, text="Battery?", **fields):
        assert await self.channel.hook(self.message(text, **fields)) == (200, "accepted")

    async def post(self, route, **body):
        return await self.channel.backend.request(
            "POST", f"/stream-chat/{route}", {"client_id": self.client_id, **body}, key=self.token
        )

    async def register(self, *tools, channel=None):
        tools = [{"name": t, "description": "A tool"} if isinstance(t, str) else t for t in tools]
        return await self.post(
            "register-tools", channel_id=(channel or self.channel).id, tools=tools
        )

    async def called(self, message_id, tool="read_battery", **more):
        """Makes a call on this app through the agent API. Returns the call's id."""
        request = {"user_id": self.user_id, "install_id": self.client_id, "tool": tool}
        request |= {"conversation_id": self.channel.cid, "message_id": message_id, **more}
        status, call = await self.channel.backend.request("POST", "/v1/calls", request)
        assert status == 201, call
        return call["id"]

    async def call(self, call_id, wait=PATIENCE / 2):
        return (await self.channel.backend.request("GET", f"/v1/calls/{call_id}", wait=wait))[1]


class Runner:
    """Runs a waiting step once. Only a later update makes it resend, three times in all."""

    def __init__(self, app, tools, failing_sends=0):
        self.app, self.tools, self.failing_sends = app, tools, failing_sends
        self.results, self.sent = {}, set()
        self.runs, self.tries = Counter(), Counter()

    def _is_mine(self, step):
        return (
            (step.get("type"), step.get("v", 1)) == ("ai_tool_call", 1)
            and (step.get("executor"), step.get("status")) == ("client", "awaiting_client")
            and step.get("target_user_id") == self.app.user_id
            and step.get("target_client_id") == self.app.client_id
            and step.get("name") in self.tools
            and step.get("id")
        )

    async def watch(self):
        events, position, latest = self.app.channel.events, 0, {}
        while True:
            await eventually(lambda: len(events) > position)  # noqa: B023
            message = events[position].get("message")
            position += 1
            if message and message != latest.get(message["id"]):  # an equal state is no update
                latest[message["id"]] = message
                for step in filter(self._is_mine, message["attachments"]):
                    await self._run(step)

    async def _run(self, step):
        id, arguments = step["id"], step.get("arguments")
        if id not in self.results:
            self.runs[id] += 1
            try:
                output = self.tools[step["name"]](
                    **arguments if isinstance(arguments, dict) else {}
                )
                self.results[id] = {"output": json.dumps(output), "summary": "Done on the phone"}
            except Exception as error:
                self.results[id] = {"failure": str(error)}
        if id not in self.sent and self.tries[id] < 3:
            self.tries[id] += 1
            if self.tries[id] > self.failing_sends:
                status, _ = await self.app.post("tool-results", tool_call_id=id, **self.results[id])
                if status < 300:
                    self.sent.add(id)


@contextlib.asynccontextmanager
async def runner_on(app, failing_sends=0, **tools):
    runner = Runner(app, tools, failing_sends)
    watching = asyncio.create_task(runner.watch())
    try:
        yield runner
    finally:
        watching.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await watching
