"""`toolbridge connect`: the companion, a paired device that renews its own token."""

import asyncio
from time import monotonic
from typing import TYPE_CHECKING, Annotated, Any

import typer

from toolbridge.cli.device_setup import Patience, Target, ToolSources, WorkerSettings
from toolbridge.cli.running import on_stop_signal, run, until_stopped
from toolbridge.cli.telemetry import LogLevel, Telemetry
from toolbridge.protocol.errors import Refused, SetupError
from toolbridge.runtime.log import log
from toolbridge.runtime.retries import RETRY_SECONDS, backoff
from toolbridge.runtime.tasks import wait_for

if TYPE_CHECKING:
    from toolbridge import Credentials, Worker
    from toolbridge.cli.companion_screen import Screen

# A status of its own, so that a service manager can be told not to start the companion again.
REVOKED_STATUS = 3


class Companion(Patience):
    name: str | None = None
    """The name that this computer asks to be paired under. Without it, its host name."""
    sign_out: bool = False
    """Revoke this computer's install, remove its credentials, and exit."""


class QuietTelemetry(Telemetry):
    log_level: LogLevel = "warning"
    """debug, info, warning or error."""


def connect(
    url: Annotated[str, typer.Argument(metavar="URL", help="A backend that has --pairing.")],
    target: Target = None,
    *,
    companion: Companion,
    sources: ToolSources,
    settings: WorkerSettings,
    telemetry: QuietTelemetry,
) -> None:
    """Pair this computer by a code, and run its tools from then on.

    It renews its own token and reconnects by itself. Once its install is revoked it removes its
    credentials, and exits with status 3.
    """
    from toolbridge import Credentials
    from toolbridge.cli.companion_screen import Screen

    credentials = Credentials(url, state_dir=settings.state_dir, ca_file=settings.ca_file)
    with telemetry.reporting_as("toolbridge-worker"):
        worker = sources.load_worker(target)
        worker._observer = screen = Screen(credentials.url, worker)
        if companion.sign_out:
            if not credentials.is_paired:
                raise SetupError(f"{credentials.path.parent} is not paired with {credentials.url}.")
            run(credentials.sign_out())
            credentials.remove_journal()
            return screen.say("Signed out. This computer's credentials and journal are removed.")

        async def pair_and_serve() -> bool:
            stop = asyncio.Event()

            def on_signal() -> None:
                stop.set()
                worker.stop()

            on_stop_signal(on_signal)
            async with sources.with_mcp_servers(worker):
                await until_stopped(_pair(credentials, screen, companion), stop)
                return await _serve(worker, credentials, settings.model_dump(), stop)

        if not run(pair_and_serve()):
            credentials.remove_journal()
            screen.say(
                "This computer was signed out: its install is revoked, and its credentials and "
                "journal are removed. Run this command again to pair it anew."
            )
            raise typer.Exit(REVOKED_STATUS)
    return None


async def _pair(credentials: "Credentials", screen: "Screen", companion: Companion) -> None:
    began = monotonic()
    while True:
        try:
            return await credentials.pair(screen.show_code, name=companion.name)
        except Refused as refusal:
            cause = refusal.message.rstrip(".")
            if refusal.code != "unavailable":
                raise SetupError(f"{cause}. Run this command again for a new code.") from None
            if 0 < companion.connect_timeout < monotonic() - began:
                raise SetupError(f"{cause}. Correct the URL, or start the backend.") from None
        await asyncio.sleep(RETRY_SECONDS)


async def _serve(
    worker: "Worker", credentials: "Credentials", options: dict[str, Any], stop: asyncio.Event
) -> bool:
    """Run the worker. Returns False if the install was revoked."""
    refusals = 0
    while not stop.is_set():
        try:
            await worker.run(credentials.url, token=credentials.token, **options)
            break
        except Refused as refusal:
            if refusal.code != "unauthorized":
                raise
            # Only a refused renewal is final. The backend may just have changed its secret.
            if not credentials.is_paired:
                return False
            if refusals:
                log.warning("token refused; trying again", cause=refusal.message)
        credentials.forget_token()
        await wait_for(stop, backoff(refusals, 0.1, 30))
        refusals += 1
    return True
