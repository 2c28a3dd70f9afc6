"""`toolbridge worker`."""

import asyncio
import re
from typing import TYPE_CHECKING, Annotated, Any

from toolbridge.cli.connecting import Location
from toolbridge.cli.device_setup import Patience, Target, ToolSources, WorkerSettings
from toolbridge.cli.flags import Secret
from toolbridge.cli.running import on_stop_signal, run
from toolbridge.cli.telemetry import Telemetry
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.locating import read_secret
from toolbridge.runtime.tasks import cancel_tasks, first_of

if TYPE_CHECKING:
    from toolbridge.worker import Worker

_MINT = "`toolbridge token --user-id USER --install-id INSTALL`"


class Identity(Patience):
    token: Annotated[str | None, Secret(has_flag=True)] = None
    """A device token, for an http(s) URL. TOOLBRIDGE_TOKEN_FILE is read at each connection."""
    user_id: str | None = None
    """The user, for a Redis URL. With no --url and no token, the data folder's Redis is used."""
    install_id: str | None = None
    """The install, for a Redis URL or an outside issuer's token."""


def worker(
    target: Target = None,
    *,
    location: Location,
    identity: Identity,
    sources: ToolSources,
    settings: WorkerSettings,
    telemetry: Telemetry,
) -> None:
    """Run a Worker's tools as one install.

    A tool that needs consent asks in this terminal. SIGTERM or Ctrl-C lets running tools finish;
    a second one interrupts them.
    """
    if not (target or sources.mcp_config):
        raise SetupError("Name a Worker as MODULE:NAME, or MCP servers with --mcp-config FILE.")

    async def serve(url: str) -> None:
        async with sources.with_mcp_servers(loaded):
            await _serve(loaded, url, options, identity.connect_timeout)

    with telemetry.reporting_as("toolbridge-worker"):
        loaded = sources.load_worker(target)
        options = settings.model_dump() | identity.model_dump(exclude={"connect_timeout"})
        if identity.token and identity.token == read_secret("token"):
            options["token"] = _token_from_file
        run(serve(_url_for(location, identity)))


def _token_from_file() -> str | None:
    """Whoever mounts the file may renew it, and it can be empty or missing meanwhile."""
    try:
        return read_secret("token")
    except SetupError as error:
        raise Refused("unavailable", str(error)) from None


def _url_for(location: Location, identity: Identity) -> str:
    wants_redis = identity.user_id and not (location.url or identity.token)
    url = (location.folder.read("redis-url") if wants_redis else None) or location.find_url()
    if url.startswith(("http", "ws")) and not identity.token:
        raise SetupError(
            f"A worker on {url} needs a device token. Make one with {_MINT}, and pass it as "
            "--token or TOOLBRIDGE_TOKEN. In the folder of a backend with the embedded Redis, "
            "--user-id and --install-id without --url are enough."
        )
    if url.startswith(("redis", "unix")) and not (identity.user_id and identity.install_id):
        raise SetupError("A worker on Redis must say who it is. Pass --user-id and --install-id.")
    return url


async def _serve(loaded: "Worker", url: str, options: dict[str, Any], patience: float) -> None:
    on_stop_signal(loaded.stop)
    serving = asyncio.create_task(loaded.run(url, **options))
    greeting = asyncio.create_task(_once_connected(loaded, url, patience))
    try:
        await first_of(serving, greeting)
        if not serving.done():
            await greeting
        await serving
    except Refused as refusal:
        names_the_fix = "toolbridge token" in refusal.message
        if refusal.code != "unauthorized" or not options["token"] or names_the_fix:
            raise
        raise SetupError(f"{refusal.message.rstrip('.')}. Make a new token with {_MINT}.") from None
    finally:
        await cancel_tasks([serving, greeting])


async def _once_connected(loaded: "Worker", url: str, patience: float) -> None:
    on_redis = url.startswith(("redis", "unix"))
    try:
        await asyncio.wait_for(loaded.wait_connected(), patience or None)
    except TimeoutError:
        shown = re.sub(r"(?<=://).*@|\?.*", "", url)  # without any password
        server = "Redis" if on_redis else "`toolbridge serve`"
        raise SetupError(
            f"Could not connect to {shown} in {patience:g} s. Start {server} there, or correct "
            "--url; --connect-timeout 0 keeps trying."
        ) from None
    if on_redis:
        from toolbridge.core.operations.diagnosis import warn_at_start

        await warn_at_start(url)
