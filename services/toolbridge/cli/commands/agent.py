"""`toolbridge agent`."""

import inspect
from typing import TYPE_CHECKING, Annotated, cast

import typer
from pydantic import Field

from toolbridge.cli.connecting import Connection
from toolbridge.cli.flags import Names, Settings
from toolbridge.cli.running import run, stop_requested, until_stopped
from toolbridge.cli.telemetry import Telemetry
from toolbridge.cli.user_code import load_object
from toolbridge.protocol.errors import SetupError

if TYPE_CHECKING:
    from toolbridge.agent.runner import Agent

_RETRY_SECONDS = 30.0


class AgentSettings(Settings):
    title = "Agent"

    tags: Names = ()
    """Offer only untagged tools, and those with one of these tags."""
    tool_names: Names = ()
    """Offer only these tools."""
    concurrency: Annotated[int, Field(ge=1, le=1000)] = 64
    """How many turns this process answers at once."""
    turn_lease: Annotated[float, Field(ge=0.1, le=3600)] = 10
    """How soon another agent takes up this one's turns if it dies."""


def agent(
    connection: Connection,
    settings: AgentSettings,
    telemetry: Telemetry,
    target: Annotated[
        str, typer.Argument(metavar="MODULE:NAME", help="An async function of a turn.")
    ] = "",
) -> None:
    """Answer the turns of conversations.

    SIGTERM or Ctrl-C hands unfinished turns, with their calls, to the next agent process.
    """
    with telemetry.reporting_as("toolbridge-agent"):
        run(_serve(_agent_from(target), connection, settings))


def _agent_from(target: str) -> "Agent":
    if not target:
        raise SetupError("Name the agent, as in `toolbridge agent my_agent:answer`.")
    loaded = load_object(target)
    if not callable(loaded) or inspect.isclass(loaded):
        raise SetupError(f"{target} is not an agent. Name an `async def` that takes a turn.")
    return cast("Agent", loaded)


async def _serve(answer: "Agent", connection: Connection, settings: AgentSettings) -> None:
    import structlog

    from toolbridge.agent.runner import run_agent
    from toolbridge.core.diagnosis import warn_at_start
    from toolbridge.ledger.address import is_redis_url

    stop = stop_requested()
    async with connection.bridge(_RETRY_SECONDS) as bridge:
        if is_redis_url(url := connection.find_url()):
            await warn_at_start(url)
        structlog.get_logger().info("answering")
        answering = run_agent(
            answer,
            bridge,
            tags=settings.tags,
            names=settings.tool_names or None,
            concurrency=settings.concurrency,
            lease=settings.turn_lease,
        )
        await until_stopped(answering, stop)
