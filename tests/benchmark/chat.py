"""The two sides of a chat turn: an agent, and people whose one socket both chats and runs tools."""

import collections
import contextlib
import itertools

import aiohttp
import msgspec

from tests.benchmark.party import API_KEY, say_ready
from toolbridge import Bridge, run_agent

PEOPLE = 64
# A turn reads its conversation's history, so its cost would grow with the length of the run.
_TURNS_PER_CONVERSATION = 5


async def serve_agent(url):
    async def answer(turn):
        return (await turn.call("echo", {"text": turn.text})).output

    async with Bridge(url) as bridge:
        say_ready()
        await run_agent(answer, bridge)


class _Person:
    def __init__(self, name, socket):
        self._name = name
        self._socket = socket
        self._turns = itertools.count()
        self._conversation = None

    async def _send(self, **frame):
        await self._socket.send_frame(msgspec.json.encode(frame), aiohttp.WSMsgType.TEXT)

    async def _receive(self):
        return msgspec.json.decode((await self._socket.receive()).data)

    async def arrive(self, token):
        await self._send(type="hello", protocol=1, token=token, tools=[{"name": "echo"}])
        await self._receive()
        await self._follow(0)
        await self._receive()

    async def _follow(self, turn):
        if self._conversation:
            await self._send(type="unfollow", conversation_id=self._conversation)
        self._conversation = f"{self._name}-{turn}"
        await self._send(type="follow", conversation_id=self._conversation, after=0)

    async def ask(self, text):
        """Sends a message, runs the agent's call, and returns the reply when the turn has ended."""
        turn, claim, reply = next(self._turns), {}, None
        if turn and turn % _TURNS_PER_CONVERSATION == 0:
            await self._follow(turn)
        await self._send(
            type="message", conversation_id=self._conversation, id=f"{turn}", text=text
        )
        while True:
            match await self._receive():
                case {"type": "call", "call": {"state": "queued"} as call} if not claim:
                    claim, output = (
                        {"call_id": call["id"], "claim_id": "c"},
                        call["arguments"]["text"],
                    )
                    await self._send(type="claim", ref="claim", **claim)
                case {"type": "ok", "ref": "claim"}:
                    await self._send(type="result", output=output, **claim)
                case {"entry": {"kind": "message", "role": "assistant", "text": said}}:
                    reply = said
                case {"entry": {"kind": "turn", "status": status}} if status != "started":
                    return reply
                case {"type": "refused"} as refusal:
                    return refusal


@contextlib.asynccontextmanager
async def connect(url):
    idle = collections.deque()
    async with aiohttp.ClientSession() as session:
        async with Bridge(url, api_key=API_KEY) as bridge:
            for number in range(PEOPLE):
                idle.append(_Person(f"user-{number}", await session.ws_connect(f"{url}/v1/device")))
                await idle[-1].arrive(await bridge.token(f"user-{number}", "device"))

        async def echo(slot, text):
            person = idle.popleft()
            reply = await person.ask(text)
            idle.append(person)
            return reply

        yield echo
