"""One person's conversation with an agent that has a name of its own."""

from tests.support.waiting import soon


class Chat:
    def __init__(self, backend, bridge, user):
        self.backend, self.bridge = backend, bridge
        self.id = self.user = self.agent = user

    async def send(self, text="Hello", **more):
        sender = {"user_id": self.user, "install_id": "laptop", "agent": self.agent}
        return await self.bridge.send_message(self.id, text, **{**sender, **more})

    async def entry(self, after=0, **fields):
        """The log's first entry with these fields, once it is there."""
        return await soon(self._entry(after, fields))

    async def _entry(self, after, fields):
        while True:
            path = f"/v1/conversations/{self.id}/entries"
            _, page = await self.backend.request("GET", path, after=after, wait=20)
            for entry in page["entries"]:
                if entry | fields == entry:
                    return entry
                after = entry["seq"]

    async def reply(self, status="finished"):
        await self.entry(kind="turn", status=status)
        return (await self.bridge.messages(self.id))[-1]

    async def calls(self):
        return (await self.bridge.calls(user_id=self.user)).calls
