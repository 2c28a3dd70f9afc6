"""Runs one backend: the hub, the background work and the HTTP server."""

import asyncio
import contextlib
import errno
import functools
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from time import monotonic
from typing import TYPE_CHECKING, cast

import uvicorn
from msgspec.structs import replace

from toolbridge.backend.migration.service import migrate
from toolbridge.backend.service import Backend
from toolbridge.core.files.store import FileStore
from toolbridge.core.hub import Hub, open_hub
from toolbridge.gateway.app import create_app
from toolbridge.gateway.starting import Starting
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.errors import SetupError
from toolbridge.runtime.retries import once_available
from toolbridge.runtime.tasks import stop_tasks
from toolbridge.web.access import Access
from toolbridge.web.services import Services
from toolbridge.web.socket_flow import FlowProtocol

if TYPE_CHECKING:
    from toolbridge.backend.audit.trail import AuditTrail

_BACKLOG = 4096  # every device reconnects at once after a restart
_UNACKNOWLEDGED_MS = 30_000


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # signals belong to whoever runs the backend


def listen_on(host: str, port: int) -> socket.socket:
    """Bind before anything else, so that a port in use is reported before Redis is touched."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop what uses it, or choose another with --port."
        else:
            message = f"Cannot listen on {host}:{port} ({error}). Check --host and --port."
        raise SetupError(message) from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a closed socket lingers for as long as its peer does not read.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNACKNOWLEDGED_MS)
    return listener


@contextlib.asynccontextmanager
async def serving(
    listener: socket.socket,
    redis_url: str,
    policy: Policy,
    access: Access,
    *,
    dialects: Iterable[str] = (),
    options: Iterable[Callable[[Services], None]] = (),
    is_private: bool = False,
    file_store: FileStore | None = None,
    audit: "AuditTrail | None" = None,
) -> AsyncIterator[Services]:
    """Serve for the length of the block, then drain. Each of `options` may add to the backend.

    Until Redis answers and holds today's format, requests are told why the backend is not ready.
    `is_private` says that this Redis was started for this backend.
    """
    starting = Starting()
    hub: Hub | None = None
    server = _Server(_config(starting, lambda: (hub or policy).limits.max_frame_bytes))
    http = asyncio.create_task(server.serve([listener]))

    async def stop_serving() -> None:
        server.should_exit = True
        await http

    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(stop_serving)
        if audit:
            await stack.enter_async_context(audit.opened())
            policy = replace(policy, audit_buffer_bytes=audit.buffer_bytes)
        hub = await _connect(stack, redis_url, policy, is_private, starting)
        services = Services(hub, Backend(hub, file_store, audit), access)
        for option in options:
            option(services)
        starting.open(create_app(services, dialects))
        stack.push_async_callback(stop_tasks, asyncio.create_task(services.backend.run()))
        stack.push_async_callback(stop_serving)  # while the hub is still there to finish requests
        stack.callback(hub.waiters.release)
        yield services


async def _connect(
    stack: contextlib.AsyncExitStack, url: str, policy: Policy, is_private: bool, starting: Starting
) -> Hub:
    started_at = monotonic()

    async def attempt() -> Hub:
        await migrate(url, policy, is_private=is_private, report=starting.report)
        return await stack.enter_async_context(open_hub(url, policy=policy, started_at=started_at))

    return await once_available(attempt, "waiting_for_redis", starting.report)


def _config(app: Starting, max_frame_bytes: Callable[[], int]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws=cast(type[FlowProtocol], functools.partial(FlowProtocol, max_frame_bytes)),
        ws_ping_interval=None,  # its pings would time out behind a large message
        ws_per_message_deflate=False,  # it would more than double a socket's memory
        backlog=_BACKLOG,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=10,
        proxy_headers=False,
        server_header=False,
        # uvicorn's own lines quote URLs, and some dialects put tokens there.
        access_log=False,
        log_config=None,
        log_level="warning",
    )
