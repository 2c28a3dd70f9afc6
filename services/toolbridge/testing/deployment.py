"""A private deployment for one test, with its devices and agents."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator, Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

import aiohttp

from toolbridge.agent.arguments import Arguments
from toolbridge.agent.bridge import Bridge, CallOptions
from toolbridge.agent.turns.runner import Agent, run_agent
from toolbridge.agent.turns.turn import Turn, TurnFailed
from toolbridge.cli.backend_setup import url_of
from toolbridge.cli.catalog import load_catalog
from toolbridge.cli.embedded.redis import EmbeddedRedis
from toolbridge.core.files.store import FileStore
from toolbridge.core.tools.toolbox import several
from toolbridge.gateway.server import listen_on, serving
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.calls import Call
from toolbridge.protocol.conversations import DEFAULT_AGENT
from toolbridge.protocol.errors import SetupError
from toolbridge.protocol.frames import Decision
from toolbridge.protocol.limits import Limits
from toolbridge.runtime.causes import leaves_of
from toolbridge.runtime.tasks import cancel_tasks
from toolbridge.runtime.transfers import FileClient
from toolbridge.testing.chatting import Chat
from toolbridge.web.access import Access
from toolbridge.web.services import Services
from toolbridge.web.tokens import Tokens
from toolbridge.worker import Denied, Worker
from toolbridge.worker.consent import NOBODY_TO_ASK, ConsentCallback
from toolbridge.worker.threads import call_back

_DRAIN_SECONDS = 1.0  # a test that leaves a tool running should not wait long for it
_RETRY_SECONDS = 10.0


class _FileRoutes:
    """Calls go straight to the sandbox's Redis, and only files through its backend."""

    def __init__(self, url: str, services: Services) -> None:
        self._url = url
        self._services = services

    def client_for(self, install: tuple[str, str] | None) -> FileClient:
        async def new_session() -> aiohttp.ClientSession:
            access, hub = self._services.access, self._services.hub
            bearer = await access.tokens.mint(hub, *install, None) if install else access.api_key
            return aiohttp.ClientSession(headers={"authorization": f"Bearer {bearer}"})

        return FileClient(self._url, new_session, retry_for=_RETRY_SECONDS)


class _BridgeWithFiles(Bridge):
    def __init__(self, url: str, files: _FileRoutes) -> None:
        super().__init__(url)
        self._file_client = files.client_for(None)

    def _files(self) -> FileClient:
        return self._file_client


class Device:
    """One install in a sandbox. `prompts` holds each call that its person was asked about."""

    def __init__(
        self,
        box: "Sandbox",
        worker: Worker,
        user_id: str,
        install_id: str,
        page_id: str,
        consent: Decision | ConsentCallback | None,
    ) -> None:
        self.bridge = box.bridge
        self.user_id = user_id
        self.install_id = install_id
        self.page_id = page_id
        self.prompts: list[Call] = []
        # A copy with the same tools, so that one worker can be many devices and stays as it was.
        self.worker = worker.copy()
        self.worker.on_consent = self._noting(consent or worker.on_consent)
        self.worker._sandbox_files = box._files.client_for((user_id, install_id))
        self._box = box
        self._online = contextlib.AsyncExitStack()

    async def call(
        self, tool: str, arguments: Arguments = None, **options: Unpack[CallOptions]
    ) -> Call:
        """Call a tool on this device, and return the final call whatever the tool's mode."""
        options.setdefault("install_id", self.install_id)
        call = await self.bridge.submit(tool, arguments, user_id=self.user_id, **options)
        return await self.bridge.get(call.id, wait=float("inf"))

    async def chunks(self, call: Call) -> list[Any]:
        """What the tool yielded in the call's last attempt. Waits until the call is final."""
        chunks = [chunk async for chunk in self.bridge.stream(call.id)]
        return [chunk.data for chunk in chunks if chunk.attempt == chunks[-1].attempt]

    def chat(self, conversation_id: str | None = None, *, agent: str | None = None) -> Chat:
        """A conversation in which this device's person writes. Without an id, a new one."""
        return Chat(self, conversation_id or secrets.token_hex(8), agent, self._box._errors)

    async def go_offline(self) -> None:
        """Stop the worker. Calls to this device then wait, as for a phone that sleeps."""
        await self._online.aclose()

    async def go_online(self) -> None:
        """Start the worker. Raises `SetupError` if one of its tools is not taken."""
        running = self.worker.running(
            self._box.url,
            user_id=self.user_id,
            install_id=self.install_id,
            page_id=self.page_id,
            state_dir=self._box._folder / "state",
            drain_timeout=_DRAIN_SECONDS,
        )
        await self._online.enter_async_context(running)
        if self.worker.rejected:
            raise SetupError("; ".join(rejection.message for rejection in self.worker.rejected))

    def _noting(self, consent: Decision | ConsentCallback | None) -> ConsentCallback:
        async def ask(call: Call) -> Decision | bool:
            self.prompts.append(call)
            if consent is None:
                raise Denied(NOBODY_TO_ASK)
            answer: Decision | bool = (
                consent if isinstance(consent, str) else await call_back(consent, call)
            )
            return answer

        return ask


