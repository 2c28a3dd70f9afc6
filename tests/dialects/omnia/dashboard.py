"""A client with the habits of Omnia's dashboard: it acks at once, and deduplicates nothing."""

import contextlib

from tests.support.devices import open_socket


class Dashboard:
    def __init__(self, device):
        self.device = device
        self.send = device.send

    async def next(self, type):
        return await self.device.frame(lambda frame: frame["type"] == type)

    def unread(self, type):
        return [frame for frame in self.device.inbox if frame["type"] == type]

    async def say(self, text, **fields):
        await self.send({"type": "message", "session_id": self.session, "content": text, **fields})

    async def tell(self, type, call_id, **body):
        await self.send(
            {"type": type, "session_id": self.session, type: {"call_id": call_id, **body}}
        )

    async def prompt(self, *, acks=True):
        """The next tool call."""
        call = (await self.next("tool_call"))["tool_call"]
        if acks:
            await self.tell("tool_call_ack", call["id"])
        return call

    async def error(self):
        return (await self.next("error"))["error"]

    async def catch_up(self):
        """Everything sent so far has been dealt with once it returns."""
        await self.say("ping")
        assert (await self.next("done"))["content"] == "You said ping"


@contextlib.asynccontextmanager
async def dashboard(
    backend, user, install="browser", path="/api/agents/default/helper/ws?device_id=d1"
):
    token = await backend.token(user, install)
    url = backend.url + path
    async with open_socket(url, additional_headers={"authorization": f"Bearer {token}"}) as device:
        client = Dashboard(device)
        client.connected = await device.frame(bool)
        client.session = client.connected["session_id"]
        yield client
