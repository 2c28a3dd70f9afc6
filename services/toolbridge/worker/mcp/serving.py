"""Runs a config file's servers for the length of a block."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from os import PathLike
from pathlib import Path

from toolbridge.runtime.log import log
from toolbridge.runtime.tasks import wait_for
from toolbridge.worker.mcp.config import read_config
from toolbridge.worker.mcp.offers import Offers
from toolbridge.worker.mcp.server import Server
from toolbridge.worker.worker import Worker


@contextlib.asynccontextmanager
async def serving_mcp(
    worker: Worker, config_path: str | PathLike[str], *, wait: float = 10.0
) -> AsyncIterator[None]:
    """Start the servers of a config file, and keep their tools on `worker` as `NAME.TOOL`.

    The block starts when each server has listed its tools or failed, or after `wait` seconds. A
    slower one's tools are added when they come. Raises `SetupError` for a file that cannot be used.
    """
    configs = await asyncio.to_thread(read_config, Path(config_path))
    with Offers(worker) as offers:
        servers = [Server(config, offers.update) for config in configs]
        offers.reserve_places(servers)
        runs = [asyncio.create_task(server.run()) for server in servers]
        try:
            await asyncio.gather(*(_until_tried(server, wait) for server in servers))
            yield
        finally:
            for server in servers:
                server.stop()
            await asyncio.shield(asyncio.gather(*runs))


async def _until_tried(server: Server, seconds: float) -> None:
    if not await wait_for(server.was_tried, seconds):
        log.warning("MCP server is slow to start; going on without it", server=server.config.name)