class Sandbox:
    """A private deployment for one test. Give `bridge`, or `url` (its Redis), to the agent.

    Only `bridge` can upload and download files.
    """

    def __init__(
        self,
        url: str,
        bridge: Bridge,
        folder: Path,
        files: _FileRoutes,
        stack: contextlib.AsyncExitStack,
    ) -> None:
        self.url = url
        self.bridge = bridge
        self._folder = folder
        self._files = files
        self._stack = stack
        self._errors: dict[str, Exception] = {}  # by reply

    async def add_agent(self, agent: Agent, *, name: str = DEFAULT_AGENT, **options: Any) -> None:
        """Run an agent until the sandbox closes. `options` are those of `run_agent`."""

        async def noting_errors(turn: Turn) -> Any:
            try:
                return await agent(turn)
            except Exception as error:
                if not isinstance(leaves_of(error)[0], TurnFailed):
                    self._errors[turn.reply_id] = error
                raise

        running = asyncio.create_task(run_agent(noting_errors, self.bridge, name=name, **options))
        self._stack.push_async_callback(cancel_tasks, [running])
        await asyncio.sleep(0)  # it checks its options first
        if running.done():
            running.result()

    async def add_device(
        self,
        worker: Worker,
        *,
        user_id: str = "mia",
        install_id: str = "laptop",
        page_id: str = "page",
        consent: Decision | ConsentCallback | None = None,
    ) -> Device:
        """Run the worker's tools as an install. `consent` answers in place of its own callback."""
        added = Device(self, worker, user_id, install_id, page_id, consent)
        self._stack.push_async_callback(added.go_offline)
        await added.go_online()
        return added


@contextlib.asynccontextmanager
async def sandbox(
    *, catalog: str | PathLike[str] | None = None, accept_declarations: Iterable[str] = ("all",)
) -> AsyncIterator[Sandbox]:
    """Start a `Sandbox`.

    `catalog` and `accept_declarations` work like `--tools` and `--accept-declarations`.
    """

    policy = Policy(
        catalog=load_catalog(Path(catalog), Limits()) if catalog else (),
        accept_declarations=several(accept_declarations),
    )
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="toolbridge-")))
        redis = stack.enter_context(EmbeddedRedis(folder))
        listener = stack.enter_context(listen_on("127.0.0.1", 0))
        access = Access(secrets.token_hex(24), Tokens([secrets.token_hex(24)]))
        store = FileStore((folder / "files").as_uri())
        backend = serving(listener, redis.url, policy, access, is_private=True, file_store=store)
        files = _FileRoutes(url_of(listener), await stack.enter_async_context(backend))
        bridge = await stack.enter_async_context(_BridgeWithFiles(redis.url, files))
        yield Sandbox(redis.url, bridge, folder, files, stack)


@contextlib.asynccontextmanager
async def device(
    worker: Worker, *, consent: Decision | ConsentCallback | None = None
) -> AsyncIterator[Device]:
    """A sandbox with one device, which is all that testing a tool takes."""
    async with sandbox() as box:
        yield await box.add_device(worker, consent=consent)


@contextlib.asynccontextmanager
async def chat(
    agent: Agent, worker: Worker | None = None, *, consent: Decision | ConsentCallback | None = None
) -> AsyncIterator[Chat]:
    """A sandbox with one agent and one device, which is all that testing an agent takes."""
    async with sandbox() as box:
        added = await box.add_device(worker or Worker(), consent=consent)
        await box.add_agent(agent)
        yield added.chat()
