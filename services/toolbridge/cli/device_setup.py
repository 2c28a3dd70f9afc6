"""Builds a Worker from the flags that `worker` and `connect` share."""

import contextlib
from collections.abc import AsyncIterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from pydantic import Field

from toolbridge.cli.flags import Settings
from toolbridge.cli.settings import Port
from toolbridge.cli.user_code import load_object
from toolbridge.protocol.errors import SetupError

if TYPE_CHECKING:
    from toolbridge.worker import Worker

Target = Annotated[
    str | None, typer.Argument(metavar="[MODULE:NAME]", help="A Worker, as in my_tools:worker.")
]


class Patience(Settings):
    title = "Connection"

    connect_timeout: Annotated[float, Field(ge=0)] = 15
    """How long to try for the first connection; 0 for ever. Later ones are tried for ever."""


class ToolSources(Settings):
    title = "Tools"

    mcp_config: Path | None = None
    """Offer the tools of the MCP servers in this file, as NAME.TOOL."""
    consent_command: str | None = None
    """Ask for consent by running this command, and not in the terminal."""

    def load_worker(self, target: str | None) -> "Worker":
        from toolbridge import ConsentCommand, TerminalPrompter, Worker

        if target and target.endswith(".json"):
            raise SetupError(
                f"{target} is no MODULE:NAME. For MCP servers, write --mcp-config first."
            )
        worker = load_object(target) if target else Worker()
        if not isinstance(worker, Worker):
            kind = type(worker).__name__
            raise SetupError(f"{target} is a {kind}. Name an object made with `Worker()`.")
        if self.consent_command:
            worker.on_consent = ConsentCommand(self.consent_command)
        worker.on_consent = worker.on_consent or TerminalPrompter()
        return worker

    @contextlib.asynccontextmanager
    async def with_mcp_servers(self, worker: "Worker") -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as stack:
            if self.mcp_config:
                from toolbridge.mcp_servers import serving_mcp

                await stack.enter_async_context(serving_mcp(worker, self.mcp_config))
            yield


class WorkerSettings(Settings):
    title = "Worker"

    transport: Literal["websocket", "http"] = "websocket"
    """websocket, or http where sockets are blocked."""
    ca_file: Path | None = None
    """Certificates to trust, in PEM, for a private authority."""
    state_dir: Path | None = None
    """Where the journal and a pairing are kept. Without it, in the user's state folder."""
    concurrency: Annotated[int, Field(ge=1)] = 16
    """How many tools may run at once."""
    drain_timeout: Annotated[float, Field(ge=0)] = 25
    """How long running tools get to finish after SIGTERM or Ctrl-C."""
    metrics_port: Port | None = None
    """Serve Prometheus metrics on this port."""
    metrics_host: str = "127.0.0.1"
    """The address for the metrics."""
