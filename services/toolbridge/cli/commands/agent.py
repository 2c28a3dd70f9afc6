"""`toolbridge agent`."""

import contextlib
import inspect
from typing import TYPE_CHECKING, Annotated, cast

import typer
from pydantic import Field

from toolbridge.cli.connecting import Connection
from toolbridge.cli.flags import Names, Secret, Settings
from toolbridge.cli.running import run, until_stopped
from toolbridge.cli.telemetry import Telemetry
from toolbridge.cli.user_code import load_object
from toolbridge.protocol.conversations import DEFAULT_AGENT
from toolbridge.protocol.errors import SetupError

if TYPE_CHECKING:
    from toolbridge.agent.turns.runner import Agent

_RETRY_SECONDS = 30.0
_SCRIPTED_AGENT = "toolbridge.cli.demo.scripted_agent:scripted_agent"


class AgentSettings(Settings):
    title = "Agent"

    name: Annotated[
        str,
        Field(min_length=1, validation_alias="TOOLBRIDGE_AGENT_NAME", serialization_alias="name"),
    ] = DEFAULT_AGENT
    """Answer the conversations of the agent with this name."""
    scripted: bool = False
    """Answer with the demo's script, which needs no model, instead of MODULE:NAME."""
    tags: Names = ()
    """Offer only untagged tools, and those with one of these tags."""
    tool_names: Names = ()
    """Offer only these tools."""
    concurrency: Annotated[int, Field(ge=1, le=1000)] = 64
    """How many turns this process answers at once."""
    turn_lease: Annotated[float, Field(ge=0.1, le=3600)] = 10
    """How soon another agent takes up this one's turns if it dies."""


class AgUiSettings(Settings):
    title = "An AG-UI agent"

    ag_ui: str | None = None
    """The URL of an AG-UI agent, to answer with instead of MODULE:NAME."""
    ag_ui_token: Annotated[str | None, Secret()] = None
    """Sent to that agent as the Bearer."""
    instructions: str | None = None
    """Instructions for that agent."""
    max_turns: Annotated[int, Field(ge=1)] = 10
    """How many rounds that agent gets for one message."""


def agent(
    connection: Connection,
    settings: AgentSettings,
    ag_ui: AgUiSettings,
    telemetry: Telemetry,
    target: Annotated[
        str, typer.Argument(metavar="MODULE:NAME", help="An async function of a turn.")
    ] = "",
) -> None:
    """Answer the turns of conversations.

    SIGTERM or Ctrl-C hands unfinished turns, with their calls, to the next agent process.
    """
    if [bool(target), bool(ag_ui.ag_ui), settings.scripted].count(True) != 1:
        raise SetupError(
            "Name one agent: MODULE:NAME, as in my_agent:answer, or --ag-ui URL, "
            "or --scripted for the demo's."
        )
    with telemetry.reporting_as("toolbridge-agent"):
        answer = _agent_at(ag_ui) if ag_ui.ag_ui else _agent_from(target or _SCRIPTED_AGENT)
        run(until_stopped(_answer_turns(answer, connection, settings)))


def _agent_at(settings: AgUiSettings) -> "Agent":
    from toolbridge.agent.ag_ui import AgUiRunner

    token = settings.ag_ui_token
    return AgUiRunner(
        str(settings.ag_ui),
        max_turns=settings.max_turns,
        instructions=settings.instructions,
        headers={"authorization": f"Bearer {token}"} if token else None,
    )


def _agent_from(target: str) -> "Agent":
    loaded = load_object(target)
    is_plain_def = inspect.isfunction(loaded) and not (
        loaded.__name__ == "<lambda>"
        or any(map(inspect.iscoroutinefunction, (loaded, inspect.unwrap(loaded))))
    )
    if not callable(loaded) or inspect.isclass(loaded) or is_plain_def:
        raise SetupError(f"{target} is not an agent. Name an `async def` that takes a turn.")
    return cast("Agent", loaded)


async def _answer_turns(answer: "Agent", connection: Connection, settings: AgentSettings) -> None:
    import structlog

    from toolbridge.agent.turns.runner import run_agent
    from toolbridge.core.operations.diagnosis import warn_at_start
    from toolbridge.ledger.redis.address import is_redis_url
    from toolbridge.runtime.retries import once_available

    async with contextlib.AsyncExitStack() as stack:
        bridge = await once_available(
            lambda: stack.enter_async_context(connection.bridge(_RETRY_SECONDS)), "agent_waiting"
        )
        if is_redis_url(url := connection.find_url()):
            await warn_at_start(url)
        structlog.get_logger().info("answering", agent=settings.name)
        await run_agent(
            answer,
            bridge,
            name=settings.name,
            tags=settings.tags,
            names=settings.tool_names or None,
            concurrency=settings.concurrency,
            lease=settings.turn_lease,
        )
