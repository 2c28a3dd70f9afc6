"""The agent behind the mekik and Omnia tests, and the process that runs it.

It does what the message says: `call TOOL`, `tools`, `tools TAG`, `fail`, or else an echo.
"""

import json

from tests.support.backend import API_KEY
from tests.support.processes import TOOLBRIDGE, Process
from toolbridge import TurnFailed


async def answer(turn):
    match turn.text.split():
        case ["call", tool]:
            call = (await turn.call(tool)).call
            await turn.say(f"{call.state} {json.dumps(call.output)}")
        case ["tools", *tags]:
            turn.keep_tools(tags=tags)
            await turn.say(json.dumps(sorted(tool.name for tool in turn.tools)))
        case ["fail"]:
            raise TurnFailed("The model is away.")
        case _:
            await turn.say(f"You said {turn.text}")


def agent_process(folder, backend):
    command = [*TOOLBRIDGE, "agent", f"{__name__}:answer", "--url", backend.url]
    return Process(command, folder / "agent.log", env={"TOOLBRIDGE_API_KEY": API_KEY})
