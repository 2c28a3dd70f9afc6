"""The user who goes to the limits, as an agent and as devices, over plain HTTP and WebSocket.

Large payloads are encoded once and large answers are never decoded, so that this process leaves
the cores to those that are measured.
"""

import asyncio
import collections
import re
import time

import aiohttp
import jwt
import msgspec

from tests.benchmark.party import API_KEY, TOKEN_SECRET

USER = "heavy"
AT_ONCE = 32

encode = msgspec.json.encode
_CODE = re.compile(rb'"code":\s*"(\w+)"')
_ID = re.compile(rb'"id":\s*"([^"]+)"')
_TYPE = re.compile(rb'"type":\s*"(\w+)"')


def raw(value):
    return msgspec.Raw(encode(value))


async def for_each(things, act):
    """`act` on each of `things`, 32 at a time. Returns the results in order."""
    results, remaining = {}, enumerate(things)

    async def slot():
        for number, thing in remaining:
            results[number] = await act(thing)

    async with asyncio.TaskGroup() as tasks:
        for _ in range(AT_ONCE):
            tasks.create_task(slot())
    return [results[number] for number in range(len(results))]


class Socket:
    """Counts the frames that are pushed to it, and hands on the replies."""

    def __init__(self, socket, refusals):
        self.calls = asyncio.Queue()  # the id in each `call` frame
        self._socket = socket
        self._refusals = refusals
        self._replies = asyncio.Queue()
        self._pushed = collections.Counter()
        self._arrived = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self._socket:
            kind = _TYPE.search(message.data)[1].decode()
            if kind in ("welcome", "ok", "refused"):
                self._replies.put_nowait(message.data)
            else:
                if kind == "call":
                    self.calls.put_nowait(_ID.search(message.data)[1].decode())
                self._pushed[kind] += 1
                self._arrived.set()

    async def ask(self, type, **fields):
        await self._socket.send_frame(encode({"type": type, **fields}), aiohttp.WSMsgType.TEXT)
        reply = await self._replies.get()
        if code := _CODE.search(reply):
            self._refusals[code[1].decode()] += 1
        if b'"rejected":[{' in reply:
            self._refusals["rejected declaration"] += 1

    async def receive(self, type, count):
        """Waits until this many frames of the type have come since the socket opened."""
        while self._pushed[type] < count:
            self._arrived.clear()
            await self._arrived.wait()

    async def close(self):
        await self._socket.close()
        await self._reading


class HeavyUser:
    """`refusals` counts error codes: an operation that is refused is cheap, and must say so."""

    def __init__(self, http):
        self._http = http
        self.refusals = collections.Counter()

    @staticmethod
    def _token(install):
        claims = {"sub": USER, "install_id": install, "iat": time.time(), "exp": time.time() + 3600}
        return jwt.encode(claims, TOKEN_SECRET)

    async def request(self, path, body=None, *, install=None, **query):
        """A POST if there is a body. Returns the answer's first 64 KiB, or None for a refusal."""
        headers = {"authorization": f"Bearer {self._token(install) if install else API_KEY}"}
        method, data = ("GET", None) if body is None else ("POST", encode(body))
        async with self._http.request(
            method, path, data=data, params=query, headers=headers
        ) as response:
            start = b""
            async for chunk in response.content.iter_any():
                start += chunk[: 65536 - len(start)]
        if response.ok:
            return start
        code = _CODE.search(start)
        self.refusals[code[1].decode() if code else str(response.status)] += 1
        return None

    async def submit(self, tool, install=None, **fields):
        """Returns the call's id."""
        request = {"user_id": USER, "install_id": install, "tool": tool, "timeout": 3600, **fields}
        answer = await self.request("/v1/calls", request)
        return answer and _ID.search(answer)[1].decode()

    async def cancel(self, call_id):
        await self.request(f"/v1/calls/{call_id}/cancel", {})

    async def post_frame(self, install, type, **fields):
        await self.request("/v1/device", {"type": type, **fields}, install=install)

    async def connect(self, install, **hello):
        opened = await self._http.ws_connect("/v1/device", max_msg_size=0, decode_text=False)
        socket = Socket(opened, self.refusals)
        await socket.ask("hello", protocol=1, token=self._token(install), **hello)
        return socket

    async def revoke(self, install):
        await self.request("/v1/installs/revoke", {"user_id": USER, "install_id": install})

    async def erase(self):
        await self.request("/v1/users/erase", {"user_id": USER})

    async def follow_feed(self, after, until):
        """Reads the feed from an event's id until the text `until` has come."""
        headers = {"authorization": f"Bearer {API_KEY}", "last-event-id": after}
        async with self._http.get("/v1/feed", headers=headers) as response:
            seen = b""
            while until.encode() not in seen:
                chunk = await response.content.readany()
                assert chunk, "The feed ended."
                seen = seen[-len(until) :] + chunk
