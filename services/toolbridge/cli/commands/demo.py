"""`toolbridge demo`."""

import contextlib
import socket
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from toolbridge.cli.flags import Secret, Settings
from toolbridge.cli.running import run
from toolbridge.cli.settings import AccessSettings, AuditSettings, Port, ServerSettings
from toolbridge.cli.terminal import console
from toolbridge.protocol.errors import SetupError

_HOST, _USUAL_PORT = "127.0.0.1", 8700


class DemoSettings(Settings):
    once: bool = False
    """Show one conversation, then exit."""
    model: str | None = None
    """Answer the chat with a model, through Pydantic AI, as in openai:gpt-5."""
    port: Port | None = None
    """The backend's port. Without it, 8700 if that is free, else any."""
    redis_url: Annotated[str | None, Secret(has_flag=True)] = None
    """A Redis that no deployment uses. Without it a private one runs."""
    data_dir: Path | None = None
    """Where to keep the data. Without it, a temporary folder that is removed at the end."""


def demo(settings: DemoSettings) -> None:
    """Try it: a backend, two devices with real tools, and a chat."""
    title = ("  Run an agent's tool calls on the right person's device, once.", "dim")
    console.print(Text.assemble("\n  ", ("toolbridge", "bold"), title))

    from toolbridge.cli.backend_setup import open_storage, url_of
    from toolbridge.cli.demo.show import agent_for, show
    from toolbridge.runtime.data_folder import DataFolder
    from toolbridge.runtime.log_output import configure_logging

    configure_logging("error", "text")
    agent = None if settings.once else agent_for(settings.model)
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(_listen(settings))
        folder = DataFolder(
            settings.data_dir
            or stack.enter_context(tempfile.TemporaryDirectory(prefix="toolbridge-demo-"))
        )
        folder.create()
        # The demo prints its key, so it never uses a deployment's from the environment.
        access = AccessSettings.model_construct(
            api_key=folder.secret("api-key"), token_secret=folder.secret("token-secret")
        )
        server = ServerSettings.model_construct(redis_url=settings.redis_url, data_dir=folder.path)
        storage = stack.enter_context(
            open_storage(server, access, AuditSettings.model_construct(), url_of(listener))
        )
        folder.write("url", url_of(listener))
        status = run(show(listener, storage, folder.path.absolute(), agent, settings.model))
    raise typer.Exit(status)


def _listen(settings: DemoSettings) -> socket.socket:
    from toolbridge.gateway.server import listen_on

    if settings.port is None and not settings.once:
        with contextlib.suppress(SetupError):
            return listen_on(_HOST, _USUAL_PORT)
    return listen_on(_HOST, settings.port or 0)
