"""The demo from start to end: the deployment, the tour, then the chat."""

import asyncio
import shlex
import socket
from pathlib import Path
from urllib.parse import quote

from rich.text import Text

from toolbridge.agent.turns.runner import Agent, run_agent
from toolbridge.agent.turns.turn import Turn, TurnFailed
from toolbridge.cli.backend_setup import Storage
from toolbridge.cli.demo import screen
from toolbridge.cli.demo.chat import Chat
from toolbridge.cli.demo.deployment import LINKS, USER, Deployment, deployed
from toolbridge.cli.demo.scripted_agent import scripted_agent
from toolbridge.cli.demo.tour import tour
from toolbridge.cli.running import until_stopped
from toolbridge.cli.terminal import console, plain
from toolbridge.protocol.errors import Refused, SetupError

_INSTRUCTIONS = "You help a person with their own device. Use its tools, and answer briefly."


def agent_for(model: str | None) -> Agent:
    if model is None:
        return scripted_agent
    from toolbridge.agent.pydantic_ai import answer_with  # reports a missing extra

    try:
        from pydantic_ai import Agent as ModelAgent

        answer = answer_with(ModelAgent(model, instructions=_INSTRUCTIONS))
    except Exception as error:  # an unknown model, or a provider's missing package or key
        raise SetupError(f"Cannot use --model {model}, as PROVIDER:NAME: {error}") from None

    async def answer_or_explain(turn: Turn) -> None:
        try:
            await answer(turn)
        except Refused:
            raise
        except Exception as error:  # only the person at this machine is in the conversation
            raise TurnFailed(f"{model} failed: {error}") from None

    return answer_or_explain


async def show(
    listener: socket.socket, storage: Storage, folder: Path, agent: Agent | None, model: str | None
) -> int:
    """Run the demo. Returns the exit status. Without an agent it ends after the tour."""
    status = 130

    async def present() -> None:
        nonlocal status
        async with deployed(listener, storage, folder) as deployment:
            await _introduce(deployment, storage)
            status = 0 if await tour(deployment) else 1
            if agent and status == 0:
                _invite(deployment, model)
                async with deployment.agents_bridge() as bridge, asyncio.TaskGroup() as tasks:
                    answering = tasks.create_task(run_agent(agent, bridge))
                    await Chat(deployment).run()
                    answering.cancel()
            elif status == 0:
                console.print()
                screen.show(
                    Text("Without --once it goes on as a chat, with a live console.", "dim")
                )

    await until_stopped(present())
    console.print()
    return status


async def _introduce(deployment: Deployment, storage: Storage) -> None:
    screen.heading(f"Started a backend, and a worker process for each of {USER}'s two installs")
    redis = "a private Redis" if storage.embedded else "your Redis"
    screen.row("backend", f"{deployment.url}, on {redis}")
    for each in await deployment.bridge.installs(USER):
        if link := LINKS.get(each.install_id):
            tools = plain(", ".join(each.tools), "dim")
            screen.row(screen.install(each.install_id), f"{link:<11}", tools)


def _invite(deployment: Deployment, model: str | None) -> None:
    screen.heading("Your turn")
    if model:
        screen.row("agent", plain(model, "bold"), ", through Pydantic AI")
    else:
        screen.row(
            "agent", ("Scripted", "bold"), ": it only matches words. --model gives a real one."
        )
    screen.row("try", '"What system is this, and what time is it?" or "List my files"')
    screen.row("commands", "/desktop and /laptop change install; /quit ends the demo")
    # These two are for copying, so they are never folded.
    for title, copied in (
        (
            "Watch live, and make a browser tab a device",
            f"{deployment.url}/console#key={quote(deployment.api_key)}",
        ),
        (
            "Or look from another terminal",
            f"toolbridge calls --data-dir {shlex.quote(str(deployment.folder))}",
        ),
    ):
        console.print(f"\n      {title}:", style="dim")
        console.print(Text.assemble("      ", plain(copied, "bold blue")), soft_wrap=True)
