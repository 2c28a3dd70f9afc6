"""Runs one backend: the hub, the background work and the HTTP server."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import AsyncIterator, Callable, Iterable, Iterator

import uvicorn

from toolbridge.backend.service import Backend
from toolbridge.core.hub import open_hub
from toolbridge.gateway.app import create_app
from toolbridge.ledger.policy.policy import Policy
from toolbridge.protocol.errors import SetupError
from toolbridge.web.access import Access
from toolbridge.web.services import Services
from toolbridge.web.socket_protocol import SocketProtocol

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
) -> AsyncIterator[Services]:
    """Serve for the length of the block, then drain. Each of `options` may add to the backend."""
    async with open_hub(redis_url, policy=policy) as hub:
        services = Services(hub, Backend(hub), access)
        for option in options:
            option(services)
        config = uvicorn.Config(
            create_app(services, dialects),
            lifespan="off",
            ws=SocketProtocol,
            ws_max_size=policy.limits.max_frame_bytes,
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
        server = _Server(config)
        async with asyncio.TaskGroup() as tasks:
            background = tasks.create_task(services.backend.run())
            http = tasks.create_task(server.serve([listener]))
            try:
                yield services
            finally:
                server.should_exit = True
                hub.waiters.release()
                await asyncio.wait([http])
                background.cancel()
