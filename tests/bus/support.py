"""A producer that knows only Redis commands and JSON, as one in any language would."""

import json
import subprocess
import uuid

from tests.support.missing import program
from tests.support.waiting import eventually

EVENTS = "toolbridge:events:0"
OUTCOMES = "toolbridge:outcomes"
DEAD_LETTERS = "toolbridge:dead-letters"


def fresh(kind):
    return f"{kind}-{uuid.uuid4().hex[:12]}"


def message(cid, user, install, id=None, *, members=None, **fields):
    chat = {"id": id or fresh("m"), "text": "Where am I?", "user": {"id": user}, **fields}
    if install:
        chat["client_id"] = install
    named = {"members": [{"user_id": member} for member in members]} if members else {}
    return {"type": "message.new", "cid": cid, "message": chat, **named}


def reply(cid, id, **fields):
    return message(cid, "bot", None, id, text="", ai_generated=True, **fields)


def invocation(cid=None, tool="locate", **fields):
    event = {"type": "custom_client_tool_invocation", "tool": {"name": tool}, "args": {}}
    return {**event, **({"cid": cid} if cid else {}), **fields}


def aimed(user, install="phone", **fields):
    return invocation(target_user_id=user, target_client_id=install, **fields)


def result(call_id, user, install, claim_id, **fields):
    named = {"tool_call_id": call_id, "user_id": user, "client_id": install, "claim_id": claim_id}
    return {"type": "client_tool_result", **named, **fields}


class Producer:
    def __init__(self, server):
        self.server = server
        self.redis = server.client

    def publish(self, *events, stream=EVENTS):
        """Adds the events at once, so that they are read as one batch. Returns their entry ids."""
        with self.redis.pipeline() as pipeline:
            for event in events:
                pipeline.xadd(
                    stream, {"event": event if isinstance(event, bytes) else json.dumps(event)}
                )
            return [entry_id.decode() for entry_id in pipeline.execute()]

    def publish_with_cli(self, *events):
        cli = program("redis-cli", "redis-tools")
        for event in events:
            command = [cli, "-p", str(self.server.port), "XADD", EVENTS, "*", "event"]
            subprocess.run([*command, json.dumps(event)], check=True, capture_output=True)

    def entries(self, stream):
        return [
            {"id": entry_id.decode(), **{k.decode(): v.decode() for k, v in fields.items()}}
            for entry_id, fields in self.redis.xrange(stream)
        ]

    async def outcomes(self, key, count=1):
        def read():
            calls = [json.loads(e["call"]) for e in self.entries(OUTCOMES) if e["key"] == key]
            return len(calls) >= count and calls

        return await eventually(read)

    async def dead_letter(self, text):
        """The first dead letter whose key is `text`, or whose event holds it."""

        def read():
            letters = self.entries(DEAD_LETTERS)
            return [each for each in letters if text == each.get("key") or text in each["event"]]

        return (await eventually(read))[0]

    async def drained(self, stream=EVENTS):
        """Waits until everything published so far is handled and trimmed."""
        await eventually(lambda: self.redis.xlen(stream) == 0)
