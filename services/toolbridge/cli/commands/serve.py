"""`toolbridge serve`."""

import asyncio
import contextlib
from typing import TYPE_CHECKING

from toolbridge.cli.running import run, stop_requested
from toolbridge.cli.settings import (
    AccessSettings,
    AuditSettings,
    LimitSettings,
    PolicySettings,
    ServerSettings,
    WakeSettings,
)
from toolbridge.cli.telemetry import Telemetry
from toolbridge.runtime.tasks import cancel_tasks, first_of, wait_for

if TYPE_CHECKING:
    from toolbridge.cli.embedded.redis import EmbeddedRedis


def serve(
    server: ServerSettings,
    policy_settings: PolicySettings,
    access: AccessSettings,
    audit: AuditSettings,
    wake: WakeSettings,
    telemetry: Telemetry,
    limits: LimitSettings,
) -> None:
    """Run a backend.

    The secrets are TOOLBRIDGE_API_KEY and TOOLBRIDGE_TOKEN_SECRET. Without --redis-url they are
    generated into the data folder, where the other commands find them.
    """
    import structlog

    from toolbridge.cli.backend_setup import open_storage, options_from, policy_from, url_of
    from toolbridge.dialects import check_dialect
    from toolbridge.gateway.server import listen_on, serving

    async def serve_until_stopped() -> None:
        stop, log = stop_requested(), structlog.get_logger()
        backend = serving(
            listener,
            storage.redis_url,
            policy,
            storage.access,
            dialects=server.dialects,
            options=options,
            is_private=storage.embedded is not None,
            file_store=storage.file_store,
            audit=storage.audit,
        )
        async with contextlib.AsyncExitStack() as stack:
            # Starting can wait for Redis or for a migration, and must be stoppable meanwhile.
            starting = asyncio.create_task(stack.enter_async_context(backend))
            stopping = asyncio.create_task(_wait(stop, storage.embedded))
            stack.push_async_callback(cancel_tasks, [starting, stopping])
            await first_of(starting, stopping)
            if not starting.done():
                return stopping.result()
            starting.result()
            log.info("serving", url=url, console=f"{url}/console", tools=len(policy.catalog))
            if storage.embedded and not access.api_key:
                log.info("api_key_generated", file=str(server.data_dir / "api-key"))
            await stopping
            log.info("draining")
        return None

    # The catalog and the settings are checked first: reaching Redis replaces the stored policy.
    policy, options = policy_from(policy_settings, limits), options_from(wake)
    for dialect in server.dialects:
        check_dialect(dialect)
    with (
        telemetry.reporting_as("toolbridge-backend"),
        listen_on(server.host, server.port) as listener,
    ):
        url = url_of(listener)
        with open_storage(server, access, audit, url) as storage:
            run(serve_until_stopped())


async def _wait(stop: asyncio.Event, embedded: "EmbeddedRedis | None") -> None:
    """Nobody else would restart the embedded Redis, so a backend ends with it."""
    while embedded and not stop.is_set():
        embedded.check()
        await wait_for(stop, 1)
    await stop.wait()
