"""The `toolbridge` command."""

import asyncio
import os
import signal
from pathlib import Path

import msgspec
import typer
import uvloop

from toolbridge.gateway.server import listen_on, serving
from toolbridge.ledger.policy import Policy
from toolbridge.protocol.api import ToolList
from toolbridge.protocol.limits import Limits
from toolbridge.web.access import Access
from toolbridge.web.tokens import Tokens

app = typer.Typer()


@app.callback()
def toolbridge() -> None:
    """Run an AI agent's tool calls on the right person's device, once."""


@app.command()
def serve(
    redis_url: str = typer.Option(),
    host: str = "127.0.0.1",
    port: int = 8700,
    tools: Path | None = None,
    accept_declarations: str = "",
    dialects: str = "",
) -> None:
    """Run a backend."""
    env = {name.removeprefix("TOOLBRIDGE_").lower(): value for name, value in os.environ.items()}
    catalog = msgspec.yaml.decode(tools.read_bytes(), type=ToolList).tools if tools else []
    policy = Policy(
        catalog=tuple(catalog),
        accept_declarations=tuple(accept_declarations.split(",")),
        limits=msgspec.convert(env, Limits, strict=False),
        event_streams=int(env.get("event_streams", 1)),
        wait_for_replicas=int(env.get("wait_for_replicas", 0)),
    )
    access = Access(env["api_key"], Tokens([env["token_secret"]]))

    async def run() -> None:
        stop = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        names = filter(None, dialects.split(","))
        async with serving(listen_on(host, port), redis_url, policy, access, dialects=names):
            await stop.wait()

    uvloop.run(run())


def main() -> None:
    app()
