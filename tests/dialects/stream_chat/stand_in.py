"""A stand-in for Stream Chat's v1 API, on loopback. It enforces the documented limits."""

import asyncio
import copy
import json
import threading
import time
from collections import defaultdict, deque
from dataclasses import dataclass

import jwt
from aiohttp import web

from tests.support.processes import PATIENCE, free_port

API_KEY = "stream-test-key"
API_SECRET = "stream-test-secret-0123456789abcdef0123456789"

MAX_ATTACHMENTS, MAX_BYTES, MAX_TEXT = 30, 5 * 1024, 5000
PER_SECOND = {"send": 33, "update": 33, "get": 33, "ephemeral": 33, "event": 333, "members": 33}
PER_SECOND |= {"users": 33, "app": 33}
UPDATES_PER_CHANNEL_SECOND = 10


class Refusal(Exception):
    def __init__(self, status, code, headers=None):
        body = {"code": code, "message": "refused by the stand-in", "StatusCode": status}
        self.response = web.json_response(body, status=status, headers=headers)


@dataclass
class Fault:
    """Answers `times` requests on a route with `status`. With `lands` they take effect even so."""

    route: str
    status: int
    times: float = 1
    lands: bool = False
    headers: dict | None = None
    when: object = lambda body: True
    hits: int = 0


def size_of(value):
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return len(text.encode()) + 5 * sum(map(text.count, "<>&"))


class StandIn:
    """It runs on a thread of its own, so that it outlasts each test's event loop."""

    def __init__(self):
        self.url = f"http://127.0.0.1:{free_port()}"
        self.messages = {}
        self.members = defaultdict(set)
        self.events = defaultdict(list)  # by channel: what a client that watches it receives
        self.requests = defaultdict(list)  # by channel: (route, time)
        self.faults = defaultdict(list)  # by channel
        self.revoked_before = {}  # by user, and the app's under None
        self.violations = []
        self.latency = 0
        self.per_second = dict(PER_SECOND)
        self._recent = defaultdict(deque)
        self.writing = set()

    def __enter__(self):
        app = web.Application()
        for method, path, route in [
            ("POST", "/channels/{type}/{id}/message", "send"),
            ("POST", "/channels/{type}/{id}/event", "event"),
            ("GET", "/messages/{message}", "get"),
            ("PUT", "/messages/{message}", "update"),
            ("PATCH", "/messages/{message}/ephemeral", "ephemeral"),
            ("GET", "/members", "members"),
            ("GET", "/users", "users"),
            ("GET", "/app", "app"),
        ]:
            app.router.add_route(method, path, self._handle, name=route)
        self._loop, self._runner = asyncio.new_event_loop(), web.AppRunner(app)
        self._loop.run_until_complete(self._runner.setup())
        site = web.TCPSite(self._runner, "127.0.0.1", int(self.url.rpartition(":")[2]))
        self._loop.run_until_complete(site.start())
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result(PATIENCE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _handle(self, request):
        route, path = request.match_info.route.name, request.match_info
        body = json.loads(await request.read() or request.query.get("payload", "{}"))
        target = path.get("message")
        named = {**body, **path}
        cid = self.messages.get(target, {}).get("cid") or f"{named.get('type')}:{named.get('id')}"
        self.requests[cid].append((route, time.monotonic()))
        is_write = route in ("update", "ephemeral")
        try:
            self._authenticate(request)
            if not self._allows(route, self.per_second[route]):
                raise Refusal(429, 9, {"X-RateLimit-Reset": str(int(time.time()) + 1)})
            if is_write:
                self._require(target not in self.writing, "two writers of one message")
                self._require(self._allows(cid, UPDATES_PER_CHANNEL_SECOND), "too many updates")
                self.writing.add(target)
                await asyncio.sleep(self.latency)
                self.writing.discard(target)
            due = (f for f in self.faults[cid] if f.route == route and f.hits < f.times)
            fault = next((each for each in due if each.when(body)), None)
            if not fault or fault.lands:
                answer = getattr(self, f"_{route}")(cid, target, body)
            if fault:
                fault.hits += 1
                raise Refusal(fault.status, -1, fault.headers)
        except Refusal as refusal:
            return refusal.response
        return web.json_response(answer, status=201 if request.method in ("POST", "PUT") else 200)

    def _authenticate(self, request):
        try:
            claims = jwt.decode(request.headers.get("authorization", ""), API_SECRET, ["HS256"])
        except jwt.PyJWTError:
            claims = None
        said = request.query.get("api_key"), request.headers.get("stream-auth-type"), claims
        self._require(said == (API_KEY, "jwt", {"server": True}), "bad credentials", 401, 5)

    def _allows(self, quota, per_second):
        recent, now = self._recent[quota], time.monotonic()
        while recent and recent[0] < now - 1:
            recent.popleft()
        recent.append(now)
        return len(recent) <= per_second

    def _require(self, holds, violation, status=400, code=4):
        if not holds:
            self.violations.append(violation)
            raise Refusal(status, code)

    def _publish(self, cid, type, message, *, is_stored=True):
        attachments = message.get("attachments", [])
        self._require(len(attachments) <= MAX_ATTACHMENTS, "too many attachments")
        self._require(size_of(attachments) <= MAX_BYTES, "attachments too large", 413, 22)
        self._require(len(message.get("text", "")) <= MAX_TEXT, "text too long", 400, 20)
        self._require(len(message["id"]) <= 255, "id too long")
        if is_stored:
            self.messages[message["id"]] = message
        self.events[cid].append({"type": type, "cid": cid, "message": copy.deepcopy(message)})
        return {"message": message}

    def _send(self, cid, _, body):
        message = {"type": "regular", "attachments": [], **body["message"], "cid": cid}
        self._require(message["id"] not in self.messages, "a message was sent twice")
        self._require(not message["text"].lstrip().startswith("/"), "a command was sent")
        self._require("!" not in message["user_id"], "not a user's id")
        message["user"] = {"id": message.pop("user_id")}
        return self._publish(cid, "message.new", message)

    def _get(self, cid, target, body):
        if target not in self.messages:
            raise Refusal(404, 16)
        return {"message": self.messages[target]}

    def _update(self, cid, target, body, is_stored=True):
        message = {**self._get(cid, target, body)["message"], **body["set"]}
        self._require(body["user_id"] == message["user"]["id"], "not the message's author")
        return self._publish(cid, "message.updated", message, is_stored=is_stored)

    def _ephemeral(self, cid, target, body):
        return self._update(cid, target, body, is_stored=False)

    def _event(self, cid, _, body):
        event = {**body["event"], "cid": cid}
        self._require(size_of(event) <= MAX_BYTES, "event too large", 413, 22)
        event["user"] = {"id": event.pop("user_id")}
        self.events[cid].append(event)
        return {"event": event}

    def _members(self, cid, _, query):
        wanted = self.members[cid] & {query["filter_conditions"]["id"]}
        return {"members": [{"user_id": each, "user": {"id": each}} for each in wanted]}

    def _users(self, cid, _, query):
        id = query["filter_conditions"]["id"]
        return {"users": [{"id": id, "revoke_tokens_issued_before": self.revoked_before.get(id)}]}

    def _app(self, cid, _, query):
        return {"app": {"revoke_tokens_issued_before": self.revoked_before.get(None)}}
