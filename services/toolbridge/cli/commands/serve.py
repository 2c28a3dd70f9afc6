"""`toolbridge serve`."""

import asyncio
import contextlib

from toolbridge.cli.running import run, stop_requested
from toolbridge.cli.settings import (
    AccessSettings,
    LimitSettings,
    PolicySettings,
    ServerSettings,
    WakeSettings,
)


def serve(
    server: ServerSettings,
    policy_settings: PolicySettings,
    access: AccessSettings,
    wake: WakeSettings,
    limits: LimitSettings,
) -> None:
    """Run a backend.

    The secrets are TOOLBRIDGE_API_KEY and TOOLBRIDGE_TOKEN_SECRET. Without --redis-url they are
    generated into the data folder, where the other commands find them.
    """
    import structlog

    from toolbridge.cli.site_setup import open_storage, policy_from, url_of
    from toolbridge.gateway.server import listen_on, serving

    policy = policy_from(policy_settings, limits)
    options = []
    if wake.wake_url:
        from toolbridge.backend.wake import WakeWebhook

        webhook = WakeWebhook(wake.wake_url, wake.wake_secret)
        options.append(lambda site: webhook.attach(site.backend))
    listener = listen_on(server.host, server.port)
    url, log = url_of(listener), structlog.get_logger()

    async def main() -> None:
        stop = stop_requested()
        async with serving(
            listener,
            storage.redis_url,
            policy,
            storage.access,
            dialects=server.dialects,
            options=options,
        ):
            log.info("serving", url=url, console=f"{url}/console", tools=len(policy.catalog))
            if storage.embedded and not access.api_key:
                log.info("using a generated API key", file=str(server.data_dir / "api-key"))
            while not stop.is_set():
                if storage.embedded:
                    storage.embedded.check()
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), 1)
            log.info("draining")

    with listener, open_storage(server, access, url) as storage:
        run(main())
