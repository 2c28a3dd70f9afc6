"""Starts the demo's parts: a backend in this process, and a worker process for each install."""

import asyncio
import contextlib
import os
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from toolbridge.agent.bridge import Bridge
from toolbridge.cli.backend_setup import Storage, url_of
from toolbridge.cli.child_process import child_process
from toolbridge.core.hub import Hub, open_hub
from toolbridge.gateway.server import serving
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.frames import BACKEND_FRAMES, BackendFrame, DeviceFrame
from toolbridge.protocol.payloads import encode

USER = "mia"
LAPTOP, DESKTOP = "laptop", "desktop"
LINKS = {LAPTOP: "WebSocket", DESKTOP: "Redis"}

_AGENT = "assistant"
_POLICY = Policy(accept_declarations=("all",))
_SECONDS_TO_CONNECT = 90.0


@dataclass(frozen=True)
class Deployment:
    url: str
    api_key: str
    folder: Path
    hub: Hub
    bridge: Bridge

    @property
    def state_dir(self) -> Path:
        return self.folder / "journals"

    @contextlib.asynccontextmanager
    async def agents_bridge(self) -> AsyncIterator[Bridge]:
        """A Bridge with a key of its own, whose name consent prompts show in place of `root`."""
        key = await self.bridge.create_key(_AGENT, ["turns"])
        try:
            async with Bridge(self.url, api_key=key.key) as bridge:
                yield bridge
        finally:
            await self.bridge.delete_key(key.id)

    async def send_as(self, install_id: str, frame: DeviceFrame) -> BackendFrame:
        """Send one frame over the device protocol, with that install's own token."""
        headers = {"authorization": f"Bearer {await self.bridge.token(USER, install_id)}"}
        async with aiohttp.request(
            "POST", f"{self.url}/v1/device", data=encode(frame), headers=headers
        ) as response:
            return BACKEND_FRAMES.decode(await response.read())


@contextlib.asynccontextmanager
async def deployed(
    listener: socket.socket, storage: Storage, folder: Path
) -> AsyncIterator[Deployment]:
    async with contextlib.AsyncExitStack() as stack:
        await _check_unused(storage.redis_url)
        url, api_key = url_of(listener), storage.access.api_key
        services = await stack.enter_async_context(
            serving(
                listener,
                storage.redis_url,
                _POLICY,
                storage.access,
                file_store=storage.file_store,
                audit=storage.audit,
            )
        )
        bridge = await stack.enter_async_context(Bridge(url, api_key=api_key))
        deployment = Deployment(url, api_key, folder, services.hub, bridge)
        settings = {
            LAPTOP: {"URL": url, "TOKEN": await bridge.token(USER, LAPTOP)},
            DESKTOP: {"URL": storage.redis_url, "USER_ID": USER, "INSTALL_ID": DESKTOP},
        }
        processes = contextlib.ExitStack()
        # On a thread, because a worker needs this loop's backend in order to drain.
        stack.push_async_callback(asyncio.to_thread, processes.close)
        workers = {
            install_id: processes.enter_context(_worker(deployment, install_id, own))
            for install_id, own in settings.items()
        }
        await _until_online(deployment, workers)
        yield deployment


async def _check_unused(redis_url: str) -> None:
    async with open_hub(redis_url) as hub:
        if hub.policy not in (Policy(), _POLICY):
            raise SetupError(
                "This Redis belongs to a deployment, whose policy the demo would replace. "
                "Leave out --redis-url (TOOLBRIDGE_REDIS_URL) and --data-dir."
            )


@contextlib.contextmanager
def _worker(
    deployment: Deployment, install_id: str, settings: dict[str, str]
) -> Iterator[subprocess.Popen[bytes]]:
    settings = {
        **settings,
        "STATE_DIR": str(deployment.state_dir),
        "CONNECT_TIMEOUT": "0",
        "DRAIN_TIMEOUT": "1",
    }
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("TOOLBRIDGE_") and not name.lower().endswith("_proxy")
    } | {f"TOOLBRIDGE_{name}": value for name, value in settings.items()}
    # -P: files in the person's folder must not stand in for our imports.
    command = [
        sys.executable,
        "-P",
        "-m",
        "toolbridge",
        "worker",
        f"{__package__}.tools:{install_id}",
    ]
    with (
        (deployment.folder / f"{install_id}.log").open("wb") as log,
        child_process(command, env=environment, stdout=log, stderr=log) as process,
    ):
        yield process


async def _until_online(
    deployment: Deployment, workers: dict[str, subprocess.Popen[bytes]]
) -> None:
    give_up_at = asyncio.get_running_loop().time() + _SECONDS_TO_CONNECT
    for install_id, process in workers.items():
        log = deployment.folder / f"{install_id}.log"
        while '"connected"' not in (said := log.read_text(errors="replace")):
            if process.poll() is not None or asyncio.get_running_loop().time() > give_up_at:
                last_words = said.strip().rpartition("\n")[2]
                raise SetupError(f"The {install_id} worker did not connect: {last_words}")
            await asyncio.sleep(0.03)
