"""A Pydantic AI agent with one person's device tools.

    python examples/pydantic_ai_agent.py USER_ID [MODEL]

The default model is Pydantic AI's offline `test` model, which calls every tool that it is given.
"""

import asyncio
import sys

from pydantic_ai import Agent

from toolbridge import Bridge
from toolbridge.agent.pydantic_ai import DeviceToolset


async def main(user_id: str, model: str = "test") -> None:
    async with Bridge() as bridge:
        tools = DeviceToolset(bridge, user_id=user_id, names=["read_battery"])
        result = await Agent(model).run("How is my battery?", toolsets=[tools])
        print(result.output)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
