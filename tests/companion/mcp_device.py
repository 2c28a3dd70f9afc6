"""A worker in this process that offers MCP servers, and an agent that calls it."""

import contextlib

from tests.companion.mcp_servers import write_config
from tests.support.waiting import eventually, soon
from toolbridge import Worker
from toolbridge.mcp_servers import serving_mcp


class McpDevice:
    """The person answers `decision` to each prompt."""

    def __init__(self, bridge, user):
        self.bridge, self.user = bridge, user
        self.worker = Worker(on_consent=self._ask)
        self.decision, self.asked = "allow_once", []

    def _ask(self, call):
        self.asked.append(call)
        return self.decision

    @property
    def names(self):
        return {tool.name for tool in self.worker.tools}

    async def offers(self, name, *, is_offered=True):
        await eventually(lambda: (name in self.names) == is_offered)
        await soon(self.worker.wait_connected())

    async def submit(self, tool, /, **arguments):
        return await self.bridge.submit(tool, arguments, user_id=self.user)

    async def call(self, tool, /, **arguments):
        return await soon(self.bridge.call(tool, arguments, user_id=self.user))

    async def output(self, tool, /, **arguments):
        call = await self.call(tool, **arguments)
        assert call.state == "completed", call.error
        return call.output


@contextlib.asynccontextmanager
async def mcp_device(backend, user, folder, *, wait=60, own=(), **entries):
    token = await backend.token(user, "laptop")
    async with backend.bridge() as bridge:
        device = McpDevice(bridge, user)
        for name in own:
            device.worker.tool(lambda: "own", name=name)
        async with (
            serving_mcp(device.worker, write_config(folder, **entries), wait=wait),
            device.worker.running(backend.url, token=token, state_dir=folder, drain_timeout=0),
        ):
            yield device
