"""A server's tool as one of a worker's."""

import asyncio
import re
from typing import Any

import msgspec
from mcp import types

from toolbridge.protocol.calls import Call
from toolbridge.protocol.globs import matches_any
from toolbridge.protocol.limits import KIB, Limits
from toolbridge.protocol.payloads import encode
from toolbridge.protocol.schema_variants import with_root_in_place
from toolbridge.protocol.tool_rules import problem_with_tool
from toolbridge.protocol.tools import Consent, Tool
from toolbridge.runtime.tasks import cancel_tasks, first_of
from toolbridge.worker.context import ToolContext
from toolbridge.worker.functions import ToolFunction
from toolbridge.worker.mcp.large_results import fitted
from toolbridge.worker.mcp.results import result_of
from toolbridge.worker.mcp.server import Server

# A backend takes no larger one, and enough of them would make the whole declaration too large.
_MAX_DECLARATION_BYTES = 32 * KIB
_NOT_IN_A_NAME = re.compile(r"[^A-Za-z0-9_.-]|^[.-]")


def spelt_for_a_name(text: str) -> str:
    return _NOT_IN_A_NAME.sub("_", text)


class McpTool(ToolFunction):
    """An MCP server's tool. Raises ValueError for a tool that cannot be offered."""

    def __init__(self, server: Server, listed: types.Tool) -> None:
        self.is_async, self.streams, self.context_parameter = True, False, "context"
        self._server, self._name = server, listed.name
        config, self.server = server.config, server.config.name
        prefix, own_name = spelt_for_a_name(config.name), spelt_for_a_name(listed.name)
        if not own_name:
            raise ValueError("it has no name")
        # A grant holds for this text. So it has none of the server's prose, which could mislead
        # the person, and it changes when the name is given to another server.
        question = f"Run {own_name} on the MCP server {prefix} (setup {config.fingerprint})?"
        consent = Consent(question, remember="arguments")
        # No output schema is declared, because a result that became a file would not fit it.
        self.tool = Tool(
            name=f"{prefix}.{own_name}",
            description=listed.description or "",
            parameters=with_root_in_place(listed.input_schema),
            consent=None if matches_any(listed.name, config.allow) else consent,
        )
        self.declaration = msgspec.Raw(encode(self.tool))
        if (size := len(self.declaration)) > _MAX_DECLARATION_BYTES:
            raise ValueError(f"it has {size} bytes; the limit is {_MAX_DECLARATION_BYTES}")
        if problem := problem_with_tool(self.tool, Limits()):
            raise ValueError(problem)

    async def start(self, call: Call, context: ToolContext | None) -> Any:
        assert context

        async def report(progress: float, total: float | None, message: str | None) -> None:
            fraction = min(progress / total, 1) if total and progress / total >= 0 else None
            context.progress(message, fraction)

        calling = asyncio.create_task(self._server.call(self._name, call.arguments, report))
        stopped = asyncio.create_task(context.wait_cancelled())
        try:
            if calling not in await first_of(calling, stopped):
                context.raise_if_cancelled()
        finally:
            await cancel_tasks([calling, stopped])
        return await fitted(result_of(calling.result()), context._connection)
