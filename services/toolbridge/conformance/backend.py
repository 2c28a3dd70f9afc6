"""The backends that the cases run against. They are in the runner's own process."""

import asyncio
import contextlib
import secrets
import tempfile
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from redis.asyncio import Redis

from toolbridge.agent.bridge import Bridge
from toolbridge.core.files.store import SEGMENT_BYTES, FileStore
from toolbridge.gateway.server import listen_on, serving
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.limits import Limits
from toolbridge.web.access import Access
from toolbridge.web.tokens import Tokens

MAX_FILE_BYTES = 2 * SEGMENT_BYTES + 12_345


class RedisServer(Protocol):
    url: str


# Given a folder. The command passes the embedded Redis, which is in a layer above this one.
StartRedis = Callable[[Path], contextlib.AbstractContextManager[RedisServer]]


@dataclass(frozen=True)
class Backend:
    port: int
    bridge: Bridge
    deployment: "Deployment"


@dataclass(frozen=True)
class Deployment:
    """A Redis and a file store. The deployments of one run take the same tokens."""

    start_redis: StartRedis
    redis_url: str = ""
    folder: Path = Path()
    secret: str = field(default_factory=lambda: secrets.token_hex(24))

    @property
    def file_store(self) -> Path:
        return self.folder / "files"

    @contextlib.asynccontextmanager
    async def anew(self) -> AsyncIterator["Deployment"]:
        """A deployment like this one, with an empty Redis of its own."""
        async with contextlib.AsyncExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="toolbridge-")))
            # In a thread, because other cases' leases run meanwhile.
            server = self.start_redis(folder)
            url = (await asyncio.to_thread(server.__enter__)).url
            stack.push_async_callback(asyncio.to_thread, server.__exit__, None, None, None)
            async with Redis.from_url(url) as redis:
                await redis.config_set("appendonly", "no")  # a busy disk must not fail a case
            yield replace(self, redis_url=url, folder=folder)

    @contextlib.asynccontextmanager
    async def backend(self, *, has_files: bool = True, **limits: Any) -> AsyncIterator[Backend]:
        """One more backend. Its limits replace those of the ones that started before it."""
        policy = Policy(
            accept_declarations=("all",), limits=Limits(max_file_bytes=MAX_FILE_BYTES, **limits)
        )
        access = Access(api_key := secrets.token_hex(24), Tokens([self.secret]))
        store = FileStore(self.file_store.as_uri()) if has_files else None
        with listen_on("127.0.0.1", 0) as listener:
            port = listener.getsockname()[1]
            async with (
                serving(
                    listener, self.redis_url, policy, access, is_private=True, file_store=store
                ),
                Bridge(f"http://127.0.0.1:{port}", api_key=api_key) as bridge,
            ):
                yield Backend(port, bridge, self)

    async def forget(self, call_id: str) -> None:
        """Simulate a Redis that loses its last writes."""
        async with Redis.from_url(self.redis_url) as redis:
            await redis.delete(*await redis.keys(f"*{call_id}*"))
