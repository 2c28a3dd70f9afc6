"""A Node process that runs the adapter, and whose model the test plays."""

import json

import pytest

from tests.support.waiting import soon

USAGE = {"inputTokens": {"total": 1}, "outputTokens": {"total": 1}}
on_both_versions = pytest.mark.parametrize("ai", ["ai", "ai-7"])


def text(*pieces):
    deltas = [{"type": "text-delta", "id": "t", "delta": piece} for piece in pieces]
    return [{"type": "text-start", "id": "t"}, *deltas, {"type": "text-end", "id": "t"}]


def reasoning(words, signature="signed"):
    signed = {"providerMetadata": {"mock": {"signature": signature}}}
    return [
        {"type": "reasoning-start", "id": "r"},
        {"type": "reasoning-delta", "id": "r", "delta": words},
        {"type": "reasoning-end", "id": "r", **signed},
    ]


def call(name, arguments=None, id="0", **more):
    """All have one id unless told otherwise, as with the models that number calls badly."""
    input = json.dumps(arguments or {})
    return [{"type": "tool-call", "toolCallId": id, "toolName": name, "input": input, **more}]


class Model:
    """`prompt` and `tools` are those of the latest request."""

    def __init__(self, node, log):
        self.node = node
        self.log = log

    async def read(self):
        line = await soon(self.node.stdout.readline())
        assert line, self.log.read_text()
        return json.loads(line)

    async def asked(self):
        self.request = await self.read()
        self.prompt = self.request["prompt"]
        self.tools = {tool["name"]: tool for tool in self.request["tools"]}
        return self.prompt

    def send(self, *parts):
        self.node.stdin.write("".join(json.dumps(part) + "\n" for part in parts).encode())

    def respond(self, *groups):
        parts = [part for group in groups for part in group]
        reason = "tool-calls" if any(part["type"] == "tool-call" for part in parts) else "stop"
        self.send(*parts, {"type": "finish", "finishReason": {"unified": reason}, "usage": USAGE})

    async def step(self, *groups):
        """Responds with calls, and returns their results as the next request has them."""
        self.respond(*groups)
        return [part["output"] for part in (await self.asked())[-1]["content"]]


def outline(prompt):
    """A line for each part of each message."""

    def words(part):
        match part:
            case {"type": "tool-call", "toolName": name}:
                return f"calls {name}"
            case {"type": "tool-result", "output": output}:
                return output["value"]
            case {"type": "reasoning", "text": text}:
                return f"thinks {text}"
        return part.get("text") or part["mediaType"]

    return [(message["role"], words(part)) for message in prompt for part in message["content"]]
